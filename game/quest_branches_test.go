package game

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

// standing is a quest as the sheet has it, or the zero value if it is not there.
func (l lodge) standing(who wire.CharacterID, id string) wire.Quest {
	quests := l.self(who).Sheet.Quests
	if i := slices.IndexFunc(quests, func(q wire.Quest) bool { return q.ID == id }); i >= 0 {
		return quests[i]
	}
	return wire.Quest{}
}

// chore tries to do the daily quest that pays an egg.
func (l lodge) chore(who wire.CharacterID) {
	l.do(who, wire.Intent{Kind: wire.Accept, Name: "floor"})
	l.say(who, "Sweep")
}

func TestAQuestEndsInTheOutcomeThatIsChosen(t *testing.T) {
	pack := editedLodge(t)
	l := newLodge(t, pack)
	l.do(ada, wire.Intent{Kind: wire.Accept, Name: "post"})
	equal(t, "a hidden quest", l.standing(ada, "post").State, "")
	l.say(ada, "Work")
	equal(t, "under way", l.shown(ada), "Take this. Flatter !Bribe Swap Last one Insult !Pawn Steam Sweep")
	l.greet(ada)
	equal(t, "after a visit, which pays for other quests", l.standing(ada, "post").State, wire.QuestComplete)
	notices := l.do(ada, l.answer(ada, "Deliver")).Notices
	ended := slices.ContainsFunc(notices, func(n Notice) bool {
		ending, ok := n.Event.(wire.Ending)
		return ok && ending.Text == "You are made postmaster."
	})
	equal(t, "the game has ended", ended && l.self(ada).Sheet.Won, true)
	equal(t, "gold", l.record(ada).Gold, 21)
	equal(t, "the log", l.standing(ada, "post").Outcome, "It arrived sealed.")
	equal(t, "the other outcome's sequel", l.standing(ada, "gossip").State, "")
	equal(t, "what is left", l.shown(ada), "Good. Flatter Bribe Swap Last one Insult !Pawn Sweep")

	l = newLodge(t, pack)
	l.say(ada, "Work", "Steam")
	equal(t, "gold and hens", [2]int{l.record(ada).Gold, l.count(ada, "hen")}, [2]int{1, 1})
	equal(t, "its sequel", l.standing(ada, "gossip").State, wire.QuestActive)
	equal(t, "won", l.self(ada).Sheet.Won, false)
	l.greet(ada)
	equal(t, "later talk", l.shown(ada), "Hmph.")

	renamed := newLodge(t, editedLodge(t, "steamed", "opened"), l.record(ada))
	equal(t, "with its outcome gone", renamed.standing(ada, "post").State, wire.QuestDone)
	equal(t, "which is kept for its return", renamed.record(ada).Quests["post"].Outcome, "steamed")
}

func TestAQuestStartsWhenAFlagLetsIt(t *testing.T) {
	l := newLodge(t, editedLodge(t))
	l.say(ada, "Flatter")
	equal(t, "the quest", l.standing(ada, "gossip").State, wire.QuestActive)
}

func TestAlternativesCloseEachOther(t *testing.T) {
	l := newLodge(t, editedLodge(t))
	equal(t, "what it rules out", slices.Equal(l.standing(ada, "yard").Excludes, []string{"Floor"}), true)
	l.do(ada, wire.Intent{Kind: wire.Accept, Name: "yard"})
	l.do(ada, wire.Intent{Kind: wire.Accept, Name: "floor"})
	equal(t, "while the other is under way", l.standing(ada, "floor").State, "")
	l.do(ada, wire.Intent{Kind: wire.Abandon, Name: "yard"})
	l.chore(ada)
	equal(t, "once that is abandoned", l.standing(ada, "floor").State, wire.QuestDone)
	equal(t, "the other", l.standing(ada, "yard").State, "")
	l.apply(Input{Kind: Date, Day: 2})
	equal(t, "the other, on the next day", l.standing(ada, "yard").State, wire.QuestOffered)
}

