package kit

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/screen"
)

// KeyLabel is a reminder of a key. It can be clicked if it has an action, or if
// the key is Tab or Enter, whose meaning is the open page's to say.
type KeyLabel struct {
	Key, Label string
	Click      Action
}

// KeyBar shows as many reminders as fit on a row. A touch screen gets only those
// that can be tapped.
func KeyBar(labels ...KeyLabel) Panel { return Static(func(c *Canvas) { DrawKeys(c, labels) }) }

// DrawKeys draws what a [KeyBar] does.
func DrawKeys(c *Canvas, labels []KeyLabel) {
	p, gap := c.Row(0), 3
	if c.Touch {
		gap = 1
	}
	for _, l := range labels {
		if c.Touch && l.Action() == nil {
			continue
		}
		if l.widthOn(c.Device) > p.Room() {
			return
		}
		DrawKey(c, &p, l)
		p.X += gap
	}
}

// Width is the most that a reminder takes, on any device.
func (l KeyLabel) Width() int { return screen.Width(l.Key) + 1 + screen.Width(l.Label) }

func (l KeyLabel) widthOn(d Device) int {
	if d.Touch && l.Label != "" {
		return len("[]") + screen.Width(l.Label)
	}
	return l.Width()
}

// Action is what a click on the reminder does, or nil.
func (l KeyLabel) Action() Action {
	if l.Click != nil {
		return l.Click
	}
	return pageKeys[l.Key]
}

// pageKeys are the keys whose meaning is the open page's to say.
var pageKeys = map[string]Action{"Tab": keyPress(tea.KeyTab), "Enter": keyPress(tea.KeyEnter)}

// DrawKey draws a reminder, which is a button if it has an action.
func DrawKey(c *Canvas, p *Pen, l KeyLabel) { drawButton(c, p, l, l.Action()) }

// drawButton draws a reminder on which a click does a, unless that is nil.
func drawButton(c *Canvas, p *Pen, l KeyLabel, a Action) {
	if a != nil {
		c.Button(p.X, p.Y, l.widthOn(c.Device), a)
	}
	if c.Touch && l.Label != "" {
		p.Text("[", InkKey)
		p.Text(l.Label, InkPlain)
		p.Text("]", InkKey)
		return
	}
	p.Text(l.Key, InkKey)
	p.Text(" ", InkPlain)
	p.Text(l.Label, InkPlain)
}
