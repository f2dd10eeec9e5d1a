package bot

import "example.com/undercroft/game/wire"

// Tolls, in ticks, by which a walker prefers one way to another.
const (
	creatureToll = 3 * int(wire.Second) // it would have to be fought
	harmToll     = 60 * int(wire.Second)
)

// walker takes a bot across a floor, a key at a time. It keeps its way for as long
// as that stays open and its end is still wanted.
type walker struct {
	*senses
	atlas   *atlas
	threats *threats
	paths   *pathfinder

	purpose string
	way     []wire.Point
	// barredUntil is how long, by its own clock, it takes a run's hunter to be in its way.
	barredUntil wire.Tick
}

// trip says where a walker should go.
type trip struct {
	doing string // trips that differ have different words
	to    func(wire.Point) bool
	avoid func(wire.Point) bool // may be nil
	// needed lets it cross harmful ground, if there is no other way.
	needed bool
}

func onto(p wire.Point) func(wire.Point) bool { return func(q wire.Point) bool { return q == p } }

func beside(p wire.Point) func(wire.Point) bool {
	return func(q wire.Point) bool { return q.Steps(p) == 1 }
}

// walk takes the next step of a trip, or waits at its end. It returns nil if it
// knows no way.
func (w *walker) walk(t trip) *action {
	if t.to(w.at) {
		return wait(t.doing)
	}
	if len(w.way) > 0 && w.way[0] == w.at {
		w.way = w.way[1:]
	}
	if n := len(w.way); n > 0 && w.view.Sight.Has(w.way[n-1]) && w.threats.harmful(w.way[n-1]) {
		w.atlas.giveUp(w.way[n-1])
		w.way = nil
	}
	if !w.stillLeads(t) {
		w.purpose, w.way = t.doing, w.plan(t)
	}
	switch {
	case len(w.way) == 0:
		return nil
	case w.threats.marked(w.way[0]):
		return wait(t.doing)
	case w.threats.harmful(w.way[0]):
		w.threats.bravingUntil = w.clock + w.roundTrip + w.pace*w.stepCost(w.way[0]) + keyPress
	}
	if other := w.occupant(w.way[0]); other != nil && has(other, wire.Hunts) {
		w.barredUntil = w.clock + patience/2
	}
	return w.step(w.way[0], t.doing)
}

func (w *walker) stillLeads(t trip) bool {
	if w.purpose != t.doing || len(w.way) == 0 || w.way[0].Steps(w.at) != 1 || !t.to(w.way[len(w.way)-1]) {
		return false
	}
	for _, p := range w.way[:min(2, len(w.way))] {
		if !w.view.Chart.At(p).Walkable() || w.toll(t, p) != 0 {
			return false
		}
	}
	return true
}

func (w *walker) plan(t trip) []wire.Point {
	for s := range w.paths.from(w.senses, func(s stop) int { return w.toll(t, s.at) }) {
		// Harm that is out of sight may have passed since it was charted.
		if t.to(s.at) && (!w.threats.harmful(s.at) || !w.view.Sight.Has(s.at)) {
			return w.paths.way(s.at)
		}
	}
	return nil
}

func (w *walker) toll(t trip, p wire.Point) int {
	switch harmful := w.threats.harmful(p); {
	case w.atlas.here.note(p).fixture, t.avoid != nil && t.avoid(p), harmful && !t.needed:
		return closed
	case harmful:
		return harmToll
	case w.view.Sight.Has(p) && w.occupant(p) != nil:
		return creatureToll
	}
	return 0
}

// explore walks to the nearest tile that is worth visiting, or returns nil if none is.
func (w *walker) explore(t trip) *action {
	t.to = w.atlas.worthVisiting
	return w.walk(t)
}

// seek makes a trip, and explores for as long as it knows no way. Only then does
// it cross harmful ground.
func (w *walker) seek(t trip) *action {
	if w.purpose != t.doing+searching || w.due(attempt{kind: wire.Explore}) {
		w.putOff(attempt{kind: wire.Explore}, wire.Second) // a search that fails covers the whole chart
		if a := w.walk(t); a != nil {
			return a
		}
	}
	if a := w.explore(trip{doing: t.doing + searching, avoid: t.avoid}); a != nil {
		return a
	}
	t.needed = true
	if a := w.walk(t); a != nil {
		return a
	}
	return w.explore(trip{doing: t.doing + searching, avoid: t.avoid, needed: true})
}

const searching = ", and looking for a way"
