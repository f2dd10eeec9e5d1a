package game

import (
	"testing"

	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

func (s *stage) wantUse(who wire.CharacterID, kind wire.UseKind, subject string) {
	s.t.Helper()
	got := s.self(who).Use
	equal(s.t, "what Use means", [2]string{string(got.Kind), got.Subject}, [2]string{string(kind), subject})
}

func TestTheViewSaysWhatUseWouldDo(t *testing.T) {
	for drawing, want := range map[string]wire.UseChoice{
		"A.&..>": {},
		"A&...>": {Kind: wire.UseTrade, Subject: "merchant"},
		"A?...>": {Kind: wire.UseTalk, Subject: "warden"},
		"A=...>": {Kind: wire.UseFixture, Subject: "mailbox"},
		"A>":     {Kind: wire.UseStairsDown},
		"?A>":    {Kind: wire.UseTalk, Subject: "warden"},
	} {
		t.Run(drawing, func(t *testing.T) { newMarket(t, "", drawing).wantUse(ada, want.Kind, want.Subject) })
	}
}

func TestUseDoesWhatTheViewSaid(t *testing.T) {
	s := newMarket(t, "", "A<&\n...\n..>")
	s.walk(ada, wire.East)
	s.behind(func() { s.systems.ground.Lay(s.stores.World.Spawn(), state.Lying{At: s.marks['A'], Gold: 3}) })
	s.wantUse(ada, wire.UsePickUp, "3 gold")
	s.do(ada, wire.Intent{Kind: wire.Use})
	equal(t, "gold", s.gold(ada), 3)

	s.wantUse(ada, wire.UseStairsUp, "") // though the merchant is beside her
	s.do(ada, wire.Intent{Kind: wire.Use})
	equal(t, "players who left", len(s.left), 1)
}

func TestAFixtureComesBeforeStairsUpThatLeadNowhere(t *testing.T) {
	s := newStageIn(t, marketPack(t, ""), 1, "A<&\n...\n..>")
	s.walk(ada, wire.East)
	s.wantUse(ada, wire.UseStairsUp, "")
	s.behind(func() { s.placeFixture("merchant", s.marks['&']) })
	s.wantUse(ada, wire.UseTrade, "merchant")
}

func TestLootThatDoesNotFitGivesWayToAFixture(t *testing.T) {
	s := newMarket(t, "", "A&...>")
	s.handle(ada, wire.DropItem, s.give(ada, "gem"))
	s.wantUse(ada, wire.UsePickUp, "gem")
	s.give(ada, "sword", "maul", "charm")
	s.wantUse(ada, wire.UseTrade, "merchant")
}

func TestHelpIsOfferedOnlyWhereThePackHasAWayToRaiseTheFallen(t *testing.T) {
	for want, s := range map[wire.UseKind]*stage{wire.UseHelpUp: newStage(t, "AB...>"), "": newMarket(t, "", "AB...>")} {
		s.wound(bob, 1000)
		s.wait(1)
		equal(t, "Bob has fallen", s.self(bob).Death != nil, true)
		equal(t, "what Use means", s.self(ada).Use.Kind, want)
	}
}

// ranged replaces what the market's players know with a bow and a costly spell.
const ranged = `
[ability]
shoot = { name = "Shoot", range = 3, cooldown = "1s", effects = [{ kind = "damage", amount = 1 }] }
bleed = { name = "Bleed", aim = "self", cost = { health = 50 }, effects = [{ kind = "quest_credit", token = "rung" }] }
[item]
bow = { name = "bow", slot = "hand", swaps = [{ from = "hit", to = "shoot" }, { from = "smash", to = "bleed" }] }
`

func TestReachIsThatOfTheAttackInHand(t *testing.T) {
	s := newMarket(t, ranged, "A..t....>")
	s.do(ada, wire.Intent{Kind: wire.NextTarget})
	equal(t, "in reach of a fist", s.self(ada).TargetInReach, false)
	s.handle(ada, wire.UseItem, s.give(ada, "bow"))
	equal(t, "in reach of a bow", s.self(ada).TargetInReach, true)
}

func TestASlotIsUnaffordableWhenItsCostWouldTakeTheLastHealth(t *testing.T) {
	s := newMarket(t, ranged, "A...>")
	s.handle(ada, wire.UseItem, s.give(ada, "bow"))
	equal(t, "at full health", s.self(ada).Unaffordable, [wire.Slots]bool{})
	s.press(ada, 2)
	equal(t, "health", s.self(ada).Health, 50)
	equal(t, "at half health", s.self(ada).Unaffordable, [wire.Slots]bool{1: true})
}

func TestWhatNeedsAHigherLevelIsLocked(t *testing.T) {
	s := newMarket(t, "", "A...>")
	s.give(ada, "crown", "sword")
	for _, item := range s.self(ada).Sheet.Bag {
		equal(t, item.Name+" is locked", item.Locked, item.Kind == "crown")
	}
	book := newStage(t, "A...>").self(ada).Sheet.Book
	equal(t, "the first ability is locked", book[0].Locked, false)
	equal(t, "the last ability is locked", book[len(book)-1].Locked, true)
}
