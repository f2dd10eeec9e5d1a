package recording

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"time"

	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/delta"
	"example.com/undercroft/server/internal/store"
)

// MakeEdits replaces names in recordings until the store has no more edits that are due.
// It may run on several servers at once, and be cut short: an edit can be made twice.
func (s *Service) MakeEdits(ctx context.Context) error {
	edits := s.cfg.Store.RecordingEdits()
	for {
		edit, err := edits.Next(ctx, time.Now())
		if errors.Is(err, store.ErrNotFound) {
			return nil
		}
		var chunks []store.Chunk
		if err == nil {
			chunks, err = edits.Chunks(ctx, edit)
		}
		for i := 0; err == nil && i < len(chunks); i++ {
			err = s.editChunk(ctx, chunks[i], edit)
		}
		if err == nil {
			err = edits.Done(ctx, edit)
		}
		if err != nil {
			return err
		}
	}
}

func (s *Service) editChunk(ctx context.Context, which store.Chunk, edit store.RecordingEdit) error {
	chunk, err := s.cfg.Store.Recordings().ChunkAt(ctx, which.Run, which.Member, which.Start)
	if errors.Is(err, store.ErrNotFound) { // it has just been pruned
		return nil
	}
	if err != nil {
		return err
	}
	data, err := s.codec.rename(chunk, edit.Old, edit.New)
	if err != nil { // it cannot be played either, and must not hold up the rest
		s.faults.Do(func() {
			s.cfg.Log.Error("a name could not be replaced in a recording", "run", chunk.Run, "tick", chunk.Start, "error", err)
		})
		return nil
	}
	if data == nil {
		return nil
	}
	return s.cfg.Store.RecordingEdits().Replace(ctx, chunk, data)
}

// rename returns a chunk's data with one name in place of another, or nil if it has no such name.
func (z codec) rename(c store.Chunk, old, name string) ([]byte, error) {
	frames, err := z.decode(c)
	if err != nil {
		return nil, err
	}
	r := renamer{old: old, name: name, seen: map[uintptr]bool{}}
	for _, f := range frames {
		r.walk(reflect.ValueOf(f).Elem())
	}
	if !r.found {
		return nil, nil
	}
	var data []byte
	last := new(frame)
	for _, f := range frames {
		data, _ = delta.AppendChange(data, last, f)
		last = f
	}
	return z.pack(data)
}

// renamer replaces a name in all the words of some frames. It goes by reflection, as the
// recording itself does, so that no field that a view gains is left out.
type renamer struct {
	old, name string
	seen      map[uintptr]bool // frames share what did not change
	found     bool
}

func (r *renamer) walk(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && !r.seen[v.Pointer()] {
			r.seen[v.Pointer()] = true
			r.walk(v.Elem())
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Name != "ID" {
				r.walk(value)
			}
		}
	case reflect.Slice, reflect.Array:
		if v.Type().Elem().Kind() == reflect.Uint8 {
			return
		}
		for i := range v.Len() {
			r.walk(v.Index(i))
		}
	case reflect.String:
		if v.Type() == reflect.TypeFor[string]() && strings.Contains(v.String(), r.old) { // a type of its own is no prose
			v.SetString(account.ReplaceNames(v.String(), r.replace))
		}
	}
}

func (r *renamer) replace(word string) string {
	if word != r.old {
		return word
	}
	r.found = true
	return r.name
}
