package world

import (
	"fmt"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// place books a character into the first copy of its floor that has room,
// loading that copy if need be.
func (w *World) place(character game.Character) (wire.ZoneID, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	id := wire.ZoneID{Depth: character.Depth, Copy: 1}
	for w.heads[id] >= w.cfg.Pack.Capacity() {
		id.Copy++
	}
	if _, loaded := w.heads[id]; !loaded {
		zone, err := game.NewZone(w.cfg.Pack, game.ZoneSpec{ID: id, Seed: w.cfg.Seed})
		if err != nil {
			return id, fmt.Errorf("loading zone %v: %w", id, err)
		}
		w.supervisor.Add(newHost(w, id, zone))
	}
	w.heads[id]++
	w.residents[character.ID] = resident{zone: id, name: character.Name}
	return id, nil
}

// vacate frees a character's place.
func (w *World) vacate(character wire.CharacterID) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if r, ok := w.residents[character]; ok {
		w.heads[r.zone]--
		delete(w.residents, character)
	}
}

// retire unloads a zone, unless someone is in it or on the way.
func (w *World) retire(id wire.ZoneID) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.heads[id] > 0 {
		return false
	}
	delete(w.heads, id)
	return true
}
