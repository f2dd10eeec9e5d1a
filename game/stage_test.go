package game

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// stage is a zone on a drawn map. A, B and C in the drawing are the players
// Ada, Bob and Cyd; other letters are creatures, by the cast list.
type stage struct {
	*Zone
	moved  []Movement
	t      *testing.T
	marks  map[byte]wire.Point
	actors map[byte]ecs.Entity
	logs   map[wire.CharacterID][]string
	events []wire.ZoneEvent
	left   []Character
	seq    uint32

	letters []Letter
	kept    func(*Output) // if set, it hears of each
}

const (
	ada wire.CharacterID = 'A'
	bob wire.CharacterID = 'B'
	cyd wire.CharacterID = 'C'
)

// What the systems promise, stated again so that a change to one is noticed.
const (
	combatLasts = 3 * wire.Second
	lootLasts   = 3 * 60 * wire.Second
	maxPile     = 20
	tapGap      = wire.Second / 10
	wakeDelay   = wire.Second
	wakeRange   = wire.SightRadius + 4

	noShrine = "You have found no shrine."
	shut     = "The way is shut while the server cannot save."
)

var playerNames = map[wire.CharacterID]string{ada: "Ada", bob: "Bob", cyd: "Cyd"}

// testCast is added to the built-in pack. Its creatures stand still and roll no dice.
const testCast = `
[ability.test_poke]
name = "Poke"
effects = [{ kind = "damage", amount = "power" }]

[creature.test_dummy]
name = "dummy"
wanders = false
stats = { max_hp = 1000, crit = 0 }

[creature.test_frail]
extends = "test_dummy"
name = "frail one"
stats = { max_hp = 3 }

[creature.test_brute]
extends = "test_dummy"
name = "ogre"
abilities = ["test_poke"]
stats = { power = 7 }

[creature.test_plated]
extends = "test_dummy"
name = "plated one"
stats = { armour = 20 }
`

var castList = map[byte]string{'d': "test_dummy", 'f': "test_frail", 'o': "test_brute", 'p': "test_plated", 'r': "rat"}

// packWith is the built-in pack and some more TOML.
func packWith(t testing.TB, more string) *Pack {
	t.Helper()
	files := DefaultPack().Files()
	files["test.toml"] = more
	return provenPack(t, files)
}

// provenPack loads a variant of the built-in pack, without building all its floors on trial again.
func provenPack(t testing.TB, files map[string]string) *Pack {
	t.Helper()
	sources := content.Sources(files).Clean()
	defs, err := sources.LoadProven()
	if err != nil {
		t.Fatal(err)
	}
	return newPack(sources, defs, nil)
}

var castPack *Pack // loaded once, since that takes longer than most tests

func newStage(t *testing.T, drawing string) *stage {
	t.Helper()
	if castPack == nil {
		castPack = packWith(t, testCast)
	}
	return newStageIn(t, castPack, 1, drawing)
}

func newStageIn(t *testing.T, pack *Pack, depth int, drawing string) *stage {
	t.Helper()
	s := &stage{
		Zone: newZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: depth, Copy: 1}}, pack.defs.Terrain().Parse(drawing)),
		t:    t, marks: map[byte]wire.Point{}, actors: map[byte]ecs.Entity{}, logs: map[wire.CharacterID][]string{},
	}
	for y, row := range strings.Split(strings.Trim(drawing, "\n\t"), "\n") {
		for x, letter := range []byte(strings.TrimLeft(row, "\t")) {
			at := wire.Point{X: x, Y: y}
			s.marks[letter] = at
			if name, ok := playerNames[wire.CharacterID(letter)]; ok {
				c := NewCharacter(wire.CharacterID(letter), name)
				c.Depth, c.At, c.SafetyIn = depth, &at, wire.Second
				s.apply(Input{Kind: Join, Character: &c})
			} else if kind, ok := castList[letter]; ok {
				s.actors[letter] = s.systems.spawner.Spawn(state.Post{Kind: kind, Home: at}, wire.Creature)
			}
		}
	}
	return s
}

