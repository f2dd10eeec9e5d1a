package main

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// starship has names of its own for everything, and a slip on line 4.
const starship = `
game = { title = "Void <&> Ship" }
player = { attack = "tap", abilities = ["tap"] }
vital.health = { name = "Hull", max = "50 // 2" }
vital.fuel = { name = "Fuel", max = 31 }
vital.air = { name = "Air", max = 32 }
vital.heat = { name = "Coolants", max = 33 }
ability.tap = { name = "Tap", effects = [{ kind = "damage", amount = 1 }] }
floor.deck = { name = "Deck", depth = 1 }
`

const starshipWarning = "pack.toml:4: warning: vital.health.max: // starts a comment"

func writeStarship(t *testing.T) (dir string) {
	t.Helper()
	dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pack.toml"), []byte(starship), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestWarningsAreShownByTheCheckAndLoggedAtEveryLoad(t *testing.T) {
	s := startAdminServer(t)
	dir := writeStarship(t)
	if out, err := runContent(t, "check", dir); err != nil || !strings.HasPrefix(out, starshipWarning) || strings.Contains(out, "No problems") {
		t.Errorf("the check said %q, %v", out, err)
	}
	started := rig.Start(t, "--content", dir)
	started.Stop(os.Interrupt)
	if !strings.Contains(started.Log(), starshipWarning) {
		t.Errorf("a start logged:\n%s", started.Log())
	}
	s.write(s.pack, strings.Replace(cellars, `max = "10"`, `max = "10 // 2"`, 1))
	s.do("reload", "Reloaded", starshipWarning)
	s.Stop(os.Interrupt)
	if !strings.Contains(s.Log(), starshipWarning) {
		t.Errorf("a reload logged:\n%s", s.Log())
	}
}

func TestAPacksTitleAndVitalsAreShownEverywhere(t *testing.T) {
	t.Parallel()
	server := rig.StartWeb(t, "--content", writeStarship(t))
	if !strings.HasPrefix(server.Stdout(), "Void <&> Ship is open.") {
		t.Errorf("printed:\n%s", server.Stdout())
	}
	for _, path := range []string{"/", "/3d/"} {
		response, err := http.Get(server.URL(path))
		if err != nil {
			t.Fatal(err)
		}
		page, err := io.ReadAll(response.Body)
		response.Body.Close()
		if err != nil || !strings.Contains(string(page), "<title>Void &lt;&amp;&gt; Ship") {
			t.Errorf("%s is %s, %v", path, page, err)
		}
	}

	ada := server.Connect("ada")
	ada.WaitFor("ada")
	ada.Press(rig.Enter)
	all := []string{`Hull.*50/50`, `Fuel.*31/31`, `Air.*32/32`, `Coolants.*33/33`}
	waitToMatch(ada, all...)
	ada.Resize(80, 24)
	waitToMatch(ada, append(all, `XP.*\$0`)...)
	ada.Resize(40, 20)
	ada.Press("c")
	waitToMatch(ada, `Hull 50/50`, `Fuel 31/31`, `Coolants\W+33/33`)
	ada.Press("\x03")
	ada.Exit()
	if !strings.Contains(ada.Output(), "Come again to Void <&> Ship!") {
		t.Errorf("the farewell is:\n%s", ada.Screen())
	}

	bea := enterPlain(server, "bea")
	bea.Press(" ")
	bea.Hear(`^Hull 50 of 50, Fuel 31 of 31, Air 32 of 32, Coolants 33 of 33`)

	view := dialAPI(t, server, `{"type":"create","name":"robin"}`).next("view")
	if view.Self.HealthName != "Hull" {
		t.Errorf("a program was sent %+v", view.Self)
	}
}
