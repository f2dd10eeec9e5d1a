package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// runResult is what a run that has ended leaves behind.
type runResult struct {
	report  wire.RunReport
	members []game.RunMember // in the order of the report's Delvers
	feats   [][]wire.Named   // likewise
	graves  []*game.Grave    // likewise; nil for those who leave none
	ranks   int              // how many the pack has
}

func resultOf(pack *game.Pack, run *game.Run) *runResult {
	r := &runResult{report: pack.Report(run), members: run.Members}
	for _, member := range run.Members {
		offer := pack.Delves(pack.Feats(run, member.ID))
		var earned []wire.Named
		for _, feat := range offer.Feats {
			if feat.Earned {
				earned = append(earned, feat.Named)
			}
		}
		r.feats, r.ranks = append(r.feats, earned), len(offer.Ranks)
		r.graves = append(r.graves, pack.GraveOf(run, member.ID))
	}
	return r
}

// recordResult writes a run's report, what it opens for its members, and its places on
// the boards. The caller has made sure that the run has none yet.
func (t *tx) recordResult(r *runResult) error {
	if err := t.noteRunWon(&r.report.RunSummary); err != nil {
		return err
	}
	report := r.report
	report.Delvers = slices.Clone(report.Delvers) // the write may be undone and run again
	err := t.row(`SELECT counts_until > coalesce(won_at, $2) FROM runs WHERE id = $1`, report.ID, t.now).Scan(&report.Counts)
	if err != nil {
		return err
	}
	report.Counts = report.Counts && !report.Accompanied
	report.Names, err = t.presentNames(report.ID, r.members)
	if err != nil {
		return err
	}
	for i, member := range r.members {
		report.Delvers[i].Name = report.Names[i]
		if err := t.reward(r, member, r.feats[i], &report.Delvers[i]); err != nil {
			return err
		}
		if err := t.addGrave(&report.RunSummary, member.ID, r.graves[i]); err != nil {
			return err
		}
	}
	if err := t.dismissLatecomers(report.ID, r.members); err != nil {
		return err
	}
	if report.Counts && len(r.members) > 0 {
		if err := t.enterOnBoards(&report.RunSummary, r.members); err != nil {
			return err
		}
	}
	summary, errSummary := json.Marshal(report.RunSummary)
	whole, errWhole := json.Marshal(report)
	if err := errors.Join(errSummary, errWhole); err != nil {
		return err
	}
	_, err = t.exec(`UPDATE runs SET ended_at = $2, score = $3, summary = $4, report = $5 WHERE id = $1`,
		report.ID, t.now, score(&report.RunSummary), string(summary), string(whole))
	return err
}

// recordWin puts a run on the boards as its last boss falls, however long it then goes on.
func (t *tx) recordWin(win *wire.RunSummary, members []game.RunMember) error {
	if err := t.noteRunWon(win); err != nil {
		return err
	}
	named := *win
	var err error
	named.Names, err = t.presentNames(win.ID, members)
	if err != nil {
		return err
	}
	summary, err := json.Marshal(named)
	if err != nil {
		return err
	}
	var counts bool
	err = t.row(`UPDATE runs SET won_at = $2, summary = $3 WHERE id = $1 AND won_at IS NULL RETURNING counts_until > $2`,
		win.ID, t.now, string(summary)).Scan(&counts)
	if errors.Is(err, sql.ErrNoRows) { // it is there already
		return nil
	}
	if err != nil || !counts || win.Accompanied {
		return err
	}
	return t.enterOnBoards(win, members)
}

// dismissLatecomers sends back to the campaign those who were on their way into a run as it
// ended. They took no part in it, so it was no try of theirs.
func (t *tx) dismissLatecomers(run wire.RunID, members []game.RunMember) error {
	rows, err := t.query(`SELECT member FROM run_members WHERE run = $1`, run)
	if err != nil {
		return err
	}
	enlisted, err := collect(rows, func(row scanner, id *wire.CharacterID) error { return row.Scan(id) })
	if err != nil {
		return err
	}
	for _, id := range enlisted {
		if slices.ContainsFunc(members, func(m game.RunMember) bool { return m.ID == id }) {
			continue
		}
		for _, statement := range dismissals {
			if _, err := t.exec(statement, id, run); err != nil {
				return err
			}
		}
	}
	return nil
}

// dismissals take character $1 out of run $2.
var dismissals = []string{
	`UPDATE characters SET run = '', recruit = '', ` + noZone + `, epoch = epoch + 1 WHERE id = $1 AND run = $2`,
	`DELETE FROM run_members WHERE member = $1 AND run = $2`,
	`DELETE FROM daily_tries WHERE account = (SELECT account FROM characters WHERE id = $1) AND run = $2`,
}

// reward gives a member's account what the run has earned it, and notes what is new.
func (t *tx) reward(r *runResult, member game.RunMember, feats []wire.Named, delver *wire.Delver) error {
	account, err := scanAccount(t.row(`SELECT account FROM characters WHERE id = $1`, member.ID))
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	if err == nil {
		err = t.enterStreak(account, &r.report.RunSummary)
	}
	if err != nil || member.Gone {
		return err
	}
	delver.Feats, err = t.earn(account, feats)
	if err == nil && r.report.Outcome == wire.Won {
		delver.Opened, err = t.openRank(account, r.report.Rank, r.ranks)
	}
	return err
}

// summaryColumns is for scanSummary, from the runs r.
const summaryColumns = `r.summary, r.seed, r.started_at, r.counts_until > coalesce(r.won_at, r.ended_at, r.started_at)`

// scanSummary gives even a daily run its seed.
func scanSummary(row scanner, s *wire.RunSummary, rest ...any) error {
	var seed string
	var started time.Time
	var counts bool
	err := row.Scan(append([]any{jsonColumn[wire.RunSummary]{s}, &seed, (*unixMillis)(&started), &counts}, rest...)...)
	s.Seed, s.Started, s.Counts = seed, started.UTC(), counts && !s.Accompanied
	return err
}

// scanRun is scanSummary for a row whose next column says whether the run has ended. Until
// then it has no outcome, even if the boards have its win.
func scanRun(row scanner, s *wire.RunSummary, rest ...any) error {
	var ended bool
	err := scanSummary(row, s, append([]any{&ended}, rest...)...)
	if !ended {
		s.Outcome = ""
	}
	return err
}

// RunReport is the account of a run, or ErrNotFound. One that is under way has only
// a stale summary. A daily run's has its seed, which may be a secret.
func (s *Store) RunReport(ctx context.Context, id wire.RunID) (report wire.RunReport, err error) {
	var summary wire.RunSummary
	var whole sql.Null[[]byte]
	err = scanRun(s.readers.QueryRowContext(ctx, `SELECT `+summaryColumns+`, r.ended_at IS NOT NULL, r.report FROM runs r WHERE r.id = $1`, id), &summary, &whole)
	if err == nil && len(whole.V) > 0 {
		err = json.Unmarshal(whole.V, &report)
	}
	report.RunSummary = summary
	return report, mapNoRows(err)
}

const selectRunsOf = `SELECT ` + summaryColumns + `, r.ended_at IS NOT NULL FROM run_members m JOIN runs r ON r.id = m.run
	WHERE m.member = $1 ORDER BY m.started_at DESC LIMIT $2`

// RunsOf lists a character's n latest runs, the newest first, as RunReport has them.
func (s *Store) RunsOf(ctx context.Context, id wire.CharacterID, n int) ([]wire.RunSummary, error) {
	rows, err := s.readers.QueryContext(ctx, selectRunsOf, id, n)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, summary *wire.RunSummary) error { return scanRun(row, summary) })
}
