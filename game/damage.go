package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// hit is harm on its way through a fighter's defences.
type hit struct {
	From     source
	Ability  string
	Amount   int
	Direct   bool // not damage over time
	Piercing bool // goes through shields
	Critical bool
	Lost     int // the health that it took in the end
}

// layerDefences sets the order in which a hit meets its target's components.
func (z *Zone) layerDefences() {
	ecs.On(z.hits, z.immune, func(ecs.Entity, *immune, *hit) ecs.Verdict { return ecs.Halt })
	ecs.On(z.hits, z.shielded, func(e ecs.Entity, _ *shielded, h *hit) ecs.Verdict {
		if !h.Piercing {
			h.Amount = z.absorb(e, h.Amount)
		}
		return ecs.Continue
	})
	ecs.On(z.hits, z.figures, func(_ ecs.Entity, f *figures, h *hit) ecs.Verdict {
		if h.Direct {
			h.Amount = z.defs.Combat.Lessened(h.Amount, f.Values)
		}
		return ecs.Continue
	})
	ecs.On(z.hits, z.health, func(_ ecs.Entity, pool *health, h *hit) ecs.Verdict {
		if h.Lost = min(h.Amount, pool.Value); h.Lost > 0 {
			pool.Value, pool.HurtAt = pool.Value-h.Lost, z.Now()
		}
		return ecs.Continue
	})
}

func (z *Zone) alive(e ecs.Entity) bool {
	h := z.health.Get(e)
	return h != nil && h.Value > 0
}

// hurt is the one way in which health is lost.
func (z *Zone) hurt(e ecs.Entity, h hit) {
	if !z.alive(e) {
		return
	}
	missing := z.health.Get(e).Max - z.health.Get(e).Value
	h, verdict := z.hits.Send(e, h)
	if verdict == ecs.Halt {
		z.tell(h.From.Entity, wire.Refused, "%s cannot be hurt just now.", capital(z.the(e)))
		return
	}
	z.show(e)
	z.report(e, wire.ZoneEvent{Topic: wire.Combat, Verb: "hit", Other: wire.EntityID(h.From.Entity), Detail: h.Ability, Amount: h.Amount})
	z.narrate(e, h)
	z.unseat(e)
	if p := z.players.Get(e); p != nil {
		if h.Lost > 0 {
			p.Hits = recall(p.Hits, missing, wire.Hit{Source: h.From.Name, Ability: z.abilityName(h.Ability), Amount: h.Amount})
		}
		if z.selected(e) == 0 && z.hostile(h.From.Entity) {
			p.Target, p.Offered = h.From.Entity, h.From.Entity
		}
	}
	z.provoke(e, h.From.Entity, h.Amount)
	z.raiseOccasions(e, h)
	if !z.alive(e) {
		z.deaths.Send(death{Victim: e, Killer: h.From})
	}
}

// raiseOccasions lets the gear of both sides react to a hit.
func (z *Zone) raiseOccasions(e ecs.Entity, h hit) {
	attacker := h.From.Entity
	if h.Direct {
		z.occasion(attacker, loot.OnHit, e)
		z.occasion(e, loot.OnHurt, attacker)
	}
	if h.Critical {
		z.occasion(attacker, loot.OnCrit, e)
	}
	if pool := z.health.Get(e); pool.Value == 0 {
		z.occasion(attacker, loot.OnKill, e)
	} else if 3*pool.Value < pool.Max {
		z.occasion(e, loot.OnLow, attacker)
	}
}

const (
	maxHits = 8 // on a death screen
	earlier = "earlier hits"
)

// recall adds a hit to the list, which adds up to the health that is missing, and
// to more only by what a killing blow had to spare. The oldest hits make way for what has healed since, and those that
// do not fit on the list are summed up in its first line.
func recall(hits []wire.Hit, missing int, h wire.Hit) []wire.Hit {
	keep := 0
	for ; keep < min(len(hits), maxHits-2); keep++ {
		older := hits[len(hits)-1-keep]
		if older.Source == earlier || older.Amount > missing {
			break
		}
		missing -= older.Amount
	}
	hits = append(hits[len(hits)-keep:], h)
	if missing > 0 {
		hits = slices.Insert(hits, 0, wire.Hit{Source: earlier, Amount: missing})
	}
	return hits
}

