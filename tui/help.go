package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
)

// openHelp shows the keys, the commands' names and the legend on one page.
func openHelp(m *model, _ string) tea.Cmd {
	m.skills |= skillHelp
	m.open(dialog(unchanging, func(_ struct{}, width int) card {
		width = min(width, 60)
		line := func(key, about string) string { return padded(inkKey, key, 7) + about }
		keys := []string{line("click", "Walk there")}
		var names []string
		for _, c := range commands {
			if c.shown != "" {
				keys = append(keys, line(c.shown, c.about))
			}
			if c.name != "" {
				names = append(names, "/"+c.name)
			}
		}
		help := card{title: "Help"}
		help.add(columns(keys, width))
		help.add("\n" + columns(legend(), width))
		help.add("\n" + inkQuiet.Width(min(width, 52)).Render(strings.Join(names, " ")))
		return help
	}))
	return nil
}

// legend explains the map's figures.
func legend() []string {
	line := func(in *ink, figure, meaning string) string { return padded(in, figure, 3) + meaning }
	return []string{
		line(inkSelf, "@<", "you"),
		line(inkPlayer, "@b", "a player"),
		line(inkCreature, "g", "a creature"),
		line(inkCreature, "g*", "target"),
		line(inkCreature, "g~", "afflicted"),
		line(inkPlain, ".", "in sight"),
		line(inkDoor, "+", "door"),
		line(inkStairs, "<", "way up"),
		line(inkStairs, ">", "way down"),
	}
}

func drawLegend(c *canvas) {
	width, _ := c.Size()
	// The second column is narrower than columns allows for.
	c.Styled(columns(legend(), width+3))
}
