package server

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/hostkeys"
	"example.com/undercroft/server/hook"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/cluster"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// backing is what stands behind the doors: the store, the bus and the world.
// It is the only part of a server that differs between one machine and many.
type backing struct {
	name   string // of this node
	store  *store.Store
	health *store.Health
	bus    bus.Bus
	world  *world.World
	id     string // of the world
	seed   uint64
	key    hostkeys.Key
	// wrongPack says that the pack seems to be another game's. Nothing is then noted
	// of it, so that going back to the right one finds the world as it was.
	wrongPack bool

	events    func(hook.Event) // nil if nobody subscribes
	connected func() bool      // to the bus
	hangUp    func()           // on the bus
	node      *cluster.Node    // nil on SQLite
	closers   []func()         // in the order of opening
}

// openBacking leaves nothing open if it fails. All that can be refused without
// making a world or changing one comes first.
func openBacking(ctx context.Context, cfg Config, counts *meter.Meter, events func(hook.Event)) (*backing, error) {
	if cfg.Pack == nil {
		cfg.Pack = game.DefaultPack()
	}
	found, former, err := findWorld(ctx, cfg.Data, cfg.DB)
	if err != nil {
		return nil, err
	}
	packWarning, err := found.world.Pack.CheckSameGame(cfg.Pack, cfg.SwitchPack)
	if err != nil {
		return nil, err
	}
	keyPath := filepath.Join(cfg.Data, hostKeyFile)
	hadKey := fileExists(keyPath)
	if hadKey {
		if _, err := hostkeys.Load(keyPath); err != nil {
			return nil, err
		}
	}

	b := &backing{
		name: "local", id: former.worldID(found.world), events: events,
		bus: bus.NewLocal(), connected: func() bool { return true }, hangUp: func() {},
		wrongPack: found.world.Pack.Unlike(cfg.Pack) && cfg.Pack.ID() == "",
	}
	if err := b.open(ctx, cfg, found, counts); err != nil {
		b.close()
		return nil, err
	}
	if packWarning != "" {
		cfg.Log.Warn(packWarning)
	}
	if hadKey && !found.world.Exists() {
		cfg.Log.Warn("this is a new world, under a host key that was there already; if a world was expected, check --data and --db")
	}
	if !hadKey && found.world.Exists() && cfg.DB == "" {
		cfg.Log.Warn("the world's host key was missing, so it has a new one, and players will be warned of that; "+
			"to undo it, stop the server and put back the key from a backup", "file", keyPath)
	}
	return b, nil
}

func (b *backing) open(ctx context.Context, cfg Config, found database, counts *meter.Meter) error {
	if err := b.dial(cfg); err != nil {
		return err
	}
	if err := b.openStore(ctx, cfg); err != nil {
		return err
	}
	if err := b.identify(ctx, cfg, found.world); err != nil {
		return err
	}
	if err := b.openWorld(ctx, cfg, counts); err != nil {
		return err
	}
	if err := b.settle(ctx, cfg, found); err != nil {
		return errors.Join(err, b.world.Close())
	}
	return nil
}

func (b *backing) openStore(ctx context.Context, cfg Config) (err error) {
	if err := prepareData(cfg.Data); err != nil {
		return err
	}
	if cfg.DB == "" {
		b.store, err = store.Open(ctx, cfg.Data)
	} else {
		b.name = strings.ToLower(rand.Text()[:8])
		b.store, err = store.OpenPostgres(ctx, cfg.DB, b.name)
	}
	if err != nil {
		return err
	}
	b.closers = append(b.closers, func() {
		if err := b.store.Close(); err != nil {
			cfg.Log.Error("the database did not close cleanly", "error", err)
		}
	})
	return nil
}

// identify gives the world its seed, host key and id, where it has none yet.
func (b *backing) identify(ctx context.Context, cfg Config, found store.World) (err error) {
	b.seed, err = b.store.Seed(ctx, cfg.Seed)
	if err != nil {
		return err
	}
	b.key, err = b.hostKey(ctx, cfg, found.HostKey)
	if err != nil {
		return err
	}
	id, err := b.store.SetOnce(ctx, store.WorldIDSetting, b.id)
	if err != nil || id == b.id {
		return err
	}
	b.id = id // another node was first, and the bus has that one's subjects
	return b.dial(cfg)
}

