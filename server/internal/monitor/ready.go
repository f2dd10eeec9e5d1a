package monitor

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/singleflight"
)

// checkWithin is how long the checks have to answer.
const checkWithin = 2 * time.Second

var errNoAnswer = errors.New("no answer within " + checkWithin.String())

// Check is one condition of being ready for players.
type Check struct {
	Name string // one word, of its own
	// Run says what is wrong, or returns nil. It is never run twice at once, so a
	// check that hangs costs one goroutine, however often it is asked for.
	Run func(context.Context) error
}

// readiness answers with a line for each check, and 503 if any fails.
type readiness struct {
	checks  []Check
	running singleflight.Group
}

func (r *readiness) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	// Requests share a run, so the first to hang up must not cancel it.
	shared := context.WithoutCancel(request.Context())
	outcomes := make([]chan error, len(r.checks))
	for i, check := range r.checks {
		outcomes[i] = make(chan error, 1)
		go func() { outcomes[i] <- r.run(shared, check) }()
	}

	var report strings.Builder
	status := http.StatusOK
	for i, check := range r.checks {
		verdict := "ok"
		if err := <-outcomes[i]; err != nil {
			status, verdict = http.StatusServiceUnavailable, err.Error()
		}
		fmt.Fprintf(&report, "%s: %s\n", check.Name, verdict)
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(status)
	_, _ = fmt.Fprint(w, &report)
}

func (r *readiness) run(ctx context.Context, check Check) error {
	outcome := r.running.DoChan(check.Name, func() (any, error) {
		ctx, cancel := context.WithTimeout(ctx, checkWithin)
		defer cancel()
		return nil, check.Run(ctx)
	})
	select {
	case result := <-outcome:
		return result.Err
	case <-time.After(checkWithin):
		return errNoAnswer
	}
}
