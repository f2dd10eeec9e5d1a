package triggers

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// nowhere is where a body comes from when it is placed, and goes when it is removed.
var nowhere = wire.Point{X: -1, Y: -1}

// place is the floor, or a drawn room where it has come to lie.
type place struct {
	name     string
	room     *content.Room // nil for the floor
	triggers []trigger.Trigger
	bounds   terrain.Rect
	signs    map[string][]wire.Point
}

// has reports whether a tile is one of a sign's, or with no sign, of the place at all.
func (p *place) has(sign string, tile wire.Point) bool {
	if sign == "" {
		return p.bounds.Has(tile)
	}
	return slices.Contains(p.signs[sign], tile)
}

// awaits reports whether an occasion of the place is a trigger's.
func (p *place) awaits(t *trigger.Trigger, o *state.Occasion) bool {
	switch {
	case t.On != o.On:
		return false
	case t.On == trigger.Changed:
		return t.Flag == o.Flag
	case t.On == trigger.Time:
		return true
	case t.On != trigger.Enter && t.On != trigger.Leave:
		return p.has(t.At, o.Tile)
	}
	return t.By.Includes(o.ByPlayer) && p.has(t.At, o.Tile) && (t.At != "" || !p.bounds.Has(o.Beyond))
}

// Places raises the occasions of the floor and of its drawn rooms.
type Places struct {
	Rooms     *content.Index[content.Room]
	Floor     *content.Floor
	Board     *board.Board
	Bodies    state.Bodies
	Healths   state.Healths
	Players   state.Players
	Occasions state.Occasions

	list []place // those that have triggers
}

// Survey finds the places on the map. It comes before all else.
func (s *Places) Survey() {
	m := s.Board.Map
	floor := place{name: s.Floor.Name, triggers: s.Floor.Triggers, bounds: m.Bounds()}
	for _, drawn := range m.Drawings {
		if room := s.Rooms.Get(drawn.Room); room != nil {
			s.list = append(s.list, place{room.Name, room, room.Triggers, drawn.Bounds, drawn.Places})
		} else {
			floor.signs = drawn.Places
		}
	}
	s.list = slices.DeleteFunc(append(s.list, floor), func(p place) bool { return len(p.triggers) == 0 })
}

// of is the place whose occasion this is, or nil.
func (s *Places) of(o state.Occasion) *place {
	if o.Place == 0 {
		return nil
	}
	return &s.list[o.Place-1]
}

// raise queues an occasion for each place that waits for it.
func (s *Places) raise(o state.Occasion) {
	for i := range s.list {
		s.raiseIn(i, o)
	}
}

func (s *Places) raiseIn(index int, o state.Occasion) {
	p := &s.list[index]
	for i := range p.triggers {
		if p.awaits(&p.triggers[i], &o) {
			o.Place = index + 1
			s.Occasions.Queue(o)
			return
		}
	}
}

// Arrived hears that a body has been put on the floor.
func (s *Places) Arrived(e ecs.Entity, at wire.Point) {
	s.Moved(state.Move{Body: e, From: nowhere, To: at})
}

// Departed hears that a body is about to be taken off the floor.
func (s *Places) Departed(e ecs.Entity, at wire.Point) {
	s.Moved(state.Move{Body: e, From: at, To: nowhere})
}

// Moved hears that a body has come from one tile to another.
func (s *Places) Moved(m state.Move) {
	e, from, to := m.Body, m.From, m.To
	if len(s.list) == 0 || !s.Bodies.Has(e) || from == to {
		return
	}
	byPlayer := s.Players.Has(e)
	s.raise(state.Occasion{On: trigger.Leave, Other: e, ByPlayer: byPlayer, At: from, Tile: from, Beyond: to})
	s.raise(state.Occasion{On: trigger.Enter, Other: e, ByPlayer: byPlayer, At: to, Tile: to, Beyond: from})
}

// Broken hears that something in the way has been broken.
func (s *Places) Broken(b state.Break) {
	s.raise(state.Occasion{On: trigger.Break, Other: b.By, At: b.At, Tile: b.At})
}

func (s *Places) flagChanged(flag string, by ecs.Entity) {
	for i := range s.list {
		at := s.list[i].bounds.Centre()
		if body := s.Bodies.Get(by); body != nil && s.list[i].bounds.Has(body.At) {
			at = body.At
		}
		s.raiseIn(i, state.Occasion{On: trigger.Changed, Other: by, Flag: flag, At: at})
	}
}

// passTime raises Time for each place with a living player in it.
func (s *Places) passTime() {
	for i := range s.list {
		if player := s.playerIn(s.list[i].bounds); player != 0 {
			s.raiseIn(i, state.Occasion{On: trigger.Time, Other: player, At: s.Bodies.At(player)})
		}
	}
}

// playerIn is some living player who stands within bounds, or zero.
func (s *Places) playerIn(bounds terrain.Rect) (first ecs.Entity) {
	centre := bounds.Centre()
	for entry := range s.Board.Players.Within(centre, max(centre.Range(bounds.Min), centre.Range(bounds.Max))) {
		e := ecs.Entity(entry.ID)
		if bounds.Has(entry.At) && s.Healths.Alive(e) && (first == 0 || e < first) {
			first = e
		}
	}
	return first
}
