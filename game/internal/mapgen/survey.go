package mapgen

import (
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// survey finds where on a draft a player can go, who takes every key and works every
// lever that they come to, and breaks what breaks.
type survey struct {
	*builder
	daring bool // they will cross harmful terrain
	ghost  bool // they pass through fixtures

	switches grid[*trip] // what coming to a tile sets off
	fixtures grid[bool]
	opened   grid[bool]
	reached  grid[bool]
	queue    []wire.Point
	brinks   []wire.Point // tiles reached that lie beside harm

	keys    map[string]bool
	waiting map[string][]wire.Point // by the key that they lack, tiles to be looked at again
}

// trip is what a sign or a fixture does for whoever comes to it.
type trip struct {
	needs string
	keys  []string
	opens []string
	drawn *terrain.Drawn // whose signs it opens
	done  bool
}

// newSurvey begins with some keys in hand.
func (b *builder) newSurvey(keys []string) *survey {
	s := &survey{
		builder: b, switches: newGrid[*trip](b.Draft), fixtures: newGrid[bool](b.Draft), opened: newGrid[bool](b.Draft),
		reached: newGrid[bool](b.Draft), keys: map[string]bool{}, waiting: map[string][]wire.Point{},
	}
	for _, placed := range b.Placements {
		if placed.Fixture != "" {
			s.fixtures.set(placed.At, true)
			s.switches.set(placed.At, b.plan.tripOf(Sign{Fixture: placed.Fixture}, nil))
		}
	}
	for i, drawn := range b.Drawings {
		for sign, meaning := range b.drawn[i].Legend {
			t := b.plan.tripOf(*meaning, drawn)
			for _, p := range drawn.Places[sign] {
				s.switches.set(p, t)
			}
		}
	}
	for _, key := range keys {
		s.keys[key] = true
	}
	return s
}

func (p *Plan) tripOf(meaning Sign, drawn *terrain.Drawn) *trip {
	lock := p.Locks[meaning.Fixture]
	return &trip{needs: lock.Needs, keys: append([]string{lock.Gives}, meaning.Keys...), opens: meaning.Opens, drawn: drawn}
}

// from goes on from a tile as far as it can.
func (s *survey) from(start wire.Point) {
	s.reached.set(start, true)
	s.queue = append(s.queue, start)
	s.goOn()
}

// dare goes on into the harm at which the survey has stopped.
func (s *survey) dare() {
	s.daring, s.queue, s.brinks = true, s.brinks, nil
	s.goOn()
}

func (s *survey) goOn() {
	for len(s.queue) > 0 {
		p := s.queue[len(s.queue)-1]
		s.queue = s.queue[:len(s.queue)-1]
		s.work(p, p)
		for _, dir := range wire.Dirs() {
			s.approach(p, p.Step(dir))
		}
	}
}

// approach steps from one tile onto the next, or else works what is there.
func (s *survey) approach(from, p wire.Point) {
	kind := s.At(p)
	switch {
	case s.reached.at(p) || !s.reached.has(p):
	case s.fixtures.at(p) && !s.ghost:
		s.work(from, p)
	case !s.opened.at(p) && !kind.Passable():
	case !s.opened.at(p) && kind.Harmful && !s.daring:
		s.brinks = append(s.brinks, from)
	case !s.opened.at(p) && s.lacks(kind.Lock, from):
	default:
		s.reached.set(p, true)
		s.queue = append(s.queue, p)
	}
}

// lacks reports whether a key has yet to be found, and if so comes back to a tile once it is.
func (s *survey) lacks(key string, from wire.Point) bool {
	if key == "" || s.keys[key] {
		return false
	}
	s.waiting[key] = append(s.waiting[key], from)
	return true
}

func (s *survey) work(from, p wire.Point) {
	t := s.switches.at(p)
	if t == nil || t.done || s.lacks(t.needs, from) {
		return
	}
	t.done = true
	for _, key := range t.keys {
		s.keys[key] = true
		s.queue = append(s.queue, s.waiting[key]...)
		delete(s.waiting, key)
	}
	for _, sign := range t.opens {
		for _, gate := range t.drawn.Places[sign] {
			s.opened.set(gate, true)
			for _, dir := range wire.Dirs() {
				if s.reached.at(gate.Step(dir)) {
					s.queue = append(s.queue, gate.Step(dir))
				}
			}
		}
	}
}

// touches reports whether a tile, or one beside it, has been reached.
func (s *survey) touches(p wire.Point) bool { return s.reached.at(p) || beside(p, s.reached.at) > 0 }
