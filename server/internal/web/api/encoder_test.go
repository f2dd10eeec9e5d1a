package api

import (
	"encoding/json"
	"testing"
)

func TestViewsAreWholeUntilAskedAndAfterEachFreshStart(t *testing.T) {
	own, watched, ok := view{header: header{Type: "view"}}, view{header: header{Type: "watched_view"}}, header{Type: "ok"}
	var e encoder
	for i, step := range []struct {
		send message
		want string
	}{
		{own, "view"}, {own, "view"},
		{differencesSet{ok, true}, "ok"}, {own, "view"}, {own, "view_diff"},
		{watched, "watched_view"}, {own, "view_diff"}, {watched, "watched_view_diff"},
		{floorMap{header: header{Type: "map"}}, "map"}, {own, "view_diff"},
		{floorMap{header: header{Type: "map"}, Fresh: true}, "map"}, {own, "view"}, {own, "view_diff"},
		{differencesSet{ok, true}, "ok"}, {own, "view"}, {watched, "watched_view"}, {own, "view_diff"},
		{differencesSet{ok, false}, "ok"}, {own, "view"}, {own, "view"},
	} {
		var got header
		if err := json.Unmarshal(e.encode(step.send), &got); err != nil || got.Type != step.want {
			t.Errorf("message %d is a %q, want %q (%v)", i, got.Type, step.want, err)
		}
	}
}
