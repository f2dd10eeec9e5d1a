package main

import (
	"regexp"
	"testing"
	"time"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestAPoorLinkShowsOnTheScreenAndInTheConsoleAndFollowsItsPlayer(t *testing.T) {
	t.Parallel()
	s := addAdmin(t, startArena(t))
	ada := s.Join("ada", rig.Lag(200*time.Millisecond))
	lag := regexp.MustCompile(`lag \d+ ms`)
	rig.Until(t, "the link is measured", func() bool {
		ada.Press("\t") // only one who acts is measured
		return lag.MatchString(ada.Screen().String())
	})
	if listed := s.do("players"); !regexp.MustCompile(`ada.* \d+ ms`).MatchString(listed) {
		t.Errorf("the list of players has no lag:\n%s", listed)
	}
	s.do("teleport ada 2")
	ada.Wait("the lag on the next floor", func(screen rig.Screen) bool {
		return screen.Depth() == 2 && lag.MatchString(screen.String())
	})
}
