package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"runtime"
	"text/tabwriter"
	"time"

	"github.com/alecthomas/kong"
	"golang.org/x/sync/errgroup"

	"example.com/undercroft/game"
	"example.com/undercroft/server"
)

const maxRuns = 1000

// simulateCmd has bots play a pack, so that its author can tune it.
type simulateCmd struct {
	Mode      string        `default:"campaign" predictor:"mode" placeholder:"MODE" help:"What the bots play: campaign, or delve, which is one run with one life (default: ${default})."`
	Rank      *int          `placeholder:"N" help:"The rank of a delve (default: 1)."`
	Players   *int          `placeholder:"N" help:"How many bots play, as one party (default: 1, or one for each of --calling)."`
	Seed      uint64        `default:"1" placeholder:"N" help:"The seed. The same seed gives the same report (default: ${default})."`
	Runs      int           `default:"1" placeholder:"N" help:"Play this many seeds, counting up from --seed, and sum them up (default: ${default})."`
	Content   string        `placeholder:"DIR" help:"Play the pack in this directory, not the built-in one."`
	Limit     time.Duration `default:"2h" placeholder:"D" help:"Give up after this much game time (default: ${default})."`
	Patience  time.Duration `default:"20m" placeholder:"D" help:"Give up sooner, after this much game time with no new tile, level, key or step of a quest (default: ${default}), or 0 for never."`
	Style     string        `predictor:"style" placeholder:"STYLE" help:"How the bots fight: careful (the default), reckless, which neither dodges nor interrupts, or mash, which presses its keys in turn and steps off telegraphs."`
	Reckless  bool          `help:"The same as --style reckless."`
	Calling   []string      `placeholder:"ID" help:"The calling that the bots take at a shrine or enter a delve in, or one for each bot, with commas between."`
	Companion string        `placeholder:"ID" help:"Have each bot hire a companion of this calling."`
	Lag       time.Duration `placeholder:"D" help:"Give each bot a link with this round trip, half of it each way."`
	Branches  bool          `help:"Have the bots clear every side branch too."`
	Floor     string        `placeholder:"ID|DEPTH" help:"Play only this floor, with the usual level and gear for it."`
	Trace     bool          `help:"Print each bot's log, and what it is doing, on standard error."`
	JSON      bool          `name:"json" help:"Print the report as JSON."`
}

func (*simulateCmd) Help() string {
	return `It needs no server, and succeeds whether or not the bots win. It names each quest that they
never finished and, if they gave up, says where and why.

Examples:

    undercroft simulate
    undercroft simulate --players 3 --seed 7 --json
    undercroft simulate --calling warden,poacher,cantor
    undercroft simulate --floor 4 --style mash --lag 300ms
    undercroft simulate --mode delve --calling poacher --rank 5 --runs 40
    undercroft simulate --content mypack --runs 10`
}

// Run succeeds whether or not the bots win.
func (c *simulateCmd) Run(cli *kong.Context) error {
	if c.Runs < 1 || c.Runs > maxRuns {
		return fmt.Errorf("--runs must be from 1 to %d, not %d", maxRuns, c.Runs)
	}
	if c.Rank != nil && *c.Rank < 1 {
		return fmt.Errorf("--rank must be 1 or more, not %d", *c.Rank)
	}
	if c.Trace && c.Runs > 1 {
		return fmt.Errorf("--trace follows one run; choose it with --seed, and leave out --runs %d", c.Runs)
	}
	pack, err := loadPack(c.Content)
	if err != nil {
		return err
	}
	for _, warning := range pack.Warnings() {
		fmt.Fprintln(cli.Stderr, warning)
	}
	runs, err := c.play(pack, cli.Stderr)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(cli.Stdout)
	encoder.SetIndent("", "  ")
	table := tabwriter.NewWriter(cli.Stdout, 0, 0, 2, ' ', 0)
	switch {
	case c.JSON && c.Runs == 1:
		return encoder.Encode(runs[0])
	case c.JSON:
		return encoder.Encode(sumUp(pack, runs))
	}
	printReport(table, sumUp(pack, runs))
	return table.Flush()
}

func (c *simulateCmd) play(pack *game.Pack, stderr io.Writer) ([]server.Outcome, error) {
	sim := server.Simulation{
		Pack: pack, Players: max(1, len(c.Calling)), Limit: c.Limit, Log: slog.New(slog.NewTextHandler(stderr, &slog.HandlerOptions{Level: slog.LevelError})),
		Style: c.Style, Reckless: c.Reckless, Lag: c.Lag, Branches: c.Branches, Floor: c.Floor, Callings: c.Calling, Mode: c.Mode,
		Companion: c.Companion, Patience: c.Patience,
	}
	if c.Players != nil {
		sim.Players = *c.Players
	}
	if c.Rank != nil {
		sim.Rank = *c.Rank
	}
	if c.Trace {
		sim.Trace = func(at time.Duration, bot, text string) {
			fmt.Fprintf(stderr, "%3d:%05.2f %s %s\n", at/time.Minute, (at % time.Minute).Seconds(), bot, text)
		}
	}
	runs := make([]server.Outcome, c.Runs)
	group, ctx := errgroup.WithContext(context.Background())
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range runs {
		sim := sim
		sim.Seed = c.Seed + uint64(i)
		group.Go(func() (err error) {
			err = ctx.Err()
			if err == nil {
				runs[i], err = server.Simulate(ctx, sim)
			}
			return err
		})
	}
	return runs, group.Wait()
}
