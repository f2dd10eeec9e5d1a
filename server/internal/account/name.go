// Package account knows who players are, and the rules for their names.
package account

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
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

// Skeleton is what a name looks like: two names with one skeleton cannot be
// told apart at a glance, so only one of them may exist.
func Skeleton(name string) string {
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

// Flaw says, in a sentence, why a name can never be used. It is empty for a
// name that can.
func Flaw(name string) string {
	switch {
	case strings.ContainsFunc(name, foreign):
		return "A name has only the letters A to Z, digits, _ and -."
	case len(name) < minName || len(name) > maxName:
		return fmt.Sprintf("A name has %d to %d characters.", minName, maxName)
	case reserved(name):
		return "That name is reserved."
	}
	return ""
}

func foreign(r rune) bool {
	plain := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '_' || r == '-'
	return !plain
}

func reserved(name string) bool {
	look := Skeleton(strings.Trim(name, "_-"))
	return slices.ContainsFunc(reservedNames, func(word string) bool { return look == Skeleton(word) }) ||
		slices.ContainsFunc(reservedStarts, func(word string) bool { return strings.HasPrefix(look, Skeleton(word)) })
}

// Candidates yields flawless names for someone who wanted a given one, the
// nearest first. It never runs out.
func Candidates(wanted string, roll func(n int) int) func(yield func(string) bool) {
	return func(yield func(string) bool) {
		stem := strings.Map(func(r rune) rune {
			if foreign(r) {
				return -1
			}
			return r
		}, wanted)
		if stem = stem[:min(len(stem), maxName)]; Flaw(stem) != "" {
			stem = invent(roll)
		}
		for try, name := 2, stem; Flaw(name) != "" || yield(name); try++ {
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
