package board

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Stance is how one fighter stands to another. It is the one question behind who may be
// hit, healed, hunted or walked past. It is Apart if either is gone.
//
// It goes by their sides, and then by the two themselves: a truce makes a hostile side
// neutral to one player, a grudge makes a neutral creature hostile, and a duel sets
// players against each other.
func (b *Board) Stance(from, to ecs.Entity) side.Stance {
	x, y := b.bodies.Get(from), b.bodies.Get(to)
	if x == nil || y == nil {
		return side.Apart
	}
	return b.StanceOn(from, x.Side(), to, y.Side())
}

// StanceOn is Stance for two whose sides are known. Either may be nobody.
func (b *Board) StanceOn(from ecs.Entity, ours side.ID, to ecs.Entity, theirs side.ID) side.Stance {
	if ours == side.Players && theirs == side.Players && b.duellists.Len() > 0 {
		return b.amongPlayers(from, to)
	}
	stance := b.stances.Between(ours, theirs)
	if max(ours, theirs) <= side.Dungeon {
		return stance
	}
	if stance == side.Hostile && (b.atTruce(ours, to) || b.atTruce(theirs, from)) {
		stance = side.Neutral
	}
	if stance == side.Neutral && (b.resents(from, to) || b.resents(to, from)) {
		return side.Hostile
	}
	return stance
}

// MayHarm reports whether one fighter's attacks work on another.
func (b *Board) MayHarm(from, to ecs.Entity) bool { return b.Stance(from, to).AllowsHarm() }

// Enemies reports whether two would fight, with no more provocation.
func (b *Board) Enemies(from, to ecs.Entity) bool { return b.Stance(from, to) == side.Hostile }

// Engages reports whether a player who walks into another body attacks it. One that is
// neutral must be their target.
func (b *Board) Engages(player, other ecs.Entity) bool {
	stance := b.Stance(player, other)
	return stance == side.Hostile || stance == side.Neutral && b.players.Get(player).Target == other
}

// leader is the player whom e serves, or else e.
func (b *Board) leader(e ecs.Entity) ecs.Entity {
	if !b.creatures.Has(e) {
		return e
	}
	if master := b.adventurers.Master(e); master != 0 {
		return master
	}
	if master := b.world.Parent(e); master != 0 {
		return b.leader(master)
	}
	return e
}

func (b *Board) atTruce(with side.ID, e ecs.Entity) bool {
	terms := b.stances.Own(with)
	if terms == nil || terms.TruceFlag == "" && terms.TruceKeyword == "" {
		return false
	}
	player := b.leader(e)
	p := b.players.Get(player)
	return p != nil && (p.Record.Flags[terms.TruceFlag] != 0 || slices.Contains(b.stats.Get(player).Keywords, terms.TruceKeyword))
}

// resents reports whether a creature is fighting another body, or the one whom that serves.
func (b *Board) resents(e, other ecs.Entity) bool {
	c := b.creatures.Get(e)
	if c == nil || len(c.Mind.Threat) == 0 {
		return false
	}
	_, fought := c.Mind.Threat.Of(wire.EntityID(other))
	_, served := c.Mind.Threat.Of(wire.EntityID(b.leader(other)))
	return fought || served
}

// Principal is the player whose part e takes in a duel: e itself, or its summoner. It is
// zero for any other, a companion too.
func (b *Board) Principal(e ecs.Entity) ecs.Entity {
	if b.creatures.Has(e) {
		e = b.world.Parent(e)
	}
	if !b.players.Has(e) {
		return 0
	}
	return e
}

// Duellist is e's Principal if they have agreed to a duel, and otherwise zero.
func (b *Board) Duellist(e ecs.Entity) ecs.Entity {
	if b.duellists.Len() == 0 || !b.duellists.Has(b.Principal(e)) {
		return 0
	}
	return b.Principal(e)
}

// amongPlayers is the stance between two of the players' side. Rivals fight once their
// bout has begun, but not in a sanctuary. Only those who face all of a duellist's rivals may help them.
func (b *Board) amongPlayers(from, to ecs.Entity) side.Stance {
	we, they := b.Principal(from), b.Principal(to)
	ours, theirs := b.duellists.Get(we), b.duellists.Get(they)
	if theirs == nil || we == they {
		return side.Friendly
	}
	if bout := theirs.BoutWith(we); bout != nil && bout.Begun && !b.anySheltered(from, to, we, they) {
		return side.Hostile
	}
	if slices.ContainsFunc(theirs.Bouts, func(bout state.Bout) bool { return ours.BoutWith(bout.Rival) == nil }) {
		return side.Apart
	}
	return side.Friendly
}

func (b *Board) anySheltered(bodies ...ecs.Entity) bool {
	return slices.ContainsFunc(bodies, func(e ecs.Entity) bool { return b.Sheltered(b.bodies.At(e)) })
}

// Forbids reports whether harm from some source would be one player's to another who has not
// agreed to it. That catches what was set going in a duel and lands after it, so it holds
// only on a floor that has duels.
func (b *Board) Forbids(from state.Source, victim ecs.Entity) bool {
	if !b.floor.Duels || b.bodies.Native(victim) {
		return false
	}
	culprit := from.Rival
	if culprit == 0 {
		culprit = b.Principal(from.Entity)
	}
	return culprit != 0 && culprit != b.Principal(victim) && !b.MayHarm(culprit, victim)
}

// Threatens reports whether a wind-up would harm a player, or a companion, who stood in it.
func (b *Board) Threatens(w *state.Windup, e ecs.Entity) bool {
	return w.Threatens(e) || w.Duellist != 0 && b.MayHarm(w.Duellist, e)
}
