package session

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/undercroft/game/wire"
)

const listedKey = "SHA256:lllllllllllllllllllllllllllllllllllllllllll"

func (p *player) invite(flags string) wire.Redeem {
	p.t.Helper()
	return wire.Redeem{Code: p.ask(command("invite " + flags)).(wire.Report).Figures[0].Text}
}

func TestAnOutsiderLearnsNothingButHowToGetIn(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	ada, root := gather(t, hubs, "Ada")[0], joinAsAdmin(t, hubs[0])
	code := ada.ask(wire.AskCode{}).(wire.Code).Text
	root.ask(command("motd For members."))
	root.ask(command("private on Write to the keeper"))
	root.refused(command("private off Write to me"), "Nothing goes with")

	for _, key := range []string{"", "Ada's", listedKey} {
		s := &player{Session: open(t, hubs[1], key), t: t}
		g := s.ask(wire.Hello{}).(wire.Greeting)
		if !strings.Contains(g.Private, "Write to the keeper") || g.Online != 0 || g.Motd != "" || g.Daily != nil || g.Characters != nil {
			t.Errorf("%q was greeted with %+v", key, g)
		}
		for _, request := range []wire.Request{
			wire.Who{}, wire.Top{}, wire.Create{Name: "Eve"}, wire.Play{Name: "Ada"}, wire.Watch{Name: "Ada"}, wire.AskRules{}, wire.AskBoard{},
			wire.AskRuns{Name: "Ada"}, wire.AskRun{ID: "aaaaaaaa"}, wire.AskRecording{Run: "aaaaaaaa"}, wire.StartRun{Character: "Eve"},
		} {
			s.refused(request, "This server is private")
		}
		s.refused(wire.Redeem{Code: code}, "not on this private server's list")
		root.ask(command("announce Members only"))
		s.tell("the end")
		s.hears("the end")
		if s.hasHeard("Members only") {
			t.Errorf("%q heard an announcement", key)
		}
	}
	refused(t, open(t, hubs[1], listedKey), wire.Who{}, "keeper. An admin can also allow your key: "+listedKey)

	hubs[0].reviewTickets(t.Context())
	if farewell := ada.updates.ended(); farewell == nil || !strings.Contains(farewell.Reason, "private") || root.updates.ended() != nil {
		t.Errorf("Ada's link ended with %v, and the admin's with %v", farewell, root.updates.ended())
	}
	root.ask(command("allow Ada"))
	open(t, hubs[1], "", wire.Redeem{Code: code}, wire.Play{Name: "Ada"})
}

func TestAListedKeyLetsItsAccountInByAnyDoor(t *testing.T) {
	hubs, _, _ := newTestHubs(t)
	gather(t, hubs, "Old")
	root := joinAsAdmin(t, hubs[0])
	root.ask(command("private on --keep-players"))
	root.ask(command("private on New advice."))
	open(t, hubs[1], "Old's", wire.Play{Name: "Old"})
	root.refused(command("disallow Old"), "only a ban")
	root.refused(command("allow SHA256:short"), "whole fingerprint")

	root.ask(command("allow " + listedKey + " ada's desk"))
	code := open(t, hubs[1], listedKey, wire.Create{Name: "Ada"}, wire.AskCode{}).code
	open(t, hubs[1], "a browser", wire.Redeem{Code: string(code)})
	browser := open(t, hubs[1], "a browser", wire.Who{}, wire.Play{Name: "Ada"})
	wantRows(t, root.rows("allowed", "allowed", "name", "note"), "Ada ada's desk")

	root.ask(command("disallow Ada"))
	hubs[1].reviewTickets(t.Context())
	if browser.updates.ended() == nil {
		t.Error("the browser is still in")
	}
	refused(t, open(t, hubs[0], listedKey), wire.Who{}, "private")
	root.ask(command("private off"))
	open(t, hubs[0], "", wire.Who{})
}

func TestAnInvitationLetsInAsManyAsItSaysAndReachesNoLog(t *testing.T) {
	hubs, _, log := newTestHubs(t)
	root := joinAsAdmin(t, hubs[0])
	root.ask(command("private on"))
	code := root.invite("the club --uses 2")

	open(t, hubs[1], "Ada's", code, code, wire.Who{})
	open(t, hubs[0], "Ada's", wire.Create{Name: "Ada"})
	undecided := hubs[1].Open(Identity{})
	(&player{Session: undecided, t: t}).ask(code)
	refused(t, open(t, hubs[0], "Cyd's"), code, "has been used")
	undecided.Close() // a guest with no character gives the use back
	guest := open(t, hubs[1], "", code, wire.Create{Name: "Bob"})
	back := wire.Redeem{Code: string(guest.code)}
	guest.Close()
	bob := open(t, hubs[0], "", back, wire.Play{Name: "Bob"})
	refused(t, open(t, hubs[0], "Cyd's"), code, "has been used")
	wantRows(t, root.rows("invites", "invitations", "state", "note", "used"), "used the club 2")
	wantRows(t, root.rows("allowed", "allowed", "name", "invitation", "key"), "Bob 1 -", "Ada 1 -")

	unused := root.invite("")
	bare := strings.ReplaceAll(unused.Code, "-", "")
	root.ask(command("uninvite " + bare))
	refused(t, open(t, hubs[0], "Cyd's"), unused, "has ended")
	root.ask(command("announce Use " + code.Code))
	root.ask(command("uninvite 1 --guests"))
	hubs[0].reviewTickets(t.Context())
	if bob.updates.ended() == nil {
		t.Error("Bob is still in")
	}
	logs := log.String() + strings.Join(root.rows("audit", "audit", "command", "outcome"), "\n")
	for _, secret := range []string{code.Code, unused.Code, bare} {
		if strings.Contains(logs, secret) {
			t.Errorf("%s is in:\n%s", secret, logs)
		}
	}
}

func TestGuessingAtInvitationsIsThrottled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // so that the allowance does not refill
		h, _ := newTestHub(t)
		root := joinAsAdmin(t, h)
		root.ask(command("private on"))
		s := open(t, h, "Eve's")
		for range 10 {
			refused(t, s, wire.Redeem{Code: "AAAA-AAAA-AAAA-AAAA"}, "opens nothing")
		}
		refused(t, s, root.invite(""), "Too many wrong codes")
		_, err := s.Request(t.Context(), wire.Who{})
		if refusal, ok := errors.AsType[*wire.Refusal](err); !ok || !refusal.Private {
			t.Errorf("got %v", err)
		}
	})
}
