package store

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

func (f *fixture) tables() []string {
	f.Helper()
	list := `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`
	if f.s.Shared() {
		list = `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
	}
	names, err := column[string](f.s.readers.QueryContext(f.ctx, list))
	f.ok(err)
	return slices.DeleteFunc(names, func(name string) bool { return name == versionTable })
}

// traces lists the tables that have some text in any column, in any case.
func (f *fixture) traces(text string) (found []string) {
	f.Helper()
	for _, table := range f.tables() {
		rows, err := exportRows(f.ctx, f.s.readers, `SELECT * FROM `+table+` WHERE CAST($1 AS BIGINT) = 0`, 0)
		f.ok(err)
		if strings.Contains(strings.ToLower(fmt.Sprintf("%s", rows)), strings.ToLower(text)) {
			found = append(found, table)
		}
	}
	slices.Sort(found)
	return found
}

func TestEveryTableSaysWhatBecomesOfItsRows(t *testing.T) {
	t.Parallel()
	f := newFixture(t, freshSQLite)
	manual, err := os.ReadFile("../../../docs/security.md")
	f.ok(err)
	var described []string
	for _, kept := range keptTables() {
		described = append(described, kept.table)
		if (kept.export == "") == (kept.withheld == "") {
			t.Errorf("%s needs either an export, or the reason that it is withheld", kept.table)
		}
		if kept.expire == nil && kept.limit == "" {
			t.Errorf("%s needs an expiry or a limit", kept.table)
		}
		if kept.withheld != notPersonal && !strings.Contains(string(manual), "`"+kept.table+"`") {
			t.Errorf("docs/security.md does not say what `%s` keeps, and for how long", kept.table)
		}
	}
	equal(t, "the tables in keptTables", slices.Sorted(slices.Values(described)), slices.Sorted(slices.Values(f.tables())))
}

func oldRowsAreSwept(f fixture) {
	const century = 100 * 365 * oneDay
	claims := 0
	for range 3 {
		claimed, err := f.s.ClaimSweep(f.ctx, century)
		f.ok(err)
		if claimed {
			claims++
		}
	}
	equal(f, "claims of one period", claims, 1)

	ada, gone, muted := f.create(0, "Ada"), f.create(0, "Gone"), f.create(0, "Muted")
	f.finish(ada, "best", "")
	f.finish(ada, "lesser", "")
	f.ok(f.s.CloseRun(f.ctx, f.pack(), "best"))
	f.ok(f.s.CloseRun(f.ctx, f.pack(), "lesser"))
	f.ok(f.s.Ignore(f.ctx, ada.Account, gone.ID))
	f.ok(f.s.Sanctions().Add(f.ctx, &Sanction{Penalty: Mute, Scope: OfAccount, Subject: fmt.Sprint(muted.Account)}))
	f.ok(f.s.People().DeleteCharacter(f.ctx, gone.ID))
	f.ok(f.s.People().DeleteCharacter(f.ctx, muted.ID))
	soon := time.Now().Add(time.Hour).UnixMilli()
	f.ok(f.s.writer.exec(f.ctx, `WITH RECURSIVE n (i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 1000 + $1)
		INSERT INTO sanctions SELECT i, 'ban', 'key', 'k' || i, '', '', '', 0, $2 FROM n`, sweepPage, soon))

	for _, sweep := range []struct {
		after time.Duration
		want  map[string]int
	}{
		{0, map[string]int{}},
		{oneDay, map[string]int{"sanctions": sweepPage + 1}},
		{31 * oneDay, map[string]int{"accounts": 1, "former_names": 1}},
		{366 * oneDay, map[string]int{"runs": 1}},
	} {
		removed, err := f.s.Sweep(f.ctx, time.Now().Add(sweep.after))
		f.ok(err)
		equal(f, fmt.Sprint("removed after ", sweep.after), removed, sweep.want)
	}
	f.ok(failure(f.s.RunReport(f.ctx, "best")))
	equal(f, "accounts, with that of the muted", f.count("accounts"), 2)
}
