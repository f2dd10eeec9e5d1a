package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// place is where something was written. The pack as a whole has no file, and a
// file as a whole has no line.
type place struct {
	file string
	line int
}

func (p place) String() string {
	if p.line == 0 {
		return cmp.Or(p.file, "pack")
	}
	return fmt.Sprintf("%s:%d", p.file, p.line)
}

// report gathers problems. One that is found again, as happens to a field that
// is inherited, counts once.
type report struct {
	problems problems
	kind     Kind // of those that are given none: it follows the stage of loading
	warns    bool
}

func (r *report) add(at place, what, suggestion string) {
	r.aboutAs(r.kind, &node{at: at}, what, suggestion)
}

// about adds a problem with a value, named as it was where it was written.
func (r *report) about(n *node, what, suggestion string) { r.aboutAs(r.kind, n, what, suggestion) }

func (r *report) aboutAs(kind Kind, n *node, what, suggestion string) {
	p := Problem{File: n.at.file, Line: n.at.line, Path: n.name, Kind: kind, Warning: r.warns, Message: what, Mend: suggestion}
	if !r.full() && !slices.Contains(r.problems, p) {
		r.problems = append(r.problems, p)
	}
}

// full is true once there is no use in looking further.
func (r *report) full() bool { return len(r.problems) > maxProblems }

// err has a line for each problem, or is nil if there are none.
func (r *report) err() error {
	if len(r.problems) == 0 {
		return nil
	}
	return r.sorted()
}

// sorted lists the problems by file and line.
func (r *report) sorted() problems {
	shown := slices.Clone(r.problems[:min(len(r.problems), maxProblems)])
	slices.SortStableFunc(shown, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	if r.full() {
		shown = append(shown, Problem{
			Kind: KindTooMany, Warning: r.warns,
			Message: fmt.Sprintf("there are more than %d problems", maxProblems), Mend: "mend these and check again",
		})
	}
	return shown
}

// printable makes text from a pack fit for one line of a terminal or a log.
func printable(text string) string {
	const longest = 600
	return fmt.Sprintf("%.*s", longest, strings.Map(func(r rune) rune {
		if unprintable(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text))
}

func unprintable(r rune) bool { return !unicode.IsGraphic(r) }

// suggest says what to write in place of a word that is not among those known.
// It is empty if none are.
func suggest(word string, known []string) string {
	const mostListed = 40
	switch near := nearest(word, known); {
	case near != "":
		return fmt.Sprintf("did you mean %q?", near)
	case len(known) == 0:
		return ""
	case len(known) > mostListed:
		return "use one of " + strings.Join(known[:mostListed], ", ") + "..."
	default:
		return "use one of " + strings.Join(known, ", ")
	}
}

// nearest is the known word that word is most likely a slip for, or empty.
func nearest(word string, known []string) string {
	if len(word) > 2*maxIDLength {
		return ""
	}
	word = strings.ToLower(word)
	best, least := "", max(1, (len(word)+1)/3)+1
	for _, candidate := range known {
		if max(len(candidate)-len(word), len(word)-len(candidate)) >= least {
			continue
		}
		if d := distance(word, candidate); d < least {
			best, least = candidate, d
		}
	}
	return best
}

// distance counts the letters added, dropped, changed or swapped with a
// neighbour on the way from a to b.
func distance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range len(b) {
			change := old[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
