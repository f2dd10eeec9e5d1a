package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// openMenu lists the commands that are marked for it.
func openMenu(env *Env, _ string) tea.Cmd {
	env.Open(dialog(env, unchanging, func(struct{}, int) kit.Card {
		line := func(about, key string) string {
			return " " + kit.Padded(kit.InkPlain, about, 20) + kit.Padded(kit.InkKey, env.Wording(key, ""), 7)
		}
		menu := kit.Card{Title: "Menu"}
		menu.AddEntry(line("Back to the game", "Esc"), kit.Back{})
		for _, c := range commands {
			if c.menu && env.Offers(c) && (c.inMenu == nil || c.inMenu(env)) {
				menu.AddEntry(line(screen.Truncate(env.Words.Text(c.About), 20), c.Shown), kit.Command(c.Name))
			}
		}
		menu.Add("\n " + kit.InkQuiet.Render(pauseInWords(env)))
		return menu
	}))
	return nil
}
