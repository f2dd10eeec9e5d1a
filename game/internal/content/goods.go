package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/rules/stats"
)

func slotsAreDistinct(c *checker) {
	for i, slot := range c.pack.Goods.Slots {
		if slot == "" || slices.Index(c.pack.Goods.Slots, slot) < i {
			c.problem(fmt.Sprint("goods.slots.", i), "each slot needs a name of its own", `write a list such as ["weapon", "ring"]`)
		}
	}
}

func itemsHaveGlyphs(c *checker) {
	const taken = "#.+<>@$"
	for _, item := range c.pack.Items.List {
		if g := item.Glyph; g == "" || !isSign(g[0], taken) {
			c.problem("item."+item.ID+".glyph", fmt.Sprintf("%q cannot stand for an item on the map", g),
				`use an ASCII sign such as "!" or ")": no letter, and none of `+taken)
		}
	}
}

// isSign reports whether a glyph shows, and can be taken for no creature and
// none of some other glyphs.
func isSign(glyph byte, taken string) bool {
	return ' ' < glyph && glyph <= '~' && !isLetter(glyph) && strings.IndexByte(taken, glyph) < 0
}

// itemsAreOneThing keeps equipment, consumables and quest items apart.
func itemsAreOneThing(c *checker) {
	slots := c.pack.Goods.Slots
	for _, item := range c.pack.Items.List {
		switch path, worn := "item."+item.ID, item.Slot != ""; {
		case !c.sound(path, "slot", "casts", "quest"):
		case worn && item.Casts != "":
			c.problem(path+".casts", "an item is worn or consumed, not both", "remove slot, or make this one of its triggers")
		case item.Quest && (worn || item.Casts != ""):
			c.problem(path+".quest", "a quest item is only counted, and never reaches the bag", "remove quest, or slot and casts")
		case item.Potion && item.Casts == "":
			c.problem(path+".potion", "this potion does nothing", "add casts, with the id of an ability")
		case !worn && item.Any():
			c.problem(path, "bonuses, swaps and triggers work only while an item is worn", "add slot")
		case worn && item.Stack > 1:
			c.problem(path+".stack", "equipment does not stack", "remove stack")
		case worn && !slices.Contains(slots, item.Slot) && c.whole("goods.slots") && !c.mayBeLost("slots"):
			c.problem(path+".slot", fmt.Sprintf("there is no slot %q", item.Slot), fmt.Sprintf("add it to goods.slots, which has %q", slots))
		}
	}
}

func affixesDoSomething(c *checker) {
	for _, affix := range c.pack.Affixes.List {
		path := "affix." + affix.ID
		if !affix.Any() && c.whole(path) {
			c.problem(path, "this affix does nothing", "add bonuses, swaps or triggers")
		}
		c.checkExplained(path, affix.About, &affix.Powers)
		for _, slot := range affix.Slots {
			if slots := c.pack.Goods.Slots; !slices.Contains(slots, slot) && c.whole("goods.slots") && !c.mayBeLost("slots") {
				c.problem(path+".slots", fmt.Sprintf("there is no slot %q", slot), fmt.Sprintf("use one of %q", slots))
			}
		}
	}
}

// dropsSuitTheirItems refuses a level or an affix that would do nothing.
func dropsSuitTheirItems(c *checker) {
	for _, table := range c.pack.Loot.List {
		if table.Fine+table.Rare > 100 {
			c.problem("loot."+table.ID+".rare", "fine and rare come to more than 100 percent", "lower one of them")
		}
		for i, drop := range table.Drops {
			path, item := fmt.Sprintf("loot.%s.drops.%d", table.ID, i), c.pack.Items.Get(drop.Item)
			switch {
			case item == nil || !c.whole(path) || !c.sound("item."+drop.Item, "slot", "level"):
			case item.Slot == "" && (drop.Level > 0 || len(drop.Affixes) > 0):
				c.problem(path, fmt.Sprintf("%q is not equipment, so it takes no level and no affixes", item.ID), "remove them, or give the item a slot")
			case drop.Level > 0 && drop.Level < item.Level:
				c.problem(path+".level", fmt.Sprintf("%q is of level %d already", item.ID, item.Level), "raise this level, or remove it")
			case len(slices.Compact(slices.Sorted(slices.Values(drop.Affixes)))) < len(drop.Affixes):
				c.problem(path+".affixes", "an item has each affix once", "remove the repeat")
			}
		}
	}
}

