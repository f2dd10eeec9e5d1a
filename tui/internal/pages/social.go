package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// ignore ignores a name, or with none lists those who are ignored.
func ignore(env *Env, name string) tea.Cmd {
	return changeIgnored(env, wire.Ignore{Name: name}, "You ignore "+name+". /unignore undoes it.")
}

func unignore(env *Env, name string) tea.Cmd {
	return changeIgnored(env, wire.Ignore{Name: name, Stop: true}, "You no longer ignore "+name+".")
}

func changeIgnored(env *Env, request wire.Ignore, done string) tea.Cmd {
	if request.Name != "" {
		return client.Ask(env.server, request, func(wire.IgnoreList) tea.Cmd {
			env.Inform(done)
			return nil
		}, func(refusal *wire.Refusal) { env.Refuse(refusal.Reason) })
	}
	return openFetched(env, "Ignored", wire.Ignore{}, func(page *kit.Card, list wire.IgnoreList, width int) {
		hint := "You ignore nobody. /ignore NAME hides a player's chat and invitations."
		for _, name := range list.Names {
			page.AddEntry(" "+kit.Sanitize(name), closeAndRun(env, "unignore "+name))
			hint = "Choose a name to hear them again."
		}
		page.Paragraph(hint, min(width, 40), kit.InkQuiet)
	})
}
