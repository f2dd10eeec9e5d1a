package goods

import (
	"fmt"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Rolls runs the contests by which a party shares an item: need and greed, or
// its master's word.
type Rolls struct {
	Clock    state.Clock
	Dice     *dice.Dice
	Out      *outbox.Outbox
	Players  state.Players
	Items    state.Items
	Contests *ecs.Store[state.Contest]
	Deeds    state.Deeds
	Bags     *Bags
	Ground   *Ground
}

func (r *Rolls) open(item ecs.Entity, at wire.Point, from string, among []ecs.Entity, mastered bool) {
	c := state.Contest{At: at, From: from, Contest: loot.Contest{Until: r.Clock.Now() + loot.Patience}}
	for _, e := range among {
		entrant := r.Players.Record(e)
		c.Entrants = append(c.Entrants, loot.Entrant{ID: entrant.ID, Name: entrant.Name})
		r.Out.ViewChanged(e)
	}
	if mastered {
		c.Master = c.Entrants[0].ID
		for _, e := range among[1:] {
			r.Out.Tell(e, wire.Plain, "%s will choose who gets the %s.", c.Entrants[0].Name, r.Items.Instance(item).Name)
		}
	}
	r.Contests.Add(item, c)
	r.Clock.After(loot.Patience, item, state.AlarmContest)
}

// Claim takes a player's need, greed or pass.
func (r *Rolls) Claim(e ecs.Entity, id wire.ItemID, claim loot.Claim) {
	r.answer(e, id, func(c *state.Contest) bool { return c.Answer(r.Players.Record(e).ID, claim) })
}

// Award takes a master looter's choice.
func (r *Rolls) Award(e ecs.Entity, id wire.ItemID, to string) {
	r.answer(e, id, func(c *state.Contest) bool { return c.Award(r.Players.Record(e).ID, to) })
}

func (r *Rolls) answer(e ecs.Entity, id wire.ItemID, give func(*state.Contest) bool) {
	for item, c := range ecs.Join(r.Contests, r.Items.Store) {
		if c.B.ID != id {
			continue
		}
		accepted := give(c.A)
		if !accepted {
			break
		}
		if c.A.Over() {
			r.Settle(item)
		}
		return
	}
	r.Out.Refuse(e, wire.RefusedExpired, "That is not yours to answer now.")
}

// Withdraw passes, for a player who is leaving, on whatever they have not answered.
func (r *Rolls) Withdraw(e ecs.Entity) {
	for item, c := range r.Contests.All() {
		passed := c.Answer(r.Players.Record(e).ID, loot.Pass)
		if passed && c.Over() {
			r.Settle(item)
		}
	}
}

// Settle ends a contest. If all have passed, anyone may take the item.
func (r *Rolls) Settle(item ecs.Entity) {
	c := *r.Contests.Get(item)
	winner, won := r.decide(item)
	if !won {
		r.Ground.Lay(item, state.Lying{At: c.At, From: record.Cause{How: record.Loot, What: c.From}})
		return
	}
	if _, here := r.Players.ByID[winner]; !here {
		r.tellMailed(winner, item)
	}
	r.Bags.deliver(winner, item, record.Cause{How: record.Roll, What: c.From})
}

// SettleAll ends every contest early, and mails the prizes.
func (r *Rolls) SettleAll() {
	for item, c := range r.Contests.All() {
		c.CutShort()
		why := record.Cause{How: record.Roll, What: c.From}
		winner, _ := r.decide(item)
		r.tellMailed(winner, item)
		r.Bags.mail(winner, item, r.Out.Words.Text("You won this as the {floor} was closing."), why)
	}
}

func (r *Rolls) tellMailed(winner wire.CharacterID, item ecs.Entity) {
	r.Out.TellAnywhere(winner, wire.Line{Tone: wire.Good, Text: r.Out.Words.Textf("The %s is in your {mailbox}.", r.Items.Instance(item).Name)})
}

// decide names a contest's winner, and tells every entrant. It leaves the item nowhere.
func (r *Rolls) decide(item ecs.Entity) (id wire.CharacterID, won bool) {
	c, name := *r.Contests.Get(item), r.Items.Instance(item).Name
	r.Contests.Remove(item)
	r.Clock.CancelAll(item)
	winner, roll, won := c.Decide(r.Dice)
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
		r.Out.ViewChanged(r.Players.ByID[entrant.ID])
		r.Out.TellAnywhere(entrant.ID, line)
	}
	if won {
		r.Deeds.Raise(r.Players.ByID[winner.ID], quest.Collect, r.Items.Get(item).Kind)
	}
	return winner.ID, won
}
