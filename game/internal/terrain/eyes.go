package terrain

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
	shots      bool    // it follows shots, which cover stops, and not sight
	fov        *rl.FOV // a window with the viewer in its centre, so the map's size costs nothing
	remembered map[wire.Point]memory
}

// memory is a sight, and the latest version of the map for which it is known to hold.
type memory struct {
	sight   *wire.Sight
	version uint64
}

// NewEyes returns eyes for m.
func NewEyes(m *Map) *Eyes {
	const r = wire.SightRadius
	return &Eyes{
		m:          m,
		fov:        rl.NewFOV(gruid.NewRange(0, 0, 2*r+1, 2*r+1)),
		remembered: make(map[wire.Point]memory),
	}
}

// NewLinesOfFire returns eyes for m that see where a shot or an area reaches: as
// far as cover, whatever blocks sight on the way.
func NewLinesOfFire(m *Map) *Eyes {
	e := NewEyes(m)
	e.shots = true
	return e
}

// From returns the tiles visible from origin, within a circle of SightRadius.
// What blocks sight hides what lies behind it, and not itself. Of two walkable
// tiles, each sees the other or neither does. The result must not be changed.
func (e *Eyes) From(origin wire.Point) *wire.Sight {
	known, ok := e.remembered[origin]
	if ok && known.version == e.m.changes.version {
		return known.sight
	}
	if !ok && len(e.remembered) == maxRemembered {
		clear(e.remembered)
	}
	if !ok || e.m.shadowsMoved(origin, known.version) {
		known.sight = e.look(origin)
	}
	e.remembered[origin] = memory{known.sight, e.m.changes.version}
	return known.sight
}

func (e *Eyes) look(origin wire.Point) *wire.Sight {
	const r = wire.SightRadius
	onMap := func(p gruid.Point) wire.Point { return origin.Add(wire.Point{X: p.X - r, Y: p.Y - r}) }
	transparent := func(p gruid.Point) bool { return !e.blocks(e.m.At(onMap(p))) }

	sight := &wire.Sight{Origin: origin}
	for _, lit := range e.fov.SSCVisionMap(gruid.Point{X: r, Y: r}, r, transparent, true) {
		if p := onMap(lit); e.inRange(origin, p) && !e.needsLine(origin, p) {
			sight.Add(p)
		}
	}
	if !e.m.hasCover && !e.shots {
		return sight
	}
	for p := range Around(origin, r).Tiles {
		if e.inRange(origin, p) && e.needsLine(origin, p) && e.clearLine(origin, p) {
			sight.Add(p)
		}
	}
	return sight
}

func (e *Eyes) blocks(kind *Kind) bool {
	if e.shots {
		return kind.StopsShots()
	}
	return kind.BlocksSight
}

func (e *Eyes) inRange(origin, p wire.Point) bool {
	const r = wire.SightRadius
	d := p.Sub(origin)
	return d.X*d.X+d.Y*d.Y <= r*r+r && e.m.has(p)
}

// needsLine reports whether two tiles can hold a body and either blocks sight.
// Shadow casting shows such a tile when any corner of it is lit, so whoever stood
// there could be seen without seeing. A line between centres decides instead.
func (e *Eyes) needsLine(a, b wire.Point) bool {
	first, second := e.m.At(a), e.m.At(b)
	return (e.blocks(first) || e.blocks(second)) && !first.Solid() && !second.Solid()
}

// clearLine reports whether nothing between the centres of two tiles blocks sight.
// Where the line runs just between two tiles, either may let it by, so that the
// answer is the same from both ends.
func (e *Eyes) clearLine(a, b wire.Point) bool {
	length := a.Range(b)
	for i := 1; i < length; i++ {
		// Each is 2*length times a coordinate plus a half, so that division rounds.
		x, y := 2*(a.X*(length-i)+b.X*i)+length, 2*(a.Y*(length-i)+b.Y*i)+length
		roundedUp := wire.Point{X: x / (2 * length), Y: y / (2 * length)}
		roundedDown := wire.Point{X: (x - 1) / (2 * length), Y: (y - 1) / (2 * length)}
		if e.blocks(e.m.At(roundedUp)) && e.blocks(e.m.At(roundedDown)) {
			return false
		}
	}
	return true
}
