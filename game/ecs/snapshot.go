package ecs

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

type savedWorld struct {
	Slots    slots                      `json:"slots"`
	Free     []uint32                   `json:"free,omitempty"`
	Children links                      `json:"children,omitempty"`
	Parents  links                      `json:"parents,omitempty"`
	Started  bool                       `json:"started"`
	Mail     []string                   `json:"mail,omitempty"`
	Parts    map[string]json.RawMessage `json:"parts"`
}

// Snapshot writes the world's state as JSON: entities, components, tags,
// links, resources, states, timers and waiting events, with every order that
// decides what happens next. Values go through encoding/json, so unexported
// fields and those tagged `json:"-"` are left out, and are zero after
// [World.Restore]. Take it between frames.
func (w *World) Snapshot() ([]byte, error) {
	saved, err := w.save()
	if err != nil {
		return nil, err
	}
	return seal(saved)
}

// Hash digests all that a snapshot holds, and costs about as much.
func (w *World) Hash() (uint64, error) {
	saved, err := w.save()
	if err != nil {
		return 0, err
	}
	state, err := json.Marshal(saved)
	if err != nil {
		return 0, err
	}
	sum := sha256.Sum256(state)
	return binary.BigEndian.Uint64(sum[:]), nil
}

// Inspect returns e's components as JSON, by name, or [ErrNotAlive].
func (w *World) Inspect(e Entity) (map[string]json.RawMessage, error) {
	w.mustBeSerial()
	if !w.Alive(e) {
		return nil, ErrNotAlive
	}
	components := map[string]json.RawMessage{}
	for _, s := range w.stores {
		if !s.Has(e) {
			continue
		}
		data, err := json.Marshal(s.value(e))
		if err != nil {
			return nil, fmt.Errorf("ecs: inspect %s: %w", s.Name(), err)
		}
		components[s.Name()] = data
	}
	return components, nil
}

func (w *World) save() (*savedWorld, error) {
	w.mustBeSerial()
	saved := savedWorld{
		Slots: w.slots, Free: w.free, Started: w.schedule.started,
		Children: w.graph.children, Parents: w.graph.parents,
		Parts: make(map[string]json.RawMessage, len(w.parts)),
	}
	for _, q := range w.events.order[w.events.head:] {
		saved.Mail = append(saved.Mail, q.key())
	}
	for _, p := range w.parts {
		data, err := json.Marshal(p.save())
		if err != nil {
			return nil, fmt.Errorf("ecs: snapshot %s: %w", p.key(), err)
		}
		saved.Parts[p.key()] = data
	}
	return &saved, nil
}

// Restore replaces the world's state with a snapshot's. The same components,
// resources, states, timers and events must be registered as when it was taken.
// It runs no system and no observer. On an error the world is unchanged. Call it
// between frames, outside any loop.
func (w *World) Restore(snapshot []byte) error {
	if w.busy() {
		return errors.New("ecs: restore: called from a system or handler")
	}
	var saved savedWorld
	err := unseal(snapshot, "snapshot", &saved)
	if err == nil {
		err = w.restore(&saved)
	}
	if err != nil {
		return fmt.Errorf("ecs: restore: %w", err)
	}
	return nil
}

func (w *World) restore(saved *savedWorld) error {
	live, err := saved.checkSlots()
	if err != nil {
		return err
	}
	if err := (linkGraph{saved.Children, saved.Parents}).check(saved.Slots); err != nil {
		return err
	}
	commits, err := w.loadParts(saved)
	if err != nil {
		return err
	}
	order, err := w.loadEventOrder(saved)
	if err != nil {
		return err
	}
	for _, commit := range commits {
		commit()
	}
	w.slots, w.free, w.live = saved.Slots, saved.Free, live
	w.graph = linkGraph{}
	if len(saved.Children) > 0 {
		w.graph = linkGraph{saved.Children, saved.Parents}
	}
	w.events, w.notices = eventOrder{order: order}, noticeOrder{}
	w.schedule.started = saved.Started
	return nil
}

