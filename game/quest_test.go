package game

import (
	"slices"
	"testing"

	"example.com/undercroft/game/wire"
)

// errand is a quest that starts and is paid by itself, unless further keys follow.
func errand(objective string) string {
	return "[quest.errand]\nname = 'Errand'\ngold = 100\nobjectives = [{ text = 'Do it', " + objective + " }]\n"
}

// cull is a quest that the warden gives and pays for, and one that follows it.
const cull = `
[quest.cull]
name = "Cull"
giver = "warden"
return_to = "warden"
objectives = [{ kind = "kill", creature = "goat", text = "Goats", count = 2 }]
experience = 500
gold = 100
items = ["sword"]
[quest.descend]
name = "Descend"
after = ["cull"]
objectives = [{ kind = "reach", depth = 3, text = "Reach depth 3" }]
`

func (s *stage) wantQuest(who wire.CharacterID, id string, want wire.QuestState) {
	s.t.Helper()
	var got wire.QuestState
	quests := s.self(who).Sheet.Quests
	if i := slices.IndexFunc(quests, func(q wire.Quest) bool { return q.ID == id }); i >= 0 {
		got = quests[i].State
	}
	equal(s.t, "the quest "+id, got, want)
}

func TestEachKindOfObjectiveIsMetByItsDeedAlone(t *testing.T) {
	deeds := map[string]func(*stage){
		"kind = 'kill', creature = 'king'":  func(s *stage) { s.fell('k', ada) },
		"kind = 'collect', item = 'tail'":   func(s *stage) { s.fell('g', ada); s.ask(ada, wire.Use, "") },
		"kind = 'talk', fixture = 'warden'": func(s *stage) { s.move(ada, wire.North) },
		"kind = 'use', item = 'sword'":      func(s *stage) { s.handle(ada, wire.UseItem, s.give(ada, "sword")) },
		"kind = 'use', item = 'vial'":       func(s *stage) { s.handle(ada, wire.UseItem, s.give(ada, "vial")) },
		"kind = 'credit', token = 'rung'":   func(s *stage) { s.handle(ada, wire.UseItem, s.give(ada, "bell")) },
		"kind = 'cast', ability = 'smash'":  func(s *stage) { s.handle(ada, wire.UseItem, s.give(ada, "maul")); s.once(ada, 2) },
		"kind = 'dodge'":                    func(s *stage) { s.anger('u'); s.walk(ada, wire.West); s.wait(wire.Second) },
	}
	for objective := range deeds {
		for deed, play := range deeds {
			s := newMarket(t, errand(objective), ".?.k\n.Ag.\n..u.")
			play(s)
			if paid := len(s.amounts("rewarded", "errand")) == 1; paid != (deed == objective) {
				t.Errorf("with the objective {%s} and the deed {%s}, paid is %v", objective, deed, paid)
			}
		}
	}
}

func TestStandingInATelegraphIsNoDodge(t *testing.T) {
	s := newMarket(t, errand("kind = 'dodge'"), "Au..B")
	s.anger('u')
	s.wait(2 * wire.Second)
	s.wantQuest(ada, "errand", wire.QuestActive)
	s.wantQuest(bob, "errand", wire.QuestActive)
}

func TestAQuestIsTakenAndPaidBesideItsGiverAndOnce(t *testing.T) {
	s := newMarket(t, cull, "?Ag.B")
	s.wantQuest(ada, "cull", wire.QuestOffered)
	s.ask(ada, wire.Accept, "descend")
	s.wantQuest(ada, "descend", "")
	s.ask(bob, wire.Accept, "cull")
	s.wantLine(bob, "Ask the warden on depth 1")
	s.fell('g', ada) // too soon to count
	s.ask(ada, wire.Accept, "cull")
	for _, goal := range []string{"Goats 1/2", "Return to the warden on depth 1", "Return to the warden on depth 1"} {
		s.fell('g', ada)
		s.ask(ada, wire.Accept, "cull")
		equal(t, "her goal", s.self(ada).Goal, goal)
	}
	equal(t, "her progress", s.self(ada).Sheet.Quests[0].Objectives[0].Have, 2)

	out := s.do(ada, wire.Intent{Kind: wire.Move, Dir: wire.West})
	if c := out.Gained; len(c) != 1 || c[0].Quests["cull"].Status != "done" || c[0].Gold != 100 || len(c[0].Items) != 1 {
		t.Errorf("the quest and its reward are not saved together: %+v", c)
	}
	equal(t, "her next goal", s.self(ada).Goal, "Reach depth 3")

	s.rejoin(ada)
	s.ask(ada, wire.Abandon, "cull")
	s.ask(ada, wire.Accept, "cull")
	s.fell('g', ada)
	s.fell('g', ada)
	s.move(ada, wire.West)
	s.wantItems(ada, "sword")
	equal(t, "her gold and experience", [2]int{s.gold(ada), s.self(ada).Experience}, [2]int{100, 560})
}

