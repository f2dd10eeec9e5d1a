package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// TerrainFigure draws terrain with its own glyph, in the colours of its sign. Only
// bare floor is left blank out of sight.
func TerrainFigure(terrain *wire.Terrain, lit bool) kit.Figure {
	f := TileFigure(terrain.Sign, lit)
	if terrain.Glyph != byte(terrain.Sign) {
		f.Glyph = terrain.Glyph
	}
	if terrain.Sign == wire.Wall {
		f.Sign = terrain.Glyph
	}
	return f
}
