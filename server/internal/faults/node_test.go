package faults

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"example.com/undercroft/server/internal/cluster"
	"example.com/undercroft/server/internal/realm"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// node is one run of one server.
type node struct {
	sim     *simulation
	id      string
	db      *store.Store
	world   *world.World
	runs    *realm.Service
	member  *cluster.Node // nil for a sole server
	close   func()
	zonesUp atomic.Uint64

	open     bool // it takes players
	stopped  bool // nothing of it reaches anyone any more
	offBus   time.Time
	offStore time.Time // until when it is cut off
	doom     *trap     // the zone that panics next
}

func (n *node) onBus() bool   { return !n.stopped && !time.Now().Before(n.offBus) }
func (n *node) onStore() bool { return !n.stopped && !time.Now().Before(n.offStore) }

// startNode starts a server, again and again until it is let into the cluster.
func (s *simulation) startNode() {
	for !s.holds(func() bool { return s.quitting }) {
		n := s.newNode()
		err := n.join()
		s.trace.note("%s starts: %v", n.id, err)
		if err == nil {
			s.locked(func() { n.open = true })
			return
		}
		n.drain()
		time.Sleep(time.Second)
	}
}

func (s *simulation) newNode() *node {
	s.mu.Lock()
	n := &node{sim: s, id: fmt.Sprint("node", len(s.nodes)+1), db: s.db}
	s.nodes = append(s.nodes, n)
	pack := s.packs[s.reloads%len(s.packs)]
	s.mu.Unlock()

	log := slog.New(nodeLog{slog.DiscardHandler, n})
	cfg := world.Config{Pack: pack, Seed: s.seed, Store: nodeStore{n.db, n}, Bus: nodeBus{n}, Log: log}
	cfg.Luck = func() uint64 { return s.draw(fmt.Sprint(n.id, " luck ", n.zonesUp.Add(1))) }
	if !s.sole() {
		connected := func() bool { return s.holds(n.onBus) }
		n.member = cluster.New(cluster.Config{ID: n.id, Gateway: true, Zones: true, Store: nodeTable{n}, Bus: cfg.Bus, Connected: connected, Log: log})
		cfg.Cluster = n.member
	}
	n.world = world.New(cfg)
	n.runs = realm.New(realm.Config{Store: n.db, Pack: n.world.Pack})
	return n
}

func (n *node) join() (err error) {
	leave := func() {}
	if n.member != nil {
		leave, err = n.member.Join(context.Background(), n.world)
	}
	n.close = sync.OnceFunc(func() {
		n.sim.trace.note("%s has closed: %v", n.id, n.world.Close())
		if err == nil {
			leave()
		}
	})
	return err
}

// drain stops a node in good order, as a signal does.
func (n *node) drain() {
	s := n.sim
	if s.holds(func() bool { return n.stopped }) {
		return
	}
	s.locked(func() { n.open = false })
	if n.member != nil {
		n.member.Drain(context.Background())
	}
	for s.holds(n.hasBots) {
		time.Sleep(turnEvery)
	}
	n.close()
	s.locked(func() { n.stopped = true })
}

func (n *node) hasBots() bool {
	for _, b := range n.sim.bots {
		if b.link != nil && b.link.node == n {
			return true
		}
	}
	return false
}

// crash ends a node at once, and has another started. Its goroutines cannot be killed, so they are
// closed down where nothing hears them. The caller has the lock.
func (n *node) crash() {
	s := n.sim
	n.open, n.stopped = false, true
	s.after(s.latency("crash"), n.close)
	s.after(s.between(time.Second/2, 2*time.Second), s.restart)
}

// restart starts a node in place of one that has stopped. A sole server opens its file anew.
func (s *simulation) restart() {
	if s.sole() {
		s.locked(s.reopenStore)
	}
	s.startNode()
}

func (s *simulation) reopenStore() {
	err := s.db.Close()
	if err == nil {
		s.db, err = store.Open(context.Background(), s.dir)
	}
	if err != nil {
		panic(fmt.Sprintf("seed %d: the store does not open after a crash: %v", s.seed, err))
	}
}

// anyOpenNode is nil if none takes players. The caller has the lock.
func (s *simulation) anyOpenNode() *node {
	open := s.openNodes()
	if len(open) == 0 {
		return nil
	}
	return open[s.dice.IntN(len(open))]
}

func (s *simulation) openNodes() (open []*node) {
	for _, n := range s.nodes {
		if n.open {
			open = append(open, n)
		}
	}
	return open
}
