package screen

import "bytes"

// The window sizes that [ClampSize] gives.
const (
	DefaultWidth, DefaultHeight = 80, 24
	MaxWidth, MaxHeight         = 250, 100
)

// ClampSize turns whatever size a client claims into one that is safe to
// allocate. A side of zero or less is unknown, and gets the default.
func ClampSize(width, height int) (int, int) {
	if width <= 0 {
		width = DefaultWidth
	}
	if height <= 0 {
		height = DefaultHeight
	}
	return min(width, MaxWidth), min(height, MaxHeight)
}

// Grid is a rectangle of cells: a whole screen, or a panel kept off screen for
// [Region.Blit]. It remembers where it changed, so a grid has one painter.
// The zero Grid is empty, and ready for Resize.
type Grid struct {
	width, height int
	cells         []Cell // row after row

	painted bool     // whether a painter has it, at this size
	changes *changes // since the last paint; nil if there are none, or no painter
}

// NewGrid returns a blank grid, of at most MaxWidth by MaxHeight cells.
func NewGrid(width, height int) *Grid {
	g := new(Grid)
	g.Resize(width, height)
	return g
}

// Resize blanks the grid and gives it a size of at most MaxWidth by MaxHeight.
// Regions taken before then draw nothing outside the new size.
func (g *Grid) Resize(width, height int) {
	width, height = max(0, min(width, MaxWidth)), max(0, min(height, MaxHeight))
	if width == g.width && height == g.height {
		g.All().Clear()
		return
	}
	*g = Grid{width: width, height: height, cells: make([]Cell, width*height)}
}

// Size returns the grid's width and height.
func (g *Grid) Size() (width, height int) { return g.width, g.height }

// All returns the whole grid as a region to draw in.
func (g *Grid) All() Region {
	all := Rect{W: g.width, H: g.height}
	return Region{grid: g, area: all, clip: all}
}

// Sub returns a part of the grid as a region to draw in.
func (g *Grid) Sub(r Rect) Region { return g.All().Sub(r) }

// At returns a cell, which is blank outside the grid.
func (g *Grid) At(x, y int) Cell {
	if !(Rect{W: g.width, H: g.height}).Contains(x, y) {
		return 0
	}
	return g.row(y)[x]
}

// String returns the text without styles: a line for each row, less its
// trailing spaces.
func (g *Grid) String() string {
	var b []byte
	for y := range g.height {
		for _, c := range g.row(y) {
			b = c.appendText(b)
		}
		b = append(bytes.TrimRight(b, " "), '\n')
	}
	return string(b)
}

func (g *Grid) row(y int) []Cell { return g.cells[y*g.width : (y+1)*g.width] }

// put stores a character that fits at (x, y). It keeps the rule on which the
// painter relies: the halves of a wide character exist only together.
func (g *Grid) put(x, y int, c Cell) {
	if g.cells[y*g.width+x] != c {
		g.replace(x, y, c)
	}
}

func (g *Grid) replace(x, y int, c Cell) {
	if (g.cells[y*g.width+x]|c)&(wideHead|wideTail) == 0 {
		g.store(x, y, c)
		return
	}
	row := g.row(y)
	if row[x]&wideTail != 0 {
		g.store(x-1, y, Cell(0).styled(row[x-1].Style()))
	}
	if after := x + c.width(); row[after-1]&wideHead != 0 {
		g.store(after, y, Cell(0).styled(row[after].Style()))
	}
	g.store(x, y, c)
	if c&wideHead != 0 {
		g.store(x+1, y, c&styleMask|wideTail)
	}
}
