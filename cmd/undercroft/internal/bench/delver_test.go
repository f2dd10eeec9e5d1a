package bench

import (
	"strings"
	"testing"
)

func TestADelverStartsARunAndAnotherWhenItFalls(t *testing.T) {
	s := newWalkerFixture("####", "#..#", "####")
	s.driver = &delver{walker: s.walker, command: "/delve a\r"}
	keys := func(footer string, turns int) (typed string) {
		s.footer = footer
		s.show(1, 1)
		for range turns {
			typed += string(s.step())
		}
		return strings.ReplaceAll(typed, "\x00", ".")
	}
	if got := keys(playFooter, 9) + keys(beginKey, 5); got != "/delve a\r....\r" || s.currentDepth() != 0 {
		t.Errorf("to start, it typed %q, and is at depth %d", got, s.currentDepth())
	}
	if got := keys(playFooter+runLine, 1); got != "d" || s.currentDepth() != 1 {
		t.Errorf("in its run it typed %q, and is at depth %d", got, s.currentDepth())
	}
	if got := keys(endFooter, 6); got != ".....\r" {
		t.Errorf("at the end it typed %q, want a pause and then Enter", got)
	}
}
