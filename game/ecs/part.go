package ecs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// How each kind of part goes into a snapshot and comes back. Equal states must
// encode alike, so an empty collection is never told from a nil one.

type savedStore[T any] struct {
	Entities []Entity         `json:"entities,omitempty"`
	Values   []T              `json:"values,omitempty"`
	Tags     map[Entity][]Tag `json:"tags,omitempty"`
}

func (s *Store[T]) key() string { return "component " + s.name }
func (s *Store[T]) save() any   { return savedStore[T]{s.entities, s.values, s.ownTags} }

func (s *Store[T]) load(data []byte, live slots) (func(), error) {
	var saved savedStore[T]
	sparse, err := saved.decode(data, live)
	return func() {
		s.sparse, s.entities, s.values, s.ownTags = sparse, saved.Entities, saved.Values, saved.Tags
		s.version++
		if s.notices != nil {
			s.notices.waiting, s.notices.head = nil, 0 // those that an observer's panic left
		}
	}, err
}

// decode reads and checks a saved store, and returns the places of its entities by slot.
func (saved *savedStore[T]) decode(data []byte, live slots) ([]int32, error) {
	if err := decodeStrictly(data, saved); err != nil {
		return nil, err
	}
	if len(saved.Entities) != len(saved.Values) {
		return nil, fmt.Errorf("%d values for %d entities", len(saved.Values), len(saved.Entities))
	}
	sparse := slices.Repeat([]int32{-1}, len(live))
	for i, e := range saved.Entities {
		if !live.alive(e) || sparse[e.slot()] >= 0 {
			return nil, fmt.Errorf("entity %d is repeated or not alive", e)
		}
		sparse[e.slot()] = int32(i)
	}
	for e := range saved.Tags {
		if !live.alive(e) || sparse[e.slot()] < 0 {
			return nil, fmt.Errorf("entity %d has tags but no component", e)
		}
	}
	return sparse, nil
}

func (r *Resource[T]) key() string { return "resource " + r.name }
func (r *Resource[T]) save() any   { return &r.value }

func (r *Resource[T]) load(data []byte, _ slots) (func(), error) {
	var value T
	return func() { r.value = value }, decodeStrictly(data, &value)
}

type savedTimers[P any] struct {
	Now     int64      `json:"now"`
	Last    TimerID    `json:"last"`
	Running []Timer[P] `json:"running,omitempty"` // in start order
}

func (ts *Timers[P]) key() string { return "timers " + ts.name }

func (ts *Timers[P]) save() any {
	saved := savedTimers[P]{Now: ts.now, Last: ts.last}
	for _, t := range ts.queue {
		saved.Running = append(saved.Running, t.Timer)
	}
	slices.SortFunc(saved.Running, func(a, b Timer[P]) int { return cmp.Compare(a.ID, b.ID) })
	return saved
}

func (ts *Timers[P]) load(data []byte, live slots) (func(), error) {
	var saved savedTimers[P]
	return func() {
		*ts = Timers[P]{w: ts.w, name: ts.name, now: saved.Now, last: saved.Last}
		for _, t := range saved.Running {
			ts.insert(t)
		}
	}, saved.decode(data, live)
}

// decode reads and checks saved timers.
func (saved *savedTimers[P]) decode(data []byte, live slots) error {
	if err := decodeStrictly(data, saved); err != nil {
		return err
	}
	if saved.Now < 0 {
		return errors.New("the clock is negative")
	}
	var previous TimerID
	for _, t := range saved.Running {
		switch {
		case t.ID <= previous || t.ID > saved.Last:
			return fmt.Errorf("timer %d is out of order", t.ID)
		case t.Due < saved.Now || t.Period < 0:
			return fmt.Errorf("timer %d runs backwards", t.ID)
		case t.Entity != 0 && !live.alive(t.Entity):
			return fmt.Errorf("timer %d belongs to entity %d, which is not alive", t.ID, t.Entity)
		}
		previous = t.ID
	}
	return nil
}

// savedEvent keeps a queue a JSON array even when its events are bytes.
type savedEvent[E any] struct {
	Event E `json:"event"`
}

func (ev *Events[E]) key() string { return "events " + ev.name }

func (ev *Events[E]) save() any {
	saved := []savedEvent[E]{}
	for _, event := range ev.waiting[ev.head:] {
		saved = append(saved, savedEvent[E]{event})
	}
	return saved
}

func (ev *Events[E]) load(data []byte, _ slots) (func(), error) {
	var saved []savedEvent[E]
	return func() {
		ev.waiting, ev.head = nil, 0
		for _, s := range saved {
			ev.waiting = append(ev.waiting, s.Event)
		}
	}, decodeStrictly(data, &saved)
}
