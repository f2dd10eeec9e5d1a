// Package phrase fits names into English sentences. It touches nothing.
package phrase

import "strings"

// The is a name in the middle of a sentence: "Antiphon" or "the goblin". A
// capital marks a proper name.
func The(name string) string {
	if name[0] < 'a' {
		return name
	}
	return "the " + name
}

// An is a name to someone who has not met its owner: "Antiphon" or "an ogre".
func An(name string) string {
	switch {
	case name[0] < 'a':
		return name
	case strings.IndexByte("aeiou", name[0]) >= 0:
		return "an " + name
	}
	return "a " + name
}

// Capital makes a phrase fit to start a sentence.
func Capital(text string) string {
	if text != "" && 'a' <= text[0] && text[0] <= 'z' {
		return string(text[0]-'a'+'A') + text[1:]
	}
	return text
}
