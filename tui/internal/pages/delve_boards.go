package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// board is one of the boards that can be turned to.
type board struct {
	name, about string
	kind        wire.BoardKind
	date        string
}

var boards = []board{
	{"today", "Everyone's first try of today's {delve}.", wire.DayBoard, ""},
	{"yesterday", "Everyone's first try of yesterday's {delve}.", wire.DayBoard, "yesterday"},
	{"all time", "Each character's best run: by rank, then by time.", wire.AllTimeBoard, ""},
	{"{depth}", "Those who won, and went on down.", wire.DepthBoard, ""},
	{"streaks", "The most days in a row with a try of the daily {delve}.", wire.StreakBoard, ""},
}

// showBoard has two entries that choose the board, and then its runs.
func (d *delves) showBoard() tea.Cmd {
	type shown struct {
		board board
		party bool
		runs  fetched[wire.RunBoard]
	}
	var now *shown // a new one for each board, so that a late reply fills none but its own
	turn := func(to board, party bool) tea.Cmd {
		now = &shown{board: to, party: party}
		return now.runs.fetch(d.env, wire.AskBoard{Kind: to.kind, Date: to.date, Party: party})
	}
	turning := func(to board, party bool) kit.ListOption {
		return kit.ListOption{Key: "Enter", Label: "Change", Do: kit.ActionFunc(func() tea.Cmd {
			d.env.Repeats().AllowTaps()
			return turn(to, party)
		})}
	}
	cmd := turn(boards[0], false)
	showDelveTab(d, boardTab, func() shown { return *now }, func(s shown) kit.ListContents {
		describe := func(c *kit.Card, width int) { describeBoard(d.env.Words, c, s.board, s.runs, width) }
		company := "alone"
		if s.party {
			company = "parties"
		}
		list := kit.ListContents{Entries: []kit.ListEntry{
			textEntry("board", "Board", d.env.Words.Text(s.board.name), describe, turning(after(boards, s.board), s.party)),
			textEntry("company", "Company", company, describe, turning(s.board, !s.party)),
		}}
		if s.runs.reply != nil {
			d.listBoard(&list, s.runs.reply)
		}
		return list
	})
	return cmd
}

func describeBoard(words *wire.Vocabulary, c *kit.Card, b board, runs fetched[wire.RunBoard], width int) {
	c.Paragraph(words.Text(b.about), width, kit.InkPlain)
	c.Paragraph(runs.waiting, width, kit.InkCaution)
	if day := runs.reply; day != nil && day.Date != "" {
		c.Paragraph(strings.TrimSuffix(day.Date+", "+day.Calling, ", "), width, kit.InkNews)
		addNamed(c, day.Omen, width, kit.InkSpeech)
	}
}

func (d *delves) listBoard(list *kit.ListContents, b *wire.RunBoard) {
	if len(b.Entries) == 0 {
		list.AddHeading("Nobody yet", "")
		return
	}
	list.AddHeading("The best", "")
	for i := range b.Entries {
		line := &b.Entries[i]
		e := runEntry(d.env, &line.Run, fmt.Sprintf("%2d %s", line.Place, strings.Join(line.Run.Names, ", ")))
		switch b.Kind {
		case wire.AllTimeBoard:
			e.Note = fmt.Sprintf("R%d %s", line.Run.Rank, e.Note)
		case wire.DepthBoard:
			e.Note = fmt.Sprint(d.env.Words.Text("{floor} "), line.Run.Depth)
		case wire.StreakBoard:
			e.Note = english.Plural(line.Streak, "day", "")
		default:
		}
		if slices.Contains(line.Run.Names, d.self()) {
			e.Ink = kit.InkSelf
		}
		list.Entries = append(list.Entries, e)
	}
}

// showRuns lists the character's own runs.
func (d *delves) showRuns() tea.Cmd {
	var (
		runs fetched[wire.RunList]
		cmd  tea.Cmd
	)
	if d.env.View != nil || d.profile().Name != "" {
		cmd = runs.fetch(d.env, wire.AskRuns{Name: d.character})
	}
	showDelveTab(d, runsTab, func() fetched[wire.RunList] { return runs }, func(runs fetched[wire.RunList]) kit.ListContents {
		list := kit.ListContents{Empty: cmp.Or(runs.waiting, "You have made no run yet.")}
		if runs.reply == nil {
			return list
		}
		for i := range runs.reply.Runs {
			run := &runs.reply.Runs[i]
			kind := fmt.Sprint("rank ", run.Rank)
			if run.Daily != "" {
				kind = "daily"
			}
			list.Entries = append(list.Entries, runEntry(d.env, run, run.Started.UTC().Format("Jan _2 ")+kind))
		}
		return list
	})
	return cmd
}

// runEntry is a run in a list, which opens its report.
func runEntry(env *Env, run *wire.RunSummary, text string) kit.ListEntry {
	e := textEntry(string(run.ID)+text, text, resultInBrief(env.Words, run), func(c *kit.Card, width int) {
		c.Paragraph(outcomeInWords(env.Words, run), width, outcomeInk(run.Outcome))
		c.Paragraph(partyInWords(run), width, kit.InkPlain)
		c.Series([]string{termsInWords(run), talliesInWords(run)}, " · ", width, kit.InkQuiet)
	})
	if run.ID != "" {
		e.Options = []kit.ListOption{{Key: "Enter", Label: "Read the report", Do: reportAction(env, run.ID)}}
	}
	if run.Outcome == wire.Won {
		e.NoteInk = kit.InkGood
	}
	return e
}
