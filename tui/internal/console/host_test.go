package console

import (
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/sample"
)

// fakeHost is a player in the world.
type fakeHost struct{ inDanger, resumed bool }

func (*fakeHost) InWorld() bool    { return true }
func (h *fakeHost) InDanger() bool { return h.inDanger }
func (h *fakeHost) Resume()        { h.resumed = true }

func TestEscClosesOnePaneUnlessThePlayerIsInDanger(t *testing.T) {
	for _, inDanger := range []bool{false, true} {
		host := &fakeHost{inDanger: inDanger}
		c := New(client.NewServer(t.Context(), nil, new(sample.Link), nil), host, "")
		c.openManual()
		c.Update(tea.KeyPressMsg{Code: tea.KeyEscape})
		if host.resumed != inDanger || !inDanger && len(c.over) != 0 {
			t.Errorf("in danger %v: resumed %v, with %d panes open", inDanger, host.resumed, len(c.over))
		}
	}
}

func TestNothingTypedInAFormIsTakenForAFlag(t *testing.T) {
	got := commandOf("ban", "--for", "1h", "Bob", "", "--rude")
	if want := []string{"ban", "--for", "1h", "--", "Bob", "--rude"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
