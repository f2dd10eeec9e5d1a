package tui

import (
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

func TestAPlayerWhomATetherHoldsIsNotToldToRun(t *testing.T) {
	view := sample.Calm()
	view.Self.Marks |= wire.Rooted
	view.Telegraphs = []wire.Telegraph{{Name: "Rope", Hostile: true, Tethered: view.Self.ID, Tiles: []wire.Point{view.Self.At}, Land: sample.Now + 2*wire.Second}}
	inWorld(t, small, view, func(c *testClient) { c.sees("! Held, till it is cut: ROPE 2s") })
}
