package pages

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// rerollKeys has the key for each of an item's affixes. Digits would choose a row in the plain mode.
var rerollKeys = [...]string{"Enter", "x"}

func offerSmith(c *kit.Card, v visit, _ int) {
	if v.Smith {
		c.AddEntry(" Reroll an affix", kit.ActionFunc(func() tea.Cmd {
			openSmith(v.env, v.Fixture)
			return nil
		}))
	}
}

// openSmith lists all that the player has with an affix, what is worn first. It stays
// open, so that each result can be read and tried again.
func openSmith(env *Env, smith wire.EntityID) {
	p := listPage(kit.NewDetailList(env, 0, func() inventory { return readInventory(env.State) }, func(b inventory) kit.ListContents {
		list := kit.ListContents{
			Tabs: []kit.ListTab{{Name: "REROLL"}}, Corner: "you have " + hud.Sum(env.Words, b.sheet.Gold),
			Empty: "Bring a fine or a rare piece, and one of its affixes can be changed for another, by chance.",
		}
		for item := range b.all {
			if len(item.Affixes) > 0 {
				list.Entries = append(list.Entries, rerollEntry(env, b, item))
			}
		}
		return list
	}))
	p.Lasts = besideFixture(env.View.Zone, smith)
	env.Open(p)
}

func rerollEntry(env *Env, b inventory, item *wire.Item) kit.ListEntry {
	e := b.entry(item)
	e.Note = "" // the name needs the room, since its affixes are what matters here
	if b.wears(item) {
		e.Note = "worn"
	}
	e = priced(env.Words, e, item.RerollPrice)
	for i, affix := range item.Affixes[:min(len(item.Affixes), len(rerollKeys))] {
		name := item.AffixNames[i]
		e.Options = append(e.Options, kit.ListOption{
			Key: rerollKeys[i], Label: name,
			Question: fmt.Sprintf("Pay %s to change %q for another?", hud.Sum(env.Words, item.RerollPrice), name),
			Do:       env.sending(wire.Intent{Kind: wire.Reroll, Item: item.ID, Name: affix}),
		})
	}
	return e
}
