package sshd

import (
	"context"
	"fmt"
	"io"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/casts"
	"example.com/undercroft/server/internal/public"
)

const (
	dailyUsage = "[BOARD]"
	castHelp   = "To save a recording as an asciicast: ssh HOST run ID --cast [NAME] > run.cast"
	boardsHelp = "A BOARD is today, yesterday, a date such as 2026-12-31, all-time, depth or\nstreaks. Add \"parties\" for those who went together."
)

type runBoard struct{ public.Board }

func daily(ctx context.Context, link caller, args []string) (answer, error) {
	request, err := public.ParseBoard(args)
	if err != nil {
		return nil, misuse(fmt.Sprintf("%v\n%s", err, boardsHelp))
	}
	board, err := public.Ask[wire.RunBoard](ctx, link, request)
	return runBoard{public.BoardOf(board)}, err
}

func (b runBoard) print(w io.Writer, words *wire.Vocabulary) {
	fmt.Fprint(w, b.Text(words))
	if len(b.Entries) > 0 && b.Ranking != public.Streaks {
		fmt.Fprintf(w, "\nFor the story of a run: ssh HOST run %s\n", b.Entries[0].ID)
	}
}

type runList struct{ public.Runs }

func runs(ctx context.Context, link caller, args []string) (answer, error) {
	if len(args) != 1 {
		return nil, misuse("Name one character.")
	}
	if err := public.CheckName(args[0]); err != nil {
		return nil, err
	}
	list, err := public.Ask[wire.RunList](ctx, link, wire.AskRuns{Name: args[0]})
	return runList{public.RunsOf(list)}, err
}

func (list runList) print(w io.Writer, words *wire.Vocabulary) { fmt.Fprint(w, list.Text(words)) }

type runStory struct{ public.Run }

// runAccount tells of a run or, after --cast, exports its recording.
func runAccount(ctx context.Context, link caller, args []string) (answer, error) {
	asCast := len(args) > 1 && args[1] == "--cast"
	if asCast && len(args) <= 3 {
		return exportCast(ctx, link, args[0], args[2:])
	}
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

func (r runStory) print(w io.Writer, words *wire.Vocabulary) {
	fmt.Fprint(w, r.Text(words))
	if len(r.Recorded()) > 0 {
		fmt.Fprintf(w, "\nTo see it played: ssh -t HOST watch %s\n", r.ID)
	}
}

// castFile is JSON already, with or without --json.
type castFile struct{ casts.Cast }

func (castFile) print(io.Writer, *wire.Vocabulary) {} // render lets it write itself

func exportCast(ctx context.Context, link caller, run string, name []string) (answer, error) {
	id, err := public.ParseRunID(run)
	if err != nil {
		return nil, err
	}
	which := wire.AskRecording{Run: id}
	if len(name) > 0 {
		which.Name = name[0]
		if err := public.CheckName(which.Name); err != nil {
			return nil, err
		}
	}
	cast, err := link.casts.Export(ctx, link, link.addr, which)
	return castFile{cast}, err
}

// watchWithoutTerminal is reached only by a "watch" that cannot be shown.
func watchWithoutTerminal(context.Context, caller, []string) (answer, error) {
	return nil, &wire.Refusal{Code: wire.RefusedNotOffered, Reason: "Watching needs a terminal: ssh -t HOST watch NAME|ID", Misuse: true}
}
