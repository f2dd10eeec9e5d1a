package combat

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Effects carries out what casts and auras do.
type Effects struct {
	Pack      *content.Pack
	World     *ecs.World
	Clock     state.Clock
	Board     *board.Board
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Healths   state.Healths
	Immune    *ecs.Store[state.Immune]
	Lasting   state.Auras
	Deeds     state.Deeds
	Occasions state.Occasions
	Openings  *Openings
	Scene     *Scene
	Vitals    *Vitals
	Auras     *Auras
	Damage    *Damage
	Windups   *Windups
	Caster    *Caster
	Deaths    *Deaths
	Mover     Mover
	Threat    Threat
	Spawner   Spawner
	Shrines   Shrines
	Story     Story
	Tolls     Tolls
	Quests    Quests
	Terrain   Terrain
	Corpses   Corpses
	Thefts    Thefts
}

// Perform carries out the actions of a cast, in order.
func (s *Effects) Perform(actions []spell.Action, ability string, from state.Source) {
	p := &performer{s, ability, from}
	for _, action := range actions {
		action(p)
	}
}

// Pulse runs an aura's timer.
func (s *Effects) Pulse(aura ecs.Entity) {
	a, bearer := *s.Lasting.Get(aura), s.World.Parent(aura)
	if action := a.Pulse(s.Scene.fighter(bearer)); action != nil {
		action(&performer{s, a.Ability, a.Source})
	}
	if s.Clock.Now() >= a.Until {
		s.Auras.remove(aura)
	}
}

// performer is the spell.World of one caster and ability.
type performer struct {
	s       *Effects
	ability string
	from    state.Source
}

func (p *performer) means() state.Means { return state.Means{Ability: p.ability} }

// exposed reports whether something harmful can touch e.
func (p *performer) exposed(e ecs.Entity) bool {
	return p.s.Healths.Alive(e) && !p.s.Immune.Has(e) && !p.s.Board.Forbids(p.from, e)
}

func (p *performer) Strike(target wire.EntityID, amount int, critical bool) {
	p.s.Damage.Hurt(ecs.Entity(target), Hit{From: p.from, Ability: p.ability, Amount: amount, Direct: true, Critical: critical})
}

func (p *performer) Wound(target wire.EntityID, amount int) {
	p.s.Damage.Hurt(ecs.Entity(target), Hit{From: p.from, Ability: p.ability, Amount: amount, Class: wire.OverTime})
}

func (p *performer) Heal(target wire.EntityID, amount int) {
	p.raiseHeal(ecs.Entity(target))
	p.Mend(target, amount)
}

// raiseHeal notes that the caster sets about healing e, if e needs it.
func (p *performer) raiseHeal(e ecs.Entity) {
	if health := p.s.Healths.Get(e); p.s.Healths.Alive(e) && health.Value < health.Max {
		p.s.Occasions.RaiseBy(p.means(), p.from.Striker(), trigger.Heal, e)
	}
}

func (p *performer) Mend(target wire.EntityID, amount int) {
	p.s.Damage.Heal(ecs.Entity(target), amount, p.ability, p.from)
}

func (p *performer) Refresh(ability string, by wire.Tick) {
	p.s.Caster.Book.shorten(p.from.Striker(), ability, by)
}

func (p *performer) AddAura(target wire.EntityID, a spell.Aura) {
	if a.Heals() {
		p.raiseHeal(ecs.Entity(target))
	}
	p.s.addAura(ecs.Entity(target), a, p.from)
}

// addAura puts an aura on e if it can be, and sees to what follows from that.
func (s *Effects) addAura(e ecs.Entity, a spell.Aura, from state.Source) {
	if !s.Healths.Alive(e) || a.Harmful && (s.Immune.Has(e) || s.Board.Forbids(from, e)) {
		return
	}
	if rival := s.Board.Duellist(from.Entity); rival != 0 && !s.Bodies.Native(e) && s.Board.MayHarm(rival, e) {
		from.Rival = rival
	}
	keyword := s.Pack.Keywords.Get(a.Keyword)
	renewed := keyword != nil && slices.Contains(s.Scene.Stats.Get(e).Keywords, keyword.ID)
	s.Auras.Add(e, a, from)
	if a.Alone().Stunned() {
		s.Windups.Interrupt(e, from.Entity)
	}
	switch {
	case renewed, a.Alone().Block: // a block is told of when it stops something
	case keyword != nil && keyword.Warning != "":
		s.Out.Tell(e, keyword.Tone.Wire(), "%s", keyword.Warning)
	case a.Warning() != "":
		s.Out.Tell(e, wire.Bad, "%s", a.Warning())
	case !a.Harmful:
		s.Out.Tell(e, wire.Good, "You gain %s.", s.Pack.AbilityName(a.Ability))
	}
	if keyword != nil && !renewed {
		means := state.Means{Ability: a.Ability, Keyword: keyword.ID}
		s.Occasions.RaiseBy(means, e, trigger.Gain, from.Striker())
		if s.Board.MayHarm(from.Entity, e) {
			s.Occasions.RaiseBy(means, from.Entity, trigger.Inflict, e) // by terrain of their making too
		}
	}
	if a.Harmful && s.Board.MayHarm(from.Entity, e) { // getting wet is no fight
		s.Threat.Provoke(e, from.Entity, 0)
	}
}

func (p *performer) RemoveKeyword(target wire.EntityID, keyword string) {
	if e := ecs.Entity(target); p.s.Healths.Alive(e) {
		p.s.Auras.removeIf(e, func(a *state.Aura) bool { return a.Keyword == keyword })
	}
}

func (p *performer) Adjust(target wire.EntityID, vital string, by int) {
	switch e := ecs.Entity(target); {
	case vital == stats.Health && by < 0:
		p.s.Damage.Hurt(e, Hit{From: p.from, Ability: p.ability, Amount: -by, Piercing: true})
	case by < 0 && p.exposed(e), by > 0 && p.s.Healths.Alive(e):
		p.s.Vitals.Adjust(e, vital, by)
	}
}

func (p *performer) CastAt(target wire.EntityID, ability string, depth int) {
	switch e, next := ecs.Entity(target), p.s.Pack.Abilities.Get(ability); {
	case !p.s.Healths.Has(e):
	case p.from.Cause != nil:
		p.s.Caster.castFrom(p.from.Cause, next, e, nil, depth)
	default:
		p.s.Caster.CastFree(p.from.Entity, next, e, p.s.Bodies.At(e), depth)
	}
}

func (p *performer) Interrupt(target wire.EntityID) {
	if e := ecs.Entity(target); p.exposed(e) {
		p.s.Windups.Interrupt(e, p.from.Entity)
	}
}

func (p *performer) Taunt(target wire.EntityID) {
	if e := ecs.Entity(target); p.exposed(e) {
		p.s.Threat.Taunt(e, p.from.Entity)
	}
}

func (p *performer) Teleport(to wire.Point) {
	if p.s.Board.Fits(p.from.Entity, to) {
		p.s.Mover.Jump(p.from.Entity, to)
	}
}

func (p *performer) Summon(creature string, count int, lasts wire.Tick) {
	p.s.Spawner.Summon(p.from.Entity, creature, count, lasts)
}

func (p *performer) Recall() { p.s.Shrines.Recall(p.from.Entity) }

func (p *performer) Revive(target wire.EntityID, percent int) {
	p.s.Deaths.revive(ecs.Entity(target), percent, p.from)
}

func (p *performer) Credit(token string) { p.s.Deeds.Raise(p.from.Entity, quest.Credit, token) }
