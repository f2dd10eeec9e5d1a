package ecs

import (
	"container/heap"
	"iter"
	"math"
	"slices"
)

// TimerID names a timer within its [Timers]. Zero is none, and none is reused.
type TimerID uint64

// Timer describes a running timer.
type Timer[P any] struct {
	ID      TimerID
	Entity  Entity
	Due     int64 // when it next fires, by [Timers.Now]
	Period  int64 // zero if it fires once
	Payload P
}

// Timers is a set of timers with payloads of type P, and their clock, which
// counts ticks of whatever length the game likes. An entity may have many
// timers, and they end with it. Those of entity zero belong to the world.
type Timers[P any] struct {
	w    *World
	name string

	now       int64
	last      TimerID
	advancing bool
	queue     timerHeap[P]
	byID      map[TimerID]*runningTimer[P]
	byEntity  map[Entity][]*runningTimer[P] // in start order
}

// timerSet is a [Timers] with any payload.
type timerSet interface {
	CancelAll(e Entity) int

	idsOf(tree []Entity) []TimerID
	lastID() TimerID
	// skipTo makes the next id the one after last.
	skipTo(last TimerID)
}

type runningTimer[P any] struct {
	Timer[P]
	place int // in the heap, or -1 once it has ended
}

// NewTimers adds a set of timers to w, under the name that snapshots use.
func NewTimers[P any](w *World, name string) *Timers[P] {
	ts := &Timers[P]{w: w, name: name}
	w.register(ts)
	w.timers = append(w.timers, ts)
	return ts
}

// Now is the number of ticks advanced so far. While a timer fires it is the
// time at which that timer was due, so a timer started then loses no overshoot.
func (ts *Timers[P]) Now() int64 { return ts.now }

// Len is the number of running timers.
func (ts *Timers[P]) Len() int { return len(ts.queue) }

// Start sets a timer to fire once, after delay ticks but at least one. It
// panics if e is neither zero nor alive.
func (ts *Timers[P]) Start(e Entity, delay int64, payload P) TimerID {
	return ts.start(e, delay, 0, payload)
}

// Repeat sets a timer to fire after delay ticks and then every period ticks,
// each at least one. It panics if e is neither zero nor alive.
func (ts *Timers[P]) Repeat(e Entity, delay, period int64, payload P) TimerID {
	return ts.start(e, delay, max(period, 1), payload)
}

func (ts *Timers[P]) start(e Entity, delay, period int64, payload P) TimerID {
	ts.w.mustBeSerial()
	if e != 0 {
		ts.w.mustBeAlive(e, "start a timer of", ts.name)
	}
	ts.last++
	ts.insert(Timer[P]{ts.last, e, ts.after(max(delay, 1)), period, payload})
	return ts.last
}

// after stops at the end of time, so that a huge delay means never.
func (ts *Timers[P]) after(ticks int64) int64 {
	return ts.now + min(ticks, math.MaxInt64-ts.now)
}

func (ts *Timers[P]) insert(timer Timer[P]) {
	if ts.byID == nil {
		ts.byID = map[TimerID]*runningTimer[P]{}
		ts.byEntity = map[Entity][]*runningTimer[P]{}
	}
	t := &runningTimer[P]{Timer: timer}
	ts.byID[t.ID] = t
	ts.byEntity[t.Entity] = append(ts.byEntity[t.Entity], t)
	heap.Push(&ts.queue, t)
}

// Cancel stops a timer and reports whether it was running.
func (ts *Timers[P]) Cancel(id TimerID) bool {
	ts.w.mustBeSerial()
	t := ts.byID[id]
	if t == nil {
		return false
	}
	heap.Remove(&ts.queue, t.place)
	delete(ts.byID, id)
	own := ts.byEntity[t.Entity]
	if len(own) == 1 {
		delete(ts.byEntity, t.Entity)
	} else {
		i := slices.Index(own, t)
		ts.byEntity[t.Entity] = slices.Delete(own, i, i+1)
	}
	return true
}

// CancelAll stops e's timers and returns how many there were.
func (ts *Timers[P]) CancelAll(e Entity) int {
	ts.w.mustBeSerial()
	own := ts.byEntity[e]
	for _, t := range own {
		heap.Remove(&ts.queue, t.place)
		delete(ts.byID, t.ID)
	}
	delete(ts.byEntity, e)
	return len(own)
}

// Remaining returns the ticks until a timer next fires, if it is running.
func (ts *Timers[P]) Remaining(id TimerID) (ticks int64, running bool) {
	t := ts.byID[id]
	if t == nil {
		return 0, false
	}
	return t.Due - ts.now, true
}

// Of visits e's timers in the order they were started.
func (ts *Timers[P]) Of(e Entity) iter.Seq[Timer[P]] {
	return func(yield func(Timer[P]) bool) {
		var few [8]*runningTimer[P]
		for _, t := range append(few[:0], ts.byEntity[e]...) {
			if t.place >= 0 && !yield(t.Timer) {
				return
			}
		}
	}
}

// Advance moves the clock on and calls fire for each timer that falls due,
// earliest first and ties in start order. A repeating timer fires once for
// every period that passes. The cost is by the timers that are due.
//
// By the time fire is called, a one-off timer has ended and a repeating one is
// set again. Fire may do anything to the world but advance these timers.
func (ts *Timers[P]) Advance(ticks int64, fire func(Timer[P])) {
	ts.w.mustBeSerial()
	if ticks < 0 || ticks >= math.MaxInt64-ts.now || ts.advancing {
		panic("ecs: timers advance forwards, within the range of int64, and not from their own callback")
	}
	ts.advancing = true
	defer func() { ts.advancing = false }()
	end := ts.now + ticks
	for len(ts.queue) > 0 && ts.queue[0].Due <= end {
		t := ts.queue[0]
		due := t.Timer
		ts.now = t.Due
		if t.Period == 0 {
			ts.Cancel(t.ID)
		} else {
			t.Due = ts.after(t.Period)
			heap.Fix(&ts.queue, 0)
		}
		fire(due)
	}
	ts.now = end
}

type timerHeap[P any] []*runningTimer[P]

func (h *timerHeap[P]) Len() int { return len(*h) }

func (h *timerHeap[P]) Less(i, j int) bool {
	a, b := (*h)[i], (*h)[j]
	return a.Due < b.Due || a.Due == b.Due && a.ID < b.ID
}

func (h *timerHeap[P]) Swap(i, j int) {
	q := *h
	q[i], q[j] = q[j], q[i]
	q[i].place, q[j].place = i, j
}

func (h *timerHeap[P]) Push(x any) {
	t := x.(*runningTimer[P])
	t.place = len(*h)
	*h = append(*h, t)
}

func (h *timerHeap[P]) Pop() any {
	last := len(*h) - 1
	t := (*h)[last]
	t.place, (*h)[last] = -1, nil
	*h = (*h)[:last]
	return t
}
