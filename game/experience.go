package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/wire"
)

// credit is the event of one player's share in a kill.
type credit struct {
	Player     ecs.Entity
	Creature   string
	Experience int
	Unique     bool // the creature does not come back
}

// earners are the players here who hurt a creature, or healed someone who did.
// Idlers earn nothing.
func (z *Zone) earners(victim ecs.Entity) (earners []ecs.Entity) {
	for _, id := range z.creatures.Get(victim).Earners {
		if e, here := z.byCharacter[id]; here {
			earners = append(earners, e)
		}
	}
	return earners
}

// raiseCredits gives each earner their share in a creature's death.
func (z *Zone) raiseCredits(victim ecs.Entity) {
	kind, values := z.kindOf(victim), z.figures.Get(victim).Values
	for _, e := range z.earners(victim) {
		worth := z.defs.Experience.ForKill(values, kind.Rank, z.players.Get(e).Record.Level)
		z.credits.Send(credit{Player: e, Creature: kind.ID, Experience: worth, Unique: z.unique(victim)})
	}
}

// settleCredits subscribes the handler of credits. Each touches only its own
// player, so the credits of one kill need not wait for each other.
func (z *Zone) settleCredits() {
	z.credits.HandleKeyed(ecs.Keyed[credit]{
		Name:   "credit",
		Key:    func(c credit) ecs.Entity { return c.Player },
		Writes: []ecs.Component{z.players},
		Run: func(t *ecs.Task, c credit) {
			if p := z.players.Writer(t).Get(c.Player); p != nil {
				p.Record.Kills++
				z.deeds.Post(t, deed{Player: c.Player, Deed: quest.Deed{Kind: quest.Kill, What: c.Creature, Depth: z.spec.ID.Depth}, Unique: c.Unique})
				t.Defer(func() { z.earn(c.Player, c.Experience) })
			}
		},
	})
}

// earn adds experience.
func (z *Zone) earn(e ecs.Entity, amount int) {
	z.gained(e)
	c := &z.players.Get(e).Record
	if amount <= 0 || z.needed(e) == 0 {
		return
	}
	c.Experience += amount
	z.tell(e, wire.Good, "+%d XP.", amount)
	z.levelUp(e)
}

// levelUp gives the levels that a player's experience pays for. A new level comes
// with full health and no questions, so it never interrupts play.
func (z *Zone) levelUp(e ecs.Entity) {
	c := &z.players.Get(e).Record
	for needed := z.needed(e); needed > 0 && c.Experience >= needed; needed = z.needed(e) {
		c.Level, c.Experience = c.Level+1, c.Experience-needed
		z.gained(e)
		if z.reckon(e); z.alive(e) {
			z.fill(e, nil)
		}
		z.tell(e, wire.Good, "You reach level %d!", c.Level)
		z.tellOthers(e, wire.Plain, "%s reaches level %d.", c.Name, c.Level)
		z.teach(e, c)
		z.deed(e, quest.Grow, "")
	}
}

// teach announces the abilities of a new level, and puts them in any empty slots.
func (z *Zone) teach(e ecs.Entity, c *Character) {
	for _, id := range z.pack.lore.book {
		if learnedAt(z.defs, id) == c.Level {
			z.tell(e, wire.Good, "You learn %s.", z.abilityName(id))
			if empty := slices.Index(c.Slots[:], ""); empty >= 0 {
				c.Slots[empty] = id
			}
		}
	}
}

func (z *Zone) needed(e ecs.Entity) int { return z.defs.Experience.Needed(z.figures.Get(e).Values) }
