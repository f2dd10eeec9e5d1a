package screen

// Rect is a rectangle of cells, with its top left corner at (X, Y).
type Rect struct{ X, Y, W, H int }

// Contains reports whether the cell (x, y) lies in r.
func (r Rect) Contains(x, y int) bool {
	return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H
}

func (r Rect) intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	w, h := min(r.X+r.W, o.X+o.W)-x, min(r.Y+r.H, o.Y+o.H)-y
	if w <= 0 || h <= 0 {
		return Rect{}
	}
	return Rect{x, y, w, h}
}

// Region is a window on a grid, with (0, 0) at its own top left corner.
// Whatever is drawn outside it is dropped. It is a plain value that costs no
// allocation; get one from [Grid.All] or [Grid.Sub].
type Region struct {
	grid *Grid
	area Rect // in the grid's coordinates, as asked for
	clip Rect // the part of area that lies in every enclosing region
}

// Size returns the region's width and height.
func (r Region) Size() (width, height int) { return r.area.W, r.area.H }

// Bounds returns the region's place in its grid, to match clicks against.
func (r Region) Bounds() Rect { return r.area }

// Sub returns a part of r, given in r's coordinates.
func (r Region) Sub(part Rect) Region {
	area := Rect{r.area.X + part.X, r.area.Y + part.Y, max(part.W, 0), max(part.H, 0)}
	return Region{grid: r.grid, area: area, clip: area.intersect(r.clip)}
}

// visible is where r may draw, even if the grid has shrunk since r was taken.
func (r Region) visible() Rect {
	return Rect{r.clip.X, r.clip.Y, min(r.clip.W, r.grid.width-r.clip.X), min(r.clip.H, r.grid.height-r.clip.Y)}
}

// Set draws one character. One with no look of its own, such as a control
// character, is drawn as a space.
func (r Region) Set(x, y int, ch rune, style Style) {
	c, _ := glyph(ch)
	r.grid.putClipped(r.visible(), x+r.area.X, y+r.area.Y, c.styled(style.key()))
}

// SetBytes draws a few characters of one byte each, as [Region.Set] would. Its
// receiver is a pointer, since it draws every tile of a map.
func (r *Region) SetBytes(x, y int, text []byte, style Style) {
	g, left, top := r.grid, x+r.area.X, y+r.area.Y
	right := left + len(text)
	short := left < right && r.clip.Contains(left, top) && right <= min(r.clip.X+r.clip.W, g.width) && top < g.height
	for _, b := range text {
		short = short && isPrintable(b)
	}
	if !short {
		for i, b := range text {
			r.Set(x+i, y, rune(b), style)
		}
		return
	}
	writePlain(g.overwrite(left, top, len(text)), text, &g.styles, style.key())
}

// Text draws s on one row, and returns the column after its end, whether or
// not it all fitted. Control characters, line breaks among them, are dropped.
func (r Region) Text(x, y int, s string, style Style) int {
	clip, key := r.visible(), style.key()
	if isPlain(s) {
		r.grid.putPlain(clip, r.area.X+x, r.area.Y+y, s, key)
		return x + len(s)
	}
	for c, rest, ok := nextGlyph(compose(s)); ok; c, rest, ok = nextGlyph(rest) {
		r.grid.putClipped(clip, r.area.X+x, r.area.Y+y, c.styled(key))
		x += c.width()
	}
	return x
}

// putPlain stores as much of some printable ASCII as lies in clip.
func (g *Grid) putPlain(clip Rect, x, y int, s string, style styleKey) {
	area := clip.intersect(Rect{x, y, len(s), 1})
	if area.W == 0 {
		return
	}
	writePlain(g.overwrite(area.X, y, area.W), s[area.X-x:], &g.styles, style)
}

// writePlain fills codes from the start of some printable ASCII.
func writePlain[Text string | []byte](codes []code, s Text, styles *styleTable, style styleKey) {
	ink, space := styles.code(style), styles.code(style.blank())
	for i := range codes {
		c := ink | code(s[i])
		if s[i] == ' ' {
			c = space
		}
		codes[i] = c
	}
}

// Fill covers the region with one character.
func (r Region) Fill(ch rune, style Style) {
	bare, _ := glyph(ch)
	c := bare.styled(style.key())
	clip, short := r.visible(), r.grid.styles.code(c.style)|c.code()
	for y := clip.Y; y < clip.Y+clip.H && clip.W > 0; y++ {
		switch {
		case short == 0:
			clear(r.grid.overwrite(clip.X, y, clip.W))
		case short.isRare():
			for x := clip.X; x < clip.X+clip.W; x += c.width() {
				r.grid.putClipped(clip, x, y, c)
			}
		default:
			codes := r.grid.overwrite(clip.X, y, clip.W)
			for i := range codes {
				codes[i] = short
			}
		}
	}
}

// Clear blanks the region.
func (r Region) Clear() { r.Fill(' ', Style{}) }

// Blit copies all of another grid, blanks included, with its corner at (x, y).
func (r Region) Blit(x, y int, src *Grid) {
	to := r.Sub(Rect{x, y, src.width, src.height})
	clip := to.visible()
	if clip.W <= 0 {
		return
	}
	for y := clip.Y; y < clip.Y+clip.H; y++ {
		from, left := src.row(y-to.area.Y), clip.X-to.area.X
		if from.rare == nil && src.styles.count == 0 {
			copy(r.grid.overwrite(clip.X, y, clip.W), from.codes[left:])
			continue
		}
		for i := range clip.W {
			switch c := from.at(left + i); {
			case c.char&wideTail == 0:
				r.grid.putClipped(clip, clip.X+i, y, c)
			case i == 0:
				r.grid.put(clip.X, y, char(0).styled(c.style))
			}
		}
	}
}

// putClipped stores c if it lies in clip. Of a wide character that crosses the
// edge, the half inside becomes a space.
func (g *Grid) putClipped(clip Rect, x, y int, c Cell) {
	left := clip.Contains(x, y)
	if c.char&wideHead != 0 {
		right := clip.Contains(x+1, y)
		if left != right {
			c = char(0).styled(c.style)
		}
		if right && !left {
			g.put(x+1, y, c)
		}
	}
	if left {
		g.put(x, y, c)
	}
}
