// Package telegraph has the shapes that are drawn on the ground during a cast.
//
// A shape is laid out from an origin, facing one of four ways. Walls shelter:
// a tile that the origin does not see is not part of it. The tiles are worked
// out once, when the cast begins, and that one list is both drawn and hit.
package telegraph

import (
	"math"

	"example.com/undercroft/game/wire"
)

// Kind names a shape.
type Kind string

// The shapes.
const (
	Circle    Kind = "circle"
	Ring      Kind = "ring"
	Square    Kind = "square"
	Cross     Kind = "cross"
	Rectangle Kind = "rectangle"
	Cone      Kind = "cone"
	LongCone  Kind = "long_cone"
	Pie       Kind = "pie"
)

// Words lists the shapes.
func (Kind) Words() []string {
	return []string{
		string(Circle), string(Ring), string(Square), string(Cross),
		string(Rectangle), string(Cone), string(LongCone), string(Pie),
	}
}

// Keys gives the measures that a shape must have, and those that it may.
func (k Kind) Keys() (needs, takes []string) {
	switch k {
	case Ring:
		return []string{"inner", "radius"}, nil
	case Cross, Rectangle:
		return []string{"length"}, []string{"half"}
	case Cone:
		return []string{"radius", "angle"}, nil
	case LongCone:
		return []string{"inner", "radius", "angle"}, nil
	case Pie:
		return []string{"radius", "gap"}, nil
	default:
		return []string{"radius"}, nil
	}
}

// Shape is a kind of shape with its measures, in tiles and degrees. None
// reaches beyond sight.
type Shape struct {
	Kind   Kind `toml:"shape" check:"required" doc:"Which tiles it covers."`
	Radius int  `toml:"radius" check:"min=0,max=7" doc:"In tiles from the origin."`
	Inner  int  `toml:"inner" check:"min=0,max=6" doc:"The radius of the hole."`
	Length int  `toml:"length" check:"min=1,max=7" doc:"In tiles from the origin."`
	Half   int  `toml:"half" check:"min=0,max=7" doc:"Tiles to each side of the middle line."`
	Angle  int  `toml:"angle" check:"min=1,max=360" doc:"Of the cone, in degrees."`
	Gap    int  `toml:"gap" check:"min=1,max=360" doc:"Of the cone that is left out, in degrees."`
}

// Has reports whether the tile f ahead of the origin and s to its side is inside.
func (sh *Shape) Has(f, s int) bool {
	switch sh.Kind {
	case Circle:
		return circle(f, s, sh.Radius)
	case Ring:
		return circle(f, s, sh.Radius) && !circle(f, s, sh.Inner)
	case Square:
		return max(abs(f), abs(s)) <= sh.Radius
	case Cross:
		return min(abs(f), abs(s)) <= min(sh.Half, sh.Length) && max(abs(f), abs(s)) <= max(sh.Half, sh.Length)
	case Rectangle:
		return 1 <= f && f <= sh.Length && abs(s) <= sh.Half
	case Cone:
		return cone(f, s, sh.Radius, sh.Angle)
	case LongCone:
		return cone(f, s, sh.Radius, sh.Angle) && !circle(f, s, sh.Inner)
	case Pie:
		return circle(f, s, sh.Radius) && !cone(f, s, sh.Radius, sh.Gap)
	}
	return false
}

func circle(f, s, r int) bool { return f*f+s*s <= r*r+r }

// cone rounds its one floating-point result to a thousandth of a degree. Tiles
// lie exactly on an edge only at multiples of 45 degrees, and are otherwise far
// enough from one that every platform agrees.
func cone(f, s, r, angle int) bool {
	off := int(math.Round(math.Atan2(float64(abs(s)), float64(f)) * 180_000 / math.Pi))
	return circle(f, s, r) && (f != 0 || s != 0) && 2*off <= angle*1000
}

func abs(n int) int { return max(n, -n) }

// Tiles lays the shape on the ground, row by row. Exposed says which tiles are
// walkable and in sight of the origin.
func (sh *Shape) Tiles(origin wire.Point, facing wire.Dir, exposed func(wire.Point) bool) (tiles []wire.Point) {
	ahead := facing.Delta()
	for y := -wire.SightRadius; y <= wire.SightRadius; y++ {
		for x := -wire.SightRadius; x <= wire.SightRadius; x++ {
			p := origin.Add(wire.Point{X: x, Y: y})
			if sh.Has(x*ahead.X+y*ahead.Y, y*ahead.X-x*ahead.Y) && exposed(p) {
				tiles = append(tiles, p)
			}
		}
	}
	return tiles
}
