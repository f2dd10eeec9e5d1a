package players_test

import (
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/players"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func act(w *systemtest.World, intent wire.Intent) {
	systemtest.Build[players.Intents](w).Act(w.Ada, intent)
}

func TestTheDeadAreAnsweredButCannotMove(t *testing.T) {
	w := newWorld(t, "A.")
	w.Fallen.Add(w.Ada, state.Fallen{})
	act(w, wire.Intent{Seq: 4, Kind: wire.Move, Dir: wire.East})
	w.Equal("her place", w.Bodies.At(w.Ada), w.At('A'))
	w.Equal("answered", w.Players.Get(w.Ada).Answered, uint32(4))
}

func TestWalkingIntoACreatureAttacksItUntilItIsOutOfReach(t *testing.T) {
	w := newWorld(t, "Ao.x")
	intents, ogre := systemtest.Build[players.Intents](w), w.Drawn('o')
	act(w, wire.Intent{Kind: wire.Move, Dir: wire.East})
	intents.Step()
	w.Equal("its health at once", w.Healths.Get(ogre).Value, 90)
	w.Idle(wire.Second)
	intents.Step()
	w.Equal("its health a second later", w.Healths.Get(ogre).Value, 80)
	w.Jump(ogre, w.At('x'))
	intents.Step()
	w.Equal("attacking", w.Players.Get(w.Ada).Attacking, false)
}

func TestTargetsGoRoundTheCreaturesInSightAndThenThePlayers(t *testing.T) {
	w := newWorld(t, "AB.g#o")
	for _, want := range []ecs.Entity{w.Drawn('g'), w.Bob, w.Drawn('g')} {
		act(w, wire.Intent{Kind: wire.NextTarget})
		w.Equal("the target", w.Players.Get(w.Ada).Target, want)
	}
}

func TestUseTakesLootBeforeItVisitsAMerchant(t *testing.T) {
	w := newWorld(t, "A&")
	systemtest.Build[goods.Ground](w).Lay(w.World.Spawn(), state.Lying{At: w.At('A'), Gold: 3})
	act(w, wire.Intent{Kind: wire.Use})
	w.Equal("gold and notices", []int{w.Players.Record(w.Ada).Gold, len(w.Out.Notices)}, []int{3, 1})
	act(w, wire.Intent{Kind: wire.Use})
	visit := w.Out.Notices[1].Event.(wire.Visit)
	w.Equal("wares", []string{visit.Wares[0].Name, visit.Wares[1].Name}, []string{"sword", "vial"})
}

func TestAnIntentWithNothingToWorkOnSaysSo(t *testing.T) {
	w := newWorld(t, "A...>")
	act(w, wire.Intent{Kind: wire.Use})
	act(w, wire.Intent{Kind: wire.Cast, Slot: 5})
	act(w, wire.Intent{Kind: wire.DropItem, Item: 9})
	w.Equal("lines", w.Lines(w.Ada), []string{"There is nothing here to use.", "You have no ability in slot 6.", "You no longer have that."})
}
