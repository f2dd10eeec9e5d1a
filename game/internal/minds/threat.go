package minds

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// combatLasts is how long a player counts as fighting after the last blow.
const combatLasts = 3 * wire.Second

// Threat keeps who is fighting whom.
type Threat struct {
	World     *ecs.World
	Clock     state.Clock
	Board     *board.Board
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Healths   state.Healths
	Players   state.Players
	Creatures state.Creatures
	Awake     *ecs.Store[state.Awake]

	Adventurers state.Adventurers
}

// Provoke draws both sides of a blow into the fight. What a summon or a companion does is held
// against its master too, and a creature holds it against whoever hurts its summons.
func (t *Threat) Provoke(victim, attacker ecs.Entity, threat int) {
	t.engage(victim)
	t.engage(attacker)
	c := t.Creatures.Get(victim)
	if c == nil || !t.Board.MayHarm(attacker, victim) {
		return
	}
	c.Mind.Provoke(t.Clock.Now(), t.Bodies.At(victim), wire.EntityID(attacker), threat)
	if p := t.Players.Get(attacker); p != nil && !slices.Contains(c.Earners, p.Record.ID) {
		c.Earners = append(c.Earners, p.Record.ID)
	}
	t.Awake.Add(victim, state.Awake{})
	t.Out.BodyChanged(victim)
	if master := cmp.Or(t.World.Parent(attacker), t.Adventurers.Master(attacker)); master != 0 {
		t.Provoke(victim, master, 0)
	}
	if master := t.World.Parent(victim); t.Bodies.Native(master) && !t.Board.OutOfBounds(master, attacker) {
		t.Provoke(master, attacker, 0)
	}
}

// Taunt turns a creature on a foe.
func (t *Threat) Taunt(victim, by ecs.Entity) {
	if c := t.Creatures.Get(victim); c != nil && t.Board.MayHarm(by, victim) {
		t.Provoke(victim, by, 0)
		c.Mind.Taunt(t.Clock.Now(), t.Bodies.At(victim), wire.EntityID(by))
	}
}

// Healed has the creatures that are fighting a patient hold half of what was
// restored against the healer.
func (t *Threat) Healed(patient, healer ecs.Entity, restored int) {
	for entry := range t.Board.Others.Within(t.Bodies.At(patient), ai.Leash) {
		if other := ecs.Entity(entry.ID); t.fights(other, patient) {
			t.Provoke(other, healer, restored/2)
		}
	}
}

// Hunted reports whether some creature is fighting a player at this moment.
func (t *Threat) Hunted(e ecs.Entity) bool {
	for other := range t.Awake.All() {
		if t.fights(other, e) {
			return true
		}
	}
	return false
}

func (t *Threat) fights(creature, foe ecs.Entity) (fighting bool) {
	if c := t.Creatures.Get(creature); c != nil {
		_, fighting = c.Mind.Threat.Of(wire.EntityID(foe))
	}
	return fighting
}

// engage notes that a player is fighting. It does nothing for a creature.
func (t *Threat) engage(e ecs.Entity) {
	p := t.Players.Get(e)
	if p == nil || !t.Healths.Alive(e) {
		return
	}
	p.CombatUntil = t.Clock.Now() + combatLasts
	if !p.InCombat {
		p.InCombat = true
		t.Out.BodyChanged(e)
	}
}

// rally brings a pack creature's idle neighbours into its fight.
func (t *Threat) rally(e ecs.Entity, foe wire.EntityID) {
	at := t.Bodies.At(e)
	for entry := range t.Board.Others.Within(at, ai.Call) {
		other := ecs.Entity(entry.ID)
		c := t.Creatures.Get(other)
		if c == nil || t.Board.Stance(other, e) != side.Friendly || !t.Board.MayHarm(other, ecs.Entity(foe)) || !t.Board.Sees(at, entry.At) {
			continue
		}
		joined := c.Mind.Answer(t.Clock.Now(), &c.Kind.Behaviour, entry.At, foe)
		if joined {
			t.Awake.Add(other, state.Awake{})
			t.Out.BodyChanged(other)
		}
	}
}
