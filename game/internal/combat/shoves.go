package combat

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// maxSlide is the most that slippery ground adds to a shove, in tiles.
const maxSlide = wire.SightRadius

// slide is where e would come to rest if sent some tiles, and whether something stops it short.
// A boss sends nobody out of its own fight, which would then start afresh.
func (s *Effects) slide(e, sender ecs.Entity, dir wire.Dir, tiles int) (to wire.Point, stopped bool) {
	to = s.Bodies.At(e)
	for slid := 0; tiles > 0; {
		if next := to.Step(dir); !s.Board.Fits(e, next) || sender != 0 && !s.Board.WithinFight(sender, next) {
			return to, true
		}
		to = to.Step(dir)
		if s.Board.Map.At(to).Slippery && slid < maxSlide {
			slid++
		} else {
			tiles--
		}
	}
	return to, false
}

func (p *performer) Shove(target wire.EntityID, dir wire.Dir, tiles, impact int) {
	s, e := p.s, ecs.Entity(target)
	if !p.exposed(e) || dir == wire.NoDir {
		return
	}
	s.Threat.Provoke(e, p.from.Entity, 0)
	to, stopped := s.slide(e, p.from.Entity, dir, tiles)
	if to != s.Bodies.At(e) {
		s.Windups.Interrupt(e, p.from.Entity)
		s.Mover.Jump(e, to)
		p.trip(e)
	}
	s.Occasions.RaiseBy(p.means(), p.from.Striker(), trigger.Shove, e)
	switch ahead := to.Step(dir); {
	case tiles == 0 && s.gapes(e, ahead), stopped && s.gapes(e, ahead):
		p.topple(e, ahead, tiles > 0)
	case stopped && impact > 0:
		p.collide(e, ahead, impact)
	}
}

// trip staggers a creature that has been shoved onto a trap, which it would otherwise
// leave before that is sprung.
func (p *performer) trip(e ecs.Entity) {
	s, at := p.s, p.s.Bodies.At(e)
	kind := s.Board.Map.At(at)
	if trap := s.Pack.Abilities.Get(kind.Casts); trap != nil && trap.Area != nil && s.Bodies.Hostile(e) && s.Board.Harms(e, at) {
		s.Openings.stagger(e, trap, p.from.Entity, s.Pack.Combat.StaggerTime)
	}
}

// gapes reports whether a tile is a pit that e cannot cross.
func (s *Effects) gapes(e ecs.Entity, p wire.Point) bool {
	kind := s.Board.Map.At(p)
	return kind.Pit && !s.Board.Gait(e).Passes(kind)
}

// topple sends e at a pit. A creature that cannot be moved, or holds on, is staggered.
func (p *performer) topple(e ecs.Entity, pit wire.Point, moved bool) {
	s := p.s
	fell := moved && s.Fall(e, pit, p.from)
	if ability := s.Pack.Abilities.Get(p.ability); !fell && s.Bodies.Hostile(e) {
		s.Openings.stagger(e, ability, p.from.Entity, s.Pack.Combat.StaggerTime)
	}
}

// collide hurts e for being thrown against what is on a tile, and whoever that is.
// A player's shove hurts only those whom they may harm.
func (p *performer) collide(e ecs.Entity, obstacle wire.Point, impact int) {
	s := p.s
	victims, solid := []ecs.Entity{e}, s.Board.Map.At(obstacle).Solid()
	bodies := s.Board.Around(obstacle, 0, nil)
	if !solid && len(bodies) == 0 { // it is only the edge of where e may go
		return
	}
	for _, body := range bodies {
		other := ecs.Entity(body.ID)
		if other != p.from.Entity && (s.Bodies.Hostile(other) || s.Bodies.Hostile(p.from.Entity) || s.Board.MayHarm(p.from.Entity, other)) {
			victims = append(victims, other)
		}
	}
	for _, victim := range victims {
		s.Damage.Hurt(victim, Hit{From: p.from, Ability: p.ability, Amount: impact, Class: wire.ByShove})
	}
	s.Occasions.RaiseBy(p.means(), p.from.Striker(), trigger.Slam, e)
	if solid {
		p.Touch([]wire.Point{obstacle}, terrain.Blow)
	}
}

func (p *performer) Rush(dir wire.Dir, tiles int, stun wire.Tick) {
	s, e := p.s, p.from.Striker()
	if !s.Healths.Alive(e) || s.Scene.Stats.Get(e).Held() {
		return
	}
	to, stopped := s.slide(e, e, dir, tiles)
	if to != s.Bodies.At(e) {
		s.Mover.Jump(e, to)
	}
	switch ahead := to.Step(dir); {
	case stopped && s.gapes(e, ahead):
		p.topple(e, ahead, true)
	case stopped && stun > 0 && s.Board.Map.At(ahead).Solid():
		s.Out.TellOthers(e, wire.Plain, "%s crashes into %s.", s.Bodies.Subject(e), s.Board.Map.At(ahead).Name)
		s.addAura(e, spell.Daze(p.ability, stun), p.from)
		s.Openings.stagger(e, s.Pack.Abilities.Get(p.ability), 0, stun)
		p.Touch([]wire.Point{ahead}, terrain.Blow)
	}
}
