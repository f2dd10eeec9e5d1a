//go:build unix

package main

import (
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// awaitAfresh reads until a client has been sent a fresh map and a line with some
// text. The clock may not fall before that map.
func (c *apiClient) awaitAfresh(text string) {
	c.t.Helper()
	type message struct {
		Type, Text string
		Fresh      bool
		Now        int
	}
	fresh, told, now := false, false, 0
	for !fresh || !told {
		m := readInto[message](c)
		fresh = fresh || m.Fresh
		told = told || strings.Contains(m.Text, text)
		if m.Type == "view" {
			if m.Now < now && !fresh {
				c.t.Fatalf("now fell from %d to %d with no fresh map", now, m.Now)
			}
			now = m.Now
		}
	}
}

func TestAZoneMadeAfreshSaysSoAtEveryDoor(t *testing.T) {
	s := startAdminServer(t)
	robin := dialAPI(t, s.Server, creating("robin"))
	robin.next("view")
	s.do("restart 1.1") // alone, a player gets the same id again
	robin.awaitAfresh("restarted this floor")
	s.write(s.pack, strings.Replace(cellars, "Cellars", "Vaults", 1))
	s.do("reload")
	robin.awaitAfresh("starts afresh")

	ada, bob := s.Join("ada"), s.Listen("bob")
	bob.Hear("Press Enter to begin")
	bob.Press(rig.Enter)
	bob.Hear("Depth 1")
	s.do("restart 1.1")
	ada.WaitFor("restarted this floor")
	bob.Hear("restarted this floor")
}

func TestAnAdminsShutdownGivesItsReasonAtEveryDoor(t *testing.T) {
	s := startAdminServer(t)
	ada, robin := s.Join("ada"), dialAPI(t, s.Server, creating("robin"))
	robin.next("view")
	s.do("shutdown now Upgrading")
	s.expectDisconnect(ada, "Reconnect once it is back. Reason: Upgrading")
	if m := robin.next("farewell"); !m.Retry || !strings.Contains(m.Reason, "Upgrading") {
		t.Errorf("a program was told %+v", m)
	}
}

func TestAClusterCarriesAVastFloorAndExplainsEachStop(t *testing.T) {
	t.Parallel()
	s := adminServer{t: t, admins: filepath.Join(t.TempDir(), "keys"), pack: filepath.Join(t.TempDir(), "pack.toml")}
	s.write(s.admins, keyLine("root"))
	vast := strings.Replace(cellars, "depth = 1, width = 20, height = 20, rooms = 3,", "depth = 1, mapped = true, width = 300, height = 300, rooms = 3,", 1)
	s.write(s.pack, vast)
	cluster := rig.StartCluster(t, "--seed", "7", "--admins", s.admins, "--content", filepath.Dir(s.pack), "--http", "localhost:0")
	s.Server = cluster.Add("gateway")
	leaving, first := cluster.Add("gateway"), cluster.Add("zones")
	robin := dialAPI(t, s.Server, creating("robin"))
	robin.next("view")

	s.do("map 1.1", "robin")
	s.write(s.pack, vast+strings.Repeat("# Enough of these make the pack longer than one message.\n", 18_000))
	s.do("reload", "Reloaded")
	robin.awaitAfresh("starts afresh")

	ada := leaving.Join("ada")
	cluster.Add("zones")
	first.Stop(syscall.SIGTERM)
	robin.awaitAfresh("moved to another server")
	ada.WaitFor("moved to another server")

	leaving.Signal(syscall.SIGTERM)
	s.expectDisconnect(ada, "the game goes on. Reconnect now.")
	s.Signal(syscall.SIGTERM)
	if m := robin.next("farewell"); !m.Retry || !strings.Contains(m.Reason, "If it is a restart, reconnect") {
		t.Errorf("the last gateway said %+v", m)
	}
}
