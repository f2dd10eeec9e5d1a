package goods

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Trades swaps items and gold between two players in one zone. Nothing leaves a bag or
// a purse until both have confirmed, and then all of it moves in one input, and so in one
// commit. However else a trade ends, there is nothing to give back.
type Trades struct {
	Rules    *loot.Rules
	Clock    state.Clock
	Zone     *state.Zone
	Board    *board.Board
	Out      *outbox.Outbox
	Healths  state.Healths
	Players  state.Players
	Items    state.Items
	Requests state.Requests[state.TradeRequest]
	Traders  *ecs.Store[state.Trader]
	Bags     *Bags
	Purses   *Purses
}

func (t *Trades) name(e ecs.Entity) string { return t.Players.Record(e).Name }

func (t *Trades) inSight(e, other ecs.Entity) bool {
	return t.Players.Has(other) && t.Board.SeesBody(e, other)
}

// hindrance says what keeps a player from trading, as the end of a sentence about them.
func (t *Trades) hindrance(e ecs.Entity) string {
	switch p := t.Players.Get(e); {
	case !t.Healths.Alive(e):
		return "has fallen"
	case p.InCombat:
		return "is in a fight"
	case p.Away:
		return "is away"
	}
	return ""
}

func (t *Trades) begin(a, b ecs.Entity) {
	for _, pair := range [][2]ecs.Entity{{a, b}, {b, a}} {
		e, other := pair[0], pair[1]
		t.withdraw(e)
		t.Traders.Add(e, state.Trader{With: other, WithName: t.name(other), Since: t.Clock.Now()})
		t.Out.Tell(e, wire.System, "You begin to trade with %s.", t.name(other))
	}
	t.revise(a)
}

// revise gives a trade a number that no other in the zone has had, and clears both confirmations.
func (t *Trades) revise(e ecs.Entity) {
	t.Zone.Revisions++
	for _, side := range []ecs.Entity{e, t.Traders.Get(e).With} {
		trader := t.Traders.Get(side)
		trader.Revision, trader.Confirmed = t.Zone.Revisions, false
		t.Out.Involve(side)
	}
}

// side is a player's side of their trade. If they have none, it tells them.
func (t *Trades) side(e ecs.Entity) *state.Trader {
	mine := t.Traders.Get(e)
	if mine == nil {
		t.Out.Refuse(e, wire.RefusedNotTrading, "You are not trading.")
	}
	return mine
}

// Confirm agrees to the offers of a revision. The second confirmation makes the swap.
func (t *Trades) Confirm(e ecs.Entity, revision int) {
	mine := t.side(e)
	switch {
	case mine == nil:
	case revision != mine.Revision:
		t.Out.Refuse(e, wire.RefusedOfferChanged, "The offers have changed. Look again before you confirm.")
	case t.obstacle(e) != nil:
		t.Out.Notify(e, t.obstacle(e).Line())
	case t.Traders.Get(mine.With).Confirmed:
		t.swap(e, mine.With)
	case !mine.Confirmed:
		mine.Confirmed = true
		t.Out.Tell(mine.With, wire.System, "%s has confirmed.", t.name(e))
		t.Out.Involve(mine.With)
	}
}

// Obstacle says why a player's trade cannot be made as it stands, or is empty.
func (t *Trades) Obstacle(e ecs.Entity) string {
	if refusal := t.obstacle(e); refusal != nil {
		return refusal.Reason
	}
	return ""
}

func (t *Trades) obstacle(e ecs.Entity) *wire.Refusal {
	mine := t.Traders.Get(e)
	theirs := t.Traders.Get(mine.With)
	switch {
	case len(mine.Items)+len(theirs.Items)+mine.Gold+theirs.Gold == 0:
		return t.Out.Words.Refusal(wire.RefusedInvalid, "Nothing is offered yet.")
	case !t.fits(e, mine.With):
		return t.Out.Words.Refusal(wire.RefusedBagFull, "Your {bag} has no room for all that.")
	case !t.fits(mine.With, e):
		return t.Out.Words.Refusal(wire.RefusedBagFull, "%s has no room for all that.", mine.WithName)
	case t.Zone.Outage:
		return t.Out.Words.Refusal(wire.RefusedUnavailable, "No trade can be made while the server cannot save.")
	}
	return nil
}

