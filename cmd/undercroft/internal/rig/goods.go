package rig

import "regexp"

var goldText = regexp.MustCompile(`\$ ?(\d+)`)

// Gold returns what the player carries.
func (s Screen) Gold() int { return s.numbers(goldText)[0] }

// Visit walks to the nearest fixture that is drawn as a glyph, and returns once
// its dialog shows some text.
func (c *Client) Visit(glyph, text string) {
	c.t.Helper()
	// The clicking ends with the dialog's key bar: the text may come later.
	c.steer("visiting "+glyph, func(s Screen) bool { return s.Contains("Walk on") }, func(m Map) Point {
		for _, p := range m.Reachable() {
			if m.Tile(p).Text == glyph {
				return p
			}
		}
		return m.Self
	})
	c.WaitFor(text)
}
