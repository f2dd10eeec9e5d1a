// Package server runs an Undercroft server. It wires the parts together (the
// world, the players' sessions and the doors) and starts and stops them in
// order. The work is done in the packages under it.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/admin"
	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/monitor"
	"example.com/undercroft/server/internal/session"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/sshd"
	"example.com/undercroft/server/internal/web"
	"example.com/undercroft/server/internal/world"
	"example.com/undercroft/tui"
)

// In the data directory.
const (
	hostKeyFile = "ssh_host_ed25519_key"
	replaysDir  = "replays"
)

// How a server stops. Neither wait lasts longer than the players stay.
const (
	warning   = "The server is stopping in a moment. Your character will be saved."
	warnFor   = 2 * time.Second
	farewell  = "The server is shutting down. Thank you for playing."
	dismissIn = 3 * time.Second // for each player to be shown a code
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
		return fmt.Errorf("--trusted-proxies: %w", err)
	}
	if err := prepareData(cfg.Data); err != nil {
		return err
	}
	log, counts := cmp.Or(cfg.Log, slog.New(slog.DiscardHandler)), meter.New()
	back, err := openBacking(ctx, cfg, counts, log)
	if err != nil {
		return err
	}
	defer back.close()
	open, err := listen(ctx, cfg, log)
	if err != nil {
		return errors.Join(err, back.world.Close())
	}
	open.ssh, open.web = counts.Listeners(behindProxies(open.ssh, proxies, log)), counts.Listeners(open.web)
	return errors.Join(serve(ctx, cfg, back, open, proxies, counts, log), back.world.Close())
}

// serve runs the sessions and the doors, and returns once they have all closed.
func serve(ctx context.Context, cfg Config, back *backing, ports ports, proxies gate.Proxies, counts *meter.Meter, log *slog.Logger) error {
	limits := gate.DefaultLimits()
	limits.PerAddress, limits.Connections = cfg.MaxPerAddress, cfg.MaxConnections
	entry := gate.New(limits)

	db, messages, zones := back.store, back.bus, back.world
	accounts := account.NewRegistry(db, cfg.MaxPerAddress > 0)
	commons := social.New(social.Config{Pack: zones.Pack, Store: db, Bus: messages, News: world.News(messages), Log: log})
	defer commons.Close()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	admins := cmp.Or(cfg.Admins, filepath.Join(cfg.Data, adminsFile))
	staff := admin.NewStaff(admins, log)
	office := admin.New(admin.Config{
		Staff: staff, Store: db, World: zones, Bus: messages, Meter: counts, Log: log, LoadPack: cfg.LoadPack, Stop: stop,
		Node: back.name, Nodes: back.nodes,
	})
	defer office.Close()
	hub := session.NewHub(session.Config{
		World: zones, Store: db, Accounts: accounts, Commons: commons, Office: office, Meter: counts, Log: log,
		Newcomers: cfg.newcomers(), MaxIdle: cfg.MaxIdle,
	})
	door := sshd.New(sshd.Config{HostKey: back.key, Gate: entry, Hub: sshHub{hub, staff}, Log: log, Play: tui.Run})
	webDoor := web.New(web.Config{Gate: entry, Proxies: proxies, Hub: hub, Log: log})

	// The parts stop from the outside in, so that a player who is leaving still
	// has a world to leave.
	parts, stopping := errgroup.WithContext(ctx)
	playing, stopPlay := context.WithCancel(context.WithoutCancel(ctx))
	open, closeDoors := context.WithCancelCause(playing)
	parts.Go(func() error { return hub.Run(playing) })
	parts.Go(func() error { return office.Run(playing) })
	parts.Go(func() error {
		defer stopPlay()
		if len(ports.ssh) == 0 {
			<-open.Done()
			return nil
		}
		doors, open := errgroup.WithContext(open)
		doors.Go(func() error { return door.Serve(open, ports.ssh...) })
		doors.Go(func() error { return webDoor.Serve(open, ports.web...) })
		return doors.Wait()
	})

	if len(ports.metrics) > 0 {
		watch := monitor.New(monitor.Config{
			Collectors: []prometheus.Collector{monitor.Game{Totals: counts.Totals, Zones: zones.Zones}},
			Checks:     back.readiness(func() bool { return stopping.Err() != nil }),
			Log:        log,
		})
		parts.Go(func() error { return watch.Serve(playing, ports.metrics...) })
	}

	doors := Doors{Node: back.name, Fingerprint: back.key.Fingerprint(), Admins: admins, HasAdmin: staff.HasAdmin()}
	ports.describe(cfg, &doors)
	log.Info("serving", "node", back.name, "ssh", doors.SSHPort, "data", cfg.Data, "seed", back.seed)
	if cfg.Ready != nil {
		cfg.Ready(doors)
	}

	<-stopping.Done()
	log.Info("shutting down")
	back.drain(playing)
	sendHome(playing, hub)
	closeDoors(&wire.Farewell{Reason: farewell, Passing: true})
	return parts.Wait()
}

// sendHome warns the players, and then ends their sessions.
func sendHome(ctx context.Context, hub *session.Hub) {
	warned, cancel := context.WithTimeout(ctx, warnFor)
	defer cancel()
	hub.Warn(warned, warning)
	dismissed, cancel := context.WithTimeout(ctx, dismissIn)
	defer cancel()
	hub.Dismiss(dismissed, farewell)
}

// sshHub presents the hub in the SSH door's own terms.
type sshHub struct {
	hub   *session.Hub
	staff *admin.Staff
}

func (h sshHub) Staff(key string) bool { return h.staff.Has(key) }

func (h sshHub) Open(who sshd.Identity) sshd.Link { return h.hub.Open(session.Identity(who)) }
