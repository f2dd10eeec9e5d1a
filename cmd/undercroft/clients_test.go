package main

import (
	"os/exec"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestPuTTYAndDropbearPlay(t *testing.T) {
	t.Parallel()
	for program, args := range map[string]func(*rig.Server) []string{
		"plink": func(s *rig.Server) []string {
			return []string{"-batch", "-t", "-noagent", "-no-antispoof", "-hostkey", s.Fingerprint, "-P", s.Port, "ada@127.0.0.1"}
		},
		"dbclient": func(s *rig.Server) []string { return []string{"-y", "-t", "-p", s.Port, "ada@127.0.0.1"} },
	} {
		t.Run(program, func(t *testing.T) {
			t.Parallel()
			path := rig.Need(t, program)
			server := rig.Start(t, "--seed", "7")
			ada := server.Spawn(exec.Command(path, args(server)...))
			ada.Enter()
			start := ada.Map().Self
			ada.Step(rig.East)
			ada.Press(rig.Left)
			waitToSee(t, ada, rig.Yellow, start)
			enterLine(ada, "hello")
			ada.WaitFor("> hello")
			ada.Quit()
		})
	}
}

func TestOpenSSHPlaysInThePlainMode(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	ada := &rig.Listener{Client: server.Spawn(server.OpenSSH("-t", "ada@localhost", "plain"))}
	ada.Hear("Press Enter to begin")
	ada.Press(rig.Enter)
	ada.Hear(`^Depth 1, `)
	ada.Press(" ")
	ada.Hear(`^Health \d+`)
	ada.Quit()
}
