package ecs

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
)

// RestoreOlder is [World.Restore] for a snapshot from before the program grew.
// Components, timers and events that the snapshot lacks become empty, and a state
// is as new. A resource that it lacks, or a field of one, keeps the value that it
// has now. Whatever the snapshot holds must still have its place, so nothing is
// ever dropped.
func (w *World) RestoreOlder(snapshot []byte) error {
	completed, err := w.complete(snapshot)
	if err != nil {
		return fmt.Errorf("ecs: restore: %w", err)
	}
	return w.Restore(completed)
}

// completer is a part that has something to add to an older snapshot of itself, which may be nil.
type completer interface {
	complete(saved json.RawMessage) (json.RawMessage, error)
}

func (w *World) complete(snapshot []byte) ([]byte, error) {
	var saved savedWorld
	err := unseal(snapshot, "snapshot", &saved)
	if err != nil {
		return nil, err
	}
	parts := map[string]json.RawMessage{}
	for _, p := range w.parts {
		parts[p.key()] = nil // which is encoded as null, and loads as empty
	}
	maps.Copy(parts, saved.Parts)
	for _, p := range w.parts {
		c, ok := p.(completer)
		if !ok {
			continue
		}
		parts[p.key()], err = c.complete(parts[p.key()])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.key(), err)
		}
	}
	saved.Parts = parts
	return seal(saved)
}

func (r *Resource[T]) complete(saved json.RawMessage) (json.RawMessage, error) {
	present, err := json.Marshal(&r.value)
	if err != nil || saved == nil {
		return present, err
	}
	if reflect.TypeFor[T]().Kind() != reflect.Struct {
		return saved, nil
	}
	var fields map[string]json.RawMessage
	if json.Unmarshal(present, &fields) != nil || json.Unmarshal(saved, &fields) != nil {
		return saved, nil // it has an encoding of its own, with no fields
	}
	return json.Marshal(fields)
}
