package game

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/space"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

var simulations = flag.Int("simulations", 4, "how many seeds the simulation tries")

// invariants must hold after every input and every step.
var invariants = []func(*simulation) error{
	viewingChangesNothing, // first, before any view has been taken
	vitalsAreWithinBounds,
	nobodyIsInAWall,
	onlyPlayersShareTiles,
	indexesAgreeWithBodies,
	aurasHaveLivingBearers,
	func(s *simulation) error { return itemsHaveOnePlace(s.Zone) },
	changedViewsAreStale,
	viewsHoldNothingUnseen,
	restoredTwinGoesAlike,
}

func TestRandomPlayKeepsEveryInvariantAndReplaysAlike(t *testing.T) {
	const steps = 50 * wire.Second
	pack, verbs, floors := DefaultPack(), map[string]int{}, 1
	for pack.defs.Floor(floors+1) != nil {
		floors++
	}
	for seed := range *simulations {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			zone, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: 1 + seed%floors, Copy: 1}, Seed: uint64(seed), Luck: uint64(seed) + 100})
			if err != nil {
				t.Fatal(err)
			}
			s := newSimulation(t, zone, uint64(seed), verbs)
			for s.Now() < steps {
				for s.random.IntN(2) == 0 {
					s.take(new(s.someInput()))
				}
				s.take(nil)
				if s.Now()%(25*wire.Second) == 0 {
					wantFaithful(t, s.journal)
				}
			}
		})
	}
	for _, verb := range []string{"joined", "left", "stepped", "hit", "healed", "gained", "lost", "died", "woke", "spawned", "minted", "destroyed", "gold", "rewarded"} {
		if verbs[verb] == 0 && !t.Failed() {
			t.Errorf("nobody %s, so the simulation has grown too tame: %v", verb, verbs)
		}
	}
}

// simulation is a zone in the hands of random players.
type simulation struct {
	*Zone
	t       *testing.T
	journal *Journal
	random  *rand.Rand

	intentKinds, inputKinds []string
	records                 map[wire.CharacterID]Character // as each last left
	verbs                   map[string]int
	party                   *wire.Party
	made                    wire.ItemID // items that newcomers and letters have brought

	// What follows is about the latest input or step, for the invariants.
	turn   int
	input  *Input // nil for a step
	output *Output
	views  map[wire.CharacterID]*wire.View // kept by changedViewsAreStale
	twin   *Zone                           // kept by restoredTwinGoesAlike
}

const simulatedPlayers = 6

func newSimulation(t *testing.T, zone *Zone, seed uint64, verbs map[string]int) *simulation {
	return &simulation{
		Zone: zone, t: t, journal: NewJournal(zone), random: rand.New(rand.NewPCG(seed, 0)),
		intentKinds: declaredWords(t, "wire", "IntentKind"), inputKinds: declaredWords(t, ".", "InputKind"),
		party:   partyOf(wire.LootRules()[(seed+1)%4], 1, 2, 3, 4),
		records: map[wire.CharacterID]Character{}, views: map[wire.CharacterID]*wire.View{}, verbs: verbs,
	}
}

// declaredWords reads the constants of a string type from the source, so that a
// new kind of intent or input is tried from the day that it is added.
func declaredWords(t *testing.T, dir, typeName string) (words []string) {
	t.Helper()
	declaration := regexp.MustCompile(`\b` + typeName + ` += "([^"]+)"`)
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range declaration.FindAllSubmatch(source, -1) {
			words = append(words, string(match[1]))
		}
	}
	if len(words) == 0 {
		t.Fatalf("no constant of type %s in %s", typeName, dir)
	}
	return words
}

