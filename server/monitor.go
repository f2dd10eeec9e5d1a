package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"time"

	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/monitor"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// savedWithin is how long a change may wait for the store on a ready server.
const savedWithin = 5 * time.Second

// listenMetrics returns the operator's listeners, of which there may be none.
func listenMetrics(ctx context.Context, cfg Config, log *slog.Logger) ([]net.Listener, error) {
	if cfg.Metrics == "" {
		return nil, nil
	}
	listeners, err := gate.Listen(ctx, cfg.Metrics)
	if err != nil {
		return nil, fmt.Errorf("cannot listen for metrics on %q: %w; choose another address, as in --metrics localhost:9464", cfg.Metrics, err)
	}
	if at := listeners[0].Addr().(*net.TCPAddr); !at.IP.IsLoopback() && !at.IP.IsPrivate() {
		log.Warn("metrics and profiles ask for no password; keep strangers from this port, or use localhost", "metrics", at.String())
	}
	return listeners, nil
}

// behindProxies has each listener take PROXY headers from the proxies.
func behindProxies(listeners []net.Listener, proxies gate.Proxies, log *slog.Logger) []net.Listener {
	unwrapping := make([]net.Listener, len(listeners))
	for i, l := range listeners {
		unwrapping[i] = proxies.Unwrap(l, log)
	}
	return unwrapping
}

// readiness lists what must hold for players to be sent to this server.
func readiness(db *store.Store, zones *world.World, stopping func() bool) []monitor.Check {
	return []monitor.Check{
		{Name: "store", Run: func(ctx context.Context) error {
			_, err := db.Seed(ctx, nil) // takes its turn as a write, and changes nothing
			return err
		}},
		{Name: "saving", Run: func(context.Context) error {
			for _, zone := range zones.Zones() {
				if zone.Unsaved > savedWithin {
					return fmt.Errorf("zone %v has not been saved for %v", zone.ID, zone.Unsaved.Round(time.Second))
				}
			}
			return nil
		}},
		{Name: "open", Run: func(ctx context.Context) error {
			if stopping() {
				return errors.New("shutting down")
			}
			closed, _, err := db.Maintenance(ctx)
			if closed {
				return errors.New("in maintenance")
			}
			return err
		}},
	}
}
