package main

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestASaleIsUndoneAfterARestartInThePlainMode(t *testing.T) {
	t.Parallel()
	server, key := rig.Start(t, "--seed", "7"), withKey("ada")
	ada := enterPlain(server, "ada", key)
	choose := func(entry string) { ada.Press(ada.Hear(`^(\d+)\. ` + entry)[1] + rig.Enter) }
	ada.Press("/go pedlar" + rig.Enter)
	choose("Sell")
	choose(".*potion")
	ada.Hear(`^Enter: Sell for `)
	ada.Press(rig.Enter + rig.Enter)
	paid := ada.Hear(`^You sell the .* for (\d+) gold`)[1]
	ada.Quit()
	server.Restart(syscall.SIGTERM)

	ada = server.Listen("ada", key)
	ada.Hear(`^Depth 1, `)
	ada.Press("/go pedlar" + rig.Enter)
	choose("Buy back")
	choose(".*potion")
	ada.Hear(`^Enter: Buy back for \$` + paid)
	ada.Press(rig.Enter)
	ada.Hear(`^The last ten things`) // so the double press sold only one
	if want := "back for " + paid + " gold"; !strings.Contains(ada.Output(), want) {
		t.Errorf("%q was not said:\n%s", want, ada.Output())
	}
}

func TestWordsAndKeysGoWhereTheyWereMeantOverSSH(t *testing.T) {
	t.Parallel()
	server := rig.Start(t, "--seed", "7")
	ada, bob := server.Join("ada"), server.Join("bob")
	for i, start := range []string{" /w bob ", "／w\u3000bob\u3000"} {
		enterLine(ada, fmt.Sprint(start, "secret ", i))
		bob.WaitFor(fmt.Sprint("[from ada] secret ", i))
	}
	goal := ada.Screen().Position().Add(rig.South)
	ada.Press(rig.Enter)
	ada.WaitFor("Nearby:")
	ada.Press("\x1bs")
	waitAtTile(ada, goal)
}

func TestTheProtocolRefusesALineThatItWouldHaveToCut(t *testing.T) {
	t.Parallel()
	say := func(text string) string { return fmt.Sprintf(`{"type":"say","text":%q}`, text) }
	full := strings.Repeat("é", 240)
	ada := dialAPI(t, rig.StartWeb(t), `{"type":"create","name":"ada"}`, say(full+" and more"))
	if refusal := ada.next("error"); !strings.Contains(refusal.Message, "240 characters") {
		t.Errorf("the refusal is %+v", refusal)
	}
	ada.send(say(full))
	ada.next("chat", func(m apiMessage) bool { return m.Text == full })
}

func TestABrowserWheelsToSellAndBuysBack(t *testing.T) {
	t.Parallel()
	page := rig.StartWeb(t, "--seed", "7").Open()
	page.Begin("ada")
	m := page.WaitMap("the pedlar", func(m rig.Map) bool { return len(tilesShowing(m, "%")) == 1 })
	page.ClickTile(m, tilesShowing(m, "%")[0]) // on the map, where he stays put; a list's rows may move
	page.WaitFor("Walk on")
	page.Until(`document.querySelector("#screen").dispatchEvent(new WheelEvent("wheel", {deltaY: -120}))`) // round to the last entry
	page.Press(rig.Enter)
	page.WaitFor("Sell for")
	page.Click(page.Find("Sell for"))
	page.WaitFor("BUY BACK")
	page.Click(page.Find("BUY BACK"))
	page.WaitFor("Buy back for")
	page.Press(rig.Enter)
	page.WaitFor("The last ten things")
}
