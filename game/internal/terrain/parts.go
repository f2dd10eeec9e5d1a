package terrain

import "example.com/undercroft/game/wire"

// Passable reports whether one can get through it on foot: if need be by breaking
// it, with its key, or at a price in health.
func (k *Kind) Passable() bool { return !k.BlocksSteps || k.Breaks() }

// Parts says, for each tile by its Index, which of the parts of a map it is in.
// They count from 1, and zero is none.
type Parts []uint8

// Split is the parts into which the passable ground round p would fall without p.
// It is nil if there is a way round p by the tiles that touch it.
func (m *Map) Split(p wire.Point) Parts {
	if CanBeSkirted(p, m.Walkable) && !m.besideBreakable(p) {
		return nil
	}
	parts := make(Parts, len(m.cells))
	for i, dir := range wire.Dirs() {
		m.flood(parts, uint8(i+1), p.Step(dir), func(q wire.Point) bool { return q != p })
	}
	return parts
}

func (m *Map) besideBreakable(p wire.Point) bool {
	return besideAny(p, func(q wire.Point) bool { return m.At(q).Breaks() })
}

// LeadsOut reports whether some exit can be reached from p over passable ground.
func (m *Map) LeadsOut(p wire.Point) bool {
	parts, out := make(Parts, len(m.cells)), len(m.Exits) == 0
	m.flood(parts, 1, p, func(q wire.Point) bool {
		_, exit := m.ExitAt(q)
		out = out || exit
		return !out
	})
	return out
}

// flood numbers the passable tiles that are open, have no number yet, and can be
// reached from one.
func (m *Map) flood(parts Parts, number uint8, from wire.Point, open func(wire.Point) bool) {
	var queue []wire.Point
	visit := func(p wire.Point) {
		if m.At(p).Passable() && parts[m.Index(p)] == 0 && open(p) {
			parts[m.Index(p)] = number
			queue = append(queue, p)
		}
	}
	visit(from)
	for i := 0; i < len(queue); i++ {
		for _, dir := range wire.Dirs() {
			visit(queue[i].Step(dir))
		}
	}
}

// BesidePit reports whether a pit lies within two tiles of p, as it does on a small island.
func (m *Map) BesidePit(p wire.Point) bool {
	for q := range Around(p, 2).Tiles {
		if m.At(q).Pit {
			return true
		}
	}
	return false
}
