package ecs_test

import (
	"fmt"
	"testing"

	"example.com/undercroft/game/ecs"
)

func TestEventsOfAllTypesAreHandledInTheOrderSent(t *testing.T) {
	w := ecs.NewWorld(ecs.Config{})
	numbers, words := ecs.NewEvents[int](w, "numbers"), ecs.NewEvents[string](w, "words")
	var log []any
	numbers.Handle(func(n int) {
		words.Send(fmt.Sprint("echo", n))
		w.Dispatch() // must not jump the queue
		log = append(log, n)
	})
	numbers.Handle(func(n int) { log = append(log, -n) })
	words.Handle(func(s string) { log = append(log, s) })
	numbers.Send(1)
	words.Send("a")
	numbers.Send(2)
	w.Dispatch()
	w.Dispatch()
	wantText(t, log, "[1 -1 a 2 -2 echo1 echo2]")
}

func TestKeyedEventsAreCutWhereAKeyRepeats(t *testing.T) {
	for want, sent := range map[string][]ecs.Entity{
		"[[1 2] [1]]":       {1, 2, 1},
		"[[1] [1 2]]":       {1, 1, 2},
		"[[1] [0] [0] [2]]": {1, 0, 0, 2},
	} {
		w := ecs.NewWorld(eager(4))
		events := ecs.NewEvents[ecs.Entity](w, "events")
		var batches [][]ecs.Entity
		applied, batchBegan := 0, -1
		events.HandleKeyed(ecs.Keyed[ecs.Entity]{
			Key: func(e ecs.Entity) ecs.Entity { return e },
			Run: func(t *ecs.Task, e ecs.Entity) {
				saw := applied // the same throughout a batch
				t.Defer(func() {
					applied++
					if saw != batchBegan {
						batches, batchBegan = append(batches, nil), saw
					}
					batches[len(batches)-1] = append(batches[len(batches)-1], e)
				})
			},
		})
		for _, e := range sent {
			events.Send(e)
		}
		w.Dispatch()
		wantText(t, batches, want)
	}
}

func TestAKeyedHandlerTouchesOnlyItsOwnEntityInWhatItWrites(t *testing.T) {
	p := newPalette(ecs.Config{})
	p.family(2)
	events := ecs.NewEvents[func(*ecs.Task)](p.World, "events")
	events.HandleKeyed(ecs.Keyed[func(*ecs.Task)]{
		Key: func(func(*ecs.Task)) ecs.Entity { return 1 }, Reads: uses(p.blue), Writes: []ecs.Component{p.red},
		Run: func(t *ecs.Task, run func(*ecs.Task)) { run(t) },
	})
	try := func(run func(*ecs.Task)) func() { return func() { events.Send(run); p.Dispatch() } }
	try(func(t *ecs.Task) {
		other, _ := p.blue.Reader(t).Get(2)
		p.red.Writer(t).Get(1).N = other.N + 7
	})()
	wantText(t, p.red.Get(1).N, "7")
	wantPanic(t, `touches "red" of entity 2`, try(func(t *ecs.Task) { p.red.Writer(t).Get(2) }))
	wantPanic(t, `touches "red" of entity 2`, try(func(t *ecs.Task) { p.red.Reader(t).Get(2) }))
}

func TestAnEndlessCascadePanics(t *testing.T) {
	w := ecs.NewWorld(ecs.Config{})
	echoes := ecs.NewEvents[struct{}](w, "echoes")
	echoes.Handle(echoes.Send)
	echoes.Send(struct{}{})
	wantPanic(t, "without end, lately events echoes", w.Dispatch)
}

func TestAspectHandlersMaySendAndDespawn(t *testing.T) {
	p := newPalette(ecs.Config{})
	p.family(2)
	blows := ecs.NewAspects[int](p.World)
	ecs.On(blows, p.red, func(e ecs.Entity, _ *red, blow *int) ecs.Verdict {
		if e == 1 {
			blows.Send(2, *blow*10)
			p.Despawn(e)
		}
		*blow++
		return ecs.Continue
	})
	ecs.On(blows, p.blue, func(_ ecs.Entity, b *blue, blow *int) ecs.Verdict {
		b.N = *blow
		return ecs.Halt
	})
	if blow, verdict := blows.Send(1, 5); blow != 6 || verdict != ecs.Continue || p.blue.Get(2).N != 51 {
		t.Errorf("blow %d, verdict %d, passed on %v", blow, verdict, p.blue.Get(2))
	}
}
