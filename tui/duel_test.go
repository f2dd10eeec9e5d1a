package tui

import (
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

func TestAChallengeIsAnsweredByTouchAlone(t *testing.T) {
	view := sample.Together()
	view.Duels = &wire.Duels{Toll: 5, Challenger: "Bob"}
	inWorld(t, large, view, func(c *testClient) {
		c.tap("challenges you")
		c.sees("5%")
		c.tap("Accept")
		c.sent(wire.Intent{Kind: wire.AcceptDuel, Name: "Bob"})
	})
}

func TestRivalsAndNeutralsAreNamedAsSuch(t *testing.T) {
	view := sample.Together()
	at := view.Self.At
	view.Actors = []wire.Actor{
		{ID: 91, Name: "Bob", Kind: wire.Player, At: at.Step(wire.East), Health: 5, MaxHealth: 5, Rival: true},
		{ID: 92, Name: "goose", Glyph: 'g', Kind: wire.Creature, At: at.Step(wire.West), Health: 5, MaxHealth: 5, Neutral: true},
	}
	inWorld(t, large, view, func(c *testClient) {
		c.sees("rival")
		c.sees("neutral")
	})
}
