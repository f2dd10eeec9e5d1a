package content

import (
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// aimsMakeSense reports at most one problem for each ability, since mending it
// often mends the next.
func aimsMakeSense(c *checker) {
	for _, a := range c.pack.Abilities.List {
		path := "ability." + a.ID
		if !c.sound(path, "aim", "range", "min_range", "area", "at_target", "friendly") {
			continue
		}
		targeted := a.Aim != spell.AtSelf && a.Aim != spell.Ahead
		switch {
		case a.Area == nil && a.AtTarget:
			c.problem(path+".at_target", "there is no area to lay at the target", "add an area, or remove this")
		case a.Area == nil && a.Friendly:
			c.problem(path+".friendly", "only an area can be friendly", `add an area, or use aim = "ally" in place of this`)
		case a.AtTarget && !targeted:
			c.problem(path+".at_target", fmt.Sprintf("aim %q has no target to lay the area at", a.Aim), `remove this, or aim at "enemy" or "ally"`)
		case a.Friendly && a.Aim == spell.AtEnemy && !a.AtTarget:
			c.problem(path+".friendly", "an area for allies should not need an enemy", `add aim = "self", "ahead" or "ally"`)
		case a.Aim == spell.AtFallen && a.Area != nil && !a.Friendly:
			c.problem(path+".area", "it is aimed at a fallen ally, but would take in only enemies", "add friendly = true")
		case a.Aim == spell.AtEnemy && a.Range == 0:
			c.problem(path+".range", "an enemy never shares the caster's tile", "make it at least 1")
		case targeted && a.MinRange > a.Range:
			c.problem(path+".min_range", fmt.Sprintf("no target can be at least %d and at most %d tiles away", a.MinRange, a.Range), "lower it, or raise range")
		case a.Aim != spell.AtFallen && a.Has(spell.OnDead):
			c.problem(path+".aim", "revive works only on the dead", `set aim = "fallen"`)
		case a.Aim == spell.Ahead && a.Area == nil && slices.ContainsFunc(a.Effects, harmsTarget):
			c.problem(path+".aim", `with no area, aim "ahead" turns the effects on the caster`, `add an area, or aim at "enemy"`)
		}
	}
}

func harmsTarget(e spell.Effect) bool { return !e.OnSelf && e.Has(spell.Unkind) }

func effectsMakeSense(c *checker) {
	for _, ability := range c.pack.Abilities.List {
		for i, effect := range ability.Effects {
			c.checkEffect(fmt.Sprintf("ability.%s.effects.%d", ability.ID, i), &effect)
		}
	}
}

func (c *checker) checkEffect(path string, effect *spell.Effect) {
	if effect.Kind == "" || !c.sound(path, "kind", "every", "duration", "item", "loot", "key", "gold") {
		return
	}
	if p := effect.Check(); p != nil {
		c.problem(path+"."+p.Key, p.What, p.Mend)
	}
	c.look(path+".condition", effect.Condition)
	c.checkBargain(path, effect)
}

func keywordsHaveGlyphs(c *checker) {
	for _, keyword := range c.pack.Keywords.List {
		c.look("keyword."+keyword.ID, &keyword.Look)
	}
}

func (c *checker) look(path string, look *spell.Look) {
	if look != nil && look.Glyph != "" && !isSign(look.Glyph[0], "") {
		c.problem(path+".glyph", fmt.Sprintf("%q cannot mark a condition on the map", look.Glyph),
			`use an ASCII sign such as "*"; a letter there is a player's initial`)
	}
}

func areasHaveTiles(c *checker) {
	for _, a := range c.pack.Abilities.List {
		if a.Area == nil || !c.whole("ability."+a.ID+".area") {
			continue
		}
		// A caster cannot hit an enemy on its own tile.
		useful := func(p wire.Point) bool { return a.AtTarget || a.Friendly || p != wire.Point{} }
		if len(a.Area.Tiles(wire.Point{}, wire.East, useful)) == 0 {
			c.problem("ability."+a.ID+".area", fmt.Sprintf("this %s has no tile on which it could hit anyone", a.Area.Kind),
				"make radius larger, or inner or gap smaller")
		}
	}
}

func reviveRevives(c *checker) {
	a := c.pack.Abilities.Get(c.pack.Player.Revive)
	if a != nil && !a.Has(spell.OnDead) && c.whole("ability."+a.ID) {
		c.problem("player.revive", fmt.Sprintf("%q revives nobody", a.ID), `name an ability with an effect of kind "revive"`)
	}
}

// proxiesEnd refuses a chain of proxies that the depth limit would cut short.
func proxiesEnd(c *checker) {
	blamed := map[string]bool{} // the abilities of chains that are reported
	ends := map[link]bool{}
	for _, a := range c.pack.Abilities.List {
		chain := c.findLongChain(link{a.ID, 0}, ends)
		if chain == nil || slices.ContainsFunc(chain, func(id string) bool { return blamed[id] }) {
			continue
		}
		for _, id := range chain {
			blamed[id] = true
		}
		c.problem("ability."+a.ID+".effects", fmt.Sprintf("proxies go more than %d deep: %s", spell.MaxProxyDepth, strings.Join(chain, " -> ")),
			"shorten the chain, and let none lead back to itself")
	}
}

// link is an ability that some number of proxies have led to.
type link struct {
	ability string
	depth   int
}

// findLongChain finds a chain that passes the limit. ends remembers the links that have none.
func (c *checker) findLongChain(from link, ends map[link]bool) []string {
	a := c.pack.Abilities.Get(from.ability)
	if a == nil || ends[from] {
		return nil
	}
	if from.depth > spell.MaxProxyDepth {
		return []string{a.ID}
	}
	for _, effect := range a.Effects {
		if rest := c.findLongChain(link{effect.Ability, from.depth + 1}, ends); rest != nil {
			return append([]string{a.ID}, rest...)
		}
	}
	ends[from] = true
	return nil
}
