package main

import (
	"bytes"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

type drainOptions struct {
	Percent int `toml:"percent" check:"min=1,max=100" default:"50"`
}

// drain hurts its target, and heals its caster by a share of that.
var drain = game.Effect[drainOptions]{
	Name: "drain", Label: "drained", Like: "damage",
	Land: func(o drainOptions, l *game.Landing) {
		l.Damage(l.Target, l.Amount)
		l.Heal(l.Caster, l.Amount*o.Percent/100)
	},
}

type sweepOptions struct {
	Every wire.Tick `toml:"every" check:"min=500ms" default:"2s"`
}

// sweep strikes the whole row in which each player stands, but for one gap.
var sweep = game.Script[sweepOptions]{
	Name: "sweep",
	Run: func(o sweepOptions, f *game.Fight) wire.Tick {
		if f.Beat == 0 {
			f.Say("Mind the floor.")
		}
		for _, at := range f.Players {
			gap := f.Dice.Between(1, 3)
			for dx := -4; dx <= 4; dx++ {
				if dx != gap {
					f.Strike(wire.Point{X: at.X + dx, Y: at.Y})
				}
			}
		}
		return o.Every
	},
}

type ringsOptions struct {
	Apart int `toml:"apart" check:"min=3,max=9" default:"4"`
}

// rings draws walls within walls, each with one door, and the stairs down in the middle.
var rings = game.Generator[ringsOptions]{
	Name: "rings",
	Draw: func(o ringsOptions, p *game.Plot) (rows []string) {
		tiles := make([][]byte, p.Height)
		for y := range tiles {
			tiles[y] = bytes.Repeat([]byte("."), p.Width)
		}
		for in := 0; min(p.Width, p.Height)-2*in-2 >= max(p.Arena, 3); in += o.Apart {
			right, bottom := p.Width-1-in, p.Height-1-in
			for x := in; x <= right; x++ {
				tiles[in][x], tiles[bottom][x] = '#', '#'
			}
			for y := in; y <= bottom; y++ {
				tiles[y][in], tiles[y][right] = '#', '#'
			}
			if in > 0 {
				tiles[in][p.Dice.Between(in+1, right-1)] = '+'
			}
		}
		tiles[2][2], tiles[p.Height/2][p.Width/2] = '<', '>'
		for _, row := range tiles {
			rows = append(rows, string(row))
		}
		return rows
	},
}
