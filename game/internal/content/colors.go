package content

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/undercroft/game/wire"
)

// namedColors are all among a terminal's 256, and can be read on a dark ground.
var namedColors = map[string]wire.Color{
	"black": wire.RGB(0x00, 0x00, 0x00), "grey": wire.RGB(0xa8, 0xa8, 0xa8), "gray": wire.RGB(0xa8, 0xa8, 0xa8), "white": wire.RGB(0xff, 0xff, 0xff),
	"bone": wire.RGB(0xd7, 0xd7, 0xaf), "brown": wire.RGB(0xaf, 0x87, 0x5f), "red": wire.RGB(0xff, 0x5f, 0x5f), "orange": wire.RGB(0xff, 0x87, 0x00),
	"amber": wire.RGB(0xff, 0xaf, 0x5f), "yellow": wire.RGB(0xff, 0xd7, 0x5f), "olive": wire.RGB(0xaf, 0xaf, 0x5f), "green": wire.RGB(0x5f, 0xd7, 0x5f),
	"teal": wire.RGB(0x5f, 0xaf, 0xaf), "blue": wire.RGB(0x5f, 0x87, 0xff), "violet": wire.RGB(0xaf, 0x87, 0xff), "pink": wire.RGB(0xff, 0x87, 0xd7),
}

// colorNames lists the names that parseColor knows, in order.
func colorNames() []string { return slices.Sorted(maps.Keys(namedColors)) }

// parseColor reads "#rrggbb" or one of colorNames, in either case.
func parseColor(text string) (c wire.Color, ok bool) {
	digits, isHex := strings.CutPrefix(text, "#")
	if !isHex {
		c, ok = namedColors[strings.ToLower(text)]
		return c, ok
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return 0, false
	}
	return wire.RGB(uint8(rgb>>16), uint8(rgb>>8), uint8(rgb)), true
}
