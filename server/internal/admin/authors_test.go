package admin

import (
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

// problemReader is a client that keeps how many errors each report of them had.
type problemReader struct {
	Client
	counts []int
}

func (r *problemReader) Deliver(update wire.Update) {
	for _, event := range update.Events {
		r.counts = append(r.counts, len(event.(wire.PackProblems).Errors))
	}
}

func TestOnlyAdminsAndLocalPlayersSeeAPacksProblems(t *testing.T) {
	const adminKey, moderatorKey = "SHA256:AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", "SHA256:BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBA"
	path := filepath.Join(t.TempDir(), "admins")
	if err := os.WriteFile(path, []byte(adminKey+"\nmoderator "+moderatorKey+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	svc := New(Config{Staff: NewStaff(path, slog.New(slog.DiscardHandler)), Bus: bus.NewLocal(), Node: "one"})
	defer svc.Close()
	var last wire.CharacterID
	enter := func(key, addr string) *problemReader {
		reader := new(problemReader)
		sess := svc.OpenSession(key, netip.MustParseAddr(addr), reader)
		t.Cleanup(sess.Close)
		last++
		sess.SetPlaying(store.Profile{ID: last})
		return reader
	}
	admin, moderator, stranger := enter(adminKey, "192.0.2.1"), enter(moderatorKey, "192.0.2.2"), enter("", "192.0.2.3")
	svc.ShowProblems(wire.PackProblems{Errors: []string{"a.toml:1: bad"}})
	latecomer := enter("", "::1")
	svc.ShowProblems(wire.PackProblems{})
	svc.ShowProblems(wire.PackProblems{})
	for name, reader := range map[string]*problemReader{"an admin": admin, "a local player": latecomer} {
		if !slices.Equal(reader.counts, []int{1, 0}) {
			t.Errorf("%s was told of %v", name, reader.counts)
		}
	}
	if moderator.counts != nil || stranger.counts != nil {
		t.Errorf("a moderator was told of %v, and a stranger of %v", moderator.counts, stranger.counts)
	}
}
