package store

import (
	"context"
	"fmt"
)

// prose is a column in which people have written, and so may have named anyone. It is in a
// table of bounded length, since all of it is read.
type prose struct {
	// read selects the id and the text of up to $2 rows after the id $1, in order.
	read string
	// write sets the text of row $1 to $2.
	write string
}

// Identifiers lists an account's names, those that it still holds too, and its keys, revoked ones too.
func (p People) Identifiers(ctx context.Context, account AccountID) (names, keys []string, err error) {
	names, err = column[string](p.readers.QueryContext(ctx, `SELECT name FROM characters WHERE account = $1
		UNION SELECT name FROM former_names WHERE account = $1 AND name <> ''`, account))
	if err != nil {
		return nil, nil, err
	}
	keys, err = column[string](p.readers.QueryContext(ctx, `SELECT fingerprint FROM account_keys WHERE account = $1
		UNION SELECT fingerprint FROM revoked_keys WHERE account = $1`, account))
	return names, keys, err
}

// Redact passes all that people have written through a function, a page at a time, and stores what that changes.
func (p People) Redact(ctx context.Context, redact func(string) string) error {
	for _, kept := range keptTables() {
		for _, column := range kept.prose {
			if err := p.redactColumn(ctx, column, redact); err != nil {
				return fmt.Errorf("redacting %s: %w", kept.table, err)
			}
		}
	}
	return nil
}

func (p People) redactColumn(ctx context.Context, column prose, redact func(string) string) error {
	const page = 10 * sweepPage
	type entry struct {
		id   int64
		text string
	}
	for after := int64(0); ; {
		rows, err := p.readers.QueryContext(ctx, column.read, after, page)
		if err != nil {
			return err
		}
		entries, err := collect(rows, func(row scanner, e *entry) error { return row.Scan(&e.id, &e.text) })
		if err != nil || len(entries) == 0 {
			return err
		}
		var changed []entry
		for _, e := range entries {
			after = e.id
			if text := redact(e.text); text != e.text {
				changed = append(changed, entry{e.id, text})
			}
		}
		if len(changed) == 0 {
			continue
		}
		err = p.writer.do(ctx, func(tx *tx) (err error) {
			for i := 0; err == nil && i < len(changed); i++ {
				_, err = tx.exec(column.write, changed[i].id, changed[i].text)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
}
