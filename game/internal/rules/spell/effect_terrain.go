package spell

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// Layer is terrain that an effect lays.
type Layer struct {
	Terrain  string
	Lasts    wire.Tick // if zero, as long as its kind does
	Replaces bool      // it takes the place of any tile, where it would otherwise only cover open ground
}

var layTerrain = definition{
	needs: "terrain", takes: "duration replaces", traits: OnTiles | Lethal,
	words: func(_ int, terrain string) string { return "lays " + terrain },
	plan: func(l landing) Action {
		tiles, layer := l.tiles, Layer{l.Terrain, l.Duration, l.Replaces}
		return func(w World) { w.Lay(tiles, layer) }
	},
}

// touchElement has no label, since the ability's own words say more than an id would.
var touchElement = definition{
	needs: "element", traits: OnTiles | Lethal,
	plan: func(l landing) Action {
		tiles, element := l.tiles, l.Element
		return func(w World) { w.Touch(tiles, element) }
	},
}

// Smashes reports whether the ability breaks what stands in its area.
func (a *Ability) Smashes() bool {
	return a.Area != nil && slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Resembles() == damageKind && !e.OnSelf })
}

// Footprint is the tiles that a cast touches: those that it drew, with whatever
// solid stands in its area; or else the one that it is aimed at.
func (a *Ability) Footprint(cast *Cast, caster Fighter, scene Scene) []wire.Point {
	target, aimed := scene.Fighter(cast.Target)
	switch {
	case a.Area != nil:
		return append(a.Area.Tiles(cast.Origin, cast.Facing, func(p wire.Point) bool {
			return scene.Solid(p) && scene.Exposed(cast.Origin, p)
		}), cast.Tiles...)
	case len(cast.Tiles) > 0:
		return cast.Tiles
	case a.Aim == Ahead:
		return []wire.Point{caster.At.Step(cast.Facing)}
	case aimed:
		return []wire.Point{target.At}
	case cast.Cause == nil && cast.Depth == 0: // the target has gone
		return nil
	}
	return []wire.Point{cast.Aimed}
}
