package combat

import (
	"cmp"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Hit is harm on its way through a fighter's defences.
type Hit struct {
	From     state.Source
	Ability  string
	Amount   int
	Class    wire.DamageClass // if empty, that of its cause or its ability
	Direct   bool             // not damage over time
	Piercing bool             // goes through shields
	Critical bool
	Opening  bool // it was made larger by its target's keywords
	Lost     int  // the health that it took in the end
	// Lurer is, for one creature's hit on another, the foe that it was meant for.
	Lurer ecs.Entity
}

// Threat hears of what creatures will hold against someone.
type Threat interface {
	Provoke(victim, attacker ecs.Entity, threat int)
	Taunt(victim, by ecs.Entity)
	Healed(patient, healer ecs.Entity, restored int)
}

// Damage hurts and heals.
type Damage struct {
	Abilities *content.Index[spell.Ability]
	Creatures state.Creatures
	Board     *board.Board
	Out       *outbox.Outbox
	Bodies    state.Bodies
	Healths   state.Healths
	Players   state.Players
	Deaths    *ecs.Events[state.Death]
	Occasions state.Occasions
	Defences  *ecs.Aspects[Hit]
	Vitals    *Vitals
	Auras     *Auras
	Log       *Log
	Threat    Threat
	Hurts     *ecs.Events[state.Hurt] // nil outside a run
	Duellists *ecs.Store[state.Duellist]
	Defeats   *ecs.Events[state.Defeat]
}

// Defences is what a hit meets on its way to a fighter's health.
type Defences struct {
	Rules    *spell.Rules
	Clock    state.Clock
	Immune   *ecs.Store[state.Immune]
	Shielded *ecs.Store[state.Shielded]
	Stats    *ecs.Store[state.Stats]
	Healths  state.Healths
	Auras    *Auras
}

// Layer sets the order in which a hit meets its target's components.
func (d Defences) Layer(w *ecs.World) *ecs.Aspects[Hit] {
	hits := ecs.NewAspects[Hit](w)
	ecs.On(hits, d.Immune, func(ecs.Entity, *state.Immune, *Hit) ecs.Verdict { return ecs.Halt })
	ecs.On(hits, d.Shielded, func(e ecs.Entity, _ *state.Shielded, h *Hit) ecs.Verdict {
		if !h.Piercing {
			h.Amount = d.Auras.absorb(e, h.Amount)
		}
		return ecs.Continue
	})
	ecs.On(hits, d.Stats, func(_ ecs.Entity, s *state.Stats, h *Hit) ecs.Verdict {
		if h.Direct {
			h.Opening = s.ExtraDamage > 0
			h.Amount = d.Rules.Lessened(h.Amount+h.Amount*s.ExtraDamage/100, s.Values)
		}
		return ecs.Continue
	})
	ecs.On(hits, d.Healths.Store, func(_ ecs.Entity, pool *state.Health, h *Hit) ecs.Verdict {
		h.Lost = min(h.Amount, pool.Value)
		if h.Lost > 0 {
			pool.Value, pool.HurtAt = pool.Value-h.Lost, d.Clock.Now()
		}
		return ecs.Continue
	})
	return hits
}

// Hurt is the one way in which health is lost, but for an ability's cost.
func (d *Damage) Hurt(e ecs.Entity, h Hit) {
	if !d.Healths.Alive(e) || d.Board.Forbids(h.From, e) {
		return
	}
	attacker, missing := h.From.Entity, d.Healths.Get(e).Max-d.Healths.Get(e).Value
	h.Class, h.Lurer = d.class(h), d.lurer(e, attacker)
	h, verdict := d.Defences.Send(e, h)
	if verdict == ecs.Halt {
		if h.Direct { // nobody has asked for a poison's next dose
			d.Out.Refuse(h.From.Striker(), wire.RefusedImmune, "%s cannot be hurt just now.", d.Bodies.Subject(e))
		}
		return
	}
	d.noteMauling(e, h)
	d.noteDuel(e, h, missing)
	d.Out.BodyChanged(e)
	d.Log.hit(e, h)
	d.Auras.breakOnHit(e)
	if p := d.Players.Get(e); p != nil {
		d.Log.remember(p, missing, h)
		if d.Hurts != nil && h.Lost > 0 {
			d.Hurts.Send(state.Hurt{Player: e, Lost: h.Lost, Wounds: d.Vitals.wound(e, h.Lost)})
		}
		if d.Board.Target(e, p) == 0 && d.Board.MayHarm(e, attacker) {
			p.Target, p.AutoTarget = attacker, attacker
		}
	}
	d.Threat.Provoke(e, attacker, h.Amount)
	if h.Lurer != 0 {
		d.Threat.Provoke(e, h.Lurer, 0)
	}
	d.raiseOccasions(e, h)
	if !d.Healths.Alive(e) {
		d.Deaths.Send(state.Death{Victim: e, Killer: d.killer(e, h)})
	}
}

// killer is what a death is put down to. A player who dies of an ability of their own is killed by that.
func (d *Damage) killer(e ecs.Entity, h Hit) state.Source {
	if h.Lurer != 0 {
		return d.Bodies.Source(h.Lurer)
	}
	if ability := d.Abilities.Get(h.Ability); ability != nil && h.From.Entity == e && h.From.Cause == nil && d.Players.Has(e) {
		h.From.Name = ability.Name
	}
	return h.From
}

// noteMauling counts what other sides do to a creature, for which no player is paid.
func (d *Damage) noteMauling(e ecs.Entity, h Hit) {
	if by := h.From.Entity; d.Bodies.Native(by) && d.Bodies.Native(e) && d.Board.MayHarm(by, e) {
		d.Creatures.Get(e).Mauled += h.Lost
	}
}

// noteDuel counts what rivals take from a duellist, who was missing some health before
// the hit. One who would have lived but for them is defeated, and does not die.
func (d *Damage) noteDuel(e ecs.Entity, h Hit, missing int) {
	duellist := d.Duellists.Get(e)
	if duellist == nil {
		return
	}
	duellist.Owed = min(duellist.Owed, missing)
	if duellist.BoutWith(cmp.Or(h.From.Rival, d.Board.Principal(h.From.Entity))) != nil {
		duellist.Owed += h.Lost
	}
	if health := d.Healths.Get(e); health.Value == 0 && duellist.Owed > 0 {
		health.Value = 1
		duellist.Owed--
		d.Defeats.Send(state.Defeat{Loser: e})
	}
}

func (d *Damage) class(h Hit) wire.DamageClass {
	switch ability := d.Abilities.Get(h.Ability); {
	case h.Class != "":
		return h.Class
	case h.From.Cause != nil && h.From.Cause.Terrain:
		return wire.ByTerrain
	case ability != nil:
		return ability.Class()
	}
	return wire.ByBlow
}

// lurer is the foe of a creature that hurts one of its own side, or zero.
func (d *Damage) lurer(victim, attacker ecs.Entity) ecs.Entity {
	if victim == attacker || !d.Bodies.Native(victim) || !d.Bodies.Native(attacker) || d.Board.MayHarm(attacker, victim) {
		return 0
	}
	if foe := ecs.Entity(d.Creatures.Get(attacker).Mind.Target); d.Board.MayHarm(foe, victim) {
		return foe
	}
	return 0
}

// raiseOccasions lets the gear of both sides react to a hit.
func (d *Damage) raiseOccasions(e ecs.Entity, h Hit) {
	attacker, means := h.From.Entity, state.Means{Ability: h.Ability}
	if h.Direct {
		d.Occasions.RaiseBy(means, h.From.Striker(), trigger.Hit, e)
		d.Occasions.Raise(e, trigger.Hurt, h.From.Striker())
	}
	if h.Critical {
		d.Occasions.RaiseBy(means, attacker, trigger.Crit, e)
	}
	if pool := d.Healths.Get(e); pool.Value == 0 {
		d.Occasions.RaiseBy(means, cmp.Or(h.Lurer, attacker), trigger.Kill, e)
	} else if 3*pool.Value < pool.Max {
		d.Occasions.Raise(e, trigger.Low, h.From.Striker())
	}
}

// Heal restores health to the living.
func (d *Damage) Heal(e ecs.Entity, amount int, ability string, from state.Source) {
	if !d.Healths.Alive(e) {
		return
	}
	restored := d.Vitals.Adjust(e, stats.Health, amount)
	d.Log.heal(e, restored, ability, from)
	if restored > 0 && (d.Players.Has(e) || d.Bodies.Native(e) && !d.Bodies.Native(from.Entity)) {
		d.Threat.Healed(e, from.Entity, restored)
	}
}
