package news

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/realm"
	"example.com/undercroft/server/internal/store"
)

// What is handed out is among the latest maxWaiting, and no older than maxAge.
const (
	maxWaiting = 100
	maxAge     = 6 * time.Hour
)

// Queue hands out news, each item once in a whole cluster. Its methods must take turns.
type Queue struct {
	Store       *store.Store
	Runs        *realm.Service
	WithReports bool

	lastDay string          // whose closing has been noted
	taken   store.NewsEntry // the last
}

// Take returns the oldest item that no node has taken, or nil.
func (q *Queue) Take(ctx context.Context) (Item, error) {
	if err := q.noteClosedDay(ctx); err != nil {
		return nil, err
	}
	waiting, err := q.Store.News().Unclaimed(ctx, time.Now().Add(-maxAge), q.WithReports, maxWaiting)
	if err != nil {
		return nil, err
	}
	for _, entry := range slices.Backward(waiting) {
		item, err := q.read(ctx, entry)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
		gone := err != nil
		err = q.Store.News().Claim(ctx, entry)
		switch {
		case errors.Is(err, store.ErrNotFound): // another node has it
		case err != nil:
			return nil, err
		case !gone:
			q.taken = entry
			return item, nil
		}
	}
	return nil, nil
}

// PutBack lets any node take the last item again.
func (q *Queue) PutBack(ctx context.Context) error { return q.Store.News().Release(ctx, q.taken) }

// noteClosedDay adds the one kind of news that no transaction brings about.
func (q *Queue) noteClosedDay(ctx context.Context) error {
	day := q.Runs.LastClosedDay()
	if day == q.lastDay {
		return nil
	}
	err := q.Store.News().Add(ctx, store.NewsEntry{Kind: store.DayNews, Subject: day})
	if err == nil {
		q.lastDay = day
	}
	return err
}

// read returns store.ErrNotFound if there is nothing to tell, as when someone has been erased.
func (q *Queue) read(ctx context.Context, entry store.NewsEntry) (Item, error) {
	id, _ := strconv.ParseInt(entry.Subject, 10, 64) // for the kinds that have a number
	switch entry.Kind {
	case store.CampaignNews:
		winner, err := q.Store.News().Winner(ctx, wire.CharacterID(id))
		return CampaignWon{Name: winner.Name, Level: winner.Level, Played: winner.WonIn}, err
	case store.RunNews:
		r, err := q.Store.RunReport(ctx, wire.RunID(entry.Subject))
		return RunWon{Run: r.ID, Names: r.Names, Callings: r.Callings, Daily: r.Daily, Rank: r.Rank, Played: r.Time}, err
	case store.DayNews:
		return q.readDay(ctx, entry.Subject)
	case store.ReportNews:
		r, err := q.Store.Reports().Find(ctx, id)
		return ReportFiled{ID: r.ID, Reporter: r.Reporter, Accused: r.Accused, Reason: r.Reason}, err
	}
	return nil, fmt.Errorf("news of the kind %q: %w", entry.Kind, store.ErrNotFound)
}

// boardHead is how many entries of a day's board are news.
const boardHead = 3

func (q *Queue) readDay(ctx context.Context, day string) (Item, error) {
	alone, errAlone := q.Store.Board(ctx, store.Board{Kind: wire.DayBoard, Day: day}, boardHead)
	parties, errParties := q.Store.Board(ctx, store.Board{Kind: wire.DayBoard, Day: day, Party: true}, boardHead)
	err := errors.Join(errAlone, errParties)
	if err == nil && len(alone)+len(parties) == 0 {
		err = store.ErrNotFound
	}
	return DayClosed{Date: day, Alone: alone, Parties: parties}, err
}
