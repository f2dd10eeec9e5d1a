package sshd

import (
	"context"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// Each level of the log takes a burst of lines, and then one now and again.
const (
	logBurst = 30
	logEvery = 2 * time.Second
)

// boundedLog is a log that strangers cannot flood. Each level has an allowance
// of its own, so that scanners cannot crowd out a panic.
type boundedLog struct {
	out                     *slog.Logger
	infos, warnings, errors allowance
}

type allowance struct {
	limiter *rate.Limiter
	skipped atomic.Int64 // lines, since the last that was written
}

func newBoundedLog(out *slog.Logger) *boundedLog {
	l := &boundedLog{out: out}
	for _, a := range []*allowance{&l.infos, &l.warnings, &l.errors} {
		a.limiter = rate.NewLimiter(rate.Every(logEvery), logBurst)
	}
	return l
}

func (l *boundedLog) info(msg string, args ...any)  { l.write(&l.infos, slog.LevelInfo, msg, args) }
func (l *boundedLog) warn(msg string, args ...any)  { l.write(&l.warnings, slog.LevelWarn, msg, args) }
func (l *boundedLog) error(msg string, args ...any) { l.write(&l.errors, slog.LevelError, msg, args) }

func (l *boundedLog) write(a *allowance, level slog.Level, msg string, args []any) {
	if !a.limiter.Allow() {
		a.skipped.Add(1)
		return
	}
	if n := a.skipped.Swap(0); n > 0 {
		args = append(args, "lines_skipped", n)
	}
	l.out.Log(context.Background(), level, msg, args...)
}

// sanitize makes a client's text short, printable ASCII: safe in any terminal,
// whatever the format of the log.
func sanitize(text string) string { return strings.Map(printable, clip(text, 200)) }

// sanitizeError is sanitize for an error, which may quote a client but may also carry a
// stack, and so keeps its lines and more of its length.
func sanitizeError(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		return printable(r)
	}, clip(text, 8192))
}

func printable(r rune) rune {
	if r < ' ' || r > '~' {
		return '?'
	}
	return r
}

func clip(text string, most int) string {
	if len(text) > most {
		return text[:most] + "..."
	}
	return text
}
