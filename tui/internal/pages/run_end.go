package pages

import (
	"cmp"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
)

// lastMoments is how much of its recording the end of a run shows again.
const lastMoments = 10 * wire.Second

// runEnd is the end of the player's latest run.
type runEnd struct {
	id      wire.RunID
	report  fetched[wire.RunReport]
	leaving bool // a way on has been asked for, and not refused
}

// endOf is the end of a run, which the view and the server's word may tell of in either order.
func (env *Env) endOf(id wire.RunID) *runEnd {
	if env.end == nil || env.end.id != id {
		env.end = &runEnd{id: id, report: fetched[wire.RunReport]{waiting: "The run is over. Its result is being written down..."}}
	}
	return env.end
}

// RunEnded asks for the report of a run whose result is stored.
func (env *Env) RunEnded(id wire.RunID) tea.Cmd {
	return env.endOf(id).report.fetch(env, wire.AskRun{ID: id})
}

// Share is the lines to paste of the last run that ended on this connection, if any.
func (env *Env) Share() []string {
	if env.end == nil || env.end.report.reply == nil {
		return nil
	}
	return env.end.report.reply.Share
}

// RunEnd is the page of a run that is over.
func RunEnd(env *Env) hud.Page {
	end := env.endOf(env.Run().ID)
	leave := kit.KeyLabel{Key: "Esc", Label: "Leave", Click: kit.ActionFunc(func() tea.Cmd { return end.moveOn(env, wire.LeaveRun{}) })}
	chat := kit.KeyLabel{Key: hud.FallenChatKey, Label: "Chat", Click: kit.Command("chat")}
	delves := kit.KeyLabel{Key: "m", Label: "More", Click: kit.Command("delve")}
	return reportPage(env, &end.report, func(r *wire.RunReport) []kit.KeyLabel {
		if r == nil {
			return []kit.KeyLabel{leave, delves, chat}
		}
		var who wire.Delver
		if i := slices.IndexFunc(r.Delvers, func(d wire.Delver) bool { return d.Name == env.View.Self.Name }); i >= 0 {
			who = r.Delvers[i]
		}
		again := kit.KeyLabel{Key: "Enter", Label: "Again", Click: kit.ActionFunc(func() tea.Cmd { return end.startNext(env, r, who.Opened) })}
		if who.Opened > 0 {
			again.Label = fmt.Sprint("Rank ", who.Opened)
		}
		keys := []kit.KeyLabel{again, leave}
		if who.Recorded {
			keys = append(keys, kit.KeyLabel{Key: "v", Label: env.Wording("Last 10s", "Replay"), Click: playing(env, r.ID, who.Name, lastMoments)})
		}
		if who.Epitaph != "" {
			keys = append(keys, kit.KeyLabel{Key: "g", Label: env.Words.Text("{Grave}"), Click: kit.ActionFunc(func() tea.Cmd { return openEpitaph(env, end) })})
		}
		keys = append(keys, shareKeys(env, r)...)
		return append(keys, delves, chat)
	})
}

// startNext starts a free run like the last, at any rank that it opened. If a member of
// the party was quicker, it joins theirs.
func (end *runEnd) startNext(env *Env, last *wire.RunReport, opened int) tea.Cmd {
	next := env.nextRun
	next.Seed, next.Party = "", !env.goAlone && len(env.Party.Members) > 1
	if build := env.View.Self.Sheet.Build; build != nil && (last.Daily == "" || next.Calling == "") {
		next.Calling = build.Calling.ID
	}
	if last.Daily == "" {
		next.Rank = last.Rank
	}
	return client.Ask(env.server, wire.AskDelves{}, func(offer wire.Delves) tea.Cmd {
		next.Rank = min(cmp.Or(opened, next.Rank), offer.Rank)
		env.nextRun = next
		next.Join = next.Party && offer.Joinable != nil && offer.Joinable.Daily == ""
		return end.moveOn(env, next)
	}, func(refusal *wire.Refusal) { env.Refuse(refusal.Reason) })
}

// moveOn asks once to leave the run behind. The next view closes the page.
func (end *runEnd) moveOn(env *Env, request wire.Request) tea.Cmd {
	if end.leaving {
		return nil
	}
	end.leaving = true
	return client.Ask(env.server, request, func(wire.Done) tea.Cmd { return nil }, func(refusal *wire.Refusal) {
		end.leaving = false
		env.Refuse(refusal.Reason)
	})
}
