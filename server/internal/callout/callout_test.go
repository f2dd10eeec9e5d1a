package callout

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
)

func TestACommandThatHangsOrFailsHurtsOnlyItsCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		r := NewRunner[string](time.Second, slog.New(slog.NewTextHandler(&log, nil)))
		expect := func(caller, want string, command func(context.Context) error) {
			t.Helper()
			err := r.Run(t.Context(), caller, "/x", command)
			if _, refused := errors.AsType[*wire.Refusal](err); fmt.Sprint(err) != want || err != nil && !refused {
				t.Errorf("%s got %v, want %s", caller, err, want)
			}
		}
		fine, release := func(context.Context) error { return nil }, make(chan struct{})

		expect("ada", "/x took too long.", func(context.Context) error { <-release; return nil })
		expect("ada", "Your last command has yet to finish.", fine)
		expect("bob", "<nil>", fine)
		close(release)
		synctest.Wait()
		expect("ada", "No.", func(context.Context) error { return fmt.Errorf("wrapped: %w", &wire.Refusal{Reason: "No."}) })
		expect("ada", "/x failed. The server's log says why.", func(context.Context) error { return errors.New("a secret") })
		expect("ada", "/x failed. The server's log says why.", func(context.Context) error { panic("a planted bug") })
		expect("ada", "<nil>", fine)
		for _, want := range []string{"command=/x", "did not return in time", "a secret", "a planted bug", "callout_test.go"} {
			if !strings.Contains(log.String(), want) {
				t.Errorf("the log lacks %q:\n%s", want, &log)
			}
		}
	})
}
