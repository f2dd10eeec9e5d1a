package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// legendSign is one line of the legend.
type legendSign struct {
	ink             *kit.Ink
	figure, meaning string
}

// signWidth is the room for a sign's figure.
const signWidth = 3

// commonSigns explain the map's figures, the commonest first.
var commonSigns = []legendSign{
	{kit.InkOwnFigure, "@<", "you"},
	{kit.InkOtherFigure, "@b", "a player"},
	{kit.InkCreature, "g", "a foe"},
	{kit.InkCreature, "g*", "target"},
	{kit.InkCreature, "g!", "wind-up"},
	{kit.InkBad, "xx", "get out!"},
	{kit.InkItem, ")", "loot"},
	{kit.InkFixture, "W!", "a quest"},
	{kit.InkNews, "::", "friendly"},
	{kit.InkAlly, "w'", "an ally"},
	{kit.InkStairs, "<>", "stairs"},
	{kit.InkDoor, "+", "door"},
}

// usualConditions are the signs that conditions have unless a pack gives its own.
var usualConditions = []wire.Condition{
	{Glyph: '-', Name: "evading"}, {Glyph: '?', Name: "stunned"}, {Glyph: '_', Name: "rooted"}, {Glyph: '&', Name: "enraged"},
	{Glyph: ')', Name: "shielded"}, {Glyph: ',', Name: "slowed"}, {Glyph: '^', Name: "mounted"}, {Glyph: '~', Name: "afflicted"},
}

// Legend is the common signs, and those of a creature's conditions.
func Legend() (lines []string) {
	for _, s := range commonSigns {
		lines = append(lines, kit.Padded(s.ink, s.figure, signWidth)+s.meaning)
	}
	for _, c := range usualConditions {
		lines = append(lines, kit.Padded(kit.InkCreature, "g"+string(c.Glyph), signWidth)+c.Name)
	}
	return lines
}

// drawLegend draws as many common signs as fit in two columns.
func drawLegend(c *kit.Canvas) {
	const columnWidth = signWidth + len("a player  ")
	_, height := c.Size()
	for i, s := range commonSigns[:min(len(commonSigns), 2*height)] {
		x, y := i/height*columnWidth, i%height
		c.Text(x, y, s.figure, s.ink.Cell)
		c.Text(x+signWidth, y, s.meaning, kit.InkPlain.Cell)
	}
}
