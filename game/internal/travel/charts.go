package travel

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Charts keeps what each player has seen of the floor.
type Charts struct {
	Floor    *content.Floor
	Board    *board.Board
	Out      *outbox.Outbox
	Bodies   state.Bodies
	Players  state.Players
	Fixtures state.Fixtures
}

// LookAround brings a player's chart up to date with what they have in sight.
func (c *Charts) LookAround(e ecs.Entity) {
	p, m := c.Players.Get(e), c.Board.Map
	if p.Chart == nil {
		c.Draw(p)
	}
	mayDiffer := m.Changed() || len(p.Recalled) > 0
	var fresh []wire.Point
	for tile := range c.Board.Sight(c.Bodies.At(e)).All {
		news := mayDiffer && c.recall(p, tile)
		if !p.Seen.Has(m.Width, tile) && m.Charted(tile) {
			p.Seen.Add(m.Width, tile)
			news = news || p.Chart.At(tile) == wire.Unknown
		}
		if news {
			fresh = append(fresh, tile)
		}
	}
	if len(fresh) > 0 {
		p.Chart = p.Chart.WithTerrain(fresh, c.recalled(p))
	}
	c.noticeShrine(e, &p.Record)
	c.noticeBranches(e, p)
}

// Reveal puts tiles on a player's chart that they have not had in sight.
func (c *Charts) Reveal(e ecs.Entity, tiles []wire.Point) {
	p := c.Players.Get(e)
	for _, tile := range tiles {
		p.Seen.Add(c.Board.Map.Width, tile)
	}
	p.Chart = p.Chart.WithTerrain(tiles, c.recalled(p))
	c.Out.ViewChanged(e)
}

// recall has a player remember a tile as it is now, and reports whether that is news to them.
func (c *Charts) recall(p *state.Player, tile wire.Point) bool {
	m := c.Board.Map
	now, index := m.Current(tile), m.Index(tile)
	was, differed := p.Recalled[index]
	if now == m.Drawn(tile) {
		delete(p.Recalled, index)
		return differed
	}
	if p.Recalled == nil {
		p.Recalled = map[int]terrain.Tile{}
	}
	p.Recalled[index] = now
	return !differed || was != now
}

// recalled tells what each tile was when a player last saw it.
func (c *Charts) recalled(p *state.Player) func(wire.Point) *wire.Terrain {
	m := c.Board.Map
	return func(at wire.Point) *wire.Terrain {
		if tile, differs := p.Recalled[m.Index(at)]; differs {
			return c.describe(p, tile)
		}
		return c.describe(p, m.Drawn(at))
	}
}

// noticeShrine lets a player find the floor's shrine just by seeing it.
func (c *Charts) noticeShrine(e ecs.Entity, finder *record.Character) {
	if finder.ProgressOn(c.Floor.Address()).Shrine || !c.Board.SeesBody(e, c.Fixtures.Shrine()) {
		return
	}
	record.Earn(finder, c.Floor, record.FloorProgress{Shrine: true})
	c.Out.Save(e)
	if c.Floor.Address() != wire.Entrance() {
		c.Out.Tell(e, wire.Good, "You find {a shrine}. If you fall, you will wake here.")
	}
}

// noticeBranches lets a player find a branch by seeing the side stairs to it.
func (c *Charts) noticeBranches(e ecs.Entity, p *state.Player) {
	for _, exit := range c.Floor.Exits {
		if !exit.Apart || p.Record.ProgressOn(exit.Floor.Address()).Found {
			continue
		}
		if at, _ := c.Board.Map.Stairs(wire.Down, exit.Side); p.Seen.Has(c.Board.Map.Width, at) {
			record.Earn(&p.Record, exit.Floor, record.FloorProgress{Found: true})
			c.Out.Save(e)
			c.Out.Tell(e, wire.Good, "You find {side stairs|a side {stairs}} to %s. It is off the main way, and can wait.", exit.Floor.Name)
		}
	}
}

// Draw makes a player's chart from what they have seen.
func (c *Charts) Draw(p *state.Player) {
	layout := c.Board.Map.Chart()
	if size := (layout.Width*layout.Height + 7) / 8; len(p.Seen) != size {
		p.Seen = make(state.Seen, size)
	}
	p.Chart = layout
	if !c.Floor.Mapped {
		p.Chart = wire.NewChart(layout.Width, layout.Height)
	} else if len(p.Recalled)+len(p.Record.Keys[c.Floor.ID]) == 0 {
		return
	}
	var known []wire.Point
	for y := range layout.Height {
		for x := range layout.Width {
			if tile := (wire.Point{X: x, Y: y}); p.Seen.Has(layout.Width, tile) || p.Chart.TerrainAt(tile).Lock != "" {
				known = append(known, tile)
			}
		}
	}
	p.Chart = p.Chart.WithTerrain(known, c.recalled(p))
}

// atFrontier reports whether a tile lies beside one that a player has not seen.
func (c *Charts) atFrontier(p *state.Player, tile wire.Point) bool {
	layout := c.Board.Map.Chart()
	for _, dir := range wire.Dirs() {
		if next := tile.Step(dir); layout.At(next) != wire.Unknown && !p.Seen.Has(layout.Width, next) {
			return true
		}
	}
	return false
}
