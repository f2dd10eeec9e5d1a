package bot

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/wire"
)

// atlas is what a bot remembers of the floors that it has been on.
type atlas struct {
	*senses
	floors map[wire.FloorAddress]*floor
	here   *floor

	discovered int // tiles that it has ever seen, on all floors
}

func newAtlas(s *senses) *atlas { return &atlas{senses: s, floors: map[wire.FloorAddress]*floor{}} }

// floor is what a bot remembers of one floor. It explores in sweeps: a sweep
// ends when it has had in sight every tile that it can reach.
type floor struct {
	width, height int
	tiles         []tileNote
	visits        int
	sweeps        int // begun after the first
	setbacks      int // times that it has found the way on barred
	swept         bool
	sweptOn       *wire.Chart // on which it found nothing more to see; a door may have opened since
	advancedAt    wire.Tick   // when the sweep last took in a new tile
	sight         wire.Sight

	exits     []wire.Exit
	fixtures  []*fixture
	creatures []*wire.Lore // the kinds met
	bossAt    *wire.Point  // where a boss was found waiting
}

type tileNote struct {
	seen    bool // in this sweep
	trodden bool // likewise
	fixture bool
	known   bool // in any sweep
}

// fixture is a person or a thing that a bot has seen.
type fixture struct {
	wire.Actor
	approached       bool // it has been to it since it came onto the floor
	known            bool // it has ever been to it
	heard            bool // and was answered, and so knows the next two
	shrine, merchant bool
	keys             int           // that the bot had when it last went to it
	talk             *conversation // nil unless it has a dialogue
	unpaid           string        // an answer to it that the bot could not pay for, and its price
}

func (f *fixture) serves(purpose wire.Purpose) bool {
	return f.Lore != nil && f.Lore.Purpose == purpose
}

// arrive turns to the floor of the view.
func (a *atlas) arrive() {
	address, chart := a.view.Zone.Floor(), a.view.Chart
	f := a.floors[address]
	if f == nil || f.width != chart.Width || f.height != chart.Height {
		f = &floor{width: chart.Width, height: chart.Height, tiles: make([]tileNote, chart.Width*chart.Height)}
	}
	a.floors[address], a.here = f, f
	f.visits++
	f.sight = wire.Sight{}
	for _, known := range f.fixtures {
		known.approached = false
	}
}

// observe takes note of what is in the view.
func (a *atlas) observe() {
	f, v := a.here, a.view
	f.exits = v.Exits
	if f.sight != v.Sight {
		f.sight, f.note(v.Self.At).trodden = v.Sight, true
		for p := range v.Sight.All {
			if v.Chart.At(p).Walkable() && !f.note(p).seen {
				f.note(p).seen, f.advancedAt = true, a.clock
				a.discover(f.note(p))
			}
		}
	}
	f.fixtures = slices.DeleteFunc(f.fixtures, func(x *fixture) bool {
		gone := v.Sight.Has(x.At) && a.occupant(x.At) == nil
		f.note(x.At).fixture = !gone
		return gone
	})
	for i := range v.Actors {
		switch actor := &v.Actors[i]; actor.Kind {
		case wire.Fixture:
			f.meetFixture(actor)
		case wire.Creature:
			f.meetCreature(actor)
		}
	}
}

func (a *atlas) discover(note *tileNote) {
	if !note.known {
		note.known = true
		a.discovered++
	}
}

func (f *floor) meetFixture(a *wire.Actor) {
	if known := f.fixture(func(x *fixture) bool { return x.At == a.At }); known != nil {
		known.Actor = *a
		return
	}
	f.fixtures, f.note(a.At).fixture = append(f.fixtures, &fixture{Actor: *a}), true
}

func (f *floor) meetCreature(a *wire.Actor) {
	if a.Lore != nil && !slices.Contains(f.creatures, a.Lore) {
		f.creatures = append(f.creatures, a.Lore)
	}
	if a.Lore.IsBoss() && f.bossAt == nil {
		f.bossAt = new(a.At)
	}
}

func (f *floor) note(p wire.Point) *tileNote { return &f.tiles[p.Y*f.width+p.X] }

func (f *floor) fixture(wanted func(*fixture) bool) *fixture {
	if i := slices.IndexFunc(f.fixtures, wanted); i >= 0 {
		return f.fixtures[i]
	}
	return nil
}

func (f *floor) shrine() *fixture { return f.fixture(func(x *fixture) bool { return x.shrine }) }

// sweepAgain forgets which tiles of this floor it has seen.
func (a *atlas) sweepAgain() {
	f := a.here
	for i := range f.tiles {
		f.tiles[i].seen, f.tiles[i].trodden = false, false
	}
	f.sweeps, f.swept, f.sweptOn, f.advancedAt, f.sight = f.sweeps+1, false, nil, a.clock, wire.Sight{}
	a.observe()
}

// worthVisiting reports whether going to a walkable tile would show something new.
func (a *atlas) worthVisiting(p wire.Point) bool {
	note := a.here.note(p)
	if !note.seen || note.trodden {
		return !note.seen
	}
	for _, dir := range wire.Dirs() {
		if a.view.Chart.At(p.Step(dir)) == wire.Unknown {
			return true
		}
	}
	return false
}

// giveUp has a tile count as visited, for the rest of this sweep.
func (a *atlas) giveUp(p wire.Point) {
	note := a.here.note(p)
	note.seen, note.trodden = true, true
}

// route is a way from one floor to another.
type route struct {
	stairs int
	first  wire.Exit
}

// route is the shortest by the exits that the bot has seen, but for those at the
// end of a way. Where it knows none, it guesses that stairs go a depth at a time.
func (a *atlas) route(from, to wire.FloorAddress) route {
	routes := map[wire.FloorAddress]route{from: {}}
	for queue := []wire.FloorAddress{from}; len(queue) > 0; queue = queue[1:] {
		sofar, f := routes[queue[0]], a.floors[queue[0]]
		if queue[0] == to {
			return sofar
		}
		if f == nil {
			continue
		}
		for _, exit := range f.exits {
			if _, seen := routes[exit.To]; !seen && !exit.Home && !exit.Back {
				routes[exit.To] = route{sofar.stairs + 1, cmp.Or(sofar.first, exit)}
				queue = append(queue, exit.To)
			}
		}
	}
	if to.Depth < from.Depth {
		return route{from.Depth - to.Depth, wire.Exit{Way: wire.Up}}
	}
	return route{max(1, to.Depth-from.Depth), wire.Exit{Way: wire.Down}}
}
