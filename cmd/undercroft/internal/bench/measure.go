package bench

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"
)

// target is a server to measure.
type target struct {
	name      string
	nodes     []node // in the order of starting; players come in by the last
	newDriver func(name string) driver
	admin     ssh.Signer // nil if the server has no game
	runs      bool       // each player starts one, with their first keys
}

func (t trial) measure(ctx context.Context, s target) (_ Figures, err error) {
	// The first thing to go wrong, in a server or in any client, ends the run.
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	say := func(format string, args ...any) {
		_, _ = fmt.Fprintf(t.Progress, s.name+": "+format+"\n", args...) // the run matters more than its progress
	}
	var servers []*child
	defer func() {
		if err != nil {
			err = fmt.Errorf("measuring the %s: %w", s.name, err)
		}
	}()
	explained := func(err error) (Figures, error) {
		for _, server := range servers {
			err = server.explain(err)
		}
		return Figures{}, err
	}

	say("starting")
	var empty int64
	for _, n := range s.nodes {
		server, err := startChild(ctx, fail, t.Program, n)
		if err != nil {
			return Figures{}, err
		}
		defer server.stop()
		used, err := readUsage(server.pid())
		if err != nil {
			return Figures{}, err
		}
		servers, empty = append(servers, server), empty+used.resident
	}

	door := servers[len(servers)-1].address
	players := &clientPool{client: t.Client, address: door, newDriver: s.newDriver, fail: fail}
	defer players.leave()
	if s.admin != nil && t.Scenario != Idle && !s.runs {
		players.teleporter = newTeleporter(door, s.admin, t.Scenario)
	}
	if err := players.join(ctx, t.players, func(in int) { say("%d of %d players are in", in, t.players) }); err != nil {
		return explained(err)
	}
	if t.Scenario != Idle {
		players.play(ctx)
	}
	if s.runs {
		if err := players.awaitRuns(ctx); err != nil {
			return explained(err)
		}
		say("each is in a run")
	}

	warmUp := min(t.Duration, maxWarmUp)
	say("warming up for %v", warmUp)
	if err := sleepUntil(ctx, time.Now().Add(warmUp)); err != nil {
		return explained(err)
	}
	say("measuring for %v", t.Duration)
	var profiling errgroup.Group
	for _, server := range servers {
		if t.Profiles != "" && server.metered {
			prefix := filepath.Join(t.Profiles, fmt.Sprintf("%s-%d-%s", t.Scenario, t.players, server.name))
			profiling.Go(func() error { return saveProfiles(ctx, server.metrics, prefix, t.Duration) })
		}
	}
	w, err := watch(ctx, servers, players, t.Duration, func(left time.Duration) { say("%v to go", left) })
	if err != nil {
		fail(err)
	}
	if err := profiling.Wait(); err != nil {
		fail(err)
	}
	// A slow answer to one of the window's last keys must still be counted.
	for t.Scenario != Idle && ctx.Err() == nil && players.awaits(w.end) {
		_ = sleepUntil(ctx, time.Now().Add(keyInterval/4)) // the cause is read below
	}
	if err := context.Cause(ctx); err != nil {
		return explained(err)
	}

	presses := players.presses()
	figures := summarise(t.players, w, empty, presses)
	if s.admin != nil {
		figures.Step, figures.Mix = w.metrics.steps(), mixOf(w, presses)
		figures.ViewBytes = w.metrics.bytesPerView()
	}
	return figures, nil
}

// window is what a target used and did while it was measured.
type window struct {
	start, end time.Time
	cpu        map[string]time.Duration // by node
	peak       int64                    // resident bytes
	sent       int64                    // bytes
	pongs      int64                    // received
	metrics    metrics                  // what the window added to it
	depths     map[int]int              // players at each, at the end
}

// usage is what a process has used so far. It is zero where the system does not say.
type usage struct {
	cpu      time.Duration
	resident int64 // bytes
}

func watch(ctx context.Context, servers []*child, players *clientPool, length time.Duration, progress func(left time.Duration)) (window, error) {
	const sampleEvery, progressEvery = 250 * time.Millisecond, 5 * time.Second
	before, err := readMetrics(ctx, servers)
	if err != nil {
		return window{}, err
	}
	first := make([]usage, len(servers))
	for i, server := range servers {
		first[i], err = readUsage(server.pid())
		if err != nil {
			return window{}, err
		}
	}
	w, sentBefore := window{start: time.Now(), cpu: map[string]time.Duration{}}, players.received()
	pongsBefore := players.pongs()
	for gone := time.Duration(0); gone < length; {
		gone = min(gone+sampleEvery, length)
		if err := sleepUntil(ctx, w.start.Add(gone)); err != nil {
			return window{}, err
		}
		var resident int64
		for i, server := range servers {
			now, err := readUsage(server.pid())
			if err != nil {
				return window{}, err
			}
			w.cpu[server.name], resident = now.cpu-first[i].cpu, resident+now.resident
		}
		w.end, w.peak = time.Now(), max(w.peak, resident)
		if gone%progressEvery == 0 && gone < length {
			progress(length - gone)
		}
	}
	w.sent, w.depths = players.received()-sentBefore, players.depths()
	w.pongs = players.pongs() - pongsBefore
	w.metrics, err = readMetrics(ctx, servers)
	w.metrics.subtract(before)
	return w, err
}

func (w window) holds(p press) bool { return !p.due.Before(w.start) && p.due.Before(w.end) }
