package api

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
)

// wirePackage is what wire's source declares, so that these tests fail when it
// gains something that the protocol lacks. The admin's console and the
// terminal's settings are no part of it.
var wirePackage = sync.OnceValue(func() *types.Package {
	set := token.NewFileSet()
	paths, _ := filepath.Glob("../../../../game/wire/*.go")
	var files []*ast.File
	for _, path := range paths {
		if file, err := parser.ParseFile(set, path, nil, 0); err == nil && !strings.HasSuffix(path, "_test.go") {
			files = append(files, file)
		}
	}
	config := types.Config{Importer: importer.Default()}
	pkg, err := config.Check("wire", set, files, nil)
	if err != nil {
		panic(err)
	}
	for _, name := range pkg.Scope().Names() {
		if file := filepath.Base(set.Position(pkg.Scope().Lookup(name).Pos()).Filename); file == "admin.go" || file == "settings.go" {
			withheld[name] = true
		}
	}
	return pkg
})

// withheld is what the protocol leaves out on purpose.
var withheld = map[string]bool{"ZoneEvent": true}

// expectAll fails for each constant of wire's type T that is not a key of mapped.
func expectAll[T comparable, V any](t *testing.T, mapped map[T]V) {
	t.Helper()
	have := map[string]bool{}
	for value := range mapped {
		text, _ := json.Marshal(value)
		have[string(text)] = true
	}
	scope, found := wirePackage().Scope(), 0
	for _, name := range scope.Names() {
		c, ok := scope.Lookup(name).(*types.Const)
		if !ok || c.Type().String() != fmt.Sprintf("%T", *new(T)) {
			continue
		}
		found++
		if !have[c.Val().ExactString()] && name != "NoDir" {
			t.Errorf("the protocol does not map wire.%s", name)
		}
	}
	if found == 0 {
		t.Errorf("wire has no constants of type %T", *new(T))
	}
}

// expectTypes fails for each type that implements one of wire's interfaces and is not among values.
func expectTypes[T any](t *testing.T, of string, values []T) {
	t.Helper()
	have := each(values, func(v T) string { return strings.TrimPrefix(fmt.Sprintf("%T", v), "*") })
	scope := wirePackage().Scope()
	wanted := scope.Lookup(of).Type().Underlying().(*types.Interface)
	for _, name := range scope.Names() {
		declared, ok := scope.Lookup(name).(*types.TypeName)
		if ok && types.Implements(types.NewPointer(declared.Type()), wanted) && !withheld[name] && !slices.Contains(have, "wire."+name) {
			t.Errorf("the protocol does not map the %s wire.%s", of, name)
		}
	}
}

// everyKey has a good value for each key that any message takes.
const everyKey = `"reason":"r",` +
	`"dir":"east","x":1,"y":2,"slot":2,"actor":"4","item":"5","letter":"6","depth":7,"ability":"a","kind":"k",` +
	`"gold":3,"revision":2,"turn":4,"choice":1,` +
	`"affix":"a","calling":"c","boon":"b","quest":"q","name":"n","code":"c","fingerprint":"f","text":"t","to":"o","channel":"party","rule":"master","allow":true,"confirm":true,` +
	`"run":"k3x9p2ma","daily":true,"join":true,"party":true,"seed":"s","rank":2,"kit":"k","title":"t","ranking":"day","date":"yesterday","at":9`

func commandTypes() []string {
	return slices.Concat(slices.Sorted(maps.Keys(intents)), slices.Sorted(maps.Keys(requests)))
}

var (
	everyEvent = []wire.Event{
		wire.Line{}, wire.Chat{}, wire.Census{}, wire.Visit{}, wire.Ending{}, wire.Party{}, wire.Invitation{}, wire.WatchEnded{}, wire.PackProblems{},
		wire.CombatEvent{}, wire.RunEnded{}, wire.Grave{Ghost: new(wire.Ghost)},
	}
	everyReply = []wire.Reply{
		wire.Done{}, wire.Greeting{}, wire.Code{}, &wire.Farewell{}, wire.Keyring{}, wire.IgnoreList{}, wire.FriendList{}, wire.Mailbox{}, wire.Roll{}, wire.Boards{},
		wire.Delves{}, wire.RunReport{Delvers: []wire.Delver{{}}}, wire.RunList{Runs: []wire.RunSummary{{}}}, wire.RunBoard{},
		wire.ReportFiled{}, wire.ServerRules{},
		wire.Recording{}, wire.Epitaph{}, wire.CommandOutput{},
		wire.Question{}, wire.Export{},
	}
)

func TestEveryIntentAndRequestHasAMessage(t *testing.T) {
	kinds, verbs := map[wire.IntentKind]bool{}, map[wire.PartyVerb]bool{}
	var asked []wire.Request
	for _, kind := range commandTypes() {
		c, problem := decode(fmt.Appendf(nil, `{"type":%q,%s}`, kind, everyKey))
		if problem != nil {
			t.Fatalf("%s: %+v", kind, problem)
		}
		kinds[c.intent.Kind], asked = true, append(asked, c.request)
		if order, ok := c.request.(wire.PartyOrder); ok {
			verbs[order.Verb] = true
		}
	}
	expectAll(t, kinds)
	expectAll(t, verbs)
	expectTypes(t, "Request", asked)
}

func TestEveryEventAndReplyHasAMessageWithNoNullInIt(t *testing.T) {
	expectTypes(t, "Event", everyEvent)
	expectTypes(t, "Reply", everyReply)
	for _, m := range append(each(everyEvent, eventOf), each(everyReply, func(r wire.Reply) message { return replyOf(1, r) })...) {
		if text := string(marshal(m)); strings.Contains(text, "null") {
			t.Errorf("a message is %s", text)
		}
	}
	if m := eventOf(wire.ZoneEvent{}); m != nil {
		t.Errorf("a raw zone event goes out as %+v", m)
	}
}

func TestEveryConstantHasAWord(t *testing.T) {
	expectAll(t, directions)
	expectAll(t, actorKinds)
	expectAll(t, dangers)
	expectAll(t, combatKinds)
	expectAll(t, public.DamageClasses)
	expectAll(t, marks)
	expectAll(t, tones)
	expectAll(t, channels)
	expectAll(t, lootRules)
	expectAll(t, verdicts)
	expectAll(t, useKinds)
	expectAll(t, questStates)
	expectAll(t, tiles)
	expectAll(t, public.Rankings)
	expectAll(t, public.Outcomes)
}

func TestTheManualNamesEveryTypeAndKey(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/protocol.md")
	if err != nil {
		t.Fatal(err)
	}
	names := append(commandTypes(), each(everyEvent, func(e wire.Event) string { return eventOf(e).kind() })...)
	for _, path := range []string{"view.go", "trade.go", "duel.go", "sheet.go", "feed.go", "event.go", "reply.go", "run.go", "recording.go", "grave.go", "../../public/run.go", "../../public/board.go"} {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, tag := range regexp.MustCompile(`json:"(\w+)`).FindAllSubmatch(source, -1) {
			names = append(names, string(tag[1]))
		}
	}
	for _, name := range names {
		if !regexp.MustCompile("`" + name + "\\??`").Match(manual) {
			t.Errorf("docs/protocol.md does not mention %q", name)
		}
	}
}
