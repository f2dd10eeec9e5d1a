package content

import (
	"errors"
	"strings"
)

// Kind says what sort of problem one is, for programs. The words never change.
type Kind string

// The kinds of error, which keep a pack from loading.
const (
	KindUnreadable   Kind = "unreadable" // a file, or the pack as a whole
	KindSyntax       Kind = "syntax"
	KindUnknownKey   Kind = "unknown_key"
	KindMissingKey   Kind = "missing_key"
	KindUndefined    Kind = "undefined" // a name that leads nowhere
	KindBadValue     Kind = "bad_value"
	KindInconsistent Kind = "inconsistent" // values that are each sound, and do not go together
	KindTooMany      Kind = "too_many"     // the last of a list that was cut short, of warnings too
)

// The kinds of warning.
const (
	KindUnused         Kind = "unused"
	KindUnreachable    Kind = "unreachable"
	KindNeverDropped   Kind = "never_dropped"
	KindUnfinishable   Kind = "unfinishable"
	KindEndlessGift    Kind = "endless_gift"
	KindTriggerLoop    Kind = "trigger_loop"
	KindFormulaComment Kind = "formula_comment"
	KindNoRoom         Kind = "no_room"
)

// Problem is one thing that is wrong with a pack.
type Problem struct {
	// File is slash-separated, from the pack's directory. It is empty for the pack as a
	// whole, as Line is zero for a file as a whole.
	File string `json:"file"`
	Line int    `json:"line"`
	// Path names the value, as in "creature.rat.abilities.0". It may be empty.
	Path string `json:"path"`
	// Kind is a word that never changes, such as "unknown_key" or "unused".
	Kind Kind `json:"kind"`
	// Warning is set if the pack loads all the same.
	Warning bool   `json:"warning"`
	Message string `json:"message"`
	// Mend says what to do about it. It may be empty.
	Mend string `json:"mend"`
}

// String is the problem as one line that is safe to show: "file:line: path: message; mend".
func (p Problem) String() string {
	line := place{p.File, p.Line}.String() + ": "
	if p.File == "" && p.Kind == KindUnreadable { // its message speaks of the pack
		line = ""
	}
	if p.Warning {
		line += "warning: "
	}
	if p.Path != "" {
		line += p.Path + ": "
	}
	line += p.Message
	if p.Mend != "" {
		line += "; " + p.Mend
	}
	return printable(line)
}

// problems is the error of a bad pack, with a line for each.
type problems []Problem

func (list problems) Error() string { return strings.Join(list.lines(), "\n") }

func (list problems) lines() (lines []string) {
	for _, p := range list {
		lines = append(lines, p.String())
	}
	return lines
}

// fatal is the error of a problem that ends the loading.
func fatal(at place, message, mend string) error {
	return problems{{File: at.file, Line: at.line, Kind: KindUnreadable, Message: message, Mend: mend}}
}

// ProblemsIn lists what an error of [Read] or [Sources.Load] says, however it is wrapped.
// Any other error is one problem, of the pack as a whole.
func ProblemsIn(err error) []Problem {
	if list, ok := errors.AsType[problems](err); ok {
		return list
	}
	message, mend, _ := strings.Cut(err.Error(), "; ")
	return []Problem{{Kind: KindUnreadable, Message: printable(message), Mend: printable(mend)}}
}
