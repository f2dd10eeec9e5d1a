package hud

import (
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// Inset is a panel with another player's whole play screen in it. Nothing in it can be clicked.
type Inset struct {
	source func() *client.State
	screen *Screen // nil while there is nothing to show
	page   Page
}

// NewInset shows whichever onlooker's state source returns, which may be nil.
func NewInset(source func() *client.State) *Inset { return &Inset{source: source} }

// Refresh implements [kit.Panel].
func (p *Inset) Refresh(c *kit.Canvas) {
	s := p.source()
	if s == nil || s.View == nil {
		return
	}
	if p.screen == nil || p.screen.state != s {
		floor := NewMap(s)
		p.screen, p.page = NewScreen(s, floor, nil), Page{Stage: floor, Footer: abilityBar(s)}
	}
	if c.Blank {
		p.screen.Invalidate()
	}
	p.screen.draw(c.Region, &p.page)
}
