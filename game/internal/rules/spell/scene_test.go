package spell

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// drawn is a Scene from a drawing. Capitals are delvers and small letters are
// the dungeon's; each has its letter for an id. A casts, facing east.
type drawn struct {
	terrain  *terrain.Map
	eyes     *terrain.Eyes
	fighters map[wire.EntityID]*Fighter
	rules    Rules
}

func draw(drawing string) *drawn {
	m := terrain.Parse(drawing)
	s := &drawn{terrain: m, eyes: terrain.NewEyes(m), fighters: map[wire.EntityID]*Fighter{}}
	for y, row := range strings.Fields(drawing) {
		for x, letter := range []byte(row) {
			if letter >= 'a' {
				s.add(wire.EntityID(letter), Dungeon, wire.Point{X: x, Y: y})
			} else if letter >= 'A' {
				s.add(wire.EntityID(letter), Delvers, wire.Point{X: x, Y: y})
			}
		}
	}
	return s
}

func (s *drawn) add(id wire.EntityID, side Side, at wire.Point) {
	s.fighters[id] = &Fighter{
		ID: id, Side: side, At: at, Facing: wire.East, Stats: stats.Values{3},
		Health: 10, MaxHealth: 10, Pools: stats.Pools{{ID: "energy", Value: 5, Max: 5}},
	}
}

func (s *drawn) Fighter(id wire.EntityID) (Fighter, bool) {
	if f := s.fighters[id]; f != nil {
		return *f, true
	}
	return Fighter{}, false
}

func (s *drawn) Near(p wire.Point, within int) (near []Fighter) {
	for _, f := range s.fighters {
		if f.At.Range(p) <= within {
			near = append(near, *f)
		}
	}
	slices.SortFunc(near, func(a, b Fighter) int { return (a.At.Steps(p)-b.At.Steps(p))<<16 + int(a.ID) - int(b.ID) })
	return near
}

func (s *drawn) Sees(from, to wire.Point) bool    { return s.eyes.From(from).Has(to) }
func (s *drawn) Walkable(p wire.Point) bool       { return s.terrain.Walkable(p) }
func (s *drawn) Solid(p wire.Point) bool          { return !s.Walkable(p) }
func (s *drawn) Exposed(from, to wire.Point) bool { return s.Sees(from, to) }
func (s *drawn) Divided(_, _ Fighter) bool        { return false }

func (s *drawn) StopsShots(p wire.Point) bool { return s.terrain.At(p).StopsShots() }
func (s *drawn) Pit(p wire.Point) bool        { return s.terrain.At(p).Pit }

func (s *drawn) Passable(_ wire.EntityID, p wire.Point) bool { return s.Walkable(p) }

func (s *drawn) Fits(id wire.EntityID, p wire.Point) bool {
	return s.Walkable(p) && !slices.ContainsFunc(s.Near(p, 0), func(f Fighter) bool { return f.ID != id })
}

func (s *drawn) attempt(a *Ability, selected wire.EntityID) Attempt {
	return Attempt{Ability: a, Caster: *s.fighters['A'], Selected: selected}
}

func (s *drawn) begin(t *testing.T, a *Ability, selected wire.EntityID) Cast {
	t.Helper()
	cast, err := Begin(0, s.attempt(a, selected), s)
	if err != nil {
		t.Fatal(err)
	}
	return cast
}

func (s *drawn) land(a *Ability, cast Cast) Outcome {
	caster := *s.fighters['A']
	return s.rules.Land(a, cast, caster, s.rules.Find(a, &cast, caster, s), s, dice.New(1, "test"))
}

// hurt spells out who takes damage.
func hurt(out Outcome) (letters string) {
	for _, action := range out.Actions {
		letters += string(rune(run(action).target))
	}
	return letters
}

// formula knows a fighter's level, which is 3, and an amount.
func formula(source string) *stats.Formula {
	f, err := stats.Compile(source, stats.Vocabulary{Names: []string{stats.Level, "amount"}, Dice: true})
	if err != nil {
		panic(err)
	}
	return f
}

func blow() []Effect { return []Effect{{Kind: "damage", Amount: formula("level")}} }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func (s *drawn) Stance(a, b Fighter) side.Stance { return new(side.Table).Between(a.Side, b.Side) }
