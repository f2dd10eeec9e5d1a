package game

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// peopledZone is a floor with players numbered from 1, spread over its rooms.
func peopledZone(t testing.TB, pack *Pack, depth, players int) *Zone {
	t.Helper()
	z, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: depth, Copy: 1}, Seed: 7, Luck: 8})
	if err != nil {
		t.Fatal(err)
	}
	for i := range players {
		c := NewCharacter(wire.CharacterID(i+1), fmt.Sprint("Player", i+1))
		c.Depth, c.At = depth, new(z.systems.board.Map.Regions()[i%len(z.systems.board.Map.Regions())].Centre)
		z.Apply(Input{Kind: Join, Character: &c})
	}
	return z
}

// driver is a Zone or a Journal.
type driver interface {
	Apply(Input) *Output
	Step() *Output
}

// roamers are players who each send five intents a second.
type roamers struct {
	players, step int
	random        *rand.Rand
}

func newRoamers(players int) *roamers {
	return &roamers{players: players, random: rand.New(rand.NewPCG(1, 2))}
}

func (r *roamers) play(d driver, steps wire.Tick) {
	for range steps {
		r.step++
		for i := r.step % 4; i < r.players; i += 4 {
			kind := oneOf(r.random, wire.Move, wire.Move, wire.Move, wire.Move, wire.Cast, wire.Wake)
			d.Apply(Input{Kind: Act, Who: wire.CharacterID(i + 1), Intent: wire.Intent{
				Seq: uint32(r.step), Kind: kind, Dir: wire.Dir(1 + r.random.IntN(4)),
			}})
		}
		d.Step()
	}
}

// held is the memory that a journal keeps.
func (j *Journal) held() int {
	return cap(j.older.snapshot) + cap(j.older.log) + cap(j.newer.snapshot) + j.log.Cap()
}

// doomedJournal is of a zone that will panic when player 1 leaves it.
func doomedJournal(t testing.TB) *Journal {
	z := peopledZone(t, DefaultPack(), 1, 1)
	z.stores.Cooldowns.Remove(z.stores.Players.ByID[1])
	return NewJournal(z)
}

// dooms bring a doomed journal to its panic, calling before ahead of each turn.
var dooms = map[string]func(j *Journal, before func()){
	"in an input": func(j *Journal, before func()) {
		j.Step()
		before()
		j.Apply(Input{Kind: Quit, Who: 1})
	},
	"in a step": func(j *Journal, before func()) {
		j.Apply(Input{Kind: Drop, Who: 1})
		for range 120 * wire.Second {
			before()
			j.Step()
		}
	},
}

func wantPanic(t testing.TB, f func()) {
	t.Helper()
	if guard(func() error { f(); return nil }) == nil {
		t.Fatal("there was no panic")
	}
}

