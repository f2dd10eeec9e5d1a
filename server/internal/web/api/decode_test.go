package api

import (
	"fmt"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

var badMessages = []struct {
	message, code, field string
	id                   uint32
}{
	{``, malformed, "", 0},
	{`null`, malformed, "", 0},
	{`[{"type":"who"}]`, malformed, "", 0},
	{`{"type":"who"}{}`, malformed, "", 0},
	{"{\"type\":\"say\",\"text\":\"\xff\"}", malformed, "", 0},
	{strings.Repeat("[", 4000), malformed, "", 0},
	{`{"id":1}`, badField, "type", 1},
	{`{"TYPE":"who"}`, badField, "type", 0},
	{`{"type":"fly","id":2}`, unknownType, "", 2},
	{`{"type":"who","id":"two"}`, badField, "id", 0},
	{`{"type":"who","id":4294967296}`, badField, "id", 0},
	{`{"type":"move","id":3,"dir":1}`, badField, "dir", 3},
	{`{"type":"walk","x":1}`, badField, "y", 0},
	{`{"type":"walk","x":1e30,"y":1}`, badField, "x", 0},
	{`{"type":"cast","slot":6}`, badField, "slot", 0},
	{`{"type":"sell","item":12}`, badField, "item", 0},
	{`{"type":"buy","kind":"\u001b[2J"}`, badField, "kind", 0},
	{`{"type":"say","channel":"news","text":"hear ye"}`, badField, "channel", 0},
	{`{"type":"hello","token":"short"}`, badField, "token", 0},
}

func TestAnErrorNamesWhatWasWrong(t *testing.T) {
	for _, c := range badMessages {
		_, p := decode([]byte(c.message))
		if p == nil || p.Code != c.code || p.Field != c.field || p.ID != c.id || !strings.Contains(p.Message, c.field) {
			t.Errorf("%.60s gave %+v, want %s in %q", c.message, p, c.code, c.field)
		}
	}
}

func TestKeysThatAMessageDoesNotUseAreIgnored(t *testing.T) {
	got, p := decode([]byte(`{"type":"move","dir":"west","slot":"many","later":{"a":[]},"id":null}`))
	if want := (command{intent: wire.Intent{Kind: wire.Move, Dir: wire.West}}); p != nil || got != want {
		t.Errorf("got %+v and %+v", got, p)
	}
}

func TestAnIDKeepsAllItsBits(t *testing.T) {
	for _, id := range []wire.ItemID{1<<63 - 1, 1<<53 + 1, -5} {
		if got, p := decode(fmt.Appendf(nil, `{"type":"sell","item":%q}`, idText(id))); p != nil || got.intent.Item != id {
			t.Errorf("%d came back as %d, with %+v", id, got.intent.Item, p)
		}
	}
}

func FuzzAMessageIsACommandOrAnError(f *testing.F) {
	for _, c := range badMessages {
		f.Add([]byte(c.message))
	}
	for _, kind := range commandTypes() {
		f.Add(fmt.Appendf(nil, `{"type":%q,"id":1,%s}`, kind, everyKey))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c, p := decode(data)
		if p != nil {
			if c != (command{}) || p.Code == "" || p.Message == "" || len(marshal(p)) > 2000 {
				t.Fatalf("got %+v with %+v", c, p)
			}
		} else if (c.request == nil) == (c.intent.Kind == "") || c.intent.Slot < 0 || c.intent.Slot >= wire.Slots || len(c.intent.Name) > maxName {
			t.Fatalf("got %+v", c)
		}
	})
}
