package game

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/reward"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// mourning is how long the dead must wait to wake, so that a key which was
// meant for the fight does not dismiss the death screen.
const mourning = wire.Second

// death is the event of a fighter's health reaching zero.
type death struct {
	Victim ecs.Entity
	Killer source
}

// fallen marks a dead player, whose body stays until they wake.
type fallen struct {
	Killer   string
	WakeAt   wire.Tick
	GoldLost int
}

// Recap is how a dead Character came to die. It is never changed once made.
type Recap struct {
	Killer   string `json:"killer"`
	Blows    []Blow `json:"blows,omitzero"` // the last, oldest first
	GoldLost int    `json:"gold_lost,omitzero"`
}

// Blow is one loss of health in a Recap.
type Blow struct {
	Source  string `json:"source"`
	Ability string `json:"ability"`
	Amount  int    `json:"amount"`
}

// recordDeath is nil for the living.
func (z *Zone) recordDeath(e ecs.Entity) *Recap {
	f := z.fallen.Get(e)
	if f == nil {
		return nil
	}
	r := &Recap{Killer: f.Killer, GoldLost: f.GoldLost}
	for _, h := range z.players.Get(e).Hits {
		r.Blows = append(r.Blows, Blow(h))
	}
	return r
}

// unfoldDeath lays out a player who has joined dead, and who may wake at once.
func (z *Zone) unfoldDeath(e ecs.Entity, r *Recap) {
	if r == nil {
		r = &Recap{Killer: "your wounds"}
	}
	z.fallen.Add(e, fallen{Killer: r.Killer, GoldLost: r.GoldLost})
	p := z.players.Get(e)
	for _, b := range r.Blows {
		p.Hits = append(p.Hits, wire.Hit(b))
	}
}

func (z *Zone) die(d death) {
	if !z.world.Alive(d.Victim) {
		return
	}
	z.report(d.Victim, wire.ZoneEvent{Topic: wire.Combat, Verb: "died", Other: wire.EntityID(d.Killer.Entity)})
	if z.players.Has(d.Victim) {
		z.fall(d.Victim, d.Killer)
	} else {
		z.slay(d.Victim, d.Killer)
	}
}

func (z *Zone) slay(e ecs.Entity, killer source) {
	z.tell(killer.Entity, wire.Good, "You kill %s.", z.the(e))
	for witness := range z.witnesses(z.bodies.Get(e).At) {
		if !z.players.Has(killer.Entity) {
			z.tell(witness, wire.Plain, "%s dies.", capital(z.the(e)))
		} else if witness != killer.Entity {
			z.tell(witness, wire.Plain, "%s kills %s.", killer.Name, z.the(e))
		}
	}
	c := z.creatures.Get(e)
	c.Mind.Die()
	if !z.summoned(e) { // or a summoner would be a well without a bottom
		z.dropSpoils(e)
		z.raiseCredits(e)
		if z.bosses.Has(e) {
			z.vanquish(e)
		} else if c.kind.Rank != reward.Boss && !c.Post.Once {
			z.timers.Start(0, int64(c.kind.Respawn), alarm{Kind: alarmRespawn, Post: c.Post})
		}
	}
	z.dismiss(e)
}

func (z *Zone) fall(e ecs.Entity, killer source) {
	p := z.players.Get(e)
	toll := p.Record.Gold * z.defs.Goods.DeathToll / 100
	z.fallen.Add(e, fallen{Killer: killer.Name, WakeAt: z.Now() + mourning, GoldLost: toll})
	z.purse(e, -toll, "death")
	z.out.Deaths = append(z.out.Deaths, wire.Obituary{Name: p.Record.Name, Level: p.Record.Level, Depth: z.spec.ID.Depth, Killer: killer.Name})
	p.controls, p.InCombat = controls{Answered: p.Answered}, false
	p.Record.Deaths++
	z.gained(e)
	z.walks.Remove(e)
	z.disown(e)
	z.cleanse(e)
	*z.cooldowns.Get(e) = cooldowns{ReadyAt: map[string]wire.Tick{}}
	z.tell(e, wire.Bad, "You are killed by %s.", killer.Name)
	z.tellOthers(e, wire.Bad, "%s is killed by %s.", p.Record.Name, killer.Name)
	z.show(e)
}

func (z *Zone) describeDeath(e ecs.Entity) *wire.Death {
	f := z.fallen.Get(e)
	d := &wire.Death{
		Killer: f.Killer, Hits: slices.Clone(z.players.Get(e).Hits), WakeAt: f.WakeAt,
		GoldLost: f.GoldLost, Potions: z.countPotions(e), Raisable: z.defs.Player.Revive != "",
	}
	switch depth := z.nearestShrine(e); {
	case z.floor.WakeInPlace:
		d.Place = "the place where you fell"
	case depth == 0:
		d.Place = "the stairs"
	default:
		d.Place = fmt.Sprintf("the shrine on depth %d", depth)
	}
	return d
}

// wake brings a dead player back, whole: at the nearest shrine found, or where
// they fell if the floor allows it.
func (z *Zone) wake(e ecs.Entity) {
	if z.Now() < z.fallen.Get(e).WakeAt {
		return
	}
	z.raise(e, nil)
	z.tell(e, wire.Good, "You wake, whole again.")
	if z.floor.WakeInPlace {
		return
	}
	z.players.Get(e).SafetyAt = z.Now() // so that the shrine's floor gives safety too
	if depth := z.nearestShrine(e); depth == 0 || !z.travel(e, depth, AtShrine) {
		z.travel(e, z.spec.ID.Depth, FromAbove)
	}
}

func (z *Zone) revive(e ecs.Entity, percent int, by source) {
	if z.fallen.Has(e) {
		z.raise(e, map[string]int{stats.Health: max(1, z.health.Get(e).Max*percent/100)})
		z.tell(e, wire.Good, "You are brought back by %s.", by.Name)
		z.tell(by.Entity, wire.Good, "You bring %s back.", z.the(e))
	}
}

// raise stands a dead player up, beside their body if a creature is on it.
func (z *Zone) raise(e ecs.Entity, vitals map[string]int) {
	if at, _ := z.freeNear(z.bodies.Get(e).At, wire.Player); at != z.bodies.Get(e).At {
		z.moveTo(e, at, 0)
	}
	z.fallen.Remove(e)
	z.players.Get(e).Hits = nil
	z.fill(e, vitals)
	z.grantSafety(e)
	z.report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: "woke"})
}
