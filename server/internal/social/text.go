package social

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/undercroft/game/wire"
)

// maxMarks is how many characters of no width may follow one another. Scripts
// and emoji need a few; more only spill over other lines.
const maxMarks = 4

// sanitize makes text from a player safe to show anywhere: one line of valid UTF-8,
// of at most limit characters, with nothing that commands a terminal, reorders
// text or hides. What is left of an escape sequence is ordinary text.
func sanitize(text string, limit int) string {
	var kept []rune
	marks := 0
	for _, r := range text { // an invalid byte comes as U+FFFD
		spaced := len(kept) == 0 || kept[len(kept)-1] == ' '
		switch {
		case len(kept) == limit:
			return strings.TrimSuffix(string(kept), " ")
		case unicode.IsSpace(r):
			if !spaced {
				kept = append(kept, ' ')
			}
		case unicode.IsMark(r) || unicode.Is(unicode.Join_Control, r):
			marks++
			if !spaced && marks <= maxMarks {
				kept = append(kept, r)
			}
		case !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point):
			kept, marks = append(kept, r), 0
		}
	}
	return strings.TrimSuffix(string(kept), " ")
}

// cleanLine is cleanText for a line that is also refused if nothing is left of it.
func cleanLine(text, ifEmpty string) (string, error) {
	text, err := cleanText(text)
	if err == nil && text == "" {
		return "", refuse(wire.RefusedInvalid, "%s", ifEmpty)
	}
	return text, err
}

// cleanText is sanitize for a line that is refused, not cut, if it is too long.
func cleanText(text string) (string, error) {
	text = sanitize(text, wire.MaxChat+len(" x")) // so that an excess shows, even after a space
	if utf8.RuneCountInString(text) > wire.MaxChat {
		return "", refuse(wire.RefusedTooLong, "A line holds %d characters at most.", wire.MaxChat)
	}
	return text, nil
}
