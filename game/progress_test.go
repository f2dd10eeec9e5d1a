package game

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

func TestTheStoryFollowsAPlayerWhoSkipsItsFights(t *testing.T) {
	s := newFloor(t, DefaultPack(), 1, NewCharacter(ada, "Ada"))
	for _, errand := range []string{"bones", "night_staff", "sexton", "choir", "pages", "overseer", "antiphon"} {
		if s.stores.Healths.Alive(s.stores.Zone.Guardian) {
			s.systems.spawner.Dismiss(s.stores.Zone.Guardian) // as if the rest of her party had beaten it
		}
		s = s.descend()
		s.wantQuest(ada, errand, wire.QuestActive)
	}
	s.wantQuest(ada, "sexton", wire.QuestActive)
	s.wantQuest(ada, "first_blood", wire.QuestActive)
}

func TestAnAbandonedWayDownDoesNotEndTheStory(t *testing.T) {
	s := newFloor(t, DefaultPack(), 1, NewCharacter(ada, "Ada")).descend()
	s.ask(ada, wire.Abandon, "to_infirmary")
	s.descend().wantQuest(ada, "night_staff", wire.QuestActive)
}

func TestAQuestCountsEarlierDeedsOnlyIfTheyCannotBeRepeated(t *testing.T) {
	const more = `
[creature.stag]
extends = "goat"
rank = "boss"
`
	kill := func(kind string, once bool) func(*stage) {
		return func(s *stage) {
			for range 2 {
				s.actors['g'] = s.systems.spawner.Spawn(state.Post{Kind: kind, Home: wire.Point{X: 2}, Once: once}, wire.Creature)
				s.fell('g', ada)
				s.behind(func() { s.systems.ground.TakeInReach(s.stores.Players.ByID[ada]) })
			}
		}
	}
	use := func(kind string) func(*stage) {
		return func(s *stage) {
			for range 2 {
				s.handle(ada, wire.UseItem, s.give(ada, kind))
				s.wait(2 * wire.Second)
			}
		}
	}
	for _, c := range []struct {
		objective string
		play      func(*stage)
		counts    bool
	}{
		{"kind = 'kill', creature = 'stag'", kill("stag", false), true},
		{"kind = 'kill', creature = 'goat'", kill("goat", true), true},
		{"kind = 'kill', creature = 'goat'", kill("goat", false), false},
		{"kind = 'collect', item = 'tail'", kill("stag", false), true},
		{"kind = 'collect', item = 'gem'", kill("stag", false), true},
		{"kind = 'use', item = 'bell'", use("bell"), true},
		{"kind = 'credit', token = 'rung', depth = 2", use("bell"), true},
		{"kind = 'credit', token = 'rung', depth = 3", use("bell"), false},
		{"kind = 'use', item = 'vial'", use("vial"), false},
	} {
		s := newMarket(t, more+errand(c.objective+", count = 2")+"giver = 'warden'", "?A..")
		c.play(s)
		s.rejoin(ada)
		s.ask(ada, wire.Accept, "errand")
		equal(t, "paid for "+c.objective, len(s.amounts("rewarded", "errand")) == 1, c.counts)
	}
}

// newThrone is depth 4 with the king, and a shrine.
func newThrone(t *testing.T, characters ...Character) *stage {
	t.Helper()
	floor := "[floor.throne]\nname = 'Throne'\ndepth = 4\nwidth = 40\nheight = 40\nboss = 'king'\ngoal = 'Beat the king'\nfixtures = ['shrine']\n"
	return newFloor(t, editedMarket(t, floor, `reward = "crown"`, `reward = "crown", ending = "The end."`), 4, characters...)
}

func (s *stage) beatKing(who wire.CharacterID) {
	s.put(who, s.stores.Bodies.Get(s.stores.Zone.Guardian).At)
	s.actors['k'] = s.stores.Zone.Guardian
	s.fell('k', who)
}

func (s *stage) wantKings(when string, want int) {
	s.t.Helper()
	s.wait(2 * wire.Second)
	equal(s.t, "kings "+when, s.countKind("king"), want)
}

func TestABeatenBossStaysBeatenUntilSomeoneAsksForARematch(t *testing.T) {
	s := newThrone(t, NewCharacter(ada, "Ada"))
	s.do(ada, wire.Intent{Kind: wire.Rematch})
	s.wantLine(ada, "The king is here already")
	s.beatKing(ada)
	won := s.self(ada).At
	s = s.under(s.pack)
	s.wantKings("on her return", 0)
	s.wantLine(ada, "/rematch")
	equal(t, "her place", s.self(ada).At, won)

	s.do(ada, wire.Intent{Kind: wire.Rematch})
	s.wantKings("while she is in the arena", 0)
	s.put(ada, s.systems.board.Map.Up)
	s.wantKings("once she has left it", 1)
	s.beatKing(ada)
	s.put(ada, s.systems.board.Map.Up)
	s.wantKings("after the rematch", 0)
	s.wantItems(ada, "crown")
}

