package pages

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// openHelp shows the keys, the commands' names and the legend on one page.
func openHelp(env *Env, _ string) tea.Cmd {
	env.Skills |= client.SkillHelp
	p := dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
		roomy := width >= roomyWidth
		width = min(width, 76)
		line := func(key, about string) string { return kit.Padded(kit.InkKey, key, 7) + about }
		keys := []string{line("click", "Walk there")}
		var names []string
		for _, c := range commands {
			if !env.Offers(c) {
				continue
			}
			if c.Shown != "" {
				keys = append(keys, line(c.Shown, screen.Truncate(env.Words.Text(c.About), aboutWidth)))
			}
			if c.Name != "" && !c.unlisted && (c.Keys == nil && c.Shown == "" || c.Name == "quit") { // the rest are above
				names = append(names, "/"+c.Name)
			}
		}
		help := kit.Card{Title: "Help"}
		if env.Touch {
			for _, advice := range touchHelp {
				help.Paragraph(env.Words.Text(advice), width, kit.InkPlain)
			}
		} else {
			help.Add(kit.Columns(keys, width))
			help.Paragraph(strings.Join(names, " ")+" (all: /help)", width, kit.InkKey)
		}
		legend := hud.Legend(env.Words)
		if roomy { // the roster and Look name a condition anyway
			legend = append(legend, hud.ConditionLegend()...)
		}
		help.Add(kit.Columns(legend, width))
		if roomy && !env.Browser {
			help.Paragraph(keystrokeAdvice, adviceWidth, kit.InkPlain)
		}
		return help
	})
	p.Wide = true
	footer := []kit.KeyLabel{{Key: "Esc", Label: "Back", Click: kit.Back{}}, legendKey}
	if !env.Browser {
		footer = append(footer, kit.KeyLabel{Key: "/settings ascii on", Label: "If rows do not line up", Click: nil})
	}
	p.Footer = kit.KeyBar(footer...)
	env.Open(p)
	return nil
}

// A window as wide as roomyWidth is taken to have rows to spare. On a smaller one
// the help fills the page, and only /help has the advice.
const (
	roomyWidth      = 100
	adviceWidth     = 68
	aboutWidth      = 17 // of a command, so that three columns fit
	keystrokeAdvice = "ssh -o ObscureKeystrokeTiming=no makes keys about 10 ms quicker, but stops hiding the rhythm of your typing from the network."
)

// touchHelp says what each way of touching does.
var touchHelp = []string{
	"Tap a tile to walk, or a creature to attack. The pad takes single steps.",
	"Tap a line of a list to choose it.",
	"For a key, tap the button with it in its corner, or the line marked Tap.",
	"Menu has the rest. In Chat, /help lists the commands.",
}

// openCommands lists every /command with what it takes.
func openCommands(env *Env, _ string) tea.Cmd {
	p := dialog(env, unchanging, func(_ struct{}, width int) kit.Card {
		var lines []string
		for _, c := range commands {
			if c.Name != "" && env.Offers(c) {
				lines = append(lines, kit.Padded(kit.InkKey, "/"+c.Name+" "+env.Words.Text(c.Takes), 17)+env.Words.Text(c.About))
			}
		}
		list := kit.Card{Title: "Commands"}
		for _, c := range env.ServerCommands {
			list.Labelled(usageOf(c), c.About, width, kit.InkPlain)
		}
		list.Add(kit.Columns(lines, width))
		list.Add(kit.InkKey.Render("?") + " shows the keys.")
		if !env.Browser && !env.Touch {
			list.Paragraph(keystrokeAdvice, min(width, adviceWidth), kit.InkPlain)
		}
		return list
	})
	p.Wide = true
	env.Open(p)
	return nil
}
