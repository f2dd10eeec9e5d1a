package main

import (
	"os"
	"strings"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestFirefoxJoinsMovesChatsAndReconnects(t *testing.T) {
	t.Parallel()
	page, server := rig.StartFirefox(t), rig.StartWeb(t, "--seed", "7")
	page.Visit(server.URL("/"))
	page.WaitFor("Press Enter")
	page.Press(strings.Repeat("\b", 20) + "wanda" + rig.Enter)
	at := page.Wait("the dungeon", rig.Screen.Playing).Position().Add(rig.East)
	page.Press("d")
	page.Wait("a step east", func(s rig.Screen) bool { return s.Position() == at })

	bob := server.Join("bob")
	page.Press(rig.Enter)
	page.Until(fieldHasFocus)
	page.Press("echo")
	page.WaitFor("Nearby: echo")
	page.Shortcut("a")
	page.Shortcut("c")
	page.Press("an ")
	page.Shortcut("v")
	page.Press(rig.Enter)
	bob.WaitFor("<wanda> an echo")
	page.WaitFor("<wanda> an echo")

	server.KeepWebPort()
	page.Until(countAttempts)
	server.Stop(os.Kill)
	page.Until(askedInVain)
	page.Until("attempts.sockets === 0")
	server.Resume()
	page.Until("!(" + noticeShows + ")")
	page.Wait("the dungeon, and what was said", func(s rig.Screen) bool { return s.Playing() && s.Contains("<wanda> an echo") })
}
