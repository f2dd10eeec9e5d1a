package spell

import "example.com/undercroft/game/wire"

// These effects are for the script of a creature's fight.

// mark has the caster remember the cast's tiles under a name.
var mark = definition{
	needs: "mark", traits: OnTiles,
	plan: func(l landing) Action {
		name, tiles := l.Mark, l.tiles
		if len(l.cast.Tiles) > 0 { // without the walls in its area
			tiles = l.cast.Tiles
		}
		return func(w World) { w.Mark(name, tiles) }
	},
}

var unmark = definition{
	needs: "mark", traits: OnTiles | Narrative,
	plan: func(l landing) Action {
		name := l.Mark
		return func(w World) { w.Unmark(name) }
	},
}

var shout = definition{
	needs: "text", traits: OnTiles | Narrative,
	plan: func(l landing) Action {
		at, text := l.caster.At, l.Text
		return func(w World) { w.Shout(at, text) }
	},
}

// Marks reports whether the effect adds tiles to a mark.
func (e *Effect) Marks() bool { return kinds[e.Kind] == &mark }

// Script is the part of a World that those effects use.
type Script interface {
	// Mark adds tiles to one of the caster's marks, and Unmark empties it.
	Mark(name string, tiles []wire.Point)
	Unmark(name string)
	// Shout has the caster speak to all within earshot of a tile.
	Shout(at wire.Point, text string)
}
