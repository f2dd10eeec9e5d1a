package combat

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Fairness fits creatures' areas and shots to the players who are there. The pack's check
// can speak only for open floor; in play there are corridors, bodies, other areas,
// slows and slow ground. It changes nothing.
type Fairness struct {
	Pace      wire.Tick // of a player's step
	Abilities *content.Index[spell.Ability]
	Clock     state.Clock
	Zone      *state.Zone
	Board     *board.Board
	Bodies    state.Bodies
	Stats     *ecs.Store[state.Stats]
	Healths   state.Healths
	Auras     state.Auras
	Windups   state.Windups
	Creatures state.Creatures
}

// Fit returns a cast whose area waits for whoever needs longer to walk out, leaves
// out the tile of whoever cannot, and spares those who have no part in the fight.
func (f *Fairness) Fit(e ecs.Entity, ability *spell.Ability, cast spell.Cast) spell.Cast {
	switch {
	case len(cast.Tiles) == 0 || !ability.Hostile() || ability.Tether:
		return cast
	case cast.Cause != nil && (ability.Area != nil || cast.Flies()) && cast.Cause.Side != spell.Delvers:
		cast.LeaveOut(f.Board.Sheltered)
	case f.Bodies.Hostile(e):
		cast.LeaveOut(func(p wire.Point) bool { return !f.Board.WithinFight(e, p) })
		cast.Only = f.soleVictims(e)
	default:
		return cast
	}
	if ability.CastTime == 0 && !cast.Flies() || ability.Shared {
		return cast
	}
	for entry := range f.Board.Players.Within(cast.Origin, board.AreaReach) {
		player := ecs.Entity(entry.ID)
		if !f.Healths.Alive(player) || cast.Spares(entry.ID) || cast.Cause.SparesDelver(entry.ID) {
			continue
		}
		hazard := cast.Hazard(entry.At)
		land, possible := f.runner(player).FairLanding(hazard, f.hazardsFor(player))
		switch {
		case possible:
			cast.Land += land - hazard.Land
		case slices.Contains(cast.Tiles, entry.At):
			cast.LeaveOut(func(p wire.Point) bool { return p == entry.At })
		default: // it would close the only way out of another area
			cast.Tiles = nil
		}
	}
	return cast
}

// soleVictims is the only fighters whom a creature's areas harm, or nil if they
// harm anyone: a boss's do, and so do those of a creature that would attack
// anyone where it stands.
func (f *Fairness) soleVictims(e ecs.Entity) []wire.EntityID {
	c := f.Creatures.Get(e)
	huntsPlayers := f.Board.StanceOn(e, f.Bodies.Get(e).Side(), 0, side.Players) == side.Hostile
	if e == f.Zone.Guardian || huntsPlayers && c.Mind.Hunts(&c.Kind.Behaviour, f.Bodies.At(e)) {
		return nil
	}
	return c.Mind.Threat.Foes()
}

// runner is a player as they would set off now. A mount does not count, since
// any blow ends it.
func (f *Fairness) runner(e ecs.Entity) telegraph.Runner {
	condition := f.Stats.Get(e).Condition
	condition.Mount = 0
	r := telegraph.Runner{
		At: f.Bodies.At(e), Start: f.Clock.Now() + telegraph.Reaction, Pace: condition.Pace(f.Pace),
		Open: func(p wire.Point) bool {
			other := f.Bodies.Get(f.Board.Occupant(p))
			return f.Board.Walkable(p) && (p == f.Bodies.At(e) || !f.Board.Harms(e, p)) && (other == nil || other.Kind == wire.Ally)
		},
		Cost: func(p wire.Point) int { return f.Board.Map.At(p).StepCost },
	}
	if step := f.Bodies.Get(e).Step; r.Cost(r.At) > 1 { // a step on slow ground may outlast their reaction
		r.Start = max(r.Start, step.Start+step.Length)
	}
	for _, a := range f.Auras.On(e) {
		if a.Alone().Held() {
			r.Start = max(r.Start, a.Until+telegraph.Reaction/2) // they have had time to look
		}
	}
	return r
}

// hazardsFor lists the areas near a player that would harm them.
func (f *Fairness) hazardsFor(e ecs.Entity) (hazards []telegraph.Hazard) {
	for entry := range f.Board.Areas.Within(f.Bodies.At(e), board.AreaReach) {
		if w := f.Windups.Get(ecs.Entity(entry.ID)); w.Threatens(e) && !f.Abilities.Get(w.Ability).Shared {
			hazards = append(hazards, w.Hazard(f.Bodies.At(e)))
		}
	}
	return hazards
}
