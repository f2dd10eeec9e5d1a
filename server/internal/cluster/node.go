// Package cluster makes a server one node of several. It keeps the node's
// lease, and decides which node runs a zone.
//
// There is no consensus or gossip here. The database is the one authority: a
// node is alive while its row is renewed, by the database's clock, and a zone
// belongs to the live node that its row names. The bus only carries messages.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/turns"
	"example.com/undercroft/server/internal/world"
)

const (
	// A node that has not renewed for leaseLength loses its zones. It stops
	// running them leaseMargin sooner, so that two never run one zone.
	renewEvery  = time.Second
	leaseLength = 5 * time.Second
	leaseMargin = time.Second

	// A character whose row has named a zone for orphanAfter, and is not in it, is let go.
	cleanUpEvery = 10 * time.Second
	orphanAfter  = 30 * time.Second

	// busVersion rises whenever a message between nodes changes its meaning. For
	// those whose fields go by position, world.Layout changes by itself.
	busVersion = 2
)

var layout = sync.OnceValue(world.Layout)

// Store is where the nodes' leases are kept, and who has which zone.
type Store interface {
	RegisterNode(context.Context, store.Node, time.Duration) error
	RenewNode(context.Context, store.Node, time.Duration) error
	DeregisterNode(context.Context) error
	DeleteDeadNodes(context.Context) error
	Nodes(context.Context) ([]store.Node, error)
	Owner(context.Context, wire.ZoneID) (node string, err error)
	FreeOrphans(ctx context.Context, held map[store.Lease][]wire.CharacterID, after time.Duration) error
}

// Config is what a Node is made of.
type Config struct {
	ID             string // new for each run; fit for a subject
	Gateway, Zones bool   // whether it takes players, and whether it runs zones
	Store          Store
	Bus            bus.Bus
	// Alone says that the bus reaches no other node, so there must be none.
	Alone bool
	// Connected reports whether the bus is up. A node that is cut off from it
	// lets its lease run out, so that its zones move to where players can reach them.
	Connected func() bool
	// Hooks names what the program has added to the server, which every node must have alike.
	Hooks []string
	Log   *slog.Logger
}

// Node is this server's part in a cluster. It implements world.Cluster.
type Node struct {
	cfg      Config
	world    *world.World
	outdated sync.Once  // logs that the cluster has gone on without it
	renewing turns.Lock // keeps an older description from replacing a newer

	mu       sync.Mutex
	term     int64
	until    time.Time // by this machine's clock, and erring early
	draining bool
}

// New returns a node that has yet to Join.
func New(cfg Config) *Node { return &Node{cfg: cfg, renewing: turns.New()} }

// every does something again and again, each time within the period's double.
func every(ctx context.Context, period time.Duration, do func(context.Context)) {
	for range beat.Every(ctx, period) {
		bounded, cancel := context.WithTimeout(ctx, 2*period)
		do(bounded)
		cancel()
	}
}

func (n *Node) describe() store.Node {
	n.mu.Lock()
	defer n.mu.Unlock()
	protocol := fmt.Sprintf("%d.%d.%d-%s", busVersion, game.RulesVersion, game.CharacterVersion, layout())
	protocol = store.WithAdditions(protocol, n.additions())
	if n.cfg.Alone {
		protocol = alonePrefix + n.cfg.ID
	}
	return store.Node{
		ID: n.cfg.ID, Gateway: n.cfg.Gateway && !n.draining, Zones: n.cfg.Zones && !n.draining, Pack: n.world.Pack().Digest(),
		Protocol: protocol,
	}
}

// additions lists all that the program has added to Undercroft.
func (n *Node) additions() []string {
	if extensions := n.world.Pack().Extensions(); len(extensions) > 0 {
		return append([]string{extensions.String()}, n.cfg.Hooks...)
	}
	return n.cfg.Hooks
}

// Renew implements world.Cluster. It also extends the lease.
func (n *Node) Renew(ctx context.Context) {
	if !n.cfg.Connected() {
		return
	}
	n.renewing.Lock()
	defer n.renewing.Unlock()
	began := time.Now()
	_, had := n.Term()
	switch err := n.cfg.Store.RenewNode(ctx, n.describe(), leaseLength); {
	case err == nil:
		n.extend(began)
	case errors.Is(err, store.ErrOutdated):
		n.outdated.Do(func() { n.cfg.Log.Error("this node no longer serves; restart it like the others", "error", err) })
	case had:
		n.cfg.Log.Warn("this node could not renew its lease; its zones pause if that goes on", "error", err)
	}
}

// extend takes note of a renewal. It counts from when that began, because the
// database may have done it at any moment since.
func (n *Node) extend(began time.Time) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if time.Now().After(n.until) {
		n.term++
		if n.term > 1 {
			n.cfg.Log.Info("this node has its lease back; each zone goes on if it is still ours")
		}
	}
	n.until = began.Add(leaseLength - leaseMargin)
}

// Term implements world.Cluster.
func (n *Node) Term() (int64, bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.term, time.Now().Before(n.until)
}

// Drain stops new zones from coming to this node. Closing its world then saves
// its players, whose lines enter again on other nodes.
func (n *Node) Drain(ctx context.Context) {
	n.mu.Lock()
	n.draining = true
	n.mu.Unlock()
	n.Renew(ctx)
}

// Peers names the live nodes, this one included.
func (n *Node) Peers(ctx context.Context) []string {
	nodes, err := n.cfg.Store.Nodes(ctx)
	if err != nil {
		return []string{n.cfg.ID}
	}
	ids := make([]string, len(nodes))
	for i, node := range nodes {
		ids[i] = node.ID
	}
	return ids
}