func (s *stage) keep(out *Output) *Output {
	s.moved = append(s.moved, out.Movements...)
	if s.kept != nil {
		s.kept(out)
	}
	for _, notice := range out.Notices {
		if line, ok := notice.Event.(wire.Line); ok {
			s.logs[notice.To] = append(s.logs[notice.To], line.Text)
		}
	}
	s.events, s.letters = append(s.events, out.Events...), append(s.letters, out.Letters...)
	for _, d := range out.Left {
		s.left = append(s.left, *cmp.Or(d.Onward, &d.Character))
	}
	return out
}

func (s *stage) apply(in Input) *Output {
	return s.keep(explained(s.t, s.Zone, func() *Output { return s.Apply(in) }))
}

func (s *stage) do(who wire.CharacterID, intent wire.Intent) *Output {
	s.seq++
	intent.Seq = s.seq
	return s.apply(Input{Kind: Act, Who: who, Intent: intent})
}

func (s *stage) move(who wire.CharacterID, dirs ...wire.Dir) {
	for _, dir := range dirs {
		s.do(who, wire.Intent{Kind: wire.Move, Dir: dir})
	}
}

// press uses the ability on a key, counted from 1.
func (s *stage) press(who wire.CharacterID, key int) {
	s.do(who, wire.Intent{Kind: wire.Cast, Slot: key - 1})
}

// once uses an ability without going on to auto-attack.
func (s *stage) once(who wire.CharacterID, key int) {
	s.press(who, key)
	s.stores.Players.Get(s.stores.Players.ByID[who]).Attacking = false
}

func (s *stage) wait(ticks wire.Tick) {
	for range ticks {
		s.keep(explained(s.t, s.Zone, s.Step))
	}
}

// until steps until a condition holds, and says how long that took.
func (s *stage) until(what string, condition func() bool) wire.Tick {
	s.t.Helper()
	start := s.Now()
	for !condition() {
		s.wait(1)
		if s.Now()-start > 300*wire.Second {
			s.t.Fatalf("still waiting for %s; logs: %v", what, s.logs)
		}
	}
	return s.Now() - start
}

func (s *stage) self(who wire.CharacterID) wire.Self { return s.View(who).Self }

func (s *stage) stat(who wire.CharacterID, name string) wire.Stat {
	stats := s.self(who).Sheet.Stats
	return stats[slices.IndexFunc(stats, func(stat wire.Stat) bool { return stat.Name == name })]
}

func (s *stage) wound(who wire.CharacterID, amount int) {
	s.systems.damage.Hurt(s.stores.Players.ByID[who], combat.Hit{From: state.Source{Name: "a test"}, Amount: amount})
	s.stores.World.Dispatch()
}

// summonsOf is the creatures that e has summoned.
func (s *stage) summonsOf(e ecs.Entity) ecs.Query {
	return s.stores.World.Query(s.stores.Creatures).In(ecs.ChildrenOf(e))
}

// barred reports whether the floor's boss keeps a player from the stairs down.
func (s *stage) barred(who wire.CharacterID) bool {
	_, bars := s.systems.guardian.Bars(s.stores.Players.ByID[who])
	return bars
}

// amounts lists the amounts of the events with a verb, about one ability.
func (s *stage) amounts(verb, ability string) (amounts []int) {
	for _, event := range s.events {
		if event.Verb == verb && event.Detail == ability {
			amounts = append(amounts, event.Amount)
		}
	}
	return amounts
}

func (s *stage) wantLine(who wire.CharacterID, part string) {
	s.t.Helper()
	if !slices.ContainsFunc(s.logs[who], func(line string) bool { return strings.Contains(line, part) }) {
		s.t.Errorf("no line with %q in %q", part, s.logs[who])
	}
}

func (s *stage) wantAt(who wire.CharacterID, x, y int) {
	s.t.Helper()
	equal(s.t, "position", s.self(who).At, wire.Point{X: x, Y: y})
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
