package main

import (
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
	"example.com/undercroft/server/testdata/pgtest"
)

func TestAWorldIsMigratedAndPlayedThroughPgBouncer(t *testing.T) {
	t.Parallel()
	pg := pgtest.Start(t)
	url, data := pg.Pooled(t, pg.NewDatabase(t)), stoppedWorld(t, "ada")
	endsWith(t, 0, []string{"migrate", "--data", data, "--db", url})
	server := rig.StartIn(t, data, "--db", url)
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
