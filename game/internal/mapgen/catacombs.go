package mapgen

import (
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Catacombs are a maze on a lattice of cells, each as wide as a passage. Some blocks of
// cells are chambers. Kruskal's algorithm, over the walls between cells in a random order,
// makes the maze; the tips of its dead ends are filled in again, and loops are broken through.
//
//	#############
//	#.....#.....#
//	#.....+.....#
//	#..####.....#
//	#..#..#.....#
//	#..#..####+##

// deadEndsFilled is how many cells are taken off each dead end.
const deadEndsFilled = 2

// catacombs is the generator "catacombs".
type catacombs struct{}

func (catacombs) check(p *Plan) error    { return checkCorners(p) }
func (catacombs) tooTight(p *Plan) error { return cornersTooTight(p) }

// maze is the lattice of one attempt. Its points count cells, not tiles.
type maze struct {
	*builder
	cells    terrain.Rect
	node     grid[int]      // of each cell that is used, from 1; the cells of a chamber share one
	chambers []terrain.Rect // the first nodes
	nodes    int
}

// gap is the wall between two cells side by side.
type gap struct{ a, b wire.Point }

func (catacombs) attempt(b *builder) bool {
	if !b.begin() {
		return false
	}
	pitch := b.plan.Passage + 1
	m := &maze{builder: b, node: newGrid[int](b.Draft)}
	m.cells.Max = wire.Point{X: (b.Width-1)/pitch - 1, Y: (b.Height-1)/pitch - 1}
	m.placeChambers()
	for cell := range m.cells.Tiles {
		if m.node.at(cell) == 0 && b.unspoken(m.tiles(terrain.Around(cell, 0))) {
			m.nodes++
			m.node.set(cell, m.nodes)
		}
	}
	for _, g := range m.withoutDeadEnds(m.spanningGaps()) {
		m.openGap(g)
	}
	for _, chamber := range m.chambers {
		b.dig(m.tiles(chamber).Tiles)
		b.addRoom(m.tiles(chamber))
	}
	b.tunnel(1)
	b.digLoops(1, 1)
	return b.end(1)
}

// tiles is the ground of a block of cells.
func (m *maze) tiles(cells terrain.Rect) terrain.Rect {
	width := m.plan.Passage
	corner := func(cell wire.Point, plus int) wire.Point {
		return wire.Point{X: cell.X*(width+1) + plus, Y: cell.Y*(width+1) + plus}
	}
	return terrain.Rect{Min: corner(cells.Min, 1), Max: corner(cells.Max, width)}
}

func (m *maze) placeChambers() {
	pitch, lattice := m.plan.Passage+1, sizeOf(m.cells)
	least := max(2, (m.plan.MinSide+pitch)/pitch)
	most := min(max(least, (m.plan.MaxSide+1)/pitch), lattice.X, lattice.Y)
	for drops := m.plan.Rooms * dropsPerRoom; drops > 0 && len(m.chambers) < m.plan.Rooms && least <= most; drops-- {
		chamber := m.drop(m.anySize(least, most), m.cells)
		if slices.ContainsFunc(m.chambers, chamber.Grown(1).Overlaps) || !m.unspoken(m.tiles(chamber)) {
			continue
		}
		m.chambers = append(m.chambers, chamber)
		m.nodes++
		for cell := range chamber.Tiles {
			m.node.set(cell, m.nodes)
		}
	}
}

// spanningGaps picks the gaps that leave one way between any two nodes.
func (m *maze) spanningGaps() (picked []gap) {
	var all []gap
	for cell := range m.cells.Tiles {
		for _, next := range [...]wire.Point{cell.Step(wire.East), cell.Step(wire.South)} {
			if m.node.at(cell) != 0 && m.node.at(next) != 0 {
				all = append(all, gap{cell, next})
			}
		}
	}
	joined := newForest(m.nodes + 1)
	for g := range shuffled(m.dice, all) {
		if a, b := m.node.at(g.a), m.node.at(g.b); joined.root(a) != joined.root(b) {
			joined.join(a, b)
			picked = append(picked, g)
		}
	}
	return picked
}

func (m *maze) inChamber(cell wire.Point) bool { return m.node.at(cell) <= len(m.chambers) }

func (m *maze) withoutDeadEnds(gaps []gap) []gap {
	for range deadEndsFilled {
		ways := make([]int, m.nodes+1)
		for _, g := range gaps {
			ways[m.node.at(g.a)]++
			ways[m.node.at(g.b)]++
		}
		deadEnd := func(cell wire.Point) bool { return ways[m.node.at(cell)] == 1 && !m.inChamber(cell) }
		gaps = slices.DeleteFunc(gaps, func(g gap) bool { return deadEnd(g.a) || deadEnd(g.b) })
	}
	return gaps
}

// openGap digs two cells and the wall between them, or a door in it if one is a chamber's.
func (m *maze) openGap(g gap) {
	if !m.inChamber(g.a) && !m.inChamber(g.b) {
		m.dig(m.tiles(terrain.Rect{Min: g.a, Max: g.b}).Tiles)
		return
	}
	second := m.tiles(terrain.Around(g.b, 0))
	m.dig(m.tiles(terrain.Around(g.a, 0)).Tiles)
	m.dig(second.Tiles)
	m.lay(second.Min.Add(g.a).Sub(g.b), m.plan.Palette.Door)
}
