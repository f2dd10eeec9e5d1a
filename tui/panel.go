package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/screen"
)

// panel is a part of the picture.
type panel interface {
	// refresh is called in every frame. It draws as little as will bring the
	// canvas up to date, and does not allocate during play.
	refresh(*state, *canvas)
}

// shows makes a panel from two functions. read picks out what the panel shows,
// in every frame; draw is given a blank canvas whenever that has changed. Since
// draw sees nothing else, a panel cannot go stale.
func shows[T comparable](read func(*state) T, draw func(*canvas, *T)) panel {
	return &memo[T]{read: read, draw: draw}
}

type memo[T comparable] struct {
	read  func(*state) T
	draw  func(*canvas, *T)
	shown T
}

func (p *memo[T]) refresh(s *state, c *canvas) {
	if now := p.read(s); c.blank || now != p.shown {
		p.shown = now
		c.wipe()
		p.draw(c, &p.shown)
	}
}

// fixed is a panel that is drawn once for each layout.
type fixed func(*canvas)

func (draw fixed) refresh(_ *state, c *canvas) {
	if c.blank {
		draw(c)
	}
}

// canvas is one panel's place on the screen.
type canvas struct {
	screen.Region
	device
	panel   panel
	blank   bool // true in the first frame of a layout
	buttons []button
}

// action is what a click does. Pointers make good actions, since putting one in
// an interface allocates nothing.
type action interface{ perform(*model) tea.Cmd }

type button struct {
	area   screen.Rect // on the whole screen
	action action
}

func (c *canvas) wipe() {
	c.Clear()
	c.buttons = c.buttons[:0]
}

// button makes some cells of one row clickable, until the canvas is wiped.
func (c *canvas) button(x, y, width int, a action) {
	if w, h := c.Size(); y < h {
		c.buttons = append(c.buttons, button{c.Sub(screen.Rect{X: x, Y: y, W: min(width, w-x), H: 1}).Bounds(), a})
	}
}

// within draws on a part of the canvas as if it were the whole.
func (c *canvas) within(part screen.Rect, draw func(*canvas)) {
	inner := canvas{Region: c.Sub(part), device: c.device, buttons: c.buttons}
	draw(&inner)
	c.buttons = inner.buttons
}

// row starts writing at the left of a row.
func (c *canvas) row(y int) pen { return pen{region: &c.Region, y: y} }

// centre writes s in the middle of a row.
func (c *canvas) centre(y int, s string, in *ink) {
	width, _ := c.Size()
	c.Text(max(0, (width-screen.Width(s))/2), y, s, in.cell)
}
