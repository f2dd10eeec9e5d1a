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
			server := rig.Start(t)
			playing, choosing := server.Join("ada"), server.Connect("bob")
			choosing.WaitFor("Enter")
			if status := server.Stop(signal); status != 0 {
				t.Errorf("the server exited with %d", status)
			}
			for _, c := range []*rig.Client{playing, choosing} {
				status := c.Exit()
				if left := c.Screen().String(); status != 0 || !strings.Contains(left, "shutting down") || strings.Contains(left, "\n") {
					t.Errorf("status %d and %q, want 0 and the reason on one line", status, left)
				}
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
