package hud

import (
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

var (
	remainsFigure = kit.Figure{Glyph: signDead, Sign: ' ', Style: screen.Style{Fg: screen.White, Ink: 138}}
	traceStyle    = screen.Style{Fg: screen.Magenta, Attr: screen.Bold, Ink: 183}
	graveStyle    = screen.Style{Fg: screen.White, Attr: screen.Reverse, Ink: 250}
	pingFigure    = kit.Figure{Glyph: '>', Sign: '<', Style: screen.Style{Fg: screen.Cyan, Attr: screen.Reverse, Ink: 117}}
)

// composeOverlay lays out all but the terrain, from the bottom up.
func (p *Map) composeOverlay(s *client.State) {
	view := s.View
	p.layImpacts(s)
	p.layTelegraphs(s, false)
	p.layPaths(s)
	p.layTelegraphs(s, true)
	p.layRemains(s)
	for i := range view.Traces {
		p.lay(view.Traces[i].At, TraceFigure(&view.Traces[i]))
	}
	for i := range slices.Backward(view.Loot) {
		loot := &view.Loot[i]
		p.lay(loot.At, ItemFigure(loot.Glyph, loot.Rare))
	}
	p.layShots(s)
	for i := range view.Party {
		if a := &view.Party[i]; client.ActorIn(view, a.ID) == nil {
			p.layActor(s, a)
		}
	}
	// The nearest are laid last, and the player on top of them all.
	for i := len(view.Actors) - 1; i >= 0; i-- {
		p.layActor(s, &view.Actors[i])
	}
	for i := range view.Pings {
		p.layPing(view.Pings[i].At)
	}
	p.laySelf(s)
	p.layNumbers(s)
}

// TraceFigure is how a trace looks: a corpse that may rise, a tell, or a grave.
func TraceFigure(t *wire.Trace) kit.Figure {
	if t.Kind == wire.Headstone {
		return kit.Figure{Glyph: t.Glyph, Sign: '_', Style: graveStyle} // the sign tells it from a doorway
	}
	return kit.Figure{Glyph: t.Glyph, Sign: '?', Style: traceStyle}
}

// layRemains marks where things have lately died, if that hides nothing that matters.
func (p *Map) layRemains(s *client.State) {
	if s.Combat.Until <= s.View.Now {
		return
	}
	for _, r := range &s.Combat.Remains {
		t := p.chart.TerrainAt(r.At)
		if p.sight.Has(r.At) && t.Sign == wire.Floor && !t.Harmful && t.ID != wire.SideStairs && p.isBare(r.At) && s.Clock.Before(r.Until) {
			p.lay(r.At, remainsFigure)
		}
	}
}

func (p *Map) layActor(s *client.State, a *wire.Actor) {
	f := figureIn(s.View, a)
	if a.Windup != nil && p.TileWidth == 1 || a.HurtAt != 0 && s.Motion() && s.Clock.HurtWithin(a, FlashLength) {
		f = f.Highlighted()
	}
	p.lay(a.At, f)
}

// layPing picks out a tile, or what is on it.
func (p *Map) layPing(at wire.Point) {
	s, inWindow := p.spotOf(at)
	i, covered := p.overlay.find(s)
	switch {
	case !inWindow:
	case !covered:
		p.lay(at, pingFigure)
	case p.overlay[i].figure.Style.Attr&screen.Reverse == 0:
		f := &p.overlay[i].figure
		*f = f.Highlighted()
		f.Style.Ink = pingFigure.Style.Ink
	}
}

// laySelf keeps the player's ink whatever befalls them, so that they can always
// be found. A warning under them shows in the second column, and a hit underlines.
func (p *Map) laySelf(s *client.State) {
	self := &s.View.Self.Actor
	own, _ := p.spotOf(self.At)
	f := ownFigure(self)
	if t := client.TelegraphAt(s.View, self.At); t != nil {
		f.Sign = TelegraphFigure(t, StageOf(t, s.Clock.Before)).Sign
	} else if i, covered := p.overlay.find(own); covered && p.overlay[i].layer == layerMark {
		f.Sign = p.overlay[i].figure.Sign
	}
	if s.Motion() && s.Clock.HurtWithin(self, FlashLength) {
		f.Style.Attr |= screen.Underline
	}
	p.cover(self.At, f)
}

// cover puts a figure on top of the overlay, in its own colours.
func (p *Map) cover(at wire.Point, f kit.Figure) {
	if s, inWindow := p.spotOf(at); inWindow {
		p.overlay.put(cover{spot: s, figure: f})
	}
}

// mark is cover for a warning, which shows through what is laid on it.
func (p *Map) mark(at wire.Point, f kit.Figure) {
	if s, inWindow := p.spotOf(at); inWindow {
		p.overlay.put(cover{spot: s, figure: f, layer: layerMark})
	}
}

// lay puts a figure on top of the overlay, on the background of what is there. If that
// is a warning, it takes a second column that has nothing more pressing to say.
func (p *Map) lay(at wire.Point, f kit.Figure) {
	s, inWindow := p.spotOf(at)
	if !inWindow {
		return
	}
	i, covered := p.overlay.find(s)
	if !covered {
		p.overlay = slices.Insert(p.overlay, i, cover{spot: s, figure: f.On(p.terrainAt(s))})
		return
	}
	below := &p.overlay[i]
	if below.layer == layerMark && (f.Sign == ' ' || f.Sign == signAlly || f.Sign == signTarget || f.Glyph == '@' && f.Sign != signWindup) {
		f.Sign = below.figure.Sign
	}
	below.figure = f.On(below.figure)
}

// isBare reports whether a tile is in the window, with nothing over its terrain.
func (p *Map) isBare(at wire.Point) bool {
	s, inWindow := p.spotOf(at)
	_, covered := p.overlay.find(s)
	return inWindow && !covered
}
