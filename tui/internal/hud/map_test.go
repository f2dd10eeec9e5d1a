package hud

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestTheMapScrollsInJumpsAndKeepsSightInView(t *testing.T) {
	const window, floor = 19, 300
	start, jumps := 0, 0
	for player := range floor {
		next := ScrollWindow(start, player, window, floor)
		if next != start {
			start, jumps = next, jumps+1
		}
		if start > max(0, player-wire.SightRadius) || start+window <= min(floor-1, player+wire.SightRadius) {
			t.Fatalf("at %d the window starts at %d", player, start)
		}
	}
	if jumps > floor/3 {
		t.Errorf("the map scrolled %d times in %d steps", jumps, floor)
	}
}
