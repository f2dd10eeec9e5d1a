package game

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

func (s *stage) mail(who wire.CharacterID, order Parcel) *Output {
	return s.apply(Input{Kind: Post, Who: who, Parcel: &order})
}

func TestAParcelLeavesInItsSendersSaveAndIsOpenedOnce(t *testing.T) {
	s := newMarket(t, withTrade, "A=B")
	sword := s.giveKeenSword(ada)
	s.enrich(ada, 50)
	out := s.mail(ada, Parcel{To: bob, Item: Item{ID: sword.ID}, Gold: 20})
	parcel := *out.Posted
	equal(t, "the parcel", parcel, Parcel{ID: parcel.ID, From: ada, To: bob, Item: sword, Gold: 20})
	if saved := out.Gained[0]; len(saved.Items) > 0 || saved.Gold != 30 {
		t.Errorf("she is saved with %v and %d gold", saved.Items, saved.Gold)
	}

	offer := func(who wire.CharacterID, p Parcel) []wire.ItemID {
		return s.apply(Input{Kind: Deliver, Who: who, Parcels: []Parcel{p}}).Claimed
	}
	equal(t, "the claims of someone else", len(offer(ada, parcel)), 0)
	bell := s.give(bob, "gem", "flask", "bell")
	equal(t, "the claims with a full bag", len(offer(bob, parcel)), 0)
	equal(t, "his gold with a full bag", s.gold(bob), 0)
	s.handle(bob, wire.DropItem, bell)
	equal(t, "the claim", offer(bob, parcel)[0], parcel.ID)
	equal(t, "the claims of a second offer", len(offer(bob, parcel)), 0)
	his, _ := s.Character(bob)
	if !slices.Contains(his.Items, sword) || his.Gold != 20 {
		t.Errorf("he has %v and %d gold", his.Items, his.Gold)
	}

	// The same item can go round again.
	offer(ada, *s.mail(bob, Parcel{To: ada, Item: sword}).Posted)
	offer(bob, *s.mail(ada, Parcel{To: bob, Item: sword}).Posted)
	s.wantItems(bob, "gem flask sword")
}

func TestAParcelThatIsRefusedTakesNothing(t *testing.T) {
	s := newMarket(t, withTrade, "=A..B")
	worn, gem := s.give(ada, "sword"), s.give(ada, "gem")
	s.handle(ada, wire.UseItem, worn)
	s.enrich(ada, 50)
	s.enrich(bob, 50)
	refused := func(who wire.CharacterID, order Parcel, why string) {
		t.Helper()
		order.To = cyd
		if out := s.mail(who, order); out.Posted != nil || len(out.Gained) > 0 || !strings.Contains(out.Refusal.Error(), why) {
			t.Errorf("%+v: got %+v and %v, want %q", order, out.Posted, out.Refusal, why)
		}
	}
	refused(ada, Parcel{}, "needs an item or some gold")
	refused(ada, Parcel{Item: Item{ID: gem}, Gold: 51}, "from 0 to 50")
	refused(ada, Parcel{Item: Item{ID: gem}, Gold: -1}, "from 0 to 50")
	refused(ada, Parcel{Item: Item{ID: worn}}, "Take the sword off")
	refused(ada, Parcel{Item: Item{ID: 999}, Gold: 1}, "no longer have")
	refused(bob, Parcel{Gold: 1}, "no mailbox")
	s.apply(Input{Kind: Outage, On: true})
	refused(ada, Parcel{Gold: 1}, "cannot save")
	s.apply(Input{Kind: Outage})
	s.behind(func() { s.wound(ada, 1000) })
	refused(ada, Parcel{Gold: 1}, "just now")
	s.wantItems(ada, "sword* gem")
}
