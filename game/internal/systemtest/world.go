// Package systemtest lets a test run one system without a zone. A [World] is the
// state that systems share, on a drawn map, under the small pack in pack.toml.
// [Build] makes a system for it, with the test's fakes for the interfaces that the
// system declares. No event is handled and no timer rings unless the test sees to it.
package systemtest

import (
	_ "embed"
	"strings"
	"sync"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

//go:embed pack.toml
var packText string

var sharedPack = sync.OnceValues(content.Sources{"pack.toml": packText}.Load)

// The depths of the pack's floors.
const (
	Gate   = 1 // a sanctuary, with a shrine
	Hall   = 2
	Throne = 3 // the king's
)

// What the letters of a drawing stand for. Any other only marks a place.
var (
	players   = map[rune]string{'A': "Ada", 'B': "Bob", 'C': "Cyd"}
	creatures = map[rune]string{'g': "goat", 'o': "ogre", 'k': "king"}
	fixtures  = map[rune]string{'_': "shrine", '&': "merchant", '=': "mailbox", '?': "warden"}
)

// World is the shared state of one floor.
type World struct {
	*state.Stores
	Pack  *content.Pack
	Floor *content.Floor
	Board *board.Board
	Out   *outbox.Outbox
	// Ada, Bob and Cyd are the players drawn as A, B and C. A letter is also their id.
	Ada, Bob, Cyd ecs.Entity

	t      testing.TB
	places map[rune]wire.Point
	drawn  map[rune]ecs.Entity
	calls  []string
	parts  []*part
}

// New draws the Hall.
func New(t testing.TB, drawing string) *World {
	t.Helper()
	return NewAt(t, Hall, drawing)
}

// NewAt draws the floor at a depth. The whole drawing is one room.
func NewAt(t testing.TB, depth int, drawing string) *World {
	t.Helper()
	pack := Pack(t)
	w := &World{Pack: pack, Floor: pack.Floor(depth), t: t, places: map[rune]wire.Point{}, drawn: map[rune]ecs.Entity{}}
	w.Stores = state.New(pack, w.Floor.Address(), 1)
	w.Board = board.New(pack.Terrain().Parse(drawing), w.Floor, w.Stores)
	w.Out = &outbox.Outbox{Zone: wire.ZoneID{Depth: depth, Copy: 1}, Clock: w.Clock, Board: w.Board, Bodies: w.Bodies, Players: w.Players, Adventurers: w.Adventurers}
	for y, row := range strings.Split(strings.Trim(drawing, "\n\t"), "\n") {
		for x, letter := range strings.TrimLeft(row, "\t") {
			w.draw(letter, wire.Point{X: x, Y: y})
		}
	}
	w.Ada, w.Bob, w.Cyd = w.drawn['A'], w.drawn['B'], w.drawn['C']
	return w
}

// Pack is the pack in pack.toml. Tests share it, and must not change it.
func Pack(t testing.TB) *content.Pack {
	t.Helper()
	pack, err := sharedPack()
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func (w *World) draw(letter rune, at wire.Point) {
	w.places[letter] = at
	switch {
	case players[letter] != "":
		w.drawn[letter] = w.addPlayer(record.New(wire.CharacterID(letter), players[letter]), at)
	case creatures[letter] != "":
		w.drawn[letter] = w.addCreature(w.Pack.Creatures.Get(creatures[letter]), at)
	case fixtures[letter] != "":
		e := w.World.Spawn()
		w.Fixtures.Add(e, state.Fixture{Kind: fixtures[letter]})
		w.Place(e, state.Body{Name: fixtures[letter], Kind: wire.Fixture, At: at, Facing: wire.South})
		w.drawn[letter] = e
	}
}

func (w *World) addPlayer(c record.Character, at wire.Point) ecs.Entity {
	e := state.FighterPrefab.Spawn(w.World)
	c.Depth, c.Deepest = w.Floor.Depth, w.Floor.Depth
	w.Players.Add(e, state.Player{Record: c})
	w.Players.Get(e).DeriveBuild(w.Pack)
	w.Players.ByID[c.ID] = e
	w.Place(e, state.Body{Name: c.Name, Kind: wire.Player, At: at, Facing: wire.South})
	w.Refresh(e)
	return e
}

func (w *World) addCreature(kind *content.Creature, at wire.Point) ecs.Entity {
	prefab := state.FighterPrefab
	if kind.Encounter != nil {
		prefab = state.BossPrefab
	}
	e := prefab.Spawn(w.World)
	w.Creatures.Add(e, state.Creature{Post: state.Post{Kind: kind.ID, Home: at}, Mind: ai.NewMind(at), Kind: kind})
	w.Place(e, state.Body{Name: kind.Name, Kind: wire.Creature, At: at, Facing: wire.South})
	w.Refresh(e)
	return e
}

// At is where a letter was drawn.
func (w *World) At(letter rune) wire.Point { return w.places[letter] }

// Drawn is the creature or fixture that a letter stands for.
func (w *World) Drawn(letter rune) ecs.Entity { return w.drawn[letter] }

// Place stands e on the floor.
func (w *World) Place(e ecs.Entity, b state.Body) { w.Bodies.Add(e, b) }

// Remove takes e off the floor, and out of the world.
func (w *World) Remove(e ecs.Entity) { w.World.DespawnTree(e) }

// Jump puts e on another tile.
func (w *World) Jump(e ecs.Entity, to wire.Point) {
	b := w.Bodies.Get(e)
	w.Board.IndexOf(b.Kind).Remove(wire.EntityID(e), b.At)
	w.Board.IndexOf(b.Kind).Add(wire.EntityID(e), to)
	b.At = to
}

// Refresh gives a fighter the bare stats of its level, and full vitals.
func (w *World) Refresh(e ecs.Entity) {
	now := w.Stats.Get(e)
	if c := w.Creatures.Get(e); c != nil {
		now.Values = w.Pack.Table.Compute(c.Kind.Level, c.Kind.Stats, nil)
	} else {
		now.Values = w.Pack.Table.Compute(w.Players.Record(e).Level, nil, nil)
	}
	var pools stats.Pools
	for _, vital := range w.Pack.Vitals.List {
		most := vital.Max.Eval(now.Values, nil)
		if vital.ID == stats.Health {
			*w.Healths.Get(e) = state.Health{Value: most, Max: most}
		} else {
			pools = append(pools, stats.Pool{ID: vital.ID, Value: most, Max: most})
		}
	}
	*w.Pools.Get(e) = pools
}

// Carry puts an item among a player's things.
func (w *World) Carry(e ecs.Entity, it record.Item) ecs.Entity {
	item := w.World.Spawn()
	if it.ID == 0 {
		it.ID = wire.ItemID(item)
	}
	w.Items.Put(item, it)
	state.Adopt(w.World, e, item)
	return item
}

// Party makes a party of some players, the first of whom leads.
func (w *World) Party(rule wire.LootRule, members ...ecs.Entity) {
	party := state.Membership{ID: 1, Rule: rule}
	for _, e := range members {
		party.Members = append(party.Members, w.Players.Record(e).ID)
	}
	for _, e := range members {
		w.Players.Get(e).Party = party
	}
}

// Wait lets time pass, and hands the timers of one kind that come due to a
// system. Any other timer fails the test.
func (w *World) Wait(ticks wire.Tick, kind state.AlarmKind, ring func(ecs.Entity)) {
	w.t.Helper()
	w.Clock.Advance(int64(ticks), func(timer ecs.Timer[state.Alarm]) {
		if timer.Payload.Kind != kind {
			w.t.Fatalf("the alarm %q rang", timer.Payload.Kind)
		}
		ring(timer.Entity)
	})
}

// Idle lets time pass, in which no timer may come due.
func (w *World) Idle(ticks wire.Tick) {
	w.t.Helper()
	w.Wait(ticks, "", nil)
}
