package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// waitToSee waits until c's map shows an @ of some colour on a tile.
func waitToSee(t *testing.T, c *rig.Client, colour rig.Colour, at rig.Point) {
	t.Helper()
	c.WaitMap(fmt.Sprintf("a %s @ at %v", colour, at), func(m rig.Map) bool {
		return m.Tile(at).Text == "@" && m.Tile(at).Colour == colour
	})
}

func TestTwoPlayersSeeEachOtherMoveAndOneKills(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	ada, bob := server.Join("ada", rig.Keys(rig.Key("ada"))), server.Join("bob")
	stairs := ada.Map().Self
	if now, most := ada.Screen().Health(); now != most || most == 0 || ada.Screen().Depth() != 1 {
		t.Errorf("a newcomer is not whole and on depth 1:\n%s", ada.Screen())
	}

	stepped := ada.Step(rig.East)
	waitToSee(t, ada, rig.Yellow, stepped)
	waitToSee(t, ada, rig.Cyan, stairs)
	waitToSee(t, bob, rig.Cyan, stepped)
	waitToSee(t, bob, rig.Yellow, stairs)

	ada.Roam("a red letter", func(s rig.Screen) bool {
		m, ok := s.Map()
		return ok && slices.ContainsFunc(m.Creatures(), func(p rig.Point) bool { return m.Tile(p).Colour == rig.Shade })
	})
	ada.Hunt("a kill", func(s rig.Screen) bool { return s.Contains("You kill") })
}

func TestArrowsAndClicksMoveInAnyWindow(t *testing.T) {
	t.Parallel()
	ada := rig.Start(t, "--seed", "7").Join("ada", rig.Size(80, 24))
	stairs := ada.Map().Self
	for _, arrow := range []struct {
		key string
		to  rig.Point
	}{{rig.Up, stairs.Add(rig.North)}, {rig.Down, stairs}, {rig.Left, stairs.Add(rig.West)}, {rig.Right, stairs}} {
		ada.Press(arrow.key)
		waitToSee(t, ada, rig.Yellow, arrow.to)
	}
	ada.WalkTo(stairs.Add(rig.South).Add(rig.East))

	ada.Resize(120, 40)
	ada.Wait("the taller layout", func(s rig.Screen) bool { return strings.Count(s.String(), "\n") == 39 })
	ada.WalkTo(stairs)
}

func TestWhoListsPlayersUntilTheyLeave(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	who := func() string {
		got := server.Exec("script", "who --json")
		var players []struct {
			Name  string
			Depth int
		}
		if err := json.Unmarshal([]byte(got.Stdout), &players); err != nil || got.Status != 0 {
			t.Fatalf("got %+v: %v", got, err)
		}
		return strings.ToLower(fmt.Sprint(players))
	}
	ada := server.Join("ada")
	server.Join("bob")
	server.Connect("cyd").WaitFor("Enter") // not in the world yet
	if got := who(); got != "[{ada 1} {bob 1}]" {
		t.Errorf("online: %s", got)
	}

	ada.Press(rig.CtrlC)
	if status := ada.Exit(); status != 0 {
		t.Errorf("quitting gave status %d", status)
	}
	rig.Until(t, "ada's leaving to be stored", func() bool { return who() == "[{bob 1}]" })
}

func TestHostileSizesAndInputHarmNobody(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	bystander := server.Join("ada")

	conn, err := server.Dial("eve")
	if err != nil {
		t.Fatal(err)
	}
	sess, err := conn.NewSession()
	if err != nil {
		t.Fatal(err)
	}
	sess.Stdin = strings.NewReader(strings.Join([]string{
		"\x1b[8;65535;65535t",                     // a size, sent as keys
		"\x1b[" + strings.Repeat("1;", 100) + "A", // too many parameters
		"\x1b[65;30;97;1;0;65535_",                // one sequence for 65,535 keys
		"\xff\xc3",
		rig.CtrlC,
	}, ""))
	const huge = 1<<31 - 1
	for _, err := range []error{sess.RequestPty("../../x", huge, huge, nil), sess.Shell()} {
		if err != nil {
			t.Fatal(err)
		}
	}
	_ = sess.WindowChange(0, 0) // the session may be over already
	if err := sess.Wait(); err != nil {
		t.Errorf("the session ended with %v", err)
	}

	bystander.Step(rig.East)
	if strings.Contains(server.Log(), "panic") {
		t.Error("the server panicked")
	}
}
