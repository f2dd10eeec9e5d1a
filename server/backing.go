package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/undercroft/game"
	"example.com/undercroft/hostkeys"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/cluster"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// hostKeySetting is the name under which a shared database keeps the host key.
const hostKeySetting = "host key"

// backing is what stands behind the doors: the store, the bus and the world.
// It is the only part of a server that differs between one machine and many.
type backing struct {
	name  string // of this node
	store *store.Store
	bus   bus.Bus
	world *world.World
	seed  uint64
	key   hostkeys.Key

	connected func() bool   // to the bus
	node      *cluster.Node // nil on SQLite
	closers   []func()      // in the order of opening
}

// openBacking leaves nothing open if it fails.
func openBacking(ctx context.Context, cfg Config, counts *meter.Meter) (*backing, error) {
	b := &backing{name: "local", bus: bus.NewLocal(), connected: func() bool { return true }}
	if err := b.open(ctx, cfg, counts); err != nil {
		b.close()
		return nil, err
	}
	return b, nil
}

func (b *backing) open(ctx context.Context, cfg Config, counts *meter.Meter) (err error) {
	if cfg.DB == "" {
		b.store, err = store.Open(ctx, cfg.Data)
	} else {
		b.name = strings.ToLower(rand.Text()[:8])
		b.store, err = store.OpenPostgres(ctx, cfg.DB, b.name)
	}
	if err != nil {
		return err
	}
	b.closers = append(b.closers, func() { b.store.Close() })
	if b.seed, err = b.store.Seed(ctx, cfg.Seed); err != nil {
		return err
	}
	if b.key, err = b.hostKey(ctx, cfg); err != nil {
		return err
	}
	if cfg.NATS != "" {
		if err := b.dial(ctx, cfg.NATS, cfg.Log); err != nil {
			return err
		}
	}

	zones := world.Config{
		Pack: cmp.Or(cfg.Pack, game.DefaultPack()), Seed: b.seed, Store: b.store, Bus: b.bus,
		Meter: counts, Log: cfg.Log, Replays: filepath.Join(cfg.Data, replaysDir),
	}
	if zones.FirstOutline, err = firstOutline(ctx, b.store, zones.Pack); err != nil {
		return err
	}
	if cfg.DB == "" {
		b.world = world.New(zones)
		return nil
	}
	b.node = cluster.New(cluster.Config{
		ID: b.name, Gateway: cfg.Role != RoleZones, Zones: cfg.Role != RoleGateway, Alone: cfg.NATS == "",
		Store: b.store, Bus: b.bus, Connected: b.connected, Log: cfg.Log,
	})
	zones.Cluster = b.node
	b.world = world.New(zones)
	leave, err := b.node.Join(ctx, b.world)
	if err == nil {
		b.closers = append(b.closers, leave)
	}
	return err
}

// hostKey is the data directory's key. In a cluster it is that of the first node
// that ever started, so that every node shows the same.
func (b *backing) hostKey(ctx context.Context, cfg Config) (hostkeys.Key, error) {
	path := filepath.Join(cfg.Data, hostKeyFile)
	key, err := hostkeys.Ensure(path)
	if err != nil || cfg.DB == "" {
		return key, err
	}
	own, err := os.ReadFile(path)
	if err != nil {
		return key, err
	}
	shared, err := b.store.Remember(ctx, hostKeySetting, string(own))
	if err != nil {
		return key, fmt.Errorf("cannot share the host key: %w", err)
	}
	return hostkeys.Parse([]byte(shared), "in the database")
}

func (b *backing) dial(ctx context.Context, address string, log *slog.Logger) error {
	id, err := b.store.Remember(ctx, "world id", strings.ToLower(rand.Text()[:12]))
	if err != nil {
		return err
	}
	nats, err := bus.DialNATS(bus.NATSConfig{URL: address, World: id, Errors: world.Errors(), Log: log})
	if bad, ok := err.(*url.Error); ok { //nolint:errorlint // its own text would show the password
		err = bad.Err
	}
	if err != nil {
		return fmt.Errorf("cannot reach NATS: %w; check --nats, as in nats://localhost:4222", err)
	}
	b.bus, b.connected = nats, nats.Connected
	b.closers = append(b.closers, func() { nats.Close() })
	return nil
}

// nodes names every server of this world.
func (b *backing) nodes(ctx context.Context) []string {
	if b.node == nil {
		return []string{b.name}
	}
	return b.node.Peers(ctx)
}

// drain keeps new zones from coming here, ahead of closing the world.
func (b *backing) drain(ctx context.Context) {
	if b.node != nil {
		b.node.Drain(ctx)
	}
}

// close lets go of all but the world, which must have closed first.
func (b *backing) close() {
	for _, closer := range slices.Backward(b.closers) {
		closer()
	}
}
