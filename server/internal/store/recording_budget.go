package store

import (
	"context"
	"database/sql"
	"errors"

	"example.com/undercroft/game/wire"
)

// A recording is kept first for being new. When it is the oldest of those and room
// is needed, it takes its run's score and joins the best, which have half of the
// budget. Each such step is a few looks in an index, however many runs there are.

// pruneSteps bounds one write, and so how long a save waits behind it.
const pruneSteps = 8

// storedRecording is a row of recordings.
type storedRecording struct {
	run    wire.RunID
	member wire.CharacterID
	bytes  int64
	best   bool
}

const storedRecordingColumns = `run, member, bytes, score IS NOT NULL`

func scanStoredRecording(row scanner, r *storedRecording) error {
	return row.Scan(&r.run, &r.member, &r.bytes, &r.best)
}

// Bytes is how much all recordings take.
func (s Recordings) Bytes(ctx context.Context) (bytes int64, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT coalesce(max(value), 0) FROM counters WHERE name = 'recorded bytes'`).Scan(&bytes)
	return bytes, err
}

// Prune takes a few steps towards a budget in bytes, and reports whether it is met.
func (s Recordings) Prune(ctx context.Context, budget int64) (met bool, err error) {
	if bytes, err := s.Bytes(ctx); err != nil || bytes <= budget {
		return err == nil, err
	}
	err = s.writer.do(ctx, func(tx *tx) error {
		for range pruneSteps {
			all, best, err := tx.lockRecordings()
			met = all <= budget
			switch {
			case err != nil || met:
				return err
			case best > budget/2:
				err = tx.deleteWorstRecording()
			default:
				err = tx.ageOldestRecording()
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	return met, err
}

// lockRecordings makes writes to recordings take turns, and returns the bytes of all and of the best.
func (t *tx) lockRecordings() (all, best int64, err error) {
	all, err = t.addToCounter("recorded bytes", 0)
	if err == nil {
		best, err = t.addToCounter("best recorded bytes", 0)
	}
	return all, best, err
}

func (t *tx) countRecordings(all, best int64) error {
	_, err := t.addToCounter("recorded bytes", all)
	if err == nil && best != 0 {
		_, err = t.addToCounter("best recorded bytes", best)
	}
	return err
}

func (t *tx) ageOldestRecording() error {
	var r storedRecording
	err := scanStoredRecording(t.row(`SELECT `+storedRecordingColumns+` FROM recordings WHERE score IS NULL ORDER BY written_at LIMIT 1`), &r)
	if errors.Is(err, sql.ErrNoRows) { // rows have been deleted by hand
		return t.recountRecordings()
	}
	if err == nil {
		_, err = t.exec(`UPDATE recordings SET score = coalesce((SELECT score FROM runs WHERE id = $1), 0) WHERE run = $1 AND member = $2`, r.run, r.member)
	}
	if err != nil {
		return err
	}
	return t.countRecordings(0, r.bytes)
}

func (t *tx) deleteWorstRecording() error {
	var r storedRecording
	err := scanStoredRecording(t.row(`SELECT `+storedRecordingColumns+` FROM recordings WHERE score IS NOT NULL ORDER BY score, written_at LIMIT 1`), &r)
	if errors.Is(err, sql.ErrNoRows) { // likewise
		return t.recountRecordings()
	}
	if err != nil {
		return err
	}
	return t.deleteRecording(r)
}

func (t *tx) recountRecordings() error {
	_, err := t.exec(`UPDATE counters SET value = (SELECT coalesce(sum(bytes), 0) FROM recordings WHERE score IS NOT NULL OR name = 'recorded bytes')
		WHERE name IN ('recorded bytes', 'best recorded bytes')`)
	return err
}

func (t *tx) deleteRecording(r storedRecording) error {
	deleted, err := t.exec(`DELETE FROM recordings WHERE run = $1 AND member = $2`, r.run, r.member)
	switch {
	case !deleted:
		return err
	case r.best:
		return t.countRecordings(-r.bytes, -r.bytes)
	}
	return t.countRecordings(-r.bytes, 0)
}

// deleteRecordingsOf comes before the deletion of a character.
func (t *tx) deleteRecordingsOf(member wire.CharacterID) error {
	if _, _, err := t.lockRecordings(); err != nil {
		return err
	}
	rows, err := t.query(`SELECT `+storedRecordingColumns+` FROM recordings WHERE member = $1`, member)
	if err != nil {
		return err
	}
	all, err := collect(rows, scanStoredRecording)
	for i := 0; err == nil && i < len(all); i++ {
		err = t.deleteRecording(all[i])
	}
	return err
}
