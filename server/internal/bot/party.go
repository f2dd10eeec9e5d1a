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

// leader is whom the bot follows, or nil if it goes its own way.
func (b *Bot) leader() *wire.Member {
	if len(b.party.Members) == 0 || b.party.Members[0].Name == b.me.Name {
		return nil
	}
	return &b.party.Members[0]
}

// follow keeps a follower with its leader.
func (b *Bot) follow() *action {
	const doing = "following"
	leader := b.leader()
	if leader == nil {
		return nil
	}
	i := slices.IndexFunc(b.view.Party, func(a wire.Actor) bool { return a.Name == leader.Name })
	switch {
	case i < 0 && leader.Floor() != b.view.Zone.Floor():
		return b.travel(leader.Floor())
	case i < 0:
		return b.stay("waiting for " + leader.Name + ", who is in another copy of the floor")
	}
	at := b.view.Party[i].At
	if b.me.At.Range(at) <= followDistance && b.view.Sight.Has(at) {
		return &action{doing: doing}
	}
	return b.seek(at, doing)
}

// seek walks to a tile, or explores until it knows a way there.
func (b *Bot) seek(to wire.Point, doing string) *action {
	if b.knowsWay(func(p wire.Point) bool { return p == to }) {
		return b.walk(wire.WalkTo, to, doing)
	}
	if a := b.explore(doing); a != nil {
		return a
	}
	return b.stay("cut off from the party")
}

// scattered reports whether the leader should wait: someone in the party is
// elsewhere, far behind or hurt, and its patience has not run out.
func (b *Bot) scattered() bool {
	unready := func(a wire.Actor) bool { return b.me.At.Range(a.At) > straggleDistance || percent(&a) < restBelow }
	if len(b.view.Party) >= len(b.party.Members)-1 && !slices.ContainsFunc(b.view.Party, unready) {
		b.waitFrom = 0
		return false
	}
	if b.waitFrom == 0 {
		b.waitFrom = b.clock
	}
	return b.clock < b.waitFrom+maxWaitForParty
}

// gatherParty has a leader go to the aid of its party, and wait for it.
func (b *Bot) gatherParty() *action {
	if !b.scattered() {
		return nil
	}
	for _, friend := range b.view.Party {
		if friend.Marks.Has(wire.InCombat) && !b.view.Sight.Has(friend.At) {
			return b.seek(friend.At, "going to help "+friend.Name)
		}
	}
	return b.stay("waiting for the party")
}

// revive raises a fallen friend, once the fighting is over.
func (b *Bot) revive() *action {
	for _, friend := range b.view.Party {
		switch doing := "reviving " + friend.Name; {
		case !friend.Marks.Has(wire.Dead):
		case b.me.At.Range(friend.At) > 1:
			return b.seek(friend.At, doing)
		default:
			return &action{wire.Intent{Kind: wire.Use}, doing, menu}
		}
	}
	return nil
}

// mayBeRevived reports whether a dead bot has reason to lie and wait.
func (b *Bot) mayBeRevived() bool {
	return slices.ContainsFunc(b.view.Party, func(a wire.Actor) bool {
		return !a.Marks.Has(wire.Dead) && (b.clock < b.diedAt+maxWaitForParty/3 || a.Marks.Has(wire.InCombat) && b.clock < b.diedAt+3*maxWaitForParty)
	})
}

// roll answers for loot that the party shares: need for what it would wear.
func (b *Bot) roll() *action {
	for i := range b.view.Stakes {
		stake := &b.view.Stakes[i]
		if !b.try(attempt{kind: wire.Need, id: int64(stake.Item.ID)}, 10*wire.Second) {
			continue
		}
		answer := wire.Intent{Kind: wire.Greed, Item: stake.Item.ID}
		switch wanted := improves(&stake.Item); {
		case len(stake.Among) > 0 && wanted:
			answer.Kind, answer.Name = wire.Award, b.me.Name
		case len(stake.Among) > 0:
			answer.Kind, answer.Name = wire.Award, stake.Among[b.dice.IntN(len(stake.Among))]
		case wanted:
			answer.Kind = wire.Need
		}
		return &action{answer, "rolling for " + stake.Item.Name, menu}
	}
	return nil
}
