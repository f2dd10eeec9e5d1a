package bench

import (
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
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
	_, err := startChild(ctx, fail, os.Args[0], []string{"-no-such-flag"})
	if err == nil || !strings.Contains(err.Error(), "the server stopped (exit status 2); the server last said: ") {
		t.Errorf("got %v", err)
	}
}

func TestBadSettingsAreRefusedBeforeAnythingStarts(t *testing.T) {
	for _, c := range []struct {
		players  int
		duration time.Duration
		want     string
	}{
		{0, time.Second, "--players is 0"},
		{maxPlayers + 1, time.Second, "from 1 to 10000"},
		{1, -time.Second, "--duration is -1s"},
		{1, time.Hour, "from 1s to 10m"},
	} {
		_, err := Run(t.Context(), Config{Players: c.players, Duration: c.duration, Progress: io.Discard})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
