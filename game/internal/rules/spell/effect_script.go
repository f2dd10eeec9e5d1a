package spell

import (
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

// These effects tell a story rather than fight. Each happens once in a cast, and
// concerns a player: the one at whom it is aimed, or else the caster.

// Telling has their keys.
type Telling struct {
	Flag string         `toml:"flag" mentions:"flag" doc:"The flag to change."`
	Add  bool           `toml:"add" doc:"The amount is added to the flag, and does not replace it."`
	Text string         `toml:"text" check:"max=160" doc:"What is logged."`
	Item string         `toml:"item" ref:"item" doc:"What is given or taken."`
	Loot string         `toml:"loot" ref:"loot" doc:"A table that is rolled for the player."`
	Key  string         `toml:"key" ref:"key" doc:"What is given."`
	Gold *stats.Formula `toml:"gold" formula:"dice" doc:"How much is given or taken."`
	// Party, if set, names who gives or takes, for the history of a character's goods.
	Party string `toml:"-"`
}

// Gift is some things for a player to have.
type Gift struct {
	Item, Loot, Key string
	Gold            int
	From            string // may be empty
}

var flag = definition{
	needs: "flag", takes: "amount add", traits: OnTiles | Narrative,
	plan: func(l landing) Action {
		target, flag, value, add := l.cast.Target, l.Flag, 1, l.Add
		if l.Amount != nil {
			value = l.amount()
		}
		return func(w World) { w.SetFlag(target, flag, value, add) }
	},
}

var say = definition{
	needs: "text", traits: OnTiles | Narrative,
	plan: func(l landing) Action {
		target, at, text := l.cast.Target, l.cast.Origin, l.Text
		return func(w World) { w.Say(target, at, text) }
	},
}

var give = definition{
	takes: "item loot key gold", traits: OnTiles | Narrative,
	check: func(e *Effect) *Problem {
		if e.Item+e.Loot+e.Key == "" && e.Gold == nil {
			return &Problem{"kind", "this gives nothing", "add item, loot, key or gold"}
		}
		return nil
	},
	plan: func(l landing) Action {
		target, gift := l.cast.Target, Gift{Item: l.Item, Loot: l.Loot, Key: l.Key, Gold: max(0, l.Gold.Eval(l.caster.Stats, l.dice)), From: l.Party}
		return func(w World) { w.Give(target, gift) }
	},
}

// Story is the part of a World that those effects use.
type Story interface {
	// SetFlag gives a flag a value, or adds to it.
	SetFlag(target wire.EntityID, flag string, value int, add bool)
	// Say adds a line to the logs of the target and of all players near a tile.
	Say(target wire.EntityID, at wire.Point, text string)
	// Give hands something over.
	Give(target wire.EntityID, gift Gift)
}
