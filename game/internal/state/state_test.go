package state_test

import (
	"slices"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func TestTwoAreInAPartyOnlyOnceEachNamesTheOther(t *testing.T) {
	w := systemtest.New(t, "ABC")
	w.Party(wire.Personal, w.Ada, w.Bob, w.Cyd)
	w.Players.Get(w.Bob).Party = state.Membership{}
	w.Equal("Ada's party", slices.Collect(w.Players.PartyOf(w.Ada)), []ecs.Entity{w.Cyd})
}

func TestOnlyPlayersRaiseDeedsAndOccasions(t *testing.T) {
	w := systemtest.New(t, "Ag")
	goat := w.Drawn('g')
	w.Deeds.Raise(goat, quest.Dodge, "")
	w.Equal("deeds", len(systemtest.Sent(w, w.Deeds.Events)), 0)
	w.Occasions.Raise(goat, trigger.Hit, w.Ada)
	w.Occasions.Raise(w.Ada, trigger.Hit, goat)
	w.Equal("occasions", systemtest.Sent(w, w.Occasions.Events), []state.Occasion{{Owner: w.Ada, On: trigger.Hit, Other: goat, At: w.At('g')}})
}

func TestStoppingOneKindOfTimerLeavesTheOthers(t *testing.T) {
	w := systemtest.New(t, "A")
	w.Clock.After(1, w.Ada, state.AlarmSafety)
	w.Clock.After(1, w.Ada, state.AlarmLinger)
	w.Clock.Stop(w.Ada, state.AlarmSafety)
	w.Wait(1, state.AlarmLinger, func(e ecs.Entity) { w.Called("ring", e) })
	w.WantCalls("ring Ada")
}

func TestWornAndUnknownItemsTakeNoRoom(t *testing.T) {
	w := systemtest.New(t, "A")
	for _, it := range []record.Item{{Kind: "sword", Worn: "hand"}, {Kind: "lost"}, {Kind: "vial"}, {Kind: "charm", Worn: "hand"}} {
		w.Carry(w.Ada, it)
	}
	room := func(kind string) bool { return w.Items.HasRoom(w.Ada, w.Pack.PlainItem(kind)) }
	w.Equal("room for a vial, and a gem", []bool{room("vial"), room("gem")}, []bool{true, false})
	w.Equal("pieces of gear", len(slices.Collect(w.Items.Gear(w.Ada))), 1)
}

func TestAnItemThatIsPutAgainIsWorkedOutAgain(t *testing.T) {
	w := systemtest.New(t, "A")
	item := w.Carry(w.Ada, record.Item{Kind: "sword", Affixes: "keen"})
	w.Items.Put(item, record.Item{Kind: "sword", Affixes: "sparks"})
	w.Equal("its name", w.Items.Instance(item).Name, "sword of sparks")
}
