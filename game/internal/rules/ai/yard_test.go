package ai

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// yard is Senses for one creature, m in a drawing, and carries out its
// decisions. Capitals are foes, and other letters are bodies in the way.
type yard struct {
	Mind
	Behaviour
	t       *testing.T
	terrain *terrain.Map
	eyes    *terrain.Eyes
	dice    *dice.Dice
	bodies  map[wire.EntityID]wire.Point
	at      wire.Point
	now     wire.Tick

	harms, cover map[wire.Point]bool // drawn as ^ and =
	facing       wire.Dir
	fleeing      bool
	shoots       int // the range of its attack, if that is more than its reach

	casts               []wire.Tick
	rallies, recoveries int
}

func newYard(t *testing.T, drawing string) *yard {
	m := terrain.Parse(drawing)
	y := &yard{
		Behaviour: Behaviour{Pace: 6, StrikeEvery: 40, Reach: 1, Notice: Notice}, t: t,
		harms: map[wire.Point]bool{}, cover: map[wire.Point]bool{}, facing: wire.South,
		terrain: m, eyes: terrain.NewEyes(m), dice: dice.New(1, "test"), bodies: map[wire.EntityID]wire.Point{},
	}
	for row, line := range strings.Fields(drawing) {
		for x, letter := range []byte(line) {
			if p := (wire.Point{X: x, Y: row}); letter == 'm' {
				y.at, y.Mind = p, NewMind(p)
			} else if letter == '^' || letter == '=' {
				y.harms[p], y.cover[p] = letter == '^', letter == '='
			} else if letter >= 'A' {
				y.bodies[wire.EntityID(letter)] = p
			}
		}
	}
	return y
}

func (y *yard) At() wire.Point                { return y.at }
func (y *yard) Sees(from, to wire.Point) bool { return y.eyes.From(from).Has(to) }
func (y *yard) Roomy(p wire.Point) bool       { return y.terrain.Roomy(p) }
func (y *yard) Facing() wire.Dir              { return y.facing }
func (y *yard) Fleeing() bool                 { return y.fleeing }
func (y *yard) Harms(p wire.Point) bool       { return y.harms[p] }
func (y *yard) Sheltered(wire.Point) bool     { return false }
func (y *yard) Withdrawn(wire.EntityID) bool  { return false }
func (y *yard) Range() int                    { return max(y.Reach, y.shoots) }

// Clear takes cover to shelter only along a row or a column.
func (y *yard) Clear(from, to wire.Point) bool {
	for p := from; p != to && (p.X == to.X || p.Y == to.Y); p = p.Step(p.Toward(to)) {
		if y.cover[p] {
			return false
		}
	}
	return y.Sees(from, to)
}

// Screened minds only bodies in the same row or column.
func (y *yard) Screened(from, to wire.Point) bool {
	for p := from; p != to && (p.X == to.X || p.Y == to.Y); p = p.Step(p.Toward(to)) {
		if y.Blocker(p).ID != 0 {
			return true
		}
	}
	return false
}

// willing reports whether the terrain lets the creature go on a tile.
func (y *yard) willing(p wire.Point) bool { return !y.cover[p] && (!y.harms[p] || y.harms[y.at]) }

func (y *yard) Spot(within int) (wire.EntityID, bool) {
	for foe := wire.EntityID('A'); foe <= 'Z'; foe++ {
		if p, ok := y.bodies[foe]; ok && y.at.Range(p) <= within && y.Sees(y.at, p) {
			return foe, true
		}
	}
	return 0, false
}

func (y *yard) Locate(foe wire.EntityID) (wire.Point, bool) {
	p, ok := y.bodies[foe]
	return p, ok
}

func (y *yard) Free(p wire.Point) bool {
	for _, body := range y.bodies {
		if body == p {
			return false
		}
	}
	return y.terrain.Walkable(p) && y.willing(p)
}

// Blocker takes x for a creature that is fighting, and other small letters for idle ones.
func (y *yard) Blocker(p wire.Point) Blocker {
	for id, body := range y.bodies {
		if body == p {
			return Blocker{ID: id, Foe: id <= 'Z', Fighting: id == 'x'}
		}
	}
	return Blocker{}
}

func (y *yard) Way(goal func(wire.Point) bool, ghostly bool) (wire.Point, bool) {
	path, _ := terrain.NewPaths(y.terrain).Near(y.at, goal, func(p wire.Point) bool { return ghostly && y.willing(p) || y.Free(p) })
	if len(path) == 0 {
		return wire.Point{}, false
	}
	return path[0], true
}

func (y *yard) Usable(target wire.EntityID) (string, bool) {
	return "bite", y.at.Range(y.bodies[target]) <= y.Range() && y.Clear(y.at, y.bodies[target])
}

func (y *yard) hit(by wire.EntityID, threat int) { y.Provoke(y.now, y.at, by, threat) }

// run thinks for some ticks, and returns the states that the mind went through.
func (y *yard) run(ticks wire.Tick) (states []State) {
	y.t.Helper()
	for range ticks {
		d := y.Think(y.now, &y.Behaviour, y, y.dice)
		if d.Step != wire.NoDir {
			to := y.at.Step(d.Step)
			if !y.Free(to) {
				y.t.Fatalf("it stepped onto %v, which is not free", to)
			}
			y.at, y.facing = to, d.Step
		}
		if d.Turn != wire.NoDir {
			y.facing = d.Turn
		}
		if d.Cast != "" {
			y.casts = append(y.casts, y.now)
		}
		if d.Rally {
			y.rallies++
		}
		if d.Recover {
			y.recoveries++
		}
		y.now, states = y.now+1, append(states, y.State)
	}
	return slices.Compact(states)
}

func (y *yard) wantStates(ticks wire.Tick, want ...State) {
	y.t.Helper()
	if got := y.run(ticks); !slices.Equal(got, want) {
		y.t.Errorf("it went through %q, want %q", got, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
