package dungeon

import (
	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"

	"example.com/undercroft/game/wire"
)

// maxRemembered is more than the floor tiles of a map of the usual size.
const maxRemembered = 2048

// Eyes works out what is visible on one map. It is for one goroutine.
type Eyes struct {
	m          *Map
	fov        *rl.FOV // a window with the viewer in its centre, so the map's size costs nothing
	remembered map[wire.Point]*wire.Sight
}

// NewEyes returns eyes for m.
func NewEyes(m *Map) *Eyes {
	const r = wire.SightRadius
	return &Eyes{
		m:          m,
		fov:        rl.NewFOV(gruid.NewRange(0, 0, 2*r+1, 2*r+1)),
		remembered: make(map[wire.Point]*wire.Sight),
	}
}

// From returns the tiles visible from origin, within a circle of SightRadius.
// Walls block sight and doors do not. Of two walkable tiles, each sees the other
// or neither does. The result never changes, and must not be changed.
func (e *Eyes) From(origin wire.Point) *wire.Sight {
	sight, ok := e.remembered[origin]
	if !ok {
		if len(e.remembered) == maxRemembered {
			clear(e.remembered)
		}
		sight = e.look(origin)
		e.remembered[origin] = sight
	}
	return sight
}

func (e *Eyes) look(origin wire.Point) *wire.Sight {
	const r = wire.SightRadius
	offset := func(p gruid.Point) wire.Point { return wire.Point{X: p.X - r, Y: p.Y - r} }
	transparent := func(p gruid.Point) bool { return e.m.At(origin.Add(offset(p))).Walkable() }

	sight := &wire.Sight{Origin: origin}
	for _, p := range e.fov.SSCVisionMap(gruid.Point{X: r, Y: r}, r, transparent, true) {
		if d := offset(p); d.X*d.X+d.Y*d.Y <= r*r+r && e.m.has(origin.Add(d)) {
			sight.Add(origin.Add(d))
		}
	}
	return sight
}
