package store

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game"
)

// dump spells out every row of a table, alike on every kind of database.
func (f *fixture) dump(table string) []string {
	f.Helper()
	rows, err := f.s.readers.QueryContext(f.ctx, `SELECT * FROM `+table)
	f.ok(err)
	columns, err := rows.Columns()
	f.ok(err)
	lines, err := collect(rows, func(row scanner, line *string) error {
		cells, into := make([]sql.NullString, len(columns)), make([]any, len(columns))
		for i := range cells {
			into[i] = &cells[i]
		}
		err := row.Scan(into...)
		*line = strings.NewReplacer("true", "1", "false", "0").Replace(fmt.Sprint(cells))
		return err
	})
	f.ok(err)
	slices.Sort(lines)
	return lines
}

// contents maps the files of a directory to what they hold.
func (f *fixture) contents(dir string) map[string]string {
	f.Helper()
	entries, err := os.ReadDir(dir)
	f.ok(err)
	files := map[string]string{}
	for _, entry := range entries {
		files[entry.Name()] = string(f.read(filepath.Join(dir, entry.Name())))
	}
	return files
}

func worldIsCopied(t *testing.T, url string) {
	dir := t.TempDir()
	from := fixtureIn(t, dir)
	ada, bob := from.join("Zoë", hall), from.create(0, "Bob")
	ada.Character.Items = []game.Item{{ID: 7, Kind: "sword", Worn: "hand", Level: 3, Affixes: "keen sparks"}}
	letter := game.Letter{To: bob.ID, Item: game.Item{ID: 8}, Gold: 3, Note: "tab\there"}
	from.ok(from.s.Commit(from.ctx, Batch{Lease: from.claim(hall), Saves: []Save{ada}, Letters: []game.Letter{letter}}))
	from.ok(from.s.Recordings().Append(from.ctx, []Chunk{{Run: "abcd2345", Member: bob.ID, Length: 9, Data: []byte("\x00\xff\\x1")}}))
	from.ok(from.s.Codes().Add(from.ctx, bob.Account, "code"))
	from.ok(from.s.SetWatchable(from.ctx, bob.Account, false))
	from.ok(from.s.Parties().Invite(from.ctx, ada.Character.ID, bob.ID))
	_, err := from.s.Parties().Accept(from.ctx, bob.ID, 0)
	from.ok(err)

	_, err = CopyToPostgres(from.ctx, dir, url, nil)
	from.is(err, ErrInUse)
	from.ok(from.s.Close())
	before := from.contents(dir)
	characters, err := CopyToPostgres(from.ctx, dir, url, map[string]string{"host key": "the key"})
	from.ok(err)
	equal(t, "characters", characters, 2)
	_, err = CopyToPostgres(from.ctx, dir, url, nil)
	from.is(err, errOccupied)
	if fmt.Sprint(from.contents(dir)) != fmt.Sprint(before) {
		t.Error("the source was changed")
	}

	from.restart()
	_, err = from.s.SetOnce(from.ctx, "host key", "the key")
	from.ok(err)
	to := nodeFixture(t, url, "a")
	tables, err := worldTables(from.ctx, from.s.readers)
	from.ok(err)
	equal(t, "tables", len(tables), to.count(`pg_tables WHERE schemaname = 'public'`)-1)
	for _, table := range tables {
		equal(t, table, to.dump(table), from.dump(table))
	}
	equal(t, "items", to.enter(ada.Character.ID, cellar).Character.Items, ada.Character.Items)
	equal(t, "the next character", to.create(0, "New").ID, 3)
}

func firstFormatIsCopied(t *testing.T, url string) {
	to, dir := nodeFixture(t, url, "a"), t.TempDir()
	to.ok(os.WriteFile(filepath.Join(dir, File), to.read("testdata/format1.db"), 0o600))
	_, err := CopyToPostgres(to.ctx, dir, url, nil)
	to.ok(err)
	equal(t, "characters, ranked and in no zone", to.count(`characters WHERE deepest > 0 AND zone_depth IS NULL`), 3)
}

func failedCopyLeavesNothing(t *testing.T, url string) {
	dir := t.TempDir()
	from, to := fixtureIn(t, dir), nodeFixture(t, url, "a")
	from.create(0, "Ada")
	from.ok(from.s.Close())
	to.ok(to.s.writer.exec(to.ctx, `ALTER TABLE characters ADD CHECK (name <> 'Ada')`))
	if _, err := CopyToPostgres(to.ctx, dir, url, nil); !strings.Contains(fmt.Sprint(err), "table characters") {
		t.Errorf("got %v", err)
	}
	equal(t, "accounts", to.count("accounts"), 0)
}
