package client

import (
	"errors"
	"testing"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

func TestAWalkCountsFromWhenItIsSent(t *testing.T) {
	link, view := new(sample.Link), sample.Calm()
	server := NewServer(t.Context(), nil, link, new(Skills))
	server.Send(wire.Intent{Kind: wire.Explore})
	if !server.Walking(view) || link.Intents[0].Seq != 1 {
		t.Errorf("not walking after %+v", link.Intents)
	}
	view.Answered = 1
	if server.Walking(view) {
		t.Error("still walking after the zone said otherwise")
	}
}

func TestARequestEndsInAReplyARefusalOrTheProgramsEnd(t *testing.T) {
	for want, link := range map[string]*sample.Link{
		"done":         {Reply: wire.Done{}},
		"refused: No.": {Err: &wire.Refusal{Reason: "No."}},
		"refused: The server did not answer. Please try again.": {Err: errors.New("private")},
		"ended: Kicked.": {Err: &wire.Farewell{Reason: "Kicked."}},
		"ended: the reply to wire.CodeShown was wire.Roll": {Reply: wire.Roll{}},
	} {
		var got string
		server := NewServer(t.Context(), func(cause error) { got = "ended: " + cause.Error() }, link, new(Skills))
		msg := Ask(server, wire.CodeShown{}, func(wire.Done) tea.Cmd {
			got = "done"
			return nil
		}, func(refusal *wire.Refusal) { got = "refused: " + refusal.Reason })()
		if answer, ok := msg.(Answer); ok {
			answer()
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
