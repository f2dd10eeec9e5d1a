package tui

import (
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

func TestTheBellRingsOnlyForThoseWhoWantItAndAreAddressed(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		self := sample.Calm().Self.Name
		rings := func(want int, lines ...wire.Chat) {
			c.Helper()
			c.pass(bellRest)
			before := c.output.Len()
			for _, line := range lines {
				c.receive(nil, line)
			}
			if got := strings.Count(c.output.String()[before:], "\a"); got != want {
				c.Errorf("%+v rang %d times, want %d", lines, got, want)
			}
		}
		whisper := wire.Chat{Channel: wire.Whisper, From: "Bob", To: self, Text: "hi"}
		rings(0, whisper)
		c.press("/settings bell on\r")
		rings(1, whisper, whisper)
		rings(1, wire.Chat{Channel: wire.Everyone, From: "Bob", Text: "well, " + strings.ToUpper(self) + "?"})
		rings(1, wire.Chat{Channel: wire.News, To: self, Text: "Your friend Bob is here."})
		rings(0,
			wire.Chat{Channel: wire.Everyone, From: "Bob", Text: self + "m and Eve"},
			wire.Chat{Channel: wire.Everyone, From: self, Text: "I am " + self},
			wire.Chat{Channel: wire.News, Text: self + " arrives."})
	}, sociable)
}

func TestAFriendsQuestionIsAnsweredFromTheList(t *testing.T) {
	inWorld(t, classic, sample.Calm(), func(c *testClient) {
		c.typesFor("/friend\r", wire.Befriend{})
		c.sees("asks you", "online", "seen 3h ago")
		c.deliberately("\r")
		c.sees("Be friends")
		c.deliberately("\r")
		c.requested(wire.Befriend{Name: "Fay"})
	}, sociable)
}
