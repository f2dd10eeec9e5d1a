package game

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/wire"
)

// contest is an item that a party has yet to share out.
type contest struct {
	loot.Contest
	At wire.Point // where it fell
}

// share decides, by the finder's party's rule, who is to have a new item.
func (z *Zone) share(item ecs.Entity, at wire.Point, finder ecs.Entity, earners []ecs.Entity) {
	party, sharers := z.players.Get(finder).Party, []ecs.Entity{finder}
	for other := range z.companions(finder) {
		if slices.Contains(earners, other) {
			sharers = append(sharers, other)
		}
	}
	slices.SortFunc(sharers, func(a, b ecs.Entity) int { // the leader, or who stands in, comes first
		return slices.Index(party.Members, z.players.Get(a).Record.ID) - slices.Index(party.Members, z.players.Get(b).Record.ID)
	})
	switch {
	case len(sharers) > 1 && party.Rule == wire.RoundRobin:
		next := z.players.Get(slices.MinFunc(sharers, func(a, b ecs.Entity) int {
			return z.players.Get(a).Party.Turn - z.players.Get(b).Party.Turn
		}))
		z.requeue(next)
		z.lay(item, lying{At: at, Owner: next.Record.ID})
	case len(sharers) > 1 && (party.Rule == wire.NeedGreed || party.Rule == wire.MasterLoot):
		z.stake(item, at, sharers, party.Rule == wire.MasterLoot)
	default:
		z.lay(item, lying{At: at, Owner: z.players.Get(finder).Record.ID})
	}
}

func (z *Zone) stake(item ecs.Entity, at wire.Point, among []ecs.Entity, mastered bool) {
	c := contest{At: at, Contest: loot.Contest{Until: z.Now() + loot.Patience}}
	for _, e := range among {
		record := &z.players.Get(e).Record
		c.Entrants = append(c.Entrants, loot.Entrant{ID: record.ID, Name: record.Name})
		z.refresh(e)
	}
	if mastered {
		c.Master = c.Entrants[0].ID
		for _, e := range among[1:] {
			z.tell(e, wire.Plain, "%s will choose who gets the %s.", c.Entrants[0].Name, z.kindOfItem(item).Name)
		}
	}
	z.contests.Add(item, c)
	z.after(loot.Patience, item, alarmContest)
}

// claim takes a player's word on an item that is at stake.
func (z *Zone) claim(e ecs.Entity, intent wire.Intent) {
	id := z.players.Get(e).Record.ID
	claims := map[wire.IntentKind]loot.Claim{wire.Need: loot.Need, wire.Greed: loot.Greed, wire.Pass: loot.Pass}
	for item, c := range ecs.Join(z.contests, z.items) {
		if c.B.ID != intent.Item {
			continue
		}
		if intent.Kind == wire.Award && c.A.Award(id, intent.Name) || intent.Kind != wire.Award && c.A.Answer(id, claims[intent.Kind]) {
			if c.A.Over() {
				z.settle(item)
			}
			return
		}
	}
	z.tell(e, wire.Refused, "That is not yours to answer now.")
}

// withdraw passes, for a player who is leaving, on whatever they have not answered.
func (z *Zone) withdraw(id wire.CharacterID) {
	for item, c := range z.contests.All() {
		if c.Answer(id, loot.Pass) && c.Over() {
			z.settle(item)
		}
	}
}

// settle ends a contest. If all have passed, anyone may take the item.
func (z *Zone) settle(item ecs.Entity) {
	at := z.contests.Get(item).At
	winner, won := z.decide(item)
	if !won {
		z.lay(item, lying{At: at})
		return
	}
	if _, here := z.byCharacter[winner]; !here {
		z.tellAnywhere(winner, wire.Line{Tone: wire.Good, Text: fmt.Sprintf("The %s is in your mailbox.", z.kindOfItem(item).Name)})
	}
	z.grant(winner, item)
}

// settleAll ends every contest early, and mails the prizes.
func (z *Zone) settleAll() {
	for item, c := range z.contests.All() {
		c.CutShort()
		winner, _ := z.decide(item)
		z.tellAnywhere(winner, wire.Line{Tone: wire.Good, Text: fmt.Sprintf("The %s is in your mailbox.", z.kindOfItem(item).Name)})
		z.post(winner, item, "You won this as the floor was closing.")
	}
}

// decide names a contest's winner, and tells every entrant. It leaves the item nowhere.
func (z *Zone) decide(item ecs.Entity) (id wire.CharacterID, won bool) {
	c, name := *z.contests.Get(item), z.kindOfItem(item).Name
	z.contests.Remove(item)
	z.timers.CancelAll(item)
	winner, roll, won := c.Decide(&z.dice.Loot)
	line := wire.Line{Tone: wire.Good}
	switch {
	case !won:
		line = wire.Line{Tone: wire.Plain, Text: fmt.Sprintf("Nobody claims the %s. Anyone may take it.", name)}
	case c.Master != 0:
		line.Text = fmt.Sprintf("%s is given the %s.", winner.Name, name)
	case winner.Claim == loot.Need:
		line.Text = fmt.Sprintf("%s wins the %s (need, %d).", winner.Name, name, roll)
	default:
		line.Text = fmt.Sprintf("%s wins the %s (greed, %d).", winner.Name, name, roll)
	}
	for _, entrant := range c.Entrants {
		z.refresh(z.byCharacter[entrant.ID])
		z.tellAnywhere(entrant.ID, line)
	}
	if won {
		z.deed(z.byCharacter[winner.ID], quest.Collect, z.items.Get(item).Kind)
	}
	return winner.ID, won
}

func (z *Zone) describeStakes(e ecs.Entity) (stakes []wire.Stake) {
	id := z.players.Get(e).Record.ID
	for item, c := range z.contests.All() {
		if !c.Awaits(id) {
			continue
		}
		stake := wire.Stake{Item: z.describeItem(e, z.kindOfItem(item)), Until: c.Until}
		stake.Item.ID = z.items.Get(item).ID
		for _, entrant := range c.Entrants {
			if c.Master != 0 {
				stake.Among = append(stake.Among, entrant.Name)
			}
		}
		stakes = append(stakes, stake)
	}
	slices.SortFunc(stakes, func(a, b wire.Stake) int { return cmp.Compare(a.Item.ID, b.Item.ID) })
	return stakes
}
