package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/dungeon"
	"example.com/undercroft/game/wire"
)

// Chart is what a Character remembers of one floor.
type Chart struct {
	Map  uint32 `json:"map"`  // a checksum of the terrain; the chart is no use on any other
	Seen []byte `json:"seen"` // a bit for each tile, row by row
	// Copy is, for a private floor, the copy that has this map.
	Copy int `json:"copy,omitzero"`
}

func (c *Character) setChart(depth int, chart Chart) {
	if c.Charts == nil {
		c.Charts = map[int]Chart{}
	}
	c.Charts[depth] = chart
}

// seen has one bit for each tile of a floor, row by row: whether a player has
// had it in sight.
type seen []byte

func (s seen) has(terrain *dungeon.Map, p wire.Point) bool {
	i := p.Y*terrain.Width + p.X
	return s[i/8]&(1<<(i%8)) != 0
}

func (s seen) add(terrain *dungeon.Map, p wire.Point) {
	i := p.Y*terrain.Width + p.X
	s[i/8] |= 1 << (i % 8)
}

// lookAround adds what a player has in sight to what they have seen.
func (z *Zone) lookAround(e ecs.Entity) {
	p := z.players.Get(e)
	if p.chart == nil {
		z.drawChart(p)
	}
	var fresh []wire.Point
	for tile := range z.eyes.From(z.bodies.Get(e).At).All {
		if z.layout.At(tile) != wire.Unknown && !p.Seen.has(z.terrain, tile) {
			p.Seen.add(z.terrain, tile)
			fresh = append(fresh, tile)
		}
	}
	if len(fresh) > 0 && !z.floor.Mapped {
		p.chart = p.chart.With(fresh, z.layout.At)
	}
}

// drawChart makes a player's chart from what they have seen.
func (z *Zone) drawChart(p *player) {
	width, height := z.terrain.Width, z.terrain.Height
	if size := (width*height + 7) / 8; len(p.Seen) != size {
		p.Seen = make(seen, size)
	}
	if z.floor.Mapped {
		p.chart = z.layout
		return
	}
	var known []wire.Point
	for y := range height {
		for x := range width {
			if tile := (wire.Point{X: x, Y: y}); p.Seen.has(z.terrain, tile) {
				known = append(known, tile)
			}
		}
	}
	p.chart = wire.NewChart(width, height).With(known, z.layout.At)
}
