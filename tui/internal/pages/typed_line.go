package pages

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
)

// How a typed line is read. Input methods type full-width slashes, letters and
// spaces, and a paste may start with something invisible. None of those may turn
// a whisper into words said aloud.

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// cutSlash returns what follows the slash of a /command, if text is one.
func cutSlash(text string) (typed string, found bool) {
	text = strings.TrimLeftFunc(text, isBlank)
	slash, size := utf8.DecodeRuneInString(text)
	if slash != '/' && slash != '／' {
		return "", false
	}
	return text[size:], true
}

// IsCommand reports whether a typed line is a /command.
func IsCommand(text string) bool {
	_, is := cutSlash(text)
	return is
}

// cutWord returns the first word in its ordinary form, and the rest as typed.
func cutWord(text string) (word, rest string) {
	word = strings.TrimLeftFunc(text, isBlank)
	if end := strings.IndexFunc(word, unicode.IsSpace); end >= 0 {
		word, rest = word[:end], word[end:]
	}
	return norm.NFKC.String(word), rest
}

func firstWord(text string) (word, rest string) {
	word, rest = cutWord(text)
	return word, strings.TrimSpace(rest)
}

// cutCommand returns the name of a /command in lower case, and the rest as typed.
// A line that is no command is all rest.
func cutCommand(text string) (name, rest string) {
	typed, found := cutSlash(text)
	if !found {
		return "", text
	}
	name, rest = cutWord(typed)
	return strings.ToLower(name), rest
}

// chatLength is how much of wire.MaxChat a line takes. Whom it is for takes none.
func chatLength(text string) int {
	name, words := cutCommand(text)
	if name == "w" || name == "report" {
		_, words = cutWord(words)
	}
	return utf8.RuneCountInString(strings.TrimLeftFunc(words, unicode.IsSpace))
}

// fitChat takes back as much of what was last typed as is over the limit, and
// reports whether there was any.
func fitChat(f *kit.Field) (cut bool) {
	excess := chatLength(f.Text()) - wire.MaxChat
	if excess > 0 {
		f.TakeBack(excess)
	}
	return excess > 0
}

// nameReply turns "/r " into a whisper to a name, so that the line says whom it
// is for and no later whisper changes that.
func nameReply(f *kit.Field, to string) {
	name, rest := cutCommand(f.Text())
	if name != "r" || rest == "" || to == "" {
		return
	}
	f.Rewrite("/w " + to + rest)
}
