package game

import (
	"fmt"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

const (
	// combatLasts is how long a player counts as fighting after the last blow.
	combatLasts = 3 * wire.Second
	// safetyRests is how long it is before arriving on the same floor gives safety
	// again, so that hopping stairs does not renew it.
	safetyRests = 30 * wire.Second
)

// player is a body that someone is playing.
type player struct {
	// Record is the character. Its place, vitals and timers are as they were on
	// joining; in the zone, those live in other components.
	Record Character
	controls
	Seen     seen
	Party    membership
	JoinedAt wire.Tick

	InCombat    bool
	CombatUntil wire.Tick
	SafetyAt    wire.Tick  // when arriving gives safety again
	Away        bool       // the link has dropped
	Hits        []wire.Hit `json:",omitzero"` // the latest; see recall

	Claimed []wire.ItemID `json:",omitzero"` // the latest letters collected

	staleAt int // where in Output.Stale the player was last listed
	chart   *wire.Chart
	sheet   *wire.Sheet
	goal    string
	swaps   map[string]string // of abilities, by gear
	bookFor stats.Values      // the stats for which the sheet's book was written
}

func (z *Zone) join(c *Character) {
	e, here := z.byCharacter[c.ID]
	if here {
		z.resume(e)
		return
	}
	z.tendBoss(c)
	e = z.unfold(c)
	z.byCharacter[c.ID] = e
	z.lookAround(e)
	z.noticeShrine(e)
	z.report(e, wire.ZoneEvent{Topic: wire.Presence, Verb: "joined"})
	if z.floor.Intro != "" {
		z.tell(e, wire.Plain, "%s", z.floor.Intro)
	}
	z.tellOthers(e, wire.Plain, "%s arrives.", c.Name)
	if boss := z.absentBoss(); boss != "" {
		z.tell(e, wire.Plain, "%s is beaten. /rematch asks for another fight.", capital(boss))
	}

	z.arrive(e)

	if p := z.players.Get(e); z.health.Get(e).Value == 0 {
		z.unfoldDeath(e, c.Recap)
	} else if z.dueSafety(p) {
		z.grantSafety(e)
	}
	z.levelUp(e) // the pack may ask less for a level than it did
	z.recount()
	z.answer(e)
}

// arrive takes note of how far a player has come.
func (z *Zone) arrive(e ecs.Entity) {
	c := &z.players.Get(e).Record
	if c.Deepest == 0 {
		z.outfit(e)
	}
	if c.Deepest < c.Depth {
		if c.Deepest = c.Depth; c.Depth > 1 {
			z.out.News = append(z.out.News, fmt.Sprintf("%s reached depth %d.", c.Name, c.Depth))
		}
		z.gained(e)
	}
	z.catchUp(e)
	z.review(e, "")
	z.drawSheet(e)
}

// resume hands a body to a new link, which numbers its intents afresh.
func (z *Zone) resume(e ecs.Entity) {
	z.silence(e, alarmLinger)
	z.walks.Remove(e)
	p := z.players.Get(e)
	p.Away, p.Answered, p.Queue = false, 0, nil
	z.show(e)
	z.answer(e)
}

// linger leaves a body standing, so that pulling the plug is no way out of a fight.
func (z *Zone) linger(e ecs.Entity) {
	if p := z.players.Get(e); !p.Away {
		p.Away, p.Queue = true, nil
		z.walks.Remove(e)
		z.after(z.defs.Player.Linger, e, alarmLinger)
		z.show(e)
	}
}

// destination is where on which floor a player is going.
type destination struct {
	Zone wire.ZoneID // with no Copy, any will do
	At   *wire.Point
	How  Arrival
}

// leave takes a player out of the zone: onward to another, or out of the game.
func (z *Zone) leave(e ecs.Entity, to *destination) {
	z.withdraw(z.players.Get(e).Record.ID)
	z.abandon(e)
	c := z.record(e)
	d := Departure{Character: c}
	if to != nil {
		onward := c.clone()
		if to.Zone.Depth > c.Depth {
			z.passBoss(&onward)
		}
		z.pack.setDepth(&onward, to.Zone.Depth)
		onward.At, onward.Arrival = to.At, to.How
		d.Onward, d.Copy = &onward, to.Zone.Copy
	}
	z.out.Left = append(z.out.Left, d)
	z.report(e, wire.ZoneEvent{Topic: wire.Presence, Verb: "left"})
	z.tellOthers(e, wire.Plain, "%s leaves.", c.Name)
	z.remove(e)
	delete(z.byCharacter, c.ID)
	z.forget(c.ID)
	z.recount()
}

// recount tells everyone that the number of players has changed.
func (z *Zone) recount() {
	for e := range z.players.All() {
		z.refresh(e)
	}
}

// dueSafety reports whether a player who arrives now is safe. A record that is
// resting and names no floor rests for them all.
func (z *Zone) dueSafety(p *player) bool {
	return p.SafetyAt <= z.Now() || len(p.Record.SafeOn) > 0 && !slices.Contains(p.Record.SafeOn, z.spec.ID.Depth)
}

func (z *Zone) grantSafety(e ecs.Entity) {
	p := z.players.Get(e)
	if p.SafetyAt <= z.Now() {
		p.Record.SafeOn = nil
	}
	if !slices.Contains(p.Record.SafeOn, z.spec.ID.Depth) {
		p.Record.SafeOn = append(slices.Clip(p.Record.SafeOn), z.spec.ID.Depth)
	}
	p.SafetyAt = z.Now() + safetyRests
	z.immune.Add(e, immune{})
	z.silence(e, alarmSafety)
	z.after(z.defs.Player.Safety, e, alarmSafety)
}

func (z *Zone) endSafety(e ecs.Entity) {
	if z.immune.Remove(e) {
		z.silence(e, alarmSafety)
		z.show(e)
	}
}

// engage notes that a player is fighting. It does nothing for a creature.
func (z *Zone) engage(e ecs.Entity) {
	p := z.players.Get(e)
	if p == nil || !z.alive(e) {
		return
	}
	if p.CombatUntil = z.Now() + combatLasts; !p.InCombat {
		p.InCombat = true
		z.show(e)
	}
}

// played is a character's whole time in the dungeon.
func (z *Zone) played(e ecs.Entity) wire.Tick {
	p := z.players.Get(e)
	return p.Record.Played + z.Now() - p.JoinedAt
}
