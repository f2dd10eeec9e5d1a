// Package terrain has the kinds of tile and what they do, the map of a floor with
// its regions, and sight and paths over it. It knows nothing of who stands where.
package terrain

import (
	"slices"

	"example.com/undercroft/game/wire"
)

// Kind is one kind of tile. Rules ask what it does, never how it is drawn.
type Kind struct {
	ID    string `toml:"-"`
	Name  string `toml:"name" check:"required,max=24"`
	Glyph string `toml:"glyph" check:"required,max=1"`
	About string `toml:"about" check:"max=160"`

	Color      wire.Color `toml:"color"` // of the glyph
	Background wire.Color `toml:"background"`
	// Glows keeps it bright at any distance.
	Glows bool `toml:"glows"`

	BlocksSteps bool `toml:"blocks_steps"`
	BlocksSight bool `toml:"blocks_sight"`
	// StepCost is how many times as long as usual a step onto it takes.
	StepCost int `toml:"step_cost" check:"min=1,max=8" default:"1"`
	// Doorway keeps it clear: nothing is placed on it, and no creature idles there.
	Doorway bool `toml:"doorway"`
}

// Tile is an index into a Table.
type Tile uint8

// The standard tiles, with which every table starts.
const (
	Wall Tile = iota
	Floor
	Door
	StairsUp
	StairsDown
	SideStairs
)

// MaxKinds is the longest that a table can be.
const MaxKinds = wire.MaxLegend

// Table lists the kinds of tile in a game.
type Table []*Kind

// Standard returns the table of a game that defines no terrain.
func Standard() Table {
	var table Table
	for _, sign := range []wire.Tile{Wall: wire.Wall, Floor: wire.Floor, Door: wire.Door, StairsUp: wire.StairsUp, StairsDown: wire.StairsDown} {
		t := sign.Terrain()
		table = append(table, &Kind{
			ID: t.ID, Name: t.Name, Glyph: string(rune(t.Glyph)),
			BlocksSteps: !sign.Walkable(), BlocksSight: t.BlocksSight, StepCost: t.StepCost, Doorway: sign == wire.Door,
		})
	}
	return append(table, &Kind{ID: wire.SideStairs, Name: "side stairs", Glyph: ">", StepCost: 1})
}

// Find is the tile whose kind has an id.
func (t Table) Find(id string) (Tile, bool) {
	i := slices.IndexFunc(t, func(kind *Kind) bool { return kind.ID == id })
	return Tile(max(i, 0)), i >= 0
}

// describe is a tile as clients know it.
func (t Table) describe(tile Tile) *wire.Terrain {
	kind := t[tile]
	return &wire.Terrain{
		ID: kind.ID, Name: kind.Name, About: kind.About, Glyph: kind.Glyph[0],
		Color: kind.Color, Background: kind.Background, Glows: kind.Glows,
		Sign: t.sign(tile), BlocksSight: kind.BlocksSight, StepCost: kind.StepCost,
	}
}

// sign is the standard tile that acts most like a tile.
func (t Table) sign(tile Tile) wire.Tile {
	switch {
	case t[tile].BlocksSteps:
		return wire.Wall
	case tile == StairsUp:
		return wire.StairsUp
	case tile == StairsDown:
		return wire.StairsDown
	case t[tile].Doorway:
		return wire.Door
	}
	return wire.Floor
}
