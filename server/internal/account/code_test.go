package account

import (
	"context"
	"errors"
	"net/netip"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/server/internal/store"
)

func claimOf(code Code, key string) Claim {
	return Claim{Typed: string(code), Key: key, From: netip.IPv6Loopback(), Admit: func(context.Context, ID) error { return nil }}
}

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
			codes[i], err = r.Issue(t.Context(), ada.Account, "")
			if err != nil {
				t.Fatal(err)
			}
			<-time.After(time.Hour)
		}
		for i, code := range codes {
			got, err := r.Redeem(t.Context(), claimOf(code, "desk"))
			id := got.Account
			if kept := i < keptOldest || i >= len(codes)-keptNewest; kept != (id == ada.Account) || !kept && !strings.Contains(err.Error(), "opens nothing") {
				t.Errorf("code %d opens account %d (%v)", i, id, err)
			}
		}
	})
}

func TestRedeemingOverAndOverPilesUpNeitherCodesNorKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx := t.Context()
		db, err := store.Open(ctx, t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		r := NewRegistry(db, true)
		ada, err := r.Create(ctx, 0, "daily", "ada")
		for i := 0; err == nil && i < maxKeys+5; i++ {
			<-time.After(time.Hour)
			code, issuing := r.Issue(ctx, ada.Account, "")
			_, redeeming := r.Redeem(ctx, claimOf(code, strconv.Itoa(i)))
			err = errors.Join(issuing, redeeming, db.Keys().MarkUsed(ctx, "daily", ""))
		}
		codes, _ := db.Codes().Of(ctx, ada.Account)
		keys, _ := db.Keys().Of(ctx, ada.Account)
		if err != nil || len(codes) != keptUsed || len(keys) != maxKeys {
			t.Errorf("%d codes and %d keys are kept (%v)", len(codes), len(keys), err)
		}
	})
}

func TestGuessesAreLimitedForANetworkAndOverall(t *testing.T) {
	now := time.Now()
	one, neighbour, other := netip.MustParseAddr("2001:db8::1"), netip.MustParseAddr("2001:db8::2"), netip.MustParseAddr("192.0.2.1")
	guesses := func(th *throttle) (n int) {
		for ; th.wait(one, now) == 0; n++ {
			th.countFailure(one, now)
		}
		return n
	}

	th := newThrottle(true)
	if n := guesses(th); n != addressBurst || th.wait(neighbour, now) != addressEvery || th.wait(other, now) != 0 {
		t.Errorf("after %d guesses a neighbour waits %v and another %v", n, th.wait(neighbour, now), th.wait(other, now))
	}

	th = newThrottle(false)
	if n := guesses(th); n != overallBurst || th.wait(other, now) != overallEvery || th.wait(one, now.Add(overallEvery)) != 0 {
		t.Errorf("with no limit by address, %d guesses and then a wait of %v", n, th.wait(other, now))
	}
}