func TestAnAbandonedQuestStaysSoAndStartsAfresh(t *testing.T) {
	s := newMarket(t, errand("kind = 'kill', count = 3"), "Ag")
	s.fell('g', ada)
	s.ask(ada, wire.Abandon, "errand")
	s.fell('g', ada)
	s.rejoin(ada)
	s.wantQuest(ada, "errand", wire.QuestOffered)
	equal(t, "her goal", s.self(ada).Goal, "Go down")
	s.ask(ada, wire.Accept, "errand")
	equal(t, "her goal", s.self(ada).Goal, "Do it 0/3")
}

func TestProgressIsSavedAsItHappensAndCrossesFloors(t *testing.T) {
	s := newFloor(t, marketPack(t, errand("kind = 'use', count = 2 }, { kind = 'reach', depth = 3, text = 'Deeper'")), 1, NewCharacter(ada, "Ada"))
	out := s.handle(ada, wire.UseItem, s.give(ada, "vial"))
	equal(t, "the progress to save", out.Gained[0].Quests["errand"].Progress[0], 1)
	s = s.descend()
	s.handle(ada, wire.UseItem, s.give(ada, "sword"))
	equal(t, "her goal", s.self(ada).Goal, "Deeper")
	equal(t, "her gold", s.descend().gold(ada), 100)
}

func TestACastThatLeavesTheFloorStillCounts(t *testing.T) {
	s := newMarket(t, errand("kind = 'cast', ability = 'home'"), "A")
	s.stores.Players.Get(s.stores.Players.ByID[ada]).Record.Shrines = []int{1}
	s.handle(ada, wire.UseItem, s.give(ada, "scroll"))
	s.wait(wire.Second)
	equal(t, "her gold", s.follow().gold(ada), 100)
}

func TestEveryoneWhoHelpedGetsTheCreditAndIdlersNone(t *testing.T) {
	s := newMarket(t, errand("kind = 'kill'"), "CAgB")
	s.band(wire.Personal, ada, bob, cyd)
	s.fell('g', ada, bob)
	equal(t, "their gold", [3]int{s.gold(ada), s.gold(bob), s.gold(cyd)}, [3]int{100, 100, 0})
}

func TestAQuestItemDropsOnlyForThoseWhoNeedItAndTakesNoRoom(t *testing.T) {
	s := newMarket(t, errand("kind = 'collect', item = 'tail', count = 2"), "AgB")
	s.ask(bob, wire.Abandon, "errand")
	s.give(ada, "sword", "sword", "sword")
	s.fell('g', ada, bob)
	s.wantLoot(ada, "7 gold, gem, tail")
	s.wantLoot(bob, "7 gold, gem")
	s.ask(ada, wire.Use, "")
	equal(t, "her goal", s.self(ada).Goal, "Do it 1/2")
	equal(t, "letters", len(s.letters), 1)
}

func TestOneItemIsCollectedOnceHoweverOftenItIsDropped(t *testing.T) {
	s := newMarket(t, errand("kind = 'collect', item = 'gem', count = 2"), "BAg")
	s.fell('g', ada)
	for range 3 {
		s.ask(ada, wire.Use, "")
		s.handle(ada, wire.DropItem, s.self(ada).Sheet.Bag[0].ID)
	}
	s.ask(bob, wire.Use, "")
	equal(t, "their goals", [2]string{s.self(ada).Goal, s.self(bob).Goal}, [2]string{"Do it 1/2", "Do it 0/2"})
}

func TestAQuestCountsWhatWasDoneForGoodBeforeIt(t *testing.T) {
	for _, objective := range []string{"kind = 'reach', depth = 1", "kind = 'kill', creature = 'king'", "kind = 'use', item = 'sword'"} {
		s := newMarket(t, errand(objective)+"giver = 'warden'", "?Ak")
		s.fell('k', ada)
		s.handle(ada, wire.UseItem, s.give(ada, "sword"))
		s.ask(ada, wire.Accept, "errand")
		s.wantQuest(ada, "errand", wire.QuestDone)
	}
}

func TestALevelOpensAQuestAndTheTrackedOneIsTheGoal(t *testing.T) {
	s := newMarket(t, cull+errand("kind = 'dodge'")+"level = 2", "?A")
	s.ask(ada, wire.Accept, "cull")
	s.wantQuest(ada, "errand", "")
	s.behind(func() { s.systems.experience.Earn(s.stores.Players.ByID[ada], 1000) })
	for _, c := range [][2]string{{"errand", "Do it"}, {"descend", "Do it"}, {"cull", "Goats 0/2"}} {
		s.ask(ada, wire.Track, c[0])
		equal(t, "her goal", s.self(ada).Goal, c[1])
	}
}
