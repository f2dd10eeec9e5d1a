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
	codes         []code   // row after row
	stride        int      // from one row of codes to the next
	rare          [][]char // each row is nil until it has had one

	painted bool     // whether a painter has it, at this size
	changes *changes // since the last paint; nil if there are none, or no painter

	styles styleTable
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
	stride := (width + blockWidth - 1) / blockWidth * blockWidth
	*g = Grid{width: width, height: height, stride: stride, codes: make([]code, stride*height)}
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
		return Cell{}
	}
	row := g.row(y)
	return row.at(x)
}

// String returns the text without styles: a line for each row, less its
// trailing spaces.
func (g *Grid) String() string {
	var b []byte
	for y := range g.height {
		for x := range g.width {
			b = g.At(x, y).appendText(b)
		}
		b = append(bytes.TrimRight(b, " "), '\n')
	}
	return string(b)
}

func (g *Grid) row(y int) row {
	r := row{codes: g.codes[y*g.stride:][:g.width], styles: &g.styles}
	if g.rare != nil {
		r.rare = g.rare[y]
	}
	return r
}

// put stores a cell that fits at (x, y).
func (g *Grid) put(x, y int, c Cell) {
	short := g.styles.code(c.style) | c.code()
	if g.codes[y*g.stride+x] == short && (!short.isRare() || g.rare[y][x] == c.char) {
		return
	}
	codes := g.overwrite(x, y, c.width())
	codes[0] = short
	if short.isRare() {
		g.keep(x, y, c.char)
	}
	if c.char&wideHead != 0 {
		codes[1] = short
		g.keep(x+1, y, wideTail)
	}
}

// overwrite returns some codes of a row, all of which the caller will replace. It
// keeps the rule on which the painter relies: the halves of a wide character
// exist only together.
func (g *Grid) overwrite(x, y, width int) []code {
	codes := g.edit(x, y, width)
	if codes[0].isRare() && g.rare[y][x]&wideTail != 0 {
		g.blankHalf(x-1, y)
	}
	if codes[width-1].isRare() && g.rare[y][x+width-1]&wideHead != 0 {
		g.blankHalf(x+width, y)
	}
	return codes
}

// blankHalf puts a space in place of half a wide character.
func (g *Grid) blankHalf(x, y int) {
	half := &g.edit(x, y, 1)[0]
	*half = g.styles.code(g.styles.key(*half).blank())
}

// keep stores a rare character beside its code.
func (g *Grid) keep(x, y int, c char) {
	if g.rare == nil {
		g.rare = make([][]char, g.height)
	}
	if g.rare[y] == nil {
		g.rare[y] = make([]char, g.width)
	}
	if g.painted && g.rare[y][x] != c {
		g.changes.differ[y].add(x)
	}
	g.rare[y][x] = c
}
