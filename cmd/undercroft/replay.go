package main

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"
	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game"
)

// replayCmd runs a zone's journal again, and fails if it goes another way.
type replayCmd struct {
	File string `arg:"" help:"A replay, which the server writes when a zone panics or an admin asks, or - for standard input."`
}

func (*replayCmd) Help() string {
	return `The server keeps replays in the folder 'replays' of its data directory. The exit status is 1 if the zone goes another way.

Example:

    ssh -p 2222 localhost admin replay 1.1   # writes one, and names the file
    undercroft replay FILE`
}

func (c *replayCmd) Run(cli *kong.Context) error {
	file, name, err := openInput(c.File)
	if err != nil {
		return fmt.Errorf("cannot replay: %w", err)
	}
	defer file.Close()
	report, err := game.Replay(file)
	if err != nil {
		return fmt.Errorf("%s: %s", name, printable(err.Error()))
	}
	if _, err := io.WriteString(cli.Stdout, printable(describeReplay(report))); err != nil {
		return err
	}
	if !report.Faithful() {
		return errors.New("the replay did not run as it was recorded")
	}
	return nil
}

func describeReplay(r *game.ReplayReport) string {
	var text strings.Builder
	say := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	was, is := r.Recorded, r.Rerun

	if is.Map != was.Map {
		say("The final map, as recorded:\n%s", was.Map)
	}
	if is.Map != "" {
		say("The final map:\n%s", is.Map)
	}
	say("Zone %s, written because: %s", r.Zone, strings.TrimSpace(r.Reason))
	if r.Rules != game.RulesVersion {
		say("The rules have changed: it was recorded under version %d, and this release has version %d.", r.Rules, game.RulesVersion)
	}
	say("Recorded: %s.", describeRun(was))
	if is.Map == "" {
		say("This release cannot run it: %v", r.Obstacle)
		return text.String()
	}
	say("Run again: %s.", describeRun(is))

	if r.Differs {
		say("The state first differs at step %d. It last agreed at step %d.", r.DiffersAt, r.Agreed)
	} else {
		say("The state agrees at every hash, up to step %d.", r.Agreed)
	}
	switch {
	case r.Obstacle != nil:
		say("This release cannot run the rest: %v", r.Obstacle)
	case is.Panicked && r.Faithful():
		say("The panic happened again: %s\n\n%s", r.Panic, r.Stack)
	case is.Panicked:
		say("It panicked at step %d: %s\n\n%s", is.To, r.Panic, r.Stack)
	case was.Panicked:
		say("The panic did not happen again.")
	}
	return text.String()
}

func describeRun(run game.ReplayRun) string {
	text := fmt.Sprintf("%s (%d to %d) and %s",
		english.Plural(int(run.To-run.From), "step", ""), run.From, run.To, english.Plural(run.Inputs, "input", ""))
	if run.Panicked {
		text += ", ending in a panic"
	}
	return text
}

// printable keeps text from a file from giving orders to the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' || unicode.IsPrint(r) {
			return r
		}
		return '?'
	}, text)
}
