package faults

import (
	"context"
	"slices"
	"time"
)

// fault names a kind of fault.
type fault string

const (
	// longestDelay is the most by which a message is held up.
	longestDelay = 3 * time.Second
	// A node that is away for pastLease has lost its zones, if anybody wants them.
	pastLease = 6 * time.Second
)

// strike counts a fault, and has the world audited in its wake. The caller has the lock.
func (s *simulation) strike(name fault, where string, amid []activity) {
	s.budget--
	s.tally.struckBy(name, amid)
	s.trace.note("FAULT: %s: %s", name, where)
	s.after(s.between(time.Millisecond, 2*time.Second), s.audit)
}

// kind is one row of a table of faults.
type kind[F any] struct {
	name    fault
	odds    int
	cluster bool // it cannot befall a sole server
	inject  F
}

// choose draws a fault by its odds. The caller has the lock.
func choose[F any](s *simulation, table []kind[F]) kind[F] {
	var lots []kind[F]
	for _, k := range table {
		if !k.cluster || !s.sole() {
			lots = append(lots, slices.Repeat([]kind[F]{k}, k.odds)...)
		}
	}
	return lots[s.dice.IntN(len(lots))]
}

// commitPlan is what a fault does to a commit.
type commitPlan struct {
	before, after time.Duration // that it waits
	dropped       bool          // it takes no effect
	failed        bool          // its node is told that it failed
	crash         bool          // its node dies as it takes effect
}

// commitFaults strike as a commit reaches the database. They are called with the lock.
var commitFaults = []kind[func(*simulation, *commit) commitPlan]{
	{"commit fails", 8, false, func(*simulation, *commit) commitPlan { return commitPlan{dropped: true, failed: true} }},
	{"commit lands, but seems to fail", 12, false, func(*simulation, *commit) commitPlan { return commitPlan{failed: true} }},
	{"commit is slow", 4, false, func(s *simulation, _ *commit) commitPlan {
		return commitPlan{before: s.between(0, longestDelay), failed: s.dice.IntN(2) == 0}
	}},
	{"commit is answered late", 4, false, func(s *simulation, _ *commit) commitPlan {
		return commitPlan{after: s.between(0, longestDelay), failed: s.dice.IntN(2) == 0}
	}},
	{"commit lands after its lease", 1, true, func(s *simulation, c *commit) commitPlan {
		away := s.between(pastLease, pastLease+2*time.Second)
		c.node.offStore = time.Now().Add(away)
		return commitPlan{before: away}
	}},
	{"commit lands after its node's crash", 1, true, func(s *simulation, c *commit) commitPlan {
		c.node.crashIfOpen()
		return commitPlan{before: s.between(0, pastLease+2*time.Second)}
	}},
	{"crash before a commit", 1, false, func(*simulation, *commit) commitPlan { return commitPlan{dropped: true, crash: true} }},
	{"crash after a commit", 1, false, func(*simulation, *commit) commitPlan { return commitPlan{crash: true} }},
}

// commitTraps are laid as a commit reaches the database, and count once they are sprung.
var commitTraps = []kind[func(*simulation, *commit, *trap)]{
	{"zone panics", 1, false, func(_ *simulation, c *commit, t *trap) {
		t.subject = "zone." + c.batch.Lease.Zone.String() + "."
		c.node.doom = t
	}},
	{"delivery is lost", 1, true, func(s *simulation, c *commit, t *trap) {
		t.subject, t.from = "streams", c.node
		s.network.traps = append(s.network.traps, t)
	}},
}

func (n *node) crashIfOpen() {
	if n.open {
		n.crash()
	}
}

// plan decides a commit's fate. One that has a rare activity in it is the likelier to be struck. The caller has the lock.
func (c *commit) plan() commitPlan {
	s, percent := c.node.sim, 1
	for _, a := range c.amid {
		percent = max(percent, struckPercent[a])
	}
	if s.budget == 0 || s.dice.IntN(100) >= percent {
		return commitPlan{}
	}
	if s.dice.IntN(4) == 0 {
		k := choose(s, commitTraps)
		k.inject(s, c, &trap{name: k.name, amid: c.amid})
		return commitPlan{after: s.between(0, time.Second/4)} // so that it may be sprung meanwhile
	}
	k := choose(s, commitFaults)
	s.strike(k.name, c.node.id+" "+describe(c.batch), c.amid)
	return k.inject(s, c)
}

