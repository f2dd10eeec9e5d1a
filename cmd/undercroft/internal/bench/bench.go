// Package bench measures what a player costs. It starts a server in another
// process on loopback, has real SSH clients play in it, and then does the same
// to something to compare it with: the floor, which is a bare SSH server with no
// game; a cluster; or the same game, played in runs. A ratio says how much of the cost is ours, on any machine.
// The package knows the server only from outside: as a player does, through keys
// and a screen, and as an operator does, through admin commands and metrics.
package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// FloorCommand is the command of Config.Program that calls ServeFloor.
const FloorCommand = "bench-floor"

const maxWarmUp = 5 * time.Second

// Run returns a report for each count of players. It leaves no process behind,
// and no file but the profiles.
func Run(ctx context.Context, c Config) ([]Report, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	if c.Profiles != "" {
		if err := os.MkdirAll(c.Profiles, 0o755); err != nil {
			return nil, fmt.Errorf("cannot make the directory for --profile: %w", err)
		}
	}
	var reports []Report
	for _, players := range c.counts() {
		report, err := trial{Config: c, players: players}.run(ctx)
		if ctx.Err() != nil {
			return nil, errors.New("the benchmark was stopped before it finished")
		} else if err != nil {
			return nil, err
		}
		reports = append(reports, report)
	}
	return reports, nil
}

// trial is the part of a run that has one count of players.
type trial struct {
	Config
	players int
	dir     string // temporary
}

func (t trial) run(ctx context.Context) (r Report, err error) {
	t.dir, err = os.MkdirTemp("", "undercroft-bench-")
	if err != nil {
		return r, fmt.Errorf("cannot make a temporary directory: %w", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(t.dir)) }()
	if err := writePack(t.packDir(), t.Scenario); err != nil {
		return r, err
	}
	key, err := writeAdminKey(t.adminsFile())
	if err != nil {
		return r, err
	}
	game := target{name: "game", nodes: []node{t.gameNode("game")}, newDriver: newWalker, admin: key}

	var other *target
	switch {
	case t.DB != "":
		db, drop, errDB := createTempDatabase(ctx, t.DB)
		if errDB != nil {
			return r, errDB
		}
		defer func() { err = errors.Join(err, drop()) }()
		other = &target{name: "cluster", nodes: t.clusterNodes(db), newDriver: newWalker, admin: key}
	case t.Scenario == Delve:
		other = &target{name: "delves", nodes: []node{t.gameNode("delves")}, newDriver: newDelver, admin: key, runs: true}
	case t.Scenario == Play:
		other = &target{name: "floor", nodes: []node{{name: "floor", args: []string{FloorCommand}}}, newDriver: newFloorDriver}
	}

	r = Report{
		Scenario: t.Scenario, Client: t.Client, Players: t.players, Seconds: t.Duration.Seconds(),
		Machine: fmt.Sprintf("%s/%s, %d cores, %s", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version()),
	}
	r.Game, err = t.measure(ctx, game)
	if err != nil || other == nil {
		return r, err
	}
	figures, err := t.measure(ctx, *other)
	switch {
	case t.DB != "":
		r.Cluster = &figures
		if figures.P50 != nil && r.Game.P50 != nil {
			r.Added = rounded(*figures.P50 - *r.Game.P50)
		}
	case t.Scenario == Delve:
		r.Delves = &figures
		if figures.CPUPerPlayer != nil && *r.Game.CPUPerPlayer > 0 {
			r.DelveCPU = rounded(*figures.CPUPerPlayer / *r.Game.CPUPerPlayer)
		}
	default:
		r.Floor = &figures
	}
	return r, err
}

func (t trial) packDir() string    { return filepath.Join(t.dir, "pack") }
func (t trial) adminsFile() string { return filepath.Join(t.dir, "admins") }

func (t trial) gameNode(name string, flags ...string) node {
	return node{name: name, metered: true, args: append([]string{
		"serve", "--ssh", "127.0.0.1:0", "--metrics", "127.0.0.1:0", "--seed", "1",
		"--data", filepath.Join(t.dir, name), "--content", t.packDir(), "--admins", t.adminsFile(),
		"--max-per-address", "0", "--max-connections", "0",
	}, flags...)}
}

func sleepUntil(ctx context.Context, t time.Time) error {
	select {
	case <-time.After(time.Until(t)):
	case <-ctx.Done():
	}
	return context.Cause(ctx)
}