// take applies an input, or steps if there is none, and checks the invariants.
func (s *simulation) take(in *Input) {
	what := "a step"
	s.turn, s.input = s.turn+1, in
	if in != nil {
		what = fmt.Sprintf("%+v", *in)
	}
	err := guard(func() error {
		if in != nil {
			s.output = s.journal.Apply(*in)
		} else {
			s.output = s.journal.Step()
		}
		for _, holds := range invariants {
			if err := holds(s); err != nil {
				return err
			}
		}
		return nil
	})
	if p, ok := err.(*panicError); ok { //nolint:errorlint // guard does not wrap it
		s.t.Log(p.stack)
	}
	if err != nil {
		s.t.Fatalf("at step %d, after %s: %v\nevents: %+v\n%s", s.Now(), what, err, s.systems.out.Events, s.diagram())
	}
	for _, left := range s.output.Left {
		s.records[left.Character.ID] = *cmp.Or(left.Onward, &left.Character)
	}
	for _, event := range s.output.Events {
		s.verbs[event.Verb]++
	}
}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (s *simulation) someInput() Input {
	who := wire.CharacterID(1 + s.random.IntN(simulatedPlayers))
	view, roll := s.views[who], s.random.IntN(100)
	switch {
	case view == nil && roll < 30, view != nil && view.Self.Marks.Has(wire.Away) && roll < 2, roll == 0:
		return Input{Kind: Join, Character: s.someCharacter(who), Party: s.party}
	case roll == 1:
		return Input{Kind: Drop, Who: who}
	case roll == 2:
		return Input{Kind: Quit, Who: who}
	case roll == 3:
		var in Input
		s.scramble(reflect.ValueOf(&in).Elem())
		in.Kind, in.Who = InputKind(oneOf(s.random, append(s.inputKinds, "", "nonsense")...)), oneOf(s.random, who, who, in.Who)
		return in
	case roll == 4:
		if s.random.IntN(4) == 0 {
			s.party = partyOf(wire.LootRules()[s.random.IntN(4)], 1, 2, 3, oneOf[wire.CharacterID](s.random, 4, 5))
		}
		return Input{Kind: Muster, Who: who, Party: oneOf(s.random, s.party, s.party, s.party, nil)}
	case roll == 5:
		return Input{Kind: Deliver, Who: who, Letters: []Letter{{To: who, Item: s.someItem(), Gold: 5}}}
	case view != nil && roll >= 75:
		return Input{Kind: Act, Who: who, Intent: businessIntent(s.random, s.pack, view)}
	case view == nil || roll < 15:
		var intent wire.Intent
		s.scramble(reflect.ValueOf(&intent).Elem())
		intent.Kind = wire.IntentKind(oneOf(s.random, append(s.intentKinds, "", "nonsense")...))
		return Input{Kind: Act, Who: who, Intent: intent}
	}
	return Input{Kind: Act, Who: who, Intent: s.sensibleIntent(view)}
}

// someCharacter is the record with which a player left, or a new one. Newcomers
// may be hurt and stand anywhere, so that fights and deaths come soon.
func (s *simulation) someCharacter(who wire.CharacterID) *Character {
	if c, ok := s.records[who]; ok && s.random.IntN(3) > 0 {
		return &c
	}
	c := NewCharacter(who, fmt.Sprint("Player", who))
	room := oneOf(s.random, s.systems.board.Map.Regions()...)
	c.Depth, c.At = s.spec.ID.Depth, oneOf(s.random, nil, new(room.Centre), new(room.Bounds.Min), new(room.Bounds.Max), &wire.Point{X: -1})
	c.Vitals = oneOf(s.random, nil, map[string]int{"health": oneOf(s.random, -1, 1, 5, 1<<30)})
	c.SafetyIn = oneOf(s.random, 0, wire.Second)
	if s.random.IntN(4) > 0 { // an old hand, who is not outfitted
		c.Deepest, c.Level, c.Gold = c.Depth, oneOf(s.random, 1, 10), 500
		if who%2 == 0 {
			c.Companion = Companion{Hired: true, Calling: s.pack.Callings()[(int(who)+s.turn)%len(s.pack.Callings())]}
		}
		for range s.random.IntN(s.pack.defs.Goods.BagSize + 4) {
			c.Items = append(c.Items, s.someItem())
		}
	}
	return &c
}

// someItem is any of the pack's, perhaps worn, or one that it does not define.
func (s *simulation) someItem() Item {
	s.made++
	kind := oneOf(s.random, s.pack.defs.Items.List...)
	if kind.Quest {
		return Item{ID: s.made, Kind: "forgotten", Worn: "somewhere"}
	}
	return Item{ID: s.made, Kind: kind.ID, Worn: oneOf(s.random, "", kind.Slot)}
}

