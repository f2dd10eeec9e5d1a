package pages

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// lineEntry is the action that takes a line on the bottom row, and then returns to the open page.
type lineEntry struct {
	env      *Env
	label    string
	start    string
	limit    int
	answered func(text string)
}

func (l lineEntry) Perform(kit.Host) tea.Cmd {
	env, line := l.env, kit.NewField(l.limit)
	line.Set(l.start)
	under, back := env.Page(), env.returning()
	if under.Typing { // a button of the page beneath has been tapped
		back = under.Back
	}
	env.Open(hud.Page{
		Stage: under.Stage, Wide: under.Wide, Lasts: under.Lasts, Typing: true, Back: back,
		Field: func() *kit.Field { return line },
		Echo:  func() string { return l.label + ": " + line.Text() },
		Footer: kit.Memo(line, (*kit.Field).Draft, func(c *kit.Canvas, draft *kit.Draft) {
			p := c.Row(0)
			p.Text(l.label+": ", kit.InkKey)
			draft.Draw(c.Sub(screen.Rect{X: p.X, W: p.Room(), H: 1}), kit.InkPlain)
		}),
		Update: func(msg tea.Msg) tea.Cmd {
			if !kit.IsEnter(msg) {
				line.Edit(msg)
				return nil
			}
			env.Repeats().Arm()
			l.answered(strings.TrimSpace(line.Text()))
			return back.Perform(env)
		},
	})
	return nil
}
