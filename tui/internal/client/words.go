package client

import (
	"strings"

	"example.com/undercroft/game/wire"
)

// phrasebook keeps the sentences that have been filled in with one pack's words.
type phrasebook struct {
	words  *wire.Vocabulary
	filled map[string]string
}

// Text is Words.Text for what is read in every frame. It allocates only the first time.
func (s *State) Text(template string) string {
	if !strings.Contains(template, "{") {
		return template
	}
	book := &s.phrasebook
	if book.filled == nil || book.words != s.Words {
		*book = phrasebook{s.Words, map[string]string{}}
	}
	text, known := book.filled[template]
	if !known {
		text = s.Words.Text(template)
		book.filled[template] = text
	}
	return text
}
