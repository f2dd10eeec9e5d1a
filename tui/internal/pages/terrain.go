package pages

import (
	"fmt"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// NameTerrain is the name of some terrain at the start of a sentence.
func NameTerrain(terrain *wire.Terrain) string { return kit.Capitalized(terrain.Name) }

// DescribeTerrain says what some terrain is, and what it does that its sign does not tell.
func DescribeTerrain(terrain *wire.Terrain, lit bool) string {
	if terrain.Sign == wire.Unknown {
		return "You have seen nothing here."
	}
	text := NameTerrain(terrain) + "."
	if !lit {
		text = NameTerrain(terrain) + ", out of sight."
	}
	if terrain.About != "" {
		text += " " + terrain.About
	}
	if terrain.StepCost > 1 {
		text += fmt.Sprintf(" Steps take %d times as long.", terrain.StepCost)
	}
	walkable := terrain.Sign.Walkable()
	for _, fact := range []struct {
		holds bool
		text  string
	}{
		{terrain.Harmful, "Walks go round it: stepping in takes a fresh press."},
		{terrain.Hides, "It hides whoever is in it or behind it."},
		{walkable && terrain.BlocksSight && !terrain.Hides, "It blocks sight."},
		{terrain.Pit, "A creature that is shoved in dies."},
		{terrain.Breaks, "Walk into it to break it."},
		{!walkable && !terrain.BlocksSight && !terrain.Pit && !terrain.Breaks, "It blocks steps, but not sight."},
		{terrain.Cover, "It is cover from shots and areas."},
		{terrain.Slippery, "A shove carries further over it."},
	} {
		if fact.holds {
			text += " " + fact.text
		}
	}
	return text
}
