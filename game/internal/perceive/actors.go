package perceive

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/reward"
	"example.com/undercroft/game/internal/rules/side"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Actors describes bodies, as a viewer sees them.
type Actors struct {
	Pack      *content.Pack
	Floor     *content.Floor
	Lore      *Lore
	Board     *board.Board
	Bodies    state.Bodies
	Stats     *ecs.Store[state.Stats]
	Healths   state.Healths
	Immune    *ecs.Store[state.Immune]
	Windups   state.Windups
	Players   state.Players
	Creatures state.Creatures
	Bosses    *ecs.Store[state.Boss]
	Fixtures  state.Fixtures
	Quests    QuestLog

	Adventurers state.Adventurers
	Powers      state.Powers
}

// describe fills in how e looks in a view.
func (s *Actors) describe(a *wire.Actor, e ecs.Entity, v *wire.View) {
	b := s.Bodies.Get(e)
	*a = wire.Actor{ID: wire.EntityID(e), Name: b.Name, Kind: b.Kind, At: b.At, Facing: b.Facing, Step: b.Step}
	if !v.Sight.Has(b.Step.From) {
		a.Step.From = b.At // where it came from is not for this viewer to know
	}
	if b.Kind == wire.Fixture {
		s.describeFixture(a, e, v)
		return
	}

	h, now := s.Healths.Get(e), s.Stats.Get(e)
	a.Level, a.Marks, a.Shield = now.Values.Level(), now.Marks|when(s.Immune.Has(e), wire.Safe), now.Shield
	a.Health, a.MaxHealth, a.HurtAt, a.Conditions = h.Value, h.Max, h.HurtAt, now.Shown
	if _, w := s.Windups.Occupying(e); w != nil {
		a.Windup = s.windup(w)
	}
	a.OpenUntil, a.Guarded = now.OpenUntil, now.Guarding(a.Windup != nil)
	if p := s.Players.Get(e); p != nil {
		a.Glyph, a.Level, a.ScaledTo = '@', p.Record.Level, p.ScaledTo
		a.Marks |= when(p.InCombat, wire.InCombat) | when(p.Away, wire.Away) | when(h.Value == 0, wire.Dead)
	} else {
		s.describeCreature(a, e, v)
	}
	if b.Allegiance != 0 || s.Floor.Duels {
		s.describeStance(a, e, b, v)
	}
}

// describeStance says where a fighter does not stand to the viewer as its kind would.
func (s *Actors) describeStance(a *wire.Actor, e ecs.Entity, b *state.Body, v *wire.View) {
	stance := s.Board.StanceOn(ecs.Entity(v.Self.ID), side.Players, e, b.Side())
	a.Neutral, a.Rival = stance == side.Neutral, stance == side.Hostile && b.Kind != wire.Creature
	if s.Board.Duellist(e) == e {
		a.Conditions = &wire.Conditions{List: append(slices.Clip(a.Conditions.All()), duelling)}
	}
}

// windup is made once for each cast, and shared by all views.
func (s *Actors) windup(w *state.Windup) *wire.Windup {
	if w.Shown == nil {
		ability := s.Pack.Abilities.Get(w.Ability)
		w.Shown = &wire.Windup{Name: ability.Name, Start: w.Start, Land: w.Land, Interruptible: ability.Interruptible, Heavy: ability.Heavy}
	}
	return w.Shown
}

func (s *Actors) describeCreature(a *wire.Actor, e ecs.Entity, v *wire.View) {
	c := s.Creatures.Get(e)
	a.Glyph, a.Lore = c.Kind.Letter(), s.Lore.of(c.Kind)
	if s.Adventurers.Has(e) {
		s.describeAdventurer(a, e)
	}
	if a.Kind == wire.Creature {
		a.Danger = reward.Danger(c.Kind.Rank, a.Level-cmp.Or(v.Self.ScaledTo, v.Self.Level))
	}
	if b := s.Bosses.Get(e); b != nil && b.Fight.Enraged {
		a.Marks |= wire.Enraged
		a.Conditions = prepend(enraged, a.Conditions)
	}
	if a.Kind == wire.Creature && a.Marks.Has(wire.Safe) {
		a.Conditions = prepend(evading, a.Conditions)
	}
	if c.Raised {
		a.Conditions = prepend(raised, a.Conditions)
	}
	if target := c.Mind.Target; target != 0 {
		a.Marks |= wire.InCombat
		a.Fighting = s.ifSeen(ecs.Entity(target), &v.Sight)
	}
}

// The conditions that are no aura.
var (
	evading  = wire.Condition{Name: "evading", Glyph: '-', Tone: wire.Warning}
	enraged  = wire.Condition{Name: "enraged", Glyph: '&', Tone: wire.Warning}
	duelling = wire.Condition{Name: "duelling", Glyph: '/', Tone: wire.Plain}
	raised   = wire.Condition{Name: "raised", Glyph: '%', Tone: wire.Plain}
)

func prepend(first wire.Condition, rest *wire.Conditions) *wire.Conditions {
	return &wire.Conditions{List: append([]wire.Condition{first}, rest.All()...)}
}

// ifSeen is e's id if it stands in a sight, and otherwise zero.
func (s *Actors) ifSeen(e ecs.Entity, sight *wire.Sight) wire.EntityID {
	if b := s.Bodies.Get(e); b != nil && sight.Has(b.At) {
		return wire.EntityID(e)
	}
	return 0
}

func when(condition bool, mark wire.Marks) wire.Marks {
	if condition {
		return mark
	}
	return 0
}
