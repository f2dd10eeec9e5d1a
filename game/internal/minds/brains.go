package minds

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const (
	// Creatures think only within wakeRange of a player, which is looked at
	// every WakeEvery. Nobody walks through the margin beyond sight in that time.
	wakeRange = wire.SightRadius + 4
	// WakeEvery is how often Wake must be called.
	WakeEvery = wire.Second / 2
)

// Auras holds fighters' lasting effects.
type Auras interface {
	Clear(e ecs.Entity)
}

// Adventurers plays the creatures that have builds.
type Adventurers interface {
	// Act takes a creature's turn, and reports whether it did. If not, its own mind does.
	Act(e ecs.Entity) bool
}

// Scripts follows a creature's fight for its triggers.
type Scripts interface {
	// Advance is called in each step of the fight, before the creature's turn.
	Advance(e ecs.Entity)
	// Reset hears that it has given the fight up.
	Reset(e ecs.Entity)
}

// Brains has each creature that is awake think, and carries out what it decides.
type Brains struct {
	Abilities  *content.Index[spell.Ability]
	World      *ecs.World
	Clock      state.Clock
	Dice       *dice.Dice
	Board      *board.Board
	Out        *outbox.Outbox
	Bodies     state.Bodies
	Stats      *ecs.Store[state.Stats]
	Healths    state.Healths
	Casting    *ecs.Store[state.Casting]
	Immune     *ecs.Store[state.Immune]
	Players    state.Players
	Creatures  state.Creatures
	Awake      *ecs.Store[state.Awake]
	Senses     *Senses
	Threat     *Threat
	Spawner    *Spawner
	Encounters *Encounters
	Scripts    Scripts
	Mover      Mover
	Caster     Caster
	Vitals     Vitals
	Auras      Auras

	Adventurers Adventurers
}

// Wake rouses the creatures near players.
func (b *Brains) Wake() {
	for _, c := range ecs.Join(b.Players.Store, b.Bodies.Store) {
		for entry := range b.Board.Others.Within(c.B.At, wakeRange) {
			if other := ecs.Entity(entry.ID); b.Creatures.Has(other) {
				b.Awake.Add(other, state.Awake{Until: b.Clock.Now() + WakeEvery})
			}
		}
	}
}

// watched reports whether a player is near enough to a tile to keep creatures there awake.
func watched(b *board.Board, p wire.Point) bool {
	for range b.Players.Within(p, wakeRange) {
		return true
	}
	return false
}

// breakUpBrawl ends a creature's fight with other creatures once no player is near, so that it can sleep.
func (b *Brains) breakUpBrawl(e ecs.Entity, mind *ai.Mind) {
	if b.Clock.Now()%WakeEvery != 0 || !b.Bodies.Native(e) || !b.Bodies.Native(ecs.Entity(mind.Target)) || watched(b.Board, b.Bodies.At(e)) {
		return
	}
	mind.Threat = slices.DeleteFunc(mind.Threat, func(entry ai.ThreatEntry) bool { return b.Bodies.Native(ecs.Entity(entry.Foe)) })
}

// Step gives each creature that is awake its turn.
func (b *Brains) Step() {
	for e, c := range ecs.Join(b.Awake, b.Creatures.Store) {
		mind := &c.B.Mind
		if b.Clock.Now() > c.A.Until && mind.Calm() {
			b.Awake.Remove(e)
			continue
		}
		for _, grudge := range mind.Threat {
			b.Threat.engage(ecs.Entity(grudge.Foe))
		}
		if mind.State == ai.Fighting {
			b.breakUpBrawl(e, mind)
			b.Encounters.advance(e)
			b.Scripts.Advance(e)
		}
		b.Spawner.updateHiding(e)
		if b.Healths.Alive(e) && !b.Stats.Get(e).Stunned() {
			acted := b.Adventurers.Act(e)
			if !acted && !b.Casting.Has(e) {
				b.think(e)
			}
		}
		b.World.Dispatch()
	}
}

func (b *Brains) think(e ecs.Entity) {
	c := b.Creatures.Get(e)
	was, target := c.Mind.State, c.Mind.Target
	if b.Bodies.Get(e).Hidden {
		c.Mind.Hesitate(b.Clock.Now() + 1) // it is seen before it strikes
	}
	b.Senses.self, b.Senses.kind = e, c.Kind
	decision := c.Mind.Think(b.Clock.Now(), &c.Kind.Behaviour, b.Senses, b.Dice)
	if c.Mind.Target != target {
		b.Out.BodyChanged(e)
	}
	if decision.Rally {
		b.Threat.rally(e, c.Mind.Target)
	}
	switch {
	case c.Mind.State == ai.Evading && was != ai.Evading:
		b.evade(e)
	case decision.Recover:
		b.Immune.Remove(e)
		b.Auras.Clear(e)
		b.Vitals.Fill(e, nil)
	case decision.Turn != wire.NoDir:
		b.Mover.Face(e, decision.Turn)
	case decision.Cast != "":
		b.Caster.Begin(e, b.Abilities.Get(decision.Cast), b.Senses.advised, 0)
	case decision.Step != wire.NoDir:
		b.Mover.Step(e, decision.Step, decision.Pace)
	}
}

// evade ends a creature's fight as if it had never been.
func (b *Brains) evade(e ecs.Entity) {
	c := b.Creatures.Get(e)
	c.Earners, c.Mauled = nil, 0
	b.Immune.Add(e, state.Immune{})
	b.Encounters.reset(e)
	b.Spawner.Disown(e)
	b.Scripts.Reset(e)
	b.Out.BodyChanged(e)
}
