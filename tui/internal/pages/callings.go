package pages

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// offerBuild is a shrine's part in callings and boons. It says nothing to a
// newcomer, for whom there is no choice yet.
func offerBuild(c *kit.Card, v visit, _ int) {
	build := v.sheet.Build
	if !v.Shrine || build == nil {
		return
	}
	if slices.ContainsFunc(v.Callings, func(other wire.Calling) bool { return !other.Locked && other.ID != build.Calling.ID }) {
		c.AddEntry(v.env.Words.Text(" Change your {calling}"), kit.ActionFunc(func() tea.Cmd {
			openCallings(v.env, v.Callings)
			return nil
		}))
	}
	if len(build.Boons) > 0 {
		c.AddEntry(v.env.Words.Textf(" Change {a boon}, for {%d gold}", build.Price), kit.ActionFunc(func() tea.Cmd {
			openHeldBoons(v.env, true)
			return nil
		}))
	}
}

// openCallings lists the callings that a shrine has offered.
func openCallings(env *Env, callings []wire.Calling) {
	read := func() string { return env.View.Self.Sheet.Build.Calling.ID }
	page := listPage(kit.NewDetailList(env, 0, read, func(present string) kit.ListContents {
		list := kit.ListContents{Tabs: []kit.ListTab{{Name: env.Words.Text("{CALLINGS}")}}, Corner: "free to change"}
		for i := range callings {
			list.Entries = append(list.Entries, callingEntry(env, &callings[i], present))
		}
		return list
	}))
	page.Lasts = untilDanger(env.View)
	env.Open(page)
}

func callingEntry(env *Env, calling *wire.Calling, present string) kit.ListEntry {
	e := kit.ListEntry{ID: calling.ID, Text: calling.Name, Ink: kit.InkPlain, Note: strings.Join(calling.Vitals, ", "), NoteInk: kit.InkQuiet}
	switch {
	case calling.ID == present:
		e.Note, e.NoteInk = "yours", kit.InkGood
	case calling.Locked:
		e.Ink, e.Note = kit.InkQuiet, fmt.Sprint("level ", calling.Level)
	default:
		e.Options = []kit.ListOption{{Key: "Enter", Label: "Take it up", Do: env.closeAndSend(wire.Intent{Kind: wire.ChangeCalling, Name: calling.ID})}}
	}
	e.Describe = func(c *kit.Card, width int) {
		c.Paragraph(calling.About, width, kit.InkPlain)
		describeSequences(c, calling.Sequences, width)
		for i := range calling.Abilities {
			a, in := &calling.Abilities[i], kit.InkNews
			name := a.Name
			if a.Locked {
				name, in = fmt.Sprintf("%s (level %d)", a.Name, a.Level), kit.InkQuiet
			}
			c.Paragraph(name+": "+abilityDetails(a), width, in)
		}
		c.Paragraph(env.Words.Text("Each {calling} keeps its own keys and {boons}."), width, kit.InkQuiet)
	}
	return e
}

// describeSequences lists what notes lead to.
func describeSequences(c *kit.Card, sequences []wire.Sequence, width int) {
	for i := range sequences {
		s := &sequences[i]
		var orders []string
		for _, order := range s.Orders {
			orders = append(orders, string(order))
		}
		c.Paragraph(fmt.Sprintf("%s (%s): %s", s.Ability.Name, strings.Join(orders, ", "), effectsInWords(&s.Ability)), width, kit.InkGood)
	}
}
