package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
)

// StartWatching opens the page before it asks, because the first view may come
// before the answer, and be the only one of a player who stands still.
func StartWatching(env *Env, name string) tea.Cmd {
	if name == "" {
		return openWho(env, "")
	}
	env.StartWatch(name)
	w := env.Watch
	env.Open(watchPage(env))
	return client.Ask(env.server, wire.Watch{Name: name}, func(wire.Done) tea.Cmd {
		if env.Watch == nil { // the request to stop may have overtaken this one
			return requestAndLog(env, wire.Watch{}, "")
		}
		return nil
	}, func(refusal *wire.Refusal) {
		env.Refuse(refusal.Reason)
		if env.Watch == w {
			env.closeWatch()
		}
	})
}

// watchPage takes no key that would move the player's own body.
func watchPage(env *Env) hud.Page {
	return hud.Page{
		Watching: true,
		Footer:   kit.KeyBar(kit.KeyLabel{Key: "Esc", Label: "Stop watching", Click: kit.Back{}}, kit.KeyLabel{Key: "Enter", Label: "Chat", Click: kit.Command("chat")}),
		Update: func(msg tea.Msg) tea.Cmd {
			if press, ok := msg.(tea.KeyPressMsg); ok && input.GameKey(press) == "/" {
				return openPrompt(env, "")
			}
			return env.SwitchPage(msg)
		},
	}
}

// StopWatching tells the server once the page has closed, whatever closed it.
func (env *Env) StopWatching() tea.Cmd {
	if env.Watch == nil || env.Page().Watching {
		return nil
	}
	env.Watch = nil
	return requestAndLog(env, wire.Watch{}, "")
}

// WatchEnded tells the player why the server has ended their watching.
func (env *Env) WatchEnded(reason string) {
	if env.Watch == nil {
		return
	}
	if env.View == nil { // watching was all that they came for
		env.server.End(&wire.Farewell{Reason: reason})
		return
	}
	env.Watch = nil
	env.Inform(reason)
	env.closeWatch()
}

func (env *Env) closeWatch() {
	if env.Page().Typing { // the rest of the line must not turn into steps
		env.Page().Watching = false
	} else {
		env.Resume()
	}
}
