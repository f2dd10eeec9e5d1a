package game

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestWhatWasSoldComesBackOnceAtThePricePaid(t *testing.T) {
	s := newMarket(t, "", "A&B")
	sword := s.give(ada, "sword")
	s.handle(ada, wire.UseItem, sword)
	s.handle(ada, wire.Sell, sword)
	s.rejoin(ada)
	offer := s.self(ada).Sheet.Sold[0]
	equal(t, "the offer's id", offer.ID, sword)
	equal(t, "its price, and her gold", [2]int{offer.Price, s.gold(ada)}, [2]int{5, 5})

	s.enrich(bob, 100)
	s.handle(bob, wire.BuyBack, sword)
	s.wantItems(bob, "")

	s.enrich(ada, 100)
	s.handle(ada, wire.BuyBack, sword)
	s.handle(ada, wire.BuyBack, sword)
	s.wantItems(ada, "sword")
	equal(t, "the sword's id", s.self(ada).Sheet.Bag[0].ID, sword)
	equal(t, "her gold, and offers", [2]int{s.gold(ada), len(s.self(ada).Sheet.Sold)}, [2]int{100, 0})
}

func TestTheMerchantKeepsTheLastTenSales(t *testing.T) {
	s := newMarket(t, "", "A&")
	var gems []wire.ItemID
	for range 11 {
		gems = append(gems, s.give(ada, "gem"))
		s.handle(ada, wire.Sell, gems[len(gems)-1])
	}
	sold := s.self(ada).Sheet.Sold
	equal(t, "offers", len(sold), 10)
	equal(t, "the first and the last", [2]wire.ItemID{sold[0].ID, sold[9].ID}, [2]wire.ItemID{gems[10], gems[1]})
	s.handle(ada, wire.BuyBack, gems[0])
	s.wantItems(ada, "")
}

func TestBuyingBackTakesGoldRoomAndAMerchant(t *testing.T) {
	s := newMarket(t, "", ".A&")
	sword := s.give(ada, "sword")
	s.handle(ada, wire.Sell, sword)
	s.enrich(ada, -1)
	s.handle(ada, wire.BuyBack, sword)
	s.wantLine(ada, "costs 5 gold")

	s.enrich(ada, 1)
	s.give(ada, "gem", "gem", "gem")
	s.handle(ada, wire.BuyBack, sword)
	s.wantLine(ada, "too full")

	s.move(ada, wire.West)
	s.handle(ada, wire.BuyBack, sword)
	s.wantLine(ada, "no merchant")
	equal(t, "her gold, and offers", [2]int{s.gold(ada), len(s.self(ada).Sheet.Sold)}, [2]int{5, 1})
}
