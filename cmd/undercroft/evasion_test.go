package main

import (
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestAMutedPlayerCannotInviteAndABannedOneGetsNoCode(t *testing.T) {
	s := startAdminServer(t)
	s.Join("ada", keyOf("ada"))
	pest := s.Join("pest", keyOf("pest"))
	program := dialAPI(t, s.Server, `{"type":"create","name":"robin"}`)
	program.next("view")
	s.do("mute robin")
	program.send(`{"type":"party_invite","name":"ada"}`)
	if refusal := program.next("error"); refusal.Message != "You are muted until further notice." {
		t.Errorf("the invitation got %+v", refusal)
	}

	s.do("ban pest")
	for _, client := range []*rig.Client{pest, s.Connect("pest", keyOf("pest"))} {
		s.expectDisconnect(client, "You are banned")
		if code := client.Screen().Code(); code != "" {
			t.Errorf("a banned player was shown the code %s", code)
		}
	}
}

func TestLosingARoleEndsWhatItSpared(t *testing.T) {
	for command, words := range map[string]string{"maintenance on Back at noon": "Back at noon", "ban 127.0.0.0/8": "Your address is banned"} {
		t.Run(command, func(t *testing.T) {
			s := startAdminServer(t)
			mod := s.Join("mod", keyOf("mod"))
			s.do(command)
			mod.Step(rig.North)
			s.write(s.admins, keyLine("root"))
			s.expectDisconnect(mod, words)
		})
	}
}
