package game

import (
	"example.com/undercroft/game/ecs"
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
	Killer string
	WakeAt wire.Tick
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
		if witness != killer.Entity {
			z.tell(witness, wire.Plain, "%s kills %s.", killer.Name, z.the(e))
		}
	}
	z.raiseCredits(e)
	z.timers.Start(0, int64(z.kindOf(e).Respawn), alarm{Kind: alarmRespawn, Post: z.creatures.Get(e).Post})
	z.report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: "despawned"})
	z.remove(e)
}

func (z *Zone) fall(e ecs.Entity, killer source) {
	z.fallen.Add(e, fallen{Killer: killer.Name, WakeAt: z.Now() + mourning})
	p := z.players.Get(e)
	p.controls, p.InCombat = controls{Answered: p.Answered}, false
	z.walks.Remove(e)
	z.cleanse(e)
	*z.cooldowns.Get(e) = cooldowns{ReadyAt: map[string]wire.Tick{}}
	z.tell(e, wire.Bad, "You are killed by %s.", killer.Name)
	z.tellOthers(e, wire.Bad, "%s is killed by %s.", p.Record.Name, killer.Name)
	z.show(e)
}

// wake brings a dead player back, whole, at the floor's entrance.
func (z *Zone) wake(e ecs.Entity) {
	if z.Now() < z.fallen.Get(e).WakeAt {
		return
	}
	z.fallen.Remove(e)
	at, _ := z.freeNear(z.terrain.Up, wire.Player)
	z.moveTo(e, at, 0)
	z.fill(e, nil)
	z.grantSafety(e)
	z.report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: "woke"})
	z.tell(e, wire.Good, "You wake on cold stone, whole again.")
}
