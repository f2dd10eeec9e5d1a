package sshd

import (
	"context"
	"fmt"
	"io"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
	"example.com/undercroft/tui"
)

const (
	dailyUsage = "[BOARD]"
	boardsHelp = "A BOARD is today, yesterday, a date such as 2026-12-31, all-time, depth or\nstreaks. Add \"parties\" for those who went together."
)

type runBoard struct{ public.Board }

func daily(ctx context.Context, link tui.Link, args []string) (answer, error) {
	request, err := public.ParseBoard(args)
	if err != nil {
		return nil, misuse(fmt.Sprintf("%v\n%s", err, boardsHelp))
	}
	board, err := public.Ask[wire.RunBoard](ctx, link, request)
	return runBoard{public.BoardOf(board)}, err
}

func (b runBoard) print(w io.Writer) {
	fmt.Fprint(w, b.Text())
	if len(b.Entries) > 0 && b.Ranking != public.Streaks {
		fmt.Fprintf(w, "\nFor the story of a run: ssh HOST run %s\n", b.Entries[0].ID)
	}
}

type runList struct{ public.Runs }

func runs(ctx context.Context, link tui.Link, args []string) (answer, error) {
	if len(args) != 1 {
		return nil, misuse("Name one character.")
	}
	request, err := public.ParseRuns(args[0])
	if err != nil {
		return nil, err
	}
	list, err := public.Ask[wire.RunList](ctx, link, request)
	return runList{public.RunsOf(list)}, err
}

func (list runList) print(w io.Writer) { fmt.Fprint(w, list.Text()) }

type runStory struct{ public.Run }

func runAccount(ctx context.Context, link tui.Link, args []string) (answer, error) {
	if len(args) != 1 {
		return nil, misuse(`Give the id of one run, as "daily" and "runs" list them.`)
	}
	id, err := public.ParseRunID(args[0])
	if err != nil {
		return nil, err
	}
	report, err := public.Ask[wire.RunReport](ctx, link, wire.AskRun{ID: id})
	return runStory{public.RunOf(report)}, err
}

func (r runStory) print(w io.Writer) {
	fmt.Fprint(w, r.Text())
	if len(r.Recorded()) > 0 {
		fmt.Fprintf(w, "\nTo see it played: ssh -t HOST watch %s\n", r.ID)
	}
}

// watchWithoutTerminal is reached only by a "watch" that cannot be shown.
func watchWithoutTerminal(context.Context, tui.Link, []string) (answer, error) {
	return nil, misuse(`Watching needs a terminal: connect with "ssh -t".`)
}
