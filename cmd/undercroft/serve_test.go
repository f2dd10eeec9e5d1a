package main

import (
	"os"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestStartUpSaysHowToConnect(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	if want := "ssh -p " + server.Port + " ada@localhost\n"; !strings.Contains(server.Stdout(), want) {
		t.Errorf("printed %q, want %q in it", server.Stdout(), want)
	}
	server.Join("ada") // which checks the fingerprint
}

func TestTheHostKeyAndASeededMapOutliveACrash(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "0") // a seed like any other
	key, floor := server.Fingerprint, server.Join("ada").Map().Reachable()
	server.Restart(os.Kill)
	if server.Fingerprint != key {
		t.Errorf("the host key changed from %s to %s", key, server.Fingerprint)
	}
	if !reflect.DeepEqual(server.Join("bob").Map().Reachable(), floor) {
		t.Error("the map changed")
	}
}

func TestWithoutASeedEachWorldIsNew(t *testing.T) {
	t.Parallel()
	floor := func() []rig.Point { return rig.Start(t).Join("ada").Map().Reachable() }
	if one, another := floor(), floor(); reflect.DeepEqual(one, another) {
		t.Error("two servers made the same map")
	}
}

func TestStoppingTheServerRestoresEveryTerminal(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			server := rig.Start(t)
			playing, choosing := server.Join("ada"), server.Connect("bob")
			choosing.WaitFor("Enter")
			if status := server.Stop(signal); status != 0 {
				t.Errorf("the server exited with %d", status)
			}
			for c, lines := range map[*rig.Client]int{playing: 6, choosing: 1} { // a player is also given a code
				status := c.Exit()
				if left := c.Screen().String(); status != 0 || !strings.Contains(left, "shutting down") || strings.Count(left, "\n") != lines-1 {
					t.Errorf("status %d and %q, want 0 and the reason, in %d lines", status, left, lines)
				}
			}
			if !strings.Contains(playing.Output(), "stopping") {
				t.Error("the player was not warned")
			}
		})
	}
}

func TestMaxPerAddressRefusesAndZeroDoesNot(t *testing.T) {
	t.Parallel()
	limited := rig.Start(t, "--max-per-address", "1")
	limited.Join("ada")
	if _, err := limited.Dial("bob"); err == nil || !strings.Contains(err.Error(), "from your address") {
		t.Errorf("a second connection got %v", err)
	}

	open := rig.Start(t, "--max-per-address", "0")
	for range 80 { // more than the default allows
		if _, err := open.Dial("bob"); err != nil {
			t.Fatal(err)
		}
	}
}
