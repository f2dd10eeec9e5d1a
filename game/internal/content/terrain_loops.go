package content

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/terrain"
)

// succession is one way in which a kind of tile brings about another, with nobody's help.
type succession struct {
	from, to terrain.Tile
	element  string // that must touch it, if any must
	key      string // of from's definition; empty for the end of a reaction's duration
}

// terrainSettles refuses terrain that could go on changing for ever by itself: kinds
// that lead back to each other by time, or by elements that those same kinds give off.
func terrainSettles(c *checker) {
	table := c.pack.Terrain()
	if !c.whole("terrain") || len(table) > terrain.MaxKinds {
		return
	}
	var all []succession
	for i := range table {
		all = append(all, c.successions(terrain.Tile(i))...)
	}
	slices.Reverse(all) // so that the blame falls on the last to be defined
	// Taking away a succession that lacks its element may break a loop, and with it
	// the supply of another. What is left when none goes feeds itself.
	for before := -1; before != len(all); {
		before = len(all)
		leads := closure(len(table), all)
		all = slices.DeleteFunc(all, func(s succession) bool {
			return !leads[s.to][s.from] || s.element != "" && !c.supplies(leads[s.from], s.element)
		})
	}
	first := slices.IndexFunc(all, func(s succession) bool { return s.key != "" })
	if first < 0 {
		return
	}
	blamed, leads := all[first], closure(len(table), all)
	var ids []string
	for i, kind := range table {
		if leads[blamed.from][i] {
			ids = append(ids, kind.ID)
		}
	}
	c.problem("terrain."+table[blamed.from].ID+"."+blamed.key,
		fmt.Sprintf("this terrain would feed itself for ever: %s", strings.Join(ids, ", ")),
		"let it end as a kind that does not lead back; a shared floor grows back by itself")
}

func (c *checker) successions(from terrain.Tile) (list []succession) {
	kind := c.pack.Terrain()[from]
	add := func(id, element, key string) {
		if to, found := c.pack.Terrain().Find(id); found {
			list = append(list, succession{from, to, element, key})
		}
	}
	addLaid := func(ability, element, key string) {
		for _, effect := range c.effectsOf(ability) {
			add(effect.Terrain, element, key)
		}
	}
	if kind.Lasts > 0 {
		add(cmp.Or(kind.Then, c.pack.Terrain()[terrain.Floor].ID), "", "then")
	}
	if kind.Every > 0 {
		addLaid(kind.Casts, "", "casts")
	}
	for _, element := range slices.Sorted(maps.Keys(kind.On)) {
		reaction, key := kind.On[element], "on."+element
		add(reaction.Becomes, element, key)
		add(reaction.Spills, element, key)
		addLaid(reaction.Casts, element, key)
		if to, found := c.pack.Terrain().Find(reaction.Becomes); found && reaction.Duration > 0 {
			list = append(list, succession{to, from, "", ""})
		}
		if reaction.Becomes == "" && slices.Contains(c.elementsOf(reaction.Casts), element) {
			add(kind.ID, element, key)
		}
	}
	return list
}

// supplies reports whether one of some kinds of tile touches others with an element.
func (c *checker) supplies(kinds []bool, element string) bool {
	for i, kind := range c.pack.Terrain() {
		if !kinds[i] {
			continue
		}
		if kind.Gives == element || kind.Every > 0 && slices.Contains(c.elementsOf(kind.Casts), element) {
			return true
		}
		for _, reaction := range kind.On {
			if slices.Contains(c.elementsOf(reaction.Casts), element) {
				return true
			}
		}
	}
	return false
}

func (c *checker) effectsOf(ability string) []spell.Effect {
	if a := c.pack.Abilities.Get(ability); a != nil {
		return a.Effects
	}
	return nil
}

// elementsOf lists the elements with which an ability touches tiles.
func (c *checker) elementsOf(ability string) (elements []string) {
	if a := c.pack.Abilities.Get(ability); a != nil && a.Smashes() {
		elements = append(elements, terrain.Blow)
	}
	for _, effect := range c.effectsOf(ability) {
		if effect.Element != "" {
			elements = append(elements, effect.Element)
		}
	}
	return elements
}

// closure says, for each pair of kinds, whether some successions lead from one to the other.
func closure(kinds int, all []succession) [][]bool {
	next, leads := make([][]terrain.Tile, kinds), make([][]bool, kinds)
	for _, s := range all {
		next[s.from] = append(next[s.from], s.to)
	}
	for from := range leads {
		leads[from] = make([]bool, kinds)
		for queue := slices.Clone(next[from]); len(queue) > 0; queue = queue[1:] {
			if to := queue[0]; !leads[from][to] {
				leads[from][to] = true
				queue = append(queue, next[to]...)
			}
		}
	}
	return leads
}
