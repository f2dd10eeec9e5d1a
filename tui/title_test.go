package tui

import (
	"testing"
	"time"

	"example.com/undercroft/game/wire"
)

func TestTypingReplacesTheSuggestedNameUnlessAnArrowKeptIt(t *testing.T) {
	for keys, want := range map[string]string{
		"Bob":                   "Bob",
		"\x1b[200~Bob\x1b[201~": "Bob",
		"\x7fBob":               "Bob",
		"\x1b[C2":               "Ada2",
		"\t\tBob":               "Bob",
	} {
		connect(t, Size{80, 24}, func(c *testClient) {
			c.pass(time.Second)
			c.press(keys)
			c.pass(time.Second)
			c.press("\r")
			if !c.asked(wire.Create{Name: want}) {
				c.Errorf("%q asked for %v, want the name %s", keys, c.link.requests, want)
			}
		}, withAccount(wire.Greeting{Suggested: "Ada"}))
	}
}

func TestTheMergeQuestionFitsTheSmallestScreenAndEnterDeclines(t *testing.T) {
	offer := &wire.MergeOffer{Characters: []wire.Profile{{Name: "Bea"}}}
	connect(t, small, func(c *testClient) {
		c.pass(time.Second)
		c.sees("Ada", "Bea", "Keep them apart", "Merge them")
		c.press("\r")
		c.sees("Use a code")
		if c.asked(wire.Merge{}) {
			c.Error("Enter alone merged two accounts")
		}
	}, withAccount(wire.Greeting{Characters: []wire.Profile{{Name: "Ada"}}, Merge: offer}))
}

func TestALongTaglineIsWrappedOnAPhone(t *testing.T) {
	connect(t, phones[0], func(c *testClient) {
		c.pass(time.Second)
		c.sees("Something under the abbey has started", "ringing back.", "Tap Enter to begin")
	}, byTouch, withAccount(wire.Greeting{Title: "Undercroft", Tagline: "Something under the abbey has started ringing back.", Suggested: "Ada"}))
}
