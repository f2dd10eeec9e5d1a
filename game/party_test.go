package game

import (
	"slices"
	"testing"

	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/wire"
)

func partyOf(rule wire.LootRule, members ...wire.CharacterID) *wire.Party {
	party := &wire.Party{ID: 1, Rule: rule}
	for _, id := range members {
		party.Members = append(party.Members, wire.Member{ID: id})
	}
	return party
}

// band makes a party, which the first leads.
func (s *stage) band(rule wire.LootRule, members ...wire.CharacterID) {
	for _, who := range members {
		s.apply(Input{Kind: Muster, Who: who, Party: partyOf(rule, members...)})
	}
}

// newStakes is a stage on which Ada and Bob have killed a goat while Cyd, of
// their party, looked on. It returns one of the two gems that are at stake.
func newStakes(t *testing.T, rule wire.LootRule) (*stage, wire.ItemID) {
	t.Helper()
	s := newMarket(t, "", "CAgB")
	s.band(rule, ada, bob, cyd)
	s.fell('g', bob, ada)
	equal(t, "stakes for Ada and Cyd", [2]int{len(s.View(ada).Stakes), len(s.View(cyd).Stakes)}, [2]int{2, 0})
	return s, s.View(ada).Stakes[0].Item.ID
}

func TestStrangersAndAPartyByDefaultEachGetTheirOwn(t *testing.T) {
	for _, members := range [][]wire.CharacterID{nil, {ada, bob, cyd}} {
		s := newMarket(t, "", "CAgB")
		s.band(wire.Personal, members...)
		s.fell('g', ada, bob)
		s.ask(ada, wire.Use, "")
		s.wantItems(ada, "gem")
		s.wantLoot(bob, "7 gold, gem")
		s.wantLoot(cyd, "")
	}
}

func TestAPartysRuleDoesNotTouchAStrangersLootOrAnyonesGold(t *testing.T) {
	s := newMarket(t, "", "CAgB")
	s.band(wire.MasterLoot, ada, bob)
	s.fell('g', ada, bob, cyd)
	s.wantLoot(bob, "7 gold")
	s.wantLoot(cyd, "7 gold, gem")
}

func TestOneWhoKillsAloneHasNobodyToRollAgainst(t *testing.T) {
	s := newMarket(t, "", "AgB")
	s.band(wire.MasterLoot, ada, bob)
	s.fell('g', bob)
	s.wantLoot(bob, "7 gold, gem")
}

func TestNeedBeatsGreedAndEachAnswersOnce(t *testing.T) {
	s, gem := newStakes(t, wire.NeedGreed)
	s.handle(cyd, wire.Need, gem)
	s.handle(ada, wire.Greed, gem)
	s.handle(ada, wire.Need, gem)
	s.wantLine(cyd, "not yours to answer")
	s.wantLine(ada, "not yours to answer")
	s.handle(bob, wire.Need, gem)
	s.wantItems(bob, "gem")
	s.wantLine(ada, "Bob wins the gem (need, ")
}

func TestARollNeverBlocksPlayAndSilenceIsAPass(t *testing.T) {
	s, gem := newStakes(t, wire.NeedGreed)
	s.handle(ada, wire.Greed, gem)
	s.move(bob, wire.West)
	s.wantAt(bob, 2, 0)
	equal(t, "the wait", s.until("the rolls", func() bool { return s.stores.Contests.Len() == 0 }), loot.Patience)
	s.wantItems(ada, "gem")

	s.wantLoot(cyd, "gem") // on which all passed
	s.walk(cyd, wire.East)
	s.ask(cyd, wire.Use, "")
	s.wantItems(cyd, "gem")
}

func TestWhoMayRollIsFixedAtTheKill(t *testing.T) {
	s, gem := newStakes(t, wire.NeedGreed)
	s.apply(Input{Kind: Muster, Who: bob})
	s.band(wire.MasterLoot, ada, cyd)
	s.wound(bob, 1000) // nor does death matter
	s.handle(ada, wire.Greed, gem)
	s.handle(bob, wire.Need, gem)
	s.wantItems(bob, "gem")
}

func TestAnAbsentWinnerGetsMail(t *testing.T) {
	for _, outage := range []bool{false, true} {
		s, gem := newStakes(t, wire.NeedGreed)
		s.apply(Input{Kind: Outage, On: outage})
		s.handle(bob, wire.Need, gem)
		s.apply(Input{Kind: Drop, Who: bob})
		s.until("Bob to go", func() bool { return s.View(bob) == nil })
		s.handle(ada, wire.Greed, gem)
		if len(s.letters) != 1 || s.letters[0].To != bob || s.letters[0].Item.ID != gem {
			t.Errorf("posted: %+v", s.letters)
		}
		s.apply(Input{Kind: Quit, Who: ada})
		equal(t, "contests left to a zone that may be unloaded", s.stores.Contests.Len(), 0)
	}
}

