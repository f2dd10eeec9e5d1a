package telegraph

import "example.com/undercroft/game/wire"

// Reaction is the time that a hostile telegraph allows for noticing it and for
// lag, on top of the walk out.
const Reaction = 6 * wire.Second / 10

// Escape is the most steps that it takes to walk out of the shape from any tile
// in it, and false if there is a tile with no way out. The caster's body is in
// the way: at the origin if centred, and otherwise wherever it hinders most.
// With an arena above 0, the shape is tried from every place in a square room
// of that side, and otherwise on open floor.
func (sh *Shape) Escape(centred bool, arena int) (steps int, ok bool) {
	// Facing one way is enough, since the room looks the same from all four.
	tiles := sh.Tiles(middle, wire.East, func(p wire.Point) bool {
		return circle(p.X-middle.X, p.Y-middle.Y, wire.SightRadius)
	})
	var g ground
	margin := 1
	for _, p := range tiles {
		g.inside[p.Y][p.X], margin = true, max(margin, p.Range(middle)+1)
	}
	for _, across := range spans(arena, margin) {
		for _, down := range spans(arena, margin) {
			g.across, g.down = across, down
			most, ok := g.worst(centred)
			if !ok {
				return 0, false
			}
			steps = max(steps, most)
		}
	}
	return steps, true
}

// window is the side of a square that holds any shape and a tile all round it.
const window = 2*wire.SightRadius + 3

var middle = wire.Point{X: window / 2, Y: window / 2}

// span is the part of a window's rows or columns that lies between the walls.
type span struct{ first, last int }

func (s span) has(i int) bool { return s.first <= i && i <= s.last }

// spans lists the different ways in which an arena's walls can cut a window.
// Those further than margin from the origin make no difference.
func spans(arena, margin int) []span {
	if arena == 0 {
		return []span{{window/2 - margin, window/2 + margin}}
	}
	var all []span
	for at := range arena {
		s := span{window/2 - min(at, margin), window/2 + min(arena-1-at, margin)}
		if at == 0 || s != all[len(all)-1] {
			all = append(all, s)
		}
	}
	return all
}

// ground is a shape between walls.
type ground struct {
	inside       [window][window]bool
	across, down span
}

func (g *ground) worst(centred bool) (steps int, ok bool) {
	if centred {
		return g.walkOut(middle)
	}
	for y := g.down.first; y <= g.down.last; y++ {
		for x := g.across.first; x <= g.across.last; x++ {
			most, ok := g.walkOut(wire.Point{X: x, Y: y})
			if !ok {
				return 0, false
			}
			steps = max(steps, most)
		}
	}
	return steps, true
}

// walkOut searches inward from all the safe tiles at once.
func (g *ground) walkOut(body wire.Point) (steps int, ok bool) {
	left, queue, trapped := g.inside, make([]wire.Point, 0, window*window), 0
	left[body.Y][body.X] = false
	for y := g.down.first; y <= g.down.last; y++ {
		for x := g.across.first; x <= g.across.last; x++ {
			if p := (wire.Point{X: x, Y: y}); left[y][x] {
				trapped++
			} else if p != body {
				queue = append(queue, p)
			}
		}
	}
	for ; trapped > 0 && len(queue) > 0; steps++ {
		edge := queue
		queue = queue[len(queue):]
		for _, from := range edge {
			for _, dir := range wire.Dirs() {
				if p := from.Step(dir); g.across.has(p.X) && g.down.has(p.Y) && left[p.Y][p.X] {
					left[p.Y][p.X], queue, trapped = false, append(queue, p), trapped-1
				}
			}
		}
	}
	return steps, trapped == 0
}
