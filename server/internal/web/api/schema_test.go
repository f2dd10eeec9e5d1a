package api

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/undercroft/game/wire"
)

func servedSchema(t *testing.T) *jsonschema.Schema {
	t.Helper()
	schema := new(jsonschema.Schema)
	if err := json.Unmarshal(schemaJSON(), schema); err != nil {
		t.Fatal(err)
	}
	return schema
}

// validator returns a check of the messages of the "server" or the "client".
func validator(t *testing.T, sender string) func(text string) error {
	t.Helper()
	schema := servedSchema(t)
	schema.Ref = "#/$defs/" + sender
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	return func(text string) error {
		var message any
		if err := json.Unmarshal([]byte(text), &message); err != nil {
			t.Fatal(err)
		}
		return resolved.Validate(message)
	}
}

func TestTheSchemaHasEveryMessageOfTheServer(t *testing.T) {
	view := &wire.View{Chart: wire.NewChart(1, 1), Self: wire.Self{Sheet: &wire.Sheet{}}, Actors: []wire.Actor{{Lore: &wire.Lore{}}}}
	frame := wire.Frame{View: view, Events: wire.Events{wire.Line{}, wire.CombatEvent{}}}
	validate := validator(t, "server")
	for _, m := range slices.Concat(
		new(feed).messages(view), (&feed{prefix: "watched_"}).messages(view), framesOf(wire.Recording{Frames: []wire.Frame{frame}}),
		each(everyEvent, eventOf), each(everyReply, func(r wire.Reply) message { return replyOf(1, r) }),
		[]message{*problemOf(1, &wire.Refusal{Code: wire.RefusedTooFast})},
	) {
		listed := false
		for _, row := range sent {
			listed = listed || slices.Contains(row.types, m.kind()) && reflect.TypeOf(row.sample) == reflect.TypeOf(m)
		}
		if !listed {
			t.Errorf("%q needs a row with a %T in sent", m.kind(), m)
		}
		if err := validate(string(marshal(m))); err != nil {
			t.Errorf("%s: %v", m.kind(), err)
		}
	}
}

func TestTheSchemaAndTheDecoderAgreeOnAClientsMessages(t *testing.T) {
	kinds := slices.Sorted(slices.Values(append(commandTypes(), "differences")))
	if described := slices.Sorted(maps.Keys(taken)); !slices.Equal(kinds, described) {
		t.Fatalf("the decoder takes %v, and taken describes %v", kinds, described)
	}
	schema := servedSchema(t)
	for _, kind := range kinds {
		resolved, err := schema.Defs["client."+kind].Resolve(nil)
		if err != nil {
			t.Fatal(err)
		}
		var whole map[string]any
		if err := json.Unmarshal(fmt.Appendf(nil, `{"type":%q,"id":1,"on":true,%s}`, kind, everyKey), &whole); err != nil {
			t.Fatal(err)
		}
		agree := func(message map[string]any) {
			_, problem := decode(marshal(message))
			if err := resolved.Validate(message); (err == nil) != (problem == nil) {
				t.Errorf("of %s the schema says %v, and the decoder %+v", marshal(message), err, problem)
			}
		}
		agree(whole)
		for key := range whole {
			changed := maps.Clone(whole)
			for _, value := range []any{nil, []any{}} {
				changed[key] = value
				agree(changed)
			}
			delete(changed, key)
			agree(changed)
		}
	}
}

func TestEveryKeyOfTheSchemaIsDescribed(t *testing.T) {
	for name, def := range servedSchema(t).Defs {
		for key, property := range def.Properties {
			if property.Description == "" && key != "type" && !strings.HasSuffix(name, ".patch") {
				t.Errorf("the key %q of %s needs an about tag", key, name)
			}
		}
	}
}

func TestTheSchemaHasEveryWordOfWires(t *testing.T) {
	sets := wordSets()
	expectAll(t, sameAs[wire.RefusalCode](sets["refusal"]))
	expectAll(t, sameAs[wire.Way](sets["way"]))
	expectAll(t, sameAs[wire.Rarity](sets["rarity"]))
	expectAll(t, sameAs[wire.TraceKind](sets["trace"]))
	expectAll(t, sameAs[wire.FriendStanding](sets["standing"]))
	expectAll(t, sameAs[wire.Purpose](sets["purpose"]))
	expectAll(t, sameAs[wire.CompanionState](sets["companion"]))
	expectAll(t, sameAs[wire.Trait](sets["trait"]))
}

func sameAs[T ~string](set map[string]string) map[T]bool {
	typed := map[T]bool{}
	for word := range set {
		typed[T(word)] = true
	}
	return typed
}

func TestTheSchemaLetsTheProtocolGrowButNotChange(t *testing.T) {
	validate := validator(t, "server")
	for text, valid := range map[string]bool{
		`{"type":"weather","rain":true}`:                                     true,
		`{"type":"census","online":3,"peak":9}`:                              true,
		`{"type":"log","tone":"eerie","text":"Boo."}`:                        true,
		`{"type":"log","tone":"refused","text":"No.","refusal":"too_dark"}`:  true,
		`{"type":"view_diff","patch":{"self":{"target":null}}}`:              true,
		`{"type":"view_diff","patch":{"actors":{"items":{"0":{"x":15}}}}}`:   true,
		`{"type":"view_diff","patch":{"actors":{"items":{"0":{"x":"15"}}}}}`: false,
		`{"online":3}`:                                     false,
		`{"type":"census"}`:                                false,
		`{"type":"census","online":"3"}`:                   false,
		`{"type":"ignored","names":null}`:                  false,
		`{"type":"log","tone":"refused","text":"No."}`:     false,
		`{"type":"error","code":"refused","message":"No"}`: false,
	} {
		if err := validate(text); (err == nil) != valid {
			t.Errorf("%s: %v", text, err)
		}
	}
}
