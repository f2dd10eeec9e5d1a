package main

import (
	"encoding/json"
	"regexp"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

func TestTopListsCharactersForPeopleAndScripts(t *testing.T) {
	t.Parallel()
	if got := rig.Start(t).Exec("script", "top --json"); got.Status != 0 || got.Stdout != `{"leaders":[],"deaths":[]}`+"\n" {
		t.Errorf("on a new server: %+v", got)
	}

	server := rig.Start(t)
	server.Join("ada").Quit()
	server.Join("bob")
	var boards struct {
		Leaders []struct {
			Name           string
			Level, Deepest int
		}
	}
	got := server.Exec("script", "top --json")
	if err := json.Unmarshal([]byte(got.Stdout), &boards); err != nil || len(boards.Leaders) != 2 {
		t.Fatalf("got %+v: %v", got, err)
	}
	if first := boards.Leaders[0]; first.Name != "ada" || first.Level != 1 || first.Deepest != 1 {
		t.Errorf("the first is %+v", first)
	}
	table := regexp.MustCompile(`^# +NAME +LEVEL +DEEPEST.*\n1 +ada +1 +1 +0 +0 +-\n2 +bob `)
	if got := server.Exec("script", "top"); got.Status != 0 || !table.MatchString(got.Stdout) {
		t.Errorf("got %+v", got)
	}
}
