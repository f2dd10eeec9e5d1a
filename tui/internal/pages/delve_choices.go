package pages

import (
	"cmp"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// choiceEntries has an entry for each thing that can be chosen for the next run.
func (d *delves) choiceEntries(offer *wire.Delves) []kit.ListEntry {
	next := &d.env.nextRun
	entries := d.characterEntries()
	if len(offer.Callings) > 1 {
		var callings []wire.Unlock
		for _, calling := range offer.Callings {
			callings = append(callings, wire.Unlock{Named: calling, Open: true})
		}
		entries = append(entries, unlockEntry(d.env.Words.Text("{Calling}"), &next.Calling, callings))
	}
	if len(offer.Ranks) > 1 {
		entries = append(entries, rankEntry(d.env.Words, &next.Rank, offer))
	}
	if len(offer.Kits) > 0 {
		entries = append(entries, unlockEntry("Kit", &next.Kit, withDefault(offer.Kits, wire.Named{Name: "usual", About: d.env.Words.Text("What your {calling} starts with.")})))
	}
	if len(offer.Titles) > 0 {
		entries = append(entries, unlockEntry("Title", &next.Title, withDefault(offer.Titles, wire.Named{Name: "none"})))
	}
	entries = append(entries, d.seedEntry())
	if d.env.View != nil {
		entries = append(entries, d.companyEntry())
	}
	return entries
}

// characterEntries has one at the title if the account has characters to choose among.
func (d *delves) characterEntries() []kit.ListEntry {
	if len(d.characters) < 2 {
		return nil
	}
	return []kit.ListEntry{textEntry("character", "Character", d.character, func(c *kit.Card, width int) {
		c.Paragraph("The run is made under this name. Feats, ranks and the day's try are your account's.", width, kit.InkPlain)
	}, changing(func() { d.character = after(d.characters, d.profile()).Name }))}
}

// chosenCalling is the calling with an id, or else the first.
func chosenCalling(offer *wire.Delves, id string) wire.Named {
	if len(offer.Callings) == 0 {
		return wire.Named{}
	}
	return offer.Callings[max(0, slices.IndexFunc(offer.Callings, func(c wire.Named) bool { return c.ID == id }))]
}

// withDefault puts first what an empty id stands for.
func withDefault(all []wire.Unlock, usual wire.Named) []wire.Unlock {
	return append([]wire.Unlock{{Named: usual, Open: true}}, all...)
}

// unlockEntry chooses among those that are open, of which the first is one, and says what opens the rest.
func unlockEntry(label string, id *string, all []wire.Unlock) kit.ListEntry {
	open := slices.DeleteFunc(slices.Clone(all), func(u wire.Unlock) bool { return !u.Open })
	chosen := open[max(0, slices.IndexFunc(open, func(u wire.Unlock) bool { return u.ID == *id }))]
	e := textEntry(label, label, chosen.Name, func(c *kit.Card, width int) {
		c.Paragraph(chosen.About, width, kit.InkPlain)
		for _, u := range open {
			if u == chosen {
				c.Paragraph("* "+u.Name, width, kit.InkGood)
			} else {
				c.Paragraph("  "+u.Name, width, kit.InkNews)
			}
		}
		for _, u := range all {
			if !u.Open {
				c.Paragraph("  "+u.Name+" (feat: "+u.Feat+")", width, kit.InkQuiet)
			}
		}
	})
	if len(open) > 1 {
		e.Options = []kit.ListOption{changing(func() { *id = after(open, chosen).ID })}
	}
	return e
}

func rankEntry(words *wire.Vocabulary, rank *int, offer *wire.Delves) kit.ListEntry {
	chosen := min(max(*rank, 1), len(offer.Ranks))
	e := textEntry("rank", "Rank", strconv.Itoa(chosen), func(c *kit.Card, width int) {
		c.Paragraph(words.Textf("%d of %d open. A win opens the next, and each adds {an omen}.", offer.Rank, len(offer.Ranks)), width, kit.InkPlain)
		for _, omen := range slices.Backward(offer.Ranks[:chosen]) {
			addNamed(c, omen, width, kit.InkSpeech)
		}
	})
	if offer.Rank > 1 {
		e.Options = []kit.ListOption{changing(func() { *rank = chosen%offer.Rank + 1 })}
	}
	return e
}

func (d *delves) companyEntry() kit.ListEntry {
	note := "alone"
	if d.request().Party {
		note = "your party"
	}
	if len(d.env.Party.Members) < 2 {
		return textEntry("company", "Company", note, func(c *kit.Card, width int) {
			c.Paragraph("To go together, first make a party: /invite NAME.", width, kit.InkPlain)
		})
	}
	return textEntry("company", "Company", note, func(c *kit.Card, width int) {
		c.Paragraph(d.env.Words.Text("Your party can join with /delve, until you leave the first {floor}. The fallen can be raised, and the run ends when all are down."), width, kit.InkPlain)
	}, changing(func() { d.env.goAlone = !d.env.goAlone }))
}

func (d *delves) seedEntry() kit.ListEntry {
	next := &d.env.nextRun
	e := textEntry("seed", "Seed", screen.Truncate(cmp.Or(next.Seed, "a new one"), typedField), func(c *kit.Card, width int) {
		c.Paragraph(d.env.Words.Text("Type a friend's seed to make a free run in the {dungeon} that they had. Such a run is on no board."), width, kit.InkPlain)
	}, kit.ListOption{Key: "Enter", Label: "Type", Do: kit.ActionFunc(d.askSeed)})
	if next.Seed != "" {
		e.Options = append(e.Options, kit.ListOption{Key: "x", Label: "Clear", Do: kit.Browse(func() { next.Seed = "" })})
	}
	return e
}

// askSeed takes a seed on the bottom row, and then turns to the run that it is for.
func (d *delves) askSeed() tea.Cmd {
	const label = "Seed: "
	env, field := d.env, kit.NewField(2*typedField)
	field.Suggest(env.nextRun.Seed)
	page := *env.Page()
	page.Back, page.Typing = env.returning(), true
	page.Field = func() *kit.Field { return field }
	page.Echo = func() string { return label + field.Text() }
	page.Footer = kit.Memo(field, (*kit.Field).Draft, func(c *kit.Canvas, draft *kit.Draft) {
		p := c.Row(0)
		p.Text(label, kit.InkStrong)
		draft.Draw(c.Sub(screen.Rect{X: p.X, W: typedField, H: 1}), kit.InkSelf)
		p.X += typedField + 1
		kit.DrawKey(c, &p, kit.KeyLabel{Key: "Enter", Label: "OK"})
	})
	page.Update = func(msg tea.Msg) tea.Cmd {
		if !kit.IsEnter(msg) {
			field.Edit(msg)
			return nil
		}
		env.nextRun.Seed, _ = firstWord(field.Text())
		env.Repeats().Arm()
		d.showStart(freeEntry)
		return nil
	}
	env.Open(page)
	return nil
}
