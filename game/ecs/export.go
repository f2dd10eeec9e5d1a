package ecs

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// savedTree is an export. Its root is entity 1, and the others follow with no gap.
type savedTree struct {
	Children links                      `json:"children,omitempty"`
	Parents  links                      `json:"parents,omitempty"`
	Parts    map[string]json.RawMessage `json:"parts"`
}

// Export writes e and all its descendants as JSON, for [World.Import]: their
// components, tags and timers, and the links among them. It fails with
// [ErrNotAlive], or if a value cannot be encoded and read back. As in a snapshot,
// only what encoding/json sees is kept.
//
// Every [Entity] and [TimerID] in a component or a timer's payload is renumbered,
// so the bytes do not depend on the ids that the tree had. One that names anything
// outside the tree becomes zero, and a map loses the entry that has it for a key.
// Ids are not found in interfaces, in unexported fields or under other types.
func (w *World) Export(e Entity) ([]byte, error) {
	w.mustBeSerial()
	if !w.Alive(e) {
		return nil, ErrNotAlive
	}
	tree := w.tree(e)
	var timers []TimerID
	for _, ts := range w.timers {
		timers = append(timers, ts.idsOf(tree)...)
	}
	r := newRenumbering(tree, numberedSlots(len(tree))[1:], timers, 0)
	var graph linkGraph
	r.copyLinks(w.graph, &graph)
	saved := savedTree{graph.children, graph.parents, map[string]json.RawMessage{}}
	for _, p := range w.treeParts() {
		share, err := p.export(tree, r)
		if err != nil {
			return nil, fmt.Errorf("ecs: export %s: %w", p.key(), err)
		}
		if share != nil {
			saved.Parts[p.key()] = share
		}
	}
	return seal(saved)
}

// Import spawns the tree that [World.Export] wrote, in this world or another, and
// returns its root, which has no parent. References within the tree name the new
// entities and timers, and each timer has the time that it had left.
//
// The components and timers that the tree has must be registered under the same
// names; the worlds may differ in all else. On an error the world is unchanged.
func (w *World) Import(export []byte) (Entity, error) {
	w.mustBeSerial()
	in, err := w.readTree(export)
	if err != nil {
		return 0, fmt.Errorf("ecs: import: %w", err)
	}
	spawned := make([]Entity, len(in.entities))
	for i := range spawned {
		spawned[i] = w.Spawn()
	}
	r := w.reserveIDs(in, spawned)
	r.copyLinks(in.graph, &w.graph)
	w.notices.hold()
	for _, commit := range in.commits {
		commit(r)
	}
	w.notices.release()
	return spawned[0], nil
}

// incomingTree is an export that has been checked, still under its own ids.
type incomingTree struct {
	entities []Entity
	timers   []TimerID
	graph    linkGraph
	commits  []func(renumbering)
}

func (w *World) readTree(export []byte) (*incomingTree, error) {
	var saved savedTree
	if err := unseal(export, "tree", &saved); err != nil {
		return nil, err
	}
	live, err := saved.checkShape()
	if err != nil {
		return nil, err
	}
	in := &incomingTree{entities: live[1:], graph: linkGraph{saved.Children, saved.Parents}}
	for _, p := range w.treeParts() {
		data, ok := saved.Parts[p.key()]
		if !ok {
			continue
		}
		if err := p.read(data, live, in); err != nil {
			return nil, fmt.Errorf("%s: %w", p.key(), err)
		}
		delete(saved.Parts, p.key())
	}
	if len(saved.Parts) > 0 {
		return nil, fmt.Errorf("in the tree but not a registered component or set of timers: %q", slices.Sorted(maps.Keys(saved.Parts)))
	}
	return in, nil
}

// checkShape wants all to descend from entity 1, as they do if each of the others
// has a parent and there is no cycle.
func (s *savedTree) checkShape() (live slots, err error) {
	if s.Parts == nil {
		return nil, errors.New("the tree has no parts")
	}
	live = numberedSlots(1 + len(s.Parents))
	for _, e := range live[2:] {
		if len(s.Parents[e]) == 0 {
			return nil, fmt.Errorf("entity %d has no parent", e)
		}
	}
	return live, linkGraph{s.Children, s.Parents}.check(live)
}

// reserveIDs numbers a tree's timers beyond those of every set, and lets no set
// give out those numbers, so that an id means its own timer in one set or nothing.
func (w *World) reserveIDs(in *incomingTree, spawned []Entity) renumbering {
	var last TimerID
	for _, ts := range w.timers {
		last = max(last, ts.lastID())
	}
	r := newRenumbering(in.entities, spawned, in.timers, last)
	if len(r.timers) > 0 {
		for _, ts := range w.timers {
			ts.skipTo(last + TimerID(len(r.timers)))
		}
	}
	return r
}

// numberedSlots is the slots of a world in which entities 1 to n are alive.
func numberedSlots(n int) slots {
	s := make(slots, 1+n)
	for i := range s {
		s[i] = Entity(i)
	}
	return s
}
