package narrate

import (
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/sample"
	"example.com/undercroft/tui/internal/screen"
)

// onTheMap is a host on which no page is open.
type onTheMap struct{ Host }

func (onTheMap) Page() *hud.Page { return new(hud.Page) }

// listen returns what shows a narrator a view, and gives back all that it says.
func listen(t *testing.T) func(*wire.View, ...wire.Event) string {
	var said strings.Builder
	out, state := screen.NewLines(&said, screen.DetectProfile("xterm", nil)), client.NewState(kit.Device{})
	n := New(out, state, nil, onTheMap{})
	state.Skills = ^client.Skills(0)
	return func(view *wire.View, events ...wire.Event) string {
		said.Reset()
		state.See(view, time.Time{})
		for _, event := range events {
			state.Record(event)
		}
		n.Frame()
		err := out.Paint(nil)
		if err != nil {
			t.Fatal(err)
		}
		return said.String()
	}
}

func TestOnlyWhatIsNewIsSaid(t *testing.T) {
	hear := listen(t)
	if got := hear(sample.Calm()); !strings.Contains(got, "Depth 1, The Cellars.") {
		t.Errorf("on arrival: %q", got)
	}
	if got := hear(sample.Calm()); got != "" {
		t.Errorf("with nothing new: %q", got)
	}
	if got := hear(sample.Calm(), wire.Chat{Channel: wire.Nearby, From: "Health", Text: "1 of 40"}); got != "Nearby, Health: 1 of 40\r\n" {
		t.Errorf("a player's line: %q", got)
	}
}

func TestTheWayOutOfATelegraphGoesRoundWhatStandsInIt(t *testing.T) {
	hear := listen(t)
	hear(sample.Deep())
	if got := hear(sample.Slam()); !strings.Contains(got, "Slam is coming! Step 2 north.") {
		t.Errorf("with a shrine to the west: %q", got)
	}
}
