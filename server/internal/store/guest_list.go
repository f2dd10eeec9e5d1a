package store

import (
	"context"
	"database/sql"
	"encoding/json"
)

const (
	entryPolicySetting = "private"
	// entryRevision is the counter that rises with each change that may put someone out.
	entryRevision = "guest list"
)

// GuestList holds whether the server is private, and who gets in if it is.
type GuestList struct {
	readers *sql.DB
	writer  *writer
}

// GuestList returns the store's guest list.
func (s *Store) GuestList() GuestList { return GuestList{s.readers, s.writer} }

// EntryPolicy says whether the server is private. It is stored by these names.
type EntryPolicy struct {
	Private bool
	Advice  string    // for those who are refused
	Kept    AccountID // the accounts up to this one need no pass
	// Revision rises with each change, to the policy or the passes, that may put someone out.
	Revision int64 `json:"-"`
}

// Keeps reports whether an account, which is zero for a stranger, needs no pass.
func (p EntryPolicy) Keeps(id AccountID) bool { return id != 0 && id <= p.Kept }

// Policy reads the policy.
func (g GuestList) Policy(ctx context.Context) (p EntryPolicy, err error) {
	err = g.readers.QueryRowContext(ctx, `SELECT coalesce((SELECT value FROM settings WHERE name = $1), '{}'),
		coalesce((SELECT value FROM counters WHERE name = $2), 0)`, entryPolicySetting, entryRevision).Scan(jsonColumn[EntryPolicy]{&p}, &p.Revision)
	return p, err
}

// SetPolicy replaces the policy.
func (g GuestList) SetPolicy(ctx context.Context, p EntryPolicy) error {
	text, err := json.Marshal(p)
	if err != nil {
		return err
	}
	return g.revise(ctx, func(tx *tx) error { return tx.setSetting(entryPolicySetting, string(text)) })
}

// LatestAccount is the newest account that there has been, or zero.
func (g GuestList) LatestAccount(ctx context.Context) (id AccountID, err error) {
	err = g.readers.QueryRowContext(ctx, `SELECT coalesce((SELECT value FROM counters WHERE name = 'accounts'), 0)`).Scan(&id)
	return id, err
}

// revise makes a change that may put someone out.
func (g GuestList) revise(ctx context.Context, change func(*tx) error) error {
	return g.writer.do(ctx, func(tx *tx) error {
		_, err := tx.next(entryRevision)
		if err != nil {
			return err
		}
		return change(tx)
	})
}
