package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/wire"
)

// Quest is one quest in a Character.
type Quest struct {
	Status   string `json:"status"`            // "active", "abandoned" or "done"
	Progress []int  `json:"progress,omitzero"` // by objective
	// Objectives says what each number in Progress counts; see [Pack.Adapt].
	Objectives []string `json:"objectives,omitzero"`
}

// quest is the character's quest log, as the rules read it.
func (c *Character) quest(id string) (quest.Entry, bool) {
	q, ok := c.Quests[id]
	return quest.Entry{Status: quest.Status(q.Status), Progress: q.Progress}, ok
}

func (z *Zone) setQuest(e ecs.Entity, id string, entry quest.Entry) {
	c := &z.players.Get(e).Record
	if c.Quests == nil {
		c.Quests = map[string]Quest{}
	}
	saved := Quest{Status: string(entry.Status), Progress: entry.Progress}
	if len(entry.Progress) > 0 {
		saved.Objectives = c.Quests[id].Objectives
		if len(saved.Objectives) == 0 {
			saved.Objectives = z.pack.objectiveKeys(z.defs.Quests.Get(id))
		}
	}
	c.Quests[id] = saved
	z.gained(e)
}

// deed is the event of a player doing something that a quest may count.
type deed struct {
	Player ecs.Entity
	quest.Deed
	Unique bool `json:",omitzero"` // it was done to a creature that does not come back
}

// deed raises one. It does nothing for a creature.
func (z *Zone) deed(e ecs.Entity, kind quest.Kind, what string) {
	if z.players.Has(e) {
		z.deeds.Send(deed{Player: e, Deed: quest.Deed{Kind: kind, What: what, Depth: z.spec.ID.Depth}})
	}
}

// wants reports whether a deed would advance one of a player's quests.
func (z *Zone) wants(e ecs.Entity, d quest.Deed) bool {
	return slices.ContainsFunc(z.defs.Quests.List, func(q *quest.Quest) bool {
		entry, _ := z.players.Get(e).Record.quest(q.ID)
		_, counted := q.Advance(entry, d)
		return counted
	})
}

// count advances a player's quests by a deed. Those that it lets start do not
// count it, unless it cannot be done again.
func (z *Zone) count(d deed) {
	if !z.players.Has(d.Player) {
		return
	}
	z.remember(d)
	some := d.Kind == quest.Grow
	for _, q := range z.defs.Quests.List {
		entry, _ := z.players.Get(d.Player).Record.quest(q.ID)
		if entry, counted := q.Advance(entry, d.Deed); counted {
			z.progress(d.Player, q, entry)
			some = true
		}
	}
	if some {
		z.review(d.Player, "")
	}
}

// review pays for what is complete and starts what starts by itself. With a
// fixture that the player is visiting, it pays for what that fixture pays for.
func (z *Zone) review(e ecs.Entity, visiting string) {
	for again := true; again; {
		again = false
		for _, q := range z.defs.Quests.List {
			c := &z.players.Get(e).Record
			switch entry, taken := c.quest(q.ID); {
			case entry.Status == quest.Active && q.Next(entry) == "" && (q.ReturnTo == "" || q.ReturnTo == visiting):
				z.reward(e, q)
			case !taken && q.Giver == "" && q.Open(c.quest, c.Level):
				z.start(e, q)
			case q.Overtaken(c.quest, z.defs.Quests.Get, c.Level, c.Deepest):
				z.reward(e, q)
			default:
				continue
			}
			again = true
		}
	}
}

// start begins a quest, and counts what cannot be done again.
func (z *Zone) start(e ecs.Entity, q *quest.Quest) {
	entry, _ := q.CatchUp(quest.Entry{Status: quest.Active}, func(d quest.Deed) int { return z.timesDone(e, d) })
	z.setQuest(e, q.ID, entry)
	z.tell(e, wire.Speech, "New quest: %s.", q.Name)
}

// catchUp counts, for the quests under way, what cannot be done again: the depth
// just reached, and whatever a changed pack has begun to ask for.
func (z *Zone) catchUp(e ecs.Entity) {
	for _, q := range z.defs.Quests.List {
		entry, _ := z.players.Get(e).Record.quest(q.ID)
		entry, counted := q.CatchUp(entry, func(d quest.Deed) int { return z.timesDone(e, d) })
		if counted {
			z.progress(e, q, entry)
		}
	}
}

// progress notes that a quest has advanced.
func (z *Zone) progress(e ecs.Entity, q *quest.Quest, entry quest.Entry) {
	z.setQuest(e, q.ID, entry)
	if q.Next(entry) == "" && q.ReturnTo != "" {
		z.tell(e, wire.Good, "%s: done. %s.", q.Name, z.goalOf(q, entry))
	}
}

func (z *Zone) reward(e ecs.Entity, q *quest.Quest) {
	z.setQuest(e, q.ID, quest.Entry{Status: quest.Done})
	z.enter(e, "rewarded", q.ID, q.Gold)
	z.tell(e, wire.Good, "Quest complete: %s.", q.Name)
	if q.Thanks != "" {
		z.tell(e, wire.Speech, "%s", q.Thanks)
	}
	if z.purse(e, q.Gold, "quest"); q.Gold > 0 {
		z.tell(e, wire.Good, "You receive %d gold.", q.Gold)
	}
	for _, id := range q.Items {
		z.present(e, id)
	}
	z.earn(e, q.Experience)
}

// present gives a player a new item.
func (z *Zone) present(e ecs.Entity, id string) {
	z.tell(e, wire.Good, "You receive the %s.", z.defs.Items.Get(id).Name)
	z.grant(z.players.Get(e).Record.ID, z.mint(id))
}

// mindQuest accepts, abandons or tracks a quest.
func (z *Zone) mindQuest(e ecs.Entity, intent wire.Intent) {
	c, q := &z.players.Get(e).Record, z.defs.Quests.Get(intent.Name)
	entry, _ := c.quest(intent.Name)
	switch accept := intent.Kind == wire.Accept; {
	case q == nil || accept && !q.Open(c.quest, c.Level):
		z.tell(e, wire.Refused, "That quest is not on offer.")
	case accept && q.Giver != "" && !z.besideFixture(e, func(f *content.Fixture) bool { return f.ID == q.Giver }):
		z.tell(e, wire.Refused, "Ask %s for that quest.", z.whereIs(q.Giver))
	case accept:
		z.start(e, q)
		z.review(e, q.Giver)
	case entry.Status != quest.Active:
		z.tell(e, wire.Refused, "You are not on that quest.")
	case intent.Kind == wire.Abandon:
		z.setQuest(e, q.ID, quest.Entry{Status: quest.Abandoned})
		z.tell(e, wire.Plain, "You abandon %s.", q.Name)
	default:
		c.Tracked = q.ID
		z.gained(e)
	}
}
