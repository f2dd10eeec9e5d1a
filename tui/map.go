package tui

import (
	"cmp"
	"math"
	"math/bits"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// flashLength is how long a hit shows on whoever took it.
const flashLength = wire.Second / 5

// farthestShift is how far apart two sights can be and still fit in litRow's bits.
const farthestShift = 64 - (2*wire.SightRadius + 1)

// mapPanel draws the floor round the player. Unless the map has scrolled, it
// touches only the tiles that are newly known, that came into sight or left it,
// and those that someone, loot or a telegraph was or is on.
type mapPanel struct {
	tileWidth int
	area      screen.Rect // on the screen; empty while the map is not shown
	corner    wire.Point  // the tile at the top left

	shown    *wire.View
	flashing bool   // whether shown was drawn with a flash, which time ends
	impact   impact // as drawn
}

func (p *mapPanel) refresh(s *state, c *canvas) {
	old, view := p.shown, s.view
	if view == old && !c.blank && !p.flashing {
		return
	}
	p.area, p.shown, p.flashing = c.Bounds(), view, false
	window := wire.Point{X: p.area.W / p.tileWidth, Y: p.area.H}
	corner := wire.Point{
		X: follow(p.corner.X, view.Self.At.X, window.X, view.Chart.Width),
		Y: follow(p.corner.Y, view.Self.At.Y, window.Y, view.Chart.Height),
	}
	if c.blank || corner != p.corner || !sameSize(view.Chart, old.Chart) || view.Sight.Origin.Range(old.Sight.Origin) > farthestShift {
		p.corner = corner
		for y := range window.Y {
			for x := range window.X {
				p.drawTile(c, corner.Add(wire.Point{X: x, Y: y}))
			}
		}
	} else {
		p.erase(c, old)
		p.reveal(c, old.Chart)
	}

	for i := len(view.Loot) - 1; i >= 0; i-- {
		loot := &view.Loot[i]
		p.draw(c, loot.At, itemFigure(loot.Glyph, loot.Rare))
	}
	p.drawGround(s, c)

	for i := range view.Party { // those in sight are drawn again below
		p.drawActor(s, c, &view.Party[i], figureIn(view, &view.Party[i]))
	}
	// The nearest are drawn last, and the player on top of them all.
	for i := len(view.Actors) - 1; i >= 0; i-- {
		a := &view.Actors[i]
		f := figureIn(view, a)
		if a.Windup == nil {
			if t := telegraphAt(view, a.At); t != nil {
				f.state = groundOf(t).state
			}
		} else if p.tileWidth == 1 {
			f = f.highlighted()
		}
		p.drawActor(s, c, a, f)
	}
	p.drawSelf(s, c)
}

// drawSelf keeps the player's ink whatever befalls them, so that they can always
// be found. What they stand on shows in the second column, and a hit underlines.
func (p *mapPanel) drawSelf(s *state, c *canvas) {
	self := &s.view.Self.Actor
	f := ownFigure(self)
	if t := telegraphAt(s.view, self.At); t != nil {
		f.state = groundOf(t).state
	}
	if s.clock.hurtWithin(self, flashLength) {
		f.style.Attr |= screen.Underline
		p.flashing = true
	}
	p.draw(c, self.At, f)
}

// recentre makes the next frame put the player in the middle.
func (p *mapPanel) recentre() { p.corner = wire.Point{X: math.MaxInt32, Y: math.MaxInt32} }

func sameSize(a, b *wire.Chart) bool { return a.Width == b.Width && a.Height == b.Height }

// reveal redraws the tiles on which an older chart of the same size differs.
func (p *mapPanel) reveal(c *canvas, old *wire.Chart) {
	chart := p.shown.Chart
	if chart == old {
		return
	}
	across := (chart.Width + wire.ChunkSide - 1) / wire.ChunkSide
	for i, is := range chart.Chunks {
		if was := old.Chunks[i]; is != was {
			is, was := cmp.Or(is, &unknownChunk), cmp.Or(was, &unknownChunk)
			corner := wire.Point{X: i % across * wire.ChunkSide, Y: i / across * wire.ChunkSide}
			for n := range is {
				if is[n] != was[n] {
					p.drawTile(c, corner.Add(wire.Point{X: n % wire.ChunkSide, Y: n / wire.ChunkSide}))
				}
			}
		}
	}
}

var unknownChunk wire.Chunk

// erase redraws the terrain wherever an older view had something else.
func (p *mapPanel) erase(c *canvas, old *wire.View) {
	was, is := &old.Sight, &p.shown.Sight
	left := min(was.Origin.X, is.Origin.X) - wire.SightRadius
	top, bottom := min(was.Origin.Y, is.Origin.Y), max(was.Origin.Y, is.Origin.Y)
	for y := top - wire.SightRadius; y <= bottom+wire.SightRadius; y++ {
		for changed := litRow(was, left, y) ^ litRow(is, left, y); changed != 0; changed &= changed - 1 {
			p.drawTile(c, wire.Point{X: left + bits.TrailingZeros64(changed), Y: y})
		}
	}
	p.eraseGround(c, old)
	p.drawTile(c, old.Self.At)
	for i := range old.Loot {
		p.drawTile(c, old.Loot[i].At)
	}
	for i := range old.Party {
		p.drawTile(c, old.Party[i].At)
	}
	for i := range old.Actors {
		p.drawTile(c, old.Actors[i].At)
	}
}

// litRow returns the tiles of row y that are in sight, as bits counted from the
// column left.
func litRow(sight *wire.Sight, left, y int) uint64 {
	row := y - sight.Origin.Y + wire.SightRadius
	if row < 0 || row >= len(sight.Rows) {
		return 0
	}
	return uint64(sight.Rows[row]) << (sight.Origin.X - wire.SightRadius - left)
}

// follow returns where a window starts along one side of the floor. It stays
// put until the player nears its edge and then jumps, since scrolling redraws
// everything and is hard on the eye.
func follow(start, player, window, floor int) int {
	if floor <= window {
		return (floor - window) / 2
	}
	// In a small window the full margin would leave no room to move in.
	margin := min(wire.SightRadius, window/2-2)
	if player-margin < start || player+margin >= start+window {
		start = player - window/2
	}
	return min(max(start, 0), floor-window)
}

// tileAt returns the tile of the floor under a cell of the screen.
func (p *mapPanel) tileAt(x, y int) (wire.Point, bool) {
	if !p.area.Contains(x, y) {
		return wire.Point{}, false
	}
	at := p.corner.Add(wire.Point{X: (x - p.area.X) / p.tileWidth, Y: y - p.area.Y})
	return at, at.X >= 0 && at.Y >= 0 && at.X < p.shown.Chart.Width && at.Y < p.shown.Chart.Height
}

// showing reports whether a tile is on the floor and on the screen.
func (p *mapPanel) showing(at wire.Point) bool {
	_, ok := p.tileAt(p.area.X+(at.X-p.corner.X+1)*p.tileWidth-1, p.area.Y+at.Y-p.corner.Y)
	return ok
}

func (p *mapPanel) drawTile(c *canvas, at wire.Point) {
	p.draw(c, at, terrain(p.shown.Chart.At(at), p.shown.Sight.Has(at)))
}

func (p *mapPanel) drawActor(s *state, c *canvas, a *wire.Actor, f figure) {
	if s.clock.hurtWithin(a, flashLength) {
		f = f.highlighted()
		p.flashing = true
	}
	p.draw(c, a.At, f)
}

func (p *mapPanel) draw(c *canvas, at wire.Point, f figure) {
	x, y := (at.X-p.corner.X)*p.tileWidth, at.Y-p.corner.Y
	if x+p.tileWidth > p.area.W { // half a tile would never be erased
		return
	}
	c.Set(x, y, rune(f.glyph), f.style)
	if p.tileWidth == 2 {
		c.Set(x+1, y, rune(f.state), f.style)
	}
}
