package hud

import (
	"bytes"
	"cmp"
	"math"
	"math/bits"
	"slices"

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
// touches only the tiles that are newly known, those whose light has changed, and
// those on which something has come, gone or changed.
type Map struct {
	state   *client.State
	arrival int // of the state, as drawn

	TileWidth int
	Area      screen.Rect // on the screen; empty while the map is not shown
	corner    wire.Point  // the tile at the top left
	window    wire.Point  // how many whole tiles fit

	// These are as last drawn.
	shown          *wire.View // only to be compared, since views are reused
	due            wire.Tick  // when time alone changes it; zero if never
	combatEvents   int
	chart          *wire.Chart
	sight          wire.Sight
	overlay, spare overlay
}

// NewMap makes a map of the floor that a state's view is of.
func NewMap(s *client.State) *Map { return &Map{state: s} }

// Refresh implements [kit.Panel].
func (p *Map) Refresh(c *kit.Canvas) {
	s := p.state
	view := s.View
	if view == p.shown && !c.Blank && p.combatEvents == s.Combat.Events && (p.due == 0 || s.Clock.Before(p.due)) {
		return
	}
	if p.arrival != s.Arrivals {
		p.arrival = s.Arrivals
		p.recentre()
	}
	oldCorner, oldChart, oldSight, oldOverlay := p.corner, p.chart, p.sight, p.overlay
	p.Area, p.shown, p.chart, p.sight = c.Bounds(), view, view.Chart, view.Sight
	p.window = wire.Point{X: p.Area.W / p.TileWidth, Y: p.Area.H}
	p.corner = wire.Point{
		X: ScrollWindow(p.corner.X, view.Self.At.X, p.window.X, p.chart.Width),
		Y: ScrollWindow(p.corner.Y, view.Self.At.Y, p.window.Y, p.chart.Height),
	}
	p.overlay, p.spare, p.combatEvents = p.spare[:0], oldOverlay, s.Combat.Events
	p.due = s.Clock.ValidUntil(func() { p.composeOverlay(s) })

	if c.Blank { // for a last column that is half a tile
		c.Sub(screen.Rect{X: p.window.X * p.TileWidth, W: 1, H: p.Area.H}).Fill(' ', Void.Style)
	}
	if c.Blank || p.corner != oldCorner || !sameSize(p.chart, oldChart) || p.sight.Origin.Range(oldSight.Origin) > farthestShift {
		oldOverlay = nil
		for y := range p.window.Y {
			for x := range p.window.X {
				p.drawTerrain(c, spotAt(x, y))
			}
		}
	} else {
		p.relight(c, &oldSight)
		p.reveal(c, oldChart)
	}
	p.overlay.changesFrom(oldOverlay,
		func(top cover) { p.draw(c, top.spot, top.figure) },
		func(bare spot) { p.drawTerrain(c, bare) })
}

// recentre makes the next frame put the player in the middle.
func (p *Map) recentre() { p.corner = wire.Point{X: math.MaxInt32, Y: math.MaxInt32} }

func sameSize(a, b *wire.Chart) bool { return a.Width == b.Width && a.Height == b.Height }

// reveal redraws the tiles on which an older chart of the same size differs.
func (p *Map) reveal(c *kit.Canvas, old *wire.Chart) {
	chart := p.chart
	if chart == old {
		return
	}
	// Kinds can be compared by number only if the numbers mean what they did.
	renumbered := len(old.Legend) > len(chart.Legend) || !slices.Equal(old.Legend, chart.Legend[:len(old.Legend)])
	across := (chart.Width + wire.ChunkSide - 1) / wire.ChunkSide
	for i := range chart.Chunks {
		if chart.SharesChunk(old, i) {
			continue
		}
		is, was := cmp.Or(chart.Chunks[i], &unknownChunk), cmp.Or(old.Chunks[i], &unknownChunk)
		isKind, wasKind := kindsIn(chart, i), kindsIn(old, i)
		corner := wire.Point{X: i % across * wire.ChunkSide, Y: i / across * wire.ChunkSide}
		for y := range wire.ChunkSide {
			from, to := y*wire.ChunkSide, (y+1)*wire.ChunkSide
			if !renumbered && signRow(is[from:to]) == signRow(was[from:to]) && bytes.Equal(isKind[from:to], wasKind[from:to]) {
				continue
			}
			for n := from; n < to; n++ {
				if renumbered || is[n] != was[n] || isKind[n] != wasKind[n] {
					p.redrawTerrain(c, corner.Add(wire.Point{X: n - from, Y: y}))
				}
			}
		}
	}
}

// signRow is a row of a chunk, to be compared whole.
type signRow [wire.ChunkSide]wire.Tile

var (
	unknownChunk  wire.Chunk
	standardKinds wire.KindChunk
)

func kindsIn(chart *wire.Chart, chunk int) *wire.KindChunk {
	if chart.Kinds == nil {
		return &standardKinds
	}
	return cmp.Or(chart.Kinds[chunk], &standardKinds)
}

// relight redraws the tiles whose light has changed.
func (p *Map) relight(c *kit.Canvas, was *wire.Sight) {
	is := &p.sight
	if *is == *was {
		return
	}
	left := min(was.Origin.X, is.Origin.X) - wire.SightRadius
	top, bottom := min(was.Origin.Y, is.Origin.Y), max(was.Origin.Y, is.Origin.Y)
	for y := top - wire.SightRadius; y <= bottom+wire.SightRadius; y++ {
		wasLit, wasNear := litRow(was, left, y)
		isLit, isNear := litRow(is, left, y)
		for changed := (wasLit ^ isLit) | (wasNear ^ isNear); changed != 0; changed &= changed - 1 {
			p.redrawTerrain(c, wire.Point{X: left + bits.TrailingZeros64(changed), Y: y})
		}
	}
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
	return at, at.X >= 0 && at.Y >= 0 && at.X < p.chart.Width && at.Y < p.chart.Height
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

// spotOf returns where a tile is in the window, if it is.
func (p *Map) spotOf(at wire.Point) (_ spot, inWindow bool) {
	x, y := at.X-p.corner.X, at.Y-p.corner.Y
	return spotAt(x, y), x >= 0 && y >= 0 && x < p.window.X && y < p.window.Y
}

// redrawTerrain draws a tile's terrain, if it shows.
func (p *Map) redrawTerrain(c *kit.Canvas, at wire.Point) {
	s, inWindow := p.spotOf(at)
	if _, covered := p.overlay.find(s); inWindow && !covered {
		p.drawTerrain(c, s)
	}
}

func (p *Map) drawTerrain(c *kit.Canvas, s spot) { p.draw(c, s, p.terrainAt(s)) }

func (p *Map) terrainAt(s spot) kit.Figure {
	x, y := s.tile()
	at := p.corner.Add(wire.Point{X: x, Y: y})
	return TerrainFigure(p.chart.TerrainAt(at), LightAt(&p.sight, at))
}

func (p *Map) draw(c *kit.Canvas, s spot, f kit.Figure) {
	x, y := s.tile()
	text := [...]byte{f.Glyph, f.Sign}
	c.SetBytes(x*p.TileWidth, y, text[:p.TileWidth], f.Style)
}
