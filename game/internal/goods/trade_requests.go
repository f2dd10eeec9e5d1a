package goods

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Ask has a player ask a character to trade. An unheard request, to someone who ignores
// them, looks to the asker like any that gets no answer.
func (t *Trades) Ask(e ecs.Entity, whom wire.CharacterID, heard bool) {
	other := t.Players.ByID[whom]
	if !t.mayBegin(e, other) {
		return
	}
	name := t.name(other)
	switch mine, theirs := t.Requests.Get(e), t.Requests.Get(other); {
	case theirs != nil && theirs.To == e && heard:
		t.begin(e, other)
	case mine != nil && mine.To == other:
		t.Out.Refuse(e, wire.RefusedTooFast, "You asked %s a moment ago.", name)
	default:
		t.withdraw(e)
		t.Requests.Add(e, state.TradeRequest{Request: state.NewRequest(other, t.Clock.Now(), heard)})
		t.Out.Tell(e, wire.System, "You ask %s to trade.", name)
		if heard {
			t.Out.Tell(other, wire.System, "%s asks you to trade: /trade answers.", t.name(e))
			t.Out.Involve(other)
		}
	}
}

// mayBegin reports whether two players could trade now, and tells the first if not.
func (t *Trades) mayBegin(e, other ecs.Entity) bool {
	switch {
	case !t.Rules.Trade:
		t.Out.Refuse(e, wire.RefusedNotOffered, "This game has no trade between players.")
	case e == other || !t.inSight(e, other):
		t.Out.Refuse(e, wire.RefusedOutOfSight, "You can trade only with a player in sight.")
	case t.Traders.Has(e):
		t.Out.Refuse(e, wire.RefusedAlready, "You are trading already.")
	case t.Traders.Has(other):
		t.Out.Refuse(e, wire.RefusedOtherBusy, "%s is trading with someone else.", t.name(other))
	case t.hindrance(e) != "":
		t.Out.Refuse(e, wire.RefusedBusy, "You cannot trade just now.")
	case t.hindrance(other) != "":
		t.Out.Refuse(e, wire.RefusedOtherBusy, "%s %s.", t.name(other), t.hindrance(other))
	default:
		return true
	}
	return false
}

// Accept begins the trade that the player of a name, or with none the first to ask, has asked for.
func (t *Trades) Accept(e ecs.Entity, name string) {
	switch asker := t.Requests.Asker(e, name); {
	case asker == 0:
		t.Out.Refuse(e, wire.RefusedExpired, "That request to trade has lapsed.")
	case t.mayBegin(e, asker):
		t.begin(e, asker)
	}
}

// Decline turns down what Accept would begin.
func (t *Trades) Decline(e ecs.Entity, name string) {
	if asker := t.Requests.Asker(e, name); asker != 0 {
		t.Requests.Get(asker).Hidden = true
		t.Out.Tell(asker, wire.System, "%s does not want to trade just now.", t.name(e))
	}
}

// Shun ends a player's dealings with a character whom they have begun to ignore.
func (t *Trades) Shun(e ecs.Entity, whom wire.CharacterID) {
	other := t.Players.ByID[whom]
	if r := t.Requests.Get(other); r != nil && r.To == e {
		r.Hidden = true
		t.Out.ViewChanged(e)
	}
	if mine := t.Traders.Get(e); mine != nil && mine.With == other {
		t.Cancel(e)
	}
	if r := t.Requests.Get(e); r != nil && r.To == other {
		t.withdraw(e)
	}
}

func (t *Trades) withdraw(e ecs.Entity) {
	if r := t.Requests.Get(e); r != nil {
		t.Out.ViewChanged(r.To)
		t.Requests.Remove(e)
	}
}

func (t *Trades) expireRequests() {
	var lapsed []ecs.Entity
	for e, r := range t.Requests.All() {
		if t.Clock.Now() >= r.Until {
			lapsed = append(lapsed, e)
		}
	}
	for _, e := range lapsed {
		t.withdraw(e)
		t.Out.Tell(e, wire.System, "Your request to trade has lapsed.")
	}
}
