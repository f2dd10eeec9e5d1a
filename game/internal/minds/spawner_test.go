package minds_test

import (
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/minds"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func TestAKilledCreaturePaysOutAndComesBackOnceItsPostIsFree(t *testing.T) {
	w := newWorld(t, systemtest.Hall, "Ag")
	spawner := systemtest.Build[minds.Spawner](w)
	wait := func() int {
		w.Clock.Advance(int64(wire.Second), func(timer ecs.Timer[state.Alarm]) { spawner.Respawn(timer.Payload.Post) })
		return w.Creatures.Len()
	}
	spawner.Kill(w.Drawn('g'))
	w.WantCalls("reward goat")
	w.Jump(w.Ada, w.At('g'))
	w.Equal("creatures while Ada is in the way", wait(), 0)
	w.Jump(w.Ada, w.At('A'))
	w.Equal("creatures", wait(), 1)
}

func TestSummonsAreToppedUpAreWorthNothingAndGoWithTheirMaster(t *testing.T) {
	w := newWorld(t, systemtest.Hall, "ox....")
	spawner, master := systemtest.Build[minds.Spawner](w), w.Drawn('o')
	spawner.Summon(master, "goat", 2, 0)
	spawner.Summon(master, "goat", 3, 0)
	w.Equal("creatures", w.Creatures.Len(), 4)
	spawner.Kill(w.Board.Occupant(w.At('x')))
	spawner.Kill(master)
	w.WantCalls("reward ogre")
	w.Equal("creatures left", w.Creatures.Len(), 0)
}