// attempt takes a commit through its fate.
func (c *commit) attempt() (err error) {
	s := c.node.sim
	var plan commitPlan
	s.locked(func() { plan = c.plan() })
	time.Sleep(plan.before)
	err = errInjected
	if !plan.dropped {
		err = c.land()
	}
	if plan.crash {
		s.locked(c.node.crashIfOpen)
	}
	time.Sleep(plan.after)
	if plan.failed {
		return errInjected
	}
	return err
}

// queryFault says whether a query other than a commit fails, before or after it takes effect. The caller has the lock.
func (s *simulation) queryFault(what string) (before, after bool) {
	if s.budget == 0 || s.dice.IntN(150) > 0 {
		return false, false
	}
	if s.dice.IntN(2) == 0 {
		s.strike("query fails", what, nil)
		return true, false
	}
	s.strike("query lands, but seems to fail", what, nil)
	return false, true
}

// timedFaults strike a node at any moment. They are called with the lock.
var timedFaults = []kind[func(*simulation, *node)]{
	{"node crashes", 1, false, func(_ *simulation, n *node) { n.crash() }},
	{"node is drained", 2, false, func(s *simulation, n *node) {
		n.open = false
		s.after(s.latency("drain"), func() {
			n.drain()
			s.restart()
		})
	}},
	{"node loses the database", 3, false, func(s *simulation, n *node) { n.offStore = s.outageEnd() }},
	{"node loses the bus", 3, true, func(s *simulation, n *node) { n.offBus = s.outageEnd() }},
	{"database stops", 1, true, func(s *simulation, _ *node) {
		end := s.outageEnd()
		for _, n := range s.nodes {
			n.offStore = end
		}
	}},
	{"pack is reloaded", 4, false, (*simulation).reload},
	{"player's link drops", 4, false, func(s *simulation, _ *node) { s.bots[s.dice.IntN(len(s.bots))].dropped = true }},
}

// outageEnd is soon or, one time in three, after a lease.
func (s *simulation) outageEnd() time.Time {
	if s.dice.IntN(3) == 0 {
		return time.Now().Add(s.between(pastLease-2*time.Second, pastLease+2*time.Second))
	}
	return time.Now().Add(s.between(0, 2*time.Second))
}

// reload gives the nodes the other pack, one after another. Now and then all but the first miss it.
func (s *simulation) reload(first *node) {
	s.reloads++
	pack, missed := s.packs[s.reloads%len(s.packs)], s.dice.IntN(4) == 0
	for _, n := range s.openNodes() {
		if n == first || !missed {
			s.after(s.between(0, time.Second/4), func() { s.trace.note("%s reloads: %v", n.id, n.world.Reload(context.Background(), pack)) })
		}
	}
}

// subjects are parts of those of the messages that can be lost or held up.
var subjects = []string{"streams", ".orders", ".arrive", ".part", ".roll", ".collect", ".post", ".load", "answer zone", "answer node"}

// layTrap has the next message of some kind lost, or held up. The caller has the lock.
func (s *simulation) layTrap() {
	t := &trap{name: "message is lost", subject: subjects[s.dice.IntN(len(subjects))]}
	if t.subject != "streams" && t.subject != ".orders" && s.dice.IntN(2) == 0 { // those two keep their order
		t.name, t.delay = "message is late", s.between(time.Second/4, longestDelay)
	}
	s.network.traps = append(s.network.traps, t)
}

// injectFaults returns once they have all struck.
func (s *simulation) injectFaults() {
	for s.holds(func() bool { return s.budget > 0 }) {
		time.Sleep(2*time.Second + s.latency("faults"))
		s.locked(s.injectOne)
	}
}

func (s *simulation) injectOne() {
	switch n := s.anyOpenNode(); {
	case s.budget == 0 || n == nil:
	case s.dice.IntN(2) == 0:
		k := choose(s, timedFaults)
		s.strike(k.name, n.id, nil)
		k.inject(s, n)
	case !s.sole():
		s.layTrap()
	}
}
