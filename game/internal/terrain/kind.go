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
	// Lock names the key without which nobody steps on it.
	Lock string `toml:"lock" ref:"key"`
	// Cover stops shots and areas, as a wall does.
	Cover bool `toml:"cover"`
	// Hides keeps whoever stands in it from all eyes but those next to it.
	Hides bool `toml:"hides"`
	// Pit is for terrain that blocks steps by being open: one can fly over it, or be shoved in.
	Pit bool `toml:"pit"`
	// Slippery terrain takes nothing from the length of a shove.
	Slippery bool `toml:"slippery"`
	// Liquid terrain does nothing to those who swim.
	Liquid bool `toml:"liquid"`
	// Airborne terrain works on those who fly, as no other does.
	Airborne bool `toml:"airborne"`

	// Harmful terrain is entered only on purpose: walks and creatures go round it.
	Harmful bool `toml:"harmful"`
	// Casts is cast at whoever enters it, and again while they stay. With Every, it
	// is cast at that interval instead, whoever is there.
	Casts string    `toml:"casts" ref:"ability"`
	Every wire.Tick `toml:"every" check:"min=1s,max=1m"`
	// Only, if set, is the one side that it casts at, and whose steps it feels.
	Only Side `toml:"only"`

	// On says what each element does to it.
	On map[string]Reaction `toml:"on" ref:"element"`
	// Gives is the element with which it touches the tiles beside it.
	Gives string `toml:"gives" ref:"element"`
	// Lasts is about how long it stays, if it was not made with the map. Then is what
	// follows; without it, what lay beneath comes back.
	Lasts wire.Tick `toml:"lasts" check:"min=500ms,max=10m"`
	Then  string    `toml:"then" ref:"terrain"`
	// Drifts is how many times a puff of it may divide. It then wanders while it lasts.
	Drifts int `toml:"drifts" check:"min=0,max=4"`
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
