package store

import "testing"

func sqliteIn(t testing.TB, dir string) func() *Store {
	return func() *Store {
		t.Helper()
		s, err := Open(t.Context(), dir)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { s.Close() })
		return s
	}
}

func freshSQLite(t testing.TB) func() *Store { return sqliteIn(t, t.TempDir()) }

func TestSQLiteKeepsTheContract(t *testing.T) { runContract(t, freshSQLite) }
