package bench

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestTheOperatorsSettingsDoNotReachTheServer(t *testing.T) {
	got := childEnvironment([]string{"UNDERCROFT_DB=live", "GOGC=50", "UNDERCROFT_HTTP=localhost:80"})
	if want := []string{"GOGC=50", "UNDERCROFT_HTTP=off"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAServerThatExitsIsReportedInItsOwnWords(t *testing.T) {
	// A test binary refuses the flag, and lists those that it knows.
	ctx, fail := context.WithCancelCause(t.Context())
	defer fail(nil)
	_, err := startChild(ctx, fail, os.Args[0], node{name: "game", args: []string{"-no-such-flag"}})
	if err == nil || !strings.Contains(err.Error(), "the game server stopped (exit status 2); the game server last said: ") {
		t.Errorf("got %v", err)
	}
}