func TestOnlyTheMasterAwardsAndOnlyToThoseWhoFought(t *testing.T) {
	s, gem := newStakes(t, wire.MasterLoot)
	stakes := s.View(ada).Stakes
	if !slices.Equal(stakes[0].Among, []string{"Ada", "Bob"}) || len(s.View(bob).Stakes) > 0 {
		t.Errorf("Ada is asked %+v, and Bob %+v", stakes, s.View(bob).Stakes)
	}
	s.do(bob, wire.Intent{Kind: wire.Award, Item: gem, Name: "Bob"})
	s.handle(bob, wire.Need, gem)
	s.do(ada, wire.Intent{Kind: wire.Award, Item: gem, Name: "Cyd"})
	equal(t, "contests", s.stores.Contests.Len(), 2)
	s.do(ada, wire.Intent{Kind: wire.Award, Item: gem, Name: "Bob"})
	s.wantItems(bob, "gem")
	s.handle(ada, wire.Pass, stakes[1].Item.ID)
	s.wantLoot(cyd, "gem")
}

func TestRoundRobinTakesTurnsThatNobodyCanJump(t *testing.T) {
	s := newMarket(t, "", "CAgB")
	s.band(wire.RoundRobin, ada, bob, cyd)
	next := func() byte {
		item := s.systems.mint.New("gem")
		s.systems.drops.Share(item, s.marks['g'], "goat", s.stores.Players.ByID[ada], slices.Collect(s.stores.World.Query(s.stores.Players).All()))
		return byte(s.stores.Lying.Get(item).Owner)
	}
	turns := []byte{next(), next()}
	s.band(wire.RoundRobin, ada, bob, cyd) // as when somebody gains a level
	turns = append(turns, next(), next())
	s.rejoin(ada)
	s.band(wire.RoundRobin, ada, bob, cyd)
	equal(t, "the turns", string(append(turns, next(), next(), next())), "ABCABCA")
}

func TestPartyMembersAreAlwaysInView(t *testing.T) {
	s := newMarket(t, "", "A#B.C")
	s.apply(Input{Kind: Muster, Who: ada, Party: partyOf(wire.Personal, ada, bob)})
	equal(t, "members shown before Bob has the roster", len(s.View(ada).Party), 0)
	s.band(wire.Personal, ada, bob)
	s.wound(bob, 30)
	out := s.do(bob, wire.Intent{Kind: wire.Move, Dir: wire.East})
	equal(t, "Ada's view is stale", slices.Contains(out.Stale, Stale{Who: ada}), true)
	if v := s.View(ada); len(v.Actors) != 0 || len(v.Party) != 1 || v.Party[0].At.X != 3 || v.Party[0].Health != 70 {
		t.Errorf("Ada sees %+v, and the party %+v", v.Actors, v.Party)
	}
	s.apply(Input{Kind: Muster, Who: bob})
	equal(t, "members shown once he has left", len(s.View(ada).Party), 0)
}

func TestJoiningAMemberNeedsAFloorReachedAndNoFight(t *testing.T) {
	s := newMarket(t, "", "At")
	refused := func(depth int, why string) {
		t.Helper()
		s.apply(Input{Kind: Follow, Who: ada, Zone: wire.ZoneID{Depth: depth, Copy: 1}})
		s.wantLine(ada, why)
		equal(t, "departures", len(s.left), 0)
	}
	refused(2, "on their floor already")
	refused(3, "not reached depth 3")
	refused(-1, "not reached depth -1")
	s.once(ada, 1)
	refused(1, "middle of a fight")
	s.behind(func() { s.systems.spawner.Dismiss(s.actors['t']) })
	s.wait(combatLasts + wire.Second)
	s.apply(Input{Kind: Outage, On: true})
	refused(1, shut)
	s.apply(Input{Kind: Outage})
	s.apply(Input{Kind: Follow, Who: ada, Zone: wire.ZoneID{Depth: 2, Copy: 7}})
	equal(t, "her depth", s.follow().spec.ID.Depth, 2)
}

func TestVoicesCarryRoundCornersButNotForEver(t *testing.T) {
	s := newMarket(t, "", "A#............BC")
	equal(t, "Ada and Bob alone hear her", slices.Equal(slices.Sorted(slices.Values(s.Nearby(ada))), []wire.CharacterID{ada, bob}), true)
}
