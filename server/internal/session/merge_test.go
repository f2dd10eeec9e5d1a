package session

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/undercroft/game/wire"
)

func TestAMergeEndsTheOldAccountsLinkOnAnotherServerWithACodeThatWorks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hubs, _, _, _ := newStaffedHubs(t)
		codeOf := func(s *Session) wire.Redeem { return wire.Redeem{Code: string(s.code)} }
		ada := open(t, hubs[0], "", wire.Create{Name: "ada"})
		bob := open(t, hubs[1], "", wire.Create{Name: "bob"})
		open(t, hubs[0], "", codeOf(bob), codeOf(ada), wire.Merge{})

		_, err := bob.Next(t.Context())
		farewell, ok := errors.AsType[*wire.Farewell](err)
		if !ok || !strings.Contains(farewell.Reason, "merged") {
			t.Fatalf("the link on the other server got %v", err)
		}
		open(t, hubs[1], "", wire.Redeem{Code: farewell.Code}, wire.Play{Name: "ada"})
	})
}
