package session

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/account"
	"example.com/undercroft/server/internal/admin"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/meter"
	"example.com/undercroft/server/internal/people"
	"example.com/undercroft/server/internal/realm"
	"example.com/undercroft/server/internal/recording"
	"example.com/undercroft/server/internal/social"
	"example.com/undercroft/server/internal/store"
	"example.com/undercroft/server/internal/world"
)

// adminKey is the one key in the hubs' admins file.
const adminKey = "SHA256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"

// logBuffer is a log that can be read while the hub's goroutines write to it.
type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func (b *logBuffer) Reset() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.text.Reset()
}

// newTestHub returns a hub on a real store and world, and the hub's own log.
func newTestHub(t *testing.T) (*Hub, *logBuffer) {
	t.Helper()
	hubs, _, log := newTestHubs(t)
	return hubs[0], log
}

// newTestHubs returns two hubs that share only a store, a world and a bus, as
// those of two servers would.
func newTestHubs(t *testing.T) (hubs [2]*Hub, messages bus.Bus, log *logBuffer) {
	t.Helper()
	hubs, messages, log, _ = newStaffedHubs(t)
	return hubs, messages, log
}

// newStaffedHubs also returns the path of their admins file.
func newStaffedHubs(t *testing.T) (hubs [2]*Hub, messages bus.Bus, log *logBuffer, staff string) {
	t.Helper()
	return newHubsOf(t, game.DefaultPack())
}

func newHubsOf(t *testing.T, pack *game.Pack) (hubs [2]*Hub, messages bus.Bus, log *logBuffer, staff string) {
	t.Helper()
	db, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return newHubsOn(t, db, pack)
}

// newHubsOn takes over a store.
func newHubsOn(t testing.TB, db *store.Store, pack *game.Pack) (hubs [2]*Hub, messages bus.Bus, log *logBuffer, staff string) {
	t.Helper()
	messages, log = bus.NewLocal(), new(logBuffer)
	zones := world.New(world.Config{Pack: pack, Store: db, Bus: messages, Log: slog.New(slog.DiscardHandler), Replays: t.TempDir()})
	t.Cleanup(func() {
		if err := errors.Join(zones.Close(), db.Close()); err != nil {
			t.Error(err)
		}
	})
	logger := slog.New(slog.NewTextHandler(log, nil))
	nodes, staff := []string{"east", "west"}, filepath.Join(t.TempDir(), "admins")
	if err := os.WriteFile(staff, []byte(adminKey), 0o600); err != nil {
		t.Fatal(err)
	}
	for i := range hubs {
		runs := realm.New(realm.Config{Store: db, Pack: zones.Pack})
		commons := social.New(social.Config{Pack: zones.Pack, Store: db, Bus: messages, News: world.News(messages), Spoilers: runs.Spoilers, Log: logger})
		t.Cleanup(commons.Close)
		counts, accounts := meter.New(), account.NewRegistry(db, true)
		recordings := recording.New(recording.Config{Store: db, Budget: 1 << 20, MaySee: runs.MaySee, Log: logger})
		persons := people.New(people.Config{Store: db, Accounts: accounts, World: zones, Social: commons, Recordings: recordings, Bus: messages, Log: logger})
		t.Cleanup(persons.Close)
		office := admin.New(admin.Config{
			Staff: admin.NewStaff(staff, slog.New(slog.DiscardHandler)), Store: db, World: zones, Bus: messages, Meter: counts, Log: logger,
			Accounts: accounts, People: persons, Node: nodes[i], Nodes: func(context.Context) []string { return nodes },
		})
		t.Cleanup(office.Close)
		stored := make(chan error)
		go func() { stored <- recordings.Run(t.Context()) }()
		t.Cleanup(func() {
			if err := <-stored; err != nil {
				t.Error(err)
			}
		})
		hubs[i] = NewHub(Config{Recordings: recordings, Admin: office, Meter: counts, World: zones, Store: db, Accounts: accounts, People: persons, Social: commons, Runs: runs, Log: logger})
	}
	return hubs, messages, log, staff
}

