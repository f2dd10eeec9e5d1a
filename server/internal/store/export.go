package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// exportedRow is a row by the names of its columns.
type exportedRow map[string]any

// Export is all that is kept of an account as of one moment, as a JSON object with an array
// for each table. The error is ErrNotFound if there is no such account.
func (p People) Export(ctx context.Context, account AccountID) ([]byte, error) {
	read, err := p.readers.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return nil, err
	}
	defer func() { _ = read.Rollback() }() // it wrote nothing

	tables := map[string][]exportedRow{}
	for _, kept := range keptTables() {
		if kept.export == "" {
			continue
		}
		tables[kept.table], err = exportRows(ctx, read, kept.export, account)
		if err != nil {
			return nil, fmt.Errorf("exporting %s: %w", kept.table, err)
		}
	}
	if len(tables["accounts"]) == 0 {
		return nil, ErrNotFound
	}
	return json.Marshal(tables)
}

func exportRows(ctx context.Context, from querier, query string, account AccountID) ([]exportedRow, error) {
	rows, err := from.QueryContext(ctx, query, account)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return nil, err
	}
	all, err := collect(rows, func(row scanner, into *exportedRow) error {
		cells, targets := make([]any, len(columns)), make([]any, len(columns))
		for i := range cells {
			targets[i] = &cells[i]
		}
		err := row.Scan(targets...)
		*into = exportedRow{}
		for i, column := range columns {
			(*into)[strings.TrimSuffix(column.Name(), "_json")] = exportedValue(column, cells[i])
		}
		return err
	})
	return append([]exportedRow{}, all...), err // an empty array, and not null
}

func exportedValue(column *sql.ColumnType, cell any) any {
	switch cell := cell.(type) {
	case int64:
		if column.DatabaseTypeName() == "BOOLEAN" { // which SQLite keeps as a number
			return cell != 0
		}
		if strings.HasSuffix(column.Name(), "_at") {
			return time.UnixMilli(cell).UTC().Format(time.RFC3339)
		}
	case string:
		if strings.HasSuffix(column.Name(), "_json") && json.Valid([]byte(cell)) {
			return json.RawMessage(cell)
		}
	}
	return cell
}
