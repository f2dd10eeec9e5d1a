package server

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"example.com/undercroft/server/internal/monitor"
)

// savedWithin is how long a change may wait for the store on a ready server.
const savedWithin = 5 * time.Second

// serveMetrics answers on the operator's port until ctx ends.
func (s *server) serveMetrics(ctx context.Context, stopping func() bool) error {
	return monitor.New(monitor.Config{
		Collectors: []prometheus.Collector{monitor.Game{Totals: s.counts.Totals, Zones: s.back.world.Zones, Remote: s.back.world.Traffic, DroppedEvents: s.events.Dropped}},
		Checks:     s.back.readiness(stopping),
		Log:        s.cfg.Log,
	}).Serve(ctx, s.ports.metrics...)
}

// readiness lists what must hold for players to be sent to this server.
func (b *backing) readiness(stopping func() bool) []monitor.Check {
	db, zones := b.store, b.world
	return []monitor.Check{
		{Name: "cluster", Run: func(context.Context) error {
			if b.node == nil {
				return nil
			}
			if _, leased := b.node.Term(); !leased || !b.connected() {
				return errors.New("cut off from NATS, or without a lease")
			}
			return nil
		}},
		{Name: "store", Run: b.health.Check},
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
