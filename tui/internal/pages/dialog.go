package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// dialog makes a page that is a box over the live map. See [kit.NewDialog].
func dialog[T comparable](env *Env, read func(*client.State) T, compose func(data T, width int) kit.Card) hud.Page {
	d := kit.NewDialog(env, env.floor, func() T { return read(env.State) }, compose)
	return hud.Page{Stage: d, Footer: backBar, Update: d.Update}
}

// unchanging is the read function of a dialog whose card is always the same.
func unchanging(*client.State) struct{} { return struct{}{} }

// backBar is the bottom line of a page that Esc closes.
var backBar = kit.KeyBar(kit.KeyLabel{Key: "Esc", Label: "Back to the game", Click: kit.Back{}})

// listPage lets a list have the keys, with reminders of any beyond the usual.
func listPage[T comparable](l *kit.DetailList[T], keys ...kit.KeyLabel) hud.Page {
	keys = append([]kit.KeyLabel{{Key: "Esc", Label: "Back", Click: kit.Back{}}, {Key: "w s", Label: "Choose", Click: nil}}, keys...)
	return hud.Page{Wide: true, Stage: l, Footer: kit.KeyBar(keys...), Update: l.Update}
}

// openFetched opens a dialog at once, and fills it when the server has answered.
func openFetched[R wire.Reply](env *Env, title string, request wire.Request, compose func(*kit.Card, R, int)) tea.Cmd {
	var now fetched[R]
	cmd := now.fetch(env, request)
	env.Open(dialog(env, func(*client.State) fetched[R] { return now }, func(f fetched[R], width int) kit.Card {
		page := kit.Card{Title: title}
		if f.reply == nil {
			page.Paragraph(f.waiting, width, kit.InkQuiet)
		} else {
			compose(&page, *f.reply, width)
		}
		return page
	}))
	return cmd
}
