package game

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// holdings is what one character has, whether worn or not.
type holdings struct {
	gold  int
	items map[wire.ItemID]Item
}

func holdingsOf(gold int, items []Item) *holdings {
	h := &holdings{gold, map[wire.ItemID]Item{}}
	for _, it := range items {
		h.put(it)
	}
	return h
}

func (h *holdings) put(it Item) {
	it.Worn = ""
	h.items[it.ID] = it
}

func (h *holdings) follow(m Movement) {
	if m.Change == record.Mailed {
		return
	}
	h.gold += m.Gold
	switch {
	case m.Item.Kind == "":
	case m.Change == record.Lost:
		delete(h.items, m.Item.ID)
	default:
		h.put(m.Item)
	}
}

func holdingsIn(z *Zone) map[wire.CharacterID]*holdings {
	all := map[wire.CharacterID]*holdings{}
	for id, e := range z.stores.Players.ByID {
		all[id] = holdingsOf(z.stores.Players.Record(e).Gold, z.systems.bags.Save(e))
	}
	return all
}

// explained runs an input or a step, and fails the test if any bag or purse has changed
// otherwise than the Output's movements say. All that is played on a stage goes through it,
// so a new way of moving goods cannot leave them out of the history.
func explained(t testing.TB, z *Zone, run func() *Output) *Output {
	if z.spec.Run != nil {
		return run()
	}
	want := holdingsIn(z)
	out := run()
	got := holdingsIn(z)
	for _, d := range out.Left {
		got[d.Character.ID] = holdingsOf(d.Character.Gold, d.Character.Items)
	}
	for _, m := range out.Movements {
		if m.Cause.How == "" {
			t.Fatalf("%+v has no cause", m)
		}
		if h := want[m.Who]; h != nil {
			h.follow(m)
		}
	}
	for id, h := range want {
		if now := got[id]; now != nil && (now.gold != h.gold || !maps.Equal(now.items, h.items)) {
			t.Fatalf("character %d has %+v, and by the history %+v: %+v", id, *now, *h, out.Movements)
		}
	}
	return out
}

// wantHistory checks the movements since it was last called.
func (s *stage) wantHistory(want ...string) {
	s.t.Helper()
	var got []string
	for _, m := range s.moved {
		line := fmt.Sprintf("%c %s %s %+d %s %s", rune(m.Who), m.Change, m.Item.Kind, m.Gold, m.Cause.How, m.Cause.What)
		if m.Cause.Other != 0 {
			line += string(rune(m.Cause.Other))
		}
		got = append(got, strings.Join(strings.Fields(strings.Replace(line, "+0", "", 1)), " "))
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("the history is %q, want %q", got, want)
	}
	s.moved = nil
}

func TestAnItemsHistoryRunsFromTheCreatureThroughEveryHand(t *testing.T) {
	s := newMarket(t, "", "gAB&")
	s.press(ada, 2)
	s.do(ada, wire.Intent{Kind: wire.Use})
	s.wantHistory("A got gem loot goat", "A got +7 loot")

	gem := s.self(ada).Sheet.Bag[0].ID
	s.handle(ada, wire.DropItem, gem)
	s.behind(func() { s.systems.ground.TakeInReach(s.stores.Players.ByID[bob]) })
	s.handle(bob, wire.Sell, gem)
	s.handle(bob, wire.BuyBack, gem)
	s.wantHistory("A lost gem drop", "B got gem pick-up A", "B lost gem +10 sale", "B got gem -10 buy-back")
}

func TestAHistoryTellsOfGiftsMailAndUse(t *testing.T) {
	s := newMarket(t, "", "=A&")
	give := func(kind string, count int) *Output {
		return s.apply(Input{Kind: Change, Who: ada, Edit: &Edit{Kind: Give, Name: kind, Count: count, By: "root"}})
	}
	give(Gold, 8)
	s.do(ada, wire.Intent{Kind: wire.Buy, Name: "vial"})
	letters := give("gem", 3).Letters
	s.wantHistory("A got +8 gift staff root", "A got vial -8 purchase",
		"A got gem gift staff root", "A got gem gift staff root", "A mailed gem gift staff root")

	s.wound(ada, 10)
	s.do(ada, wire.Intent{Kind: wire.Quaff})
	s.apply(Input{Kind: Deliver, Who: ada, Letters: letters})
	s.wantHistory("A lost vial use", "A got gem mail")
}

func TestAHistoryNamesTheBossAndTheRoll(t *testing.T) {
	s := newMarket(t, "", "kA")
	s.press(ada, 2)
	s.wantHistory("A got crown prize king")

	s, gem := newStakes(t, wire.NeedGreed)
	s.handle(ada, wire.Pass, gem)
	s.handle(bob, wire.Need, gem)
	s.wantHistory("B got gem roll goat")
}

func TestAGiftByMailIsCheckedAsOneByHandIs(t *testing.T) {
	pack := marketPack(t, "")
	letters, _, err := pack.GiftByMail(ada, Edit{Name: "gem", Count: 2}, 400)
	want := []Letter{{To: ada, Item: Item{ID: 101, Kind: "gem"}, Gold: 10, Note: giftNote}, {To: ada, Item: Item{ID: 102, Kind: "gem"}, Gold: 10, Note: giftNote}}
	if err != nil || !slices.Equal(letters, want) {
		t.Errorf("got %+v, %v", letters, err)
	}
	for why, gift := range map[string]Edit{"no item": {Name: "moon", Count: 1}, "1 to 50": {Name: "gem", Count: 51}, "quest": {Name: "tail", Count: 1}, "gold": {Name: Gold}} {
		if _, _, err := pack.GiftByMail(ada, gift, 1); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%+v: got %v, want %q", gift, err, why)
		}
	}
}
