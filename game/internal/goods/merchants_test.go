package goods_test

import (
	"testing"

	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func TestASaleIsUndoneForWhatItPaid(t *testing.T) {
	w, _ := newWorld(t, "A&")
	merchants, ada := systemtest.Build[goods.Merchants](w), w.Players.Record(w.Ada)
	merchants.Sell(w.Ada, w.Carry(w.Ada, prize))
	w.WantLine(w.Ada, "You sell the keen sword of sparks for 12 gold.")
	w.Equal("gold and items", []int{ada.Gold, w.Items.Len()}, []int{12, 0})

	merchants.BuyBack(w.Ada, prize.ID)
	merchants.BuyBack(w.Ada, prize.ID)
	w.WantLine(w.Ada, "You buy the keen sword of sparks back")
	w.WantLine(w.Ada, "no longer has that")
	w.Equal("carried", carried(w, w.Ada), []record.Item{prize})
	w.Equal("gold", ada.Gold, 0)
}

func TestBuyingTakesAMerchantWhoSellsItAndTheGold(t *testing.T) {
	w, _ := newWorld(t, "A&.B")
	merchants := systemtest.Build[goods.Merchants](w)
	w.Players.Record(w.Ada).Gold, w.Players.Record(w.Bob).Gold = 25, 25
	for _, kind := range []string{"gem", "sword", "sword"} {
		merchants.Buy(w.Ada, kind)
	}
	merchants.Buy(w.Bob, "sword")
	w.Equal("Ada's lines", w.Lines(w.Ada), []string{"Nobody here sells that.", "You buy the sword for 20 gold.", "The sword costs 20 gold."})
	w.Equal("items, and the gold of each", []int{w.Items.Len(), w.Players.Record(w.Ada).Gold, w.Players.Record(w.Bob).Gold}, []int{1, 5, 25})
}

func TestALetterIsCollectedWholeAndOnlyOnce(t *testing.T) {
	w, _ := newWorld(t, "A=")
	letters := []record.Letter{{To: 'A', Item: prize}, {To: 'A', Item: record.Item{ID: 5}, Gold: 3}, {To: 'B', Item: record.Item{ID: 6}, Gold: 99}}
	for range 2 {
		systemtest.Build[goods.Mailboxes](w).Collect(w.Ada, letters, nil)
	}
	w.Equal("lines", w.Lines(w.Ada), []string{"You collect the keen sword of sparks.", "You collect 3 gold."})
	w.Equal("carried", carried(w, w.Ada), []record.Item{prize})
	w.Equal("claimed", w.Out.Claimed, []wire.ItemID{prize.ID, 5})
}

func TestALetterWaitsForRoomAndForTheEndOfAnOutage(t *testing.T) {
	w, _ := newWorld(t, "A=B")
	mailboxes := systemtest.Build[goods.Mailboxes](w)
	fillBag(w, w.Ada)
	mailboxes.Collect(w.Ada, []record.Letter{{To: 'A', Item: prize}}, nil)
	w.Zone.Outage = true
	mailboxes.Collect(w.Bob, []record.Letter{{To: 'B', Item: prize}}, nil)
	w.WantLine(w.Ada, "too full for the keen sword of sparks")
	w.WantLine(w.Bob, "mailbox is locked")
	w.Equal("claimed", len(w.Out.Claimed), 0)
}
