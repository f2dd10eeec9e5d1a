package tui

import (
	"context"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

// withServerCommands answers as a server does whose program has added two.
func withServerCommands(link *fakeLink, _ *Terminal) {
	link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
		switch r := request.(type) {
		case wire.Hello:
			return wire.Greeting{Title: "Undercroft", Commands: []wire.ChatCommand{
				{Name: "roll", Args: "[SIDES]", About: "Roll a die"}, {Name: "bow", Args: "NAME", About: "Bow to someone"},
			}}, nil
		case wire.UseCommand:
			if r.Text == "x" {
				return nil, &wire.Refusal{Reason: "That is no number."}
			}
			return wire.CommandOutput{Lines: []string{"It comes up four."}}, nil
		}
		return usualAnswer(ctx, request)
	}
}

func TestAServersCommandIsTypedAndListed(t *testing.T) {
	inWorld(t, large, sample.Calm(), func(c *testClient) {
		c.typesFor("/Roll 20\r", wire.UseCommand{Name: "Roll", Text: "20"})
		c.sees("It comes up four.")
		c.deliberately("/roll x\r")
		c.sees("That is no number.")
		c.typesFor("/rol\r")
		c.sees("There is no /rol.")
		c.deliberately("/help\r")
		c.sees("/roll [SIDES]: Roll a die", "/bow NAME: Bow to someone")
	}, withServerCommands)
}

func TestAServersCommandIsReachedByTouch(t *testing.T) {
	inWorld(t, large, sample.Calm(), func(c *testClient) {
		tap := func(texts ...string) {
			for _, text := range texts {
				c.pass(time.Second)
				c.click(text)
			}
		}
		tap("Menu", "Server's commands", "/roll")
		c.sees("It comes up four.")
		tap("Menu", "Server's commands", "/bow")
		c.pass(time.Second)
		c.typesFor("Bob\r", wire.UseCommand{Name: "bow", Text: "Bob"})
	}, withServerCommands, byTouch)
}

func TestThePlainModeReadsAServersCommandsOut(t *testing.T) {
	inWorld(t, large, sample.Calm(), func(c *testClient) {
		c.deliberately("/help commands\r")
		c.deliberately("/roll\r")
		for _, want := range []string{"/roll [SIDES]: Roll a die.", "It comes up four."} {
			if !strings.Contains(c.output.String(), want) {
				c.Errorf("%q was not said:\n%s", want, &c.output)
			}
		}
	}, withServerCommands, func(_ *fakeLink, term *Terminal) { term.Plain = true })
}
