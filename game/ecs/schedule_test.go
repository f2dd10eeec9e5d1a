package ecs_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"testing/synctest"

	"pgregory.net/rapid"

	"example.com/undercroft/game/ecs"
)

func eager(workers int) ecs.Config { return ecs.Config{Workers: workers, InlineBelow: 1} }

func uses(a ...ecs.Access) []ecs.Access { return a }

func TestASystemNeverPassesOneItConflictsWith(t *testing.T) {
	p := newPalette(ecs.Config{})
	for _, c := range []ecs.Concurrent{
		{Name: "A", Writes: uses(p.red)},
		{Name: "B", Reads: uses(p.red, p.green)},
		{Name: "C", Writes: uses(p.green)}, // would fit beside A, but for B
		{Name: "D", Reads: uses(p.red)},
		{Name: "E", Writes: uses(p.blue)},
		{Name: "F", After: []string{"D"}},
	} {
		p.AddConcurrent(c)
	}
	wantText(t, p.Batches(), "[[A E] [B D] [C F]]")
}

func TestAFrameRunsInOrder(t *testing.T) {
	p := newPalette(ecs.Config{})
	var log []string
	notes := ecs.NewEvents[string](p.World, "notes")
	notes.Handle(func(note string) { log = append(log, note) })
	say := func(note string) ecs.System { return ecs.System{Name: note, Run: func() { notes.Send(note) }} }
	never := func() bool { return false }
	p.AddSystem(ecs.FrameEnd, say("end"))
	p.AddConcurrent(ecs.Concurrent{Name: "spawner", Run: func(t *ecs.Task) { t.Defer(func() { p.Spawn() }) }})
	p.AddConcurrent(ecs.Concurrent{Name: "beside", Run: func(t *ecs.Task) { notes.Post(t, fmt.Sprint("beside:", p.Len())) }})
	p.AddConcurrent(ecs.Concurrent{Name: "after", After: []string{"spawner"}, Run: func(t *ecs.Task) { notes.Post(t, fmt.Sprint("after:", p.Len())) }})
	p.AddConcurrent(ecs.Concurrent{Name: "off", If: never})
	p.AddSystem(ecs.FrameStart, ecs.System{Name: "off too", If: never})
	p.AddSystem(ecs.FrameStart, say("start"))
	p.AddSystem(ecs.Startup, say("startup"))
	p.Step()
	notes.Send("between")
	p.Step()
	wantText(t, log, "[startup start beside:0 after:1 end between start beside:1 after:2 end]")
}

func TestUndeclaredAccessIsCaught(t *testing.T) {
	for _, workers := range []int{1, 4} {
		var p palette
		var score *ecs.Resource[int]
		for _, c := range []struct {
			mention string
			run     func(*ecs.Task)
		}{
			{`"sly" reads "blue"`, func(t *ecs.Task) { p.blue.Reader(t) }},
			{`"sly" writes "red"`, func(t *ecs.Task) { p.red.Writer(t) }},
			{`"sly" reads "score"`, func(t *ecs.Task) { score.Read(t) }},
			{`"sly" writes "score"`, func(t *ecs.Task) { score.Write(t) }},
			{"direct access", func(*ecs.Task) { p.red.Get(1) }},
			{"direct access", func(*ecs.Task) { p.red.Remove(1) }},
			{"direct access", func(*ecs.Task) { p.red.All()(nil) }},
			{"direct access", func(*ecs.Task) { ecs.Join(p.red, p.blue)(nil) }},
			{"direct access", func(*ecs.Task) { score.Get() }},
			{"direct access", func(*ecs.Task) { p.Spawn() }},
			{"direct access", func(*ecs.Task) { p.Unlink(1, 2) }},
			{"direct access", func(*ecs.Task) { p.timers.Start(0, 1, 0) }},
		} {
			p = newPalette(eager(workers))
			score = ecs.NewResource(p.World, "score", 0)
			p.family(2)
			p.AddConcurrent(ecs.Concurrent{Name: "honest", Run: func(*ecs.Task) {}})
			p.AddConcurrent(ecs.Concurrent{Name: "sly", Reads: uses(p.red), Run: c.run})
			wantPanic(t, c.mention, p.Step)
		}
	}
}

func TestTheEarliestWorkersPanicIsRaisedOnTheCaller(t *testing.T) {
	for _, workers := range []int{1, 8} {
		p := newPalette(eager(workers))
		p.family(1)
		var faults []error
		for i := range 8 {
			faults = append(faults, errors.New(fmt.Sprint("fault ", i)))
			p.AddConcurrent(ecs.Concurrent{Name: fmt.Sprint(i), Reads: uses(p.red), Run: func(*ecs.Task) { panic(faults[i]) }})
		}
		before := must(p.Snapshot())
		wantPanic(t, "fault 0", p.Step)
		if err := p.Restore(before); err != nil {
			t.Errorf("the world cannot be restored after a panic: %v", err)
		}
	}
}

