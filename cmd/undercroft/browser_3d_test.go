package main

import (
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/undercroft/cmd/undercroft/internal/rig"
	"example.com/undercroft/game"
)

func TestThe3DPageHasTheKeysThatGoalsName(t *testing.T) {
	t.Parallel()
	page, server := rig.Browser(t), rig.StartWeb(t, "--seed", "7")
	page.Do(chromedp.EmulateViewport(390, 700, coarse()))
	enter3D(page, server, "ada")
	shows := func(id, text string) {
		page.Until(`(part => !part.hidden && part.textContent.includes("` + text + `"))(document.getElementById("` + id + `"))`)
	}

	page.Press("r")
	page.Until(`document.querySelector("#log .refused")`) // nobody drinks at full health

	addAdmin(t, server).do("give ada cellar_knife")
	page.Press("i")
	shows("inventory", "cellar knife")
	page.Screenshot("3d-bag")
	page.Press("u")
	page.Until(`!document.getElementById("inventory").textContent.includes("cellar knife")`)

	page.Press("b")
	shows("inventory", "Melee Strike")
	page.Screenshot("3d-book")
	page.Do(chromedp.Click(chromedp.CSS("#entries li:first-child button:last-child")))
	shows("slots", "6Strike")
}

func TestThe3DPageHasQuickSlotsAndNamesWhatIsComing(t *testing.T) {
	t.Parallel()
	// A slow page may miss many of the archer's shots, and Ada must outlive them.
	page, server := rig.Browser(t), addAdmin(t, rig.StartWeb(t, "--seed", "7", "--content", withEndlessHealth(t, game.DefaultPack())))
	page.Do(chromedp.EmulateViewport(390, 700, coarse()))
	enter3D(page, server.Server, "ada")
	server.do("give ada sanctuary_scroll 2")
	page.Until(`/^7.*×2$/.test(document.getElementById("quick").textContent)`)
	page.Press("7")
	page.Until(`/×1$/.test(document.getElementById("quick").textContent)`)

	// A warning may come and go between two looks at the page.
	page.Until(`(notice => new MutationObserver(() => window.warned ||= notice.textContent.endsWith("step off the red"))
		.observe(notice, {childList: true}))(document.getElementById("notice")) ?? true`)
	server.do("teleport ada 1.1 --at 8,7")
	server.do("spawn 1.1 archer --at 5,7")
	page.Until("window.warned")
}
