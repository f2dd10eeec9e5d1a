package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

// cleanupGrace is how long a command that takes a context has to return once that ends.
const cleanupGrace = 5 * time.Second

var errInterrupted = errors.New("interrupted")

// stopSignal is the request to stop, as a command sees it. A command that never
// asks for its context has nothing to clean up, and is cut off wherever it is.
type stopSignal struct {
	ctx   context.Context
	grace atomic.Int64 // a time.Duration
}

// allow returns a context that ends at the signal, after which the command has so
// long to return. From now on, output that nobody reads cannot end it either.
func (s *stopSignal) allow(grace time.Duration) context.Context {
	s.grace.Store(int64(grace))
	ignoreOutputSignals()
	return s.ctx
}

// runUntilStopped runs a command, whose Run may take a context or the *stopSignal.
func runUntilStopped(command *kong.Context) error {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	received := make(chan os.Signal, len(signals))
	signal.Notify(received, signals...)
	defer signal.Stop(received)

	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	stop := &stopSignal{ctx: ctx}
	err := command.BindToProvider(func() context.Context { return stop.allow(cleanupGrace) })
	if err != nil {
		return err
	}
	done := make(chan error, 1)
	go func() { done <- command.Run(stop) }()

	select {
	case err := <-done:
		return err
	case <-received:
		cancel()
		return awaitCleanup(done, received, time.Duration(stop.grace.Load()))
	}
}

// awaitCleanup waits for a command that has been told to stop. Only Ctrl-C cuts that
// short: a closing terminal sends SIGHUP twice, and some supervisors SIGTERM.
func awaitCleanup(done <-chan error, received <-chan os.Signal, grace time.Duration) error {
	overdue := time.After(grace)
	for {
		select {
		case err := <-done:
			if errors.Is(err, context.Canceled) {
				return errInterrupted
			}
			return err
		case again := <-received:
			if again == os.Interrupt {
				return errInterrupted
			}
		case <-overdue:
			return errInterrupted
		}
	}
}