func (w *World) loadParts(saved *savedWorld) (commits []func(), err error) {
	unclaimed := maps.Clone(saved.Parts)
	for _, p := range w.parts {
		data, ok := saved.Parts[p.key()]
		if !ok {
			return nil, fmt.Errorf("%s is registered but not in the snapshot", p.key())
		}
		commit, err := p.load(data, saved.Slots)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.key(), err)
		}
		commits = append(commits, commit)
		delete(unclaimed, p.key())
	}
	if len(unclaimed) > 0 {
		return nil, fmt.Errorf("in the snapshot but not registered: %q", slices.Sorted(maps.Keys(unclaimed)))
	}
	return commits, nil
}

// loadEventOrder checks that the order of events has one entry for each that waits.
func (w *World) loadEventOrder(saved *savedWorld) ([]eventQueue, error) {
	queues, left := map[string]eventQueue{}, map[string]int{}
	total := 0
	for _, p := range w.parts {
		if q, ok := p.(eventQueue); ok {
			var waiting []json.RawMessage
			if err := json.Unmarshal(saved.Parts[q.key()], &waiting); err != nil {
				return nil, err
			}
			queues[q.key()], left[q.key()] = q, len(waiting)
			total += len(waiting)
		}
	}
	var order []eventQueue
	for _, key := range saved.Mail {
		if left[key] > 0 {
			left[key]--
			order = append(order, queues[key])
		}
	}
	if len(order) != total || len(saved.Mail) != total {
		return nil, errors.New("the order of events does not match the events that wait")
	}
	return order, nil
}

func (s *savedWorld) checkSlots() (live int, err error) {
	if len(s.Slots) == 0 || s.Slots[0] != 0 {
		return 0, errors.New("the table of entities does not begin with zero")
	}
	for i, e := range s.Slots {
		switch int(e.slot()) {
		case 0:
		case i:
			live++
		default:
			return 0, fmt.Errorf("entity %d is in slot %d", e, i)
		}
	}
	seen := map[uint32]bool{0: true}
	for _, i := range s.Free {
		if seen[i] || uint64(i) >= uint64(len(s.Slots)) || s.Slots[i].slot() != 0 {
			return 0, fmt.Errorf("slot %d cannot be free", i)
		}
		seen[i] = true
	}
	return live, nil
}

// check wants every link once in each direction, and no cycle.
func (f linkGraph) check(live slots) error {
	unmatched := map[[2]Entity]bool{}
	for parent, children := range f.children {
		for _, child := range children {
			link := [2]Entity{parent, child}
			if !live.alive(parent) || !live.alive(child) || unmatched[link] {
				return fmt.Errorf("the link from %d to %d is repeated or has a dead end", parent, child)
			}
			unmatched[link] = true
		}
	}
	remaining := len(unmatched)
	above := map[Entity]int{}
	for child, parents := range f.parents {
		for _, parent := range parents {
			if !unmatched[[2]Entity{parent, child}] {
				return fmt.Errorf("the link from %d to %d goes one way", parent, child)
			}
			delete(unmatched, [2]Entity{parent, child})
			above[child]++
		}
	}
	if len(unmatched) > 0 || len(f.children) > 0 && f.parents == nil {
		return errors.New("a link goes one way")
	}
	// Peeling off entities with nothing above them uses up every link, unless
	// some form a cycle.
	roots := slices.DeleteFunc(slices.Collect(maps.Keys(f.children)), func(e Entity) bool { return above[e] > 0 })
	for i := 0; i < len(roots); i++ {
		for _, child := range f.children[roots[i]] {
			remaining--
			above[child]--
			if above[child] == 0 {
				roots = append(roots, child)
			}
		}
	}
	if remaining > 0 {
		return errors.New("the links form a cycle")
	}
	return nil
}
