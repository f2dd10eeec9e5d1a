package wire

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Color is a colour that a pack gives to something. The zero value is none, which
// leaves the choice to the client.
type Color uint32

const colorIsSet = 1 << 24 // tells black from none

// RGB returns the colour with the given parts of red, green and blue.
func RGB(r, g, b uint8) Color { return colorIsSet | Color(r)<<16 | Color(g)<<8 | Color(b) }

// RGB returns the colour's parts. Those of none are black's.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Or is c, or if c is none, the other.
func (c Color) Or(other Color) Color {
	if c == 0 {
		return other
	}
	return c
}

// String is "#rrggbb", or empty for none.
func (c Color) String() string {
	if c == 0 {
		return ""
	}
	return fmt.Sprintf("#%06x", uint32(c&^colorIsSet))
}

// namedColors are all among a terminal's 256, and can be read on a dark ground.
var namedColors = map[string]Color{
	"black": RGB(0x00, 0x00, 0x00), "grey": RGB(0xa8, 0xa8, 0xa8), "gray": RGB(0xa8, 0xa8, 0xa8), "white": RGB(0xff, 0xff, 0xff),
	"bone": RGB(0xd7, 0xd7, 0xaf), "brown": RGB(0xaf, 0x87, 0x5f), "red": RGB(0xff, 0x5f, 0x5f), "orange": RGB(0xff, 0x87, 0x00),
	"amber": RGB(0xff, 0xaf, 0x5f), "yellow": RGB(0xff, 0xd7, 0x5f), "olive": RGB(0xaf, 0xaf, 0x5f), "green": RGB(0x5f, 0xd7, 0x5f),
	"teal": RGB(0x5f, 0xaf, 0xaf), "blue": RGB(0x5f, 0x87, 0xff), "violet": RGB(0xaf, 0x87, 0xff), "pink": RGB(0xff, 0x87, 0xd7),
}

// ColorNames lists the names that ParseColor knows, in order.
func ColorNames() []string { return slices.Sorted(maps.Keys(namedColors)) }

// ParseColor reads "#rrggbb" or one of ColorNames, in either case.
func ParseColor(text string) (c Color, ok bool) {
	digits, isHex := strings.CutPrefix(text, "#")
	if !isHex {
		c, ok = namedColors[strings.ToLower(text)]
		return c, ok
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return 0, false
	}
	return colorIsSet | Color(rgb), true
}