// sensibleIntent is of any kind, and is aimed at something that the player sees.
func (s *simulation) sensibleIntent(view *wire.View) wire.Intent {
	aim := view.Self.Actor
	aim.At = oneOf(s.random, s.systems.board.Map.Regions()...).Centre
	if len(view.Actors) > 0 {
		aim = oneOf(s.random, view.Actors...)
	}
	kind := wire.IntentKind(oneOf(s.random, s.intentKinds...))
	intent := wire.Intent{
		Seq: view.Answered + 1, Kind: oneOf(s.random, wire.Move, wire.WalkTo, wire.Cast, kind, kind),
		Dir: oneOf(s.random, view.Self.At.Toward(aim.At), wire.Dir(1+s.random.IntN(4))),
		At:  aim.At, Target: aim.ID, Slot: s.random.IntN(wire.Slots),
	}
	if view.Self.Death != nil && s.random.IntN(3) == 0 {
		intent.Kind = wire.Wake
	}
	return intent
}

// scramble fills a value with what no honest client sends.
func (s *simulation) scramble(v reflect.Value) {
	number := oneOf(s.random, 0, -1, s.random.Int64N(8), s.random.Int64N(40), math.MaxInt64, math.MinInt64, s.random.Int64())
	switch {
	case !v.CanSet():
	case v.CanInt():
		v.SetInt(number)
	case v.CanUint():
		v.SetUint(uint64(number))
	case v.Kind() == reflect.Bool:
		v.SetBool(number%2 == 0)
	case v.Kind() == reflect.String:
		v.SetString(oneOf(s.random, "", "rat", "Player1", "\x1b[2J%s\n"))
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			s.scramble(v.Field(i))
		}
	}
}

// thorough picks the turns on which the whole state is hashed, which costs as
// much as many turns. A change that is missed on one turn is there on the next.
func (s *simulation) thorough() bool { return s.turn%50 == 1 }

func sameState(a, b *Zone) error {
	one, err := a.stores.World.Snapshot()
	if err != nil {
		return err
	}
	return hasState(b, one)
}

func hasState(z *Zone, want []byte) error {
	got, err := z.stores.World.Snapshot()
	if err != nil || bytes.Equal(got, want) {
		return err
	}
	_, got, _ = bytes.Cut(got, []byte(`"world"`)) // past the checksum
	_, want, _ = bytes.Cut(want, []byte(`"world"`))
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	at = max(0, at-100)
	return fmt.Errorf("the state has\n%.200s\nin place of\n%.200s", got[at:], want[at:])
}

func viewingChangesNothing(s *simulation) error {
	if !s.thorough() {
		return nil // the twin is not viewed between these turns, so it shows up the rest
	}
	before, err := s.stores.World.Snapshot()
	if err != nil {
		return err
	}
	for who := range s.stores.Players.ByID {
		s.View(who)
	}
	if err := hasState(s.Zone, before); err != nil {
		return fmt.Errorf("after a view, %w", err)
	}
	return nil
}

func vitalsAreWithinBounds(s *simulation) error {
	for e, h := range s.stores.Healths.All() {
		if h.Value < 0 || h.Value > h.Max || (h.Value == 0) != s.stores.Fallen.Has(e) {
			return fmt.Errorf("entity %d has health %+v, and fallen is %v", e, *h, s.stores.Fallen.Has(e))
		}
	}
	for e, pools := range s.stores.Pools.All() {
		for _, p := range *pools {
			if p.Value < 0 || p.Value > p.Max {
				return fmt.Errorf("entity %d has %+v", e, p)
			}
		}
	}
	return nil
}

func nobodyIsInAWall(s *simulation) error {
	for e, b := range s.stores.Bodies.All() {
		if !s.systems.board.Gait(e).Passes(s.systems.board.Map.At(b.At)) {
			return fmt.Errorf("%s is in the wall at %v", b.Name, b.At)
		}
	}
	return nil
}

