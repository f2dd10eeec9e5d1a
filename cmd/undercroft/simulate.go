package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/alecthomas/kong"
	"golang.org/x/sync/errgroup"

	"example.com/undercroft/server"
)

const maxRuns = 1000

// simulateCmd has bots play a pack, so that its author can tune it.
type simulateCmd struct {
	Players  int           `default:"1" placeholder:"N" help:"How many bots play, as one party (default: ${default})."`
	Seed     uint64        `default:"1" placeholder:"N" help:"The seed. The same seed gives the same report (default: ${default})."`
	Runs     int           `default:"1" placeholder:"N" help:"Play this many seeds, counting up from --seed, and sum them up (default: ${default})."`
	Content  string        `placeholder:"DIR" help:"Play the pack in this directory, not the built-in one."`
	Limit    time.Duration `default:"2h" placeholder:"D" help:"Give up after this much game time (default: ${default})."`
	Reckless bool          `help:"Have the bots ignore telegraphs: they neither dodge nor interrupt."`
	Trace    bool          `help:"Print each bot's log, and what it is doing, on standard error."`
	JSON     bool          `name:"json" help:"Print the report as JSON."`
}

// series sums up several runs.
type series struct {
	Won     int              `json:"won"`     // how many of the runs
	Minutes float64          `json:"minutes"` // the median of those; zero if there are none
	Runs    []server.Outcome `json:"runs"`
}

func (*simulateCmd) Help() string {
	return `It needs no server, and succeeds whether or not the bots win.

Examples:

    undercroft simulate
    undercroft simulate --players 3 --seed 7 --json
    undercroft simulate --content mypack --runs 10`
}

// Run succeeds whether or not the bots win.
func (c *simulateCmd) Run(cli *kong.Context) error {
	if c.Runs < 1 || c.Runs > maxRuns {
		return fmt.Errorf("--runs must be from 1 to %d, not %d", maxRuns, c.Runs)
	}
	if c.Trace && c.Runs > 1 {
		return fmt.Errorf("--trace follows one run; choose it with --seed, and leave out --runs %d", c.Runs)
	}
	runs, err := c.play(cli.Stderr)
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
		return encoder.Encode(sumUp(runs))
	case c.Runs == 1:
		printFloors(table, runs)
		fmt.Fprintln(table)
		printVerdict(table, &runs[0])
	default:
		printSeries(table, sumUp(runs))
	}
	return table.Flush()
}

func (c *simulateCmd) play(stderr io.Writer) ([]server.Outcome, error) {
	pack, err := loadPack(c.Content)
	if err != nil {
		return nil, err
	}
	sim := server.Simulation{Pack: pack, Players: c.Players, Limit: c.Limit, Reckless: c.Reckless, Log: slog.New(slog.NewTextHandler(stderr, nil))}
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

func sumUp(runs []server.Outcome) series {
	var times []float64
	for i := range runs {
		if runs[i].Won {
			times = append(times, runs[i].Minutes)
		}
	}
	s := series{Won: len(times), Runs: runs}
	slices.Sort(times)
	if s.Won > 0 {
		s.Minutes = (times[(s.Won-1)/2] + times[s.Won/2]) / 2
	}
	return s
}

func printVerdict(w io.Writer, o *server.Outcome) {
	end := "gave up"
	if o.Won {
		end = "won"
	}
	fmt.Fprintf(w, "Seed %d: %s after %.1f minutes. Deaths %d, level %d, quests %d, gold %d.\n", o.Seed, end, o.Minutes, o.Deaths, o.Level, o.Quests, o.Gold)
	for _, stuck := range o.Stuck {
		fmt.Fprintf(w, "  %s\n", stuck)
	}
}

func printSeries(w io.Writer, s series) {
	for i := range s.Runs {
		printVerdict(w, &s.Runs[i])
	}
	fmt.Fprint(w, "\nMeans of the runs that reached each floor:\n")
	printFloors(w, s.Runs)
	fmt.Fprintf(w, "\nWon %d of %d", s.Won, len(s.Runs))
	if s.Won > 0 {
		fmt.Fprintf(w, ", in a median of %.1f minutes", s.Minutes)
	}
	fmt.Fprintln(w, ".")
}

// printFloors prints each floor's means over the runs that reached it.
func printFloors(w io.Writer, runs []server.Outcome) {
	fmt.Fprintln(w, "Depth\tFloor\tMinutes\tDeaths\tLevel\tKilled by")
	for i := 0; ; i++ {
		sum, reached := server.FloorOutcome{Killers: map[string]int{}}, 0.0
		for _, run := range runs {
			if i < len(run.Floors) {
				f := run.Floors[i]
				sum.Name, sum.Minutes, sum.Deaths, sum.Level = f.Name, sum.Minutes+f.Minutes, sum.Deaths+f.Deaths, sum.Level+f.Level
				for killer, n := range f.Killers {
					sum.Killers[killer] += n
				}
				reached++
			}
		}
		if reached == 0 {
			return
		}
		decimals := min(len(runs)-1, 1)
		fmt.Fprintf(w, "%d\t%s\t%.1f\t%.*f\t%.*f\t%s\n", i+1, sum.Name, sum.Minutes/reached,
			decimals, float64(sum.Deaths)/reached, decimals, float64(sum.Level)/reached, worst(sum.Killers))
	}
}

// worst lists the three that killed most often.
func worst(killers map[string]int) string {
	names := slices.SortedFunc(maps.Keys(killers), func(a, b string) int { return cmp.Or(killers[b]-killers[a], cmp.Compare(a, b)) })
	names = names[:min(3, len(names))]
	for i, name := range names {
		names[i] = fmt.Sprintf("%s (%d)", name, killers[name])
	}
	return cmp.Or(strings.Join(names, ", "), "-")
}
