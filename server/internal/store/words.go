package store

import "example.com/undercroft/game/wire"

// UseWords says where to find the pack's words, for the notices and notes that the store
// itself writes. Until then those have the usual ones. words must not wait for the store.
func (s *Store) UseWords(words func() *wire.Vocabulary) { s.writer.words.Store(&words) }

func (w *writer) presentWords() *wire.Vocabulary {
	if words := w.words.Load(); words != nil {
		return (*words)()
	}
	return nil
}