func onlyPlayersShareTiles(s *simulation) error {
	taken := map[wire.Point]*state.Body{}
	for e, b := range s.stores.Bodies.All() {
		if s.stores.Fallen.Has(e) {
			continue
		}
		if other := taken[b.At]; other != nil && (b.Kind != wire.Player || other.Kind != wire.Player) {
			return fmt.Errorf("%s and %s are both at %v", b.Name, other.Name, b.At)
		}
		taken[b.At] = b
	}
	return nil
}

func indexesAgreeWithBodies(s *simulation) error {
	listed := map[wire.EntityID]bool{}
	for _, index := range []*space.Index{s.systems.board.Players, s.systems.board.Others} {
		for entry := range index.Within(wire.Point{}, max(s.systems.board.Map.Width, s.systems.board.Map.Height)) {
			b := s.stores.Bodies.Get(ecs.Entity(entry.ID))
			if b == nil || b.At != entry.At || s.systems.board.IndexOf(b.Kind) != index || listed[entry.ID] {
				return fmt.Errorf("an index has %+v for the body %+v", entry, b)
			}
			listed[entry.ID] = true
		}
	}
	if len(listed) != s.stores.Bodies.Len() || len(s.stores.Players.ByID) != s.stores.Players.Len() {
		return fmt.Errorf("%d of %d bodies and %d of %d players are indexed", len(listed), s.stores.Bodies.Len(), len(s.stores.Players.ByID), s.stores.Players.Len())
	}
	for e, p := range s.stores.Players.All() {
		if s.stores.Players.ByID[p.Record.ID] != e {
			return fmt.Errorf("%s is not found by their id", p.Record.Name)
		}
	}
	return nil
}

func aurasHaveLivingBearers(s *simulation) error {
	for e, a := range s.stores.Auras.All() {
		if bearer := s.stores.World.Parent(e); !s.stores.Healths.Alive(bearer) {
			return fmt.Errorf("the aura %+v is borne by %d, who is dead or gone", *a, bearer)
		}
	}
	return nil
}

// changedViewsAreStale is what lets a server send views only to those named.
func changedViewsAreStale(s *simulation) error {
	named := map[wire.CharacterID]bool{}
	for _, stale := range s.output.Stale {
		if named[stale.Who] {
			return fmt.Errorf("player %d is stale twice", stale.Who)
		}
		named[stale.Who] = true
	}
	maps.DeleteFunc(s.views, func(who wire.CharacterID, _ *wire.View) bool { return s.stores.Players.ByID[who] == 0 })
	for _, who := range slices.Sorted(maps.Keys(s.stores.Players.ByID)) {
		switch view, last := s.View(who), s.views[who]; {
		case named[who]:
			s.views[who] = view
		case last == nil:
			return fmt.Errorf("player %d has come, and is not stale", who)
		default:
			view.Now = last.Now
			if !reflect.DeepEqual(view, last) {
				return fmt.Errorf("player %d is not stale, but %s", who, contrast("View", reflect.ValueOf(last), reflect.ValueOf(view)))
			}
		}
	}
	return nil
}

// contrast names the first place at which two unequal values differ.
func contrast(path string, a, b reflect.Value) string {
	differ := func(a, b reflect.Value) bool {
		return a.CanInterface() && !reflect.DeepEqual(a.Interface(), b.Interface())
	}
	switch kind := a.Kind(); {
	case kind == reflect.Pointer && !a.IsNil() && !b.IsNil():
		return contrast(path, a.Elem(), b.Elem())
	case kind == reflect.Struct:
		for i := range a.NumField() {
			if differ(a.Field(i), b.Field(i)) {
				return contrast(path+"."+a.Type().Field(i).Name, a.Field(i), b.Field(i))
			}
		}
	case (kind == reflect.Slice || kind == reflect.Array) && a.Len() == b.Len():
		for i := range a.Len() {
			if differ(a.Index(i), b.Index(i)) {
				return contrast(fmt.Sprintf("%s[%d]", path, i), a.Index(i), b.Index(i))
			}
		}
	}
	return fmt.Sprintf("%s went from %+v to %+v", path, a, b)
}

