package store

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

// A run's documents have its members' names in them. Those in the store are rewritten with a
// rename or a deletion. A zone may still have the old name, so each of its writes is corrected.

// runKeptFor is how long a run that has ended is kept, unless it holds a record or has a recording.
const runKeptFor = 365 * oneDay

// memberNames has the present names of a run's members. One who is missing has been deleted.
type memberNames map[wire.CharacterID]string

func (t *tx) memberNames(run wire.RunID) (memberNames, error) {
	rows, err := t.query(`SELECT c.id, c.name FROM run_members m JOIN characters c ON c.id = m.member WHERE m.run = $1`, run)
	if err != nil {
		return nil, err
	}
	members, err := collect(rows, func(row scanner, p *Person) error { return row.Scan(&p.ID, &p.Name) })
	names := memberNames{}
	for _, member := range members {
		names[member.ID] = member.Name
	}
	return names, err
}

// corrected returns a copy of members under their present names, with the deleted gone,
// and whether that changes anything.
func (names memberNames) corrected(members []game.RunMember) (_ []game.RunMember, changed bool) {
	members = slices.Clone(members)
	for i := range members {
		m := &members[i]
		name, exists := names[m.ID]
		if !exists {
			name = Nameless
		}
		changed = changed || name != m.Start.Name || !exists && !m.Gone
		m.Start.Name, m.Gone = name, m.Gone || !exists
	}
	return members, changed
}

// presentNames lists the names of a run's members, in their order.
func (t *tx) presentNames(run wire.RunID, members []game.RunMember) (list []string, err error) {
	names, err := t.memberNames(run)
	members, _ = names.corrected(members)
	for _, m := range members {
		list = append(list, m.Start.Name)
	}
	return list, err
}

// correctState stores a run again if its names are stale. The caller has locked its row.
func (t *tx) correctState(run game.Run) error {
	names, err := t.memberNames(run.ID)
	if err != nil {
		return err
	}
	var changed bool
	run.Members, changed = names.corrected(run.Members)
	if !changed {
		return nil
	}
	state, err := json.Marshal(&run)
	if err == nil {
		_, err = t.exec(`UPDATE run_states SET state = $2 WHERE run = $1`, run.ID, string(state))
	}
	return err
}

func (t *tx) runsOf(member wire.CharacterID) ([]wire.RunID, error) {
	return column[wire.RunID](t.query(`SELECT run FROM run_members WHERE member = $1`, member))
}

func (t *tx) renameInRuns(was Person, name string) error {
	runs, err := t.runsOf(was.ID)
	for i := 0; err == nil && i < len(runs); i++ {
		err = t.renameInRun(runs[i], was.Name, name)
	}
	return err
}

// renameInRun follows a change that the run's members have had already.
func (t *tx) renameInRun(id wire.RunID, old, name string) error {
	state, err := scanRunState(t.row(`UPDATE run_states SET depth = depth WHERE run = $1 RETURNING state`, id))
	if err == nil {
		err = t.correctState(*state)
	}
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	if err := t.renameInResult(id, old, name); err != nil {
		return err
	}
	return t.queueRecordingEdit(id, old, name)
}

func (t *tx) renameInResult(id wire.RunID, old, name string) error {
	var summary, report string
	if err := t.row(`SELECT summary, report FROM runs WHERE id = $1`, id).Scan(&summary, &report); err != nil {
		return err
	}
	inSummary := func(s *wire.RunSummary) {
		if i := slices.Index(s.Names, old); i >= 0 {
			s.Names[i] = name
		}
	}
	summary, errSummary := editJSON(summary, inSummary)
	report, errReport := editJSON(report, func(r *wire.RunReport) {
		inSummary(&r.RunSummary)
		if i := slices.IndexFunc(r.Delvers, func(d wire.Delver) bool { return d.Name == old }); i >= 0 {
			r.Delvers[i].Name = name
		}
	})
	if err := errors.Join(errSummary, errReport); err != nil {
		return err
	}
	_, err := t.exec(`UPDATE runs SET summary = $2, report = $3 WHERE id = $1`, id, summary, report)
	return err
}

// dropFromRuns leaves the others their runs and their places, beside someone with no name.
func (t *tx) dropFromRuns(who Person) error {
	runs, err := t.runsOf(who.ID)
	for i := 0; err == nil && i < len(runs); i++ {
		err = t.dropFromRun(runs[i], who)
	}
	return err
}

// unclaimed holds for one of the runs that has no member left.
const unclaimed = `NOT EXISTS (SELECT 1 FROM run_members WHERE run = runs.id)`

func (t *tx) dropFromRun(id wire.RunID, who Person) error {
	if _, err := t.exec(`DELETE FROM run_members WHERE run = $1 AND member = $2`, id, who.ID); err != nil {
		return err
	}
	_, err := t.exec(`DELETE FROM board_entries WHERE run = $1 AND
		(board = $2 AND holder = $3 OR NOT EXISTS (SELECT 1 FROM run_members WHERE run = $1))`,
		id, Board{Kind: wire.StreakBoard}.key(), streakHolder(who.Account))
	if err != nil {
		return err
	}
	// A try stays spent, so its run stays too.
	deleted, err := t.exec(`DELETE FROM runs WHERE id = $1 AND `+unclaimed+` AND NOT EXISTS (SELECT 1 FROM daily_tries WHERE run = $1)`, id)
	if err != nil || deleted {
		return err
	}
	forsaken, err := t.exec(`UPDATE runs SET ended_at = coalesce(ended_at, $2) WHERE id = $1 AND `+unclaimed, id, t.now)
	if err == nil && forsaken {
		_, err = t.exec(`DELETE FROM run_states WHERE run = $1`, id)
	}
	if err != nil {
		return err
	}
	return t.renameInRun(id, who.Name, Nameless)
}

// deleteUnclaimedRuns deletes the runs that are kept only for an account's tries.
func (t *tx) deleteUnclaimedRuns(account AccountID) error {
	_, err := t.exec(`DELETE FROM runs WHERE id IN (SELECT run FROM daily_tries WHERE account = $1) AND `+unclaimed+`
		AND NOT EXISTS (SELECT 1 FROM daily_tries WHERE run = runs.id AND account <> $1)`, account)
	return err
}

// dispensable holds for one of the runs that is on no board but a day's, and has no recording.
const dispensable = `NOT EXISTS (SELECT 1 FROM board_entries WHERE run = runs.id AND board NOT LIKE 'day %')
	AND NOT EXISTS (SELECT 1 FROM recordings WHERE run = runs.id) AND NOT EXISTS (SELECT 1 FROM run_states WHERE run = runs.id)`

// expireRuns looks for them outside the writer, since it passes over all the old runs that stay.
func expireRuns(ctx context.Context, s *Store, now time.Time) (removed int, err error) {
	for {
		page, err := column[wire.RunID](s.readers.QueryContext(ctx, `SELECT id FROM runs WHERE ended_at < $1 AND `+dispensable+` LIMIT $2`,
			now.Add(-runKeptFor).UnixMilli(), sweepPage))
		if err != nil || len(page) == 0 {
			return removed, err
		}
		err = s.writer.do(ctx, func(tx *tx) (err error) {
			for i := 0; err == nil && i < len(page); i++ {
				_, err = tx.exec(`DELETE FROM runs WHERE id = $1 AND `+dispensable, page[i])
			}
			return err
		})
		if err != nil {
			return removed, err
		}
		removed += len(page)
	}
}
