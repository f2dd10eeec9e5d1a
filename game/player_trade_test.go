package game

import (
	"slices"
	"testing"

	"example.com/undercroft/game/wire"
)

const withTrade = `
goods.trade = true
goods.parcel_days = 7
affix.keen = { name = "keen", bonuses.might = 2 }
`

func (s *stage) propose(who, whom wire.CharacterID) {
	s.apply(Input{Kind: Propose, Who: who, Other: whom, On: true})
}

func (s *stage) offerGold(who wire.CharacterID, gold int) {
	s.do(who, wire.Intent{Kind: wire.OfferGold, Amount: gold})
}

func (s *stage) confirm(who wire.CharacterID) *Output {
	return s.do(who, wire.Intent{Kind: wire.ConfirmTrade, Amount: s.View(who).Trade.Revision})
}

// giveKeenSword puts a sword with a level and an affix in a player's bag.
func (s *stage) giveKeenSword(who wire.CharacterID) Item {
	id := s.give(who, "sword")
	sword := Item{ID: id, Kind: "sword", Level: 3, Affixes: "keen"}
	s.behind(func() { s.stores.Items.Put(s.stores.Items.Find(s.stores.Players.ByID[who], id), sword) })
	return sword
}

// newBargain has Ada offer a keen sword and 10 of her 50 gold, and Bob a gem. Ada has confirmed.
func newBargain(t *testing.T, drawing string) (s *stage, sword Item, gem wire.ItemID) {
	s = newMarket(t, withTrade, drawing)
	sword, gem = s.giveKeenSword(ada), s.give(bob, "gem")
	s.enrich(ada, 50)
	s.propose(ada, bob)
	s.ask(bob, wire.AcceptTrade, "")
	s.handle(ada, wire.OfferItem, sword.ID)
	s.offerGold(ada, 10)
	s.handle(bob, wire.OfferItem, gem)
	s.confirm(ada)
	return s, sword, gem
}

func TestATradeShowsBothOffersAndSwapsThemInOneSave(t *testing.T) {
	s, sword, _ := newBargain(t, "AB")
	seen := s.View(bob).Trade
	if it := seen.Theirs.Items[0]; it.Name != "keen sword" || it.Bonuses[0].Amount <= 5 || it.Verdict != wire.Better || seen.Theirs.Gold != 10 {
		t.Errorf("Bob sees %+v", seen.Theirs)
	}
	equal(t, "who has confirmed", [2]bool{seen.Mine.Confirmed, seen.Theirs.Confirmed}, [2]bool{false, true})
	s.wantItems(ada, "sword")

	out := s.confirm(bob)
	saved := map[wire.CharacterID]Character{}
	for _, c := range out.Gained {
		saved[c.ID] = c
	}
	if !slices.Equal(saved[bob].Items, []Item{sword}) || saved[bob].Gold != 10 || saved[ada].Items[0].Kind != "gem" || saved[ada].Gold != 40 {
		t.Errorf("the saves are %+v", out.Gained)
	}
	handedOver := func(m Movement) bool {
		return m.Who == bob && m.Item == sword && m.Cause == Cause{How: "trade", Other: ada}
	}
	equal(t, "whether the history has the sword", slices.ContainsFunc(out.Movements, handedOver), true)
	equal(t, "the trade afterwards", s.View(ada).Trade, nil)
}

func TestATradeEndsUnderThePartnersPresentName(t *testing.T) {
	s, _, _ := newBargain(t, "AB")
	s.apply(Input{Kind: Change, Who: ada, Edit: &Edit{Kind: Rename, Name: "Eve"}})
	s.confirm(bob)
	s.wantLine(bob, "Your trade with Eve is done.")
}

