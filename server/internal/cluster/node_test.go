package cluster

import (
	"log/slog"
	"testing"
	"testing/synctest"
	"time"
)

func TestANodeGivesUpItsLeaseBeforeTheDatabaseDoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := New(Config{Log: slog.New(slog.DiscardHandler)})
		expect := func(when string, wantTerm int64, wantLeased bool) {
			t.Helper()
			if term, leased := n.Term(); term != wantTerm || leased != wantLeased {
				t.Errorf("%s: term %d and leased %v, want %d and %v", when, term, leased, wantTerm, wantLeased)
			}
		}
		expect("before joining", 0, false)
		n.extend(time.Now())
		time.Sleep(renewEvery)

		began := time.Now()
		time.Sleep(renewEvery)
		n.extend(began)
		expect("after a slow renewal", 1, true)
		time.Sleep(time.Until(began.Add(leaseLength - leaseMargin)))
		expect("a margin before the database can give its zones away", 1, false)

		time.Sleep(leaseLength)
		n.extend(began)
		if _, leased := n.Term(); leased {
			t.Error("a renewal from before a long pause counts")
		}
		n.extend(time.Now())
		if term, leased := n.Term(); term == 1 || !leased {
			t.Errorf("after a lapse: term %d and leased %v, want a lease in a new term", term, leased)
		}
	})
}
