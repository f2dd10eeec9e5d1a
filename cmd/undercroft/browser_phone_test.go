package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// touchFaults lists whatever on the page a finger would find hard.
const touchFaults = `(() => {
	const faults = [], parts = [...document.querySelectorAll("#screen, #pad, .touch > button")].filter(part => part.offsetParent);
	parts.forEach((part, i) => {
		const name = part.id || part.textContent, a = part.getBoundingClientRect();
		if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight) faults.push(name + " is off the screen");
		if (a.width < 44 || a.height < 44) faults.push(name + " is small");
		if (part.matches("button") && part.scrollWidth > part.clientWidth) faults.push(name + " is cut");
		for (const other of parts.slice(0, i)) {
			const b = other.getBoundingClientRect();
			if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) faults.push(name + " overlaps " + (other.id || other.textContent));
		}
	});
	return faults;
})()`

func TestAPhoneReadsAndReachesEverything(t *testing.T) {
	t.Parallel()
	server, page := rig.StartWeb(t, "--seed", "7"), rig.Browser(t)
	page.Phone(390, 844)
	page.Visit(server.URL("/"))
	page.WaitFor("Tap Enter")
	page.Tap("#form .primary")
	page.WaitFor("Tap a tile")

	for _, phone := range []struct{ width, height, row int64 }{{390, 844, 24}, {844, 390, 18}, {667, 300, 18}} {
		size := fmt.Sprintf("phone-%dx%d", phone.width, phone.height)
		page.Phone(phone.width, phone.height)
		page.Do(chromedp.Reload())
		for word := range strings.FieldsSeq("Explore (o), then walk into a creature") {
			page.WaitFor(word)
		}
		page.Screenshot(size)
		if faults := rig.Eval[[]string](page, touchFaults); len(faults) > 0 {
			t.Errorf("on a %s: %q", size, faults)
		}
		if row := rig.Eval[float64](page, `document.querySelector("#rows div").getBoundingClientRect().height`); row < float64(phone.row) {
			t.Errorf("on a %s, a row is %v pixels high", size, row)
		}

		// Each is tapped on the last one's page, where its key would mean something else.
		for _, button := range []struct{ key, name, shows string }{
			{"t", "quests", "QUESTS"}, {"x", "look", "[Target or walk there]"}, {"b", "book", "ABILITY BOOK"}, {"i", "bag", "BAG"},
		} {
			page.Tap(`[data-key="` + button.key + `"]`)
			page.WaitFor(button.shows)
			page.Screenshot(size + "-" + button.name)
		}
		page.TapText("[Back]")
		page.WaitFor("Tap a tile")
		page.Tap("#menu")
		if page.WaitFor("Back to the game").Contains("more ↓") {
			page.TapText("more ↓")
		}
		page.WaitFor("Leave the game")
		page.Screenshot(size + "-menu")
	}
}

func TestAPhoneTakesTheStairsBothWays(t *testing.T) {
	t.Parallel()
	server, page := startArena(t), rig.Browser(t)
	page.Phone(390, 844)
	page.Visit(server.URL("/"))
	page.WaitFor("Tap Enter")
	page.Tap("#form .primary")
	page.Wait("the dungeon", rig.Screen.Playing)
	page.Tap(`[data-key=">"]`)
	page.WaitFor("D2 (")
	page.Tap(`[data-key="<"]`)
	page.WaitFor("D1 (")
}
