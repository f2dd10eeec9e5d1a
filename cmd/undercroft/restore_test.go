package main

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestRestoreSaysWhomItLetsBackIn(t *testing.T) {
	t.Parallel()
	s, backup := addAdmin(t, rig.Start(t)), filepath.Join(t.TempDir(), "backup")
	s.write(s.admins, keyLine("root")+"moderator "+keyLine("mod"))
	for _, name := range []string{"ada", "bob", "cyd", "dee"} {
		s.Join(name, keyOf(name)).Quit()
	}
	s.do("ban dee")
	endsWith(t, 0, []string{"backup", "--data", s.Data, backup})
	s.write(s.admins, keyLine("root")+keyLine("new"))
	for _, command := range []string{"ban bob", "mute cyd", "ban 192.0.2.0/24", "unban dee", "maintenance on"} {
		s.do(command)
	}
	s.Stop(syscall.SIGTERM)
	db, err := sql.Open("sqlite", databaseIn(s.Data))
	check(t, err)
	_, err = db.Exec(`DELETE FROM account_keys WHERE fingerprint = $1`, fingerprintOf("ada"))
	check(t, err)
	check(t, db.Close())

	restore := []string{"restore", "--data", s.Data, backup}
	said := endsWith(t, 0, restore,
		"The ban of bob is undone", "The mute of cyd is undone", "The ban of 192.0.2.0/24 is undone", "The ban of dee holds again",
		"mod@desk ("+fingerprintOf("mod")+") has the role of moderator again", "new@desk", "Maintenance is off",
		"The revoked key "+fingerprintOf("ada")+" opens the account of ada again")
	if strings.Contains(said, "root@desk") {
		t.Errorf("it names an admin who stays one:\n%s", said)
	}
	if said := endsWith(t, 0, restore); strings.Count(said, "\n") != 2 {
		t.Errorf("restoring what is there already said:\n%s", said)
	}
	endsWith(t, 0, []string{"restore", "--data", stoppedWorld(t, "eve"), backup}, "another world")
}

func TestADashIsStandardInputOrOutput(t *testing.T) {
	t.Parallel()
	s, dir := addAdmin(t, rig.Start(t)), t.TempDir()
	s.Join("ada")
	piped := func(input string, args ...string) rig.Result {
		cmd := rig.Command(t, args...)
		cmd.Dir, cmd.Stdin = dir, strings.NewReader(input)
		return rig.Run(t, cmd)
	}
	backup := piped("", "backup", "--data", s.Data, "-")
	half := piped(backup.Stdout[:len(backup.Stdout)/2], "restore", "--data", "data", "-")
	if left, _ := os.ReadDir(dir); backup.Status != 0 || len(left) > 0 || !strings.Contains(half.Stderr, "cut short") {
		t.Fatalf("the backup said %q, half of it gave %+v, and they left %v", backup.Stderr, half, left)
	}
	if got := piped(backup.Stdout, "restore", "--data", "data", "-"); got.Status != 0 {
		t.Fatalf("got %+v", got)
	}
	servesWorldOf(t, "ada", filepath.Join(dir, "data"))

	s.do("replay 1.1")
	replays, err := filepath.Glob(filepath.Join(s.Data, "replays", "*"))
	check(t, err)
	replay, err := os.ReadFile(replays[0])
	check(t, err)
	if got := piped(string(replay), "replay", "-"); got.Status != 0 {
		t.Errorf("replay gave %+v", got)
	}
	if got := piped("no figures", "bench", "--chart", "-"); !strings.Contains(got.Stderr, "cannot chart standard input") {
		t.Errorf("bench gave %+v", got)
	}
}
