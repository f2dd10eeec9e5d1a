package api

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/testdata/released"
	"example.com/undercroft/game/wire"
)

func TestTheProtocolKeepsAllThatWasReleased(t *testing.T) {
	view := &wire.View{Chart: wire.NewChart(1, 1), Self: wire.Self{Sheet: &wire.Sheet{}}, Actors: []wire.Actor{{Lore: &wire.Lore{}}}}
	sent := slices.Concat(
		new(feed).messages(view),
		each(everyEvent, eventOf),
		each(everyReply, func(r wire.Reply) message { return replyOf(1, r) }),
		[]message{newProblem(1, refused, "")},
	)
	var facts []string
	for _, m := range sent {
		facts = append(facts, keysOf("sends "+m.kind()+" ", reflect.TypeOf(m), nil)...)
	}
	for _, kind := range commandTypes() {
		facts = append(facts, keysTaken(t, kind)...)
	}
	released.Check(t, "protocol", slices.Concat(facts,
		wordsOf("dir", directions), wordsOf("kind", actorKinds), wordsOf("danger", dangers), wordsOf("mark", marks),
		wordsOf("tone", tones), wordsOf("channel", channels), wordsOf("spoken channel", spoken), wordsOf("rule", lootRules),
		wordsOf("verdict", verdicts), wordsOf("quest state", questStates),
		each([]string{malformed, unknownType, badField, tooLarge, notPlaying, refused}, func(code string) string { return "error code " + code }),
	))
}

func wordsOf[T comparable](what string, words map[T]string) []string {
	return each(slices.Collect(maps.Values(words)), func(word string) string { return what + " " + word })
}

// keysOf lists the keys that a type is marshalled with, what each holds, and
// which are always there. Within is the structs that it is a part of.
func keysOf(path string, of reflect.Type, within []reflect.Type) (facts []string) {
	switch kind := of.Kind(); {
	case slices.Contains(within, of):
		return nil
	case kind == reflect.Pointer:
		return keysOf(path, of.Elem(), within)
	case kind == reflect.Slice, kind == reflect.Array:
		return keysOf(path+"[]", of.Elem(), within)
	case kind == reflect.String, of.Implements(reflect.TypeFor[json.Marshaler]()):
		return []string{path + " string"}
	case kind == reflect.Bool:
		return []string{path + " bool"}
	case reflect.Zero(of).CanInt(), reflect.Zero(of).CanUint():
		return []string{path + " integer"}
	case kind != reflect.Struct:
		return []string{path + " " + kind.String()}
	}
	for field := range of.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		key := path
		if name != "" {
			key += "." + name
		}
		if name != "" && options == "" {
			facts = append(facts, key+" always")
		}
		facts = append(facts, keysOf(key, field.Type, append(within, of))...)
	}
	return facts
}

// keysTaken lists the keys that make a difference to a client's message, and
// says that they are enough for it.
func keysTaken(t *testing.T, kind string) (facts []string) {
	t.Helper()
	var all map[string]json.RawMessage
	if err := json.Unmarshal(fmt.Appendf(nil, `{"type":%q,"id":1,"token":%q,%s}`, kind, strings.Repeat("t", 26), everyKey), &all); err != nil {
		t.Fatal(err)
	}
	whole, _ := decode(marshal(all))
	var needed []string
	for _, key := range slices.Sorted(maps.Keys(all)) {
		rest := maps.Clone(all)
		delete(rest, key)
		without, problem := decode(marshal(rest))
		if problem != nil {
			needed = append(needed, key)
		} else if !reflect.DeepEqual(without, whole) {
			facts = append(facts, fmt.Sprintf("takes %s, which may have %s", kind, key))
		}
	}
	return append(facts, fmt.Sprintf("takes %s, which needs only %s", kind, strings.Join(needed, ", ")))
}
