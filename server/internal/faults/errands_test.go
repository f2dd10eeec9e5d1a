package faults

import (
	"context"
	"slices"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// errand is a bot's turn at something that takes several. It is called with the lock.
type errand func(*bot, *wire.View) action

// errandLasts is how long a bot keeps at one.
const errandLasts = 3 * time.Second

// chooseErrand has each as often as it is listed.
func (b *bot) chooseErrand() errand {
	return pick(b, []errand{
		(*bot).hunt, (*bot).hunt, (*bot).hunt, (*bot).hunt,
		(*bot).askToTrade, (*bot).askToTrade, (*bot).askToTrade,
		(*bot).post, (*bot).post, (*bot).collect, (*bot).collect, (*bot).collect,
		(*bot).shop, (*bot).shop, (*bot).discard,
		(*bot).takeStairs, (*bot).takeStairs, (*bot).changeParty, (*bot).changeParty, (*bot).follow,
		(*bot).startRun, (*bot).changeLink,
	})
}

// busy is a turn in the campaign.
func (b *bot) busy() action {
	v := b.link.view
	switch {
	case v.Self.Death != nil:
		return b.send(wire.Intent{Kind: wire.Wake})
	case len(v.Stakes) > 0 && b.chance(50):
		return b.roll(v.Stakes[0])
	case v.Trade != nil:
		return b.trade(v)
	case v.TradeAsker != "" && b.chance(80):
		return b.send(wire.Intent{Kind: wire.AcceptTrade})
	}
	if i := slices.IndexFunc(v.Actors, isWoundedFoe); i >= 0 && len(v.Party) > 0 { // only those who hit it roll for its loot
		return b.walkTo(v.Actors[i].At)
	}
	if time.Now().After(b.until) {
		b.errand, b.until = b.chooseErrand(), time.Now().Add(errandLasts)
	}
	return b.errand(b, v)
}

func isWoundedFoe(a wire.Actor) bool { return a.Kind == wire.Creature && a.Health < a.MaxHealth }

// finish ends the errand with an action, which may be nil.
func (b *bot) finish(last action) action {
	b.until = time.Time{}
	return last
}

// actors lists those in sight of some kind, nearest first.
func actors(v *wire.View, kind wire.ActorKind) []wire.Actor {
	return slices.DeleteFunc(slices.Clone(v.Actors), func(a wire.Actor) bool { return a.Kind != kind })
}

func (b *bot) walkTo(at wire.Point) action { return b.send(wire.Intent{Kind: wire.WalkTo, At: at}) }

// visit goes to a fixture, and there ends the errand.
func (b *bot) visit(v *wire.View, fixture string, there func() action) action {
	i := slices.IndexFunc(v.Actors, func(a wire.Actor) bool { return a.Name == fixture })
	switch {
	case i < 0:
		return b.takeStairs(v)
	case v.Self.At.Steps(v.Actors[i].At) > 1:
		return b.walkTo(v.Actors[i].At)
	}
	return b.finish(there())
}

func (b *bot) hunt(v *wire.View) action {
	switch foes := actors(v, wire.Creature); {
	case v.Self.Use.Kind == wire.UsePickUp && b.chance(50):
		return b.send(wire.Intent{Kind: wire.Use})
	case len(foes) > 0:
		return b.walkTo(foes[0].At)
	case len(v.Loot) > 0:
		return b.walkTo(v.Loot[0].At)
	}
	return b.finish(nil)
}

func (b *bot) roll(stake wire.Stake) action {
	if len(stake.Among) > 0 {
		return b.send(wire.Intent{Kind: wire.Award, Item: stake.Item.ID, Name: pick(b, stake.Among)})
	}
	return b.send(wire.Intent{Kind: pick(b, []wire.IntentKind{wire.Need, wire.Greed, wire.Greed, wire.Pass}), Item: stake.Item.ID})
}

func (b *bot) askToTrade(v *wire.View) action {
	others := actors(v, wire.Player)
	if len(others) == 0 {
		return b.finish(nil)
	}
	l, name := b.link, pick(b, others).Name
	other := b.sim.bots[slices.IndexFunc(b.sim.bots, func(o *bot) bool { return o.name == name })]
	return b.finish(func() { l.AskTrade(other.id, true) })
}

// anyItem is zero for an empty bag.
func (b *bot) anyItem(v *wire.View) wire.Item {
	if len(v.Self.Sheet.Bag) == 0 {
		return wire.Item{}
	}
	return pick(b, v.Self.Sheet.Bag)
}

func (b *bot) someGold(v *wire.View) int { return min(v.Self.Sheet.Gold, 1+b.dice.IntN(9)) }

func (b *bot) trade(v *wire.View) action {
	mine := v.Trade.Mine
	switch item := b.anyItem(v); {
	case b.chance(5):
		return b.send(wire.Intent{Kind: wire.CancelTrade})
	case len(mine.Items) == 0 && item.ID != 0:
		return b.send(wire.Intent{Kind: wire.OfferItem, Item: item.ID})
	case mine.Gold == 0 && v.Self.Sheet.Gold > 0:
		return b.send(wire.Intent{Kind: wire.OfferGold, Amount: b.someGold(v)})
	}
	for _, item := range mine.Items {
		b.witness.pledge(item.ID, 0)
	}
	b.witness.pledge(0, mine.Gold)
	return b.send(wire.Intent{Kind: wire.ConfirmTrade, Amount: v.Trade.Revision})
}

func (b *bot) post(v *wire.View) action {
	return b.visit(v, "mailbox", func() action {
		l, parcel := b.link, game.Parcel{To: pick(b, b.sim.bots).id, Item: game.Item{ID: b.anyItem(v).ID}, Gold: b.someGold(v)}
		if parcel.To == b.id {
			return nil
		}
		b.witness.pledge(parcel.Item.ID, parcel.Gold)
		return b.request("sends a parcel", func(ctx context.Context) error { return l.SendParcel(ctx, parcel, "") })
	})
}

func (b *bot) collect(v *wire.View) action {
	return b.visit(v, "mailbox", func() action {
		l := b.link
		return b.request("collects", func(ctx context.Context) error { return l.CollectMail(ctx, 0) })
	})
}

func (b *bot) shop(v *wire.View) action {
	return b.visit(v, "pedlar", func() action {
		if len(v.Self.Sheet.Bag) > b.dice.IntN(v.Self.Sheet.BagSize) {
			return b.partWith(b.anyItem(v), wire.Sell)
		}
		b.witness.pledge(0, gemPrice)
		return b.send(wire.Intent{Kind: wire.Buy, Name: "gem"})
	})
}

// discard leaves a trinket for whoever comes by.
func (b *bot) discard(v *wire.View) action {
	if item := b.anyItem(v); item.Kind == "trinket" {
		return b.finish(b.partWith(item, wire.DropItem))
	}
	return b.finish(nil)
}

func (b *bot) partWith(item wire.Item, how wire.IntentKind) action {
	b.witness.pledge(item.ID, 0)
	b.sim.ledger.discarded[item.ID] = true
	return b.send(wire.Intent{Kind: how, Item: item.ID})
}

// takeStairs sets off, and waits until the bot is on another floor.
func (b *bot) takeStairs(from *wire.View) action {
	way := wire.Ascend
	if from.Zone.Depth == 1 || from.Zone.Depth == 2 && b.chance(15) {
		way = wire.Descend
	}
	b.errand = func(b *bot, v *wire.View) action {
		if v.Zone != from.Zone {
			return b.finish(nil)
		}
		return b.send(wire.Intent{Kind: way})
	}
	return b.errand(b, from)
}

// changeLink quits, logs in a second time, or dies.
func (b *bot) changeLink(*wire.View) action {
	switch b.dice.IntN(5) {
	case 0:
		return b.finish(b.send(wire.Intent{Kind: wire.Cast, Slot: perishSlot}))
	case 1, 2:
		return b.finish(b.logOut(true))
	}
	return b.finish(b.logIn())
}