// fits reports whether a player's bag would hold what it has after the swap.
func (t *Trades) fits(e, partner ecs.Entity) bool {
	coming, going := t.offered(partner), t.offered(e)
	var bag []*loot.Instance
	for item, it := range t.Items.Carried(e) {
		if !t.Items.Worn(item) && !slices.Contains(going, item) {
			bag = append(bag, it)
		}
	}
	for _, item := range coming {
		bag = append(bag, t.Items.Instance(item))
	}
	return len(coming) == 0 || t.Rules.Fits(bag) // a bag that a changed pack has left too full may still give
}

// offered is the items of a player's offer.
func (t *Trades) offered(e ecs.Entity) (items []ecs.Entity) {
	for _, it := range t.Traders.Get(e).Items {
		items = append(items, t.Items.Find(e, it.ID))
	}
	return items
}

func (t *Trades) swap(a, b ecs.Entity) {
	t.handOver(a, b)
	t.handOver(b, a)
	for _, e := range []ecs.Entity{a, b} {
		t.Out.Tell(e, wire.Good, "Your trade with %s is done.", t.Traders.Get(e).WithName)
		t.Traders.Remove(e)
		t.Out.Involve(e)
	}
}

func (t *Trades) handOver(from, to ecs.Entity) {
	given := record.Cause{How: record.Trade, Other: t.Players.Record(to).ID}
	taken := record.Cause{How: record.Trade, Other: t.Players.Record(from).ID}
	for _, item := range t.offered(from) {
		t.Bags.take(from, item, given)
		t.Bags.Stow(to, item, taken)
	}
	gold := t.Traders.Get(from).Gold
	t.Purses.Add(from, -gold, given)
	t.Purses.Add(to, gold, taken)
}

// Cancel ends a player's trade, or takes back their request.
func (t *Trades) Cancel(e ecs.Entity) {
	t.withdraw(e)
	if mine := t.Traders.Get(e); mine != nil {
		t.end(mine.With, t.name(e)+" has called it off")
		t.end(e, "you called it off")
	}
}

// end takes one side of a trade away, if it is still there.
func (t *Trades) end(e ecs.Entity, why string) {
	if t.Traders.Has(e) {
		t.Traders.Remove(e)
		t.Out.Tell(e, wire.Warning, "No trade: %s.", why)
		t.Out.Involve(e)
	}
}

// Review must follow every input and step. It ends the trades that cannot go on, and fits
// the others' offers to their owners' bags, so that no other system need know of trade.
func (t *Trades) Review() {
	if t.Requests.Len() > 0 {
		t.expireRequests()
	}
	if t.Traders.Len() == 0 {
		return
	}
	var traders []ecs.Entity
	for e, trader := range t.Traders.All() {
		traders = append(traders, e)
		if t.Players.Has(trader.With) { // who may have been renamed
			trader.WithName = t.name(trader.With)
		}
	}
	reasons := make([]string, len(traders))
	for i, e := range traders {
		reasons[i] = t.whyOver(e)
	}
	for i, e := range traders {
		if reasons[i] != "" {
			t.end(e, reasons[i])
		} else {
			t.refit(e)
		}
	}
}

// whyOver says to a player why their trade cannot go on. It is empty for both sides, or for neither.
func (t *Trades) whyOver(e ecs.Entity) string {
	mine := t.Traders.Get(e)
	troubled := func(e ecs.Entity) bool { return t.hindrance(e) != "" || t.Healths.Get(e).HurtAt > mine.Since }
	switch other := mine.With; {
	case !t.Players.Has(other):
		return mine.WithName + " has left"
	case troubled(e):
		return "you are in danger"
	case t.hindrance(other) != "":
		return mine.WithName + " " + t.hindrance(other)
	case troubled(other):
		return mine.WithName + " is in danger"
	case !t.inSight(e, other) || !t.inSight(other, e):
		return mine.WithName + " is out of sight"
	}
	return ""
}
