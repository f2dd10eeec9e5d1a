package mapgen

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// grottoes is a chain of round caves, joined by tunnels.
type grottoes struct{}

func (grottoes) check(p *Plan) error {
	if p.Rooms < 3 {
		return errors.New("there are too few caves: ask for 3 or more")
	}
	return nil
}

func (grottoes) tooTight(*Plan) error { return errors.New("the caves seldom fit: enlarge the floor") }

func (grottoes) attempt(m *builder) bool {
	p, d, taken := m.plan, m.dice, []terrain.Rect{}
	for i := range p.Rooms {
		side, mark := d.Between(p.MinSide, p.MaxSide), m.AddRoom
		if i == 0 {
			side, mark = max(side, p.FirstRoom), m.SetEntrance
		} else if i == p.Rooms-1 && p.Arena > 0 {
			side, mark = p.Arena, m.SetArena
		}
		radius := side*3/4 + 1
		box := terrain.Rect{Min: wire.Point{X: -1}}
		for try := 0; !m.Bounds().Grown(-1).Has(box.Min) || !m.Bounds().Grown(-1).Has(box.Max) || slices.ContainsFunc(taken, box.Overlaps); try++ {
			if try == 100 {
				return false
			}
			box = terrain.Around(wire.Point{X: d.Below(p.Width), Y: d.Below(p.Height)}, radius)
		}
		cave := slices.DeleteFunc(slices.Collect(box.Tiles), func(at wire.Point) bool {
			off := at.Sub(box.Centre())
			return off.X*off.X+off.Y*off.Y > radius*radius
		})
		m.Fill(slices.Values(cave), p.Palette.Ground)
		mark(slices.Values(cave))
		taken = append(taken, box.Grown(1))
	}
	for i, to := range taken[1:] {
		for at := taken[i].Centre(); at != to.Centre(); at = at.Step(at.Toward(to.Centre())) {
			m.Set(at, p.Palette.Ground)
		}
	}
	m.AddExit(wire.Up, m.Entrance.Centre, terrain.StairsUp)
	m.AddExit(wire.Down, taken[len(taken)-1].Centre(), terrain.StairsDown)
	return true
}

// cutOff is grottoes with the stairs down walled in.
type cutOff struct{ grottoes }

func (g cutOff) attempt(m *builder) bool {
	dug := g.grottoes.attempt(m)
	if dug {
		down, _ := m.Exit(wire.Down)
		m.Fill(terrain.Around(down, 1).Tiles, m.plan.Palette.Wall)
		m.Set(down, terrain.StairsDown)
	}
	return dug
}

func planFor(t *testing.T, g generator) Plan {
	generators["test"] = g
	t.Cleanup(func() { delete(generators, "test") })
	p := standard(Plan{Width: 50, Height: 40, Rooms: 5, MinSide: 3, MaxSide: 5, FirstRoom: 5, Arena: 11})
	p.Generator = "test"
	return p
}

func TestThingsArePlacedInRegionsOfAnyShape(t *testing.T) {
	p, d := planFor(t, grottoes{}), dice.New(1, "places")
	for seed := range 50 {
		m := generate(t, p, seed)
		for _, region := range m.Regions() {
			if at := region.Pick(d); region.Has(region.Bounds.Min) || !region.Has(at) || !m.Walkable(at) || !region.Has(region.Centre) {
				t.Fatalf("seed %d: %+v gave %v\n%s", seed, region.Bounds, at, m)
			}
		}
		spots := m.FixtureSpots(4)
		free := distances(m, m.Up, func(at wire.Point) bool { return !slices.Contains(spots, at) })
		if len(spots) != 4 || slices.ContainsFunc(spots, func(at wire.Point) bool { return !m.Entrance.Has(at) }) ||
			len(free)+len(spots) != len(distances(m, m.Up, m.Walkable)) {
			t.Fatalf("seed %d: fixtures at %v\n%s", seed, spots, m)
		}
	}
}

func TestNoGeneratorCanGiveAnExitOutOfReach(t *testing.T) {
	if err := planFor(t, cutOff{}).trialError(); err == nil || !strings.Contains(err.Error(), `the exit "down" cannot be reached: enlarge`) {
		t.Errorf("got %v", err)
	}
}

// trialError is the error of a plan's Trial.
func (p Plan) trialError() error {
	_, err := p.Trial()
	return err
}
