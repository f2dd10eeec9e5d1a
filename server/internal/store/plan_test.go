package store

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/server/testdata/pgtest"
)

// statements finds the SQL in this package's source, with the function that runs each.
func (f *fixture) statements() map[string]string {
	f.Helper()
	names, err := filepath.Glob("*.go")
	f.ok(err)
	set, files := token.NewFileSet(), []*ast.File(nil)
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(set, name, nil, 0)
		f.ok(err)
		files = append(files, file)
	}
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	_, _ = (&types.Config{Error: func(error) {}}).Check("store", set, files, info) // constants need no imports

	isSQL, found := regexp.MustCompile(`^(SELECT|UPDATE|DELETE|INSERT) `), map[string]string{}
	for _, file := range files {
		for _, declared := range file.Decls {
			function, ok := declared.(*ast.FuncDecl)
			if !ok {
				continue
			}
			ast.Inspect(function, func(node ast.Node) bool {
				expression, _ := node.(ast.Expr)
				value := info.Types[expression].Value
				if value != nil && value.Kind() == constant.String && isSQL.MatchString(constant.StringVal(value)) {
					found[constant.StringVal(value)] = function.Name.Name
				}
				return value == nil
			})
		}
	}
	return found
}

// plan returns the last column of an EXPLAIN.
func (f *fixture) plan(explain string, args ...any) (steps []string, err error) {
	err = f.s.writer.do(f.ctx, func(tx *tx) error {
		rows, err := tx.query(explain, args...)
		if err != nil {
			return err
		}
		steps, err = collect(rows, func(row scanner, step *string) error {
			if f.s.Shared() {
				return row.Scan(step)
			}
			return row.Scan(new(int), new(int), new(int), step)
		})
		return err
	})
	return steps, err
}

// SQLite has no statistics here, so its plans are the same for any number of rows.
func TestNoStatementReadsAllOfATableThatGrows(t *testing.T) {
	t.Parallel()
	f := newFixture(t, freshSQLite)
	// These hold no more than who is online, or stop at the LIMIT of a query in their order.
	bounded := regexp.MustCompile(`^SCAN (CONSTANT ROW|settings|zones|nodes|invitations|obituaries|sqlite_schema|undercroft_schema|` +
		`\w+ USING (COVERING )?INDEX (characters_by_(zone|rank|absence)|recordings_by_age))`)
	mayScan := map[string]string{
		"Obituaries":        "only the latest deaths are kept",
		"obituariesOn":      "likewise",
		"Entries":           "a search for any text, in an audit log of bounded length",
		"CountCharacters":   "it counts them all, in an index",
		"rankAll":           "once, at the start",
		"latestAbilities":   "once, at the first start after an upgrade",
		"allCredentials":    "for a restore",
		"accountNames":      "for a restore",
		"recountRecordings": "only after rows have been deleted by hand",
		"Passes":            "it lists them all, and there are MaxPasses at most",
		"addPass":           "it counts them, likewise",
		"EntryCodes":        "it lists them all, and each goes a month after its end",
		"Schedule":          "it counts at most MaxAnnouncements",
		"Scheduled":         "it lists at most MaxAnnouncements",
		"Unclaimed":         "it goes through the few rows that its subquery has found by index",
		"worldTables":       "for a migration",
	}
	var planned []string
	for statement, function := range f.statements() {
		steps, err := f.plan("EXPLAIN QUERY PLAN "+statement, make([]any, 20)...)
		if err != nil || mayScan[function] != "" {
			continue // the former is for PostgreSQL alone
		}
		planned = append(planned, function)
		for _, step := range steps {
			if strings.HasPrefix(step, "SCAN ") && !bounded.MatchString(step) {
				t.Errorf("%s has the step %q in:\n%s", function, step, statement)
			}
		}
	}
	for _, function := range []string{"Leaders", "SearchCharacters", "forget", "FindCharacter", "place"} {
		if !slices.Contains(planned, function) {
			t.Errorf("no statement of %s was planned", function)
		}
	}
}

func TestNoQueryReadsAllOfABoard(t *testing.T) {
	t.Parallel()
	f := newFixture(t, freshSQLite)
	for query, index := range map[string]string{selectListed: "by_run (run=? AND board=?)", selectPlaces: "by_place", selectBoard: "by_place"} {
		steps, err := f.plan("EXPLAIN QUERY PLAN "+query, make([]any, 3)...)
		f.ok(err)
		if plan := strings.Join(steps, "\n"); !strings.Contains(plan, "board_entries_"+index) {
			t.Errorf("%s\nhas the plan:\n%s", query, plan)
		}
	}
}

func TestDeletingARowFindsThoseThatReferToItByIndex(t *testing.T) {
	t.Parallel()
	f := newFixture(t, freshSQLite)
	rows, err := f.s.readers.QueryContext(f.ctx, `SELECT t.name || '.' || k."from" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
		WHERE t.type = 'table' AND NOT EXISTS (SELECT 1 FROM pragma_index_list(t.name) i, pragma_index_info(i.name) c
			WHERE c.seqno = k.seq AND c.name = k."from")`)
	f.ok(err)
	unindexed, err := collect(rows, func(row scanner, column *string) error { return row.Scan(column) })
	f.ok(err)
	equal(t, "references with no index", unindexed, nil)
}

func TestPostgresListsAHundredThousandCharactersByIndex(t *testing.T) {
	t.Parallel()
	f := nodeFixture(t, pgtest.Start(t).NewDatabase(t), "a")
	ada := f.create(0, "Ada")
	const batch = 10_000 // each within a statement's time
	for first := 2; first < 100_000; first += batch {
		f.ok(f.s.writer.exec(f.ctx, `INSERT INTO characters (id, account, name, skeleton, level, depth, played_at, record)
			SELECT i, $1, 'P' || i, 'p' || i, 1 + i % 20, 1, i, '' FROM generate_series($2::int, $3::int) AS i`, ada.Account, first, first+batch-1))
	}
	f.ok(f.s.writer.exec(f.ctx, `ANALYZE`))
	for index, query := range map[string]struct {
		text string
		args []any
	}{
		"characters_by_rank":    {selectLeaders, []any{20, 0}},
		"characters_by_name":    {selectObituaries, []any{20, 0}},
		"characters_by_zone":    {selectOnline, nil},
		"characters_by_absence": {selectOffline, []any{containing(""), 500}},
	} {
		steps, err := f.plan("EXPLAIN "+query.text, query.args...)
		f.ok(err)
		if plan := fmt.Sprint(steps); !strings.Contains(plan, index) || strings.Contains(plan, "Seq Scan on characters") {
			t.Errorf("want %s, and no scan, in:\n%s", index, strings.Join(steps, "\n"))
		}
	}
}