func TestADailyQuestPaysOnceForEachDayWhateverTheClockDoes(t *testing.T) {
	l := newLodge(t, editedLodge(t))
	eggs := func() int { return l.count(ada, "egg") - 2 }
	for _, c := range []struct {
		day  wire.Day
		eggs int
	}{{100, 1}, {100, 1}, {101, 2}, {100, 2}, {101, 2}, {110, 3}, {110, 3}} {
		l.apply(Input{Kind: Date, Day: c.day})
		l.chore(ada)
		if eggs() != c.eggs {
			t.Fatalf("on day %d, %d have been paid, want %d", c.day, eggs(), c.eggs)
		}
	}

	l.apply(Input{Kind: Date, Day: 111})
	l.wantLine(ada, "It is a new day")
	equal(t, "its sequel, while it is due again", l.standing(ada, "medal").State, wire.QuestOffered)
	l.do(ada, wire.Intent{Kind: wire.Accept, Name: "floor"})
	l.do(ada, wire.Intent{Kind: wire.Abandon, Name: "floor"})
	l.apply(Input{Kind: Date, Day: 110})
	l.chore(ada)
	l.apply(Input{Kind: Date, Day: 111})
	l.chore(ada)
	equal(t, "payments, when one day's was taken with the clock set back", eggs(), 4)
}

func TestADailyQuestFollowsItsCharacterAndAChangedPack(t *testing.T) {
	daily, single := editedLodge(t), editedLodge(t, "daily = true", "")
	// after has a character arrive under a pack, in a zone that already knows the day.
	after := func(c Character, pack *Pack, day wire.Day) lodge {
		l := newLodge(t, pack, NewCharacter(bob, "Bob"))
		l.apply(Input{Kind: Date, Day: day})
		l.apply(Input{Kind: Join, Character: &c})
		return l
	}
	l := newLodge(t, daily)
	l.apply(Input{Kind: Date, Day: 100})
	l.chore(ada)
	equal(t, "on that day", after(l.record(ada), daily, 100).standing(ada, "floor").State, wire.QuestDone)
	due := after(l.record(ada), daily, 101)
	equal(t, "on the next", due.standing(ada, "floor").State, wire.QuestOffered)
	equal(t, "once it is daily no more", after(due.record(ada), single, 102).standing(ada, "floor").State, wire.QuestDone)

	l = newLodge(t, single)
	l.chore(ada)
	equal(t, "once it has become daily", after(l.record(ada), daily, 100).standing(ada, "floor").State, wire.QuestOffered)
}

func TestADailyQuestCountsNothingFromAnEarlierDay(t *testing.T) {
	l := newLodge(t, editedLodge(t, `{ kind = "credit", token = "sweep", text = "Sweep the floor" }`, `{ kind = "use", item = "hat", text = "Dress" }`))
	l.do(ada, wire.Intent{Kind: wire.Accept, Name: "floor"})
	equal(t, "with the hat on already", l.standing(ada, "floor").State, wire.QuestActive)
}

// arriveIn has a character come to a floor of the built-in campaign.
func arriveIn(t *testing.T, pack *Pack, depth int, c Character) lodge {
	t.Helper()
	z, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: depth, Copy: 1}})
	if err != nil {
		t.Fatal(err)
	}
	c.Depth = depth
	l := lodge{&stage{Zone: z, t: t, logs: map[wire.CharacterID][]string{}}}
	l.apply(Input{Kind: Join, Character: &c})
	return l
}

// bringTheNews has Ada, who has killed the sexton and has his spade, greet his widow.
func bringTheNews(t *testing.T, pack *Pack) lodge {
	t.Helper()
	c := NewCharacter(ada, "Ada")
	c.Level, c.Deepest, c.Bosses = 9, 4, []string{"sexton"}
	c.Items = []Item{{ID: 1, Kind: "sextons_spade"}}
	c.Quests = map[string]Quest{"sexton": {Status: "done"}}
	l := arriveIn(t, pack, 4, c)
	widow := slices.IndexFunc(l.Survey().Actors, func(a wire.Actor) bool { return a.Name == "Goody Crake" })
	l.do(ada, wire.Intent{Kind: wire.WalkTo, At: l.Survey().Actors[widow].At})
	l.until("a talk", func() bool { return l.View(ada).Talk != nil })
	return l
}

