package tui

import tea "charm.land/bubbletea/v2"

// openMenu lists the commands that are marked for it.
func openMenu(m *model, _ string) tea.Cmd {
	m.open(dialog(unchanging, func(struct{}, int) card {
		line := func(about, key string) string {
			return " " + padded(inkPlain, about, 20) + padded(inkKey, m.worded(key, ""), 7)
		}
		menu := card{title: "Menu"}
		menu.entry(line("Back to the game", "Esc"), goBack{})
		for _, c := range commands {
			if c.menu {
				menu.entry(line(c.about, c.shown), c)
			}
		}
		menu.add("\n " + inkQuiet.Render("The game does not pause."))
		return menu
	}))
	return nil
}
