package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// floor is what a bot remembers of one floor. It explores in sweeps: a sweep
// ends when it has had every tile in sight.
type floor struct {
	width, height int
	seen          []bool // in this sweep
	sweeps        int    // begun after the first
	swept         bool
	advancedAt    wire.Tick // when the sweep last took in a new tile
	eye           wire.Point

	exits     []wire.Exit
	fixtures  []*fixture
	creatures []string    // the names of those met
	bossAt    *wire.Point // where a boss was found waiting
	fightAt   *wire.Point // where its foe last stood
}

// fixture is a person or a thing that a bot has seen.
type fixture struct {
	wire.Actor
	approached       bool // it has been to it since it came onto the floor
	known            bool // it has ever been to it, and so knows the next two
	shrine, merchant bool
}

func newFloor(chart *wire.Chart) *floor {
	return &floor{width: chart.Width, height: chart.Height, seen: make([]bool, chart.Width*chart.Height)}
}

// observe takes note of what is in a view.
func (f *floor) observe(v *wire.View, clock wire.Tick) {
	if f.eye != v.Self.At {
		f.eye = v.Self.At
		for p := range v.Sight.All {
			if v.Chart.At(p).Walkable() && !f.seen[p.Y*f.width+p.X] {
				f.seen[p.Y*f.width+p.X], f.advancedAt = true, clock
			}
		}
	}
	for i := range v.Actors {
		switch a := &v.Actors[i]; a.Kind {
		case wire.Fixture:
			if known := f.fixture(func(x *fixture) bool { return x.At == a.At }); known != nil {
				known.Actor = *a
			} else {
				f.fixtures = append(f.fixtures, &fixture{Actor: *a})
			}
		case wire.Creature:
			if !slices.Contains(f.creatures, a.Name) {
				f.creatures = append(f.creatures, a.Name)
			}
			if isBoss(a) && f.bossAt == nil {
				f.bossAt = new(a.At)
			}
		}
	}
}

func (f *floor) fixture(wanted func(*fixture) bool) *fixture {
	if i := slices.IndexFunc(f.fixtures, wanted); i >= 0 {
		return f.fixtures[i]
	}
	return nil
}

// open reports whether a tile is clear of fixtures, which never make way.
func (f *floor) open(p wire.Point, _ int) bool {
	return f.fixture(func(x *fixture) bool { return x.At == p }) == nil
}

// sweepAgain forgets which tiles it has seen.
func (f *floor) sweepAgain(clock wire.Tick) {
	clear(f.seen)
	f.sweeps, f.swept, f.advancedAt, f.eye = f.sweeps+1, false, clock, wire.Point{}
}

// worthVisiting reports whether going to a walkable tile would show something new.
func (f *floor) worthVisiting(chart *wire.Chart, p wire.Point) bool {
	if !f.seen[p.Y*f.width+p.X] {
		return true
	}
	for _, dir := range wire.Dirs() {
		if chart.At(p.Step(dir)) == wire.Unknown {
			return true
		}
	}
	return false
}

// explore walks to the nearest tile that is worth visiting, or returns nil if none does.
// A bot in training keeps away from the boss.
func (b *Bot) explore(doing string) *action {
	f, chart := b.floor, b.view.Chart
	if b.me.Walking && b.last.Kind == wire.WalkTo && b.doing == doing && f.worthVisiting(chart, b.last.At) {
		return &action{doing: doing}
	}
	open := f.open
	if f.bossAt != nil && b.training() {
		nearest := min(wire.SightRadius+1, b.me.At.Range(*f.bossAt))
		open = func(p wire.Point, step int) bool { return f.open(p, step) && p.Range(*f.bossAt) >= nearest }
	}
	for p, steps := range b.paths.from(chart, b.me.At, open) {
		if steps > 0 && f.worthVisiting(chart, p) && !b.blocked(p) {
			return b.walk(wire.WalkTo, p, doing)
		}
	}
	return nil
}
