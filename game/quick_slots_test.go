package game

import (
	"fmt"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

const throwables = `
[item.dart]
name = "dart"
stack = 2
casts = "spark"
[item.brick]
name = "brick"
casts = "jab"
[item.relic]
name = "relic"
level = 9
casts = "jab"
`

func (s *stage) wantQuick(who wire.CharacterID, want string) {
	s.t.Helper()
	var slots []string
	for _, item := range s.self(who).Sheet.Quick {
		if item == nil {
			slots = append(slots, "-")
		} else {
			slots = append(slots, fmt.Sprint(item.Kind, item.Count))
		}
	}
	equal(s.t, "the quick slots", strings.Join(slots, " "), want)
}

func TestQuickSlotsFillWithWhatIsOfUseInAFight(t *testing.T) {
	s := newMarket(t, throwables, "At")
	s.give(ada, "vial", "scroll", "sword")
	s.wantQuick(ada, "- - -")
	s.give(ada, "dart", "brick", "dart", "dart")
	s.wantQuick(ada, "dart3 brick1 -")

	s.do(ada, wire.Intent{Kind: wire.UseQuick, Slot: 1})
	equal(t, "the dummy's health", s.healthOf(s.actors['t']), 997)
	s.wantQuick(ada, "dart3 - -")
}

func TestAQuickSlotThatRunsOutSpendsNothingElse(t *testing.T) {
	s := newMarket(t, throwables, "At")
	s.give(ada, "brick", "dart", "bandage", "bell")
	for range 2 {
		s.do(ada, wire.Intent{Kind: wire.UseQuick})
	}
	s.wantLine(ada, "That quick slot is empty")
	s.wantItems(ada, "dart bandage bell")
	s.wantQuick(ada, "- dart1 bandage1")

	s.give(ada, "gem")
	s.wantQuick(ada, "bell1 dart1 bandage1")
}

func TestQuickSlotsCanBeRearrangedAndAreKept(t *testing.T) {
	s := newMarket(t, throwables, "A")
	dart, gem := s.give(ada, "brick", "dart"), s.give(ada, "gem")
	s.do(ada, wire.Intent{Kind: wire.SetQuick, Item: dart, Slot: 0})
	s.do(ada, wire.Intent{Kind: wire.SetQuick, Item: gem, Slot: 2})
	for _, slot := range []int{-1, wire.QuickSlots} {
		s.do(ada, wire.Intent{Kind: wire.SetQuick, Item: dart, Slot: slot})
		s.do(ada, wire.Intent{Kind: wire.UseQuick, Slot: slot})
	}
	s.wantLine(ada, "the gem cannot")
	s.rejoin(ada)
	s.wantQuick(ada, "dart1 brick1 -")
}

func TestAQuickSlotHeedsAnItemsLevel(t *testing.T) {
	s := newMarket(t, throwables, "At")
	s.give(ada, "relic")
	s.do(ada, wire.Intent{Kind: wire.UseQuick})
	s.wantLine(ada, "needs level 9")
	s.wantItems(ada, "relic")
}
