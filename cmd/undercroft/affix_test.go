package main

import (
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// armoury has a goat that drops two pieces, of which the bag holds one.
const armoury = `
goods = { slots = ["hand"], bag_size = 1 }
stat.might = { name = "Might" }
item.axe = { name = "axe", slot = "hand" }
affix.keen = { name = "keen", bonuses.might = 10 }
loot.axe = { drops = [{ item = "axe", level = 3, affixes = ["keen"] }] }
creature.goat = { name = "goat", wanders = false, loot = ["axe", "axe"] }
fixture.mailbox = { name = "mailbox", glyph = "=", mailbox = true }
`

func TestAnItemKeepsItsLevelAndAffixesThroughMailAndABackupAndIsRetuned(t *testing.T) {
	s, backup := startAdminServer(t), filepath.Join(t.TempDir(), "backup")
	pack := strings.NewReplacer(`"Upper",`, `"Upper", mapped = true, fixtures = ["mailbox"],`, "amount = 1 ", "amount = 10 ").Replace(cellars) + armoury
	s.write(s.pack, pack)
	s.do("reload")
	ada := s.Join("ada", withKey("ada"))
	s.do("spawn ada goat")
	ada.WaitFor("goat")
	ada.Press("1")
	ada.WaitFor("You kill the goat")
	ada.Press("e")
	ada.WaitFor("keen axe goes to your mailbox")
	s.Stop(syscall.SIGTERM)
	endsWith(t, 0, []string{"backup", "--data", s.Data, backup})
	endsWith(t, 0, []string{"restore", "--data", s.Data, backup})

	s.write(s.pack, strings.Replace(pack, `"keen", bonuses.might = 10`, `"honed", bonuses.might = 20`, 1))
	s.Resume()
	ada = s.Connect("ada", withKey("ada"), rig.Size(80, 24)) // too narrow to show the bag beside the map
	ada.Visit("=", "honed axe")
	ada.Press(rig.Esc)
	ada.Wait("the mailbox to close", func(s rig.Screen) bool { return !s.Contains("honed axe") })
	ada.Press("i")
	ada.WaitFor("honed axe")
	ada.WaitFor("+24 Might")
}
