package session

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
)

func (p *player) recording(run wire.RunID, name string, at wire.Tick) wire.Recording {
	p.t.Helper()
	return p.ask(wire.AskRecording{Run: run, Name: name, At: at}).(wire.Recording)
}

func TestTheEndOfARunCanBeSeenAgainAtOnceAndHasNoChat(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada := delver(t, hubs[0], "ada", wire.StartRun{})
		bob := gather(t, hubs, "bob")[0]
		ada.descend()
		ada.ask(wire.Say{Channel: wire.Nearby, Text: "a secret of mine"})
		bob.ask(wire.Say{Channel: wire.Whisper, To: "ada", Text: "a secret of his"})
		ada.hears("a secret of mine")
		ada.hears("a secret of his")
		ada.fall()
		ada.await("the end", func() bool { return ada.view.Run.Over })

		end := ada.recording(ada.view.Run.ID, "", -1)
		if last := end.Frames[len(end.Frames)-1].View; !last.Run.Over || last.Self.Death == nil || len(end.Floors) != 2 {
			t.Errorf("the recording has the floors %v, and ends with %+v", end.Floors, last)
		}
		var events string
		for _, frame := range end.Frames {
			events += fmt.Sprint(frame.Events)
		}
		if !strings.Contains(events, "Perish") || strings.Contains(events, "secret") {
			t.Errorf("the events are %s", events)
		}
		want(t, "Recorded", ada.result().Delvers[0].Recorded, true)
	})
}

func TestARecordingGoesOnThroughADroppedLinkAndASecondLogin(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada := delver(t, hubs[0], "ada", wire.StartRun{})
		ada.stumble()
		ada.Close()
		ada = ada.comeBack(hubs[1])
		ada.stumble()
		ada = ada.comeBack(hubs[0])
		run := ada.die().ID
		run = wire.RunID(strings.NewReplacer("0", "O", "1", "L").Replace(strings.ToUpper(string(run)))) // as someone might copy it

		var health []int
		for part, guest := (wire.Recording{Length: 1}), stranger(t, hubs[1]); part.End < part.Length; {
			part = guest.recording(run, "ADA", part.End)
			for _, frame := range part.Frames {
				if v := frame.View; v != nil && (len(health) == 0 || v.Self.Health < health[len(health)-1]) {
					health = append(health, v.Self.Health)
				}
			}
		}
		want(t, "her health, as it fell", health, []int{100, 60, 20, 0})
	})
}

func TestRecordingsRespectPrivacyAndTheDaily(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada := delver(t, hubs[0], "ada", wire.StartRun{Daily: true})
		ask := wire.AskRecording{Run: ada.die().ID}
		guest := stranger(t, hubs[1])
		guest.refused(ask, "try")
		bob := delver(t, hubs[1], "bob", wire.StartRun{Daily: true})
		bob.die()
		bob.ask(ask)

		ada.ask(wire.Watchable{Allow: false})
		bob.refused(ask, "no recording")
		want(t, "Recorded, for another", bob.report(ask.Run).Delvers[0].Recorded, false)
		ada.ask(ask)
		open(t, hubs[1], "ada's", ask) // from another terminal, which is not playing
	})
}

func TestAStrangerWatchesAPlayerWhoAllowsIt(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		ada, guest := delver(t, hubs[0], "ada", wire.StartRun{}), stranger(t, hubs[1])
		guest.ask(wire.Watch{Name: "ada"})
		ada.hears("A visitor is watching you.")
		time.Sleep(titleIdle + time.Second) // which would end a link that only waited
		ada.stumble()
		guest.await("her wound", func() bool { return guest.watched != nil && guest.watched.Self.Wounds > 0 })

		ada.ask(wire.Watchable{Allow: false})
		guest.hears("does not want to be watched")
		guest.refused(wire.Watch{Name: "ada"}, "does not want")
	})
}

func TestSomeoneIgnoredCannotWatchFromOutsideTheWorld(t *testing.T) {
	delving(t, func(t *testing.T, hubs [2]*Hub) {
		players := gather(t, hubs, "ada", "bob")
		players[0].ask(wire.Ignore{Name: "bob"})
		refused(t, open(t, hubs[1], "bob's"), wire.Watch{Name: "ada"}, "does not want")
	})
}
