package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// viewReader keeps one type of view up to date, as a bot that follows the manual does.
type viewReader struct {
	*apiClient
	kind          string
	view          map[string]any // without its type
	wholes, diffs int
}

// advance reads until the view is replaced or patched.
func (r *viewReader) advance() {
	r.t.Helper()
	for {
		var m map[string]any
		data, err := r.read()
		if err != nil || json.Unmarshal(data, &m) != nil || m["type"] == "error" {
			r.t.Fatalf("waiting for a %s after %v, got %s (%v)", r.kind, r.view, data, err)
		}
		switch m["type"] {
		case r.kind:
			delete(m, "type")
			r.view, r.wholes = m, r.wholes+1
			return
		case r.kind + "_diff":
			r.view, r.diffs = patched(r.view, m["patch"]).(map[string]any), r.diffs+1
			return
		}
	}
}

// reach reads until the view shows that an intent was taken.
func (r *viewReader) reach(id int) {
	r.t.Helper()
	for r.view["answered"] != float64(id) {
		r.advance()
	}
}

// agree reads on until two readers hold the same view. A slow one may have skipped some.
func (r *viewReader) agree(other *viewReader) {
	r.t.Helper()
	for !reflect.DeepEqual(r.view, other.view) {
		if r.view["now"].(float64) < other.view["now"].(float64) {
			r.advance()
		} else if r.view["now"] != other.view["now"] {
			other.advance()
		} else {
			r.t.Fatalf("the differences give\n%v\nand the whole view is\n%v", r.view, other.view)
		}
	}
}

func patched(old, patch any) any {
	changes, isObject := patch.(map[string]any)
	if !isObject {
		return patch
	}
	switch old := old.(type) {
	case []any:
		list := slices.Clone(old)
		if order, given := changes["order"].([]any); given {
			list = nil
			for _, source := range order {
				list = append(list, old[int(source.(float64))])
			}
		}
		for place, change := range changes["items"].(map[string]any) {
			i, _ := strconv.Atoi(place)
			list[i] = patched(list[i], change)
		}
		return list
	case map[string]any:
		object := maps.Clone(old)
		for key, change := range changes {
			object[key] = patched(old[key], change)
		}
		maps.DeleteFunc(object, func(_ string, value any) bool { return value == nil })
		return object
	}
	return patch
}

func TestDifferencesAlwaysGiveTheWholeView(t *testing.T) {
	t.Parallel()
	const ask = `{"type":"differences","on":true}`
	server := startArena(t)
	enter := func(name, kind string, first ...string) *viewReader {
		c := dialAPI(t, server, append(first, fmt.Sprintf(`{"type":"create","id":1,"name":%q}`, name))...)
		r := &viewReader{apiClient: c, kind: "view"}
		r.advance()
		r.kind = kind
		return r
	}
	whole, thrifty := enter("bob", "watched_view"), enter("cyd", "watched_view", ask)
	ada := enter("ada", "view", ask)
	for _, watcher := range []*viewReader{whole, thrifty} {
		watcher.send(`{"type":"watch","name":"ada"}`)
		watcher.advance()
	}

	id := 100
	move := func(dir string) {
		id++
		ada.send(fmt.Sprintf(`{"type":"move","id":%d,"dir":%q}`, id, dir))
		for _, r := range []*viewReader{ada, whole, thrifty} {
			r.reach(id)
		}
		thrifty.agree(whole)
		ada.agree(whole)
	}
	for dir := range strings.FieldsSeq("east east north west west west south south east north") {
		move(dir)
	}
	if whole.diffs > 0 || thrifty.diffs < 10 || ada.diffs < 10 || ada.wholes != 1 {
		t.Errorf("the old client had %d differences, the watcher %d, and the player %d after %d whole views", whole.diffs, thrifty.diffs, ada.diffs, ada.wholes)
	}

	// A client that has lost its view asks again.
	ada.send(`{"type":"differences","id":2,"on":true}`)
	ada.next("ok", func(m apiMessage) bool { return m.ID == 2 })
	ada.view = nil
	move("west")

	ada.sendUnchecked(`{"type":"differences","on":"yes"}`)
	if m := ada.next("error"); m.Code != "bad_field" || m.Field != "on" {
		t.Errorf("got %+v", m)
	}
}
