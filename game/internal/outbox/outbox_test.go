package outbox_test

import (
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func TestAChangeMarksThoseWhoSeeItAndThePartyEachOnce(t *testing.T) {
	w := systemtest.New(t, "A#BC")
	w.Party(wire.Personal, w.Ada, w.Bob)
	w.Out.BodyChanged(w.Ada)
	w.Out.Answer(w.Ada)
	w.Out.BodyChanged(w.Ada)
	w.Equal("stale", w.Out.Stale, []outbox.Stale{{Who: 'A', Urgent: true, Involved: true}, {Who: 'B'}})
}

func TestForgettingOneViewLeavesTheOthersMarkedOnce(t *testing.T) {
	w := systemtest.New(t, "ABC")
	w.Out.AllChanged()
	w.Out.Forget('A')
	w.Out.Answer(w.Cyd)
	w.Equal("stale", w.Out.Stale, []outbox.Stale{{Who: 'B'}, {Who: 'C', Urgent: true}})
}

func TestAPlayerIsSavedOnceAsTheyEndUpAndNotIfTheyHaveLeft(t *testing.T) {
	w := systemtest.New(t, "AB")
	recordOf := func(e ecs.Entity) record.Character { return *w.Players.Record(e) }
	for _, e := range []ecs.Entity{w.Ada, w.Bob, w.Ada} {
		w.Out.Save(e)
	}
	w.Players.Record(w.Ada).Gold = 9
	w.Remove(w.Bob)
	w.Equal("gained", w.Out.Finish(recordOf).Gained, []record.Character{recordOf(w.Ada)})
	w.Out.Reset()
	w.Equal("gained next time", len(w.Out.Finish(recordOf).Gained), 0)
}

func TestALineReachesWitnessesIsRelayedToTheAbsentAndSkipsCreatures(t *testing.T) {
	w := systemtest.New(t, "gAB#C")
	line := wire.Line{Tone: wire.Plain, Text: "Boo."}
	w.Out.Tell(w.Drawn('g'), wire.Plain, "Boo.")
	w.Out.TellOthers(w.Ada, wire.Plain, "Boo.")
	w.Out.TellAnywhere('Z', line)
	w.Equal("notices", w.Out.Notices, []outbox.Notice{{To: 'B', Event: line}})
	w.Equal("relayed", w.Out.Relayed, []outbox.Notice{{To: 'Z', Event: line}})
}
