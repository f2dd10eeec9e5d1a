package tui

import (
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

func TestLookTellsOfTraitsAndTraces(t *testing.T) {
	view := sample.Calm()
	thief := &wire.Lore{About: "Quick.", Traits: []wire.Trait{wire.Flies, wire.Steals}}
	view.Actors = []wire.Actor{{ID: 9, Name: "magpie", Glyph: 'm', Kind: wire.Creature, At: view.Self.At.Step(wire.East), Lore: thief}}
	view.Traces = []wire.Trace{{Kind: wire.Tell, At: view.Self.At.Step(wire.West), Glyph: '?', Name: "a rustle", About: "Beware."}}
	inWorld(t, classic, view, func(c *testClient) {
		c.press("x")
		c.sees("It flies and steals gold.")
		c.press("\t")
		c.sees("Here: a rustle. Beware.")
	})
}
