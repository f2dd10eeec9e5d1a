package main

import (
	"net/http"
	"strings"
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestAPrivateServerRefusesAtEveryDoorUntilAnInvitationIsGiven(t *testing.T) {
	t.Parallel()
	s := addAdmin(t, rig.StartWeb(t, "--private"))
	s.do("private on Ask on the club's list.")
	s.do("rules add Be kind.")
	var invitation struct{ Code string }
	s.read("invite for Ada", &invitation)
	s.Restart(syscall.SIGTERM)

	for _, command := range []string{"who", "top", "daily", "runs ada", "run aaaaaaaa", "run aaaaaaaa --cast", "rules"} {
		got := s.Exec("ada", command, keyOf("ada"))
		if got.Status != 1 || got.Stdout != "" || !strings.Contains(got.Stderr, "Ask on the club's list. An admin can also allow your key: "+fingerprintOf("ada")) {
			t.Errorf("%s: got %+v", command, got)
		}
	}
	s.expectDisconnect(s.Connect("ada", rig.Running("watch ada")), "This server is private")
	for _, path := range []string{
		"/daily", "/daily/all-time", "/runs/aaaaaaaa", "/runs/aaaaaaaa.cast", "/delvers/ada", "/api/v1/who", "/api/v1/top", "/api/v1/daily",
	} {
		if status, page := askHTTP(t, s.URL(path)); status != http.StatusForbidden || !strings.Contains(page, "This server is private") {
			t.Errorf("%s: got %d and %s", path, status, page)
		}
	}

	ada := s.Connect("ada", keyOf("ada"))
	ada.WaitFor("This server is private")
	ada.Press(invitation.Code + "\r")
	ada.WaitFor("Your name")
	if got := s.Exec("ada", "rules", keyOf("ada")); !strings.Contains(got.Stdout, "1. Be kind.") {
		t.Errorf("rules: got %+v", got)
	}
	s.do("allow " + strings.TrimSpace(keyLine("bob")))
	bob := s.Join("bob", keyOf("bob"))
	s.do("disallow bob")
	s.expectDisconnect(bob, "This server is private")
	if strings.Contains(s.Log(), invitation.Code) {
		t.Errorf("the code is in the log:\n%s", s.Log())
	}
}
