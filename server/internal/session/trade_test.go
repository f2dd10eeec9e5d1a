package session

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/store"
)

// postOffice gives each newcomer a pebble and 100 gold, in a room with a mailbox.
var postOffice = strings.Replace(shortDelve, `depth = 1,`, `depth = 1, fixtures = ["mailbox"],`, 1) + `
goods = { trade = true, parcel_days = 7, start = ["pebble"] }
fixture.mailbox = { name = "mailbox", glyph = "=", mailbox = true }
quest.come = { name = "Come", gold = 100, objectives = [{ kind = "reach", text = "Come", depth = 1 }] }
`

// dealing runs a test on a virtual clock, with ada and bob on two servers.
func dealing(t *testing.T, test func(t *testing.T, hubs [2]*Hub, ada, bob *player)) {
	t.Helper()
	t.Parallel()
	pack := packOf(t, postOffice)
	synctest.Test(t, func(t *testing.T) {
		hubs, _, _, _ := newHubsOf(t, pack)
		pollNotices(t, hubs)
		players := gather(t, hubs, "ada", "bob")
		test(t, hubs, players[0], players[1])
	})
}

func (p *player) has(gold, items int) {
	p.t.Helper()
	p.await(fmt.Sprint(gold, " gold and ", items, " items"), func() bool { return p.view.Self.Sheet.Gold == gold && len(p.view.Self.Sheet.Bag) == items })
}

func (p *player) goToMailbox() {
	p.t.Helper()
	i := slices.IndexFunc(p.view.Actors, func(a wire.Actor) bool { return a.Name == "mailbox" })
	p.Send(wire.Intent{Kind: wire.WalkTo, At: p.view.Actors[i].At})
	p.hears("wire.Visit")
}

// offerAll has a player begin to trade with another, and offer and confirm all that they have.
func (p *player) offerAll(to *player) {
	p.t.Helper()
	p.ask(wire.AskTrade{Name: to.name})
	to.await("the request", func() bool { return to.view.TradeAsker == p.name })
	to.Send(wire.Intent{Kind: wire.AcceptTrade})
	p.await("the trade", func() bool { return p.view.Trade != nil })
	p.Send(wire.Intent{Kind: wire.OfferItem, Item: p.view.Self.Sheet.Bag[0].ID})
	p.Send(wire.Intent{Kind: wire.OfferGold, Amount: 100})
	p.await("the offer", func() bool { return p.view.Trade.Mine.Gold == 100 })
	p.Send(wire.Intent{Kind: wire.ConfirmTrade, Amount: p.view.Trade.Revision})
	to.await("the confirmation", func() bool { return to.view.Trade != nil && to.view.Trade.Theirs.Confirmed })
}

func TestASecondLoginEndsATradeAndLosesNothing(t *testing.T) {
	dealing(t, func(t *testing.T, hubs [2]*Hub, ada, bob *player) {
		ada.offerAll(bob)
		late := wire.Intent{Kind: wire.ConfirmTrade, Amount: bob.view.Trade.Revision}
		ada = joinPlayer(t, hubs[1], "ada", wire.Play{Name: "ada"})
		bob.Send(late)
		bob.hears("You are not trading")
		ada.has(100, 1)
		bob.has(100, 1)

		ada.offerAll(bob)
		bob.Send(wire.Intent{Kind: wire.ConfirmTrade, Amount: bob.view.Trade.Revision})
		ada.has(0, 0)
		bob.has(200, 2)
	})
}

func TestAParcelReachesSomeoneWhoIsAwayWithItsNoteMadeSafe(t *testing.T) {
	dealing(t, func(t *testing.T, hubs [2]*Hub, ada, bob *player) {
		bob.ask(wire.Leave{})
		parcel := wire.SendParcel{To: "BOB", Item: ada.view.Self.Sheet.Bag[0].ID, Gold: 30, Note: "for\n\x1b[2Jyou"}
		ada.refused(parcel, "no mailbox")
		ada.goToMailbox()
		ada.refused(wire.SendParcel{To: "nobody", Gold: 1}, "Nobody is called")
		ada.refused(wire.SendParcel{To: "bob", Gold: 1, Note: strings.Repeat("x", wire.MaxNote+1)}, "80 characters")
		sent := ada.ask(parcel).(wire.Mailbox).Sent[0]
		want(t, "what she has sent", sent, wire.Parcel{ID: sent.ID, What: "pebble and 30 gold", Note: "for [2Jyou", Other: "bob", Days: 7})
		ada.refused(parcel, "no longer have")
		ada.has(70, 0)
		ada.ask(wire.Leave{})

		bob = joinPlayer(t, hubs[1], "bob", wire.Play{Name: "bob"})
		bob.hears("A parcel from ada waits")
		bob.hears("You have 1 parcel to collect")
		sent.Other = "ada"
		want(t, "his parcels", bob.ask(wire.ListMail{}).(wire.Mailbox).Parcels, []wire.Parcel{sent})
		bob.goToMailbox()
		want(t, "what is left", bob.ask(wire.Collect{ID: sent.ID}).(wire.Mailbox), wire.Mailbox{})
		bob.ask(wire.Collect{ID: sent.ID})
		bob.has(130, 2)

		bob.ask(wire.FileReport{Name: "ada", Reason: "her note"})
		wantRows(t, joinAsAdmin(t, hubs[0]).rows("reports 1", "lines", "text"), "(in a parcel) for [2Jyou")
	})
}

