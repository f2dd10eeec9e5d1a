// Package server runs an Undercroft server. It wires the parts together (the
// world, the players' sessions and the doors) and starts and stops them in
// order. The work is done in the packages under it.
package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/news"
	"example.com/undercroft/server/internal/packwatch"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/server/internal/sshd"
	"example.com/undercroft/server/internal/web"
	"example.com/undercroft/tui"
)

// Run serves until ctx is cancelled or an admin stops it. It then warns the
// players, restores their terminals, saves everyone and returns nil. An error at
// start-up is one line, which says what to change.
func Run(ctx context.Context, cfg Config) error {
	if err := cfg.check(); err != nil {
		return err
	}
	proxies, err := gate.ParseProxies(cfg.TrustedProxies)
	if err != nil {
		return refuseSetting("trusted-proxies", "--trusted-proxies: %w", err)
	}
	cfg.Log = cmp.Or(cfg.Log, slog.New(slog.DiscardHandler))
	cfg.Admins = cmp.Or(cfg.Admins, filepath.Join(cfg.Data, adminsFile))

	s := &server{cfg: cfg, proxies: proxies, counts: meter.New(), events: news.NewFeed(cfg.Subscribers, cfg.Log)}
	defer s.events.Close()
	if cfg.Pack != nil {
		s.counts.AddEffectKinds(cfg.Pack.EffectKinds())
	}
	// The ports come first, so that a start that fails on one has made no world.
	s.ports, err = listen(ctx, cfg, cfg.Log)
	if err != nil {
		return err
	}
	s.back, err = openBacking(ctx, cfg, s.counts, s.events.Publisher())
	if err != nil {
		s.ports.close()
		return err
	}
	defer s.back.close()
	err = s.serve(ctx)
	return errors.Join(err, s.back.world.Close())
}

// server is what one Run has opened.
type server struct {
	cfg     Config // with Log and Admins filled in
	proxies gate.Proxies
	counts  *meter.Meter
	events  *news.Feed
	back    *backing
	ports   ports
}

// serve runs the sessions and the doors, and returns once they have all closed.
func (s *server) serve(ctx context.Context) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer runclock.Start(s.cfg.Log)()
	s.counts.WatchLog(s.cfg.LostLogLines)
	private, err := s.settlePrivacy(ctx)
	if err != nil {
		s.ports.close()
		return err
	}
	hall := s.openServices(stop)
	defer hall.close()

	// The parts stop from the outside in, so that a player who is leaving still
	// has a world to leave.
	parts, stopping := errgroup.WithContext(ctx)
	playing, stopPlay := context.WithCancel(context.WithoutCancel(ctx))
	open, closeDoors := context.WithCancelCause(playing)
	parts.Go(func() error { return hall.hub.Run(playing) })
	parts.Go(func() error { return hall.recordings.Run(playing) })
	parts.Go(func() error { return hall.people.Run(playing) })
	parts.Go(func() error { return hall.office.Run(playing) })
	parts.Go(func() error { return s.postNews(playing, hall) })
	parts.Go(func() error {
		defer stopPlay()
		return s.serveDoors(open, hall)
	})
	if s.cfg.Watch != nil {
		watcher := packwatch.Watcher{Files: s.cfg.Watch, Load: s.cfg.LoadPack, Server: hall.office, Log: s.cfg.Log}
		parts.Go(func() error { return watcher.Run(stopping, s.back.world.Pack()) })
	}
	if len(s.ports.metrics) > 0 {
		parts.Go(func() error { return s.serveMetrics(playing, func() bool { return stopping.Err() != nil }) })
	}
	s.announce(hall, private)

	<-stopping.Done()
	s.cfg.Log.Info("shutting down")
	s.back.drain(playing)
	closeDoors(s.disconnectAll(playing, hall.hub, context.Cause(stopping)))
	return parts.Wait()
}

// serveDoors lets players into the services until ctx ends. A node that only runs
// zones has no doors, and just waits.
func (s *server) serveDoors(ctx context.Context, hall *services) error {
	if len(s.ports.ssh) == 0 {
		<-ctx.Done()
		return nil
	}
	limits, log := gate.DefaultLimits(), s.cfg.Log
	limits.PerAddress, limits.Connections = s.cfg.MaxPerAddress, s.cfg.MaxConnections
	entry := gate.New(limits)
	sshDoor := sshd.New(sshd.Config{HostKey: s.back.key, Gate: entry, Hub: hall, Log: log, Play: tui.Run})
	webDoor := web.New(web.Config{Gate: entry, Proxies: s.proxies, Hub: hall.hub, Title: hall.hub.Title, Words: hall.hub.Words, Log: log})

	doors, ctx := errgroup.WithContext(ctx)
	doors.Go(func() error { return sshDoor.Serve(ctx, s.doorListeners(s.ports.ssh)...) })
	doors.Go(func() error { return webDoor.Serve(ctx, s.doorListeners(s.ports.web)...) })
	return doors.Wait()
}

// announce tells the log and the caller that the server is open.
func (s *server) announce(hall *services, private bool) {
	doors := Doors{Node: s.back.name, Fingerprint: s.back.key.Fingerprint(), Admins: s.cfg.Admins, HasAdmin: hall.staff.HasAdmin()}
	doors.Title, doors.Private = hall.hub.Title(), private
	s.ports.describe(s.cfg, &doors)
	s.cfg.Log.Info("serving", "node", s.back.name, "ssh", doors.SSHPort, "data", s.cfg.Data, "seed", s.back.seed)
	if s.cfg.Ready != nil {
		s.cfg.Ready(doors)
	}
}
