package main

import (
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// waitToMatch waits until c's screen has matched each pattern in turn.
func waitToMatch(c *rig.Client, patterns ...string) {
	for _, pattern := range patterns {
		matcher := regexp.MustCompile(pattern)
		c.Wait(pattern, func(s rig.Screen) bool { return matcher.MatchString(s.String()) })
	}
}

func TestDerelictHasItsOwnPictureAndNoLevels(t *testing.T) {
	t.Parallel()
	ada := rig.Start(t, "--content", "games/derelict").Connect("ada")
	ada.WaitFor("[@]--<")
	ada.Enter()
	waitToMatch(ada, `Scrap +0sc`)
	if s := ada.Screen(); regexp.MustCompile(`XP|level 1`).MatchString(s.String()) {
		t.Errorf("it speaks of levels:\n%s", s)
	}
}

func TestDerelictHasNoLevelsInThePlainMode(t *testing.T) {
	t.Parallel()
	ada := rig.Start(t, "--content", "games/derelict").Listen("ada")
	ada.Hear("Press Enter to begin")
	ada.Press(rig.Enter)
	ada.Hear(`^Deck 1, `)
	ada.Press(" ")
	ada.Hear(`^0 scrap, deck 1, `)
}

func TestDerelictHasNoLevelsIn3D(t *testing.T) {
	t.Parallel()
	page := rig.Browser(t)
	page.Do(chromedp.EmulateViewport(640, 480, coarse()))
	enter3D(page, rig.StartWeb(t, "--content", "games/derelict"), "ada")
	page.Until(`document.getElementById("who").textContent === "ada" && document.getElementById("vitals").children.length === 2`)
}

// testdata/derelict is in the first release's format, and stays as it is.
func TestASecondPackIsPlayedWithItsOwnStatsFormulasAndCreatures(t *testing.T) {
	t.Parallel()
	ada := rig.Start(t, "--seed", "7", "--content", "testdata/derelict").Connect("ada")
	ada.WaitFor("The ship stopped answering.")
	ada.Enter()

	waitToMatch(ada,
		`Docking Ring`, `Plasma Cutter`,
		`HP[^\n\d]*55/55`,     // hull * 9 + 1
		`Charge[^\n\d]*20/20`, // reactor * 5
	)
	if s := ada.Screen(); regexp.MustCompile(`Strength|STR|Energy|Strike|Cellars`).MatchString(s.String()) {
		t.Errorf("the built-in pack shows through:\n%s", s)
	}

	ada.Press("c")
	waitToMatch(ada, `Hull +6\b`, `Reactor +4\b`, `Output +5\b`) // reactor + level
	ada.Press("c")
	ada.WaitFor("wasd Move")

	// Overclock adds 4 to Reactor, and the formulas that use it follow.
	ada.Press("4")
	waitToMatch(ada, `Charge[^\n\d]*\d+/40`)
	ada.Press("c")
	waitToMatch(ada, `Reactor +8 \+4\b`, `Output +9 \+4\b`)
	ada.Press("c")
	ada.WaitFor("wasd Move")

	kill := regexp.MustCompile(`You kill the (drone|loader)\.`)
	ada.Hunt("the end of a machine", func(s rig.Screen) bool { return kill.MatchString(s.String()) })
}
