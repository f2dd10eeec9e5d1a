package main

import (
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestAPhoneTradesByTouchWithAKeyboard(t *testing.T) {
	t.Parallel()
	server, page := addAdmin(t, rig.StartWeb(t, "--seed", "7")), rig.Browser(t)
	page.Visit(server.URL("/"))
	page.Begin("Wanda")
	page.Phone(390, 844)
	page.WaitFor("Tap a tile")
	bram := server.Join("Bram")
	server.do("give Wanda gold 50")
	server.do("give Bram spear")
	bram.WaitFor("spear")

	enterLine(bram, "/trade Wanda")
	page.WaitFor("Bram asks to trade")
	page.Screenshot("trade-asked")
	page.TapText("Bram asks to trade")
	page.WaitFor("Decline")
	page.TapText("Accept")
	page.WaitFor("Bram offers")
	bram.WaitFor("Wanda offers")
	bram.Press("w" + rig.Enter) // the last in the bag
	page.WaitFor("Bram offers the boar spear")
	page.TapText("$0")
	page.WaitFor("[All]")
	page.TapText("[All]")
	page.WaitFor("50 of your 50")
	page.TapText("spear")
	page.WaitFor("You need level 2")
	page.Screenshot("trade-offers")

	bram.WaitFor("Wanda now offers 50 gold")
	bram.Press("c")
	bram.WaitFor("Trade with Wanda")
	bram.Press(rig.Enter)
	page.WaitFor("confirmed")
	page.TapText("[Confirm]")
	page.WaitFor("Go back")
	page.Screenshot("trade-review")
	page.TapText("  Confirm  ")
	page.WaitFor("is done")
	page.Tap(`[data-key="i"]`)
	page.WaitFor("Carried")
	page.WaitFor("boar spear")
	page.Screenshot("trade-done")
	bram.Wait("the gold", func(s rig.Screen) bool { return s.Contains("is done") && s.Gold() == 50 })
}
