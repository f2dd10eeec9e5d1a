package tui

import (
	"slices"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// What the ground shows, in both columns of a tile.
const (
	signHostile  = 'x'
	signFriendly = ':'
	signImpact   = '*'
)

// telegraphAt returns the telegraph over a tile that matters most: a hostile
// one before a friendly one, and then the first to land. It is nil for none.
func telegraphAt(view *wire.View, at wire.Point) (worst *wire.Telegraph) {
	for i := range view.Telegraphs {
		t := &view.Telegraphs[i]
		worse := worst == nil || t.Hostile && !worst.Hostile || t.Hostile == worst.Hostile && t.Land < worst.Land
		if worse && slices.Contains(t.Tiles, at) {
			worst = t
		}
	}
	return worst
}

// sameCast reports whether two telegraphs are told as one, as are the areas that
// one ability lays under several players at once.
func sameCast(a, b *wire.Telegraph) bool {
	return a.Name == b.Name && a.Land == b.Land && a.Hostile == b.Hostile
}

func groundOf(t *wire.Telegraph) figure {
	if t.Hostile {
		return figure{signHostile, signHostile, inkBad.cell}
	}
	return figure{signFriendly, signFriendly, inkNews.cell}
}

// impact is the telegraphs that landed between two views. One that was
// interrupted is gone before its time, and so is not among them.
type impact struct {
	before *wire.View // nil for no impact
	at     wire.Tick  // the time of the view after
}

// landed yields the telegraphs of the impact.
func (im impact) landed(yield func(*wire.Telegraph) bool) {
	if im.before == nil {
		return
	}
	for i := range im.before.Telegraphs {
		if t := &im.before.Telegraphs[i]; im.before.Now < t.Land && t.Land <= im.at && !yield(t) {
			return
		}
	}
}

// observe takes the newest impact, if there was one between these views.
func (im *impact) observe(old, view *wire.View) {
	next := impact{old, view.Now}
	for range next.landed {
		*im = next
	}
}

// drawGround draws what has just landed, and over it what is about to, with the
// hostile on top.
func (p *mapPanel) drawGround(s *state, c *canvas) {
	p.impact = impact{}
	if s.impact.before != nil && s.clock.before(s.impact.at+flashLength) {
		p.impact, p.flashing = s.impact, true
	}
	for t := range p.impact.landed {
		flash := figure{signImpact, signImpact, groundOf(t).style}
		flash.style.Attr |= screen.Bold // reversed, it would swallow the player
		for _, at := range t.Tiles {
			p.draw(c, at, flash)
		}
	}
	for _, hostile := range [...]bool{false, true} {
		for i := range p.shown.Telegraphs {
			if t := &p.shown.Telegraphs[i]; t.Hostile == hostile {
				for _, at := range t.Tiles {
					p.draw(c, at, groundOf(t))
				}
			}
		}
	}
}

// eraseGround undoes the drawGround of an older view.
func (p *mapPanel) eraseGround(c *canvas, old *wire.View) {
	for t := range p.impact.landed {
		for _, at := range t.Tiles {
			p.drawTile(c, at)
		}
	}
	for i := range old.Telegraphs {
		for _, at := range old.Telegraphs[i].Tiles {
			p.drawTile(c, at)
		}
	}
}

// windup writes what is coming and when, as in SLAM 1s, in at most width columns.
func (p *pen) windup(name string, seconds, width int, in *ink) {
	name, _ = screen.Cut(name, max(width-digits(seconds)-2, 0))
	p.capitals(name, in)
	p.text(" ", in)
	p.seconds(seconds, in)
}
