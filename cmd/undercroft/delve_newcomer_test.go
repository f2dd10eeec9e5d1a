package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// doomedDelve adds to the short campaign a delve whose hunter comes at once, and kills in a blow.
const doomedDelve = `
[delve]
floors = 1
boss_floors = [1]
hunter = { creature = "reaper", after = "2s", warning = "1s" }

[theme.pit]
name = "The Pit"
rooms = 4

[boss.king]
creature = "king"

[ability.reap]
name = "Reap"
cooldown = "1s"
effects = [{ kind = "damage", amount = 500 }]

[creature.reaper]
name = "reaper"
abilities = ["reap"]
`

func startDoomedDelve(t *testing.T) *rig.Server {
	t.Helper()
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(shortCampaign+doomedDelve), 0o600))
	return rig.StartWeb(t, "--content", dir, "--public-url", "https://example.com")
}

var runLink = regexp.MustCompile(`https://example\.com/runs/[a-z0-9]{8}`)

func TestANewcomerTriesTodaysDelveInTwoKeysAndLeavesWithLinesToPaste(t *testing.T) {
	t.Parallel()
	server := startDoomedDelve(t)
	ada := server.Connect("ada")
	ada.WaitFor("Nobody leads yet.")
	ada.Press(rig.Down)
	ada.WaitFor("Your first try counts.")
	ada.Press(rig.Enter)
	ada.WaitFor("Floor 1/1")

	end := ada.WaitFor("1st of 1 on the day's board")
	link := runLink.FindString(end.String())
	if link == "" || !end.Contains("Slain by a reaper on floor 1.") || !end.Contains("Reap") {
		t.Fatalf("the end does not say why, or has no link:\n%s", end)
	}
	ada.Quit()
	if left := ada.Screen(); !left.Contains(link) {
		t.Errorf("leaving did not print %s:\n%s", link, left)
	}
	server.Connect("bob").WaitFor("ada leads: floor 1.")
}

func TestAPhoneTriesTodaysDelveAndCopiesItsResult(t *testing.T) {
	t.Parallel()
	server, page := startDoomedDelve(t), rig.Browser(t)
	page.Phone(390, 844)
	page.Visit(server.URL("/"))
	rig.Eval[bool](page, `Boolean(navigator.clipboard.writeText = async (text) => { window.copied = text; })`)
	page.TapText("[Today's delve")
	page.InsistOn("[Begin as", func() bool { return page.Screen().Contains("Slain by a reaper") })
	page.Screenshot("phone-run-end")
	page.InsistOn("[Copy]", func() bool { return rig.Eval[bool](page, `Boolean(window.copied)`) })
	if copied := rig.Eval[string](page, `window.copied`); !runLink.MatchString(copied) || !strings.Contains(copied, "\n") {
		t.Errorf("copied %q", copied)
	}
}