func TestAnyChangeClearsBothConfirmationsAndALateOneCountsForNothing(t *testing.T) {
	for name, change := range map[string]func(s *stage, sword Item){
		"less gold":     func(s *stage, _ Item) { s.offerGold(ada, 9) },
		"another item":  func(s *stage, _ Item) { s.handle(ada, wire.OfferItem, s.give(ada, "vial")) },
		"taken back":    func(s *stage, sword Item) { s.handle(ada, wire.WithdrawItem, sword.ID) },
		"dropped":       func(s *stage, sword Item) { s.handle(ada, wire.DropItem, sword.ID) },
		"sold":          func(s *stage, sword Item) { s.handle(ada, wire.Sell, sword.ID) },
		"gold is spent": func(s *stage, _ Item) { s.enrich(ada, -45) },
		"mailed": func(s *stage, sword Item) {
			s.apply(Input{Kind: Post, Who: ada, Parcel: &Parcel{To: cyd, Item: sword}})
		},
		"there and back": func(s *stage, sword Item) {
			s.handle(ada, wire.WithdrawItem, sword.ID)
			s.handle(ada, wire.OfferItem, sword.ID)
		},
		"altered": func(s *stage, sword Item) {
			sword.Affixes = ""
			s.behind(func() { s.stores.Items.Put(s.stores.Items.Find(s.stores.Players.ByID[ada], sword.ID), sword) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, sword, _ := newBargain(t, "&AB\n.=.")
			seen := s.View(bob).Trade.Revision
			change(s, sword)
			equal(t, "her confirmation", s.View(bob).Trade.Theirs.Confirmed, false)
			s.confirm(ada)
			s.do(bob, wire.Intent{Kind: wire.ConfirmTrade, Amount: seen})
			s.wantLine(bob, "The offers have changed")
			s.wantItems(bob, "gem")
			equal(t, "his gold", s.gold(bob), 0)
		})
	}
}

func TestAFullBagHoldsATradeUpAndLosesNothing(t *testing.T) {
	s, _, gem := newBargain(t, "AB")
	s.give(bob, "flask", "bell")
	equal(t, "the obstacle, while the gem makes room", s.View(bob).Trade.Obstacle, "")
	s.handle(bob, wire.WithdrawItem, gem)
	equal(t, "what she is told", s.View(ada).Trade.Obstacle, "Bob has no room for all that.")
	s.confirm(ada)
	s.confirm(bob)
	s.wantLine(bob, "Your bag has no room")
	s.wantItems(ada, "sword")
	s.wantItems(bob, "gem flask bell")

	// A bag that fills after the first confirmation is found at the second.
	s, sword, _ := newBargain(t, "AB")
	s.give(ada, "flask", "bell", "scroll")
	s.confirm(bob)
	s.wantLine(bob, "Ada has no room")
	equal(t, "who has the sword", s.self(ada).Sheet.Bag[0].ID, sword.ID)
	equal(t, "the letters sent", len(s.letters), 0)
}

func TestATradeThatIsCutShortLeavesEachWithTheirOwn(t *testing.T) {
	for name, c := range map[string]struct {
		happen func(*stage)
		told   string
	}{
		"a death":        {func(s *stage) { s.behind(func() { s.wound(ada, 1000) }) }, "Ada has fallen"},
		"a wound":        {func(s *stage) { s.wait(1); s.behind(func() { s.wound(ada, 1) }) }, "Ada is in"},
		"a fight":        {func(s *stage) { s.move(ada, wire.South) }, "Ada is in a fight"},
		"stairs":         {func(s *stage) { s.do(ada, wire.Intent{Kind: wire.Descend}); s.wait(wire.Second) }, "Ada has left"},
		"a second login": {func(s *stage) { s.apply(Input{Kind: Join, Character: &Character{ID: ada}}) }, "Ada has called it off"},
		"a lost link":    {func(s *stage) { s.apply(Input{Kind: Drop, Who: ada}) }, "Ada is away"},
		"quitting":       {func(s *stage) { s.apply(Input{Kind: Quit, Who: ada}) }, "Ada has left"},
		"calling it off": {func(s *stage) { s.ask(ada, wire.CancelTrade, "") }, "Ada has called it off"},
		"ignoring":       {func(s *stage) { s.apply(Input{Kind: Shun, Who: ada, Other: bob}) }, "Ada has called it off"},
		"walking off":    {func(s *stage) { s.walk(bob, slices.Repeat([]wire.Dir{wire.East}, 14)...) }, "Ada is out of sight"},
	} {
		t.Run(name, func(t *testing.T) {
			s, sword, _ := newBargain(t, ">AB...............\n#t################")
			seen := s.View(bob).Trade.Revision
			c.happen(s)
			s.wantLine(bob, c.told)
			s.do(bob, wire.Intent{Kind: wire.ConfirmTrade, Amount: seen})
			s.wantLine(bob, "You are not trading")
			s.wantItems(bob, "gem")
			hers, here := s.Character(ada)
			if here {
				equal(t, "her trade", s.View(ada).Trade, nil)
			} else {
				hers = s.left[0]
			}
			toll := 0
			if hers.Recap != nil {
				toll = 5
			}
			if !slices.Equal(hers.Items, []Item{sword}) || hers.Gold != 50-toll || s.gold(bob) != 0 {
				t.Errorf("she has %v and %d gold, and he %d", hers.Items, hers.Gold, s.gold(bob))
			}
		})
	}
}

func TestOnlyWhatOneHasInTheBagCanBeOffered(t *testing.T) {
	s, sword, gem := newBargain(t, "AB")
	vial, worn := s.give(ada, "vial", "vial"), s.give(bob, "maul")
	s.handle(bob, wire.UseItem, worn)
	for range 3 {
		s.handle(ada, wire.OfferItem, vial)
	}
	s.handle(ada, wire.OfferItem, sword.ID)
	s.handle(ada, wire.OfferItem, gem)
	s.handle(bob, wire.OfferItem, worn)
	s.offerGold(ada, 51)
	s.offerGold(ada, -1)
	s.wantLine(ada, "no other vial")
	s.wantLine(ada, "no other keen sword")
	s.wantLine(ada, "from 0 to 50 gold")
	s.wantLine(bob, "Take the maul off first")
	s.confirm(ada)
	s.confirm(bob)
	s.wantItems(bob, "maul* sword vial vial")
	equal(t, "his gold", s.gold(bob), 10)
}

func TestNoTradeIsMadeWhileNothingCanBeSaved(t *testing.T) {
	s, _, _ := newBargain(t, "AB")
	s.apply(Input{Kind: Outage, On: true})
	s.confirm(bob)
	s.wantItems(bob, "gem")
	s.apply(Input{Kind: Outage})
	s.confirm(bob)
	s.wantItems(bob, "sword")
}

func TestARequestToTradeIsAnsweredOnceOrLapses(t *testing.T) {
	s := newMarket(t, withTrade, "ABC")
	s.propose(ada, bob)
	equal(t, "who asks Bob", s.View(bob).TradeAsker, "Ada")
	s.ask(bob, wire.DeclineTrade, "ada")
	s.wantLine(ada, "Bob does not want to trade")
	s.propose(ada, bob)
	s.wantLine(ada, "a moment ago")
	equal(t, "who asks Bob after he has declined", s.View(bob).TradeAsker, "")

	s.apply(Input{Kind: Propose, Who: cyd, Other: bob})
	s.wantLine(cyd, "You ask Bob")
	s.ask(bob, wire.AcceptTrade, "")
	equal(t, "the trade with one whom he ignores", s.View(bob).Trade, nil)

	s.wait(30 * wire.Second)
	s.wantLine(cyd, "lapsed")
	s.propose(ada, bob)
	s.propose(bob, ada)
	equal(t, "whom Ada trades with", s.View(ada).Trade.With, "Bob")
	s.propose(cyd, bob)
	s.wantLine(cyd, "Bob is trading with someone else")
	s.propose(cyd, 999)
	s.wantLine(cyd, "in sight")
}

func TestAPackHasNeitherTradeNorParcelsUnlessItSaysSo(t *testing.T) {
	s := newMarket(t, "", "=AB")
	s.enrich(ada, 5)
	s.propose(ada, bob)
	s.wantLine(ada, "no trade between players")
	equal(t, "what the sheet says", s.self(ada).Sheet.Trades, false)
	equal(t, "the refusal", s.apply(Input{Kind: Post, Who: ada, Parcel: &Parcel{To: bob, Gold: 5}}).Refusal.Error(), "This game has no parcels.")
	equal(t, "her gold", s.gold(ada), 5)
}

func TestDelversTradeWithinTheirRunAndSaveNothingOfTheCampaign(t *testing.T) {
	s := newDelve(t, DefaultPack(), RunTerms{Seed: 1, Code: "abc"}, ada, bob)
	s.wait(wire.Second)
	had := s.gold(bob)
	s.enrich(ada, 50)
	s.propose(ada, bob)
	s.ask(bob, wire.AcceptTrade, "")
	s.offerGold(ada, 50)
	s.confirm(ada)
	equal(t, "the records saved", len(s.confirm(bob).Gained), 0)
	equal(t, "his gold", s.gold(bob), had+50)
}

func TestATradeOutlastsASnapshot(t *testing.T) {
	s, _, _ := newBargain(t, "AB")
	s.wait(1)
	snapshot, err := s.stores.World.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	s.ask(ada, wire.CancelTrade, "")
	if err := s.restore(snapshot); err != nil {
		t.Fatal(err)
	}
	s.confirm(bob)
	s.wantItems(bob, "sword")
}
