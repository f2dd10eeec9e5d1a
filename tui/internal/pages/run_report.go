package pages

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
)

// reportAction opens a run's report, from which Esc leads back to the present page.
func reportAction(env *Env, id wire.RunID) kit.Action {
	return kit.ActionFunc(func() tea.Cmd {
		var report fetched[wire.RunReport]
		cmd, back := report.fetch(env, wire.AskRun{ID: id}), env.returning()
		page := reportPage(env, &report, func(r *wire.RunReport) []kit.KeyLabel {
			keys := []kit.KeyLabel{{Key: "Esc", Label: "Back", Click: back}}
			if r == nil {
				return keys
			}
			if slices.ContainsFunc(r.Delvers, func(d wire.Delver) bool { return d.Recorded }) {
				keys = append(keys, kit.KeyLabel{Key: "v", Label: "Watch", Click: playing(env, r.ID, "", 0)})
			}
			return append(keys, shareKeys(env, r)...)
		})
		page.Back = back
		env.Open(page)
		return cmd
	})
}

// playing is the action that plays the last so much of a recording, or with zero all of it.
func playing(env *Env, id wire.RunID, name string, last wire.Tick) kit.Action {
	return kit.ActionFunc(func() tea.Cmd { return OpenRecording(env, id, name, last, env.returning()) })
}

// reportPage shows a report once it has come. keys says what can be done with it, or
// while there is none.
func reportPage(env *Env, report *fetched[wire.RunReport], keys func(*wire.RunReport) []kit.KeyLabel) hud.Page {
	read := func() fetched[wire.RunReport] { return *report }
	reader := kit.NewReader(read, func(now fetched[wire.RunReport], width, height int) (c kit.Card) {
		switch {
		case now.reply == nil:
			c.Paragraph(now.waiting, width, kit.InkQuiet)
			return c
		case env.View == nil:
			c = composeReport(env.Words, now.reply, "", width, height)
		default:
			c = composeReport(env.Words, now.reply, env.View.Self.Name, width, height)
		}
		if env.Plain {
			for _, key := range keys(now.reply) {
				c.Add(key.Key + ": " + key.Label + ".")
			}
		}
		return c
	})
	reader.Widest = widestReport
	return hud.Page{
		Stage: reader, Wide: true,
		Footer: kit.Memo(report, func(f *fetched[wire.RunReport]) *wire.RunReport { return f.reply },
			func(c *kit.Canvas, r **wire.RunReport) { kit.DrawKeys(c, keys(*r)) }),
		Update: func(msg tea.Msg) tea.Cmd {
			press, _ := msg.(tea.KeyPressMsg)
			for _, key := range keys(report.reply) {
				if strings.EqualFold(key.Key, input.GameKey(press)) {
					return key.Click.Perform(env)
				}
			}
			if input.GameKey(press) == "/" && env.View != nil {
				return openPrompt(env, "")
			}
			return reader.Update(msg)
		},
	}
}

// shareKeys has the key for a run's lines to paste, if it has any. The plain mode
// needs none, since all its lines can be selected.
func shareKeys(env *Env, r *wire.RunReport) []kit.KeyLabel {
	if len(r.Share) == 0 || env.Plain {
		return nil
	}
	return []kit.KeyLabel{{Key: "c", Label: "Copy", Click: kit.ActionFunc(func() tea.Cmd {
		openShare(env, r.Share)
		return nil
	})}}
}

// openShare copies some lines. Since nothing says whether that worked, it also shows
// them with the mouse off and nothing beside them, to be selected.
func openShare(env *Env, lines []string) {
	env.Copy(lines)
	back := env.returning()
	reader := kit.NewReader(func() struct{} { return struct{}{} }, func(_ struct{}, width, _ int) kit.Card {
		var advice kit.Card
		advice.Paragraph("Sent to your clipboard. If it did not arrive, select these lines.", width, kit.InkQuiet)
		return kit.Join(0, advice, shareCard(lines, width, kit.InkPlain))
	})
	env.Open(hud.Page{
		Stage: reader, Wide: true, Selectable: true, Back: back, Update: reader.Update,
		Footer: kit.KeyBar(kit.KeyLabel{Key: "Esc", Label: "Back", Click: back}),
	})
}
