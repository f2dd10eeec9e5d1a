package pages

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"example.com/undercroft/game/wire"
)

// NameTerrain is the name of some terrain at the start of a sentence.
func NameTerrain(terrain *wire.Terrain) string {
	first, size := utf8.DecodeRuneInString(terrain.Name)
	return string(unicode.ToUpper(first)) + terrain.Name[size:]
}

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
	switch walkable := terrain.Sign.Walkable(); {
	case walkable && terrain.BlocksSight:
		text += " It blocks sight."
	case !walkable && !terrain.BlocksSight:
		text += " It blocks steps, but not sight."
	}
	return text
}
