package terrain

import (
	"strings"

	"example.com/undercroft/game/wire"
)

// Parse reads a map that is drawn in the standard tiles.
func Parse(ascii string) *Map { return Standard().Parse(ascii) }

// Parse reads a map that is drawn in the table's glyphs. One region covers it, as
// both entrance and arena. Blank lines round the drawing and tabs before a row are
// ignored. A space is wall, and any character that is no glyph is floor, so that
// a drawing can mark places with letters.
func (t Table) Parse(ascii string) *Map {
	rows := strings.Split(strings.Trim(ascii, "\n\t"), "\n")
	width := 0
	for y := range rows {
		rows[y] = strings.TrimLeft(rows[y], "\t")
		width = max(width, len(rows[y]))
	}
	d := NewDraft(t, width, len(rows), Wall)
	for y, row := range rows {
		for x, glyph := range []byte(row) {
			switch p, tile := (wire.Point{X: x, Y: y}), t.drawnAs(glyph); tile {
			case StairsUp:
				d.AddExit(wire.Up, p, tile)
			case StairsDown:
				d.AddExit(wire.Down, p, tile)
			default:
				d.Set(p, tile)
			}
		}
	}
	d.SetEntrance(d.Bounds().Tiles)
	d.Arena = d.Entrance
	return d.Finish()
}

// drawnAs is the standard tile with a glyph, or else the last that has it.
func (t Table) drawnAs(glyph byte) Tile {
	if glyph == ' ' {
		return Wall
	}
	drawn := Floor
	for i, kind := range t {
		if kind.Glyph[0] != glyph {
			continue
		}
		drawn = Tile(i)
		if drawn <= StairsDown {
			break
		}
	}
	return drawn
}
