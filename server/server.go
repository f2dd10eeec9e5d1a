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
	"net"
	"path/filepath"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/hostkeys"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/admin"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/monitor"
	"example.com/undercroft/server/internal/session"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/sshd"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/web"
	"example.com/undercroft/server/internal/world"
	"example.com/undercroft/tui"
)

// In the data directory.
const (
	hostKeyFile = "ssh_host_ed25519_key"
	replaysDir  = "replays"
)

// soleNode is the name of a server that runs alone.
const soleNode = "local"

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
	db, err := store.Open(ctx, cfg.Data)
	if err != nil {
		return err
	}
	defer db.Close()
	seed, err := db.Seed(ctx, cfg.Seed)
	if err != nil {
		return err
	}
	key, err := hostkeys.Ensure(filepath.Join(cfg.Data, hostKeyFile))
	if err != nil {
		return err
	}
	listeners, err := gate.Listen(ctx, cfg.SSH)
	if err != nil {
		return fmt.Errorf("cannot listen for SSH on %q: %w; choose another address, as in --ssh localhost:2223", cfg.SSH, err)
	}

	log := cfg.Log
	if log == nil {
		log = slog.New(slog.DiscardHandler)
	}
	webListeners, err := listenHTTP(ctx, cfg, log)
	if err != nil {
		closeAll(listeners)
		return err
	}
	metricsListeners, err := listenMetrics(ctx, cfg, log)
	if err != nil {
		closeAll(append(listeners, webListeners...))
		return err
	}
	counts := meter.New()
	listeners, webListeners = counts.Listeners(behindProxies(listeners, proxies, log)), counts.Listeners(webListeners)
	limits := gate.DefaultLimits()
	limits.PerAddress = cfg.MaxPerAddress
	entry := gate.New(limits)

	pack, accounts := cmp.Or(cfg.Pack, game.DefaultPack()), account.NewRegistry(db, cfg.MaxPerAddress > 0)
	messages := bus.NewLocal()
	zones := world.New(world.Config{Pack: pack, Seed: seed, Store: db, Bus: messages, Meter: counts, Log: log, Replays: filepath.Join(cfg.Data, replaysDir)})
	commons := social.New(social.Config{Pack: zones.Pack, Store: db, Bus: messages, News: world.News(messages), Log: log})
	defer commons.Close()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	admins := cmp.Or(cfg.Admins, filepath.Join(cfg.Data, adminsFile))
	staff := admin.NewStaff(admins, log)
	office := admin.New(admin.Config{
		Staff: staff, Store: db, World: zones, Bus: messages, Meter: counts, Log: log, LoadPack: cfg.LoadPack, Stop: stop,
		Node: soleNode, Nodes: func(context.Context) []string { return []string{soleNode} },
	})
	defer office.Close()
	hub := session.NewHub(session.Config{World: zones, Store: db, Accounts: accounts, Commons: commons, Office: office, Meter: counts, Log: log})
	door := sshd.New(sshd.Config{HostKey: key, Gate: entry, Hub: sshHub{hub}, Log: log, Play: tui.Run})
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
		doors, open := errgroup.WithContext(open)
		doors.Go(func() error { return door.Serve(open, listeners...) })
		doors.Go(func() error { return webDoor.Serve(open, webListeners...) })
		return doors.Wait()
	})

	if len(metricsListeners) > 0 {
		watch := monitor.New(monitor.Config{
			Collectors: []prometheus.Collector{monitor.Game{Totals: counts.Totals, Zones: zones.Zones}},
			Checks:     readiness(db, zones, func() bool { return stopping.Err() != nil }),
			Log:        log,
		})
		parts.Go(func() error { return watch.Serve(playing, metricsListeners...) })
	}

	log.Info("serving", "ssh", listeners[0].Addr().String(), "data", cfg.Data, "seed", seed)
	if cfg.Ready != nil {
		host, _, _ := net.SplitHostPort(cfg.SSH)
		doors := Doors{SSHHost: host, SSHPort: gate.Port(listeners[0]), Fingerprint: key.Fingerprint(), Admins: admins, HasAdmin: staff.HasAdmin()}
		if len(webListeners) > 0 {
			doors.HTTPHost, _, _ = net.SplitHostPort(cfg.HTTP)
			doors.HTTPPort = gate.Port(webListeners[0])
		}
		if len(metricsListeners) > 0 {
			doors.Metrics = metricsListeners[0].Addr().String()
		}
		cfg.Ready(doors)
	}

	<-stopping.Done()
	log.Info("shutting down")
	sendHome(playing, hub)
	closeDoors(&wire.Farewell{Reason: farewell, Passing: true})
	return errors.Join(parts.Wait(), zones.Close())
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
type sshHub struct{ hub *session.Hub }

func (h sshHub) Open(who sshd.Identity) sshd.Link { return h.hub.Open(session.Identity(who)) }
