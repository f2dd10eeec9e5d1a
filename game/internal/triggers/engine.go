package triggers

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// never is the rest of a trigger that fires once.
const never = 1 << 40

// Engine fires the triggers of whoever meets an occasion.
type Engine struct {
	Pack      *content.Pack
	Clock     state.Clock
	Dice      *dice.Dice
	Script    *state.Script
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Healths   state.Healths
	Cooldowns *ecs.Store[state.Cooldowns]
	Powers    state.Powers
	Players   state.Players
	Creatures state.Creatures
	Awake     *ecs.Store[state.Awake]
	Fixtures  state.Fixtures
	Occasions state.Occasions
	Places    *Places
	Facts     *Facts
	Resets    *Resets
	Actions   *Actions
}

// Fire handles one occasion. All its conditions are tested before anything is done,
// so that one trigger can turn a flag on and the next turn it off.
func (s *Engine) Fire(o state.Occasion) {
	if o.Depth >= trigger.MaxDepth {
		return
	}
	p := s.Places.of(o)
	due := slices.DeleteFunc(s.waiting(o, p), func(t *trigger.Trigger) bool {
		return !t.Condition.Holds(func(fact trigger.Fact) int { return s.Facts.of(fact, o) })
	})
	for _, t := range due {
		if !s.ready(t, o) || t.Rolls() && !s.Dice.Percent(t.Chance) || !s.hasBudget() {
			continue
		}
		s.Script.Fired++
		s.rest(t, o)
		if p != nil {
			s.Resets.disturb(p)
		}
		s.Actions.perform(t, o)
	}
}

// waiting lists the triggers that wait for an occasion.
func (s *Engine) waiting(o state.Occasion, p *place) (list []*trigger.Trigger) {
	gather := func(triggers []trigger.Trigger) {
		for i := range triggers {
			if t := &triggers[i]; t.On == o.On && s.meansSuit(t, &o) && s.fightSuits(t, o.Owner) && (p == nil || p.awaits(t, &o)) {
				list = append(list, t)
			}
		}
	}
	switch {
	case p != nil:
		gather(p.triggers)
	case s.Powers.Loadout(o.Owner) != nil:
		for _, powers := range s.Powers.Of(o.Owner) {
			gather(powers.Triggers)
		}
	case s.Creatures.Has(o.Owner):
		gather(s.Creatures.Kind(o.Owner).Triggers)
	case s.Fixtures.Has(o.Owner):
		gather(s.Fixtures.Kind(o.Owner).Triggers)
	}
	return list
}

// meansSuit reports whether an occasion came about in a way that a trigger waits for.
func (s *Engine) meansSuit(t *trigger.Trigger, o *state.Occasion) bool {
	named := func(id string) bool {
		l := s.Powers.Loadout(o.Owner)
		return id == o.Ability || l != nil && l.Swapped(id) == o.Ability
	}
	return (t.Keyword == "" || t.Keyword == o.Keyword) && (len(t.With) == 0 || slices.ContainsFunc(t.With, named))
}

func (s *Engine) fightSuits(t *trigger.Trigger, owner ecs.Entity) bool {
	c := s.Creatures.Get(owner)
	return c == nil || c.Memory.Suits(t, s.Clock.Now())
}

func (s *Engine) ready(t *trigger.Trigger, o state.Occasion) bool {
	now, cooldowns := s.Clock.Now(), s.Cooldowns.Get(o.Owner)
	if cooldowns == nil {
		return now >= s.Script.ReadyAt[restKey(t, o.Owner)]
	}
	answered := !o.On.OfFight() && s.Script.FiredIn == now && slices.Contains(s.Script.Answered, answer(t, o))
	return (o.On == trigger.Death || s.Healths.Alive(o.Owner)) && !answered && now >= cooldowns.ReadyAt[t.ID] && now >= cooldowns.ReadyAt[t.Ability]
}

func answer(t *trigger.Trigger, o state.Occasion) state.Answer {
	return state.Answer{Trigger: t.ID, Owner: o.Owner, Other: o.Other}
}

// rest keeps a trigger that has fired from doing so too soon again. A fighter's answers
// each other party once in a step at most: so it works on all whom an area hits, and
// yet two who answer each other's blows come to an end.
func (s *Engine) rest(t *trigger.Trigger, o state.Occasion) {
	now, rest, abilityRest := s.Clock.Now(), t.Rest(), wire.Tick(0)
	if t.Once {
		rest = never
	}
	if t.Ability != "" {
		abilityRest = s.Pack.Abilities.Get(t.Ability).Cooldown
	}
	cooldowns := s.Cooldowns.Get(o.Owner)
	if cooldowns == nil {
		put(&s.Script.ReadyAt, restKey(t, o.Owner), now+max(rest, abilityRest))
		return
	}
	if t.Ability != "" {
		cooldowns.ReadyAt[t.Ability] = now + max(1, abilityRest)
	}
	if rest > 0 {
		cooldowns.ReadyAt[t.ID] = now + rest
	}
	s.Script.Answered = append(s.Script.Answered, answer(t, o))
	s.Out.ViewChanged(o.Owner)
}

// restKey tells apart the triggers of fixtures of one kind.
func restKey(t *trigger.Trigger, fixture ecs.Entity) string {
	if fixture == 0 {
		return t.ID
	}
	return fmt.Sprint(t.ID, "@", uint64(fixture))
}

// hasBudget reports whether one more trigger may fire in this step.
func (s *Engine) hasBudget() bool {
	if now := s.Clock.Now(); s.Script.FiredIn != now {
		s.Script.Fired, s.Script.FiredIn, s.Script.Answered = 0, now, s.Script.Answered[:0]
	}
	return s.Script.Fired < trigger.MaxPerStep
}

// Died hears of a death, while a creature's body is still there.
func (s *Engine) Died(victim, killer ecs.Entity) {
	c := s.Creatures.Get(victim)
	if c == nil {
		s.Occasions.Raise(victim, trigger.Death, killer)
		return
	}
	at, home, native := s.Bodies.At(victim), c.Post.Home, s.Bodies.Native(victim)
	s.Fire(state.Occasion{Owner: victim, On: trigger.Death, Other: killer, At: at})
	if native {
		s.Places.raise(state.Occasion{On: trigger.Death, Other: killer, At: at, Tile: home})
	}
}

// Moved hears of a body's move.
func (s *Engine) Moved(m state.Move) { s.Occasions.Raise(m.Body, trigger.Stepped, m.Body) }

// PassTime raises the occasion Time for all that are near a player or in a fight.
func (s *Engine) PassTime() {
	s.Places.passTime()
	for e := range s.Awake.All() {
		if c := s.Creatures.Get(e); c != nil && c.Mind.Target != 0 {
			s.Occasions.Raise(e, trigger.Time, ecs.Entity(c.Mind.Target))
		}
	}
	for e := range s.Fixtures.All() {
		if trigger.Awaits(s.Fixtures.Kind(e).Triggers, trigger.Time) {
			s.passTimeFor(e)
		}
	}
	if s.Pack.TimesPlayers {
		for e, p := range s.Players.All() {
			s.Occasions.Raise(e, trigger.Time, p.Target)
		}
	}
}

func (s *Engine) passTimeFor(fixture ecs.Entity) {
	at := s.Bodies.At(fixture)
	if player := s.Places.playerIn(terrain.Around(at, wire.SightRadius)); player != 0 {
		s.Occasions.Queue(state.Occasion{Owner: fixture, On: trigger.Time, Other: player, At: at})
	}
}