// open starts a session, and makes requests that must succeed.
func open(t testing.TB, h *Hub, key string, requests ...wire.Request) *Session {
	t.Helper()
	s := h.Open(Identity{Key: key})
	t.Cleanup(s.Close)
	for _, request := range requests {
		if _, err := s.Request(t.Context(), request); err != nil {
			t.Fatalf("%+v: %v", request, err)
		}
	}
	return s
}

func refused(t testing.TB, s *Session, request wire.Request, why string) {
	t.Helper()
	_, err := s.Request(t.Context(), request)
	if refusal, ok := errors.AsType[*wire.Refusal](err); !ok || !strings.Contains(refusal.Reason, why) {
		t.Errorf("%+v: got %v, want a refusal with %q", request, err, why)
	}
}

func TestNobodyActsOnAnotherAccount(t *testing.T) {
	h, _ := newTestHub(t)
	open(t, h, "ada's", wire.Create{Name: "ada"})
	open(t, h, "bob's", wire.Create{Name: "bob"})
	for _, s := range []*Session{open(t, h, ""), open(t, h, "bob's", wire.Hello{})} {
		refused(t, s, wire.Play{Name: "ada"}, "no character")
		refused(t, s, wire.Create{Name: "ada"}, "taken")
		refused(t, s, wire.Revoke{Fingerprint: "ada's"}, "not one of yours")
	}
	refused(t, open(t, h, ""), wire.AskCode{}, "no character")
}

func TestAKeyMovesToAnotherAccountOnlyOnceRevoked(t *testing.T) {
	h, _ := newTestHub(t)
	redeem := wire.Redeem{Code: string(open(t, h, "ada's", wire.Create{Name: "ada"}, wire.AskCode{}).code)}
	stray := open(t, h, "stray", wire.Create{Name: "ada2"}, wire.AskCode{})
	open(t, h, "stray", redeem, wire.Play{Name: "ada"})
	refused(t, open(t, h, "stray"), wire.Play{Name: "ada"}, "no character")

	if _, err := stray.Request(t.Context(), wire.Revoke{Fingerprint: "stray"}); err != nil {
		t.Fatal(err)
	}
	_, err := stray.Next(t.Context())
	farewell, ok := errors.AsType[*wire.Farewell](err)
	if !ok {
		t.Fatalf("after revoking its own key a session got %v", err)
	}
	open(t, h, "", wire.Redeem{Code: farewell.Code}, wire.Play{Name: "ada2"})
	open(t, h, "stray", redeem)
	open(t, h, "stray", wire.Play{Name: "ada"})
}

func TestAStoreFailureIsAPoliteRefusalAndIsLogged(t *testing.T) {
	h, log := newTestHub(t)
	if err := h.cfg.Store.Close(); err != nil {
		t.Fatal(err)
	}
	for _, request := range []wire.Request{wire.Hello{}, wire.Create{Name: "ada"}, wire.Who{}, wire.Redeem{Code: "AAAA-BBBB-CCCC-DDDD"}} {
		log.Reset()
		refused(t, open(t, h, "key"), request, "try again")
		if !strings.Contains(log.String(), "closed") {
			t.Errorf("%T logged %q", request, log)
		}
	}
}

// panickingContext panics in whatever request is made with it.
type panickingContext struct{ context.Context }

func (panickingContext) Done() <-chan struct{} { panic("boom") }

func TestAPanicInARequestEndsThatLinkAlone(t *testing.T) {
	h, log := newTestHub(t)
	ada, bob := open(t, h, "", wire.Create{Name: "ada"}), open(t, h, "", wire.Create{Name: "bob"})
	_, err := ada.Request(panickingContext{t.Context()}, wire.Leave{})
	_, next := ada.Next(t.Context())
	for _, err := range []error{err, next} {
		if farewell, ok := errors.AsType[*wire.Farewell](err); !ok || farewell.Code == "" {
			t.Errorf("got %v, want a farewell with a code", err)
		}
	}
	if !strings.Contains(log.String(), "boom") {
		t.Errorf("logged %q", log)
	}
	if _, err := bob.Request(t.Context(), wire.Who{}); err != nil {
		t.Error(err)
	}
}
