// Package phrase fits names into English sentences. It touches nothing.
package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The is a name in the middle of a sentence: "Antiphon" or "the goblin".
func The(name string) string {
	if !takesArticle(name) {
		return name
	}
	return "the " + name
}

// An is a name to someone who has not met its owner: "Antiphon" or "an ogre".
func An(name string) string {
	switch first, _ := utf8.DecodeRuneInString(name); {
	case !takesArticle(name):
		return name
	case strings.ContainsRune("aeiouàáâãäåæèéêëìíîïòóôõöøœùúûü", first):
		return "an " + name
	}
	return "a " + name
}

// takesArticle reports whether a name starts with a small Latin letter. A capital
// marks a proper name, and English articles do not go with other scripts.
func takesArticle(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsLower(first) && unicode.Is(unicode.Latin, first)
}

// Capital makes a phrase fit to start a sentence.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
