package main

import (
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
	"example.com/undercroft/server/testdata/pgtest"
)

func TestAWorldIsMigratedAndPlayedThroughPgBouncer(t *testing.T) {
	t.Parallel()
	pg := pgtest.Start(t)
	pooled, data := pg.Pooled(t, pg.NewDatabase(t)), stoppedWorld(t, "ada")
	endsWith(t, 0, []string{"migrate", "--data", data, "--db", pooled})
	server := rig.StartIn(t, data, "--db", pooled)
	bob := server.Join("bob", withKey("bob"))
	there := bob.Step(rig.East)
	bob.Quit()
	server.Restart(syscall.SIGTERM) // on the same connections to PostgreSQL
	if s := playsAs(server.Connect("bob", withKey("bob")), "bob"); s.Position() != there {
		t.Errorf("want bob at %v:\n%s", there, s)
	}
}

// What a node last wrote lies in the future once the database's clock has stepped back.
func TestALeaseDatedInTheFutureIsNoLease(t *testing.T) {
	t.Parallel()
	cluster := rig.StartCluster(t)
	owner, gateway := cluster.Add("zones"), cluster.Add("gateway")
	ada := gateway.Join("ada")
	heir := cluster.Add("zones")
	owner.Stop(syscall.SIGKILL)
	ask[string](t, cluster.DB, `UPDATE nodes SET renewed_at = renewed_at + 3600000 WHERE id = '`+owner.Node()+`' RETURNING id`)
	rig.Until(t, "the zone to move", func() bool {
		return ask[bool](t, cluster.DB, `SELECT EXISTS (SELECT 1 FROM zones WHERE node = '`+heir.Node()+`')`)
	})
	ada.Quit()
}

func TestTheManualsDumpIsPrivateAndRestoresTheSameWorld(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/cluster.md")
	check(t, err)
	pg, home := pgtest.Start(t), t.TempDir()
	follow := func(program, database string) {
		t.Helper()
		address, err := url.Parse(database)
		check(t, err)
		password, _ := address.User.Password()
		address.User = url.User("undercroft")
		check(t, os.WriteFile(filepath.Join(home, ".pgpass"), []byte("*:*:*:undercroft:"+password+"\n"), 0o600))
		recipe := regexp.MustCompile("```sh\n([^`]*" + program + " [^`]*)```").FindSubmatch(manual)[1]
		shell := exec.Command("sh", "-ec", "umask 022\n"+strings.Replace(string(recipe), "postgres://undercroft@localhost/undercroft", `"$1"`, 1), "sh", address.String())
		shell.Dir, shell.Env = home, []string{"HOME=" + home, "PATH=" + pg.Programs() + ":" + os.Getenv("PATH")}
		if got := rig.Run(t, shell); got.Status != 0 {
			t.Fatalf("%s gave %+v", recipe, got)
		}
	}
	old, restored := pg.NewDatabase(t), pg.NewDatabase(t)
	data := stoppedWorld(t, "ada", "--db", old)
	follow("pg_dump", old)
	dump, err := os.Stat(filepath.Join(home, "world.dump"))
	check(t, err)
	if dump.Mode().Perm() != 0o600 {
		t.Errorf("the dump has mode %v", dump.Mode())
	}
	follow("pg_restore", restored)
	servesWorldOf(t, "ada", data, "--db", restored)
}
