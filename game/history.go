package game

import (
	"maps"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/reward"
)

// A quest counts from when it starts, and so would wait for ever for a deed that
// was done before and cannot be done again. A character remembers those deeds.

// returns reports whether a kind of creature comes back after it is killed.
func returns(kind *content.Creature) bool { return kind.Rank != reward.Boss && kind.Encounter == nil }

// unique reports whether a creature is gone for good once it is killed.
func (z *Zone) unique(e ecs.Entity) bool {
	return !returns(z.kindOf(e)) || z.creatures.Get(e).Post.Once
}

// scarceDeeds lists the deeds with items that a pack does not let a player
// repeat at will, because no creature that returns drops the item, nor, for
// using it, does any merchant sell it.
func scarceDeeds(defs *content.Pack) map[quest.Deed]bool {
	dropped, sold := map[string]bool{}, map[string]bool{}
	for _, floor := range defs.Floors.List {
		for _, dweller := range floor.Dwellers {
			if kind := defs.Creatures.Get(dweller.Creature); returns(kind) {
				for _, table := range kind.Loot {
					for _, drop := range defs.Loot.Get(table).Drops {
						dropped[drop.Item] = true
					}
				}
			}
		}
		for _, id := range floor.Fixtures {
			for _, item := range defs.Fixtures.Get(id).Sells {
				sold[item] = true
			}
		}
	}

	scarce, plentiful := map[quest.Deed]bool{}, []quest.Deed(nil)
	for _, id := range slices.Concat(defs.Player.Abilities, slices.Collect(maps.Keys(defs.Player.Learns))) {
		plentiful = append(plentiful, castDeeds(defs, id)...)
	}
	for _, item := range defs.Items.List {
		scarce[quest.Deed{Kind: quest.Collect, What: item.ID}] = !dropped[item.ID]
		if dropped[item.ID] || sold[item.ID] {
			plentiful = append(plentiful, consumeDeeds(defs, item)...)
			continue
		}
		for _, d := range consumeDeeds(defs, item) {
			scarce[d] = true
		}
	}
	for _, d := range plentiful {
		delete(scarce, d)
	}
	return scarce
}

// consumeDeeds is what consuming an item counts as.
func consumeDeeds(defs *content.Pack, item *loot.Item) []quest.Deed {
	if item.Casts == "" {
		return nil
	}
	return append(castDeeds(defs, item.Casts), quest.Deed{Kind: quest.Use, What: item.ID})
}

// castDeeds is what casting an ability counts as.
func castDeeds(defs *content.Pack, ability string) []quest.Deed {
	deeds := []quest.Deed{{Kind: quest.Cast, What: ability}}
	for _, effect := range defs.Abilities.Get(ability).Effects {
		if effect.Token != "" {
			deeds = append(deeds, quest.Deed{Kind: quest.Credit, What: effect.Token})
		}
	}
	return deeds
}

// remember keeps a deed that cannot be done again.
func (z *Zone) remember(d deed) {
	anywhere := quest.Deed{Kind: d.Kind, What: d.What}
	if !d.Unique && !z.pack.scarce[anywhere] {
		return
	}
	c := &z.players.Get(d.Player).Record
	if c.Deeds == nil {
		c.Deeds = map[string]int{}
	}
	c.Deeds[z.pack.deedKey(anywhere)]++
	if d.Kind == quest.Credit { // the only kind that a quest may ask for on one floor
		c.Deeds[z.pack.deedKey(d.Deed)]++
	}
	z.gained(d.Player)
}

// timesDone is how often a player has done a deed for good, on a quest or not:
// the deeds remembered, and depths reached, bosses beaten and gear worn.
func (z *Zone) timesDone(e ecs.Entity, d quest.Deed) int {
	c := &z.players.Get(e).Record
	once := d.Kind == quest.Reach && d.Depth <= c.Deepest || d.Kind == quest.Kill && slices.Contains(c.Bosses, d.What)
	for kind := range z.gear(e) {
		once = once || d.Kind == quest.Use && d.What == kind.ID
	}
	times := c.Deeds[z.pack.deedKey(d)]
	if once {
		return max(1, times)
	}
	return times
}
