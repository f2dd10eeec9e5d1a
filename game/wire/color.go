package wire

import "fmt"

// Color is a colour that a pack gives to something. The zero value is none, which
// leaves the choice to the client.
type Color uint32

const colorIsSet = 1 << 24 // tells black from none

// RGB returns the colour with the given parts of red, green and blue.
func RGB(r, g, b uint8) Color { return colorIsSet | Color(r)<<16 | Color(g)<<8 | Color(b) }

// RGB returns the colour's parts. Those of none are black's.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// String is "#rrggbb", or empty for none.
func (c Color) String() string {
	if c == 0 {
		return ""
	}
	return fmt.Sprintf("#%06x", uint32(c&^colorIsSet))
}
