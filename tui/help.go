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
			if c.name != "" && !c.unlisted && (c.keys == nil && c.shown == "" || c.name == "quit") { // the rest are above
				names = append(names, "/"+c.name)
			}
		}
		help := card{title: "Help"}
		if m.touch {
			for _, advice := range touchHelp {
				help.paragraph(advice, width, inkPlain)
			}
		} else {
			help.add(columns(keys, width))
		}
		help.paragraph(strings.Join(names, " "), width, inkKey)
		help.add(columns(legend(), width))
		return help
	})
	p.wide = true
	if !m.inBrowser() {
		p.footer = keyBar(keyLabel{"Esc", "Back", backCommand}, keyLabel{"/settings ascii on", "If rows do not line up", ""})
	}
	m.open(p)
	return nil
}

// sign is one line of the legend.
type sign struct {
	ink             *ink
	figure, meaning string
}

// signWidth is the room for a sign's figure.
const signWidth = 3

// commonSigns explain the map's figures, the commonest first.
var commonSigns = []sign{
	{inkOwnFigure, "@<", "you"},
	{inkOtherFigure, "@b", "a player"},
	{inkCreature, "g", "a foe"},
	{inkCreature, "g*", "target"},
	{inkCreature, "g!", "wind-up"},
	{inkBad, "xx", "get out!"},
	{inkItem, ")", "loot"},
	{inkFixture, "W!", "a quest"},
	{inkNews, "::", "friendly"},
	{inkAlly, "w'", "an ally"},
	{inkStairs, "<>", "stairs"},
	{inkDoor, "+", "door"},
}

// legend is the common signs, and those of a creature's conditions.
func legend() (lines []string) {
	for _, s := range commonSigns {
		lines = append(lines, padded(s.ink, s.figure, signWidth)+s.meaning)
	}
	for _, c := range conditionTable {
		lines = append(lines, padded(inkCreature, "g"+string(c.sign), signWidth)+c.word)
	}
	return lines
}

// drawLegend draws as many common signs as fit in two columns.
func drawLegend(c *canvas) {
	const columnWidth = signWidth + len("a player  ")
	_, height := c.Size()
	for i, s := range commonSigns[:min(len(commonSigns), 2*height)] {
		x, y := i/height*columnWidth, i%height
		c.Text(x, y, s.figure, s.ink.cell)
		c.Text(x+signWidth, y, s.meaning, inkPlain.cell)
	}
}
