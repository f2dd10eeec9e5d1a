package store

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// clusterContract is what two nodes, a and b, may expect of one database.
var clusterContract = map[string]func(a, b fixture){
	"a node that differs is refused while the others live": differentNodeRefused,
	"a node that comes back cannot undo an upgrade":        latecomerUndoesNothing,
	"nodes are listed with their load":                     nodesAreListed,
	"a zone is taken only from a dead node, and fences it": zoneChangesHands,
	"strays are freed, and nobody else":                    orphansAreFreed,
	"a long-dead node is forgotten":                        deadNodeForgotten,
	"limits on accounts and names hold across nodes":       accountsHoldAcrossNodes,
	"logins on two nodes fill copies exactly":              occupancyIsExactAcrossNodes,
	"a party holds five across nodes":                      partyHoldsFiveAcrossNodes,
	"letters that cross are all delivered":                 lettersCross,
	"a deadlock is retried":                                deadlockIsRetried,
	"a frozen node loses its locks and its write":          frozenNodeLetsGo,
}

// lasting is a lease that no test outlives.
const lasting = time.Hour

var plainNode = Node{Gateway: true, Zones: true, Pack: "p1", Protocol: "v1"}

func (f *fixture) register() {
	f.Helper()
	f.ok(f.s.RegisterNode(f.ctx, plainNode, lasting))
}

func (f *fixture) expire() {
	f.Helper()
	f.ok(f.s.RenewNode(f.ctx, plainNode, 0))
}

func (f *fixture) owner(zone wire.ZoneID) string {
	f.Helper()
	node, err := f.s.Owner(f.ctx, zone)
	f.ok(err)
	return node
}

func (f *fixture) nodes() []Node {
	f.Helper()
	nodes, err := f.s.Nodes(f.ctx)
	f.ok(err)
	return nodes
}

// across is together, with the calls shared between two nodes.
func across(a, b fixture, n int, call func(s *Store, i int) error) map[error]int {
	return together(n, func(i int) error { return call([]*Store{a.s, b.s}[i%2], i) })
}

func differentNodeRefused(a, b fixture) {
	a.register()
	for want, node := range map[string]Node{
		"pack p2, but node a has p1":                                          {Pack: "p2", Protocol: "v1"},
		"protocol v2, but node a speaks v1":                                   {Pack: "p1", Protocol: WithAdditions("v2", []string{"subscribers"})},
		`adds effect "drain" 2, subscribers, but that of node a adds nothing`: {Pack: "p1", Protocol: WithAdditions("v1", []string{`effect "drain" 2`, "subscribers"})},
	} {
		if err := b.s.RegisterNode(b.ctx, node, lasting); !strings.Contains(fmt.Sprint(err), want) {
			b.Errorf("got %v, want %q", err, want)
		}
	}
	equal(a, "nodes", len(a.nodes()), 1)

	a.expire()
	outcomes := across(a, b, 2, func(s *Store, i int) error { return s.RegisterNode(a.ctx, Node{Pack: fmt.Sprint("new", i)}, lasting) })
	equal(a, "rival packs admitted", outcomes[nil], 1)
}

func latecomerUndoesNothing(a, b fixture) {
	a.register()
	a.ok(a.s.RenewNode(a.ctx, plainNode, -2*forgetAfter))
	b.ok(b.s.RegisterNode(b.ctx, Node{Pack: "p2", Protocol: "v2"}, lasting))
	a.is(a.s.RenewNode(a.ctx, plainNode, lasting), ErrOutdated)
	equal(a, "nodes", len(a.nodes()), 1)

	b.ok(b.s.DeleteDeadNodes(b.ctx))
	a.ok(a.s.RenewNode(a.ctx, Node{Pack: "p1", Protocol: "v2"}, lasting))
	if nodes := a.nodes(); len(nodes) != 2 || !nodes[0].PackSince.Before(nodes[1].PackSince) {
		a.Errorf("a forgotten node's pack passes for the newer: %+v", nodes)
	}
}

