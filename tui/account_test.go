package tui

import (
	"context"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/pages"
	"example.com/undercroft/tui/internal/sample"
)

const testCode = "7GK2-M9QD-X4TB-0HZC"

// withAccount is a server that greets after a second, and gives codes.
func withAccount(greeting wire.Greeting) func(*fakeLink, *Terminal) {
	return func(link *fakeLink, _ *Terminal) {
		link.answer = func(_ context.Context, request wire.Request) (wire.Reply, error) {
			switch request.(type) {
			case wire.Hello:
				<-time.After(time.Second)
				return greeting, nil
			case wire.AskCode:
				return wire.Code{Text: testCode}, nil
			case wire.Leave:
				return &wire.Farewell{Reason: "Farewell.", Code: testCode}, nil
			}
			return wire.Done{}, nil
		}
	}
}

func (c *testClient) asked(request wire.Request) bool {
	return slices.Contains(c.link.requests, request)
}

func TestAnEarlyEnterMakesNoSecondAccount(t *testing.T) {
	taken := wire.Greeting{Title: "Undercroft", HasKey: true, Claimed: true, Suggested: "Ada2", Note: "That name, or one that looks just like it, is taken."}
	connect(t, small, func(c *testClient) {
		c.press("\r")
		c.pass(time.Second)
		c.sees("link", "Ctrl-C leaves")
		if c.asked(wire.Create{Name: "Ada2"}) {
			c.Error("a character was made before the warning was seen")
		}
		c.click(pages.HaveCharacter)
		c.sees("Your code")
	}, withAccount(taken))
}

func TestAClickPicksACharacter(t *testing.T) {
	connect(t, small, func(c *testClient) {
		c.pass(time.Second)
		c.click("Bea")
		if !c.asked(wire.Play{Name: "Bea"}) {
			c.Errorf("requests: %v", c.link.requests)
		}
	}, withAccount(wire.Greeting{Characters: []wire.Profile{{Name: "Ada"}, {Name: "Bea"}}}))
}

func TestTheMouseIsOffWhileACodeShows(t *testing.T) {
	connect(t, small, func(c *testClient) {
		mouseOn := func() bool {
			return strings.LastIndex(c.output.String(), "?1000h") > strings.LastIndex(c.output.String(), "?1000l")
		}
		c.pass(time.Second)
		c.receive(sample.Calm())
		c.press("/code\r")
		c.sees(testCode)
		if mouseOn() || !c.asked(wire.CodeShown{}) {
			c.Errorf("mouse on: %v; requests: %v", mouseOn(), c.link.requests)
		}
		c.press(esc)
		if !mouseOn() {
			c.Error("the mouse stayed off")
		}
	}, withAccount(wire.Greeting{}))
}

func TestACodeCountsAsShownOnlyIfItArrives(t *testing.T) {
	for _, failure := range []error{nil, io.EOF} {
		connect(t, Size{80, 24}, func(c *testClient) {
			c.pass(time.Second)
			c.press(ctrlC)
			c.sees(testCode)
			if c.asked(wire.CodeShown{}) != (failure == nil) {
				c.Errorf("when the terminal answers %v, the requests are %v", failure, c.link.requests)
			}
		}, withAccount(wire.Greeting{}), func(_ *fakeLink, term *Terminal) { term.Sync = func() error { return failure } })
	}
}

func TestADeletionTakesAnAnswerThatEnterAloneDoesNotGive(t *testing.T) {
	sure := wire.DeleteAccount{Confirmed: true}
	connect(t, classic, func(c *testClient) {
		c.receive(sample.Calm())
		for _, keys := range []string{"/account\r", "w\r", "\r"} {
			c.deliberately(keys)
		}
		if !c.asked(wire.DeleteAccount{}) || c.asked(sure) {
			c.Fatalf("requests: %v", c.link.requests)
		}
		for _, keys := range []string{"/account\r", "w\r", "s\r"} {
			c.deliberately(keys)
		}
		if !c.asked(sure) {
			c.Errorf("requests: %v", c.link.requests)
		}
	}, answersEverything)
}
