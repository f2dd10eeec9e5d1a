package minds_test

import (
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/minds"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func TestABossSpeaksAndGrowsWithThoseWhoFightIt(t *testing.T) {
	w := newWorld(t, systemtest.Throne, "AkB>C")
	king := w.Drawn('k')
	for _, foe := range []ecs.Entity{w.Ada, w.Bob} {
		systemtest.Build[minds.Threat](w).Provoke(king, foe, 1)
	}
	think(w, wire.Second)
	w.WantLine(w.Cyd, "The king: Kneel.")
	w.Equal("its scale", w.Bosses.Get(king).Scale, 150)
}

func TestABossesRewardIsGivenOnceToThoseWhoFought(t *testing.T) {
	w := newWorld(t, systemtest.Throne, "AkB>")
	w.Creatures.Get(w.Drawn('k')).Earners = []wire.CharacterID{'A'}
	for range 2 {
		systemtest.Build[minds.Encounters](w).CreditWinners(w.Drawn('k'))
	}
	w.WantCalls("give Ada charm")
	w.Equal("news", w.Out.News, []string{"Ada defeated the king!"})
}

func TestTheGuardianBarsOnlyThoseWhoHaveYetToGetPastIt(t *testing.T) {
	w := newWorld(t, systemtest.Throne, "AB....>")
	guardian := systemtest.Build[minds.Guardian](w)
	guardian.Install()
	w.Players.Record(w.Bob).Bosses = []string{"king"}
	_, ada := guardian.Bars(w.Ada)
	_, bob := guardian.Bars(w.Bob)
	w.Equal("barred", []bool{ada, bob}, []bool{true, false})
}

func TestAGuardianThatNobodyNeedsLeavesAndNeverReturnsOnTopOfAnyone(t *testing.T) {
	w := newWorld(t, systemtest.Throne, "A.....>")
	guardian := systemtest.Build[minds.Guardian](w)
	guardian.Install()
	w.Players.Record(w.Ada).Bosses = []string{"king"}
	guardian.Tend(nil)
	w.Equal("absent", guardian.Absent(), "the king")
	guardian.Rematch(w.Ada)
	w.WantLine(w.Ada, "once everyone has left the arena")
	w.Remove(w.Ada)
	guardian.Tend(new(record.New('B', "Bob")))
	w.Equal("absent for a newcomer", guardian.Absent(), "")
}