func nodesAreListed(a, b fixture) {
	b.ok(b.s.RegisterNode(b.ctx, Node{Gateway: true, Pack: "p1", Protocol: "v1"}, lasting))
	a.register()
	a.claim(hall)
	a.claim(annex)
	a.join("Ada", hall)
	a.join("Bob", cellar)
	a.ok(a.s.writer.exec(a.ctx, `UPDATE nodes SET pack_since = 5`))
	a.ok(a.s.RenewNode(a.ctx, plainNode, lasting))
	since := time.UnixMilli(5)
	equal(a, "nodes", b.nodes(), []Node{
		{ID: "a", Gateway: true, Zones: true, Pack: "p1", Protocol: "v1", Load: 3, PackSince: since},
		{ID: "b", Gateway: true, Pack: "p1", Protocol: "v1", PackSince: since},
	})

	a.ok(a.s.DeregisterNode(a.ctx))
	b.ok(b.s.RenewNode(b.ctx, Node{Pack: "p2"}, lasting))
	if nodes := a.nodes(); len(nodes) != 1 || nodes[0].Pack != "p2" || !nodes[0].PackSince.After(since) {
		a.Errorf("got nodes %+v", nodes)
	}
	equal(a, "the owner that resigned", b.owner(hall), "")
}

func zoneChangesHands(a, b fixture) {
	a.register()
	b.register()
	outcomes := across(a, b, 2, func(s *Store, _ int) error {
		_, err := s.ClaimZone(a.ctx, cellar)
		return errors.Unwrap(err)
	})
	equal(a, "rival claims", outcomes, map[error]int{nil: 1, ErrOwned: 1})

	a.claim(hall)
	old, ada := a.claim(hall), a.join("Ada", hall)
	b.restart()
	equal(a, "owner", b.owner(hall), "a")
	a.ok(a.commit(old, ada))

	a.expire()
	equal(a, "owner", b.owner(hall), "")
	ada.Character.Level = 7
	b.ok(b.commit(b.claim(hall), ada))
	a.ok(a.s.RenewNode(a.ctx, plainNode, lasting))
	ada.Character.Level = 2
	a.is(a.commit(old, ada), ErrFenced)
	equal(a, "owner", a.owner(hall), "b")
	equal(a, "level", a.held(ada.Character.ID, hall).Character.Level, 7)
}

func orphansAreFreed(a, b fixture) {
	a.register()
	b.register()
	crypt, nowhere := wire.ZoneID{Depth: 3, Copy: 1}, wire.ZoneID{Depth: 4, Copy: 1}
	lease, empty, stale := a.claim(hall), a.claim(annex), a.claim(crypt)
	a.claim(crypt)
	b.claim(cellar)
	listed, unlisted := a.join("Listed", hall), a.join("Unlisted", hall)
	a.join("Alone", annex)
	a.join("Reclaimed", crypt)
	a.join("Remote", cellar)
	a.join("Unowned", nowhere)
	a.ok(a.s.writer.exec(a.ctx, `UPDATE characters SET played_at = 0`))
	a.join("Arriving", hall)
	a.join("Early", nowhere)
	sweep := func(held map[Lease][]wire.CharacterID) (left []string) {
		a.ok(a.s.FreeOrphans(a.ctx, held, time.Hour))
		online, err := a.s.Online(a.ctx)
		a.ok(err)
		for _, each := range online {
			left = append(left, each.Name)
		}
		return left
	}

	held := map[Lease][]wire.CharacterID{lease: {listed.Character.ID}, empty: nil, stale: nil}
	equal(a, "left", sweep(held), []string{"Arriving", "Early", "Listed", "Reclaimed", "Remote"})
	a.is(a.commit(lease, unlisted), ErrFenced)
	b.expire()
	equal(a, "left after a death", sweep(nil), []string{"Arriving", "Early", "Listed", "Reclaimed"})
}

func deadNodeForgotten(a, b fixture) {
	a.register()
	a.claim(hall)
	b.claim(cellar)
	b.expire()
	rows := func() [2]int {
		a.ok(a.s.DeleteDeadNodes(a.ctx))
		return [2]int{a.count("nodes"), a.count("zones")}
	}
	equal(a, "nodes and zones soon after", rows(), [2]int{2, 2})
	b.ok(b.s.RenewNode(b.ctx, plainNode, -2*forgetAfter))
	equal(a, "nodes and zones long after", rows(), [2]int{1, 1})
}

func accountsHoldAcrossNodes(a, b fixture) {
	create := func(n int, newcomer func(i int) NewCharacter) map[error]int {
		return across(a, b, n, func(s *Store, i int) error {
			_, err := s.CreateCharacter(a.ctx, newcomer(i))
			return err
		})
	}
	equal(a, "one name", create(8, func(int) NewCharacter { return NewCharacter{Name: "Ada", Skeleton: "ada"} }),
		map[error]int{nil: 1, ErrNameTaken: 7})
	equal(a, "one new key", create(10, func(i int) NewCharacter {
		return NewCharacter{Key: "SHA256:k", Name: fmt.Sprint("P", i), Skeleton: fmt.Sprint("p", i)}
	}),
		map[error]int{nil: MaxCharacters, ErrAccountFull: 10 - MaxCharacters})
	equal(a, "accounts", a.count("accounts"), 2)
}

