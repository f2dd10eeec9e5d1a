package adventurers

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Distances from a companion's master, in tiles.
const (
	heel  = 2  // at which it follows
	leash = 12 // beyond which it leaves whatever it was doing, and is at their side
)

// Service takes a companion's turn. In order, it raises its master, does what a boss's
// attack asks of a second fighter, keeps out of harm, fights, and follows.
//
// It starts no fight, and keeps one up only while its master leads: see Orders.
type Service struct {
	Pack      *content.Pack
	Clock     state.Clock
	Board     *board.Board
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Healths   state.Healths
	Immune    *ecs.Store[state.Immune]
	Players   state.Players
	Creatures state.Creatures
	Hires     state.Hires
	Windups   state.Windups
	Footwork  *Footwork
	Fighter   *Fighter
	Caster    Caster
}

func (s *Service) serve(e, master ecs.Entity) {
	h := s.Hires.Get(master)
	if s.Bodies.At(e).Range(s.Bodies.At(master)) > leash {
		h.Post, h.Quarry = nil, 0
		s.Footwork.appearNear(s.Bodies.At(master))
	}
	foe := s.foe(e, master, h)
	s.show(e, master, foe, h)
	switch {
	case h.RescueUntil != 0:
		s.raise(e, master, h)
	case s.Fighter.defend():
	case foe != 0:
		s.Fighter.attack(foe, master)
		if s.Healths.Alive(foe) && !s.help(e, master) && !s.hold(master, h) && !s.Fighter.close(foe) {
			s.follow(e, master)
		}
	case s.Clock.Now() < h.LedUntil && s.help(e, master), s.hold(master, h):
	default:
		s.follow(e, master)
	}
}

// show keeps up what others see of the companion's mind. It bears no grudges of its own.
func (s *Service) show(e, master, foe ecs.Entity, h *state.Hire) {
	mind := &s.Creatures.Get(e).Mind
	if mind.Target != wire.EntityID(foe) {
		s.Out.BodyChanged(e)
	}
	*mind = ai.Mind{State: ai.Idle, Home: mind.Home, Target: wire.EntityID(foe), MoveAt: mind.MoveAt, StrikeAt: mind.StrikeAt}
	was := h.State
	switch {
	case h.RescueUntil != 0:
		h.State = wire.CompanionRaises
	case foe != 0:
		h.State = wire.CompanionFights
	case s.Players.Get(master).InCombat && s.Clock.Now() >= h.LedUntil:
		h.State = wire.CompanionWaits
	case h.Post != nil:
		h.State = wire.CompanionHolds
	default:
		h.State = wire.CompanionFollows
	}
	if h.State == was {
		return
	}
	s.Out.ViewChanged(master)
	if was == wire.CompanionFights && h.State == wire.CompanionWaits {
		s.Out.Tell(master, wire.Warning, "%s stands back. It fights only while you do.", s.Bodies.Subject(e))
	}
}

// foe is whom the companion should fight: what it was set on, or its master's target, or
// the nearest that is after either of them.
func (s *Service) foe(e, master ecs.Entity, h *state.Hire) ecs.Entity {
	at := s.Bodies.At(master)
	if s.Clock.Now() >= h.LedUntil || !s.Healths.Alive(master) || s.Board.Sheltered(at) {
		h.Quarry = 0
		return 0
	}
	fair := func(foe ecs.Entity) bool {
		return s.Bodies.Hostile(foe) && s.Healths.Alive(foe) && !s.Immune.Has(foe) && !s.Bodies.Get(foe).Hidden &&
			s.Board.WithinFight(foe, at) && at.Range(s.Bodies.At(foe)) < leash
	}
	engaged := func(foe ecs.Entity) bool {
		return fair(foe) && slices.ContainsFunc(s.Creatures.Get(foe).Mind.Threat, func(grudge ai.ThreatEntry) bool {
			return ecs.Entity(grudge.Foe) == master || ecs.Entity(grudge.Foe) == e
		})
	}
	switch target := s.Players.Get(master).Target; {
	case fair(h.Quarry):
		return h.Quarry
	case engaged(target):
		return target
	}
	for _, entry := range s.Board.InSight(s.Bodies.At(e)) {
		if engaged(ecs.Entity(entry.ID)) {
			return ecs.Entity(entry.ID)
		}
	}
	return 0
}

// raise goes to a fallen master and casts, and from then on stands whatever comes.
func (s *Service) raise(e, master ecs.Entity, h *state.Hire) {
	revive := s.Pack.Abilities.Get(s.Pack.Player.Revive)
	if _, w := s.Windups.Occupying(e); w != nil && w.Ability == revive.ID || s.Fighter.defend() {
		return
	}
	if cast, err := s.Caster.Aim(e, revive, master); err == nil {
		h.RaisedAt = cast.Land
		s.Caster.Begin(e, revive, cast, 0)
		return
	}
	at := s.Bodies.At(master)
	if !s.Footwork.walk(func(p wire.Point) bool { return p.Range(at) <= 1 && s.Board.Sees(p, at) }, s.Footwork.pace()) {
		s.Footwork.appearNear(at)
	}
}

// help breaks a tether on the master, runs from one on itself, or stands in an area that
// is to be shared. It reports whether there is any such thing to do.
func (s *Service) help(e, master ecs.Entity) bool {
	feet := s.Footwork
	for _, w := range feet.duties {
		within := func(p wire.Point) bool { return slices.Contains(w.Tiles, p) }
		switch ability, bound := s.Pack.Abilities.Get(w.Ability), ecs.Entity(w.Target); {
		case ability.Tether && bound == e:
			return feet.walk(func(p wire.Point) bool { return p.Range(w.Origin) > ability.Range }, feet.pace())
		case ability.Tether && bound == master, ability.Shared && w.Threatens(master):
			return feet.walk(func(p wire.Point) bool { return within(p) && (p == feet.at() || s.Board.Fits(e, p)) }, feet.pace())
		}
	}
	return false
}

// hold keeps the companion at its post, and reports whether it has one.
func (s *Service) hold(master ecs.Entity, h *state.Hire) bool {
	if h.Post == nil {
		return false
	}
	post := *h.Post
	if !s.Footwork.walk(func(p wire.Point) bool { return p == post }, s.Footwork.pace()) {
		h.Post = nil
		s.Out.Refuse(master, wire.RefusedNoWay, "%s finds no safe way there.", s.Bodies.Subject(h.Body))
	}
	return true
}

// follow keeps the companion near its master. It hurries when it has fallen behind, and
// where it has no way to them, as through a locked door, it is there all the same.
func (s *Service) follow(e, master ecs.Entity) {
	feet, at := s.Footwork, s.Bodies.At(master)
	pace := feet.pace()
	if s.Bodies.At(e).Steps(at) > 2*heel {
		pace = max(1, pace*2/3)
	}
	if !feet.walk(func(p wire.Point) bool { return p.Range(at) <= heel && s.Board.Sees(p, at) }, pace) {
		feet.appearNear(at)
	}
}
