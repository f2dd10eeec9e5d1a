package cluster

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// A server that runs alone gives this and its id as its protocol, so that it fits no other.
const alonePrefix = "alone."

// pings is answered by every node that this one's bus reaches.
func pings(b bus.Bus, node string) bus.Service[wire.Done, wire.Done] {
	return bus.NewService[wire.Done, wire.Done](b, "node."+node+".hail")
}

// Join enters the cluster, with the world that was made with this node as its
// Cluster. It fails if the live nodes run another pack or protocol, or are on
// another bus. The caller must call leave once the world has closed.
func (n *Node) Join(ctx context.Context, w *world.World) (leave func(), err error) {
	n.world = w
	cancels := []func(){
		packs(n.cfg.Bus, n.cfg.ID).Serve(func(context.Context, wire.Done) (map[string]string, error) { return w.Pack().Files(), nil }),
		pings(n.cfg.Bus, n.cfg.ID).Serve(func(context.Context, wire.Done) (wire.Done, error) { return wire.Done{}, nil }),
		loads(n.cfg.Bus, n.cfg.ID).Serve(n.load),
	}
	stopServing := func() {
		for _, cancel := range cancels {
			cancel()
		}
	}
	if err := n.enlist(ctx); err != nil {
		stopServing()
		return nil, err
	}

	running, stop := context.WithCancel(context.WithoutCancel(ctx))
	var tasks sync.WaitGroup
	tasks.Go(func() { every(running, renewEvery, n.Renew) })
	tasks.Go(func() { every(running, cleanUpEvery, n.cleanUp) })
	tasks.Go(func() { w.RunHeartbeats(running) })
	return func() {
		stop()
		tasks.Wait()
		stopServing()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), leaseLength)
		defer cancel()
		_ = n.cfg.Store.DeregisterNode(ctx) // or else the lease runs out
	}, nil
}

// enlist takes the node's first lease.
func (n *Node) enlist(ctx context.Context) error {
	if err := n.awaitPeers(ctx); err != nil {
		return err
	}
	began := time.Now()
	err := n.cfg.Store.RegisterNode(ctx, n.describe(), leaseLength)
	if err == nil {
		n.extend(began)
	}
	return err
}

// awaitPeers returns once another node answers, or there is none. One that is
// silent may have just crashed, so it waits for that one's lease to run out.
// Joining out of the others' reach would draw zones here that nobody could enter.
func (n *Node) awaitPeers(ctx context.Context) error {
	for first := time.Now(); ; time.Sleep(renewEvery / 4) {
		late := time.Since(first) > leaseLength
		peers, err := n.cfg.Store.Nodes(ctx)
		if err != nil {
			return fmt.Errorf("cannot list the other nodes: %w", err)
		}
		if len(peers) == 0 || n.reachesAny(ctx, peers) {
			return nil
		}
		if late {
			return n.outOfReach(peers[0])
		}
	}
}

func (n *Node) reachesAny(ctx context.Context, peers []store.Node) bool {
	return slices.ContainsFunc(peers, func(peer store.Node) bool {
		ctx, cancel := context.WithTimeout(ctx, renewEvery)
		defer cancel()
		_, err := pings(n.cfg.Bus, peer.ID).Call(ctx, wire.Done{})
		return err == nil
	})
}

func (n *Node) outOfReach(peer store.Node) error {
	if n.cfg.Alone || strings.HasPrefix(peer.Protocol, alonePrefix) {
		return fmt.Errorf("node %s is running on this database; to share it, start every server with --nats", peer.ID)
	}
	return fmt.Errorf("node %s is running on this database, but does not answer through NATS; give every node the same --nats", peer.ID)
}
