package hud

import (
	"cmp"
	"math"
	"math/bits"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// FlashLength is how long a hit shows on whoever took it.
const FlashLength = wire.Second / 5

// farthestShift is how far apart two sights can be and still fit in litRow's bits.
const farthestShift = 64 - (2*wire.SightRadius + 1)

// Map draws the floor round the player. Unless the map has scrolled, it
// touches only the tiles that are newly known, that came into sight or left it,
// and those that someone, loot or a telegraph was or is on.
type Map struct {
	state   *client.State
	arrival int // of the state, as drawn

	TileWidth int
	Area      screen.Rect // on the screen; empty while the map is not shown
	corner    wire.Point  // the tile at the top left

	shown    *wire.View
	flashing bool          // whether shown was drawn with a flash, which time ends
	impact   client.Impact // as drawn
}

// NewMap makes a map of the floor that a state's view is of.
func NewMap(s *client.State) *Map { return &Map{state: s} }

// Refresh implements [kit.Panel].
func (p *Map) Refresh(c *kit.Canvas) {
	s := p.state
	old, view := p.shown, s.View
	if view == old && !c.Blank && !p.flashing {
		return
	}
	if p.arrival != s.Arrivals {
		p.arrival = s.Arrivals
		p.recentre()
	}
	p.Area, p.shown, p.flashing = c.Bounds(), view, false
	window := wire.Point{X: p.Area.W / p.TileWidth, Y: p.Area.H}
	corner := wire.Point{
		X: ScrollWindow(p.corner.X, view.Self.At.X, window.X, view.Chart.Width),
		Y: ScrollWindow(p.corner.Y, view.Self.At.Y, window.Y, view.Chart.Height),
	}
	if c.Blank || corner != p.corner || !sameSize(view.Chart, old.Chart) || view.Sight.Origin.Range(old.Sight.Origin) > farthestShift {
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
		p.draw(c, loot.At, ItemFigure(loot.Glyph, loot.Rare))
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
			if t := client.TelegraphAt(view, a.At); t != nil {
				f.Sign = TelegraphFigure(t).Sign
			}
		} else if p.TileWidth == 1 {
			f = f.Highlighted()
		}
		p.drawActor(s, c, a, f)
	}
	p.drawSelf(s, c)
}

// drawSelf keeps the player's ink whatever befalls them, so that they can always
// be found. What they stand on shows in the second column, and a hit underlines.
func (p *Map) drawSelf(s *client.State, c *kit.Canvas) {
	self := &s.View.Self.Actor
	f := ownFigure(self)
	if t := client.TelegraphAt(s.View, self.At); t != nil {
		f.Sign = TelegraphFigure(t).Sign
	}
	if s.Clock.HurtWithin(self, FlashLength) {
		f.Style.Attr |= screen.Underline
		p.flashing = true
	}
	p.draw(c, self.At, f)
}

// recentre makes the next frame put the player in the middle.
func (p *Map) recentre() { p.corner = wire.Point{X: math.MaxInt32, Y: math.MaxInt32} }

func sameSize(a, b *wire.Chart) bool { return a.Width == b.Width && a.Height == b.Height }

// reveal redraws the tiles on which an older chart of the same size differs.
func (p *Map) reveal(c *kit.Canvas, old *wire.Chart) {
	chart := p.shown.Chart
	if chart == old {
		return
	}
	mixed := chart.Kinds != nil || old.Kinds != nil // so signs alone do not show a change
	across := (chart.Width + wire.ChunkSide - 1) / wire.ChunkSide
	for i, is := range chart.Chunks {
		if was := old.Chunks[i]; is != was {
			is, was := cmp.Or(is, &unknownChunk), cmp.Or(was, &unknownChunk)
			corner := wire.Point{X: i % across * wire.ChunkSide, Y: i / across * wire.ChunkSide}
			for n := range is {
				at := corner.Add(wire.Point{X: n % wire.ChunkSide, Y: n / wire.ChunkSide})
				if is[n] != was[n] || mixed && *chart.TerrainAt(at) != *old.TerrainAt(at) {
					p.drawTile(c, at)
				}
			}
		}
	}
}

var unknownChunk wire.Chunk

// erase redraws the terrain wherever an older view had something else.
func (p *Map) erase(c *kit.Canvas, old *wire.View) {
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

// ScrollWindow returns where a window starts along one side of the floor. It stays
// put until the player nears its edge and then jumps, since scrolling redraws
// everything and is hard on the eye.
func ScrollWindow(start, player, window, floor int) int {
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

// TileAt returns the tile of the floor under a cell of the screen.
func (p *Map) TileAt(x, y int) (wire.Point, bool) {
	if !p.Area.Contains(x, y) {
		return wire.Point{}, false
	}
	at := p.corner.Add(wire.Point{X: (x - p.Area.X) / p.TileWidth, Y: y - p.Area.Y})
	return at, at.X >= 0 && at.Y >= 0 && at.X < p.shown.Chart.Width && at.Y < p.shown.Chart.Height
}

// CellOf is where on the map's canvas a tile is drawn.
func (p *Map) CellOf(at wire.Point) (x, y int) {
	return (at.X - p.corner.X) * p.TileWidth, at.Y - p.corner.Y
}

// Showing reports whether a tile is on the floor and on the screen.
func (p *Map) Showing(at wire.Point) bool {
	_, ok := p.TileAt(p.Area.X+(at.X-p.corner.X+1)*p.TileWidth-1, p.Area.Y+at.Y-p.corner.Y)
	return ok
}

func (p *Map) drawTile(c *kit.Canvas, at wire.Point) {
	p.draw(c, at, TerrainFigure(p.shown.Chart.TerrainAt(at), p.shown.Sight.Has(at)))
}

func (p *Map) drawActor(s *client.State, c *kit.Canvas, a *wire.Actor, f kit.Figure) {
	if s.Clock.HurtWithin(a, FlashLength) {
		f = f.Highlighted()
		p.flashing = true
	}
	p.draw(c, a.At, f)
}

func (p *Map) draw(c *kit.Canvas, at wire.Point, f kit.Figure) {
	x, y := p.CellOf(at)
	if x+p.TileWidth > p.Area.W { // half a tile would never be erased
		return
	}
	c.Set(x, y, rune(f.Glyph), f.Style)
	if p.TileWidth == 2 {
		c.Set(x+1, y, rune(f.Sign), f.Style)
	}
}
