package main

import (
	"strings"
	"testing"
)

func TestAReloadBringsAPacksWordsToEveryDoor(t *testing.T) {
	s := startAdminServer(t)
	ada := s.Join("ada")
	robin := dialAPI(t, s.Server, `{"type":"create","name":"robin"}`)
	robin.next("view")

	s.write(s.pack, cellars+`words = { depth = { one = "sector" }, gold = { one = "credit", short = "cr" }, potion = { one = "stim" } }`)
	s.do("reload", "Reloaded")
	ada.WaitFor("S1 (")
	ada.WaitFor("0cr")
	robin.next("sheet", has("words.gold.many", "credits"))
	robin.send(`{"type":"quaff"}`)
	robin.next("log", has("refusal", "not_held"), has("text", "You have no stim."))
	s.do("give robin gold 1")
	robin.next("log", has("text", "You receive 1 credit."))

	dialAPI(t, s.Server, `{"type":"hello"}`).next("welcome", has("words.depth.short", "S"))
	if who := s.Exec("visitor", "who").Stdout; !strings.Contains(who, "SECTOR") {
		t.Errorf("who gives:\n%s", who)
	}
}
