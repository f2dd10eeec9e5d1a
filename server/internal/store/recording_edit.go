package store

import (
	"context"
	"time"

	"example.com/undercroft/game/wire"
)

// lateChunksWithin is how long after a name has changed a chunk with the old one may still be stored.
const lateChunksWithin = 3 * time.Minute

// RecordingEdit asks for a name to be replaced in the recordings of a run. The store cannot
// read them, so it keeps the edit until it is told that it has been made.
type RecordingEdit struct {
	Run      wire.RunID
	Old, New string
	due      int64
}

// queueRecordingEdit asks at once for what is stored, and again later if the run was played lately.
func (t *tx) queueRecordingEdit(run wire.RunID, old, name string) error {
	const insert = `INSERT INTO recording_edits (run, old_name, new_name, due_at) SELECT id, $2, $3, $4 FROM runs WHERE id = $1 AND `
	late := lateChunksWithin.Milliseconds()
	_, err := t.exec(insert+`EXISTS (SELECT 1 FROM recordings WHERE run = $1) ON CONFLICT DO NOTHING`, run, old, name, t.now)
	if err == nil {
		_, err = t.exec(insert+`(ended_at IS NULL OR ended_at > $5) AND NOT `+unclaimed+` ON CONFLICT DO NOTHING`, run, old, name, t.now+late, t.now-late)
	}
	return err
}

// RecordingEdits is the edits that wait, and the chunks that they change.
type RecordingEdits struct{ s *Store }

// RecordingEdits returns the store's part that deals with them.
func (s *Store) RecordingEdits() RecordingEdits { return RecordingEdits{s} }

// Next returns the earliest edit that is due, or ErrNotFound.
func (r RecordingEdits) Next(ctx context.Context, now time.Time) (e RecordingEdit, err error) {
	err = r.s.readers.QueryRowContext(ctx, `SELECT run, old_name, new_name, due_at FROM recording_edits WHERE due_at <= $1
		ORDER BY due_at LIMIT 1`, now.UnixMilli()).Scan(&e.Run, &e.Old, &e.New, &e.due)
	return e, mapNoRows(err)
}

// Chunks lists those that an edit concerns, without their Data.
func (r RecordingEdits) Chunks(ctx context.Context, e RecordingEdit) ([]Chunk, error) {
	rows, err := r.s.readers.QueryContext(ctx, `SELECT run, member, start FROM recording_chunks WHERE run = $1`, e.Run)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, c *Chunk) error { return row.Scan(&c.Run, &c.Member, &c.Start) })
}

// Replace gives a chunk other data, unless it has changed or gone since it was read.
func (r RecordingEdits) Replace(ctx context.Context, was Chunk, data []byte) error {
	return r.s.writer.do(ctx, func(tx *tx) error {
		if _, _, err := tx.lockRecordings(); err != nil {
			return err
		}
		replaced, err := tx.exec(`UPDATE recording_chunks SET data = $5 WHERE run = $1 AND member = $2 AND start = $3 AND data = $4`,
			was.Run, was.Member, was.Start, was.Data, data)
		if err != nil || !replaced {
			return err
		}
		growth := int64(len(data) - len(was.Data))
		var best bool
		err = tx.row(`UPDATE recordings SET bytes = bytes + $3 WHERE run = $1 AND member = $2 RETURNING score IS NOT NULL`,
			was.Run, was.Member, growth).Scan(&best)
		if err != nil {
			return err
		}
		if best {
			return tx.countRecordings(growth, growth)
		}
		return tx.countRecordings(growth, 0)
	})
}

// Done forgets an edit.
func (r RecordingEdits) Done(ctx context.Context, e RecordingEdit) error {
	return r.s.writer.exec(ctx, `DELETE FROM recording_edits WHERE run = $1 AND old_name = $2 AND due_at = $3`, e.Run, e.Old, e.due)
}