// narrate puts a hit in the logs of those whom it concerns: the two sides, and
// whoever else has the victim as their target.
func (z *Zone) narrate(e ecs.Entity, h hit) {
	attacker, stop := h.From.Entity, "."
	if h.Critical {
		stop = ". Critical!"
	}
	switch ability := z.abilityName(h.Ability); {
	case z.players.Has(e) && h.Amount == 0:
		z.tell(e, wire.Plain, "%s does you no harm.", ability)
	case z.players.Has(e) && h.Direct && z.bodies.Has(attacker) && z.defs.Abilities.Get(h.Ability).Area != nil:
		z.tell(e, wire.Bad, "%s's %s catches you for %d%s", capital(z.the(attacker)), ability, h.Amount, stop)
	case z.players.Has(e) && h.Direct && z.bodies.Has(attacker):
		z.tell(e, wire.Bad, "%s hits you for %d%s", capital(z.the(attacker)), h.Amount, stop)
	case z.players.Has(e):
		z.tell(e, wire.Bad, "%s hurts you for %d%s", ability, h.Amount, stop)
	case z.isAttack(attacker, h.Ability):
		z.tell(attacker, wire.Plain, "You hit %s for %d%s", z.the(e), h.Amount, stop)
	case h.Direct:
		z.tell(attacker, wire.Plain, "Your %s hits %s for %d%s", ability, z.the(e), h.Amount, stop)
	default:
		z.tell(attacker, wire.Plain, "%s suffers %d from your %s.", capital(z.the(e)), h.Amount, ability)
	}
	if h.Direct && z.players.Has(attacker) {
		for witness := range z.witnesses(z.bodies.Get(e).At) {
			if witness != attacker && z.players.Get(witness).Target == e {
				z.tell(witness, wire.Plain, "%s hits %s for %d%s", h.From.Name, z.the(e), h.Amount, stop)
			}
		}
	}
}

// provoke draws both sides of a blow into the fight. What a summon does is
// held against its master too, and a creature holds it against whoever hurts its summons.
func (z *Zone) provoke(victim, attacker ecs.Entity, threat int) {
	z.engage(victim)
	z.engage(attacker)
	c := z.creatures.Get(victim)
	if c == nil || !z.foes(victim, attacker) {
		return
	}
	c.Mind.Provoke(z.Now(), z.bodies.Get(victim).At, wire.EntityID(attacker), threat)
	if p := z.players.Get(attacker); p != nil && !slices.Contains(c.Earners, p.Record.ID) {
		c.Earners = append(c.Earners, p.Record.ID)
	}
	z.awake.Add(victim, awake{})
	z.show(victim)
	if master := z.world.Parent(attacker); master != 0 {
		z.provoke(victim, master, 0)
	}
	if master := z.world.Parent(victim); z.hostile(master) && !z.outOfBounds(master, attacker) {
		z.provoke(master, attacker, 0)
	}
}

// heal restores health to the living. Creatures that are fighting the patient
// hold half of what was really restored against the healer.
func (z *Zone) heal(e ecs.Entity, amount int, ability string, from source) {
	if !z.alive(e) {
		return
	}
	restored := z.adjust(e, stats.Health, amount)
	z.report(e, wire.ZoneEvent{Topic: wire.Combat, Verb: "healed", Other: wire.EntityID(from.Entity), Detail: ability, Amount: restored})
	switch {
	case z.hostile(e) && from.Entity != e:
		z.tellOthers(e, wire.Plain, "%s heals %s.", capital(from.Name), z.the(e))
	case from.Entity != e && from.Name != z.an(e):
		z.tell(from.Entity, wire.Good, "You heal %s for %d.", z.the(e), restored)
		z.tell(e, wire.Good, "%s heals you for %d.", capital(from.Name), restored)
	case restored > 0:
		z.tell(e, wire.Good, "%s restores %d %s.", z.abilityName(ability), restored, z.pack.healthWord())
	default:
		z.tell(e, wire.Plain, "You are unhurt.")
	}
	if restored == 0 || !z.players.Has(e) {
		return
	}
	for entry := range z.others.Within(z.bodies.Get(e).At, ai.Leash) {
		if c := z.creatures.Get(ecs.Entity(entry.ID)); c != nil {
			if _, fighting := c.Mind.Threat.Of(wire.EntityID(e)); fighting {
				z.provoke(ecs.Entity(entry.ID), from.Entity, restored/2)
			}
		}
	}
}