func viewsHoldNothingUnseen(s *simulation) error {
	for _, stale := range s.output.Stale { // the other views are as they were
		view := s.views[stale.Who]
		if view == nil {
			continue
		}
		at, shown := view.Self.At, map[wire.EntityID]bool{0: true}
		everyone := append(slices.Clone(view.Actors), view.Self.Actor)
		for _, a := range everyone {
			if b := s.stores.Bodies.Get(ecs.Entity(a.ID)); b == nil || b.At != a.At || !s.systems.board.Sees(a.At, at) || !s.systems.board.Sees(at, a.Step.From) {
				return fmt.Errorf("%s at %v is shown %+v", view.Self.Name, at, a)
			}
			shown[a.ID] = true
		}
		for _, l := range view.Loot {
			if !s.systems.board.Sees(at, l.At) {
				return fmt.Errorf("%s at %v is shown %+v", view.Self.Name, at, l)
			}
		}
		for _, a := range everyone {
			if !shown[a.Fighting] || !shown[view.Self.Target] {
				return fmt.Errorf("%s is told of %d or %d, and cannot see them", view.Self.Name, a.Fighting, view.Self.Target)
			}
		}
	}
	if !s.thorough() || s.pack.defs.Floor(s.spec.ID.Depth).Mapped {
		return nil
	}
	for who, view := range s.views {
		seen := s.stores.Players.Get(s.stores.Players.ByID[who]).Seen
		for i := range s.systems.board.Map.Width * s.systems.board.Map.Height {
			p := wire.Point{X: i % s.systems.board.Map.Width, Y: i / s.systems.board.Map.Width}
			if view.Chart.At(p) != wire.Unknown && !seen.Has(s.systems.board.Map.Width, p) {
				return fmt.Errorf("%s has %v on their chart, and has never seen it", view.Self.Name, p)
			}
		}
	}
	return nil
}

// restoredTwinGoesAlike gives the same turns to a zone restored from a snapshot,
// and now and then swaps it for one restored from a newer.
func restoredTwinGoesAlike(s *simulation) error {
	if s.twin != nil {
		var out *Output
		if s.input != nil {
			out = s.twin.Apply(*s.input)
		} else {
			out = s.twin.Step()
		}
		a, b := reflect.ValueOf(s.output).Elem(), reflect.ValueOf(out).Elem()
		for i := range a.NumField() {
			x, y := a.Field(i), b.Field(i)
			if bothEmpty := x.Kind() == reflect.Slice && x.Len()+y.Len() == 0; !bothEmpty && x.CanInterface() && !reflect.DeepEqual(x.Interface(), y.Interface()) {
				return fmt.Errorf("in a restored zone, %s", contrast("Output."+a.Type().Field(i).Name, x, y))
			}
		}
	}
	if !s.thorough() {
		return nil
	}
	snapshot, err := s.stores.World.Snapshot()
	if err != nil {
		return err
	}
	if s.twin != nil {
		if err := hasState(s.twin, snapshot); err != nil {
			return fmt.Errorf("in a restored zone, %w", err)
		}
	}
	s.twin, err = NewZone(s.pack, s.spec)
	if err != nil {
		return err
	}
	if err := s.twin.restore(snapshot); err != nil {
		return err
	}
	for who := range s.stores.Players.ByID {
		if a, b := renumbered(s.View(who)), renumbered(s.twin.View(who)); !reflect.DeepEqual(a, b) {
			return fmt.Errorf("on restoring, %s", contrast("View", reflect.ValueOf(a), reflect.ValueOf(b)))
		}
	}
	return nil
}

// renumbered gives a view a chart whose legend is in the order of the map, and not
// in that in which the player came upon each terrain.
func renumbered(v *wire.View) *wire.View {
	var known []wire.Point
	for i := range v.Chart.Width * v.Chart.Height {
		if p := (wire.Point{X: i % v.Chart.Width, Y: i / v.Chart.Width}); v.Chart.At(p) != wire.Unknown {
			known = append(known, p)
		}
	}
	v.Chart = wire.NewChart(v.Chart.Width, v.Chart.Height).WithTerrain(known, v.Chart.TerrainAt)
	return v
}
