package input

import (
	"bytes"
	"io"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// Burst says whether the keys that follow came faster than anyone types them.
// That is all that gives a paste away on a terminal that does not mark them.
type Burst uint8

// The kinds of burst.
const (
	NoBurst   Burst = iota
	OneLine         // which a line-editing client or a script may also send
	ManyLines       // a paste for certain
)

// burstGap is how soon more must come to belong to the same burst.
const burstGap = 50 * time.Millisecond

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
	case w.filled && time.Since(asked) < burstGap:
		w.burst = max(w.burst, burstOf(p[:n]))
	default:
		w.burst = burstOf(p[:n])
	}
	if w.filled = n == len(p); w.burst != NoBurst {
		w.tell(w.burst)
	}
	return n, err
}

// burstOf tells text from keys that lag has bunched together, which are few
// different ones up to the Enter or "/" that opens a prompt for the rest.
func burstOf(data []byte) Burst {
	const variety = 9 // more different keys than a fight uses in a moment
	if len(data) < variety || data[0] < ' ' || bytes.IndexByte(data, ansi.ESC) >= 0 {
		return NoBurst
	}
	var seen [256]bool
	different := 0
	for _, b := range data {
		if b == '\r' || b == '\n' || b == '/' {
			break
		}
		if !seen[b] {
			seen[b] = true
			different++
		}
	}
	switch {
	case different < variety:
		return NoBurst
	case bytes.ContainsAny(bytes.TrimRight(data, "\r\n"), "\r\n"):
		return ManyLines
	}
	return OneLine
}
