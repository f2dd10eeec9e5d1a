package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"example.com/undercroft/game/wire"
)

// Progress is what an account's runs have opened.
type Progress struct {
	Rank  int // the highest that is open
	Feats []string
}

// Progress returns an account's, or a newcomer's if there is no such account.
func (s *Store) Progress(ctx context.Context, account AccountID) (p Progress, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT coalesce(max(open_rank), 1) FROM accounts WHERE id = $1`, account).Scan(&p.Rank)
	if err != nil {
		return p, err
	}
	rows, err := s.readers.QueryContext(ctx, `SELECT feat FROM feats WHERE account = $1`, account)
	if err != nil {
		return p, err
	}
	p.Feats, err = collect(rows, func(row scanner, feat *string) error { return row.Scan(feat) })
	return p, err
}

// Try is an account's first run of one day's.
type Try struct {
	Run    wire.RunID // empty if it has had none
	Over   bool
	Streak int // the days in a row, ending with that one, on which it has tried
}

const selectTry = `SELECT t.run, r.ended_at IS NOT NULL, t.streak FROM daily_tries t JOIN runs r ON r.id = t.run
	WHERE t.account = $1 AND t.day = $2`

// Try returns an account's try on a day.
func (s *Store) Try(ctx context.Context, account AccountID, day string) (Try, error) {
	return scanTry(s.readers.QueryRowContext(ctx, selectTry, account, day))
}

func scanTry(row scanner) (try Try, err error) {
	err = row.Scan(&try.Run, &try.Over, &try.Streak)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return try, err
}

// hasTried reports whether an account has had its try on a day, which may be empty.
// While that try lasts, another character must not go ahead to look.
func (t *tx) hasTried(account AccountID, day string) (bool, error) {
	try, err := scanTry(t.row(selectTry, account, day))
	if err == nil && try.Run != "" && !try.Over {
		err = ErrTryUnderWay
	}
	return try.Run != "", err
}

// spendTry does nothing for a run that has no day.
func (t *tx) spendTry(account AccountID, day string, run wire.RunID) error {
	if day == "" {
		return nil
	}
	date, err := time.Parse(time.DateOnly, day)
	if err != nil {
		return err
	}
	before, err := scanTry(t.row(selectTry, account, date.AddDate(0, 0, -1).Format(time.DateOnly)))
	if err == nil {
		_, err = t.exec(`INSERT INTO daily_tries (account, day, run, streak) VALUES ($1, $2, $3, $4)`, account, day, run, before.Streak+1)
	}
	return err
}

// earn notes some feats, and returns those that are new to the account.
func (t *tx) earn(account AccountID, feats []wire.Named) (fresh []wire.Named, err error) {
	for _, feat := range feats {
		added, err := t.exec(`INSERT INTO feats (account, feat) VALUES ($1, $2) ON CONFLICT DO NOTHING`, account, feat.ID)
		if err != nil {
			return nil, err
		}
		if added {
			fresh = append(fresh, feat)
		}
	}
	return fresh, nil
}

// openRank opens an account's next rank, of so many, if it has won at its highest or
// above. It returns that rank, or zero.
func (t *tx) openRank(account AccountID, won, ranks int) (opened int, err error) {
	err = t.row(`UPDATE accounts SET open_rank = open_rank + 1 WHERE id = $1 AND open_rank <= $2 AND open_rank < $3 RETURNING open_rank`,
		account, won, ranks).Scan(&opened)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return opened, err
}