// settle notes the pack and the world of a start that can no longer be refused,
// and begins to watch the database.
func (b *backing) settle(ctx context.Context, cfg Config, found database) (err error) {
	if !b.wrongPack {
		if err := b.store.SetPack(ctx, cfg.Pack); err != nil {
			return err
		}
	}
	if err := (marker{ID: b.id, Seed: strconv.FormatUint(b.seed, 10), Postgres: found.postgres}).write(cfg.Data); err != nil {
		return err
	}
	b.health, err = b.store.Health(ctx)
	if err != nil {
		return err
	}
	watching, stop := context.WithCancel(context.WithoutCancel(ctx))
	var watcher sync.WaitGroup
	watcher.Go(func() { b.health.Watch(watching, cfg.Log) })
	b.closers = append(b.closers, watcher.Wait, stop)
	return nil
}

func (b *backing) openWorld(ctx context.Context, cfg Config, counts *meter.Meter) (err error) {
	zones := world.Config{
		Pack: cfg.Pack, Seed: b.seed, Store: b.store, Bus: b.bus,
		Meter: counts, Events: b.events, Log: cfg.Log, Replays: filepath.Join(cfg.Data, replaysDir), KeepPlaces: cfg.Watch != nil,
	}
	if !b.wrongPack {
		zones.FirstOutline, err = firstOutline(ctx, b.store, zones.Pack)
		if err != nil {
			return err
		}
	}
	if cfg.DB == "" {
		b.makeWorld(zones)
		return nil
	}
	b.node = cluster.New(cluster.Config{
		ID: b.name, Gateway: cfg.Role != RoleZones, Zones: cfg.Role != RoleGateway, Alone: cfg.NATS == "",
		Store: b.store, Bus: b.bus, Connected: b.connected, Hooks: cfg.describeHooks(), Log: cfg.Log,
	})
	zones.Cluster = b.node
	b.makeWorld(zones)
	leave, err := b.node.Join(ctx, b.world)
	if err == nil {
		b.closers = append(b.closers, leave)
	}
	return err
}

// makeWorld also has the store follow the words of the world's pack.
func (b *backing) makeWorld(cfg world.Config) {
	b.world = world.New(cfg)
	b.store.UseWords(func() *wire.Vocabulary { return b.world.Pack().Words() })
}

// hostKey is the data directory's key. In a cluster it is that of the first node
// that ever started, so that every node shows the same.
func (b *backing) hostKey(ctx context.Context, cfg Config, shared string) (hostkeys.Key, error) {
	if shared != "" && cfg.DB != "" {
		return hostkeys.Parse([]byte(shared), "in the database")
	}
	path := filepath.Join(cfg.Data, hostKeyFile)
	key, err := hostkeys.Ensure(path)
	if err != nil || cfg.DB == "" {
		return key, err
	}
	own, err := os.ReadFile(path)
	if err != nil {
		return key, err
	}
	shared, err = b.store.SetOnce(ctx, store.HostKeySetting, string(own))
	if err != nil {
		return key, fmt.Errorf("cannot share the host key: %w", err)
	}
	return hostkeys.Parse([]byte(shared), "in the database")
}

// dial connects to NATS, if there is one, in place of any earlier connection.
func (b *backing) dial(cfg Config) error {
	if cfg.NATS == "" {
		return nil
	}
	b.hangUp()
	nats, err := bus.DialNATS(bus.NATSConfig{URL: cfg.NATS, World: b.id, Errors: world.Errors(), Log: cfg.Log})
	if err != nil {
		return refuseSetting("nats", "cannot reach NATS: %w; check --nats, as in nats://localhost:4222", err)
	}
	b.bus, b.connected, b.hangUp = nats, nats.Connected, func() { nats.Close() }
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
	b.hangUp()
}
