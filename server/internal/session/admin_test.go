package session

import (
	"errors"
	"os"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

func joinAsAdmin(t *testing.T, h *Hub) *player {
	return &player{Session: open(t, h, adminKey), t: t, name: "the admin"}
}

func command(line string) wire.Command { return wire.Command{Args: strings.Fields(line)} }

func TestAKickReachesAnotherServerAndNeedsNoHelpFromTheClient(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	ada, root := gather(t, hubs, "Ada")[0], joinAsAdmin(t, hubs[1])

	if _, asked := root.ask(wire.Command{Args: []string{"kick", "Ada"}, Ask: true}).(wire.Confirmation); !asked || ada.updates.ended() != nil {
		t.Fatal("it did not ask first")
	}
	root.ask(command("kick Ada enough"))
	<-ada.Expelled().Done()
	root.await("Ada to be gone", func() bool {
		root.tell("") // so that there is an update to wake for
		return len(root.ask(wire.Who{}).(wire.Roll).Players) == 0
	})
	_, err := ada.Next(t.Context())
	if farewell, ok := errors.AsType[*wire.Farewell](err); !ok || !strings.Contains(farewell.Reason, "enough") {
		t.Errorf("got %v", err)
	}
}

func TestAMutedPlayerSpeaksAgainOnceUnmuted(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	ada, root := gather(t, hubs, "Ada")[0], joinAsAdmin(t, hubs[1])
	say := wire.Say{Channel: wire.Nearby, Text: "hello"}
	muted := root.ask(command("mute Ada")).(wire.Report)
	ada.refused(say, "muted")
	root.ask(wire.Command{Args: muted.Undo})
	ada.ask(say)
	ada.hears("hello")
}

func TestLiveFeedsEndWithTheRole(t *testing.T) {
	hubs, _, _, staff := newStaffedHubs(t)
	ada, root := gather(t, hubs, "Ada")[0], joinAsAdmin(t, hubs[1])
	ada.ask(wire.Watchable{Allow: false})
	ada.refused(wire.Observe{Zone: ada.view.Zone}, "Only admins")
	ada.refused(wire.AskTrends{}, "Only admins")
	if trends := root.ask(wire.AskTrends{}).(wire.Trends); len(trends.Series) != 7 {
		t.Errorf("got %+v", trends)
	}

	root.ask(wire.Observe{Player: "ada"})
	root.await("Ada's view", func() bool { return root.watched != nil && root.watched.Self.Name == "Ada" })
	topics := wire.Topics()
	root.ask(wire.Observe{Zone: ada.view.Zone, Topics: topics[:]})
	gather(t, hubs, "Bob")
	root.hears("joined")

	if err := os.WriteFile(staff, []byte("moderator "+adminKey), 0o600); err != nil {
		t.Fatal(err)
	}
	root.hears("no longer has the role")
	root.refused(wire.Observe{Zone: ada.view.Zone, Topics: topics[:]}, "Only an admin")
	root.ask(wire.Observe{Zone: ada.view.Zone})
	if err := os.Remove(staff); err != nil {
		t.Fatal(err)
	}
	root.heard = nil
	root.hears("no longer has the role")
	root.refused(command("status"), adminKey)
}

func TestAnAnsweredIntentIsTimed(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	ada := gather(t, hubs, "Ada")[0]
	ada.Send(wire.Intent{Seq: 1})
	ada.await("the answer", func() bool { return ada.view.Answered == 1 })
	if n := hubs[0].cfg.Meter.Totals().KeyToFrame.Count; n != 1 {
		t.Errorf("%d were timed", n)
	}
}