func TestEachWayOfTellingGoodyCrakeHasItsOwnDailyErrand(t *testing.T) {
	pack := DefaultPack()
	for choice, errand := range map[string]string{
		"He is dead. I killed him.": "plot", "He has gone further down, to dig there.": "supper", "Say nothing, and hold out his spade.": "plot",
	} {
		l := bringTheNews(t, pack)
		l.do(ada, l.answer(ada, choice))
		for _, id := range []string{"plot", "supper"} {
			equal(t, choice+" "+id+" is on offer", l.standing(ada, id).State == wire.QuestOffered, id == errand)
		}
	}
}

func TestAQuestThatWaitsForAnOutcomeSaysWhatToDoThen(t *testing.T) {
	l := newLodge(t, editedLodge(t, `return_to = "porter"`, `then = "Deliver it, or read it"`))
	l.say(ada, "Work")
	l.greet(ada)
	equal(t, "the goal", l.self(ada).Goal, "Deliver it, or read it")
	l.wantLine(ada, "Post: done. Deliver it, or read it.")
}

func TestAQuestItemThatIsGivenBeforeItIsWantedIsStillSpokenOf(t *testing.T) {
	l := field{newLodge(t, editedLodge(t, "[quest.gossip]", "[item.wax]\nname = 'wax'\nquest = true\n[quest.gossip]")).stage}
	l.settle(func() { l.systems.gifts.GiveItem(l.body(ada), "a case", Item{Kind: "wax"}) })
	l.wantLine(ada, "You take the wax.")
}

func TestWhoeverWieldsTheSpadeIsToldHowToHandItOver(t *testing.T) {
	l := bringTheNews(t, DefaultPack())
	spade := l.self(ada).Sheet.Bag[0].ID
	wearOrStowAndSay := func(text string) {
		l.handle(ada, wire.UseItem, spade)
		l.until(text, func() bool {
			return slices.ContainsFunc(l.View(ada).Talk.Choices, func(c wire.Choice) bool { return c.Text == text })
		})
		l.do(ada, l.answer(ada, text))
	}
	wearOrStowAndSay("Say nothing, and raise his spade.")
	equal(t, "she says to put it away", strings.Contains(l.View(ada).Talk.Says, "in your bag"), true)
	wearOrStowAndSay("Say nothing, and hold out his spade.")
	l.wantLine(ada, "You receive the sexton's medal.")
}

func TestAFloorIsIntroducedAfterTheQuestsThatReachingItEndsAndBegins(t *testing.T) {
	c := NewCharacter(ada, "Ada")
	c.Deepest, c.Quests = 1, map[string]Quest{"first_blood": {Status: "done"}, "to_ossuary": {Status: "active"}}
	l := arriveIn(t, DefaultPack(), 2, c)
	l.wantLine(ada, "New quest: Bones Out of Order")
	if log := l.logs[ada]; !strings.Contains(log[len(log)-1], "things will not wait to be hit") {
		t.Errorf("the floor's warning is not the last of %q", log)
	}
}

func TestOfQuestsThatStartTogetherOnlyTheGoalIsNamed(t *testing.T) {
	c := NewCharacter(ada, "Ada")
	c.Deepest, c.Quests = 1, map[string]Quest{"first_blood": {Status: "done"}, "armed": {Status: "active"}, "to_ossuary": {Status: "active"}}
	l := arriveIn(t, DefaultPack(), 2, c)
	news := slices.DeleteFunc(slices.Clone(l.logs[ada]), func(line string) bool { return !strings.Contains(line, "New quest") })
	equal(t, "the news", strings.Join(news, "\n"), "New quest: Bones Out of Order (and 2 more).")
	equal(t, "the goal", strings.HasPrefix(l.self(ada).Goal, "Kill hounds"), true)
}
