package store

import (
	"strings"
	"testing"

	"example.com/undercroft/server/testdata/pgtest"
)

func TestTablesAreNotUpgradedUnderALiveNode(t *testing.T) {
	t.Parallel()
	const firstRelease = 5 // its last migration
	ok := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	url := pgtest.Start(t).NewDatabase(t)
	config, err := parsePostgres(url)
	ok(config, err)
	db := pool(config, 1)
	defer db.Close()
	steps, err := migrations(postgresDialect, db)
	ok(steps, err)
	ok(steps.UpTo(t.Context(), firstRelease))
	ok(db.Exec(`INSERT INTO nodes VALUES ('elder', TRUE, TRUE, 'p1', 0, 'v1', ` + clock + `, 3600000)`))

	_, err = OpenPostgres(t.Context(), url, "newcomer")
	if err == nil || !strings.Contains(err.Error(), "in use by node elder, of an earlier release") {
		t.Fatalf("got %v", err)
	}
	version, err := steps.GetDBVersion(t.Context())
	ok(version, err)
	equal(t, "the format", version, firstRelease)

	ok(db.Exec(`UPDATE nodes SET renewed_at = renewed_at - lasts`)) // it has crashed
	postgresAt(t, url, "newcomer")()
}
