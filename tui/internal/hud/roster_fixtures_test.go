package hud

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestTheRosterOffersAFixturesVerbUntilItIsSpent(t *testing.T) {
	for marks, want := range map[wire.Marks]string{0: "open", wire.Spent: "spent"} {
		chest := wire.Actor{Name: "chest", Kind: wire.Fixture, Marks: marks, Lore: &wire.Lore{Use: "open"}}
		if got := noteOn(&chest, nil); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
