package main

import (
	"database/sql"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestTheBannedAreOnNoBoardAtAnyDoor(t *testing.T) {
	t.Parallel()
	s := addAdmin(t, rig.StartWeb(t))
	s.do("audit", "The audit log has no entries yet.")
	for _, name := range []string{"ada", "bob", "cyd"} {
		s.Join(name, keyOf(name)).Quit()
	}
	db, err := sql.Open("sqlite", databaseIn(s.Data)+"?_busy_timeout=5000")
	check(t, err)
	_, err = db.Exec(`INSERT INTO obituaries (id, name, level, depth, killer, died_at) SELECT 1000 + id, name, 1, 1, 'a rat', 1 FROM characters`)
	check(t, err)
	check(t, db.Close())
	shows := func(want map[string]int) {
		t.Helper()
		rig.Until(t, "the boards to follow the bans", func() bool {
			_, web := askHTTP(t, s.URL("/api/v1/top"))
			ssh := s.Exec("script", "top --json").Stdout
			for name, times := range want {
				if strings.Count(web, `"`+name+`"`) != times || strings.Count(ssh, `"`+name+`"`) != times {
					return false
				}
			}
			return true
		})
	}
	s.do("mute ada")
	s.do("ban bob")
	s.do("ban " + fingerprintOf("cyd"))
	shows(map[string]int{"ada": 2, "bob": 0, "cyd": 0})
	s.do("unban bob")
	shows(map[string]int{"ada": 2, "bob": 2, "cyd": 0})
}