func (f *fixture) guests(n int) (ids []wire.CharacterID) {
	f.Helper()
	for i := range n {
		ids = append(ids, f.create(0, fmt.Sprint("P", i)).ID)
	}
	return ids
}

func occupancyIsExactAcrossNodes(a, b fixture) {
	ids := a.guests(12)
	equal(a, "outcomes", across(a, b, 2*len(ids), func(s *Store, i int) error {
		_, err := s.Place(a.ctx, ids[(i+i/len(ids))%len(ids)], func(c Occupancy) wire.ZoneID {
			return wire.ZoneID{Depth: 1, Copy: len(c.Players) + 1} // a copy each
		})
		return err
	}), map[error]int{nil: 2 * len(ids)})
	equal(a, "copies", a.count(`(SELECT DISTINCT zone_number FROM characters WHERE epoch = 1) AS used`), len(ids))
}

func partyHoldsFiveAcrossNodes(a, b fixture) {
	ids := a.guests(11)
	leader, invited := ids[0], ids[1:]
	for _, id := range invited {
		a.ok(a.s.Parties().Invite(a.ctx, leader, id))
	}
	equal(a, "outcomes", across(a, b, len(invited), func(s *Store, i int) error {
		_, err := s.Parties().Accept(a.ctx, invited[i], leader)
		return err
	}), map[error]int{nil: wire.MaxParty - 1, ErrPartyFull: len(ids) - wire.MaxParty})
	equal(a, "parties", a.count("parties"), 1)
}

func lettersCross(a, b fixture) {
	const each = MaxLetters / 2
	leases, saves := []Lease{a.claim(hall), b.claim(cellar)}, []Save{a.join("Ada", hall), b.join("Bob", cellar)}
	equal(a, "outcomes", across(a, b, 2, func(s *Store, i int) (err error) {
		for n := 1; err == nil && n <= each; n++ {
			letter := game.Letter{To: saves[1-i].Character.ID, Item: game.Item{ID: wire.ItemID(2*n + i)}, Gold: 1}
			err = s.Commit(a.ctx, Batch{Lease: leases[i], Saves: saves[i : i+1], Letters: []game.Letter{letter}})
		}
		return err
	}), map[error]int{nil: 2})
	for _, save := range saves {
		n, err := a.s.CountLetters(a.ctx, save.Character.ID)
		a.ok(err)
		equal(a, "letters", n, each)
	}
}

func deadlockIsRetried(a, b fixture) {
	ids := a.guests(2)
	b.ok(b.s.writer.do(b.ctx, func(*tx) error { return nil })) // so that it need not connect while a's transaction waits
	var first [2]sync.Once
	var locked sync.WaitGroup
	locked.Add(2)
	const kill = `UPDATE characters SET kills = kills + 1 WHERE id = $1`
	equal(a, "outcomes", across(a, b, 2, func(s *Store, i int) error {
		return s.writer.do(a.ctx, func(tx *tx) error {
			_, err := tx.exec(kill, ids[i])
			first[i].Do(locked.Done)
			locked.Wait()
			if err == nil {
				_, err = tx.exec(kill, ids[1-i])
			}
			return err
		})
	}), map[error]int{nil: 2})
	equal(a, "characters that each write changed once", a.count(`characters WHERE kills = 2`), 2)
}

func frozenNodeLetsGo(a, b fixture) {
	a.register()
	frozen, thaw, outcome := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() {
		outcome <- a.s.writer.do(a.ctx, func(tx *tx) error {
			_, err := tx.next("characters")
			if err == nil {
				close(frozen)
				<-thaw
			}
			return err
		})
	}()
	<-frozen
	renewed := a.s.RenewNode(a.ctx, plainNode, lasting)
	ada, err := b.s.CreateCharacter(b.ctx, NewCharacter{Name: "Ada", Skeleton: "ada"})
	close(thaw)
	if <-outcome == nil {
		a.Error("the frozen write was made")
	}
	a.ok(errors.Join(renewed, err))
	equal(a, "ids", [2]wire.CharacterID{ada.ID, a.create(0, "Bob").ID}, [2]wire.CharacterID{1, 2})
}