func TestSomeoneIgnoredCannotTellAndGetsTheirParcelBack(t *testing.T) {
	dealing(t, func(t *testing.T, hubs [2]*Hub, ada, bob *player) {
		ada.offerAll(bob)
		bob.ask(wire.Ignore{Name: "ada"})
		ada.hears("bob has called it off")
		bob.await("the trade to end", func() bool { return bob.view.Trade == nil })
		bob.refused(wire.AskTrade{Name: "ada"}, "You are ignoring")
		bob.refused(wire.SendParcel{To: "ada", Gold: 1}, "You are ignoring")

		ada.heard, bob.heard = nil, nil
		ada.ask(wire.AskTrade{Name: "bob"})
		ada.hears("You ask bob")
		ada.goToMailbox()
		want(t, "her parcels under way", len(ada.ask(wire.SendParcel{To: "bob", Gold: 30, Note: "buzz"}).(wire.Mailbox).Sent), 1)
		want(t, "his mail", bob.ask(wire.ListMail{}).(wire.Mailbox), wire.Mailbox{})
		time.Sleep(10 * time.Second) // for any notice to come
		bob.Send(wire.Intent{Seq: 9, Kind: wire.Halt})
		bob.await("an answer", func() bool { return bob.view.Answered == 9 })
		if bob.view.TradeAsker != "" || bob.hasHeard("ada") {
			t.Errorf("bob is asked by %q, and has heard %q", bob.view.TradeAsker, bob.heard)
		}

		bob.ask(wire.Leave{})
		synctest.Wait()
		_, err := hubs[0].cfg.Store.Parcels().ReturnOverdue(t.Context(), time.Now().AddDate(0, 0, 7))
		want(t, "the error", err, nil)
		ada.hears("has come back")
		ada.ask(wire.Collect{})
		ada.has(100, 1)
	})
}

func TestTradeAndParcelsObeyMutesAndLimits(t *testing.T) {
	dealing(t, func(t *testing.T, hubs [2]*Hub, ada, bob *player) {
		ada.goToMailbox()
		coin := wire.SendParcel{To: "bob", Gold: 1}
		for range store.MaxParcelsFromOne {
			ada.ask(coin)
		}
		ada.refused(coin, "5 parcels from you wait for bob")
		prepare(t, hubs[0], "cyd", onSecondFloor)
		for range 5 {
			ada.refused(wire.SendParcel{To: "cyd"}, "needs an item")
		}
		ada.refused(wire.SendParcel{To: "cyd", Gold: 1}, "many parcels")
		for range 8 {
			ada.ask(wire.AskTrade{Name: "bob"})
		}
		ada.refused(wire.AskTrade{Name: "bob"}, "asked to trade often")
		ada.has(95, 1)

		joinAsAdmin(t, hubs[0]).ask(command("mute bob"))
		bob.refused(wire.AskTrade{Name: "ada"}, "muted")
		bob.refused(wire.SendParcel{To: "ada", Gold: 1}, "muted")
	})
}

func TestNothingIsTradedOrMailedAcrossTheEdgeOfARun(t *testing.T) {
	dealing(t, func(t *testing.T, hubs [2]*Hub, ada, bob *player) {
		ada.goToMailbox()
		ada.ask(wire.SendParcel{To: "bob", Gold: 30})
		bob.start(wire.StartRun{})
		bob.awaitPlay()
		bob.refused(wire.SendParcel{To: "ada", Gold: 1}, "from a delve")
		want(t, "the parcels that he leaves", len(bob.ask(wire.Collect{}).(wire.Mailbox).Parcels), 1)
		bob.ask(wire.AskTrade{Name: "ada"})
		bob.hears("only with a player in sight")
		ada.ask(wire.AskTrade{Name: "bob"})
		ada.hears("only with a player in sight")
		bob.has(0, 0)
	})
}
