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
	Name  string `toml:"name" check:"required,max=24" doc:"As within a sentence: deep water, an iron grate."`
	Glyph string `toml:"glyph" check:"required,max=1" doc:"Its ASCII sign; no letter, @ or $, and < and > only for stairs."`
	About string `toml:"about" check:"max=160" doc:"Shown by Look."`

	Color      wire.Color `toml:"color" doc:"Of the glyph, in full light."`
	Background wire.Color `toml:"background" doc:"Shown with 256 colours or more."`
	Glows      bool       `toml:"glows" doc:"It stays bright at a distance."`

	BlocksSteps bool   `toml:"blocks_steps" doc:"Nobody can stand on it."`
	BlocksSight bool   `toml:"blocks_sight" doc:"It hides what is behind it."`
	StepCost    int    `toml:"step_cost" check:"min=1,max=8" default:"1" doc:"A step onto it lasts this many times as long."`
	Doorway     bool   `toml:"doorway" doc:"Nothing is placed on it, and no creature idles there."`
	Lock        string `toml:"lock" ref:"key" use:"asks" doc:"Only those who have this can step on it."`
	Cover       bool   `toml:"cover" doc:"It stops shots and areas, as a wall does."`
	Hides       bool   `toml:"hides" doc:"Whoever stands in it is seen only from the next tile."`
	Pit         bool   `toml:"pit" doc:"With blocks_steps: it can be flown over, and a creature that is shoved in dies."`
	Slippery    bool   `toml:"slippery" doc:"It takes nothing from the length of a shove."`
	Liquid      bool   `toml:"liquid" doc:"It does nothing to those who swim."`
	Airborne    bool   `toml:"airborne" doc:"It works even on those who fly."`

	Harmful bool `toml:"harmful" doc:"Walks and creatures go round it. Terrain that casts damage must say so."`
	// Casts is cast at whoever enters it, and again while they stay. With Every, it
	// is cast at that interval instead, whoever is there.
	Casts string    `toml:"casts" ref:"ability" doc:"At whoever enters it."`
	Every wire.Tick `toml:"every" check:"min=1s,max=1m" doc:"It casts at this interval, and not when entered."`
	Only  Side      `toml:"only" doc:"The side that it casts at, if not both."`

	On    map[string]Reaction `toml:"on" ref:"element" use:"asks" doc:"What each element does to it."`
	Gives string              `toml:"gives" ref:"element" doc:"It touches the four tiles beside it with this, twice a second."`
	// Lasts is about how long it stays, if it was not made with the map. Then is what
	// follows; without it, what lay beneath comes back.
	Lasts  wire.Tick `toml:"lasts" check:"min=500ms,max=10m" doc:"How long it stays once laid, give or take a quarter."`
	Then   string    `toml:"then" ref:"terrain" doc:"What follows when its time is up, if not what lay beneath."`
	Drifts int       `toml:"drifts" check:"min=0,max=4" doc:"How many times a puff of it divides."`
}

// Side is players with their allies, or the creatures that they fight.
type Side string

// The sides.
const (
	Players   Side = "players"
	Creatures Side = "creatures"
)

// Words lists the sides.
func (Side) Words() []string { return []string{string(Players), string(Creatures)} }

// Spares reports whether it is only for the other side than a body's.
func (k *Kind) Spares(hostile bool) bool { return k.Only != "" && hostile != (k.Only == Creatures) }

// Solid reports whether nothing can be on it, not even what flies.
func (k *Kind) Solid() bool { return k.BlocksSteps && !k.Pit }

// Safe reports whether one can walk on it and come to no harm.
func (k *Kind) Safe() bool { return !k.BlocksSteps && !k.Harmful }

// StopsShots reports whether it shelters what is behind it from shots and areas.
func (k *Kind) StopsShots() bool { return k.Cover || k.Solid() && k.BlocksSight }

// Breaks reports whether it is in the way only until somebody walks into it.
func (k *Kind) Breaks() bool { return k.Solid() && k.On[Blow].Becomes != "" }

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
		Harmful: kind.Harmful, Cover: kind.Cover, Hides: kind.Hides, Pit: kind.Pit, Slippery: kind.Slippery,
		Breaks: kind.Breaks(), Lock: kind.Lock,
	}
}

// sign is the standard tile that acts most like a tile.
func (t Table) sign(tile Tile) wire.Tile {
	switch {
	case t[tile].BlocksSteps, t[tile].Lock != "":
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
