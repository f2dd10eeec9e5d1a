package game

import "testing"

func TestADismissalWaitsForNoFight(t *testing.T) {
	s := newMarket(t, "", "At")
	s.once(ada, 1)
	s.apply(Input{Kind: Quit, Who: ada})
	equal(t, "departures on quitting", len(s.left), 0)
	s.apply(Input{Kind: Change, Who: ada, Edit: &Edit{Kind: Dismiss}})
	equal(t, "departures", len(s.left), 1)
}
