package faults

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/server/internal/store"
)

const (
	botCount  = 10
	nodeCount = 3
	// Every soleEvery'th seed has one server on a SQLite file, in place of a cluster.
	soleEvery = 4
	// settleWithin is how long the world has to mend itself once the faults have stopped.
	settleWithin = time.Minute
)

// packs is the game, and the same with two floors in each other's place.
var packs = sync.OnceValues(func() (both [2]*game.Pack, err error) {
	text, err := os.ReadFile("testdata/pack.toml")
	if err != nil {
		return both, err
	}
	swapped := strings.NewReplacer("depth = 1", "depth = 2", "depth = 2", "depth = 1").Replace(string(text))
	for i, text := range []string{string(text), swapped} {
		both[i], err = game.PackFromFiles(map[string]string{"pack.toml": text})
		if err != nil {
			break
		}
	}
	return both, err
})

// simulation is one seed's world, bots and faults.
type simulation struct {
	t     *testing.T
	seed  uint64
	packs [2]*game.Pack
	dir   string // of a sole server's store; empty in a cluster
	trace trace
	tasks sync.WaitGroup

	// mu guards the rest, and all of the nodes and bots. It is never held while time passes,
	// or over a call into the world.
	mu       sync.Mutex
	dice     *rand.Rand // only for what has its instant to itself
	db       *store.Store
	nodes    []*node // all that there have been
	bots     []*bot
	leases   leases
	network  network
	ledger   ledger
	tally    tally
	reloads  int
	budget   int // of faults
	quitting bool
	failure  string
}

func newSimulation(t *testing.T, seed uint64) *simulation {
	s := &simulation{t: t, seed: seed, dice: rand.New(rand.NewPCG(seed, 0)), network: newNetwork(), ledger: newLedger(), tally: newTally()}
	s.trace.began = time.Now()
	var err error
	s.packs, err = packs()
	if err != nil {
		t.Fatal(err)
	}
	if seed%soleEvery == 0 {
		s.dir = t.TempDir()
		s.db, err = store.Open(t.Context(), s.dir)
	} else {
		s.db, err = store.OpenInMemory(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	for i := range botCount {
		s.bots = append(s.bots, newBot(s, i))
	}
	s.formParties()
	return s
}

func (s *simulation) sole() bool { return s.dir != "" }

func (s *simulation) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

// holds asks a question under the lock.
func (s *simulation) holds(condition func() bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return condition()
}

// fail keeps the first thing that is wrong, and stops the faults. The caller has the lock.
func (s *simulation) fail(format string, args ...any) {
	if s.failure == "" {
		s.failure = fmt.Sprintf("seed %d, after %v and %d faults: ", s.seed, time.Since(s.trace.began), s.tally.faults) + fmt.Sprintf(format, args...)
		s.trace.note("FAILURE: %s", s.failure)
		s.budget = 0
	}
}

// draw is a number that depends on the seed, the instant and what it is for, and not on who asks first.
func (s *simulation) draw(purpose string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(purpose))
	return rand.New(rand.NewPCG(hash.Sum64()^s.seed, uint64(time.Now().UnixNano()))).Uint64()
}

// latency is from one to eight milliseconds.
func (s *simulation) latency(purpose string) time.Duration {
	return time.Millisecond + time.Duration(s.draw(purpose)%uint64(7*time.Millisecond))
}

// pause gives the caller an instant of its own.
func (s *simulation) pause(purpose string) { time.Sleep(s.latency(purpose)) }

// between is a length of time by chance. The caller has the lock.
func (s *simulation) between(least, most time.Duration) time.Duration {
	return least + time.Duration(s.dice.Int64N(int64(most-least)))
}

// after does something later, on a goroutine of its own.
func (s *simulation) after(wait time.Duration, do func()) {
	s.tasks.Go(func() {
		time.Sleep(wait)
		do()
	})
}

// run plays until so many faults have struck, and then checks that the world comes to rest whole.
func (s *simulation) run(faults int) {
	servers := nodeCount
	if s.sole() {
		servers = 1
	}
	for range servers {
		s.startNode()
	}
	s.locked(func() { s.budget = faults })
	for _, b := range s.bots {
		s.tasks.Go(b.play)
	}
	s.injectFaults()
	s.settle()
	s.locked(func() { s.quitting = true })
	s.tasks.Wait()
	for _, n := range s.nodes {
		n.drain()
	}
	s.audit()
	s.auditHistories()
	s.tally.played = time.Since(s.trace.began)
	time.Sleep(answerWithin) // for the messages and time-outs that are still under way
	if err := s.db.Close(); err != nil {
		s.t.Error(err)
	}
}

// settle waits until each bot is in the campaign, is answered, and is shown what the store has for it.
func (s *simulation) settle() {
	ctx, cancel := context.WithTimeout(context.Background(), settleWithin)
	defer cancel()
	for !s.holds(func() bool { return s.failure != "" }) {
		time.Sleep(time.Second + s.latency("settle"))
		unsettled := s.firstUnsettled()
		if unsettled == "" {
			return
		}
		if ctx.Err() != nil {
			s.locked(func() { s.fail("%v after the last fault, %s", settleWithin, unsettled) })
		}
	}
}
