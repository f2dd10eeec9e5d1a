package main

import (
	"strings"
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// keep is a game of two floors, whose king falls to one tap from anywhere in sight.
const keep = `
game = { title = "Cellars" }
player = { attack = "tap", abilities = ["tap"], pace = "50ms" }
vital.health = { name = "HP", max = "2" }
ability.tap = { name = "Tap", range = 7, cooldown = "500ms", effects = [{ kind = "damage", amount = 2 }] }
creature.king = { name = "king", wanders = false, encounter = { phases = [{}] } }
fixture.shrine = { name = "shrine", glyph = "^", shrine = true }
floor.gate = { name = "The Gate", depth = 1, mapped = true }
floor.hall = { name = "The Hall", depth = 2, mapped = true, boss = "king", fixtures = ["shrine"] }
`

// startKeep has ada on the second floor of the keep.
func startKeep(t *testing.T) (adminServer, *rig.Client) {
	t.Helper()
	s := startAdminServer(t)
	s.write(s.pack, keep)
	s.do("reload")
	ada := s.Join("ada", withKey("ada"))
	s.do("teleport ada 2")
	ada.WaitFor("D2 ")
	return s, ada
}

func TestABeatenBossComesBackOnlyWhenAskedAtAnyDoor(t *testing.T) {
	s, ada := startKeep(t)
	s.do("spawn ada king")
	ada.WaitFor("king")
	ada.Press("1")
	ada.WaitFor("You kill the king")
	s.Restart(syscall.SIGTERM)

	for _, ask := range []func(*rig.Client){
		func(c *rig.Client) { enterLine(c, "/rematch") },
		func(c *rig.Client) { c.Visit("^", "Fight the king again"); c.Press(rig.Enter) },
	} {
		ada = s.Connect("ada", withKey("ada"))
		ada.WaitFor("The king is beaten")
		ask(ada)
		ada.WaitFor("The king is back")
		s.Restart(syscall.SIGTERM)
	}
	robin := dialAPI(t, s.Server, `{"type":"create","name":"robin"}`)
	robin.next("view")
	robin.send(`{"type":"rematch"}`)
	robin.next("log", func(m apiMessage) bool { return m.Text == "This floor has no boss." })
}

func TestARecordWithoutLabelsFollowsAFloorThatMovedWhileItsPlayerWasAway(t *testing.T) {
	s, _ := startKeep(t)
	s.Stop(syscall.SIGTERM)
	db := database(t, s.Data, "rw")
	_, err := db.Exec(`UPDATE characters SET record = json_remove(record, '$.floors');
		DELETE FROM settings WHERE name = 'first outline'`)
	check(t, err)
	check(t, db.Close())
	s.Resume() // the upgrade

	s.write(s.pack, strings.Replace(keep, "depth = 2", "depth = 3", 1)+`floor.moat = { name = "The Moat", depth = 2 }`)
	s.Restart(syscall.SIGTERM)
	s.Connect("ada", withKey("ada")).WaitFor("D3 ")
}

func TestARollUnderWayAtAStopIsMailed(t *testing.T) {
	s := startAdminServer(t)
	s.write(s.pack, cellars+`
item.gem = { name = "gem" }
loot.gem = { drops = [{ item = "gem" }] }
creature.goat = { name = "goat", wanders = false, loot = ["gem"] }`)
	s.do("reload")
	ada, bob := s.Join("ada"), s.Join("bob")
	formParty(ada, bob, "bob")
	enterLine(ada, "/loot need")
	bob.WaitFor("loot rule is now")
	s.do("spawn ada goat")
	for _, c := range []*rig.Client{ada, bob} {
		c.WaitFor("goat")
		c.Press("1")
	}
	bob.WaitFor("1 of 2: gem")
	s.Stop(syscall.SIGTERM)

	var letters int
	check(t, database(t, s.Data, "ro").QueryRow(`SELECT count(*) FROM items WHERE kind = 'gem' AND mailed`).Scan(&letters))
	if letters != 2 {
		t.Errorf("%d gems were mailed, want 2", letters)
	}
}
