package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"time"

	"example.com/undercroft/game/wire"
)

// The limits on reports. They are counted here, so they hold across a cluster.
const (
	MaxOpenReports     = 500
	MaxOpenReportsEach = 10 // of one account's
	MaxReportsAnHour   = 5  // likewise
	// RepeatReportAfter is how long an account waits to add to its open report about another.
	RepeatReportAfter = 10 * time.Minute

	reportLasts = 90 * oneDay
)

// Why a report is refused.
var (
	ErrReportedAlready  = errors.New("the account has just reported that player")
	ErrReportingTooMuch = errors.New("the account has filed too many reports")
	ErrReportsFull      = errors.New("too many reports are open")
)

// Reports holds what players have told the moderators of each other.
type Reports struct {
	readers *sql.DB
	writer  *writer
}

// Reports returns the store's reports.
func (s *Store) Reports() Reports { return Reports{s.readers, s.writer} }

// ReportLine is a line of chat that a reporter received.
type ReportLine struct {
	Heard   time.Time
	Channel wire.Channel
	Account AccountID // the speaker's
	Speaker string    // their name at the time
	Text    string
}

// NewReport asks for a report.
type NewReport struct {
	Reporter, Accused Person // the accused has no ID if that character has been deleted
	Reason            string
	Lines             []ReportLine
}

// File opens a report, and returns its id.
func (r Reports) File(ctx context.Context, n NewReport) (id int64, err error) {
	err = r.writer.do(ctx, func(tx *tx) error {
		// A refusal waits for no lock. Anything else is run again under it, with the check.
		if err := tx.checkReportLimits(n.Reporter.Account, n.Accused.Account); err != nil {
			return err
		}
		id, err = tx.next("reports")
		if err != nil {
			return err
		}
		_, err = tx.exec(`INSERT INTO reports (id, filed_at, reporter_account, reporter, accused_account, accused, reason)
			VALUES ($1, $2, $3, $4, $5, nullif(CAST($6 AS BIGINT), 0), $7)`, id, tx.now, n.Reporter.Account, n.Reporter.ID, n.Accused.Account, n.Accused.ID, n.Reason)
		if err != nil {
			return err
		}
		for i, line := range n.Lines {
			_, err := tx.exec(`INSERT INTO report_lines (report, ordinal, heard_at, channel, account, speaker, body)
				VALUES ($1, $2, $3, $4, $5, $6, $7)`, id, i, line.Heard.UnixMilli(), string(line.Channel), line.Account, line.Speaker, line.Text)
			if err != nil {
				return err
			}
		}
		return tx.addNews(ReportNews, strconv.FormatInt(id, 10))
	})
	return id, err
}

func (t *tx) checkReportLimits(reporter, accused AccountID) error {
	var repeats, lately, ownOpen, allOpen int
	err := t.row(`SELECT count(*) FILTER (WHERE accused_account = $2 AND closed_at IS NULL AND filed_at > $3),
		count(*) FILTER (WHERE filed_at > $4), count(*) FILTER (WHERE closed_at IS NULL),
		(SELECT count(*) FROM reports WHERE closed_at IS NULL) FROM reports WHERE reporter_account = $1`,
		reporter, accused, t.now-RepeatReportAfter.Milliseconds(), t.now-time.Hour.Milliseconds()).Scan(&repeats, &lately, &ownOpen, &allOpen)
	switch {
	case err != nil:
		return err
	case repeats > 0:
		return ErrReportedAlready
	case lately >= MaxReportsAnHour || ownOpen >= MaxOpenReportsEach:
		return ErrReportingTooMuch
	case allOpen >= MaxOpenReports:
		return ErrReportsFull
	}
	return nil
}

// Report is one player's word about another.
type Report struct {
	ID    int64
	Filed time.Time
	// Each name is the character's present one or, if it has been deleted, that of another of
	// the account's, or else that under which the accused spoke. It is empty if there is none.
	Reporter, Accused               string
	ReporterAccount, AccusedAccount AccountID
	Reason                          string
	Lines                           int // how many went with it

	Closed            time.Time // zero while it is open
	ClosedBy, Outcome string
}