func TestABossStandsWhileAnyoneThereHasYetToBeatIt(t *testing.T) {
	veteran, novice := NewCharacter(ada, "Ada"), NewCharacter(bob, "Bob")
	veteran.Bosses = []string{"king"}
	for _, party := range [][]Character{{veteran, novice}, {novice, veteran}} {
		s := newThrone(t, party...)
		s.wantKings("for both", 1)
		equal(t, "who is barred", [2]bool{s.barred(ada), s.barred(bob)}, [2]bool{false, true})
		s.apply(Input{Kind: Quit, Who: bob})
		s.wantKings("for Ada alone", 0)
	}
}

func TestABossStaysBeatenForAFriendWhoWalkedPastIt(t *testing.T) {
	s := newFloor(t, DefaultPack(), 4, NewCharacter(ada, "Ada"))
	s.systems.spawner.Dismiss(s.stores.Zone.Guardian) // as if the rest of her party had beaten it
	s = s.descend()
	s.wait(5 * wire.Second)
	s.wound(ada, 1000)
	s.wait(wakeDelay)
	s.do(ada, wire.Intent{Kind: wire.Wake})
	s = s.follow()
	s.wantAtShrine(4)
	equal(t, "sextons", s.countKind("sexton"), 0)
	s.do(ada, wire.Intent{Kind: wire.Rematch})
	equal(t, "sextons once she asks", s.countKind("sexton"), 1)
	equal(t, "where the stairs lead", s.descend().spec.ID.Depth, 5)
}

func TestAQuestItemThatWillNotDropAgainCannotBeLeftToRot(t *testing.T) {
	s := newMarket(t, errand("kind = 'collect', item = 'tail'"), "A.")
	s.actors['g'] = s.systems.spawner.Spawn(state.Post{Kind: "goat", Home: wire.Point{X: 1}, Once: true}, wire.Creature)
	s.fell('g', ada)
	s.wantLine(ada, "You take the tail")
	s.wantQuest(ada, "errand", wire.QuestDone)
}

func TestTheGoalAfterWinningIsWhatIsLeftToDo(t *testing.T) {
	s := newThrone(t, NewCharacter(ada, "Ada"))
	equal(t, "her goal before", s.self(ada).Goal, "Beat the king")
	s.wait(1)
	s.beatKing(ada)
	equal(t, "her goal after", s.self(ada).Goal, "Take the stairs home (>), or /rematch")
	equal(t, "her goal on depth 2", s.descend().descend().self(ada).Goal, "You have won. Help a friend, or see /top")
}

func TestAClosingZoneSettlesItsRollsAndMailsThePrizes(t *testing.T) {
	for _, rule := range []wire.LootRule{wire.NeedGreed, wire.MasterLoot} {
		s := newMarket(t, "", "AgB")
		s.band(rule, ada, bob)
		s.fell('g', ada, bob)
		needed := s.View(ada).Stakes[0].Item.ID
		s.handle(bob, wire.Need, needed) // which counts for nothing under a master
		s.apply(Input{Kind: Close})
		equal(t, "letters", len(s.letters), 2)
		equal(t, "stakes", len(s.View(ada).Stakes), 0)
		to := s.letters[slices.IndexFunc(s.letters, func(l Letter) bool { return l.Item.ID == needed })].To
		equal(t, "that Bob has what he needed under "+string(rule), to == bob, rule == wire.NeedGreed)
	}
}

func TestEntrantsWhoHaveLeftAreToldWhoWon(t *testing.T) {
	for rule, want := range map[wire.LootRule]string{wire.NeedGreed: "Bob wins the gem", wire.MasterLoot: "Bob is given the gem"} {
		s := newMarket(t, "", "AgB")
		s.band(rule, ada, bob)
		s.fell('g', ada, bob)
		item := s.View(ada).Stakes[0].Item.ID
		s.handle(bob, wire.Need, item)
		s.behind(func() { s.systems.departures.Leave(s.stores.Players.ByID[bob]) })
		answer := map[wire.LootRule]wire.IntentKind{wire.NeedGreed: wire.Pass, wire.MasterLoot: wire.Award}[rule]
		out := s.do(ada, wire.Intent{Kind: answer, Item: item, Name: "Bob"})
		s.wantLine(ada, want)
		var heard string
		for _, notice := range out.Relayed {
			equal(t, "who is told", notice.To, bob)
			heard += notice.Event.(wire.Line).Text
		}
		if !strings.Contains(heard, want) || !strings.Contains(heard, "mailbox") {
			t.Errorf("under %s Bob hears %q", rule, heard)
		}
	}
}
