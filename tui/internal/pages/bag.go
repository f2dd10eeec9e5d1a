package pages

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// openBag lists what is carried and what is worn. It opens on an upgrade if
// there is one, so that Enter wears it.
func openBag(env *Env, _ string) tea.Cmd {
	env.Skills |= client.SkillBag
	read := func() inventory {
		env.NoteBagSeen()
		return readInventory(env.State)
	}
	better := func(item wire.Item) bool { return client.IsUpgrade(&item) }
	row := 1 + slices.IndexFunc(env.View.Self.Sheet.Bag, better) // under the heading
	env.Open(listPage(kit.NewDetailList(env, row, read, func(b inventory) kit.ListContents { return composeBag(env, b) })))
	return nil
}

func composeBag(env *Env, b inventory) kit.ListContents {
	bag := kit.ListContents{Tabs: []kit.ListTab{{Name: env.Words.Text("{BAG}")}}, Corner: hud.Sum(env.Words, b.sheet.Gold), Empty: "You have nothing yet. Walk over loot to pick it up."}
	add := func(e kit.ListEntry, item *wire.Item, use string) {
		if use != "" {
			e.Options = []kit.ListOption{{Key: "Enter", Label: use, Do: env.sending(wire.Intent{Kind: wire.UseItem, Item: item.ID})}}
		}
		e.Options = append(e.Options, kit.ListOption{Key: "x", Label: "Drop", Question: b.questionBefore("Drop", item), Do: env.sending(wire.Intent{Kind: wire.DropItem, Item: item.ID})})
		if item.Casts != nil && !item.Potion {
			e.Options = append(e.Options, moveToQuickSlot(env, b.sheet, item))
		}
		bag.Entries = append(bag.Entries, e)
	}
	bag.AddHeading("Carried", fmt.Sprintf("%d/%d", len(b.sheet.Bag), b.sheet.BagSize))
	for i := range b.sheet.Bag {
		item, use := &b.sheet.Bag[i], ""
		if item.Slot != "" {
			use = "Wear"
		} else if item.Casts != nil {
			use = "Use"
		}
		add(b.entry(item), item, use)
	}
	bag.AddHeading("Worn", "")
	for _, gear := range b.sheet.Gear {
		if gear.Item == nil {
			bag.Entries = append(bag.Entries, kit.ListEntry{Text: "    nothing", Ink: kit.InkQuiet, Note: gear.Slot, NoteInk: kit.InkQuiet})
			continue
		}
		e := b.entry(gear.Item)
		e.Note, e.NoteInk = gear.Slot, kit.InkQuiet
		add(e, gear.Item, "Take off")
	}
	return bag
}

// moveToQuickSlot offers the slot after the one that an item is in, or else the first.
func moveToQuickSlot(env *Env, sheet *wire.Sheet, item *wire.Item) kit.ListOption {
	now := slices.IndexFunc(sheet.Quick[:], func(held *wire.Item) bool { return held != nil && held.Kind == item.Kind })
	next := (now + 1) % wire.QuickSlots
	return kit.ListOption{
		Key: "f", Label: "Put on " + hud.QuickKeys[next:next+1],
		Do: env.sending(wire.Intent{Kind: wire.SetQuick, Item: item.ID, Slot: next}),
	}
}

// wearUpgrade puts on what the notice offers. UseItem would take it off again,
// so a second press waits for the zone's answer to the first.
func wearUpgrade(env *Env, _ string) tea.Cmd {
	switch item := env.Upgrade(); {
	case item == nil:
		env.Log.Add(wire.Line{Tone: wire.Refused, Text: env.Words.Text("You have found nothing better to wear. Look in your {bag} (i).")})
	case env.View.Answered >= env.wearing:
		env.Send(wire.Intent{Kind: wire.UseItem, Item: item.ID})
		env.wearing, _ = env.server.LastSent()
	}
	return nil
}
