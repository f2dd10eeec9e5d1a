package faults

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"
)

// trace is all that has happened in a simulation, for people and for comparing two.
type trace struct {
	began time.Time

	mu      sync.Mutex
	entries []string
}

func (t *trace) note(format string, args ...any) {
	now := time.Since(t.began)
	line := fmt.Sprintf("%04d.%09d ", now/time.Second, now%time.Second) + fmt.Sprintf(format, args...)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.entries = append(t.entries, line)
}

// lines is in the order of time. What one instant sets off on several goroutines has no order.
func (t *trace) lines() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Sorted(slices.Values(t.entries))
}

// nodeLog puts a node's log in the trace, and fails for a panic that was not injected.
type nodeLog struct {
	slog.Handler
	node *node
}

func (nodeLog) Enabled(context.Context, slog.Level) bool { return true }

func (l nodeLog) Handle(_ context.Context, r slog.Record) error {
	var text strings.Builder
	var stack string
	for a := range r.Attrs {
		if a.Key == "stack" {
			stack = a.Value.String()
		} else {
			fmt.Fprint(&text, " ", a)
		}
	}
	s := l.node.sim
	s.trace.note("%s logs: %s%s", l.node.id, r.Message, &text)
	if stack != "" && !strings.Contains(text.String(), injectedPanic) {
		s.locked(func() { s.fail("%s%s\n%s", r.Message, &text, stack) })
	}
	return nil
}