func swapsCanBeCast(c *checker) {
	for _, item := range c.pack.Items.List {
		checkSwaps(c, "item."+item.ID, item.Swaps)
	}
	for _, affix := range c.pack.Affixes.List {
		checkSwaps(c, "affix."+affix.ID, affix.Swaps)
	}
	for _, b := range c.pack.Boons.List {
		checkSwaps(c, "boon."+b.ID, b.Swaps)
	}
	for _, calling := range c.pack.Callings.List {
		checkSwaps(c, "calling."+calling.ID, calling.Swaps)
	}
	for _, m := range c.pack.Modifiers.List {
		checkSwaps(c, "modifier."+m.ID+".players", m.Players.Swaps)
	}
}

func checkSwaps(c *checker, owner string, swaps []loot.Swap) {
	for i, swap := range swaps {
		isAttack := func(calling *Calling) bool { return calling.Attack == swap.From }
		path, to := fmt.Sprintf("%s.swaps.%d", owner, i), c.pack.Abilities.Get(swap.To)
		switch {
		case to == nil || c.pack.Abilities.Get(swap.From) == nil || !c.whole("player") || !c.whole("calling"):
		case !slices.Contains(c.pack.PlayerAbilities(), swap.From) && !slices.Contains(c.pack.followUps(), swap.From):
			c.problem(path+".from", fmt.Sprintf("no player has %q", swap.From), "name one of player.abilities or player.learns")
		case slices.ContainsFunc(c.pack.AllCallings(), isAttack) && to.Aim != spell.AtEnemy && c.sound("ability."+to.ID, "aim"):
			c.problem(path+".to", fmt.Sprintf("%q would be the auto-attack, and is aimed at %q", to.ID, to.Aim), `name an ability with aim = "enemy"`)
		}
	}
}

// questItemsOnlyDrop refuses to sell or give what no bag can hold.
func questItemsOnlyDrop(c *checker) {
	refuse := func(path string, ids ...string) {
		for _, id := range ids {
			if item := c.pack.Items.Get(id); item != nil && item.Quest {
				c.problem(path, fmt.Sprintf("%q is a quest item, which only a loot table can give", id), "name another item")
			}
		}
	}
	refuse("goods.start", c.pack.Goods.Start...)
	for _, kit := range c.pack.Kits.List {
		refuse("kit."+kit.ID+".items", kit.Items...)
	}
	for _, fixture := range c.pack.Fixtures.List {
		refuse("fixture."+fixture.ID+".sells", fixture.Sells...)
	}
	for _, q := range c.pack.Quests.List {
		refuse("quest."+q.ID+".items", q.Items...)
		for _, name := range outcomesOf(q) {
			refuse("quest."+q.ID+".outcomes."+name+".items", q.Outcomes[name].Items...)
		}
	}
	for _, creature := range c.pack.Creatures.List {
		if creature.Encounter != nil {
			refuse("creature."+creature.ID+".encounter.reward", creature.Encounter.Reward)
		}
	}
}

// drops reports whether any creature's loot has an item.
func (p *Pack) drops(item string) bool {
	return slices.ContainsFunc(p.Creatures.List, func(creature *Creature) bool {
		return slices.ContainsFunc(creature.Loot, func(id string) bool {
			table := p.Loot.Get(id)
			return table != nil && slices.ContainsFunc(table.Drops, func(d loot.Drop) bool { return d.Item == item })
		})
	})
}

// Instance works out an item from ids. It is nil for a kind that the pack lacks,
// and leaves out the affixes that the pack lacks.
func (p *Pack) Instance(kind string, level int, affixes []string) *loot.Instance {
	item := p.Items.Get(kind)
	if item == nil {
		return nil
	}
	var known []*loot.Affix
	for _, id := range affixes {
		if affix := p.Affixes.Get(id); affix != nil {
			known = append(known, affix)
		}
	}
	return p.Goods.Instance(item, level, known)
}

// RollLoot is what a table gives once on a floor, for a source with some stats. A drop
// that names no item is none.
func (p *Pack) RollLoot(id string, floor *Floor, source stats.Values, d *dice.Dice) (gold int, drop loot.Drop) {
	table := p.Loot.Get(id)
	if floor.LootLevel > 0 {
		table = table.UpTo(floor.LootLevel, p.Items.Get)
	}
	gold, drop = table.Roll(source, d)
	return gold, table.Improve(drop, p.Items.Get(drop.Item), cmp.Or(floor.LootLevel, p.Danger(floor)), p.Affixes.List, d)
}

// PlainItem is an item of some kind at its own level, with no affixes, or nil.
func (p *Pack) PlainItem(kind string) *loot.Instance { return p.Instance(kind, 0, nil) }