const selectReports = `SELECT r.id, r.filed_at,
	coalesce((SELECT name FROM characters WHERE id = r.reporter), (SELECT min(name) FROM characters WHERE account = r.reporter_account), ''),
	coalesce((SELECT name FROM characters WHERE id = r.accused), (SELECT min(name) FROM characters WHERE account = r.accused_account),
		(SELECT min(speaker) FROM report_lines WHERE report = r.id AND account = r.accused_account), ''),
	r.reporter_account, r.accused_account, r.reason, (SELECT count(*) FROM report_lines WHERE report = r.id),
	r.closed_at, r.closed_by, r.outcome FROM reports r `

func scanReport(row scanner, r *Report) error {
	return row.Scan(&r.ID, (*unixMillis)(&r.Filed), &r.Reporter, &r.Accused, &r.ReporterAccount, &r.AccusedAccount, &r.Reason, &r.Lines,
		(*unixMillis)(&r.Closed), &r.ClosedBy, &r.Outcome)
}

// Open lists the reports that wait, the oldest first.
func (r Reports) Open(ctx context.Context) ([]Report, error) {
	return queryAll(ctx, r.readers, scanReport, selectReports+`WHERE r.closed_at IS NULL ORDER BY r.id`)
}

// Closed lists the n that were closed last, the latest first.
func (r Reports) Closed(ctx context.Context, n int) ([]Report, error) {
	return queryAll(ctx, r.readers, scanReport, selectReports+`WHERE r.closed_at IS NOT NULL ORDER BY r.closed_at DESC, r.id DESC LIMIT $1`, n)
}

// About lists the n latest reports about an account, the latest first.
func (r Reports) About(ctx context.Context, accused AccountID, n int) ([]Report, error) {
	return queryAll(ctx, r.readers, scanReport, selectReports+`WHERE r.accused_account = $1 ORDER BY r.id DESC LIMIT $2`, accused, n)
}

// Find returns a report, or ErrNotFound.
func (r Reports) Find(ctx context.Context, id int64) (report Report, err error) {
	err = scanReport(r.readers.QueryRowContext(ctx, selectReports+`WHERE r.id = $1`, id), &report)
	return report, mapNoRows(err)
}

// Lines lists the chat that went with a report, the oldest first.
func (r Reports) Lines(ctx context.Context, id int64) ([]ReportLine, error) {
	scan := func(row scanner, l *ReportLine) error {
		return row.Scan((*unixMillis)(&l.Heard), &l.Channel, &l.Account, &l.Speaker, &l.Text)
	}
	return queryAll(ctx, r.readers, scan, `SELECT heard_at, channel, account, speaker, body FROM report_lines WHERE report = $1 ORDER BY ordinal`, id)
}

// Closing is how a report ends.
type Closing struct {
	By, Outcome string // for the staff
	Notice      string // for the reporter
}

// Close ends a report, and leaves its reporter a notice. It returns ErrNotFound unless the report was open.
func (r Reports) Close(ctx context.Context, id int64, c Closing) error {
	return r.writer.do(ctx, func(tx *tx) error {
		if err := tx.lockCluster(); err != nil { // for the notice
			return err
		}
		var reporter wire.CharacterID
		err := tx.row(`UPDATE reports SET closed_at = $2, closed_by = $3, outcome = $4 WHERE id = $1 AND closed_at IS NULL
			RETURNING coalesce(reporter, (SELECT min(c.id) FROM characters c WHERE c.account = reporter_account), 0)`,
			id, tx.now, c.By, c.Outcome).Scan(&reporter)
		if err != nil {
			return fmt.Errorf("closing report %d: %w", id, mapNoRows(err))
		}
		// It is about nobody, because a reporter often ignores the one whom they reported.
		return tx.addNotice(Notice{To: reporter, Text: c.Notice})
	})
}
