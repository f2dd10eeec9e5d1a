package combat

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Windups keeps the casts that take time, and the areas that they draw on the ground.
type Windups struct {
	Pack      *content.Pack
	World     *ecs.World
	Board     *board.Board
	Out       *outbox.Outbox
	Windups   state.Windups
	Bodies    state.Bodies
	Cooldowns *ecs.Store[state.Cooldowns]
	Occasions state.Occasions
	Script    *state.Script
	Vitals    *Vitals
	Tethers   *Tethers
	Openings  *Openings

	Adventurers state.Adventurers
}

func (s *Windups) start(caster ecs.Entity, ability *spell.Ability, w state.Windup) ecs.Entity {
	windup := s.World.Spawn()
	w.Chain = s.Script.Depth
	if caster != 0 {
		state.Adopt(s.World, caster, windup)
	}
	if len(w.Tiles) > 0 {
		for entry := range s.Board.Players.Within(w.Origin, wire.SightRadius) {
			if player := ecs.Entity(entry.ID); s.Board.Threatens(&w, player) && !ability.Shared && slices.Contains(w.Tiles, entry.At) {
				w.Warned = append(w.Warned, player)
			}
		}
		for e, a := range s.Adventurers.All() {
			if a.Master != 0 && w.Threatens(e) && !ability.Shared && slices.Contains(w.Tiles, s.Bodies.At(e)) {
				w.Warned = append(w.Warned, e)
			}
		}
		s.areaChanged(&w)
	}
	s.Windups.Add(windup, w)
	if ability.Tether {
		s.Tethers.tie(windup, ability)
	}
	return windup
}

// occupy keeps a caster busy until a wind-up ends.
func (s *Windups) occupy(caster, windup, spends ecs.Entity) {
	s.Windups.Casting.Add(caster, state.Casting{Windup: windup})
	s.Windups.Get(windup).Spends = spends
}

// free lets a caster get on, if it is busy with a wind-up.
func (s *Windups) free(caster, windup ecs.Entity) {
	if busyWith, w := s.Windups.Occupying(caster); busyWith == windup {
		w.Spends = 0
		s.Windups.Casting.Remove(caster)
		s.Out.BodyChanged(caster)
	}
}

// Cancel ends a wind-up without landing it.
func (s *Windups) Cancel(windup ecs.Entity) {
	caster, w := s.World.Parent(windup), s.Windups.Get(windup)
	s.free(caster, windup)
	if len(w.Tiles) > 0 {
		s.areaChanged(w)
	}
	if s.Pack.Abilities.Get(w.Ability).Tether {
		s.Tethers.release(caster, w)
	}
	s.World.Despawn(windup)
}

// Interrupt cuts e's cast short, if it can be. What it cost is lost.
func (s *Windups) Interrupt(e, by ecs.Entity) {
	windup, w := s.Windups.Occupying(e)
	if w == nil {
		return
	}
	if ability := s.Pack.Abilities.Get(w.Ability); ability.Interruptible {
		s.Cancel(windup)
		s.Out.Report(e, wire.ZoneEvent{Topic: wire.Combat, Verb: "interrupted", Other: wire.EntityID(by), Detail: ability.ID})
		s.Out.Tell(e, wire.Bad, "Your %s is interrupted.", ability.Name)
		s.Out.Tell(by, wire.Good, "You interrupt %s's %s.", s.Bodies.The(e), ability.Name)
		s.Openings.foil(e, ability, by)
		if s.Board.MayHarm(by, e) {
			s.Occasions.Raise(by, trigger.Interrupt, e)
		}
	}
}

// Abandon ends e's cast because it has moved. Getting out of the way is always
// right, so it costs nothing.
func (s *Windups) Abandon(e ecs.Entity) {
	if windup, w := s.Windups.Occupying(e); w != nil {
		ability := s.Pack.Abilities.Get(w.Ability)
		s.Cancel(windup)
		s.Vitals.Refund(e, ability.Cost)
		delete(s.Cooldowns.Get(e).ReadyAt, ability.ID)
	}
}

func (s *Windups) areaChanged(w *state.Windup) {
	for entry := range s.Board.Players.Within(w.Origin, board.AreaReach) {
		if slices.ContainsFunc(w.Tiles, s.Board.Sight(entry.At).Has) {
			s.Out.Involve(ecs.Entity(entry.ID))
		}
	}
}
