package players

import (
	"errors"
	"fmt"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Attacks picks players' targets, and casts what they press.
type Attacks struct {
	Clock   state.Clock
	Zone    *state.Zone
	Board   *board.Board
	Out     *outbox.Outbox
	Bodies  state.Bodies
	Players state.Players
	Book    *combat.Book
	Caster  *combat.Caster
}

// start has a player strike a foe, again and again.
func (a *Attacks) start(e, foe ecs.Entity) {
	p := a.Players.Get(e)
	p.Target, p.AutoTarget = foe, 0
	p.Attacking, a.Zone.PlayersPending = true, true
	a.repeat(e)
}

// repeat strikes when it can, until the target dies or is out of range.
func (a *Attacks) repeat(e ecs.Entity) {
	p := a.Players.Get(e)
	ability := a.Book.Actual(e, p.Calling.Attack)
	if foe := a.Board.Target(e, p); !a.Board.MayHarm(e, foe) || !a.inRange(e, foe, ability) {
		p.Attacking = false
	} else if a.Clock.Now() >= a.Book.ReadyAt(e, ability) {
		_ = a.Caster.Cast(e, ability, foe) // if it is refused now, the next step tries again
	}
}

func (a *Attacks) inRange(e, other ecs.Entity, ability *spell.Ability) bool {
	return a.Bodies.At(e).Range(a.Bodies.At(other)) <= ability.Range
}

// castSlot uses the ability in a slot. A target that the player never chose gives
// way when it is out of range, so that an archer cannot stop them fighting what is at hand.
func (a *Attacks) castSlot(e ecs.Entity, slot int) {
	if slot < 0 || slot >= wire.Slots {
		return
	}
	p := a.Players.Get(e)
	if !p.Knows(p.Build().Slots[slot]) {
		a.Out.Refuse(e, wire.RefusedEmptySlot, "You have no ability in slot %d.", slot+1)
		return
	}
	ability, target := a.Book.Actual(e, p.Build().Slots[slot]), a.Board.Target(e, p)
	if target != 0 && target == p.AutoTarget && !a.inRange(e, target, ability) {
		target = 0
	}
	a.cast(e, slot, ability, target)
}

// noSlot is the slot of an ability that is cast by some other key.
const noSlot = -1

// cast casts for a player, and tells them why if it is refused.
func (a *Attacks) cast(e ecs.Entity, slot int, ability *spell.Ability, selected ecs.Entity) {
	swinging := a.Players.Get(e).Attacking && a.Book.IsAttack(e, ability.ID)
	err := a.Caster.Cast(e, ability, selected)
	switch {
	case err == nil:
	case !errors.Is(err, spell.ErrNotReady):
		a.Out.Refuse(e, spell.CodeOf(err), "%s %v.", ability.Name, err)
	case !swinging:
		a.Out.Notify(e, wire.Line{Tone: wire.Refused, Text: fmt.Sprintf("%s %v.", ability.Name, err), NotReady: slot + 1, Refusal: wire.RefusedNotReady})
	}
}

func (a *Attacks) target(e, other ecs.Entity) {
	p := a.Players.Get(e)
	p.Target, p.AutoTarget = 0, 0
	if other != e && a.Board.SeesBody(e, other) {
		p.Target = other
	}
}

// nextTarget goes through the enemies in sight, nearest first, then the neutral, and then the players.
func (a *Attacks) nextTarget(e ecs.Entity) {
	var foes, neutrals, friends []ecs.Entity
	for _, entry := range a.Board.InSight(a.Bodies.At(e)) {
		switch other := ecs.Entity(entry.ID); {
		case a.Board.Enemies(e, other):
			foes = append(foes, other)
		case a.Board.MayHarm(e, other):
			neutrals = append(neutrals, other)
		case other != e && a.Players.Has(other):
			friends = append(friends, other)
		}
	}
	all := slices.Concat(foes, neutrals, friends)
	if len(all) == 0 {
		a.Out.Refuse(e, wire.RefusedNoTarget, "There is nobody in sight.")
		return
	}
	a.target(e, all[(slices.Index(all, a.Board.Target(e, a.Players.Get(e)))+1)%len(all)])
}
