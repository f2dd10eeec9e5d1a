package mapgen

import (
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

var overlays = map[OverlayKind]overlayRules{
	"lake":      {(*builder).layLakes, "terrain size", "shore crossing in"},
	"patch":     {(*builder).layPatches, "terrain size", "shore crossing in over"},
	River:       {(*builder).layRivers, "terrain width", "shore crossing"},
	"rows":      {(*builder).layRows, "terrain", "size in over"},
	Scatter:     {(*builder).scatter, "", "terrain fixture item loot in over"},
	RoomOverlay: {nil, "", "room tag"}, // see siteRooms
}

type overlayRules struct {
	lay          func(b *builder, o *Overlay, times int)
	needs, takes string // the keys that go with it
}

// Overlay is something that is laid over a floor once its generator has run. None
// touches the entrance, a drawn room or the ground beside an exit.
type Overlay struct {
	Kind   OverlayKind `toml:"kind" check:"required" doc:"What it lays."`
	Count  int         `toml:"count" check:"min=1,max=200" default:"1" doc:"How many; fewer if the floor has no place for more."`
	Chance int         `toml:"chance" check:"min=1,max=100" default:"100" doc:"Of each of them, in percent."`

	Terrain  string `toml:"terrain" ref:"terrain" doc:"What it is made of."`
	Shore    string `toml:"shore" ref:"terrain" doc:"For its tiles that touch dry ground."`
	Crossing string `toml:"crossing" ref:"terrain" doc:"Safe terrain, laid where it cuts a way."`
	Size     int    `toml:"size" check:"min=1,max=2000" doc:"In tiles."`
	Width    int    `toml:"width" check:"min=1,max=9" doc:"In tiles."`

	In   Part   `toml:"in" doc:"Where it may lie, if not anywhere but the arena."`
	Over string `toml:"over" ref:"terrain" use:"asks" doc:"What it is laid on, if not the ground."`

	Fixture string `toml:"fixture" ref:"fixture" doc:"What is scattered."`
	Item    string `toml:"item" ref:"item" doc:"What is scattered, or what the fixture holds."`
	Loot    string `toml:"loot" ref:"loot" doc:"Rolled for what is scattered, or for what the fixture holds."`

	Room string `toml:"room" ref:"room" doc:"The drawn room to place."`
	Tag  string `toml:"tag" mentions:"tag" doc:"Any drawn room with this tag is placed."`
}

// OverlayKind names a way to lay something over a floor.
type OverlayKind string

// The kinds that have rules of their own.
const (
	RoomOverlay OverlayKind = "room"
	River       OverlayKind = "river"
	Scatter     OverlayKind = "scatter"
)

// Words lists the kinds of overlay.
func (OverlayKind) Words() (words []string) {
	for _, kind := range slices.Sorted(maps.Keys(overlays)) {
		words = append(words, string(kind))
	}
	return words
}

// Keys gives the keys that an overlay of this kind must have, and the others that it may have.
func (k OverlayKind) Keys() (needs, takes []string) {
	return strings.Fields(overlays[k].needs), strings.Fields(overlays[k].takes + " count chance")
}

// Part is where on a floor an overlay may lie. The zero value is anywhere but the arena.
type Part string

// The parts of a floor.
const (
	InRooms    Part = "rooms"
	InEdges    Part = "edges"    // of rooms
	InPassages Part = "passages" // whatever is not in a room
	InWalls    Part = "walls"    // that are one tile thick, and a long way round
	InArena    Part = "arena"
)

// Words lists the parts.
func (Part) Words() []string {
	return []string{string(InRooms), string(InEdges), string(InPassages), string(InWalls), string(InArena)}
}

// Contents is what a scatter places, other than terrain.
func (o *Overlay) Contents() Sign { return Sign{Fixture: o.Fixture, Item: o.Item, Loot: o.Loot} }

// OverlayFlaw is the error of a plan with an overlay that seldom comes out right.
type OverlayFlaw struct {
	Overlay    int // its index
	What, Mend string
}

func (f *OverlayFlaw) Error() string { return f.What + ": " + f.Mend }

// times rolls how often the overlay is laid.
func (o *Overlay) times(d *dice.Dice) (times int) {
	for range o.Count {
		if d.Percent(o.Chance) {
			times++
		}
	}
	return times
}

// layOverlays covers a floor that has been dug.
func (b *builder) layOverlays() {
	for _, o := range b.plan.Overlays {
		if lay := overlays[o.Kind].lay; lay != nil {
			lay(b, &o, o.times(b.dice))
		}
	}
}

// settleEnds keeps overlays off the entrance, the arena's walls and the exits, and leaves
// them the rest of the arena.
func (b *builder) settleEnds() {
	for _, region := range [...]*terrain.Region{b.Arena, b.Entrance} {
		if region == nil {
			continue
		}
		for p := range region.Tiles {
			b.claim(terrain.Around(p, 1).Tiles, settled)
		}
		for p := range region.Tiles {
			if region == b.Arena && beside(p, func(q wire.Point) bool { return !region.Has(q) && b.Walkable(q) }) == 0 {
				b.claims.set(p, unclaimed)
			}
		}
	}
	for _, exit := range b.Exits {
		b.claim(terrain.Around(exit.At, 1).Tiles, settled)
	}
	for _, placed := range b.Placements {
		b.claim(terrain.Around(placed.At, 1).Tiles, settled)
		if placed.Fixture != "" {
			b.claims.set(placed.At, setApart)
		}
	}
}

// tileOf is the tile with an id, or else another.
func (p *Plan) tileOf(id string, otherwise terrain.Tile) terrain.Tile {
	if tile, found := p.Terrain.Find(id); found {
		return tile
	}
	return otherwise
}

// inPart reports whether a tile is free, and in a part of the floor.
func (b *builder) inPart(p wire.Point, part Part) bool {
	if !b.free(p) || b.Arena.Has(p) != (part == InArena) {
		return false
	}
	switch part {
	case InRooms:
		return b.RegionAt(p) != nil
	case InEdges:
		return b.RegionAt(p) != nil && beside(p, func(q wire.Point) bool { return b.is(q, b.plan.Palette.Wall) }) > 0
	case InPassages:
		return b.RegionAt(p) == nil
	}
	return true
}

// suits tells the tiles on which an overlay may lie.
func (b *builder) suits(o *Overlay) func(wire.Point) bool {
	over := b.plan.tileOf(o.Over, b.plan.Palette.Ground)
	return func(p wire.Point) bool { return b.is(p, over) && b.inPart(p, o.In) }
}

const (
	largestPocket = 4  // an overlay swallows so many tiles, rather than keep a way to them
	longestBridge = 9  // of those that only save a walk
	bridgeSaves   = 18 // steps
)

// cover lays an overlay's terrain on some tiles, and then takes back or bridges as few
// of them as will leave the floor joined.
func (b *builder) cover(o *Overlay, tiles []wire.Point) {
	covered := newGrid[bool](b.Draft)
	for _, p := range tiles {
		covered.set(p, true)
	}
	ground := b.plan.tileOf(o.Over, b.plan.Palette.Ground)
	main := b.plan.tileOf(o.Terrain, ground)
	shore := b.plan.tileOf(o.Shore, main)
	dry := func(p wire.Point) bool { return !covered.at(p) && b.Walkable(p) }
	for _, p := range tiles {
		if beside(p, dry) > 0 {
			b.Set(p, shore)
		} else {
			b.Set(p, main)
		}
	}
	if !b.plan.Terrain[main].Safe() && b.plan.Generator != Drawn {
		b.swallowPockets(covered, main)
	}

	crossing := b.plan.tileOf(o.Crossing, b.plan.Palette.Ground)
	cross := func(line []wire.Point) { b.Fill(slices.Values(line), crossing) }
	if slices.ContainsFunc(tiles, func(p wire.Point) bool { return !b.open(p) }) {
		cross(b.links(covered.at))
	}
	if o.Crossing != "" {
		obstacle := func(p wire.Point) bool { return covered.at(p) && (!b.open(p) || b.At(p).StepCost > 1) }
		b.cutShort(shortcut{through: obstacle, longest: longestBridge, saves: bridgeSaves}, 1+len(tiles)/40, cross)
	}
}

// swallowPockets covers the scraps of ground that an overlay has cut off.
func (b *builder) swallowPockets(covered grid[bool], tile terrain.Tile) {
	for _, area := range areas(b.Draft, b.open) {
		if len(area) > largestPocket || slices.ContainsFunc(area, func(p wire.Point) bool { return !b.free(p) }) {
			continue
		}
		for _, p := range area {
			covered.set(p, true)
			b.Set(p, tile)
		}
	}
}
