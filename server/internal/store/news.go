package store

import (
	"context"
	"database/sql"
	"strconv"
	"time"

	"example.com/undercroft/game/wire"
)

// newsLasts outlasts the day in which a day's result may be added, so none is added twice.
const newsLasts = 48 * time.Hour

// NewsKind says what an entry of the news tells of, and so what its subject is.
type NewsKind string

// The kinds.
const (
	CampaignNews NewsKind = "campaign" // a character has won for the first time
	RunNews      NewsKind = "run"      // a run has been won
	DayNews      NewsKind = "day"      // a day's board has closed
	ReportNews   NewsKind = "report"   // a report has been filed
)

// NewsEntry points to something that has happened. It is written with what it tells of, and once.
type NewsEntry struct {
	Kind    NewsKind
	Subject string
}

// News holds what has lately happened, until one node claims it.
type News struct {
	readers *sql.DB
	writer  *writer
}

// News returns the store's news.
func (s *Store) News() News { return News{s.readers, s.writer} }

// Add keeps an entry, unless it is there already.
func (n News) Add(ctx context.Context, e NewsEntry) error {
	return n.writer.do(ctx, func(tx *tx) error { return tx.addNews(e.Kind, e.Subject) })
}

func (t *tx) addNews(kind NewsKind, subject string) error {
	_, err := t.exec(`INSERT INTO news (kind, subject, happened_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, kind, subject, t.now)
	return err
}

// noteFirstWin is called before a save, and adds news if that is the first to have a win.
func (t *tx) noteFirstWin(r *savedRow) error {
	if r.wonIn == 0 {
		return nil
	}
	var first bool
	err := t.row(`SELECT EXISTS (SELECT 1 FROM characters WHERE id = $1 AND won_in = 0)`, r.id).Scan(&first)
	if err != nil || !first {
		return err
	}
	return t.addNews(CampaignNews, strconv.FormatInt(int64(r.id), 10))
}

// noteRunWon is called before a run's win or its result is written, and adds news if
// that is the first to have a win.
func (t *tx) noteRunWon(run *wire.RunSummary) error {
	if run.Outcome != wire.Won {
		return nil
	}
	var first bool
	err := t.row(`SELECT EXISTS (SELECT 1 FROM runs WHERE id = $1 AND won_at IS NULL)`, run.ID).Scan(&first)
	if err != nil || !first {
		return err
	}
	return t.addNews(RunNews, string(run.ID))
}

// Unclaimed lists the most recent entries since a time that nobody has claimed, the latest first.
func (n News) Unclaimed(ctx context.Context, since time.Time, withReports bool, most int) ([]NewsEntry, error) {
	scan := func(row scanner, e *NewsEntry) error { return row.Scan(&e.Kind, &e.Subject) }
	return queryAll(ctx, n.readers, scan, `SELECT kind, subject FROM (SELECT kind, subject, happened_at, claimed FROM news
		WHERE happened_at > $1 AND ($2 OR kind <> $3) ORDER BY happened_at DESC LIMIT $4) AS recent
		WHERE NOT claimed ORDER BY happened_at DESC`, since.UnixMilli(), withReports, ReportNews, most)
}

// Claim takes an entry. Of several callers, all but one get ErrNotFound.
func (n News) Claim(ctx context.Context, e NewsEntry) error {
	return n.writer.do(ctx, func(tx *tx) error {
		return tx.must(ErrNotFound, `UPDATE news SET claimed = TRUE WHERE kind = $1 AND subject = $2 AND NOT claimed`, e.Kind, e.Subject)
	})
}

// Release lets an entry be claimed again.
func (n News) Release(ctx context.Context, e NewsEntry) error {
	return n.writer.exec(ctx, `UPDATE news SET claimed = FALSE WHERE kind = $1 AND subject = $2`, e.Kind, e.Subject)
}

// Winner returns a character's name, level and time to its first win, or ErrNotFound.
func (n News) Winner(ctx context.Context, id wire.CharacterID) (l wire.Leader, err error) {
	err = n.readers.QueryRowContext(ctx, `SELECT name, level, won_in FROM characters WHERE id = $1`, id).Scan(&l.Name, &l.Level, &l.WonIn)
	return l, mapNoRows(err)
}
