package world

import (
	"testing"
	"time"

	"example.com/undercroft/game/wire"
)

func TestADailyQuestIsRenewedAtMidnightUTCAndAtNoOtherTime(t *testing.T) {
	inWorld(t, func(f *fixture) {
		daily := func() { f.ok(f.Reload(f.Context(), f.editedPack(`gold = 7,`, `gold = 7, daily = true,`))) }
		untilJustBeforeMidnight := func() { f.pass(time.Until(time.Now().Truncate(24 * time.Hour).Add(24*time.Hour - 5*time.Second))) }
		goldAfterWishing := func(p *testPlayer) int {
			f.pass(time.Second)
			p.wish()
			return p.view().Self.Sheet.Gold
		}
		daily()
		untilJustBeforeMidnight()
		ada := f.join("Ada")
		same(f, "gold", goldAfterWishing(ada), 7)
		daily()
		same(f, "gold after a reload", goldAfterWishing(ada), 7)
		ada.hear("It is a new day")
		same(f, "gold after midnight", goldAfterWishing(ada), 14)

		ada.Leave(true)
		untilJustBeforeMidnight()
		ada = f.enter(ada.id)
		same(f, "gold late on that day", goldAfterWishing(ada), 14)
		ada.Leave(true)
		f.pass(10 * time.Second)
		same(f, "the quest, in a zone that was empty at midnight", f.enter(ada.id).view().Self.Sheet.Quests[0].State, wire.QuestActive)
	})
}
