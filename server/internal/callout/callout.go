// Package callout runs the commands that a program has added to the server, so that one
// which panics or never returns hurts only its caller.
package callout

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/undercroft/game/wire"
)

// Runner runs one command at a time for each caller, of type K. So those that hang
// cannot pile up.
type Runner[K comparable] struct {
	limit   time.Duration
	log     *slog.Logger
	faults  rate.Sometimes // keeps a broken command from flooding the log
	running sync.Map       // of K
}

// NewRunner returns a Runner that waits some time for each command.
func NewRunner[K comparable](limit time.Duration, log *slog.Logger) *Runner[K] {
	return &Runner[K]{limit: limit, log: log, faults: rate.Sometimes{First: 20, Interval: time.Second}}
}

var errLate = errors.New("it did not return in time")

// Run runs a command. The error is a *wire.Refusal, the command's own or one that names it,
// unless ctx has ended. After an error the command may still be running, so nothing that
// it writes may be read.
func (r *Runner[K]) Run(ctx context.Context, caller K, name string, command func(context.Context) error) error {
	if _, busy := r.running.LoadOrStore(caller, true); busy {
		return &wire.Refusal{Code: wire.RefusedBusy, Reason: "Your last command has yet to finish."}
	}
	limited, cancel := context.WithTimeout(ctx, r.limit)
	defer cancel()
	result := make(chan error, 1)
	go func() {
		var err error
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
			r.running.Delete(caller)
			result <- err
		}()
		err = command(limited)
	}()
	var err error
	select {
	case err = <-result:
	case <-limited.Done():
		err = errLate
	}
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok && refusal != nil {
		return coded(*refusal)
	}
	if err == nil {
		return nil
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	r.faults.Do(func() { r.log.Error("an added command has failed", "command", name, "error", err) })
	if limited.Err() != nil {
		return &wire.Refusal{Code: wire.RefusedUnavailable, Reason: name + " took too long."}
	}
	return &wire.Refusal{Code: wire.RefusedUnavailable, Reason: name + " failed. The server's log says why."}
}

// coded gives a command's own refusal a code that clients know, if it has none.
func coded(refusal wire.Refusal) *wire.Refusal {
	if wire.RefusalCodes()[refusal.Code] == "" {
		refusal.Code = wire.RefusedInvalid
	}
	return &refusal
}
