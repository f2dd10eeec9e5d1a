package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

const codeUsed = "That code has been used"

// helloWith is the first message of a program, which has a token unless the label is empty.
func helloWith(label string) string {
	if label == "" {
		return `{"type":"hello"}`
	}
	return fmt.Sprintf(`{"type":"hello","token":"%-26s"}`, label)
}

func redeeming(code string) string { return fmt.Sprintf(`{"type":"redeem","id":1,"code":%q}`, code) }

// accountAnswer has the keys of the answers about accounts.
type accountAnswer struct {
	Type, Message, Reason, Code string

	ID         int
	Revoked    bool
	Characters []apiActor
	Names      []string
	Keys       []struct{ Fingerprint, Label string }
	Merge      *struct {
		Characters []apiActor
		Obstacle   string
	}
}

// answer skips to the answer or error for the request whose id is 1.
func (c *apiClient) answer() accountAnswer {
	c.t.Helper()
	for {
		data, err := c.read()
		if err != nil {
			c.t.Fatalf("waiting for an answer: %v", err)
		}
		var a accountAnswer
		if json.Unmarshal(data, &a) == nil && a.ID == 1 {
			return a
		}
	}
}

func TestOfManyWhoGiveOneCodeAtOnceOneGetsIn(t *testing.T) {
	t.Parallel()
	for name, tokens := range map[string][]string{
		"with tokens": {"a", "b", "c", "d"}, "guests": {"", "", "", ""}, "mixed": {"", "a", "", "b"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := startArena(t)
			code := server.Join("ada", withKey("ada")).Quit()
			var rivals []*apiClient
			for _, token := range tokens {
				rivals = append(rivals, dialAPI(t, server, helloWith(token)))
			}
			for _, rival := range rivals {
				rival.send(redeeming(code))
			}
			winners := 0
			for _, rival := range rivals {
				if got := rival.answer(); got.Type == "welcome" {
					winners++
				} else if !strings.Contains(got.Message, codeUsed) {
					t.Errorf("a loser was told %+v", got)
				}
			}
			if winners != 1 {
				t.Errorf("%d got in", winners)
			}
		})
	}
}

func TestAUsedCodeIsRefusedAtEveryDoorThoughItsLinkDropped(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	code := server.Join("ada", withKey("desk")).Quit()
	laptop := withCode(server, "ada", code, withKey("laptop"))
	playsAs(laptop, "ada")
	laptop.Cut()

	withCode(server, "ada", code).WaitFor(codeUsed)
	withCode(server, "ada", code, withKey("stranger")).WaitFor(codeUsed)
	plain := server.Listen("ada")
	plain.Hear("Press Enter")
	plain.Press(rig.Tab + code + rig.Enter)
	plain.Hear(codeUsed)
	if got := dialAPI(t, server, redeeming(code)).answer(); !strings.Contains(got.Message, codeUsed) {
		t.Errorf("a program got %+v", got)
	}
	playsAs(server.Connect("ada", withKey("laptop")), "ada")
}

func TestAGuestsCodeOutlastsOthersVisitsUntilTheGuestSeesAnother(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	code := server.Join("ada", withKey("desk")).Quit()
	guest := withCode(server, "ada", code)
	playsAs(guest, "ada")
	desk := server.Connect("x", withKey("desk"))
	desk.WaitFor(inPicker)
	desk.Quit()
	guest.Cut()
	playsAs(withCode(server, "ada", code), "ada")
}

func TestACodeIsNotUsedUpByAServerThatTurnsItAway(t *testing.T) {
	s := startAdminServer(t)
	code := s.Join("ada", withKey("desk")).Quit()
	s.do("ban ada")
	s.expectDisconnect(withCode(s.Server, "ada", code, withKey("laptop")), "banned")
	s.do("unban ada")
	playsAs(withCode(s.Server, "ada", code, withKey("phone")), "ada")
}

