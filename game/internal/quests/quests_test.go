package quests_test

import (
	"strings"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/quests"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

// fakes stands for all that quests asks of other systems.
type fakes struct{ w *systemtest.World }

func (f fakes) Add(e ecs.Entity, gold int, _ record.Cause)     { f.w.Called("gold", e, gold) }
func (f fakes) Give(e ecs.Entity, kind string, _ record.Cause) { f.w.Called("give", e, kind) }
func (f fakes) Recompute(e ecs.Entity)                         { f.w.Refresh(e) }
func (f fakes) Fill(e ecs.Entity, _ map[string]int)            { f.w.Called("fill", e) }

func newWorld(t *testing.T, drawing string) *systemtest.World {
	t.Helper()
	w := systemtest.New(t, drawing)
	w.Provide(fakes{w}, quests.ScarceDeeds(w.Pack))
	return w
}

func TestAQuestCountsFromItsStartAndIsPaidOnceByItsGiver(t *testing.T) {
	w := newWorld(t, "A?")
	system, kill := systemtest.Build[quests.Quests](w), w.Deeds.Here(w.Ada, quest.Kill, "goat")
	system.Count(kill)
	system.Accept(w.Ada, "cull")
	system.Count(kill)
	w.Equal("wants a second", system.Wants(w.Ada, kill.Deed), true)
	system.Count(kill)
	w.Equal("wants a third", system.Wants(w.Ada, kill.Deed), false)
	w.WantCalls()

	system.Review(w.Ada, "warden")
	system.Review(w.Ada, "warden")
	w.WantCalls("gold Ada 9", "give Ada gem")
}

func TestAQuestIsTakenOnlyFromItsGiver(t *testing.T) {
	w := newWorld(t, "A.?")
	system := systemtest.Build[quests.Quests](w)
	system.Accept(w.Ada, "cull")
	system.Accept(w.Ada, "unheard")
	system.Abandon(w.Ada, "cull")
	w.Equal("lines", w.Lines(w.Ada), []string{"Ask the warden on depth 1 for that quest.", "That quest is not on offer.", "You are not on that quest."})
	w.Equal("quests", len(w.Players.Record(w.Ada).Quests), 0)
}

func TestADeedThatCannotBeRepeatedCountsForALaterQuest(t *testing.T) {
	w := newWorld(t, "A?")
	system, kill := systemtest.Build[quests.Quests](w), w.Deeds.Here(w.Ada, quest.Kill, "king")
	kill.Unique = true
	system.Count(kill)
	system.Accept(w.Ada, "crown")
	w.WantCalls("gold Ada 50")
}

func TestWhatAReturningCreatureDropsIsNotScarce(t *testing.T) {
	w := newWorld(t, "A")
	scarce := quests.ScarceDeeds(w.Pack)
	w.Equal("a tail, and a charm", []bool{scarce[quest.Deed{Kind: quest.Collect, What: "tail"}], scarce[quest.Deed{Kind: quest.Collect, What: "charm"}]}, []bool{false, true})
}

func TestTheGoalIsTheTrackedQuestsOrElseTheFloors(t *testing.T) {
	w := newWorld(t, "A?")
	system := systemtest.Build[quests.Quests](w)
	goal := func() string {
		_, goal := system.Log.Describe(w.Players.Record(w.Ada))
		return goal
	}
	w.Equal("with no quest", goal(), "Go down")
	system.Accept(w.Ada, "cull")
	system.Accept(w.Ada, "crown")
	system.Track(w.Ada, "crown")
	w.Equal("tracked", goal(), "Kill the king")
	system.Abandon(w.Ada, "crown")
	w.Equal("once that is given up", strings.HasPrefix(goal(), "Kill goats"), true)
}

func TestAKillIsCreditedToItsEarnersAndNotToIdlers(t *testing.T) {
	w := newWorld(t, "AgB")
	experience := systemtest.Build[quests.Experience](w)
	w.Credits.HandleKeyed(experience.CreditHandler())
	w.Creatures.Get(w.Drawn('g')).Earners = []wire.CharacterID{'A', 'Z'}
	experience.CreditKill(w.Drawn('g'))
	w.Equal("deeds", systemtest.Sent(w, w.Deeds.Events), []state.Deed{w.Deeds.Here(w.Ada, quest.Kill, "goat")})
	w.Equal("experience", []int{w.Players.Record(w.Ada).Experience, w.Players.Record(w.Bob).Experience}, []int{10, 0})
}

func TestExperiencePaysForLevelsAndTheirAbilitiesUpToTheLast(t *testing.T) {
	w := newWorld(t, "A")
	experience, ada := systemtest.Build[quests.Experience](w), w.Players.Record(w.Ada)
	experience.Earn(w.Ada, 250)
	w.Equal("level and experience", []int{ada.Level, ada.Experience}, []int{3, 50})
	w.Equal("the third slot", ada.Slots[2], "sip")
	w.WantCalls("fill Ada", "fill Ada")
	experience.Earn(w.Ada, 1_000_000)
	w.Equal("the last level", ada.Level, w.Pack.Experience.MaxLevel)
}
