package ecs

import (
	"encoding/json"
	"errors"
	"slices"
)

// treePart is a part that holds things for entities, and so has a share in an export.
type treePart interface {
	part
	// export returns what the part holds for the tree, renumbered, or nil if it holds nothing.
	export(tree []Entity, r renumbering) (json.RawMessage, error)
	// read checks an exported share and adds it to in. It changes nothing else.
	read(data []byte, live slots, in *incomingTree) error
}

func (w *World) treeParts() (parts []treePart) {
	for _, p := range w.parts {
		if p, ok := p.(treePart); ok {
			parts = append(parts, p)
		}
	}
	return parts
}

// exported is value as an import will read it, renumbered. Trying that now means that
// nobody despawns a tree whose export can never come back.
func exported[T any](r renumbering, value *T) (read T, err error) {
	data, err := json.Marshal(value)
	if err != nil {
		return read, err
	}
	if err := decodeStrictly(data, &read); err != nil {
		return read, err
	}
	return renumbered(r, read), nil
}

func (s *Store[T]) export(tree []Entity, r renumbering) (json.RawMessage, error) {
	saved := savedStore[T]{Tags: map[Entity][]Tag{}}
	for _, e := range tree {
		if !s.Has(e) {
			continue
		}
		value, err := exported(r, s.find(e))
		if err != nil {
			return nil, err
		}
		saved.Entities = append(saved.Entities, r.entities[e])
		saved.Values = append(saved.Values, value)
		if tags := s.ownTags[e]; len(tags) > 0 {
			saved.Tags[r.entities[e]] = tags
		}
	}
	if len(saved.Entities) == 0 {
		return nil, nil
	}
	return json.Marshal(saved)
}

func (s *Store[T]) read(data []byte, live slots, in *incomingTree) error {
	var saved savedStore[T]
	if _, err := saved.decode(data, live); err != nil {
		return err
	}
	in.commits = append(in.commits, func(r renumbering) {
		for i, e := range saved.Entities {
			s.Add(r.entities[e], renumbered(r, saved.Values[i]), saved.Tags[e]...)
		}
	})
	return nil
}

// export writes the timers as of a clock at zero.
func (ts *Timers[P]) export(tree []Entity, r renumbering) (json.RawMessage, error) {
	saved := savedTimers[P]{Last: TimerID(len(r.timers))}
	for _, id := range slices.Sorted(slices.Values(ts.idsOf(tree))) {
		t, err := exported(r, &ts.byID[id].Timer)
		if err != nil {
			return nil, err
		}
		t.Due -= ts.now
		saved.Running = append(saved.Running, t)
	}
	if len(saved.Running) == 0 {
		return nil, nil
	}
	return json.Marshal(saved)
}

func (ts *Timers[P]) read(data []byte, live slots, in *incomingTree) error {
	var saved savedTimers[P]
	if err := saved.decode(data, live); err != nil {
		return err
	}
	for _, t := range saved.Running {
		if t.Entity == 0 {
			return errors.New("a timer belongs to no entity")
		}
		in.timers = append(in.timers, t.ID)
	}
	in.commits = append(in.commits, func(r renumbering) {
		for _, t := range saved.Running {
			t = renumbered(r, t)
			t.Due = ts.after(t.Due - saved.Now)
			ts.insert(t)
		}
	})
	return nil
}

func (ts *Timers[P]) idsOf(tree []Entity) (ids []TimerID) {
	for _, e := range tree {
		for _, t := range ts.byEntity[e] {
			ids = append(ids, t.ID)
		}
	}
	return ids
}

func (ts *Timers[P]) lastID() TimerID     { return ts.last }
func (ts *Timers[P]) skipTo(last TimerID) { ts.last = last }
