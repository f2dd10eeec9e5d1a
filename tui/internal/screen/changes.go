package screen

import (
	"math/bits"
	"sync"
)

// A block is as many codes as fill a line of the processor's cache. Each row
// begins with a new one.
const (
	blockWidth   = 32
	blocksPerRow = (MaxWidth + blockWidth - 1) / blockWidth
)

type block [blockWidth]code

// changes is how a grid differs from what its painter last sent. A grid holds
// one only from the first stroke of a frame until it is painted, so a
// connection needs no second copy of its screen, and the memory that a frame
// works in is still in the processor's cache from someone else's.
type changes struct {
	before  [MaxHeight][blocksPerRow]block // of the touched blocks only
	touched [MaxHeight]uint8               // a bit for each block that has been drawn in
	differ  [MaxHeight]columns             // until painting, only what the codes cannot tell: a new rare character
}

var changesPool = sync.Pool{New: func() any { return new(changes) }}

// edit returns some codes of a row to be written to, having remembered for the
// painter what they were.
func (g *Grid) edit(x, y, width int) []code {
	codes := g.codes[y*g.stride:]
	if g.painted {
		ch := g.pending()
		for n := uint(x) / blockWidth; n*blockWidth < uint(x+width); n++ {
			if ch.touched[y]>>n&1 == 0 {
				ch.touched[y] |= 1 << n
				ch.before[y][n] = block(codes[n*blockWidth:])
			}
		}
	}
	return codes[x : x+width]
}

func (g *Grid) pending() *changes {
	if g.changes == nil {
		g.changes = changesPool.Get().(*changes)
	}
	return g.changes
}

// forgetScreen makes the next differences those from a blank screen.
func (g *Grid) forgetScreen() {
	g.painted = true
	ch := g.pending()
	clear(ch.before[:g.height])
	clear(ch.differ[:g.height])
	for y := range g.height {
		ch.touched[y] = 1<<(g.stride/blockWidth) - 1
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
	wanted := true
	for y, touched := range ch.touched[:g.height] {
		if touched == 0 {
			continue
		}
		differing := &ch.differ[y]
		for ; touched != 0; touched &= touched - 1 {
			n := bits.TrailingZeros8(touched)
			now := (*block)(g.codes[y*g.stride+n*blockWidth:])
			differing[n/2] |= now.differingFrom(&ch.before[y][n]) << (n % 2 * blockWidth)
		}
		if wanted && *differing != (columns{}) {
			wanted = yield(y, differing)
		}
		ch.touched[y], *differing = 0, columns{}
	}
	g.changes = nil
	changesPool.Put(ch)
}

// differingFrom returns a bit for each code that is not the same in the other block.
func (b *block) differingFrom(other *block) (set uint64) {
	type word [4]code // compared in one instruction
	for i := 0; i <= blockWidth-len(word{}); i += len(word{}) {
		is, was := (*word)(b[i:]), (*word)(other[i:])
		if *is == *was {
			continue
		}
		for k := range is {
			set |= uint64(min(is[k]^was[k], 1)) << ((i + k) & 63)
		}
	}
	return set
}

// columns is a set of the columns of one row.
type columns [MaxWidth/64 + 1]uint64

func (s *columns) add(x int)      { s[x>>6] |= 1 << (x & 63) }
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
