package hud

import "example.com/undercroft/game/wire"

// Light is how well a tile is seen. There are few degrees, since a step repaints
// every tile that passes from one to another.
type Light uint8

// The degrees of light.
const (
	Remembered Light = iota
	Far
	Near
	lights
)

// nearRows has, as a Sight does, the tiles that are near enough to be brightly lit.
var nearRows = func() (rows [2*wire.SightRadius + 1]uint16) {
	const radiusSquared = 13
	for y := range rows {
		for x := range rows {
			if dx, dy := x-wire.SightRadius, y-wire.SightRadius; dx*dx+dy*dy <= radiusSquared {
				rows[y] |= 1 << x
			}
		}
	}
	return rows
}()

// LightAt is the light on a tile for whoever has a sight.
func LightAt(sight *wire.Sight, at wire.Point) Light {
	x, y := uint(at.X-sight.Origin.X+wire.SightRadius), uint(at.Y-sight.Origin.Y+wire.SightRadius)
	if y >= uint(len(nearRows)) {
		return Remembered
	}
	lit := sight.Rows[y] >> x & 1
	return Light(lit + lit&(nearRows[y]>>x))
}

// litRow returns the tiles of row y that are in sight, and those of them that are
// near, as bits counted from the column left.
func litRow(sight *wire.Sight, left, y int) (lit, near uint64) {
	row := y - sight.Origin.Y + wire.SightRadius
	if row < 0 || row >= len(sight.Rows) {
		return 0, 0
	}
	shift := sight.Origin.X - wire.SightRadius - left
	return uint64(sight.Rows[row]) << shift, uint64(sight.Rows[row]&nearRows[row]) << shift
}
