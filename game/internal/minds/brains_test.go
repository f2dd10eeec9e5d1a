package minds_test

import (
	"strings"
	"testing"

	"example.com/undercroft/game/internal/minds"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func TestAnAggressiveCreatureWalksUpAndStrikes(t *testing.T) {
	w := newWorld(t, systemtest.Hall, "Ax.o")
	think(w, 2*wire.Second)
	w.Equal("its place", w.Bodies.At(w.Drawn('o')), w.At('x'))
	w.WantCalls("cast ogre hit Ada")
	w.Equal("Ada is fighting", w.Players.Get(w.Ada).InCombat, true)
}

func TestACreatureFarFromEveryoneSleeps(t *testing.T) {
	w := newWorld(t, systemtest.Hall, "A.g"+strings.Repeat(".", 20)+"o")
	think(w, wire.Second)
	w.Equal("awake", []bool{w.Awake.Has(w.Drawn('g')), w.Awake.Has(w.Drawn('o'))}, []bool{true, false})
}

func TestSensesPassOverTheSafeAndTheUnseen(t *testing.T) {
	w := newWorld(t, systemtest.Hall, "B#oA..C")
	w.Immune.Add(w.Ada, state.Immune{})
	think(w, wire.Second)
	w.Equal("its target", w.Creatures.Get(w.Drawn('o')).Mind.Target, wire.EntityID(w.Cyd))
}

func TestHurtingACreatureOrHealingItsFoeEarnsAShare(t *testing.T) {
	w := newWorld(t, systemtest.Hall, "gABC")
	threat, goat := systemtest.Build[minds.Threat](w), w.Drawn('g')
	threat.Provoke(goat, w.Ada, 3)
	threat.Healed(w.Cyd, w.Cyd, 10)
	threat.Healed(w.Ada, w.Bob, 10)
	w.Equal("earners", w.Creatures.Get(goat).Earners, []wire.CharacterID{'A', 'B'})
	w.Equal("hunted", []bool{threat.Hunted(w.Ada), threat.Hunted(w.Bob), threat.Hunted(w.Cyd)}, []bool{true, true, false})
}

func TestCreaturesHoldNothingAgainstEachOther(t *testing.T) {
	w := newWorld(t, systemtest.Hall, "go")
	systemtest.Build[minds.Threat](w).Provoke(w.Drawn('g'), w.Drawn('o'), 3)
	w.Equal("at ease", w.Creatures.Get(w.Drawn('g')).Mind.Calm(), true)
}
