package graves

import (
	"slices"
	"strings"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/wire"
)

// Left is the grave that a member leaves of a run that has ended, or nil if they did not
// lie dead at its end. One who chose the seed could have chosen what to die with, and
// so leaves no items.
func Left(run *record.Run, m *record.RunMember) *record.Grave {
	c := &m.Start
	if m.Gone || c.Recap == nil || run.Outcome == "" || run.Outcome == wire.Abandoned {
		return nil
	}
	remains := &record.Character{Version: record.Version, Level: c.Level, Calling: c.Calling, Builds: c.Builds, Slots: c.Slots}
	for _, item := range c.Items {
		if !run.Chosen {
			item.ID = 0
			remains.Items = append(remains.Items, item)
		}
	}
	grave := &record.Grave{Level: c.Level, Depth: run.Depth, Killer: c.Recap.Killer, Remains: remains}
	if slices.ContainsFunc(run.Members, func(m record.RunMember) bool { return m.Start.Name == grave.Killer }) {
		grave.Killer = "misadventure" // a grave keeps no player's name
	}
	return grave
}

// fitted is the items of some remains as they are on a floor: of its level, and without
// whatever could not be found there. So it does not matter how strong or weak they died.
func fitted(pack *content.Pack, floor *content.Floor, remains *record.Character) (items []record.Item) {
	for _, item := range remains.Items {
		kind := pack.Items.Get(item.Kind)
		if kind == nil || kind.Quest || kind.Level > floor.LootLevel {
			continue
		}
		affixes := slices.DeleteFunc(strings.Fields(item.Affixes), func(id string) bool {
			affix := pack.Affixes.Get(id)
			return affix == nil || affix.Level > floor.LootLevel
		})
		item.Level, item.Affixes = 0, strings.Join(affixes, " ")
		if kind.Slot != "" && !kind.Relic() && kind.Level < floor.LootLevel {
			item.Level = floor.LootLevel
		}
		items = append(items, item)
	}
	return items
}

// prizeOf is the dearest of a grave's items, gear before all else. Plain gear gains an
// affix, or the first floors' prizes would be what everybody starts with. It has no kind
// if the grave has nothing for this floor.
func prizeOf(pack *content.Pack, floor *content.Floor, grave *record.Grave) record.Item {
	var best record.Item
	var dearest *loot.Instance
	for _, item := range fitted(pack, floor, grave.Remains) {
		if it := record.Instance(pack, item); dearest == nil || outranks(it, dearest) {
			best, dearest = item, it
		}
	}
	if dearest == nil || best.Affixes != "" {
		best.Worn = ""
		return best
	}
	fine, drop := loot.Table{Fine: 100}, loot.Drop{Item: best.Kind}
	return record.Dropped(fine.Improve(drop, dearest.Kind, floor.LootLevel, pack.Affixes.List, dice.New(uint64(grave.ID), "prize")))
}

func outranks(a, b *loot.Instance) bool {
	if (a.Slot == "") != (b.Slot == "") {
		return a.Slot != ""
	}
	return a.Price > b.Price
}

// ghostOf is what rises from a grave on the present floor of a run. It has the calling, the
// gear and the boons of the dead, but at most one boon more than a delver can have by now.
func ghostOf(pack *content.Pack, floor *content.Floor, run *record.Run, grave *record.Grave) record.Adventurer {
	rules, calling := pack.Graves.Ghost, pack.Calling(grave.Remains.Calling)
	boons := slices.DeleteFunc(slices.Clone(record.BuildOf(grave.Remains, calling.Key).Boons), func(id string) bool {
		b := pack.Boons.Get(id)
		return b == nil || !b.OpenTo(calling.ID)
	})
	return record.Adventurer{
		Name: pack.Creatures.Get(rules.Creature).Name, Calling: calling.Key, Level: floor.Level, Scale: rules.ScaleFor(calling),
		Boons: boons[:min(len(boons), run.Boons+1)],
		Gear:  slices.DeleteFunc(fitted(pack, floor, grave.Remains), func(item record.Item) bool { return item.Worn == "" }),
	}
}
