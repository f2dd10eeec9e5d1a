package store

import (
	"context"
	"database/sql"
	"strings"
	"time"
)

// maxAuditEntries is how many of the latest entries the audit log keeps.
const maxAuditEntries = 100_000

// AuditEntry is one entry of the audit log.
type AuditEntry struct {
	When             time.Time // set by the store
	By, Key, Role    string
	Command, Outcome string
}

// AuditLog holds what admins have done.
type AuditLog struct {
	readers *sql.DB
	writer  *writer
}

// AuditLog returns the store's audit log.
func (s *Store) AuditLog() AuditLog { return AuditLog{s.readers, s.writer} }

// Add adds to the audit log.
func (s AuditLog) Add(ctx context.Context, d AuditEntry) error {
	return s.writer.do(ctx, func(tx *tx) error {
		id, err := tx.next("audit")
		if err == nil {
			_, err = tx.exec(`INSERT INTO audit (id, done_at, done_by, fingerprint, rank_held, command, outcome) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
				id, tx.now, d.By, d.Key, d.Role, d.Command, d.Outcome)
		}
		if err == nil {
			_, err = tx.exec(`DELETE FROM audit WHERE id <= $1`, id-maxAuditEntries)
		}
		return err
	})
}

// Entries lists the n latest entries that mention some text, the newest first.
func (s AuditLog) Entries(ctx context.Context, mention string, n int) ([]AuditEntry, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT done_at, done_by, fingerprint, rank_held, command, outcome FROM audit
		WHERE lower(done_by || ' ' || fingerprint || ' ' || command || ' ' || outcome) LIKE lower($1) ESCAPE '!'
		ORDER BY id DESC LIMIT $2`, containing(mention), n)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(row scanner, d *AuditEntry) error {
		return row.Scan((*unixMillis)(&d.When), &d.By, &d.Key, &d.Role, &d.Command, &d.Outcome)
	})
}

var likeEscaper = strings.NewReplacer("!", "!!", "%", "!%", "_", "!_")

// containing is a pattern for LIKE ... ESCAPE '!' in which text is only text.
func containing(text string) string { return "%" + likeEscaper.Replace(text) + "%" }
