// Package announcer says the announcements that wait in the store, each at its time. Every
// node runs one, and the store decides which of them speaks. It also reads the times that
// admins give.
package announcer

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"example.com/undercroft/server/internal/beat"
	"example.com/undercroft/server/internal/store"
)

const (
	checkEvery = time.Second
	// maxLate is how overdue one may be and still be said, as after a restart.
	maxLate = 10 * time.Minute
)

// Announcer says announcements when they are due.
type Announcer struct {
	Store store.Bulletins
	Say   func(text string) // to every player of every node
	Log   *slog.Logger
}

// Run announces until ctx is cancelled.
func (a Announcer) Run(ctx context.Context) {
	for range beat.Every(ctx, checkEvery) {
		_ = a.SayDue(ctx, time.Now()) // what cannot be read now is read next time
	}
}

// SayDue says what is due at a time, unless another node does.
func (a Announcer) SayDue(ctx context.Context, now time.Time) error {
	waiting, err := a.Store.Scheduled(ctx)
	if err != nil {
		return err
	}
	for _, next := range waiting {
		if next.Due.After(now) {
			break
		}
		due, err := a.claim(ctx, next, now)
		switch {
		case errors.Is(err, store.ErrNotFound):
		case err != nil:
			return err
		case now.Sub(due) > maxLate:
			a.Log.Warn("an announcement was not said, because no server ran at its time", "announcement", next.ID, "due", due.UTC())
		default:
			a.Log.Info("announced", "announcement", next.ID)
			a.Say(next.Text)
		}
	}
	return nil
}

// claim takes an announcement's turn, and returns the latest of its times that has come.
func (a Announcer) claim(ctx context.Context, next store.Announcement, now time.Time) (time.Time, error) {
	if next.Every == 0 {
		return next.Due, a.Store.Cancel(ctx, next.ID)
	}
	due := next.Due.Add(now.Sub(next.Due).Truncate(next.Every))
	return due, a.Store.Postpone(ctx, next, due.Add(next.Every))
}
