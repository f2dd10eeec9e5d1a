package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestOpenSSHPlaysWithAKeyAndWithout(t *testing.T) {
	t.Parallel()
	key := filepath.Join(t.TempDir(), "id")
	if got := rig.Run(t, exec.Command(rig.Need(t, "ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", key)); got.Status != 0 {
		t.Fatalf("ssh-keygen: %+v", got)
	}
	server := rig.Start(t, "--seed", "7")
	ada := server.Spawn(server.OpenSSH("-i", key, "-o", "BatchMode=yes", "ada@localhost"))
	bob := server.Spawn(server.OpenSSH("bob@localhost"), rig.Size(80, 24))
	ada.Enter()
	bob.Enter()
	waitToSee(t, bob, rig.Cyan, ada.Step(rig.East))
	waitToSee(t, ada, rig.Cyan, bob.Step(rig.West))

	ada.Press(rig.CtrlC)
	if status := ada.Exit(); status != 0 {
		t.Errorf("quitting gave status %d:\n%s", status, ada.Screen())
	}
	server.Stop(os.Interrupt)
	if status := bob.Exit(); status != 0 || !bob.Screen().Contains("shutting down") {
		t.Errorf("the server's stop gave status %d:\n%s", status, bob.Screen())
	}
	if keyed := strings.Count(server.Log(), "key=SHA256:"); keyed != 1 {
		t.Errorf("%d players proved a key, want ada alone", keyed)
	}
}

func TestOpenSSHWithoutATerminalGetsAnswersAndStatuses(t *testing.T) {
	t.Parallel()
	server := rig.Start(t)
	for args, want := range map[string]struct {
		status int
		text   string
	}{
		"localhost who --json": {0, "[]\n"},
		"localhost help":       {0, "who"},
		"localhost dance":      {127, `Try "help"`},
		"-T localhost":         {1, "ssh -t"},
		"-s localhost sftp":    {255, "subsystem request failed"},
	} {
		got := rig.Run(t, server.OpenSSH(strings.Fields(args)...))
		if got.Status != want.status || !strings.Contains(got.Stdout+got.Stderr, want.text) {
			t.Errorf("ssh %s: got %+v, want %+v", args, got, want)
		}
	}
}

func TestOpenSSHShowsWhyItWasRefused(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--max-per-address", "1")
	server.Join("ada")
	if got := rig.Run(t, server.OpenSSH("127.0.0.1", "who")); got.Status != 255 || !strings.Contains(got.Stderr, "from your address") {
		t.Errorf("got %+v", got)
	}
}
