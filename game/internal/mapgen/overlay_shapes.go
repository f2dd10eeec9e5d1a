package mapgen

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// erodes reports whether a lake or a river washes a tile away. On a drawn floor the walls stand.
func (b *builder) erodes(p wire.Point, part Part) bool {
	palette := b.plan.Palette
	return b.inPart(p, part) && (b.is(p, palette.Ground) || b.plan.Generator != Drawn && (b.is(p, palette.Wall) || b.is(p, palette.Door)))
}

// layLakes lays round bodies, which wash away walls.
func (b *builder) layLakes(o *Overlay, times int) {
	b.cover(o, b.grow(o, times, 6, func(p wire.Point) bool { return b.erodes(p, o.In) }))
}

// layPatches lays ragged ones, which walls hold in.
func (b *builder) layPatches(o *Overlay, times int) { b.cover(o, b.grow(o, times, 2, b.suits(o))) }

// grow picks the tiles of some blobs of the overlay's size. Each starts on ground, and
// spreads to the nearest of a few tiles at its edge: the more it compares, the rounder it is.
func (b *builder) grow(o *Overlay, blobs, compared int, takes func(wire.Point) bool) (tiles []wire.Point) {
	met := newGrid[bool](b.Draft)
	for start := range shuffled(b.dice, where(b.inside(), b.suits(o))) {
		if blobs == 0 {
			break
		}
		if met.at(start) {
			continue
		}
		blobs--
		met.set(start, true)
		distance := func(p wire.Point) int { return p.Steps(start) + p.Range(start) }
		edge := []wire.Point{start}
		for size := 0; size < o.Size && len(edge) > 0; size++ {
			next := b.dice.Below(len(edge))
			for range compared - 1 {
				if other := b.dice.Below(len(edge)); distance(edge[other]) < distance(edge[next]) {
					next = other
				}
			}
			p := edge[next]
			edge[next] = edge[len(edge)-1]
			edge, tiles = edge[:len(edge)-1], append(tiles, p)
			for _, dir := range wire.Dirs() {
				if q := p.Step(dir); !met.at(q) && takes(q) {
					met.set(q, true)
					edge = append(edge, q)
				}
			}
		}
		for _, p := range edge {
			met.set(p, false)
		}
	}
	return tiles
}

// layRivers lays winding bands from one side of the map to the other. The first runs
// between the stairs, and each other across the one before.
func (b *builder) layRivers(o *Overlay, times int) {
	const fine, sharpest = 8, 6 // a course is kept in eighths of a tile
	up, _ := b.Exit(wire.Up)
	down, _ := b.Exit(wire.Down)
	southward := up.Toward(down).Delta().X != 0
	var tiles []wire.Point
	for range times {
		turn := pose{swap: southward}
		size := turn.turned(wire.Point{X: b.Width, Y: b.Height})
		middle := b.dice.Between(size.Y/3, size.Y*2/3) * fine
		course, drift := middle, 0
		for along := range size.X {
			last := course
			drift += b.dice.Between(-3, 3) + (middle-course)/(4*fine)
			drift = max(-sharpest, min(drift, sharpest))
			course += drift
			for across := min(last, course) / fine; across < max(last, course)/fine+o.Width; across++ {
				if p := turn.turned(wire.Point{X: along, Y: across - o.Width/2}); b.erodes(p, "") {
					tiles = append(tiles, p)
				}
			}
		}
		southward = !southward
	}
	b.cover(o, tiles)
	if b.plan.Generator != Drawn {
		b.tunnel(1) // to a reach that lies all in rock
	}
}

// layRows lines rooms with shelves, beds or graves, which have an aisle all round them.
func (b *builder) layRows(o *Overlay, times int) {
	rooms, suits, length := slices.Clone(b.Rooms), b.suits(o), cmp.Or(o.Size, 3)
	if o.In == InArena && b.Arena != nil {
		rooms = []*terrain.Region{b.Arena}
	}
	var tiles []wire.Point
	for room := range shuffled(b.dice, rooms) {
		if times == 0 {
			break
		}
		size, before := sizeOf(room.Bounds), len(tiles)
		turn := pose{swap: size.Y > size.X}
		for p := range room.Tiles {
			off := turn.turned(p.Sub(room.Bounds.Min))
			if off.Y%2 == 1 && off.X%(length+1) > 0 && suits(p) && len(where(terrain.Around(p, 1), b.open)) == 9 {
				tiles = append(tiles, p)
			}
		}
		if len(tiles) > before {
			times--
		}
	}
	b.cover(o, tiles)
}

// scatter lays single tiles, or places single things.
func (b *builder) scatter(o *Overlay, times int) {
	if o.Terrain == "" {
		b.place(o.Contents(), times, where(b.inside(), b.suits(o)))
		return
	}
	tile := b.plan.tileOf(o.Terrain, b.plan.Palette.Ground)
	if o.In == InWalls {
		b.cutShort(shortcut{through: b.rock, longest: 1, saves: 10}, times, func(wall []wire.Point) { b.Set(wall[0], tile) })
		return
	}
	var tiles []wire.Point
	atDoor := func(p wire.Point) bool { return b.At(p).Doorway }
	for p := range shuffled(b.dice, where(b.inside(), b.suits(o))) {
		if len(tiles) == times {
			break
		}
		// Harm may lie across a passage, if there is another way. What blocks steps may not.
		if beside(p, atDoor) == 0 && (!b.plan.Terrain[tile].BlocksSteps || terrain.CanBeSkirted(p, b.open)) {
			tiles = append(tiles, p)
		}
	}
	b.cover(o, tiles)
}
