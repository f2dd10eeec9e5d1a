package content

import (
	"regexp"
	"strings"
)

// mention is a place where one part of a pack names another. The decoder notes each, by
// the tags of its key, so that a new key counts as a use with no more said.
type mention struct {
	from string // the path of the key, in the definition that has or inherits it
	to   string // a definition, such as "item.torch"
	use  use
}

// use is what a key does with the definitions that it names.
type use string

const (
	useBrings  use = ""        // it brings them into play
	useSummons use = "summons" // it brings in a creature that gives no reward
	useAsks    use = "asks"    // it only asks about them, or waits for them
)

// tagKind is what a mention calls the tags of drawn rooms, which have no table.
const tagKind = "tag"

var wordInText = regexp.MustCompile(`\w+`)

// noteText notes all that a text names.
func (d *decoder) noteText(s slot, text string) {
	if s.ref != "" {
		d.mentions = append(d.mentions, mention{s.path, join(s.ref, text), s.use})
	}
	for _, kind := range s.mentions {
		d.noteWords(s, kind, text)
	}
}

// noteWords takes each word of a text for the id of some kind of definition. Most are
// not, and lead nowhere.
func (d *decoder) noteWords(s slot, kind, text string) {
	words := wordInText.FindAllString(text, -1)
	if kind == tagKind {
		words = []string{text}
	}
	for _, word := range words {
		d.mentions = append(d.mentions, mention{s.path, join(kind, word), s.use})
	}
}

// definitionAt is the start of a path, such as "creature.rat" for "creature.rat.loot.0".
func definitionAt(path string) string {
	kind, rest, _ := strings.Cut(path, ".")
	id, _, _ := strings.Cut(rest, ".")
	return join(kind, id)
}
