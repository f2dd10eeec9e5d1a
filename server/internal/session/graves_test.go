package session

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
)

const hauntedDelve = `
goods = { start = ["pebble"] }
creature.ghost = { name = "ghost" }
graves = { campaign = true, openings = ["Fell.", "Slipped."], closings = ["Alas."], ghost = { creature = "ghost" } }
` + campaignOnly + `
delve = { floors = 2, boss_floors = [2] }
theme.cave = { name = "Cave", mapped = true, width = 40, height = 40, rooms = 3, min_side = 6 }
boss.king = { creature = "king" }
`

// readGrave walks toward the stairs until a grave is in sight, and goes and reads that.
func (p *player) readGrave() {
	p.t.Helper()
	isGrave := func(t wire.Trace) bool { return t.Kind == wire.Headstone }
	p.Send(wire.Intent{Kind: wire.Descend})
	p.await("a grave", func() bool { return slices.ContainsFunc(p.view.Traces, isGrave) })
	at := p.view.Traces[0].At
	p.Send(wire.Intent{Kind: wire.WalkTo, At: at})
	p.await("the graveside", func() bool { return p.view.Self.At == at })
	p.Send(wire.Intent{Kind: wire.Use})
}

func TestAGraveIsLeftEngravedFoundAndRobbed(t *testing.T) {
	t.Parallel()
	pack := packOf(t, hauntedDelve)
	synctest.Test(t, func(t *testing.T) {
		hubs, _, _, _ := newHubsOf(t, pack)
		ada := delver(t, hubs[0], "Ada", wire.StartRun{})
		fall := ada.die()
		if epitaph := fall.Delvers[0].Epitaph; !strings.HasSuffix(epitaph, ". Alas.") {
			t.Errorf("her epitaph is %q", epitaph)
		}
		ada.refused(wire.Engrave{Run: fall.ID, Opening: "Buy gold at example.com"}, "one of the game's")
		for _, opening := range []string{"Fell.", "Slipped."} {
			ada.ask(wire.Engrave{Run: fall.ID, Opening: opening})
			want(t, "her epitaph", ada.report(fall.ID).Delvers[0].Epitaph, opening+" Alas.")
		}

		bob := delver(t, hubs[1], "Bob", wire.StartRun{})
		bob.refused(wire.Engrave{Run: fall.ID, Opening: "Fell."}, "no grave")
		bob.awaitPlay()
		bob.readGrave()
		bob.hears("Slipped. Alas. true")
		bob.Send(wire.Intent{Kind: wire.Disturb})
		bob.await("her ghost", func() bool { return len(bob.view.Actors) > 0 })
		want(t, "its name", bob.view.Actors[0].Name, "Ada's ghost")
		bob.Send(wire.Intent{Kind: wire.WalkTo, At: bob.view.Actors[0].At})
		bob.hears("You receive the pebble")
		time.Sleep(5 * time.Second)
		run := bob.die().ID

		want(t, "the names in his recording", bob.recordedNames(run), []string{"ghost", "grave"})
		whole, _ := json.Marshal(bob.ask(wire.AskRecording{Run: run}))
		if before, _, named := strings.Cut(string(whole), "Ada"); named {
			t.Errorf("it names her after %s", before[max(0, len(before)-200):])
		}
	})
}

// recordedNames lists the actors and traces in the first part of a run's recording.
func (p *player) recordedNames(run wire.RunID) (names []string) {
	p.t.Helper()
	for _, frame := range p.ask(wire.AskRecording{Run: run}).(wire.Recording).Frames {
		view := cmp.Or(frame.View, new(wire.View))
		for _, actor := range view.Actors {
			names = append(names, actor.Name)
		}
		for _, trace := range view.Traces {
			names = append(names, trace.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
