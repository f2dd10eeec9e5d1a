package tui

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

// takesReports is a server with rules, which refuses a report of nobody.
func takesReports(link *fakeLink, term *Terminal) {
	sociable(link, term)
	social := link.answer
	link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
		switch r := request.(type) {
		case wire.AskRules:
			return wire.ServerRules{Motd: "Raid night is Friday.", Rules: []string{"Be kind.", "No bots."}}, nil
		case wire.FileReport:
			if r.Name == "nobody" {
				return nil, &wire.Refusal{Reason: "Nobody is called that."}
			}
			return wire.ReportFiled{ID: 1, Name: r.Name, Lines: 2}, nil
		}
		return social(ctx, request)
	}
}

func TestAReportIsTypedAndARefusedOneIsKept(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.typesFor("/report Bob he is rude\r", wire.FileReport{Name: "Bob", Reason: "he is rude"})
		c.sees("with 2 lines")
		c.deliberately("/report nobody long story\r")
		c.deliberately("\r")
		c.sees("/report nobody long story")
		c.deliberately(esc)
		c.deliberately("/rules\r")
		c.sees("Raid night is Friday.", "2: No bots.")
	}, takesReports)
}

func TestSomeoneWhoHasSpokenIsReportedByTouchAlone(t *testing.T) {
	inWorld(t, phones[0], sample.Calm(), func(c *testClient) {
		c.receive(nil, wire.Chat{Channel: wire.Everyone, From: "Bob", Text: "rude words"})
		c.deliberately(esc)
		for _, label := range []string{"Report a player", "  Bob  ", "Spam"} {
			c.pass(time.Second)
			c.click(label)
		}
		c.sees("Reported Bob")
	}, takesReports, func(_ *fakeLink, term *Terminal) { term.Touch = true })
}

func TestTheTitleShowsTheMessageOfTheDayAndCostsNoKey(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		c.pass(time.Second)
		c.sees("Raid night is Friday.", "/rules")
		c.typesFor("\r", wire.Create{Name: "Ada"})
	}, withAccount(wire.Greeting{Title: "Undercroft", Suggested: "Ada", Motd: "Raid night is Friday.", HasRules: true}))
}

func TestAPrivateServerAsksOnlyForACode(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		c.pass(time.Second)
		for _, keys := range []string{"\t", esc} {
			c.press(keys)
			c.sees("Your code", "Ask the keeper.")
			c.lacks("Your name")
		}
	}, withAccount(wire.Greeting{Title: "Undercroft", Private: "Ask the keeper."}))
}

// withReports gives a fake admin server a queue of one report.
func withReports(o *adminServer) func(*fakeLink, *Terminal) {
	return func(link *fakeLink, _ *Terminal) {
		link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
			command, _ := request.(wire.Command)
			switch strings.Join(command.Args, " ") {
			case "reports":
				return tableOf("reports", "id about by reason state lines", "7|Bob|Ada|abuse|open|1"), nil
			case "reports 7":
				r := tableOf("lines", "time channel from accused text", "0|whisper|Bob|1|rude words")
				r.Figures = append(figuresOf("by", "Ada", "about", "Bob", "reason", "abuse"),
					wire.Figure{Name: "flags", Cell: wire.Cell{Unit: wire.Blank}}, wire.Figure{Name: "closed", Cell: wire.Cell{Unit: wire.Blank}})
				return r, nil
			}
			reply, err := o.answer(ctx, request)
			switch r := reply.(type) {
			case wire.Manual:
				r.Commands = append(r.Commands, wire.Usage{Name: "reports", Role: wire.Moderator})
				return r, nil
			case wire.Report:
				if slices.Equal(command.Args, []string{"status"}) {
					r.Figures = append(r.Figures, wire.Figure{Name: "reports", Cell: wire.Cell{Unit: wire.Count, Text: "1", Number: 1}})
				}
				return r, err
			}
			return reply, err
		}
	}
}

func TestAModeratorGoesFromAReportToAMuteAndBackToTheQueue(t *testing.T) {
	o := newAdminServer(wire.Moderator, 1)
	connect(t, classic, func(c *testClient) {
		c.sees("1 report")
		c.deliberately("!")
		c.deliberately("\r")
		c.sees("Ada reported Bob", "▸ 00:00:00 whisper  Bob: rude words")
		for _, keys := range []string{"m", "\t", "2h", "\r", "y"} {
			c.deliberately(keys)
		}
		o.did(c, "mute --close-reports --for 2h Bob")
		c.sees("ABOUT")
		c.lacks("rude words")
	}, withReports(o), func(_ *fakeLink, term *Terminal) { term.Console = true })
}
