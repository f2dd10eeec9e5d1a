package bot

import (
	"slices"

	"example.com/undercroft/game/wire"
)

const (
	// A follower keeps within followDistance of its leader, who waits for any beyond straggleDistance.
	followDistance   = 2
	straggleDistance = 6
	// maxWaitForParty is how long a leader waits for the party, and the dead for help.
	maxWaitForParty = 90 * wire.Second
)

// party keeps a bot with its friends.
type party struct {
	*senses
	walker   *walker
	journey  *journey
	waitFrom wire.Tick
	waitOn   wire.ZoneID
}

// follow keeps a follower with its leader.
func (p *party) follow() *action {
	const doing = "following"
	leader := p.leader()
	if leader == nil {
		return nil
	}
	i := slices.IndexFunc(p.view.Party, func(a wire.Actor) bool { return a.Name == leader.Name })
	switch {
	case i < 0 && leader.Floor() != p.view.Zone.Floor():
		return p.journey.travel(leader.Floor())
	case i < 0:
		return wait("waiting for " + leader.Name + ", who is in another copy of the floor")
	}
	at := p.view.Party[i].At
	if p.at.Range(at) <= followDistance && p.view.Sight.Has(at) {
		return wait(doing)
	}
	return p.join(at, doing)
}

// join goes to a friend's side.
func (p *party) join(at wire.Point, doing string) *action {
	if a := p.walker.seek(trip{doing: doing, to: func(q wire.Point) bool { return q.Steps(at) <= 1 }}); a != nil {
		return a
	}
	return &action{doing: "cut off from the party", takes: wire.Second}
}

// scattered reports whether the leader should wait: someone in the party is
// elsewhere, far behind or hurt, and its patience has not run out.
func (p *party) scattered() bool {
	unready := func(a wire.Actor) bool { return p.me.At.Range(a.At) > straggleDistance || percent(&a) < restBelow }
	if len(p.view.Party) >= len(p.party.Members)-1 && !slices.ContainsFunc(p.view.Party, unready) {
		p.waitFrom = 0
		return false
	}
	if p.waitFrom == 0 || p.waitOn != p.view.Zone {
		p.waitFrom, p.waitOn = p.clock, p.view.Zone
	}
	return p.clock < p.waitFrom+maxWaitForParty
}

// gather has a leader go to the aid of its party, and wait for it.
func (p *party) gather() *action {
	if !p.scattered() {
		return nil
	}
	for i := range p.view.Party {
		if friend := &p.view.Party[i]; friend.Marks.Has(wire.InCombat) && !p.view.Sight.Has(friend.At) {
			return p.join(friend.At, "going to help "+friend.Name)
		}
	}
	return wait("waiting for the party")
}

// revive raises a fallen friend, once the fighting is over.
func (p *party) revive() *action {
	for i := range p.view.Party {
		friend := &p.view.Party[i]
		if !friend.Marks.Has(wire.Dead) {
			continue
		}
		doing := "reviving " + friend.Name
		if p.at.Range(friend.At) > 1 {
			return p.join(friend.At, doing)
		}
		return &action{wire.Intent{Kind: wire.Use}, doing, menu}
	}
	return nil
}

// awaitHelp lies dead for as long as a friend may yet come.
func (p *party) awaitHelp() *action {
	lain := p.clock - p.journey.diedAt
	mayCome := func(a wire.Actor) bool {
		return !a.Marks.Has(wire.Dead) && (lain < maxWaitForParty/3 || a.Marks.Has(wire.InCombat) && lain < 3*maxWaitForParty)
	}
	if !slices.ContainsFunc(p.view.Party, mayCome) {
		return nil
	}
	return wait("waiting to be raised, killed by " + p.me.Death.Killer)
}

// declineTrade turns down whoever asks, so that they are not left waiting.
func (p *party) declineTrade() *action {
	declining := attempt{kind: wire.DeclineTrade}
	if p.view.TradeAsker == "" || !p.due(declining) {
		return nil
	}
	return p.once(declining, wire.Second, action{wire.Intent{Kind: wire.DeclineTrade}, "declining to trade", menu})
}

// declineDuel does likewise.
func (p *party) declineDuel() *action {
	declining := attempt{kind: wire.DeclineDuel}
	if p.view.Duels == nil || p.view.Duels.Challenger == "" || !p.due(declining) {
		return nil
	}
	return p.once(declining, wire.Second, action{wire.Intent{Kind: wire.DeclineDuel}, "declining a duel", menu})
}

// roll answers for loot that the party shares: need for what it would wear.
func (p *party) roll() *action {
	for i := range p.view.Stakes {
		stake := &p.view.Stakes[i]
		rolling := attempt{kind: wire.Need, id: int64(stake.Item.ID)}
		if !p.due(rolling) {
			continue
		}
		answer := wire.Intent{Kind: wire.Greed, Item: stake.Item.ID}
		switch wanted := improves(p.me.Sheet, &stake.Item); {
		case len(stake.Among) > 0 && wanted:
			answer.Kind, answer.Name = wire.Award, p.me.Name
		case len(stake.Among) > 0:
			answer.Kind, answer.Name = wire.Award, stake.Among[p.dice.IntN(len(stake.Among))]
		case wanted:
			answer.Kind = wire.Need
		}
		return p.once(rolling, 10*wire.Second, action{answer, "rolling for " + stake.Item.Name, menu})
	}
	return nil
}
