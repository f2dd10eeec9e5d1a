package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// Spectate is all that there is for someone who has come only to look: at a player who
// is named, or else at a recording. Leaving it ends the program.
func Spectate(env *Env, name string, recording wire.AskRecording) tea.Cmd {
	leave := kit.ActionFunc(func() tea.Cmd {
		env.server.End(&wire.Farewell{Reason: "Thank you for watching."})
		return nil
	})
	if name == "" {
		return PlayRecording(env, recording, leave)
	}
	env.StartWatch(name)
	w := env.Watch
	shown := func() *client.State { return &w.State }
	bar := kit.Memo(w, func(w *client.Watch) string { return w.Name }, func(c *kit.Canvas, name *string) {
		pen := c.Row(0)
		pen.Text(" WATCHING ", kit.InkChosen)
		pen.Clipped(*name, pen.Room()/2, kit.InkChosen)
		pen.Text(" ", kit.InkChosen)
		pen.X += 2
		kit.DrawKey(c, &pen, kit.KeyLabel{Key: "Esc", Label: "Leave", Click: leave})
	})
	env.Open(hud.Page{
		Stage: kit.NewStack(hud.NewInset(shown), bar), Alone: true, Watching: true, Onlooker: shown, Back: leave,
		Describer: spectating{w},
		Update:    func(tea.Msg) tea.Cmd { return nil },
	})
	return client.Ask(env.server, wire.Watch{Name: name}, func(wire.Done) tea.Cmd { return nil }, func(refusal *wire.Refusal) {
		env.server.End(&wire.Farewell{Reason: refusal.Reason})
	})
}

// spectating is that page in words.
type spectating struct{ watch *client.Watch }

// Describe implements [kit.Describer].
func (s spectating) Describe() (d kit.Description) {
	if s.watch.View != nil {
		d.Title = "Watching " + s.watch.Name + ". x looks, c tells their state, Escape leaves."
	}
	return d
}
