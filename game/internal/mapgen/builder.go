package mapgen

import (
	"iter"
	"slices"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// builder is one attempt at a floor. A generator digs it, and overlays then cover it.
// Between those steps all open tiles are joined, so the way from one exit to another
// never leads through harm, a lock or a drawn room.
type builder struct {
	*terrain.Draft
	plan *Plan
	dice *dice.Dice

	claims    grid[claim]
	sites     []site       // where drawn rooms lie
	drawn     []*Drawing   // of each of the draft's Drawings
	scattered []wire.Point // the placements that no drawing fixed
	misfit    error        // says why the attempt came to nothing, if that was more than the dice
	fault     error        // of a custom generator, which ends all attempts
}

// claim is how far a tile is spoken for.
type claim uint8

const (
	unclaimed claim = iota
	settled         // it stays as it is
	setApart        // it stays, and no way leads over it: a drawn room, or a fixture
)

func newBuilder(p *Plan, d *dice.Dice) *builder {
	m := terrain.NewDraft(p.Terrain, p.Width, p.Height, p.Palette.Wall)
	return &builder{Draft: m, plan: p, dice: d, claims: newGrid[claim](m)}
}

// inside has all the tiles but the border, which stays rock.
func (b *builder) inside() terrain.Rect { return b.Bounds().Grown(-1) }

func (b *builder) is(p wire.Point, tile terrain.Tile) bool { return b.At(p) == b.plan.Terrain[tile] }

// free reports whether a tile may still be changed.
func (b *builder) free(p wire.Point) bool { return b.inside().Has(p) && b.claims.at(p) == unclaimed }

// rock reports whether a tile may be dug.
func (b *builder) rock(p wire.Point) bool { return b.free(p) && b.is(p, b.plan.Palette.Wall) }

// open reports whether the ways across the floor may lead over a tile.
func (b *builder) open(p wire.Point) bool {
	kind := b.At(p)
	return kind.Safe() && kind.Lock == "" && b.claims.at(p) != setApart
}

// lay changes a tile, if it is free.
func (b *builder) lay(p wire.Point, tile terrain.Tile) {
	if b.free(p) {
		b.Set(p, tile)
	}
}

func (b *builder) dig(tiles iter.Seq[wire.Point]) {
	for p := range tiles {
		b.lay(p, b.plan.Palette.Ground)
	}
}

func (b *builder) claim(tiles iter.Seq[wire.Point], c claim) {
	for p := range tiles {
		b.claims.set(p, max(c, b.claims.at(p)))
	}
}

// beside counts the four neighbours of a tile that meet a condition.
func beside(p wire.Point, meets func(wire.Point) bool) (count int) {
	for _, dir := range wire.Dirs() {
		if meets(p.Step(dir)) {
			count++
		}
	}
	return count
}

// where lists the tiles of a rectangle that meet a condition.
func where(within terrain.Rect, meets func(wire.Point) bool) (tiles []wire.Point) {
	for p := range within.Tiles {
		if meets(p) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

// shuffled yields items in a random order, and leaves the slice in some other.
func shuffled[T any](d *dice.Dice, items []T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i := range items {
			j := d.Between(i, len(items)-1)
			items[i], items[j] = items[j], items[i]
			if !yield(items[i]) {
				return
			}
		}
	}
}

// drop is a rectangle of some size at a random place within another, which must hold it.
func (b *builder) drop(size wire.Point, within terrain.Rect) terrain.Rect {
	span := size.Sub(wire.Point{X: 1, Y: 1})
	at := wire.Point{X: b.dice.Between(within.Min.X, within.Max.X-span.X), Y: b.dice.Between(within.Min.Y, within.Max.Y-span.Y)}
	return terrain.Rect{Min: at, Max: at.Add(span)}
}

// anySize is a width and a height between two bounds.
func (b *builder) anySize(least, most int) wire.Point {
	return wire.Point{X: b.dice.Between(least, most), Y: b.dice.Between(least, most)}
}

func sizeOf(r terrain.Rect) wire.Point { return r.Max.Sub(r.Min).Add(wire.Point{X: 1, Y: 1}) }

// unspoken reports whether every tile of a rectangle is unclaimed.
func (b *builder) unspoken(r terrain.Rect) bool {
	for p := range r.Tiles {
		if b.claims.at(p) != unclaimed {
			return false
		}
	}
	return true
}

// addRoom makes a room of the open tiles in a rectangle that no region has yet, if there are enough.
func (b *builder) addRoom(within terrain.Rect) {
	tiles := where(within, func(p wire.Point) bool { return b.open(p) && b.RegionAt(p) == nil && !b.At(p).Doorway })
	if len(tiles) >= minRoomSide*minRoomSide {
		b.AddRoom(slices.Values(tiles))
	}
}
