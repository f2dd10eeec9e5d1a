package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// Board names a board of runs. Entries are written with a run's result and read in the
// order of an index, so no use of a board costs more as there are more runs.
type Board struct {
	Kind  wire.BoardKind
	Day   string // read only for a wire.DayBoard
	Party bool   // not read for the wire.StreakBoard
}

func (b Board) key() string {
	key := string(b.Kind)
	if b.Kind == wire.DayBoard {
		key += " " + b.Day
	}
	if b.Party && b.Kind != wire.StreakBoard {
		key += " party"
	}
	return key
}

// span keeps the parts of a score apart. No time in ticks or count of kills reaches it.
const span = 1_000_000_000

// score puts wins first, by rank and then by time, and the rest by depth and then by kills.
func score(s *wire.RunSummary) int64 {
	if s.Outcome == wire.Won {
		return int64(1000+s.Rank)*span - int64(s.Time)
	}
	return int64(s.Depth)*span + int64(s.Kills)
}

func (t *tx) enterOnBoards(s *wire.RunSummary, members []game.RunMember) error {
	var ids []wire.CharacterID
	for _, member := range members {
		ids = append(ids, member.ID)
	}
	slices.Sort(ids)
	holder, party := fmt.Sprint(ids), len(ids) > 1
	err := t.enterAndTell(Board{Kind: wire.AllTimeBoard, Party: party}, holder, score(s), s.ID, ids)
	if err == nil && s.Daily != "" {
		err = t.enterAndTell(Board{Kind: wire.DayBoard, Day: s.Daily, Party: party}, holder, score(s), s.ID, ids)
	}
	if err == nil && s.Outcome == wire.Won {
		err = t.enter(Board{Kind: wire.DepthBoard, Party: party}, holder, int64(s.Depth)*span+int64(s.Rank), s.ID)
	}
	return err
}

// enterStreak does nothing unless the run was the account's try. One with a companion keeps a
// streak going, but is not itself put on the board.
func (t *tx) enterStreak(account AccountID, s *wire.RunSummary) error {
	try, err := scanTry(t.row(selectTry, account, s.Daily))
	if err != nil || try.Run != s.ID || s.Accompanied {
		return err
	}
	return t.enter(Board{Kind: wire.StreakBoard}, streakHolder(account), int64(try.Streak), s.ID)
}

func streakHolder(account AccountID) string { return strconv.FormatInt(int64(account), 10) }

// mergeStreaks leaves into with the longer of two accounts' best streaks.
func (t *tx) mergeStreaks(from, into AccountID) error {
	board := Board{Kind: wire.StreakBoard}
	var days int64
	var run wire.RunID
	err := t.row(`DELETE FROM board_entries WHERE board = $1 AND holder = $2 RETURNING score, run`, board.key(), streakHolder(from)).Scan(&days, &run)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	return t.enter(board, streakHolder(into), days, run)
}

// enter gives a holder an entry, unless it has as good a one.
func (t *tx) enter(board Board, holder string, score int64, run wire.RunID) error {
	_, err := t.exec(`INSERT INTO board_entries (board, holder, score, set_at, run) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (board, holder) DO UPDATE SET score = excluded.score, set_at = excluded.set_at, run = excluded.run
		WHERE board_entries.score < excluded.score`, board.key(), holder, score, t.now, run)
	return err
}

// boardHead is the first $3 entries e of board $1, in the order of the index
// board_entries_by_place. Runs with a member who is banned at the time $2 are left out.
const boardHead = `WHERE e.board = $1 AND NOT EXISTS (SELECT 1 FROM run_members m JOIN characters c ON c.id = m.member
		WHERE m.run = e.run AND ` + banned + `)
	ORDER BY e.score DESC, e.set_at, e.run LIMIT $3`

const (
	selectBoard = `SELECT ` + summaryColumns + `, e.score, coalesce((SELECT c.name FROM run_members m JOIN characters c ON c.id = m.member
		WHERE m.run = e.run AND CAST(c.account AS TEXT) = e.holder ORDER BY c.id LIMIT 1), '')
		FROM board_entries e JOIN runs r ON r.id = e.run ` + boardHead
	selectListed = `SELECT EXISTS (SELECT 1 FROM board_entries WHERE run = $1 AND board = $2)`
	selectPlaces = `SELECT e.run FROM board_entries e ` + boardHead
)

// Board lists a board's first n entries, with their runs as RunReport has them. Those of
// the streaks name only the holder's character.
func (s *Store) Board(ctx context.Context, board Board, n int) ([]wire.BoardEntry, error) {
	rows, err := s.readers.QueryContext(ctx, selectBoard, board.key(), time.Now().UnixMilli(), n)
	if err != nil {
		return nil, err
	}
	place := 0
	return collect(rows, func(row scanner, e *wire.BoardEntry) error {
		var score int
		var holder string
		err := scanSummary(row, &e.Run, &score, &holder)
		place++
		e.Place = place
		if board.Kind == wire.StreakBoard {
			e.Streak = score
			if i := slices.Index(e.Run.Names, holder); i >= 0 {
				e.Run.Names, e.Run.Callings = e.Run.Names[i:i+1], e.Run.Callings[i:i+1]
			}
		}
		return err
	})
}

// Standing is a run's place on a board, and whether it is on it.
func (s *Store) Standing(ctx context.Context, board Board, id wire.RunID) (_ wire.Standing, listed bool, err error) {
	err = s.readers.QueryRowContext(ctx, selectListed, id, board.key()).Scan(&listed)
	if err != nil || !listed {
		return wire.Standing{}, false, err
	}
	rows, err := s.readers.QueryContext(ctx, selectPlaces, board.key(), time.Now().UnixMilli(), wire.MaxPlace)
	if err != nil {
		return wire.Standing{}, false, err
	}
	runs, err := collect(rows, func(row scanner, run *wire.RunID) error { return row.Scan(run) })
	standing := wire.Standing{Board: board.Kind, Place: slices.Index(runs, id) + 1, Of: len(runs)}
	if standing.Place == 0 { // too far down, or banned
		standing.Place, listed = wire.MaxPlace, len(runs) == wire.MaxPlace
	}
	return standing, listed, err
}
