package packwatch

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"example.com/undercroft/game"
)

// snapshot is a pack's files at one moment, or why they could not be read.
type snapshot struct {
	files   map[string]string
	failure string
}

func read(fsys fs.FS) snapshot {
	files, err := game.ReadPack(fsys)
	if err != nil {
		return snapshot{failure: err.Error()}
	}
	return snapshot{files: files}
}

func (s snapshot) equal(other snapshot) bool {
	return s.failure == other.failure && maps.Equal(s.files, other.files)
}

// mayLackPartOf reports whether some file is gone, or does not end as it did and could be
// the start of a longer one. An author may well mean that, so it is only a reason to wait.
func (s snapshot) mayLackPartOf(before snapshot) bool {
	for name, was := range before.files {
		is, present := s.files[name]
		shorter := len(is) < len(was) && lastLine(is) != lastLine(was)
		if !present || shorter || lostFinalBreak(was, is) {
			return true
		}
	}
	return false
}

// cutsFrom has a problem for each file that has been cut as no author would cut it: to
// nothing, or in the middle of a line. What is left of it may well load.
func (s snapshot) cutsFrom(before snapshot) (problems []string) {
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		was, is := before.files[name], s.files[name]
		switch {
		case is == "" && strings.TrimSpace(was) != "":
			problems = append(problems, name+": this is empty, as if half written; save it again, or delete it")
		case stopsWithinALine(was, is):
			line := strings.Count(is, "\n") + 1
			problems = append(problems, fmt.Sprintf("%s:%d: this stops in the middle of a line, as if half written; save it again, with a line break at its end", name, line))
		}
	}
	return problems
}

// stopsWithinALine reports whether a text ends with one of its old lines and only part of the next.
func stopsWithinALine(was, is string) bool {
	if is == "" || !lostFinalBreak(was, is) {
		return false
	}
	lines := strings.Split(is, "\n")
	ending := "\n" + strings.Join(lines[max(0, len(lines)-2):], "\n")
	return strings.Contains("\n"+was, ending) && !strings.Contains("\n"+was, ending+"\n")
}

func lostFinalBreak(was, is string) bool {
	return strings.HasSuffix(was, "\n") && !strings.HasSuffix(is, "\n")
}

func lastLine(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndexByte(text, '\n')+1:]
}
