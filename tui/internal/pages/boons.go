package pages

import (
	"cmp"
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// openBoons shows the offer, if one is waiting, and otherwise the boons that the
// player has. Nothing opens it but the player, and danger closes it.
func openBoons(env *Env, _ string) tea.Cmd {
	switch build := env.View.Self.Sheet.Build; {
	case build != nil && env.Run() != nil && len(build.Boons)+len(build.Offer) == 0:
		env.Refuse(env.Words.Text("You have no {boon} yet. Leaving {a floor} gives one."))
	case !hasBoons(env):
		env.Refuse(env.Words.Text("This game has no {boons}."))
	case len(build.Offer) > 0:
		openOffer(env)
	default:
		openHeldBoons(env, false)
	}
	return nil
}

// hasBoons reports whether the player has a boon, or can come to have one.
func hasBoons(env *Env) bool {
	build := env.View.Self.Sheet.Build
	return build != nil && (env.Run() != nil || build.NextAt+len(build.Boons)+len(build.Offer) > 0)
}

func readBuild(s *client.State) *wire.Build { return s.View.Self.Sheet.Build }

// openOffer has all of the offer on one card, so that the choices can be compared.
func openOffer(env *Env) {
	page := dialog(env, readBuild, func(build *wire.Build, width int) kit.Card {
		width = min(width, 72)
		card := kit.Card{Title: env.Words.Text("Choose {a boon}")}
		if build.Waiting > 1 {
			card.Title = env.Words.Textf("Choose {a boon} (%d waiting)", build.Waiting)
		}
		for _, b := range build.Offer {
			card.AddEntry(" "+kit.Sanitize(b.Name)+tagsOf(b), env.sending(wire.Intent{Kind: wire.ChooseBoon, Name: b.ID}))
			card.Indented(b.About, width, kit.InkPlain)
		}
		if len(build.Boons) > 0 {
			card.AddEntry(env.Words.Text(" See the {boons} that you have"), kit.ActionFunc(func() tea.Cmd {
				openHeldBoons(env, false)
				return nil
			}))
		}
		return card
	})
	calm := untilDanger(env.View)
	page.Wide = true
	page.Footer = kit.KeyBar(kit.KeyLabel{Key: "Esc", Label: "Later", Click: kit.Back{}}, kit.KeyLabel{Key: "w s", Label: "Choose"}, kit.KeyLabel{Key: "Enter", Label: "Take"})
	page.Lasts = func(view *wire.View) bool { return calm(view) && len(view.Self.Sheet.Build.Offered()) > 0 }
	env.Open(page)
}

func tagsOf(b wire.Boon) string {
	if len(b.Tags) == 0 {
		return ""
	}
	return " (" + kit.Sanitize(strings.Join(b.Tags, ", ")) + ")"
}

// untilDanger is untilHarm for a page about the player's build.
func untilDanger(opened *wire.View) func(*wire.View) bool {
	calm := untilHarm(opened)
	return func(view *wire.View) bool { return calm(view) && view.Self.Sheet.Build != nil }
}

// untilHarm is the lasts of a page that must not hide a fight.
func untilHarm(opened *wire.View) func(*wire.View) bool {
	zone, hurtAt := opened.Zone, opened.Self.HurtAt
	return func(view *wire.View) bool {
		t := client.TelegraphAt(view, view.Self.At)
		return view.Zone == zone && view.Self.HurtAt == hurtAt && (t == nil || !t.Hostile)
	}
}

// openHeldBoons lists the player's boons. At a shrine, each can be changed.
func openHeldBoons(env *Env, atShrine bool) {
	read := func() *wire.Sheet { return env.View.Self.Sheet }
	page := listPage(kit.NewDetailList(env, 0, read, func(sheet *wire.Sheet) kit.ListContents {
		build := cmp.Or(sheet.Build, new(wire.Build))
		list := kit.ListContents{Tabs: []kit.ListTab{{Name: env.Words.Text("{BOONS}")}}, Empty: env.Words.Text("You have no {boons} yet.")}
		if build.NextAt > 0 {
			list.Corner = fmt.Sprint("next at level ", build.NextAt)
		}
		for _, b := range build.Boons {
			list.Entries = append(list.Entries, boonEntry(env, b, build.Price, atShrine))
		}
		return list
	}))
	page.Lasts = untilDanger(env.View)
	env.Open(page)
}

func boonEntry(env *Env, b wire.Boon, price int, atShrine bool) kit.ListEntry {
	e := kit.ListEntry{ID: b.ID, Text: b.Name, Ink: kit.InkPlain, Note: strings.Join(b.Tags, " "), NoteInk: kit.InkQuiet}
	e.Describe = func(c *kit.Card, width int) {
		c.Paragraph(b.About, width, kit.InkPlain)
		if !atShrine && inCampaign(env) {
			c.Paragraph(env.Words.Textf("{A shrine} changes {a boon} for {%d gold}.", price), width, kit.InkQuiet)
		}
	}
	if atShrine {
		e.Options = []kit.ListOption{{
			Key: "Enter", Label: "Change", Question: env.Words.Textf("Give it up for a new offer, and pay {%d gold}?", price),
			Do: env.closeAndSend(wire.Intent{Kind: wire.ForgetBoon, Name: b.ID}),
		}}
	}
	return e
}
