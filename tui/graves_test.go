package tui

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

// withGraves is a server on which the player has left a grave.
func withGraves(link *fakeLink, term *Terminal) {
	withDelves(link, term)
	others := link.answer
	epitaph := wire.Epitaph{
		Opening: "Had a plan.", Openings: []string{"Had a plan.", "Was only looking."},
		Closing: "Do better.", Closings: []string{"Do better.", "Tread softly."},
	}
	link.answer = func(ctx context.Context, request wire.Request) (wire.Reply, error) {
		switch request := request.(type) {
		case wire.Engrave:
			epitaph.Opening, epitaph.Closing = cmp.Or(request.Opening, epitaph.Opening), cmp.Or(request.Closing, epitaph.Closing)
			return epitaph, nil
		case wire.AskRun:
			report := sample.Report()
			report.Delvers[0].Epitaph = epitaph.String()
			return report, nil
		}
		return others(ctx, request)
	}
}

// comeToGrave shows a grave beside the player, and returns the event of reading it.
func (c *testClient) comeToGrave() wire.Grave {
	view := sample.Delving()
	grave := wire.Grave{
		At: view.Self.At.Step(wire.West), Name: "Mira", Level: 6, Calling: "Warden", Killer: "a goblin", Depth: 3, Delve: true,
		Epitaph: "Was saving the potions. Drink early.",
	}
	view.Traces = []wire.Trace{{Kind: wire.Headstone, At: grave.At, Glyph: '+', Name: "Mira's grave"}}
	view.Self.Use = wire.UseChoice{Kind: wire.UseRead, Subject: "the grave"}
	c.receive(view, grave)
	grave.Read, grave.When = true, time.Now().Add(-72*time.Hour)
	grave.Ghost = &wire.Ghost{Level: 5, Boons: []wire.Named{{Name: "Thorns"}, {Name: "Second Wind"}}, Prize: sample.Sword}
	return grave
}

func (c *testClient) tourGraves(shoot func(label string)) {
	grave := c.comeToGrave()
	shoot("in sight")
	c.receive(nil, grave)
	shoot("read")
	c.keyIn(esc)
	c.endRun()
	c.pass(time.Second)
	shoot("the end")
	c.keyIn("g")
	shoot("epitaph")
}

func TestCatalogueOfGraves(t *testing.T) {
	var got strings.Builder
	for _, size := range []Size{classic, phones[0]} {
		connect(t, size, func(c *testClient) {
			c.tourGraves(func(label string) { fmt.Fprintf(&got, "==== %s\n%s", label, c.screen()) })
		}, withGraves, func(_ *fakeLink, term *Terminal) { term.Touch = size != classic })
	}
	connect(t, classic, func(c *testClient) {
		c.output.Reset()
		c.tourGraves(func(label string) {
			fmt.Fprintf(&got, "==== %s\n%s", label, strings.ReplaceAll(c.output.String(), "\r", ""))
			c.output.Reset()
		})
	}, withGraves, func(_ *fakeLink, term *Terminal) { term.Plain = true })
	matchGolden(t, "graves", got.String())
}

func TestAGhostIsWokenOnlyOnPurpose(t *testing.T) {
	connect(t, classic, func(c *testClient) {
		grave := c.comeToGrave()
		c.receive(nil, grave)
		c.keyIn("\r")
		c.lacks("Here lies")
		c.sent()
		c.receive(nil, grave)
		c.keyIn("s", "\r")
		c.sent(wire.Intent{Kind: wire.Disturb})
	}, withGraves)
}

func TestAnEpitaphIsChosenByTouch(t *testing.T) {
	connect(t, phones[0], func(c *testClient) {
		c.endRun()
		for _, text := range []string{"Grave", "Tread softly.", "Carve", "Back"} {
			c.pass(time.Second)
			c.click(text)
		}
		c.requested(wire.Engrave{Run: sample.RunID, Closing: "Tread softly."})
		c.sees("On the grave", "softly.")
	}, withGraves, func(_ *fakeLink, term *Terminal) { term.Touch = true })
}
