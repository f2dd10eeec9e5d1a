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

func TestAPhoneHasButtonsForQuickSlotsAndThePing(t *testing.T) {
	t.Parallel()
	server, page := addAdmin(t, rig.StartWeb(t, "--seed", "7")), rig.Browser(t)
	page.Visit(server.URL("/"))
	page.Begin("Wanda")
	page.Phone(390, 844)
	page.WaitFor("Tap a tile")
	bram := server.Join("Bram")
	enterLine(bram, "/invite Wanda")
	page.WaitFor("Party invitation")
	page.TapText("Party invitation")
	page.WaitFor("Accept")
	page.TapText("Accept")
	page.Until(`!document.getElementById("ping").disabled`)
	server.do("give Wanda sanctuary_scroll 2")
	page.Until(`document.querySelector('.quick[data-count="2"]')`)

	for _, size := range [][2]int64{{667, 300}, {844, 390}, {390, 844}} {
		page.Phone(size[0], size[1])
		page.Until(touchFaults + ".length === 0")
		page.Screenshot(fmt.Sprint("phone-quick-", size[0]))
	}
	page.Tap("#ping")
	bram.WaitFor("Wanda pings")
	page.Tap(`[data-key="7"]`)
	page.Until(`document.querySelector('.quick[data-count="1"]')`)
}
