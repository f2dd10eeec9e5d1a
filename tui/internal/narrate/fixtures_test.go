package narrate

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestAnEmptiedChestIsToldFromAFullOne(t *testing.T) {
	view := &wire.View{Self: wire.Self{Sheet: new(wire.Sheet)}}
	for marks, want := range map[wire.Marks]string{0: "chest, 1 east", wire.Spent: "chest, 1 east, spent"} {
		chest := wire.Actor{Name: "chest", Kind: wire.Fixture, At: wire.Point{X: 1}, Marks: marks}
		if got := sighted(view, &chest); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
