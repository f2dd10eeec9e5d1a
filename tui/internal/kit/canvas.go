package kit

import "example.com/undercroft/tui/internal/screen"

// Canvas is one panel's place on the screen.
type Canvas struct {
	screen.Region
	Device
	Panel   Panel
	Blank   bool // true in the first frame of a layout
	Buttons []Button
}

// Button is some cells that can be clicked.
type Button struct {
	Area   screen.Rect // on the whole screen
	Action Action
}

// Reset clears the cells and the buttons.
func (c *Canvas) Reset() {
	c.Clear()
	c.Buttons = c.Buttons[:0]
}

// Button makes some cells of one row clickable, until the canvas is wiped.
func (c *Canvas) Button(x, y, width int, a Action) {
	if w, h := c.Size(); y < h {
		c.Buttons = append(c.Buttons, Button{c.Sub(screen.Rect{X: x, Y: y, W: min(width, w-x), H: 1}).Bounds(), a})
	}
}

// Within draws on a part of the canvas as if it were the whole.
func (c *Canvas) Within(part screen.Rect, draw func(*Canvas)) {
	inner := Canvas{Region: c.Sub(part), Device: c.Device, Buttons: c.Buttons}
	draw(&inner)
	c.Buttons = inner.Buttons
}

// Row starts writing at the left of a row.
func (c *Canvas) Row(y int) Pen { return Pen{Region: &c.Region, Y: y} }

// Centre writes s in the middle of a row.
func (c *Canvas) Centre(y int, s string, in *Ink) {
	width, _ := c.Size()
	c.Text(max(0, (width-screen.Width(s))/2), y, s, in.Cell)
}

// Device is what the player sees the screen on, and gives their orders with.
type Device struct {
	Touch   bool // a finger, on the screen and on the buttons round it
	Browser bool // a web page, which has a cookie where a terminal has an SSH key
	Plain   bool // a screen reader, which gets lines of text and no picture
}

// Wording picks the advice that the player can follow.
func (d Device) Wording(forKeys, forTouch string) string {
	if d.Touch {
		return forTouch
	}
	return forKeys
}
