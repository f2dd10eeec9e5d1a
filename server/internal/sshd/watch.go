package sshd

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/tui"
)

const watchCommand = "watch"

var errWatchUsage = &wire.Refusal{
	Code:   wire.RefusedInvalid,
	Reason: `Usage: "watch NAME" for a player who is online, or "watch ID [NAME]" for the recording of a run. Add --plain for a screen reader.`,
	Misuse: true,
}

// asksToWatch reports whether a command line is for [aimTerminal].
func asksToWatch(line string) bool {
	words := strings.Fields(line)
	return len(words) > 0 && words[0] == watchCommand
}

// aimTerminal has a terminal show what "watch ..." names: the recording of a run, if
// there is a run of that id, or else a player.
func aimTerminal(ctx context.Context, link tui.Link, line string, term *tui.Terminal) error {
	ctx, cancel := runclock.WithTimeout(ctx, commandWithin)
	defer cancel()
	words := strings.Fields(line)[1:]
	term.Spectate, term.Plain = true, slices.Contains(words, "--plain")
	words = slices.DeleteFunc(words, func(word string) bool { return word == "--plain" })
	if len(words) < 1 || len(words) > 2 || slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, "--") }) {
		return errWatchUsage
	}

	_, err := link.Request(ctx, wire.AskRun{ID: wire.RunID(words[0])})
	if err == nil {
		term.Recording = wire.AskRecording{Run: wire.RunID(words[0]), Name: strings.Join(words[1:], "")}
		_, err = link.Request(ctx, term.Recording)
		return err
	}
	if !isMissing(err) || len(words) > 1 {
		return err
	}
	term.Watch = words[0]
	_, err = link.Request(ctx, wire.AskRuns{Name: term.Watch})
	if isMissing(err) {
		return &wire.Refusal{Code: wire.RefusedNoSuchThing, Reason: fmt.Sprintf(`There is no player or run called "%s". The commands "who" and "daily" list some.`, sanitize(words[0]))}
	}
	return err
}

func isMissing(err error) bool {
	refusal, refused := errors.AsType[*wire.Refusal](err)
	return refused && refusal.Missing
}