func TestOnlyLargeBatchesGetGoroutines(t *testing.T) {
	for size, want := range map[int]int{4: 1, 5: 2} {
		synctest.Test(t, func(t *testing.T) {
			p := newPalette(ecs.Config{Workers: 2, InlineBelow: 10})
			p.family(size)
			entered, gate := make(chan bool, 2), make(chan bool)
			for _, name := range []string{"one", "two"} {
				p.AddConcurrent(ecs.Concurrent{Name: name, Reads: uses(p.red), Run: func(*ecs.Task) { entered <- true; <-gate }})
			}
			var wg sync.WaitGroup
			wg.Go(p.Step)
			synctest.Wait()
			if len(entered) != want {
				t.Errorf("%d systems run at once over %d entities, want %d", len(entered), size, want)
			}
			close(gate)
			wg.Wait()
		})
	}
}

type bump struct {
	To ecs.Entity
	By int
}

// newBusyWorld builds a random schedule in which every result depends on the
// order of values, spawns, despawns, links, timers and events.
func newBusyWorld(seed uint64, config ecs.Config) palette {
	p := newPalette(config)
	dice := rand.New(rand.NewPCG(seed, 0))
	total := ecs.NewResource(p.World, "total", 0)
	bumps := ecs.NewEvents[bump](p.World, "bumps")
	breed := func(parent ecs.Entity, n int) {
		e := p.Spawn()
		for colour := range 3 {
			p.add(e, colour, n+colour)
		}
		p.timers.Start(e, int64(3+n&7), n)
		_ = p.Link(parent, e) // the parent may have gone
	}
	p.AddSystem(ecs.FrameStart, ecs.System{Name: "age", Run: func() {
		p.timers.Advance(1, func(timer ecs.Timer[int]) { p.Despawn(timer.Entity) })
		for p.Len() < 20 {
			breed(0, p.Len()+*total.Get())
		}
	}})
	bumps.HandleKeyed(ecs.Keyed[bump]{
		Name: "bump", Key: func(b bump) ecs.Entity { return b.To }, Writes: []ecs.Component{p.red},
		Run: func(t *ecs.Task, b bump) {
			if r := p.red.Writer(t).Get(b.To); r != nil {
				r.N = r.N*31 + b.By
			}
			if b.By%5 == 0 {
				bumps.Post(t, bump{b.To, b.By + 1})
			}
			t.Defer(func() { *total.Get() = *total.Get()*7 + b.By })
		},
	})
	crowded := p.Query(p.red).Or(p.blue)
	for i := range 10 {
		c := ecs.Concurrent{Name: fmt.Sprint(i)}
		switch salt := dice.IntN(1000); dice.IntN(4) {
		case 0:
			c.Reads, c.Writes = uses(p.red, total), uses(p.green)
			c.Run = func(t *ecs.Task) {
				reds := p.red.Reader(t)
				for e, g := range p.green.Writer(t).All() {
					r, _ := reds.Get(e)
					g.N = g.N*3 + r.N + total.Read(t) + salt
				}
			}
		case 1:
			c.Reads, c.Writes = uses(p.green), uses(total)
			c.Run = func(t *ecs.Task) {
				for _, g := range p.green.Reader(t).All() {
					*total.Write(t) = total.Read(t)*5 + g.N
				}
			}
		case 2:
			c.Reads = uses(p.red)
			c.Run = func(t *ecs.Task) {
				for e, r := range p.red.Reader(t).All() {
					bumps.Post(t, bump{e, r.N + salt})
				}
			}
		default:
			c.Run = func(t *ecs.Task) {
				for e := range crowded.All() {
					if (int(e)+salt)%16 == 0 && p.Len() < 40 {
						t.Defer(func() { breed(e, salt) })
					}
				}
			}
		}
		p.AddConcurrent(c)
	}
	return p
}

func hashAfter(p palette, frames int) uint64 {
	for range frames {
		p.Step()
	}
	return must(p.Hash())
}

func TestOneHashForOneTwoAndEightWorkers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		want := hashAfter(newBusyWorld(seed, eager(1)), 12)
		for _, workers := range []int{2, 8} {
			if got := hashAfter(newBusyWorld(seed, eager(workers)), 12); got != want {
				t.Fatalf("%d workers give %x, and one gives %x", workers, got, want)
			}
		}
	})
}
