package admin

import (
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

type fakeClient struct{ heard []string }

func (l *fakeClient) Expel(*wire.Farewell) {}

func (l *fakeClient) Revoked(store.AccountID, string) {}

func (l *fakeClient) Merged(_, _ store.AccountID) {}

func (*fakeClient) Newest() *wire.View { return nil }

func (*fakeClient) RoundTrip() wire.Tick { return 0 }

func (l *fakeClient) Deliver(u wire.Update) {
	l.heard = append(l.heard, strings.TrimPrefix(u.Events[0].(wire.Line).Text, "The server will shut down in "))
}

func TestOnlyTheLatestCountdownRemindsAndStops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stopped, began, player := make(chan time.Time, 3), time.Now(), new(fakeClient)
		svc := New(Config{Bus: bus.NewLocal(), Stop: func(error) { stopped <- time.Now() }})
		defer svc.Close()
		svc.OpenSession("", netip.Addr{}, player)
		for _, c := range []shutdownOrder{{In: 20 * time.Second}, {Cancel: true}, {In: 25 * time.Second}, {In: 45 * time.Second}} {
			directives(svc.cfg.Bus).Publish(directive{Closure: &c})
			synctest.Wait()
		}
		if took := (<-stopped).Sub(began); took != 45*time.Second {
			t.Errorf("it stopped after %v", took)
		}
		if want := []string{"20 seconds.", "25 seconds.", "45 seconds.", "30 seconds.", "10 seconds.", "5 seconds."}; !slices.Equal(player.heard, want) {
			t.Errorf("the player heard %q", player.heard)
		}
	})
}
