package input

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Burst says whether the keys that follow came faster than anyone types them.
// That is all that gives a paste away on a terminal that does not mark them.
type Burst uint8

// The kinds of burst.
const (
	NoBurst       Burst = iota
	Bunched             // several keys, as from lag or a script
	Words               // too few to be sure of: nothing on the map, and typing in chat
	OneLine             // which a line-editing client or a script may also send
	LinesIfTyping       // a paste if chat is open; on the map, perhaps steps and then a line of chat
	ManyLines           // a paste for certain
)

// BurstGap is how soon more must come to belong to the same burst.
const BurstGap = 50 * time.Millisecond

// WatchBursts returns a reader of r that calls tell before it returns text that
// came in a burst, and with NoBurst when it is next asked for more.
func WatchBursts(r io.Reader, tell func(Burst)) io.Reader { return &burstWatch{r: r, tell: tell} }

type burstWatch struct {
	r      io.Reader
	tell   func(Burst)
	burst  Burst // of the last read
	filled bool  // whether that read left no room, so that more may belong to it
}

func (w *burstWatch) Read(p []byte) (int, error) {
	var asked time.Time
	if w.burst != NoBurst {
		w.tell(NoBurst)
		asked = time.Now()
	}
	n, err := w.r.Read(p)
	switch {
	case w.filled && w.burst == NoBurst: // the rest of what was not a burst
	case w.filled && time.Since(asked) < BurstGap:
		if (w.burst == OneLine || w.burst == Words) && severalLines(p[:n]) {
			w.burst = ManyLines
		}
	default:
		w.burst = burstOf(p[:n])
		if w.burst == NoBurst && severalKeys(p[:n]) {
			w.burst = Bunched
		}
	}
	w.filled = n == len(p)
	if w.burst != NoBurst {
		w.tell(w.burst)
	}
	return n, err
}

// burstOf tells text from keys that lag has bunched together.
func burstOf(data []byte) Burst {
	data = bytes.TrimRight(bytes.TrimLeft(data, "\t"), "\r\n")
	if len(data) < 2 || bytes.IndexByte(data, ansi.ESC) >= 0 {
		return NoBurst
	}
	lines := strings.Split(lineBreaks.Replace(string(data)), "\r")
	// Typed, one of any two lines that follow each other would fall on the map.
	for i := 1; i < len(lines); i++ {
		if isText(lines[i-1]) && isText(lines[i]) {
			return ManyLines
		}
	}
	switch {
	case data[0] < ' ':
		return NoBurst
	case isText(lines[0]) && len(lines) == 1:
		return OneLine
	case isText(lines[0]):
		return ManyLines
	case len(lines) == 1 && prose.MatchString(lines[0]):
		return Words
	}
	// Were these keys, and chat open, then every second line would fall on the map.
	for i := 1; i < len(lines); i += 2 {
		if isText(lines[i]) || lines[i] != "" && lines[i][0] != '/' && i+1 < len(lines) {
			return LinesIfTyping
		}
	}
	return NoBurst
}

// severalKeys reports whether data is more than one character or sequence.
func severalKeys(data []byte) bool { return utf8.RuneCount(data) > 1 && data[0] != ansi.ESC }

var lineBreaks = strings.NewReplacer("\r\n", "\r", "\n", "\r", "／", "/")

// prose matches what the keys of play never spell, before any "/": a word with a
// capital, two words, or a word and its punctuation.
var prose = regexp.MustCompile(`^[^/]*([A-Z][a-z]{2}|[a-zA-Z]{2} [a-zA-Z]{2}|[a-zA-Z]{2}[,.!@:;=])`)

// pathOrComment matches a line that starts with a slash and is no command.
var pathOrComment = regexp.MustCompile(`^/[\w.-]*[/*]`)

func severalLines(data []byte) bool { return bytes.ContainsAny(bytes.TrimRight(data, "\r\n"), "\r\n") }

// isText reports whether a line is a web address, or has more different keys
// than a fight uses in a moment. A "/" opens a prompt for whatever follows it.
func isText(line string) bool {
	const variety, varietyOfWords = 9, 7
	keys, rest, _ := strings.Cut(line, "/")
	if strings.HasSuffix(keys, ":") && strings.HasPrefix(rest, "/") || pathOrComment.MatchString(line) {
		return true
	}
	var seen [256]bool
	different := 0
	for _, b := range []byte(keys) {
		if !seen[b] {
			seen[b] = true
			different++
		}
	}
	words := seen[' '] && !strings.ContainsAny(keys, "0123456789")
	return different >= variety || words && different >= varietyOfWords
}
