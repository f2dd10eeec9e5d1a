package systemtest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// Equal fails the test unless two values are deeply equal.
func (w *World) Equal(what string, got, want any) {
	w.t.Helper()
	if !reflect.DeepEqual(got, want) {
		w.t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// Lines is what has been added to a player's log.
func (w *World) Lines(e ecs.Entity) (lines []string) {
	for _, notice := range w.Out.Notices {
		if line, ok := notice.Event.(wire.Line); ok && notice.To == w.Players.Record(e).ID {
			lines = append(lines, line.Text)
		}
	}
	return lines
}

// WantLine fails the test unless a line in a player's log has some words.
func (w *World) WantLine(e ecs.Entity, words string) {
	w.t.Helper()
	lines := w.Lines(e)
	if !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, words) }) {
		w.t.Errorf("no line with %q in %q", words, lines)
	}
}

// Called is how a fake notes a call, as in "provoke goat Ada 7". A body is put
// down by its name.
func (w *World) Called(method string, args ...any) {
	for _, arg := range args {
		if e, ok := arg.(ecs.Entity); ok && w.Bodies.Has(e) {
			arg = w.Bodies.Get(e).Name
		}
		method += fmt.Sprint(" ", arg)
	}
	w.calls = append(w.calls, method)
}

// WantCalls fails the test unless the fakes have had just these calls since it
// was last asked.
func (w *World) WantCalls(want ...string) {
	w.t.Helper()
	if !slices.Equal(w.calls, want) {
		w.t.Errorf("the calls are %q, want %q", w.calls, want)
	}
	w.calls = nil
}

// Sent delivers the events that wait, and returns those of one queue.
func Sent[Event any](w *World, queue *ecs.Events[Event]) (events []Event) {
	queue.Handle(func(event Event) { events = append(events, event) })
	w.World.Dispatch()
	return events
}
