package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
)

// openHelp shows the keys, the commands' names and the legend on one page.
func openHelp(m *model, _ string) tea.Cmd {
	m.skills |= skillHelp
	p := dialog(unchanging, func(_ struct{}, width int) card {
		width = min(width, 76)
		line := func(key, about string) string { return padded(inkKey, key, 7) + about }
		keys := []string{line("click", "Walk there")}
		var names []string
		for _, c := range commands {
			if c.shown != "" {
				keys = append(keys, line(c.shown, c.about))
			}
			if c.name != "" && (c.keys == nil && c.shown == "" || c.name == "quit") { // the rest are above
				names = append(names, "/"+c.name)
			}
		}
		help := card{title: "Help"}
		help.add(columns(keys, width))
		help.paragraph(strings.Join(names, " "), width, inkKey)
		help.add(columns(legend(), width))
		return help
	})
	p.wide = true
	m.open(p)
	return nil
}

// legend explains the map's figures, the commonest first.
func legend() []string {
	line := func(in *ink, figure, meaning string) string { return padded(in, figure, 3) + meaning }
	lines := []string{
		line(inkSelf, "@<", "you"),
		line(inkPlayer, "@b", "a player"),
		line(inkCreature, "g", "a foe"),
		line(inkCreature, "g*", "target"),
		line(inkCreature, "g!", "wind-up"),
		line(inkBad, "xx", "get out!"),
		line(inkItem, ")", "loot"),
		line(inkFixture, "W!", "a quest"),
		line(inkNews, "::", "friendly"),
		line(inkAlly, "w'", "an ally"),
		line(inkStairs, "<>", "stairs"),
		line(inkDoor, "+", "door"),
	}
	for _, c := range conditionTable {
		lines = append(lines, line(inkCreature, "g"+string(c.sign), c.word))
	}
	return lines
}

// drawLegend draws as much of the legend as fits in two columns.
func drawLegend(c *canvas) {
	width, height := c.Size()
	lines := legend()
	c.Styled(columns(lines[:min(len(lines), 2*height)], width))
}
