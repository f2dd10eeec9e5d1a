package content

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/terrain"
)

// Terrain is the table into which the tiles of the pack's maps point.
func (p *Pack) Terrain() terrain.Table { return p.Terrains.List }

// StatsOn is the stats for the formulas of what happens on a floor with no caster.
// They are a character's at the level of the floor's creatures.
func (p *Pack) StatsOn(f *Floor) stats.Values { return p.Table.Compute(max(1, p.Danger(f)), nil, nil) }

// supplyDefaults puts the standard terrain at the head of what the pack defines.
// Of a kind that the pack defines too, it supplies the keys that are left out. It also
// supplies the elements that the game itself uses.
func (*Pack) supplyDefaults(root *node) {
	if elements := root.supply("element", formTable, ""); elements.form == formTable {
		elements.supply(terrain.Blow, formTable, "")
		elements.supply(terrain.Step, formTable, "")
	}
	table := root.supply("terrain", formTable, "")
	if table.form != formTable {
		return
	}
	var standard []string
	for _, kind := range terrain.Standard() {
		standard = append(standard, kind.ID)
		if entry := table.supply(kind.ID, formTable, ""); entry.form == formTable {
			entry.supply("name", formText, kind.Name)
			entry.supply("glyph", formText, kind.Glyph)
			entry.supply("blocks_steps", formBool, strconv.FormatBool(kind.BlocksSteps))
			entry.supply("blocks_sight", formBool, strconv.FormatBool(kind.BlocksSight))
			entry.supply("doorway", formBool, strconv.FormatBool(kind.Doorway))
		}
	}
	added := slices.DeleteFunc(table.keys, func(id string) bool { return slices.Contains(standard, id) })
	table.keys = slices.Concat(standard, added)
}

func isStairs(tile terrain.Tile) bool {
	return tile == terrain.StairsUp || tile == terrain.StairsDown || tile == terrain.SideStairs
}

func stairsAreBlocked(table terrain.Table) bool {
	return table[terrain.StairsUp].BlocksSteps || table[terrain.StairsDown].BlocksSteps || table[terrain.SideStairs].BlocksSteps
}

func terrainHoldsTogether(c *checker) {
	for i, kind := range c.pack.Terrain() {
		path, stairs := "terrain."+kind.ID, isStairs(terrain.Tile(i))
		if i == terrain.MaxKinds {
			c.problem(path, fmt.Sprintf("with this one and the standard six, there are more than %d kinds of terrain", terrain.MaxKinds), "remove some")
			return
		}
		taken := "@$<>"
		if stairs {
			taken = "@$"
		}
		if kind.Glyph != "" && !isSign(kind.Glyph[0], taken) {
			c.problem(path+".glyph", fmt.Sprintf("%q cannot stand for this terrain on the map", kind.Glyph),
				`use an ASCII sign such as "~" or ",": no letter, and none of `+taken)
		}
		switch {
		case !kind.BlocksSteps:
		case stairs:
			c.problem(path+".blocks_steps", "nobody could reach a floor's exits", "remove this key")
		case kind.StepCost > 1:
			c.problem(path+".step_cost", "nobody can step on terrain that blocks steps", "remove this key, or set blocks_steps = false")
		}
	}
}

// terrainActsAsItSays finds keys that could do nothing, and harm that is not marked.
func terrainActsAsItSays(c *checker) {
	for _, kind := range c.pack.Terrain() {
		path := "terrain." + kind.ID
		if !c.whole(path) {
			continue
		}
		hurts := slices.ContainsFunc(c.effectsOf(kind.Casts), func(e spell.Effect) bool {
			return e.Has(spell.Unkind) && e.Has(spell.Lethal) && e.Keyword == ""
		})
		switch {
		case kind.Pit && !kind.BlocksSteps:
			c.problem(path+".pit", "nobody may walk into a pit", "add blocks_steps = true")
		case kind.Then != "" && kind.Lasts == 0:
			c.problem(path+".then", "nothing follows terrain that never ends", `add lasts = "4s", or remove this`)
		case kind.Drifts > 0 && kind.Lasts == 0:
			c.problem(path+".drifts", "a cloud would drift for ever", `add lasts = "4s"`)
		case kind.Every > 0 && kind.Casts == "":
			c.problem(path+".every", "there is nothing to cast at this interval", "add casts, or remove this")
		case kind.Only != "" && (kind.Harmful || kind.Every > 0):
			c.problem(path+".only", "terrain for one side works on whoever steps on it unawares", "remove harmful and every, or this")
		case hurts && kind.Safe() && kind.Only != terrain.Creatures:
			c.problem(path+".casts", "this does damage, but walks and creatures would not go round it", "add harmful = true")
		}
		for _, element := range slices.Sorted(maps.Keys(kind.On)) {
			if reaction := kind.On[element]; reaction.Duration > 0 && reaction.Becomes == "" {
				c.problem(path+".on."+element+".duration", "the tile becomes nothing for this time", "add becomes, or remove this")
			}
		}
	}
}

// terrainIsSound reports whether maps can be drawn in the pack's terrain.
func (c *checker) terrainIsSound() bool {
	table := c.pack.Terrain()
	return c.whole("terrain") && len(table) <= terrain.MaxKinds && !stairsAreBlocked(table)
}

// terrainSuits reports whether a floor can be drawn in the terrain that it names,
// and if not, says why.
func (c *checker) terrainSuits(floor *Floor) bool {
	if !c.terrainIsSound() {
		return false
	}
	ground := c.suitsUse(floor, "ground", floor.Ground, false)
	wall := c.suitsUse(floor, "wall", floor.Wall, true)
	door := c.suitsUse(floor, "door", floor.Door, false)
	return ground && wall && door
}

// suitsUse checks the terrain that one of a floor's keys names.
func (c *checker) suitsUse(floor *Floor, key, id string, mustBlock bool) bool {
	path := floor.path() + "." + key
	tile, found := c.pack.Terrain().Find(id)
	if !found {
		return false
	}
	if isStairs(tile) {
		c.problem(path, fmt.Sprintf("%q is kept for a floor's exits", id), "name other terrain")
		return false
	}
	kind := c.pack.Terrain()[tile]
	what, mend := "", ""
	switch {
	case mustBlock && !kind.BlocksSteps:
		what, mend = "does not block steps, so nothing would keep rooms apart", "set blocks_steps = true"
	case !mustBlock && kind.BlocksSteps:
		what, mend = "blocks steps, so the exits could not be reached", "set blocks_steps = false"
	case !mustBlock && kind.Harmful:
		what, mend = "is harmful, so the exits could not be reached without harm", "set harmful = false"
	case !mustBlock && (kind.Harmful || kind.Lock != ""):
		what, mend = "is harmful or locked, so the exits could not be reached freely", "remove harmful and lock"
	case key == "ground" && kind.Doorway:
		what, mend = "is a doorway, so nothing could be placed on it", "set doorway = false"
	default:
		return true
	}
	if c.decoder.root.closest(path) == c.decoder.root.closest(floor.path()) { // the floor takes the default
		c.problem("terrain."+id, fmt.Sprintf("this is the %s of floors that name none, but it %s", key, what), mend+", or give every floor another "+key)
	} else {
		c.problem(path, fmt.Sprintf("%q %s", id, what), fmt.Sprintf("name other terrain, or %s in [terrain.%s]", mend, id))
	}
	return false
}
