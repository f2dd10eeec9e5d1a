package store

import (
	"context"
	"database/sql"
	"errors"

	"example.com/undercroft/game/wire"
)

const (
	// MaxRecordingBytes is where a recording stops growing, but for its last chunk.
	MaxRecordingBytes = 16 << 20
	// MaxChunkBytes is the most that is read of one chunk.
	MaxChunkBytes = 1 << 20
)

// Recording is what one member saw of a run.
type Recording struct {
	Member wire.CharacterID
	Name   string
	Own    bool // the member is of the viewer's account
	Length wire.Tick
}

// Chunk is a stretch of a recording, on one floor, that can be played by itself.
type Chunk struct {
	Run    wire.RunID
	Member wire.CharacterID
	Start  wire.Tick // the store gives it
	Length wire.Tick
	Depth  int
	Floor  string
	Last   bool // it has the end of the run; this is not stored
	Data   []byte
}

// Recordings holds what players saw of their runs, in chunks.
type Recordings struct {
	readers *sql.DB
	writer  *writer
}

// Recordings returns the store's recordings.
func (s *Store) Recordings() Recordings { return Recordings{s.readers, s.writer} }

// Append adds each chunk to the end of its recording. It passes over those of a
// recording that is full, or of a character who is gone.
func (s Recordings) Append(ctx context.Context, chunks []Chunk) error {
	return s.writer.do(ctx, func(tx *tx) error {
		if _, _, err := tx.lockRecordings(); err != nil {
			return err
		}
		for i := range chunks {
			if err := tx.appendChunk(&chunks[i]); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t *tx) appendChunk(c *Chunk) error {
	var (
		start, bytes int64
		score        sql.NullInt64
	)
	err := t.row(`SELECT coalesce(r.ticks, 0), coalesce(r.bytes, 0), r.score
		FROM characters c LEFT JOIN recordings r ON r.run = $1 AND r.member = c.id WHERE c.id = $2`, c.Run, c.Member).Scan(&start, &bytes, &score)
	if errors.Is(err, sql.ErrNoRows) || bytes >= MaxRecordingBytes && !c.Last {
		return nil
	}
	if err != nil {
		return err
	}
	size := int64(len(c.Data))
	if _, err := t.exec(`INSERT INTO recordings (run, member, ticks, bytes, written_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (run, member) DO UPDATE SET ticks = $3, bytes = $4, written_at = $5, score = NULL`,
		c.Run, c.Member, start+int64(c.Length), bytes+size, t.now); err != nil {
		return err
	}
	if _, err := t.exec(`INSERT INTO recording_chunks (run, member, start, ticks, depth, floor_name, data) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		c.Run, c.Member, start, c.Length, c.Depth, c.Floor, c.Data); err != nil {
		return err
	}
	if score.Valid { // its run has been taken up again, so it is new once more
		return t.countRecordings(size, -bytes)
	}
	return t.countRecordings(size, 0)
}

// Of lists those of a run that an account, which may be zero, may see: its
// own, and those of players who allow watchers. They are in the order of the characters' ids.
func (s Recordings) Of(ctx context.Context, run wire.RunID, viewer AccountID) ([]Recording, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT r.member, c.name, a.id = $2, r.ticks
		FROM recordings r JOIN characters c ON c.id = r.member JOIN accounts a ON a.id = c.account
		WHERE r.run = $1 AND (a.watchable OR a.id = $2) ORDER BY r.member`, run, viewer)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, r *Recording) error { return row.Scan(&r.Member, &r.Name, &r.Own, &r.Length) })
}

// ChunkAt returns the chunk of a recording that has a moment in it, or ErrNotFound.
// Of one that is too large it returns only the start.
func (s Recordings) ChunkAt(ctx context.Context, run wire.RunID, member wire.CharacterID, at wire.Tick) (Chunk, error) {
	c := Chunk{Run: run, Member: member}
	err := s.readers.QueryRowContext(ctx, `SELECT start, ticks, depth, floor_name, substr(data, 1, $4) FROM recording_chunks
		WHERE run = $1 AND member = $2 AND start <= $3 ORDER BY start DESC LIMIT 1`, run, member, at, MaxChunkBytes+1).
		Scan(&c.Start, &c.Length, &c.Depth, &c.Floor, &c.Data)
	return c, mapNoRows(err)
}

// Floors says where in a recording each floor begins.
func (s Recordings) Floors(ctx context.Context, run wire.RunID, member wire.CharacterID) ([]wire.RecordedFloor, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT min(start), depth, min(floor_name) FROM recording_chunks
		WHERE run = $1 AND member = $2 GROUP BY depth ORDER BY 1`, run, member)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, f *wire.RecordedFloor) error { return row.Scan(&f.At, &f.Depth, &f.Name) })
}
