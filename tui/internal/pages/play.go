package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
)

// Play is the page of play itself.
func Play(env *Env) hud.Page {
	return hud.Page{Stage: env.floor, Update: func(msg tea.Msg) tea.Cmd { return updatePlay(env, msg) }}
}

// updatePlay handles input on the map, where pasted text means nothing.
func updatePlay(env *Env, msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return env.Shortcut(input.GameKey(msg))
	case tea.MouseClickMsg:
		if at, ok := env.floor.TileAt(msg.X, msg.Y); ok {
			env.Send(wire.Intent{Kind: wire.WalkTo, At: at})
		}
	}
	return nil
}
