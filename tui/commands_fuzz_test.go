package tui

import (
	"context"
	"strings"
	"testing"
	"unicode"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/pages"
	"example.com/undercroft/tui/internal/sample"
)

func FuzzATypedLineEndsNothingAndIsShownInert(f *testing.F) {
	for _, c := range pages.Commands() {
		if c.Name != "" && c.Takes != "" {
			f.Add("/"+c.Name+" Bob "+c.Takes, false)
		}
	}
	f.Add("/w \u202e\u009b2J \x1b]52;c;AA\a", false)
	f.Add("/settings colours off", true)
	f.Add("go north 99999999999999999999", true)
	f.Fuzz(func(t *testing.T, typed string, plain bool) {
		inWorld(t, Size{80, 24}, sample.Together(), func(c *testClient) {
			c.link.answer = func(_ context.Context, request wire.Request) (wire.Reply, error) {
				if say, ok := request.(wire.Say); ok {
					return nil, &wire.Refusal{Reason: say.To + say.Text}
				}
				return nil, &wire.Refusal{Reason: "No."}
			}
			go c.keys.Write([]byte("\r" + typed[:min(len(typed), 300)] + "\r")) //nolint:errcheck // fails if the line quits
			c.pass(client.RequestTimeout)
			c.cancel(nil)
			if err := <-c.result; err != nil {
				c.Errorf("%q ended the program: %v", typed, err)
			}
			shown := c.output.String()
			if strings.Contains(shown, "\x1b]52") || strings.ContainsFunc(shown, func(r rune) bool {
				return unicode.Is(unicode.Bidi_Control, r) || unicode.IsControl(r) && r > unicode.MaxASCII
			}) {
				c.Errorf("%q was shown as %q", typed, shown)
			}
		}, func(_ *fakeLink, term *Terminal) { term.Plain = plain })
	})
}
