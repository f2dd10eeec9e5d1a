package main

import (
	"os"
	"path"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// doomedRun has ada start a free run, in which the hunter kills her, and returns its id.
func doomedRun(server *rig.Server) (ada *rig.Client, id string) {
	ada = server.Join("ada")
	enterLine(ada, "/delve")
	ada.WaitFor("Your first try counts.")
	ada.Press(rig.Down)
	ada.Wait("the free run", func(s rig.Screen) bool { return !s.Contains("Your first try counts.") })
	ada.Press(rig.Enter)
	return ada, path.Base(runLink.FindString(ada.WaitFor("https://example.com/runs/").String()))
}

func TestARunIsSeenAgainByItsPlayerAndAfterACrashByAStranger(t *testing.T) {
	t.Parallel()
	server := startDoomedDelve(t)
	ada, id := doomedRun(server)
	ada.Press("v")
	ada.WaitFor("d +10s")
	ada.Press("d")
	ada.WaitFor("Space Again")
	ada.WaitFor("You are killed by a reaper.")
	server.Restart(os.Kill)

	guest := server.Connect("guest", rig.Running("watch "+id))
	guest.WaitFor("The Pit")
	guest.Press("d")
	guest.WaitFor("You are killed by a reaper.")
	guest.Press(rig.Esc)
	if status := guest.Exit(); status != 0 {
		t.Errorf("leaving gave the status %d", status)
	}
	server.Connect("guest", rig.Running("watch "+id+" ada --plain")).WaitFor("ada's recording")

	cast := server.Exec("guest", "run "+id+" --cast")
	if cast.Status != 0 || !strings.HasPrefix(cast.Stdout, `{"version":2,`) || !strings.Contains(cast.Stdout, "reaper") {
		t.Errorf("the cast is %+v", cast)
	}
	for command, want := range map[string]string{"watch nobody": "no player or run", "watch " + id + " bob": "of that name", "watch": "Usage"} {
		refused := server.Connect("guest", rig.Running(command))
		refused.WaitFor(want)
		if refused.Exit() == 0 {
			t.Errorf("%q succeeded", command)
		}
	}
}

func TestSomeoneWithNoCharacterWatchesAPlayer(t *testing.T) {
	t.Parallel()
	server := startDoomedDelve(t)
	ada := server.Join("ada")
	guest := server.Connect("guest", rig.Running("watch ada"))
	ada.WaitFor("A visitor is watching you.")
	guest.Wait("where she stands", func(s rig.Screen) bool { return s.Playing() && s.Position() == ada.Screen().Position() })
	ada.Quit()
	guest.WaitFor("ada has left the game.")
}

func TestAFriendPlaysARecordingInABrowserAndOnAPhone(t *testing.T) {
	t.Parallel()
	server := startDoomedDelve(t)
	_, id := doomedRun(server)
	page := rig.Browser(t)
	page.Visit(server.URL("/runs/" + id))
	page.Until(`Boolean(document.getElementById("play"))`)
	rig.Eval[bool](page, `!document.getElementById("play").click()`)
	page.WaitFor("The Pit")
	page.Press("d")
	page.WaitFor("Space Again")
	page.WaitFor("You are killed by a reaper.")
	page.Screenshot("recording")

	page.Phone(390, 844)
	page.Visit(server.URL("/runs/" + id))
	page.Until(`Boolean(document.getElementById("play"))`)
	rig.Eval[bool](page, `!document.getElementById("play").scrollIntoView()`)
	page.Tap("#play")
	page.WaitFor("HP")
	page.TapText("[+10s]")
	page.WaitFor("[Again]")
	page.Screenshot("phone-recording")
}
