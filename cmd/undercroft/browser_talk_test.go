package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// tollPack has a keeper beside the stairs, and no creature.
const tollPack = `
game.title = "Toll"
player = { attack = "poke", abilities = ["poke"] }
vital.health = { name = "HP", max = "30" }
ability.poke = { name = "Poke", effects = [{ kind = "damage", amount = 1 }] }
fixture.keeper = { name = "keeper", glyph = "&", dialogue = "keeper" }

[floor.bridge]
name = "Bridge"
depth = 1
generator = "drawn"
map = '''
  #########
  #.......#
  #..<K..>#
  #.......#
  #########
'''
legend.K = { fixture = "keeper" }

[dialogue.keeper]
says = "Nobody crosses without paying, and nobody has paid since the flood."
choices = [
  { text = "What happened to the last one who tried to swim across?", goto = "flood" },
  { text = "Here is the toll.", do = [{ kind = "take", gold = 500 }] },
]

[dialogue.flood]
says = "He left me his boots."
choices = [{ text = "I shall fetch him.", do = [{ kind = "start_quest", quest = "boots" }] }]

[quest.boots]
name = "Boots"
hidden = true
objectives = [{ kind = "talk", fixture = "keeper", text = "Report" }]
`

func TestAConversationCanBeHeldByTouchOnBothPages(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "toll.toml"), []byte(tollPack), 0o600); err != nil {
		t.Fatal(err)
	}
	page, server := rig.Browser(t), rig.StartWeb(t, "--content", dir)
	page.Phone(390, 844)
	page.Visit(server.URL("/"))
	page.WaitFor("Tap Enter")
	page.Tap("#form .primary")
	page.WaitFor("Tap a tile")
	shows := func(text string) func() bool { return func() bool { return page.Screen().Contains(text) } }
	page.Tap("#use")
	page.WaitFor("swim")
	page.Screenshot("phone-talk")
	page.InsistOn("swim", shows("his boots"))
	page.InsistOn("I shall fetch", shows("New quest: Boots"))

	page = rig.Browser(t)
	page.Do(chromedp.EmulateViewport(390, 700, coarse()))
	enter3D(page, server, "ada")
	page.Press("e")
	page.Until(`document.querySelector("#inventory:not([hidden]) .spoken button:disabled")?.textContent === "Here is the toll. (500 gold)"`)
	page.Screenshot("3d-talk")
	page.Do(chromedp.Click(chromedp.CSS(".spoken button")))
	page.Until(`document.querySelector(".spoken p").textContent === "He left me his boots."`)
	page.Do(chromedp.Click(chromedp.CSS(".spoken button")))
	page.Until(`document.getElementById("inventory").hidden && document.getElementById("log").textContent.includes("New quest: Boots")`)
}
