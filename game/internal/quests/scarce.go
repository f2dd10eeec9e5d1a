package quests

import (
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/quest"
)

// ScarceDeeds lists the deeds with items that a pack does not let a player
// repeat at will, because no creature that returns drops the item, nor, for
// using it, does any merchant sell it.
func ScarceDeeds(pack *content.Pack) map[quest.Deed]bool {
	dropped, sold := map[string]bool{}, map[string]bool{}
	for _, floor := range pack.Floors.List {
		for _, dweller := range floor.Dwellers {
			if kind := pack.Creatures.Get(dweller.Creature); kind.Respawns() {
				for _, table := range kind.Loot {
					for _, drop := range pack.Loot.Get(table).Drops {
						dropped[drop.Item] = true
					}
				}
			}
		}
		for _, id := range floor.AllFixtures {
			for _, item := range pack.Fixtures.Get(id).Sells {
				sold[item] = true
			}
		}
	}

	scarce, plentiful := map[quest.Deed]bool{}, []quest.Deed(nil)
	for _, id := range pack.PlayerAbilities() {
		plentiful = append(plentiful, castDeeds(pack, id)...)
	}
	for _, item := range pack.Items.List {
		scarce[quest.Deed{Kind: quest.Collect, What: item.ID}] = !dropped[item.ID]
		if dropped[item.ID] || sold[item.ID] {
			plentiful = append(plentiful, consumeDeeds(pack, item)...)
			continue
		}
		for _, d := range consumeDeeds(pack, item) {
			scarce[d] = true
		}
	}
	for _, d := range plentiful {
		delete(scarce, d)
	}
	return scarce
}

// consumeDeeds is what consuming an item counts as.
func consumeDeeds(pack *content.Pack, item *loot.Item) []quest.Deed {
	if item.Casts == "" {
		return nil
	}
	return append(castDeeds(pack, item.Casts), quest.Deed{Kind: quest.Use, What: item.ID})
}

// castDeeds is what casting an ability counts as.
func castDeeds(pack *content.Pack, ability string) []quest.Deed {
	deeds := []quest.Deed{{Kind: quest.Cast, What: ability}}
	for _, effect := range pack.Abilities.Get(ability).Effects {
		if effect.Token != "" {
			deeds = append(deeds, quest.Deed{Kind: quest.Credit, What: effect.Token})
		}
	}
	return deeds
}
