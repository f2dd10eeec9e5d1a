package mapgen

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// The signs that need no legend. The first three stand for the floor's own terrain.
const (
	WallSign   = "#"
	signGround = "."
	signDoor   = "+"
	signUp     = "<"
	signDown   = ">"

	// StandardSigns lists them all.
	StandardSigns = WallSign + signGround + signDoor + signUp + signDown
)

// Drawing is a room or a floor as its author drew it.
type Drawing struct {
	Rows   Rows             `toml:"map" doc:"Rows of one length, with one sign for each tile."`
	Legend map[string]*Sign `toml:"legend" doc:"What each sign stands for. # . + < and > need none."`
}

// Rows is a rectangle of signs, each of which is one character.
type Rows [][]string

// Sign is what one character of a drawing stands for.
type Sign struct {
	Terrain  string `toml:"terrain" ref:"terrain" doc:"In place of the ground."`
	Creature string `toml:"creature" ref:"creature" doc:"It lives here."`
	Once     bool   `toml:"once" doc:"The creature does not come back."`
	Fixture  string `toml:"fixture" ref:"fixture" doc:"It stands here."`
	Item     string `toml:"item" ref:"item" doc:"What the sign's fixture holds, or else what lies here."`
	Loot     string `toml:"loot" ref:"loot" doc:"Rolled for what the sign's fixture holds, or else for what lies here."`
	Exit     string `toml:"exit" doc:"up or down for the main stairs, or the id of the floor to which side stairs lead."`
	// Elsewhere says that the sign is not drawn, but put once on plain ground
	// somewhere else on the floor, as the key of a vault may be.
	Elsewhere bool `toml:"elsewhere" doc:"The sign is not drawn: what it stands for is put in some other room of the floor."`

	// Opens lists the signs that let one pass once this one has been reached.
	Opens []string `toml:"-"`
	// Keys lists the locks that open for whoever has reached this sign.
	Keys []string `toml:"-"`
}

// Room is a drawing that is laid over generated floors. Whatever on its edge is not
// solid rock is a way in, and is joined to the rest of the floor.
type Room struct {
	ID      string   `toml:"-"`
	Tags    []string `toml:"tags" check:"max=16" doc:"Words by which a floor's overlays ask for it."`
	Upright bool     `toml:"upright" doc:"It is neither turned nor mirrored."`
	Drawing
}

// SplitRow is the signs of one line of a drawing, without the white space round them.
func SplitRow(line string) []string { return strings.Split(strings.TrimSpace(line), "") }

// Size is the width and the height.
func (r Rows) Size() wire.Point {
	if len(r) == 0 {
		return wire.Point{}
	}
	return wire.Point{X: len(r[0]), Y: len(r)}
}

// Signs yields each sign with its place, in the order in which the rows are read.
func (r Rows) Signs() iter.Seq2[wire.Point, string] {
	return func(yield func(wire.Point, string) bool) {
		for y, row := range r {
			for x, sign := range row {
				if !yield(wire.Point{X: x, Y: y}, sign) {
					return
				}
			}
		}
	}
}

// Meaning is what a sign stands for, with its terrain left empty if it is the floor's own.
func (d *Drawing) Meaning(sign string) Sign {
	switch meaning := d.Legend[sign]; {
	case meaning != nil:
		return *meaning
	case sign == signUp:
		return Sign{Exit: string(wire.Up)}
	case sign == signDown:
		return Sign{Exit: string(wire.Down)}
	}
	return Sign{}
}

// used lists the signs of the legend that are drawn or elsewhere, in order. With no
// rows, as when a custom generator has yet to draw them, that is all.
func (d *Drawing) used() []string {
	drawn := map[string]bool{}
	for _, sign := range d.Rows.Signs() {
		drawn[sign] = true
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d.Legend)), func(sign string) bool { return d.Rows != nil && !drawn[sign] && !d.Legend[sign].Elsewhere })
}

// Placed lists what the signs in use stand for.
func (d *Drawing) Placed() (signs []Sign) {
	for _, sign := range d.used() {
		signs = append(signs, d.Meaning(sign))
	}
	return signs
}

// tile is the terrain that a sign stands for on a floor.
func (p *Plan) tile(sign string, meaning Sign) terrain.Tile {
	switch {
	case meaning.Terrain != "":
		tile, _ := p.Terrain.Find(meaning.Terrain)
		return tile
	case sign == WallSign:
		return p.Palette.Wall
	case sign == signDoor:
		return p.Palette.Door
	}
	return p.Palette.Ground
}

// placement is what a sign puts on its tile.
func (s Sign) placement(at wire.Point) (placed terrain.Placement, ok bool) {
	placed = terrain.Placement{At: at, Creature: s.Creature, Once: s.Once, Fixture: s.Fixture, Item: s.Item, Loot: s.Loot}
	return placed, s.Places()
}

// Places reports whether the sign stands for more than terrain or stairs.
func (s Sign) Places() bool { return cmp.Or(s.Creature, s.Fixture, s.Item, s.Loot) != "" }

// pose is where a drawing lies on a map, and which of the eight ways round.
type pose struct {
	corner           wire.Point // the top left of its bounds
	across, up, swap bool       // mirrored left to right, top to bottom, and then about the diagonal
}

// turned is a size, or a point, with its axes as the pose has them.
func (o pose) turned(p wire.Point) wire.Point {
	if o.swap {
		return wire.Point{X: p.Y, Y: p.X}
	}
	return p
}

// bounds has the tiles that a drawing of some size covers.
func (o pose) bounds(size wire.Point) terrain.Rect {
	return terrain.Rect{Min: o.corner, Max: o.corner.Add(o.turned(size)).Sub(wire.Point{X: 1, Y: 1})}
}

// place is the tile on which a point of the drawing lies.
func (o pose) place(p, size wire.Point) wire.Point {
	if o.across {
		p.X = size.X - 1 - p.X
	}
	if o.up {
		p.Y = size.Y - 1 - p.Y
	}
	return o.corner.Add(o.turned(p))
}

// stamp copies a drawing onto the draft, with its exits and all that it places.
func (b *builder) stamp(room string, d *Drawing, o pose) *terrain.Drawn {
	size := d.Rows.Size()
	drawn := &terrain.Drawn{Room: room, Bounds: o.bounds(size), Places: map[string][]wire.Point{}}
	for point, sign := range d.Rows.Signs() {
		at, meaning := o.place(point, size), d.Meaning(sign)
		drawn.Places[sign] = append(drawn.Places[sign], at)
		b.Set(at, b.plan.tile(sign, meaning))
		switch meaning.Exit {
		case "":
		case string(wire.Up):
			b.AddExit(wire.Up, at, terrain.StairsUp)
		case string(wire.Down):
			b.AddExit(wire.Down, at, terrain.StairsDown)
		default:
			b.AddSideExit(meaning.Exit, at)
		}
		if placed, ok := meaning.placement(at); ok {
			b.Placements = append(b.Placements, placed)
		}
	}
	b.Drawings, b.drawn = append(b.Drawings, drawn), append(b.drawn, d)
	return drawn
}
