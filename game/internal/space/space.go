// Package space finds what stands near a tile, at a cost that depends on how
// much is near it and not on the size of the floor or its population.
package space

import (
	"cmp"
	"slices"

	"example.com/undercroft/game/wire"
)

// side is the width and height of a bucket: about a sight's radius, so that a
// look round touches nine buckets at most.
const side = 8

// Entry is one thing and its place.
type Entry struct {
	ID wire.EntityID
	At wire.Point
}

// Index is a grid of buckets over one floor. The order of its answers depends
// only on what it holds, so one that is rebuilt from a snapshot answers alike.
type Index struct {
	columns, rows int
	buckets       [][]Entry // each sorted by id
}

// New returns an empty index for a floor.
func New(width, height int) *Index {
	columns, rows := (width+side-1)/side, (height+side-1)/side
	return &Index{columns: columns, rows: rows, buckets: make([][]Entry, columns*rows)}
}

// Add records that something stands on a tile of the floor.
func (x *Index) Add(id wire.EntityID, at wire.Point) {
	bucket, i, _ := x.find(id, at)
	*bucket = slices.Insert(*bucket, i, Entry{id, at})
}

// Remove forgets what was added at a tile.
func (x *Index) Remove(id wire.EntityID, at wire.Point) {
	if bucket, i, ok := x.find(id, at); ok {
		*bucket = slices.Delete(*bucket, i, i+1)
	}
}

func (x *Index) find(id wire.EntityID, at wire.Point) (*[]Entry, int, bool) {
	bucket := &x.buckets[at.Y/side*x.columns+at.X/side]
	i, ok := slices.BinarySearchFunc(*bucket, id, func(e Entry, id wire.EntityID) int { return cmp.Compare(e.ID, id) })
	return bucket, i, ok
}

// Within yields what stands within a range of p, diagonals counting 1. The
// index must not change meanwhile.
func (x *Index) Within(p wire.Point, within int) func(yield func(Entry) bool) {
	return func(yield func(Entry) bool) {
		left, right := max(0, p.X-within)/side, min(x.columns-1, (p.X+within)/side)
		for row := max(0, p.Y-within) / side; row <= min(x.rows-1, (p.Y+within)/side); row++ {
			for column := left; column <= right; column++ {
				for _, e := range x.buckets[row*x.columns+column] {
					if p.Range(e.At) <= within && !yield(e) {
						return
					}
				}
			}
		}
	}
}

// At is the first thing on a tile, or zero.
func (x *Index) At(p wire.Point) wire.EntityID {
	for e := range x.Within(p, 0) {
		return e.ID
	}
	return 0
}

// SortNearest orders entries by their distance from p, and then by id.
func SortNearest(entries []Entry, p wire.Point) {
	distance := func(e Entry) int { return p.Range(e.At)<<16 + p.Steps(e.At) }
	slices.SortFunc(entries, func(a, b Entry) int {
		if d := distance(a) - distance(b); d != 0 {
			return d
		}
		return cmp.Compare(a.ID, b.ID)
	})
}
