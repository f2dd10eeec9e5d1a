package account

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/undercroft/game/wire"
)

// The length of a name.
const (
	minName = 3
	maxName = 20
)

// Words that no name may be, and words that no name may even start with,
// because "admin_2" passes for staff as well as "admin" does.
var (
	reservedNames = strings.Fields(`root mod gm staff owner op sysop system server console operator official
		support help guest anonymous nobody everyone all you someone party world`)
	reservedStarts = strings.Fields("admin moderator undercroft")
)

// skeleton is what a name looks like: two names with one skeleton cannot be
// told apart at a glance, so only one of them may exist.
func skeleton(name string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case 'i', '1':
			return 'l'
		case '0':
			return 'o'
		}
		return r
	}, strings.ToLower(name))
}

// nameProblem says, in a sentence, why a name can never be used. It is empty for a
// name that can.
func nameProblem(name string) string {
	switch {
	case strings.ContainsFunc(name, foreign):
		return "A name has only the letters A to Z, digits, _ and -."
	case len(name) < minName || len(name) > maxName:
		return fmt.Sprintf("A name has %d to %d characters.", minName, maxName)
	case looksLikeCode(name):
		return "That looks like a code, which is a secret, and not like a name."
	case reserved(name):
		return "That name is reserved."
	}
	return ""
}

// nameRefusalCode is that for a name which cannot be had.
func nameRefusalCode(name string) wire.RefusalCode {
	if nameProblem(name) != "" {
		return wire.RefusedBadName
	}
	return wire.RefusedNameTaken
}

// looksLikeCode keeps a code that was pasted in the wrong place from being shown to all.
func looksLikeCode(name string) bool {
	code, ok := parseCode(name)
	return ok && strings.EqualFold(name, string(code))
}

func foreign(r rune) bool {
	plain := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '_' || r == '-'
	return !plain
}

func reserved(name string) bool {
	look := skeleton(strings.Trim(name, "_-"))
	return slices.ContainsFunc(reservedNames, func(word string) bool { return look == skeleton(word) }) ||
		slices.ContainsFunc(reservedStarts, func(word string) bool { return strings.HasPrefix(look, skeleton(word)) })
}

// candidates yields flawless names for someone who wanted a given one, the
// nearest first. It never runs out.
func candidates(wanted string, roll func(n int) int) func(yield func(string) bool) {
	return func(yield func(string) bool) {
		stem := strings.Map(func(r rune) rune {
			if foreign(r) {
				return -1
			}
			return r
		}, wanted)
		stem = stem[:min(len(stem), maxName)]
		if nameProblem(stem) != "" {
			stem = invent(roll)
		}
		for try, name := 2, stem; nameProblem(name) != "" || yield(name); try++ {
			number := strconv.Itoa(try)
			if try > 9 { // a popular name: stop counting through the crowd
				number = strconv.Itoa(10 + roll(try*try*10))
			}
			name = stem[:min(len(stem), maxName-len(number))] + number
		}
	}
}

func invent(roll func(n int) int) string {
	heads := strings.Fields("Ash Bram Cor Dun Eld Fen Gar Hal Ing Jor Kes Lor Mar Nor Os Per Quen Row Sel Tam Ul Ver Wyn Yar")
	tails := strings.Fields("a an ard by ec en eth ia ic is ley mund o ra ric ton wen win")
	return heads[roll(len(heads))] + tails[roll(len(tails))]
}
