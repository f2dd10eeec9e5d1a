package pages

import (
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// chooseWay asks which of some stairs to take. No fight needs a menu, so in one it
// heads for the nearest that do not end the run.
func chooseWay(env *Env, found []wire.Exit) {
	self := &env.View.Self
	onward := slices.DeleteFunc(found, func(e wire.Exit) bool { return e.Ends })
	if !self.Marks.Has(wire.InCombat) || len(onward) == 0 {
		openFork(env)
		return
	}
	nearest := slices.MinFunc(onward, func(a, b wire.Exit) int { return self.At.Steps(a.At) - self.At.Steps(b.At) })
	env.Send(wire.Intent{Kind: wire.Descend, Name: nearest.Side})
}

// openFork has a run's ways on in one card, so that they can be compared. Choosing one
// heads for it. Danger closes it.
func openFork(env *Env) {
	exits, boonWaits := client.WaysOn(env.View), len(env.View.Self.Sheet.Build.Offered()) > 0
	page := dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
		width = min(width, 72)
		card := kit.Card{Title: "Choose your way"}
		for _, exit := range exits {
			name := " " + kit.Sanitize(exitName(exit))
			if !exit.Found {
				name += " (not found yet)"
			}
			card.AddEntry(name, env.closeAndSend(wire.Intent{Kind: wire.Descend, Name: exit.Side}))
			card.Indented(labelled("Boss", wire.Named{Name: exit.Boss}), width, kit.InkDanger)
			card.Indented(labelled("Danger", exit.Danger), width, kit.InkBad)
			card.Indented(labelled("Prize", exit.Prize), width, kit.InkGood)
		}
		if boonWaits {
			card.AddEntry(env.Words.Text(" Choose your {boon} first"), kit.Command("boons"))
		}
		if len(exits) == 0 {
			card.Add("No way leads on from here yet.")
		}
		return card
	})
	page.Wide, page.Lasts = true, untilHarm(env.View)
	page.Footer = kit.KeyBar(kit.KeyLabel{Key: "Esc", Label: "Later", Click: kit.Back{}}, kit.KeyLabel{Key: "w s", Label: "Choose"}, kit.KeyLabel{Key: "Enter", Label: "Go"})
	env.Open(page)
}

func exitName(exit wire.Exit) string {
	if exit.Ends {
		return "Out, with your win"
	}
	return exit.Floor
}

// labelled is as in "Prize: Fountain. It mends your wounds.", or "" for nothing.
func labelled(label string, named wire.Named) string {
	if named.Name == "" {
		return ""
	}
	return strings.TrimSpace(label + ": " + named.Name + ". " + named.About)
}

// describeFork says where a run's stairs lead, and what is there.
func describeFork(exit wire.Exit) string {
	if exit.Ends {
		return "The way out: it ends the run, which is won."
	}
	facts := []string{"To " + exit.Floor + ".", labelled("Boss", wire.Named{Name: exit.Boss}), labelled("Danger", exit.Danger), labelled("Prize", exit.Prize)}
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " ")
}

// drawFork lists a run's ways on, beside the whole map.
func drawFork(c *kit.Canvas, exits [2]wire.Exit) {
	y := 0
	line := func(indent int, text string, in *kit.Ink) {
		if text != "" {
			p := c.Row(y)
			p.X, y = indent, y+1
			p.Clipped(text, p.Room(), in)
		}
	}
	for _, exit := range exits {
		if exit.Way == "" {
			continue
		}
		if p := c.Row(y); exit.Side == "" {
			p.Text(">", kit.InkStairs)
		} else {
			p.Text(">>", kit.InkSideStairs)
		}
		line(len(">> "), exitName(exit), kit.InkPlain)
		line(len(">>  "), exit.Boss, kit.InkDanger)
		line(len(">>  "), exit.Danger.Name, kit.InkBad)
		line(len(">>  "), exit.Prize.Name, kit.InkGood)
	}
}
