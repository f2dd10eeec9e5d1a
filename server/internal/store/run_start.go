package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"math"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// Why a character did not go into a run, or out of one.
var (
	ErrInWorld     = errors.New("a zone holds the character")
	ErrRunUnderWay = errors.New("the character's run is under way")
	ErrTryUnderWay = errors.New("the account's try at the day's run is under way")
	ErrNoRunToJoin = errors.New("no run of the party's can be joined")
	// ErrMixedTries means that a day's run would be the first try of some, and not of others.
	ErrMixedTries = errors.New("first tries and later ones do not go together")
)

// DailyOvertime is how long past midnight a daily run may go on and still count. Its day's
// seed, recordings and graves stay secret until then, or it could be finished with their help.
const DailyOvertime = time.Hour

// runOver holds for a character whose run has ended.
const runOver = `EXISTS (SELECT 1 FROM runs WHERE runs.id = characters.run AND ended_at IS NOT NULL)`

// NewRun asks for a run.
type NewRun struct {
	Run     *game.Run
	Founder game.Character // the record with which they set out
	// Summary stands until there is a result. Its Seed is kept even for a daily run.
	// If it Counts, a daily one still does not unless it is the account's first try.
	Summary  wire.RunSummary
	Deadline time.Time // after which it no longer counts; zero for none
	Joinable bool      // by the party, until its first floor is left
}

// StartRun makes a run, and sends its founder there: Place follows. A try at a daily
// run is spent from this moment.
func (s *Store) StartRun(ctx context.Context, n NewRun) error {
	state, errState := json.Marshal(n.Run)
	summary, errSummary := json.Marshal(n.Summary)
	if err := errors.Join(errState, errSummary); err != nil {
		return err
	}
	return s.writer.do(ctx, func(tx *tx) error {
		account, err := tx.vacantCharacter(n.Founder.ID)
		if err != nil {
			return err
		}
		tried, err := tx.hasTried(account, n.Summary.Daily)
		if err != nil {
			return err
		}
		var countsUntil int64
		switch {
		case tried || !n.Summary.Counts:
		case n.Deadline.IsZero():
			countsUntil = math.MaxInt64
		default:
			countsUntil = n.Deadline.UnixMilli()
		}
		_, err = tx.exec(`INSERT INTO runs (id, day, seed, counts_until, started_at, summary) VALUES ($1, $2, $3, $4, $5, $6)`,
			n.Run.ID, n.Summary.Daily, n.Summary.Seed, countsUntil, tx.now, string(summary))
		if err == nil {
			_, err = tx.exec(`INSERT INTO run_states (run, depth, joinable, saved_at, state) VALUES ($1, $2, $3, $4, $5)`,
				n.Run.ID, n.Run.Depth, n.Joinable, tx.now, string(state))
		}
		if err == nil && !tried {
			err = tx.spendTry(account, n.Summary.Daily, n.Run.ID)
		}
		if err != nil {
			return err
		}
		return tx.enlist(n.Run.ID, &n.Founder)
	})
}

// selectJoinable finds the run that character $1 may join, of at most $2 members.
const selectJoinable = `SELECT r.id FROM party_members own
	JOIN party_members m ON m.party = own.party JOIN characters c ON c.id = m.member
	JOIN run_states s ON s.run = c.run JOIN runs r ON r.id = s.run
	WHERE own.member = $1 AND s.joinable AND s.depth = 1 AND r.ended_at IS NULL
	AND NOT EXISTS (SELECT 1 FROM run_members WHERE run = r.id AND member = $1)
	AND (SELECT count(*) FROM run_members WHERE run = r.id) < $2
	ORDER BY r.started_at DESC, r.id LIMIT 1`

// JoinableRun is the run that someone in a character's party has begun, and that the
// character may join. The error is ErrNoRunToJoin if there is none.
func (s *Store) JoinableRun(ctx context.Context, id wire.CharacterID) (wire.RunID, error) {
	return scanJoinable(s.readers.QueryRowContext(ctx, selectJoinable, id, wire.MaxParty))
}

func scanJoinable(row scanner) (run wire.RunID, err error) {
	err = row.Scan(&run)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoRunToJoin
	}
	return run, err
}

// JoinRun is StartRun for a character whose JoinableRun this still is.
func (s *Store) JoinRun(ctx context.Context, run wire.RunID, recruit game.Character) error {
	return s.writer.do(ctx, func(tx *tx) error {
		account, err := tx.vacantCharacter(recruit.ID)
		if err != nil {
			return err
		}
		joinable, err := scanJoinable(tx.row(selectJoinable, recruit.ID, wire.MaxParty))
		if err != nil {
			return err
		}
		if joinable != run {
			return ErrNoRunToJoin
		}
		var day string
		var counts bool
		if err := tx.row(`SELECT day, counts_until > 0 FROM runs WHERE id = $1`, run).Scan(&day, &counts); err != nil {
			return err
		}
		tried, err := tx.hasTried(account, day)
		switch {
		case err != nil:
		case day != "" && tried == counts:
			err = ErrMixedTries
		case !tried:
			err = tx.spendTry(account, day, run)
		}
		if err != nil {
			return err
		}
		return tx.enlist(run, &recruit)
	})
}

// LeaveRun sends a character whose run is over back to the campaign.
func (s *Store) LeaveRun(ctx context.Context, id wire.CharacterID) error {
	return s.writer.do(ctx, func(tx *tx) error {
		_, err := tx.vacantCharacter(id)
		if err == nil {
			_, err = tx.exec(`UPDATE characters SET run = '', recruit = '' WHERE id = $1`, id)
		}
		return err
	})
}

// vacantCharacter returns the account of a character that may change realms: no zone
// holds it, and it has no run under way.
func (t *tx) vacantCharacter(id wire.CharacterID) (account AccountID, err error) {
	if err := t.lockCluster(); err != nil { // as placing does
		return 0, err
	}
	var held, free bool
	err = t.row(`SELECT account, zone_depth IS NOT NULL, run = '' OR `+runOver+` FROM characters WHERE id = $1`, id).Scan(&account, &held, &free)
	switch {
	case err != nil:
		return 0, mapNoRows(err)
	case !free:
		return 0, ErrRunUnderWay
	case held:
		return 0, ErrInWorld
	}
	return account, nil
}

func (t *tx) enlist(run wire.RunID, recruit *game.Character) error {
	record, err := json.Marshal(recruit) // with its items, which are in no other place
	if err == nil {
		_, err = t.exec(`INSERT INTO run_members (run, member, started_at) VALUES ($1, $2, $3)`, run, recruit.ID, t.now)
	}
	if err == nil {
		_, err = t.exec(`UPDATE characters SET run = $2, recruit = $3, played_at = $4 WHERE id = $1`, recruit.ID, run, string(record), t.now)
	}
	return err
}
