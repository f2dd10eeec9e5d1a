package rig

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

// Listener is a player in the plain mode, who knows only the lines of text.
type Listener struct {
	*Client
	heard int // how much of the output has been listened to
}

// Listen opens the plain mode. It does not wait for the first line.
func (s *Server) Listen(user string, opts ...Option) *Listener {
	s.t.Helper()
	return &Listener{Client: s.Connect(user, append(opts, Running("plain"))...)}
}

// Hear waits for a whole line that matches a pattern, after the last that was
// heard. It returns that line and then the pattern's groups.
func (l *Listener) Hear(pattern string) []string {
	l.t.Helper()
	return l.Insist("", pattern)
}

// Insist is like Hear, and presses some keys at a person's pace until then.
func (l *Listener) Insist(keys, pattern string) (match []string) {
	l.t.Helper()
	const pace = 400 * time.Millisecond
	beat := time.NewTicker(pace / 4)
	defer beat.Stop()
	wanted := regexp.MustCompile(pattern)
	var pressed time.Time
	err := l.terminal.output.await(beat.C, func() bool {
		for {
			line, _, whole := strings.Cut(l.Output()[l.heard:], "\r\n")
			if !whole {
				break
			}
			l.heard += len(line) + len("\r\n")
			match = wanted.FindStringSubmatch(line)
			if match != nil {
				match[0] = line
				return true
			}
		}
		if keys != "" && time.Since(pressed) >= pace {
			pressed = time.Now()
			l.Press(keys)
		}
		return false
	})
	if err != nil {
		l.fail(fmt.Sprintf("listening for %q", pattern), err)
	}
	return match
}
