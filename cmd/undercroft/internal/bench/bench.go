// Package bench measures what a player costs. It starts a server in another
// process on loopback, has real SSH clients walk about in it, and then does the
// same to the floor: a bare SSH server with no game. The ratio of the two says
// how much of the cost is ours, on any machine. It knows the game only as a
// player does, through keys and a screen.
package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// FloorCommand is the command of Config.Program that calls ServeFloor.
const FloorCommand = "bench-floor"

const (
	maxPlayers               = 10_000
	minDuration, maxDuration = time.Second, 10 * time.Minute
	maxWarmUp                = 5 * time.Second
)

// Config describes a run.
type Config struct {
	Program  string // the undercroft executable
	Players  int
	Duration time.Duration // of each server's measured window
	Progress io.Writer
}

func (c Config) check() error {
	if c.Players < 1 || c.Players > maxPlayers {
		return fmt.Errorf("--players is %d: give a number from 1 to %d", c.Players, maxPlayers)
	}
	if c.Duration < minDuration || c.Duration > maxDuration {
		return fmt.Errorf("--duration is %v: give a time from 1s to 10m, such as 30s", c.Duration)
	}
	return nil
}

// subject is a server to measure.
type subject struct {
	name     string
	args     []string
	newPilot func(name string) pilot
}

// Run measures the game and then the floor. It leaves no process or file behind.
func Run(ctx context.Context, c Config) (report Report, err error) {
	if err := c.check(); err != nil {
		return Report{}, err
	}
	dir, err := os.MkdirTemp("", "undercroft-bench-")
	if err != nil {
		return Report{}, fmt.Errorf("cannot make a temporary directory: %w", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	serve := []string{"serve", "--ssh", "127.0.0.1:0", "--data", filepath.Join(dir, "data"), "--seed", "1", "--max-per-address", "0"}
	var figures [2]Figures
	for i, s := range []subject{
		{"game", serve, newWalker},
		{"floor", []string{FloorCommand}, newTapper},
	} {
		if figures[i], err = c.measure(ctx, s); ctx.Err() != nil {
			return Report{}, errors.New("the benchmark was stopped before it finished")
		} else if err != nil {
			return Report{}, fmt.Errorf("measuring the %s: %w", s.name, err)
		}
	}
	return Report{
		Players: c.Players,
		Seconds: c.Duration.Seconds(),
		Machine: fmt.Sprintf("%s/%s, %d cores, %s", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version()),
		Game:    figures[0],
		Floor:   figures[1],
	}, nil
}

func (c Config) measure(ctx context.Context, s subject) (Figures, error) {
	// The first thing to go wrong, in the server or in any client, ends the run.
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	say := func(format string, args ...any) {
		_, _ = fmt.Fprintf(c.Progress, s.name+": "+format+"\n", args...) // the run matters more than its progress
	}

	say("starting the server")
	server, err := startChild(ctx, fail, c.Program, s.args)
	if err != nil {
		return Figures{}, err
	}
	defer server.stop()
	empty, err := readUsage(server.pid())
	if err != nil {
		return Figures{}, err
	}

	players := &crowd{fail: fail}
	defer players.leave()
	if err := players.join(ctx, server.address, c.Players, s.newPilot, func(in int) { say("%d of %d players are in", in, c.Players) }); err != nil {
		return Figures{}, server.explain(err)
	}
	players.play(ctx)

	warmUp := min(c.Duration, maxWarmUp)
	say("warming up for %v", warmUp)
	if err := sleepUntil(ctx, time.Now().Add(warmUp)); err != nil {
		return Figures{}, server.explain(err)
	}
	say("measuring for %v", c.Duration)
	w, err := watch(ctx, server.pid(), players, c.Duration, func(left time.Duration) { say("%v to go", left) })
	if err != nil {
		return Figures{}, server.explain(err)
	}
	// A slow answer to one of the window's last keys must still be counted.
	for players.awaits(w.end) {
		if err := sleepUntil(ctx, time.Now().Add(keyInterval/4)); err != nil {
			return Figures{}, server.explain(err)
		}
	}
	return summarise(c.Players, w, empty, players.presses()), nil
}

// window is what a server used while it was measured.
type window struct {
	start, end time.Time
	cpu        time.Duration
	peak       int64 // resident bytes
	sent       int64 // bytes
}

// usage is what a process has used so far. It is zero where the system does not say.
type usage struct {
	cpu      time.Duration
	resident int64 // bytes
}

func watch(ctx context.Context, pid int, players *crowd, length time.Duration, progress func(left time.Duration)) (window, error) {
	const sampleEvery, progressEvery = 250 * time.Millisecond, 5 * time.Second
	first, err := readUsage(pid)
	if err != nil {
		return window{}, err
	}
	w, sentBefore := window{start: time.Now()}, players.received()
	for gone := time.Duration(0); gone < length; {
		gone = min(gone+sampleEvery, length)
		if err := sleepUntil(ctx, w.start.Add(gone)); err != nil {
			return window{}, err
		}
		now, err := readUsage(pid)
		if err != nil {
			return window{}, err
		}
		w.end, w.cpu, w.peak = time.Now(), now.cpu-first.cpu, max(w.peak, now.resident)
		if gone%progressEvery == 0 && gone < length {
			progress(length - gone)
		}
	}
	w.sent = players.received() - sentBefore
	return w, nil
}

func sleepUntil(ctx context.Context, t time.Time) error {
	select {
	case <-time.After(time.Until(t)):
	case <-ctx.Done():
	}
	return context.Cause(ctx)
}
