package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

const merging = `{"type":"merge","id":1}`

func TestTwoAccountsAreMergedOnlyAfterAQuestion(t *testing.T) {
	t.Parallel()
	server, desk, laptop := startArena(t), withKey("desk"), withKey("laptop")
	code := server.Join("ada", desk).Quit()
	elsewhere := server.Join("bob", laptop)

	declined := withCode(server, "x", code, laptop)
	declined.WaitFor("Merge the two accounts?")
	declined.AwaitRead()
	declined.Press(rig.Enter)
	if picker := declined.WaitFor("> ada"); picker.Contains("bob") {
		t.Errorf("Enter alone gave:\n%s", picker)
	}
	declined.Cut()
	withCode(server, "x", code, withKey("stranger")).WaitFor(codeUsed)

	plain := server.Listen("x", laptop)
	plain.Hear("Selected: bob")
	plain.Press(rig.Tab + code + rig.Enter)
	plain.Hear("That code opens ada. You also have bob.")
	plain.Press(rig.Down)
	plain.Hear("Selected: Merge them")
	plain.Press(rig.Enter)
	plain.Hear("now one")

	elsewhere.Exit()
	elsewhere.WaitFor("merged")
	playsAs(server.Connect("bob", desk), "bob")
	playsAs(server.Connect("ada", laptop), "ada")
	playsAs(withCode(server, "ada", elsewhere.WaitCode()), "ada")
}

func TestBothPagesOfferAMerge(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	adas, cyds := server.Join("ada").Quit(), server.Join("cyd").Quit()
	page := server.Open()
	page.Begin("bob")

	page = page.NewTab()
	page.Visit(server.URL("/"))
	page.WaitFor(inPicker)
	page.Press(rig.Tab + adas + rig.Enter)
	page.Click(page.Find("Merge them"))
	page.WaitFor("now one")

	const buttons = `[...document.querySelectorAll("#characters button")]`
	page.Visit(server.URL("/3d"))
	page.Until(buttons + `.length === 2`)
	page.Until(fmt.Sprintf(`(document.querySelector("#code").value = %q, document.querySelector("#redeem").requestSubmit(), true)`, cyds))
	page.Until(`document.querySelector("#characters").textContent.includes("Merge the two accounts?")`)
	page.Until(`(` + buttons + `.at(-1).click(), true)`)
	page.Until(buttons + `.length === 3`)
}

func TestAccountsThatWouldNotFitStayApart(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	code := server.Join("ada", withKey("desk")).Quit()
	for _, name := range []string{"bea", "cyd", "dot", "eve"} {
		dialAPI(t, server, helloWith("full"), fmt.Sprintf(`{"type":"create","id":1,"name":%q}`, name)).answer()
	}
	full := dialAPI(t, server, helloWith("full"), redeeming(code), merging)
	offer, refusal := full.answer().Merge, full.answer()
	if offer == nil || !strings.Contains(offer.Obstacle, "at most 4") || refusal.Message != offer.Obstacle {
		t.Errorf("the offer was %+v, and merging gave %+v", offer, refusal)
	}
	if got := dialAPI(t, server, helloWith("full"), `{"type":"hello","id":1}`).answer(); len(got.Characters) != 4 {
		t.Errorf("afterwards the account has %+v", got.Characters)
	}
	if got := dialAPI(t, server, helloWith("full"), merging).answer(); got.Type != "error" {
		t.Errorf("a merge with no code gave %+v", got)
	}
}

func TestAMergeKeepsMutesAndIgnoresAndGivesNoRole(t *testing.T) {
	s := startAdminServer(t)
	s.Join("pest")
	s.Join("bob", withKey("bob")).Quit()
	root := s.Join("ada", keyOf("root"))
	root.Press("/code" + rig.Enter)
	code := root.WaitCode()
	root.Press(rig.Enter)

	bob := s.Join("bob", withKey("bob"))
	bob.Press("/ignore pest" + rig.Enter)
	bob.WaitFor("You ignore pest.")
	bob.Quit()
	s.do("mute bob")

	both := withCode(s.Server, "x", code, withKey("bob"))
	both.WaitFor("Merge them")
	both.Press(rig.Down + rig.Enter)
	both.WaitFor("now one")

	s.do("inspect ada", "muted", "bob")
	s.expect(keyOf("bob"), "players", 1, "not in the server's admins file")
	bob = s.Connect("bob", withKey("bob"))
	playsAs(bob, "bob")
	bob.Press(rig.Enter + "hello" + rig.Enter)
	bob.WaitFor("You are muted")
	root.Press("/ignore" + rig.Enter)
	root.WaitFor("│  pest ")
}

func TestABannedAccountIsNotMergedAway(t *testing.T) {
	s := startAdminServer(t)
	code := s.Join("ada", withKey("desk")).Quit()
	dialAPI(t, s.Server, helloWith("bob"), `{"type":"create","id":1,"name":"bob"}`).answer()
	asked := dialAPI(t, s.Server, helloWith("bob"), redeeming(code))
	asked.answer()
	s.do("ban bob")
	// The link either has been sent away by now, or is refused.
	if asked.ws.Write(asked.ctx, websocket.MessageText, []byte(merging)) == nil {
		for {
			data, err := asked.read()
			if err != nil || strings.Contains(string(data), `"id":1`) {
				break
			}
		}
	}
	s.do("inspect bob", "banned")
	if ada := s.do("inspect ada"); strings.Contains(ada, "bob") || strings.Contains(ada, "banned") {
		t.Errorf("the other account is now:\n%s", ada)
	}
}