func TestRewindGivesTheZoneJustBeforeItsPanic(t *testing.T) {
	for name, doom := range dooms {
		t.Run(name, func(t *testing.T) {
			j := doomedJournal(t)
			var want []byte
			wantPanic(t, func() { doom(j, func() { want, _ = j.zone.stores.World.Snapshot() }) })
			z, err := j.Rewind()
			if err == nil {
				err = hasState(z, want)
			}
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func TestRewindWithoutAPanicGivesThePresentAtAnyAge(t *testing.T) {
	j, players := NewJournal(peopledZone(t, DefaultPack(), 1, 16)), newRoamers(16)
	for range 12 {
		z, err := j.Rewind()
		if err == nil {
			err = sameState(j.zone, z)
		}
		if err != nil {
			t.Fatalf("at step %d: %v", j.now, err)
		}
		players.play(j, 67)
	}
	if j.older.start == 0 {
		t.Error("no segment was dropped")
	}
}

func TestRewindRefusesAZoneThatWasChangedBehindItsBack(t *testing.T) {
	j := NewJournal(peopledZone(t, DefaultPack(), 1, 1))
	j.zone.Apply(Input{Kind: Quit, Who: 1})
	newRoamers(0).play(j, checkpointLatest)
	if _, err := j.Rewind(); err == nil || !strings.Contains(err.Error(), "another way") {
		t.Errorf("the error is %v", err)
	}
}

func TestAZoneThatCannotBeSavedStillPlays(t *testing.T) {
	z := peopledZone(t, DefaultPack(), 1, 1)
	ecs.NewResource(z.stores.World, "unsaveable", func() {})
	j := NewJournal(z)
	newRoamers(1).play(j, 10*wire.Second)
	equal(t, "the step", z.Now(), 10*wire.Second)
	_, err := j.Rewind()
	for _, err := range []error{err, j.Write(new(bytes.Buffer), "")} {
		if err == nil || !strings.Contains(err.Error(), "unsaveable") {
			t.Errorf("the error is %v", err)
		}
	}
}

func TestJournalIsSmallAndReachesBackSeconds(t *testing.T) {
	for _, test := range []struct{ players, active, most int }{{1, 0, 32 << 10}, {1, 1, 128 << 10}, {16, 16, 512 << 10}} {
		j, players := NewJournal(peopledZone(t, DefaultPack(), 1, test.players)), newRoamers(test.active)
		for range 400 {
			players.play(j, wire.Second)
			if j.held() > test.most || j.now-j.older.start < min(j.now, 6*wire.Second) {
				t.Fatalf("%+v: at step %d it holds %d bytes, back to step %d", test, j.now, j.held(), j.older.start)
			}
		}
		if j.older.start == 0 {
			t.Errorf("%+v: nothing was dropped", test)
		}
	}
}

func TestAFloodBetweenTwoStepsIsBounded(t *testing.T) {
	j := NewJournal(peopledZone(t, DefaultPack(), 1, 1))
	huge := Input{Kind: InputKind(strings.Repeat("x", 1<<20))}
	for range maxLogBytes>>20 + 3 {
		j.Apply(huge)
		if j.log.Len() > maxLogBytes+2<<20 {
			t.Fatalf("the log has %d bytes", j.log.Len())
		}
	}
	if _, err := j.Rewind(); err != nil {
		t.Error(err)
	}
}

type fullDisk struct{ room int }

var errDiskFull = errors.New("the disk is full")

func (d *fullDisk) Write(p []byte) (int, error) {
	d.room -= len(p)
	if d.room < 0 {
		return 0, errDiskFull
	}
	return len(p), nil
}

func TestWriteReportsAFullDiskAndLosesNothing(t *testing.T) {
	j := NewJournal(peopledZone(t, DefaultPack(), 1, 2))
	newRoamers(2).play(j, wire.Second)
	for _, room := range []int{0, 100, len(written(t, j)) - 1} {
		if err := j.Write(&fullDisk{room}, "a test"); !errors.Is(err, errDiskFull) {
			t.Errorf("with room for %d bytes the error is %v", room, err)
		}
	}
	wantFaithful(t, j)
}

// BenchmarkJournal plays the same second in a bare zone and through a journal.
// Neither takes views, which would add the same to both. A fixed count, such as
// -benchtime 400x, lets every case pass through whole segments.
func BenchmarkJournal(b *testing.B) {
	below := 1
	for DefaultPack().defs.Floor(below) != nil {
		below++
	}
	pack := packWith(b, fmt.Sprintf(`
[floor.test_crowd]
name = "Crowd"
depth = %d
width = 150
height = 150
rooms = 200
dwellers = [{ creature = "rat", count = 500 }, { creature = "goblin", count = 500 }]
`, below))
	for _, load := range []struct {
		name                   string
		depth, players, active int
	}{{"idle", 1, 16, 0}, {"busy", 1, 16, 16}, {"crowd", below, 500, 500}} {
		b.Run(load.name, func(b *testing.B) {
			j := NewJournal(peopledZone(b, pack, load.depth, load.players))
			drivers := [2]driver{peopledZone(b, pack, load.depth, load.players), j}
			players := [2]*roamers{newRoamers(load.active), newRoamers(load.active)}
			var spent [2]time.Duration
			held := 0
			for b.Loop() {
				for i, d := range drivers {
					start := time.Now()
					players[i].play(d, wire.Second)
					spent[i] += time.Since(start)
				}
				held = max(held, j.held())
			}
			b.ReportMetric(float64(spent[1])/float64(spent[0]), "x-bare")
			b.ReportMetric(float64((spent[1]-spent[0]).Microseconds())/float64(b.N), "added-µs/s")
			b.ReportMetric(float64(held)/float64(load.players), "held-B/player")
		})
	}
}

// BenchmarkJournalInput is the cost of recording alone: the zone ignores the input.
func BenchmarkJournalInput(b *testing.B) {
	j := NewJournal(peopledZone(b, DefaultPack(), 1, 0))
	b.ReportAllocs()
	for b.Loop() {
		j.Apply(Input{Kind: Act, Who: 1, Intent: wire.Intent{Seq: 1000, Kind: wire.Move, Dir: wire.East}})
		j.log.Reset()
	}
}

func TestAStepIsLoggedAsAnyOtherInputWouldBe(t *testing.T) {
	j := NewJournal(peopledZone(t, DefaultPack(), 1, 1))
	j.Step()
	step := Input{Kind: Act, Who: 1, Intent: wire.Intent{Seq: 4_000_000_000, Kind: wire.Move, Dir: wire.West}}
	j.Apply(step)
	quick := j.log.String()
	j.log.Reset()
	j.record(entry[*Input]{Step: j.now, Input: &step})
	equal(t, "the entry", quick, j.log.String())
}
