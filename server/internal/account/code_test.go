package account

import (
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/server/internal/store"
)

func TestACodeIsReadHoweverItIsTyped(t *testing.T) {
	const want = "01AB-CDEF-GHJK-MN1Z"
	for _, typed := range []string{want, "01abcdefghjkmn1z", " oIab cdef–ghjk_mnlz\n"} {
		if got, ok := parseCode(typed); !ok || got != want {
			t.Errorf("%q reads as %q", typed, got)
		}
	}
	for _, typed := range []string{"", want + "A", want[1:], "01AB-CDEF-GHJK-MU1Z", "01AB-CDEF-GHJK-Mé1"} {
		if got, ok := parseCode(typed); ok {
			t.Errorf("%q reads as %q", typed, got)
		}
	}
}

func TestTheFirstCodesAndTheLatestKeepWorking(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(t.Context(), t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		r := NewRegistry(db, true)
		ada, err := r.Create(t.Context(), 0, "", "ada")
		if err != nil {
			t.Fatal(err)
		}
		codes := make([]Code, keptOldest+3+keptNewest)
		for i := range codes {
			if codes[i], err = r.Issue(t.Context(), ada.Account, ""); err != nil {
				t.Fatal(err)
			}
			<-time.After(time.Hour)
		}
		for i, code := range codes {
			id, err := r.Redeem(t.Context(), netip.IPv6Loopback(), string(code))
			if kept := i < keptOldest || i >= len(codes)-keptNewest; kept != (id == ada.Account) || !kept && !strings.Contains(err.Error(), "opens nothing") {
				t.Errorf("code %d opens account %d (%v)", i, id, err)
			}
		}
	})
}

func TestGuessesAreLimitedForANetworkAndOverall(t *testing.T) {
	now := time.Now()
	one, neighbour, other := netip.MustParseAddr("2001:db8::1"), netip.MustParseAddr("2001:db8::2"), netip.MustParseAddr("192.0.2.1")
	guesses := func(th *throttle) (n int) {
		for ; th.wait(one, now) == 0; n++ {
			th.miss(one, now)
		}
		return n
	}

	th := newThrottle(true)
	if n := guesses(th); n != addressBurst || th.wait(neighbour, now) != addressEvery || th.wait(other, now) != 0 {
		t.Errorf("after %d guesses a neighbour waits %v and another %v", n, th.wait(neighbour, now), th.wait(other, now))
	}
	if th.miss(other, now.Add(time.Hour)); len(th.from) != 1 {
		t.Errorf("%d addresses are remembered after an hour", len(th.from))
	}

	th = newThrottle(false)
	if n := guesses(th); n != overallBurst || th.wait(other, now) != overallEvery || th.wait(one, now.Add(overallEvery)) != 0 {
		t.Errorf("with no limit by address, %d guesses and then a wait of %v", n, th.wait(other, now))
	}
}
