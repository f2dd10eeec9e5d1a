package screen

import (
	"math/bits"
	"sync"
)

// changes is how a grid differs from what its painter last sent. A grid holds
// one only from the first stroke of a frame until it is painted, so a
// connection needs no second copy of its screen, and the memory that a frame
// works in is still in the processor's cache from someone else's.
type changes struct {
	rows [MaxHeight]columns // the cells drawn on
	undo []formerCell       // what they held; none after forgetScreen
	room [512]formerCell    // for undo, in all but the largest frames
}

type formerCell struct {
	cell Cell
	x, y uint8
}

var changesPool = sync.Pool{New: func() any {
	ch := new(changes)
	ch.undo = ch.room[:0]
	return ch
}}

// store changes one cell, and remembers for the painter what it was.
func (g *Grid) store(x, y int, c Cell) {
	cell := &g.cells[y*g.width+x]
	former := *cell
	*cell = c
	if !g.painted {
		return
	}
	if g.changes == nil {
		g.changes = changesPool.Get().(*changes)
	}
	if ch := g.changes; !ch.rows[y].has(x) {
		ch.rows[y].add(x)
		ch.undo = append(ch.undo, formerCell{former, uint8(x), uint8(y)})
	}
}

// forgetScreen makes the next differences those from a blank screen.
func (g *Grid) forgetScreen() {
	g.painted = true
	if g.changes == nil {
		g.changes = changesPool.Get().(*changes)
	}
	g.changes.undo = g.changes.undo[:0]
	clear(g.changes.rows[:])
	for y := range g.height {
		for x, c := range g.row(y) {
			if c != 0 {
				g.changes.rows[y].add(x)
			}
		}
	}
}

// differences yields each row that has changed since the last call, from the
// top, with the columns that differ. A cell that was drawn on and then put
// back does not.
func (g *Grid) differences(yield func(y int, differing *columns) bool) {
	ch := g.changes
	if ch == nil {
		return
	}
	for _, former := range ch.undo {
		if x, y := int(former.x), int(former.y); g.cells[y*g.width+x] == former.cell {
			ch.rows[y].remove(x)
		}
	}
	for y := range g.height {
		if row := &ch.rows[y]; *row != (columns{}) && !yield(y, row) {
			break
		}
	}
	clear(ch.rows[:g.height])
	g.changes, ch.undo = nil, ch.undo[:0]
	changesPool.Put(ch)
}

// columns is a set of the columns of one row.
type columns [MaxWidth/64 + 1]uint64

func (s *columns) add(x int)      { s[x>>6] |= 1 << (x & 63) }
func (s *columns) remove(x int)   { s[x>>6] &^= 1 << (x & 63) }
func (s *columns) has(x int) bool { return s[x>>6]>>(x&63)&1 != 0 }

// from returns the first column of the set that is x or later, or else MaxWidth.
func (s *columns) from(x int) int {
	for ; x < MaxWidth; x = x&^63 + 64 {
		if rest := s[x>>6] >> (x & 63); rest != 0 {
			return x + bits.TrailingZeros64(rest)
		}
	}
	return MaxWidth
}