func TestAGuestIsShownACodeOnceThereIsSomethingToLose(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	guest := server.Join("ada")
	guest.Step(rig.East)
	if guest.Screen().Code() != "" {
		t.Errorf("a code came before any progress:\n%s", guest.Screen())
	}
	guest.Press(">")
	code := guest.WaitCode()
	guest.Cut()
	playsAs(withCode(server, "ada", code), "ada")
}

func TestABrowserLinksOnceIsListedByNameAndIsToldThatItWasRevoked(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	ada := server.Join("ada", withKey("desk"))
	ada.Press("/code" + rig.Enter)
	code := ada.WaitCode()
	ada.Press(rig.Enter)

	linked, late := server.Open(), server.Open()
	linked.Press(rig.Tab + code + rig.Enter)
	linked.WaitFor("> ada")
	late.Press(rig.Tab + code + rig.Enter)
	late.WaitFor(codeUsed)

	ada.Press("/keys" + rig.Enter)
	ada.WaitFor("SSH key in Go, in use here")
	ada.WaitFor("Chrome on Linux, used ")
	ada.Press(rig.Down + rig.Enter)
	ada.WaitFor("Revoke it")
	ada.Press(rig.Down + rig.Enter)
	ada.WaitFor("The key is revoked")
	linked.Visit(server.URL("/"))
	if first := linked.WaitFor("This browser was revoked"); first.Contains("taken") {
		t.Errorf("a revoked browser sees:\n%s", first)
	}
}

func TestRevokingTheLastKeySaysSoBeforeAndAfter(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	ada := server.Join("ada", withKey("desk"))
	ada.Press("/keys" + rig.Enter)
	ada.WaitFor("in use here")
	ada.Press(rig.Enter)
	ada.WaitFor("It is your last key")
	ada.Press(rig.Down + rig.Enter)
	ada.Exit()
	ada.WaitFor("only a code opens")

	back := server.Connect("ada", withKey("desk"))
	if first := back.WaitFor("This SSH key was revoked"); first.Contains("taken") {
		t.Errorf("a revoked key sees:\n%s", first)
	}
	back.Redeem(ada.WaitCode())
	playsAs(back, "ada")
}

func TestAProgramIsToldOfItsLastKeyAndOfItsRevokedToken(t *testing.T) {
	t.Parallel()
	server := startArena(t)
	bot := dialAPI(t, server, helloWith("bot"), `{"type":"create","name":"robin"}`, `{"type":"keys","id":1}`)
	key := bot.answer().Keys[0]
	bot.send(fmt.Sprintf(`{"type":"revoke","fingerprint":%q}`, key.Fingerprint))
	if farewell := bot.next("farewell"); !strings.Contains(farewell.Reason, "last key") || farewell.Code == "" || !strings.Contains(key.Label, "token") {
		t.Errorf("revoking %+v gave %+v", key, farewell)
	}
	back := dialAPI(t, server, helloWith("bot"), `{"type":"hello","id":1}`, `{"type":"play","id":1,"name":"robin"}`)
	if welcome, refusal := back.answer(), back.answer(); !welcome.Revoked || !strings.Contains(refusal.Message, "revoked") {
		t.Errorf("coming back gave %+v, and then %+v", welcome, refusal)
	}
}

func TestTypingANameReplacesTheSuggestion(t *testing.T) {
	t.Parallel()
	c := startArena(t).Connect("ada")
	c.WaitFor("[ada")
	c.Press("Bob" + rig.Enter)
	playsAs(c, "Bob")
}

func TestAGuestsFirstKillBringsACodeInThePlainModeToo(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	guest := enterPlain(server, "ada")
	const reminder = `Write yours down: (\S+)$`
	code := ""
	for code == "" {
		code = guest.Insist("o", reminder+`|^(rat|spider|goblin), \d|^You see`)[1]
		if code == "" {
			code = guest.Insist("f", reminder+`|^No foe`)[1]
		}
	}
	guest.Cut()
	playsAs(withCode(server, "ada", code), "ada")
}
