package api

import (
	"maps"
	"net/http"
	"reflect"
	"slices"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
	"example.com/undercroft/server/internal/web/api/shape"
)

// schemaJSON describes every message. The server's are read from their types, and a
// client's from the functions that decode them.
var schemaJSON = sync.OnceValue(func() []byte {
	defs := shape.Definitions{}
	for name, words := range wordSets() {
		defs.AddWords(name, words)
	}
	defs["server"], defs["client"] = describeServer(defs), describeClient(defs)
	return marshal(&jsonschema.Schema{
		Schema: "https://json-schema.org/draft/2020-12/schema",
		Title:  "The JSON protocol, version 1",
		Description: "A message of the server's. A client's is #/$defs/client. Version 1 only grows, so any object may have more keys, " +
			"and the server may send other types and words. Times are in milliseconds, and moments are on the floor's own clock.",
		Ref:  shape.Ref("server").Ref,
		Defs: defs,
	})
})

func serveSchema(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/schema+json")
	w.Header().Set("Access-Control-Allow-Origin", "*")
	_, _ = w.Write(schemaJSON()) // a client that has gone needs no answer
}

// anyMessage is the schema of an object with a type, to which each known type adds its own.
func anyMessage(about string) *jsonschema.Schema {
	return &jsonschema.Schema{Description: about, Type: "object", Required: []string{"type"}}
}

func describeServer(defs shape.Definitions) *jsonschema.Schema {
	all := anyMessage("What the server sends.")
	add := func(types []string, about string, object *jsonschema.Schema) {
		name := "server." + types[0]
		object.Description, object.Properties["type"] = about, shape.Enum(types)
		defs[name] = object
		all.AllOf = append(all.AllOf, shape.When("type", types, shape.Ref(name)))
	}
	for _, m := range sent {
		add(m.types, m.about, defs.Object(reflect.TypeOf(m.sample)))
	}
	patch := defs.Patch(shape.Ref("server.view"))
	patch.Description = "turns the last view of that type into the new one"
	add([]string{"view_diff", "watched_view_diff", "recorded_view_diff"}, "A view as its difference from the last, for a client that has asked.",
		&jsonschema.Schema{Type: "object", Required: []string{"type", "patch"}, Properties: map[string]*jsonschema.Schema{"patch": patch}})

	needs := func(key string) *jsonschema.Schema { return &jsonschema.Schema{Required: []string{key}} }
	refusedLine := shape.When("tone", []string{tones[wire.Refused]}, needs("refusal"))
	defs["server.log"].AllOf = []*jsonschema.Schema{shape.When("type", []string{"log"}, refusedLine)} // an old recording has no codes
	defs["server.error"].AllOf = []*jsonschema.Schema{shape.When("code", []string{refused}, needs("refusal"))}
	ofThePack := []string{actorKinds[wire.Creature], actorKinds[wire.Ally], actorKinds[wire.Fixture]}
	defs["api.actor"].AllOf = []*jsonschema.Schema{shape.When("kind", ofThePack, needs("kind_id"))}
	return all
}

func describeClient(defs shape.Definitions) *jsonschema.Schema {
	all := anyMessage("What a client sends. An intent has no answer, and a request has one, or an error.")
	for _, kind := range slices.Sorted(maps.Keys(taken)) {
		f := fields{form: newForm()}
		f.command(kind)
		defs["client."+kind] = f.form.schema(kind, taken[kind])
		all.AllOf = append(all.AllOf, shape.When("type", []string{kind}, shape.Ref("client."+kind)))
	}
	return all
}

// wordSets has, by the name in a tag, the words that a key may have and what they mean.
func wordSets() map[string]map[string]string {
	refusals := map[string]string{}
	for code, meaning := range wire.RefusalCodes() {
		refusals[string(code)] = meaning
	}
	return map[string]map[string]string{
		"refusal": refusals,
		"error": {
			malformed: "not a JSON object", unknownType: "no such type", badField: "the key named in field is missing or wrong",
			tooLarge: "too many bytes; the link closes", notPlaying: "an intent came before a character", refused: "turned down; refusal says why",
		},
		"direction": valuesOf(directions), "actor": valuesOf(actorKinds), "danger": valuesOf(dangers), "mark": valuesOf(marks),
		"tone": valuesOf(tones), "channel": valuesOf(channels), "rule": valuesOf(lootRules), "verdict": valuesOf(verdicts),
		"quest": valuesOf(questStates), "use": valuesOf(useKinds), "combat": valuesOf(combatKinds),
		"damage": valuesOf(public.DamageClasses), "ranking": valuesOf(public.Rankings), "outcome": valuesOf(public.Outcomes),
		"way":      setOf(wire.Up, wire.Down),
		"rarity":   setOf(wire.Fine, wire.Rare, wire.Relic),
		"trace":    setOf(wire.Corpse, wire.Tell, wire.Headstone),
		"standing": setOf(wire.Friends, wire.AskedByYou, wire.AskingYou),
		"purpose":  setOf(wire.PurposeChest, wire.PurposeKey, wire.PurposeOffer, wire.PurposeMend, wire.PurposeMechanism),
		"companion": setOf(wire.CompanionFollows, wire.CompanionHolds, wire.CompanionFights, wire.CompanionWaits,
			wire.CompanionRaises, wire.CompanionDown),
		"trait": setOf(wire.Flies, wire.Swims, wire.Confined, wire.Ambushes, wire.TurnsSlowly, wire.LinesUp, wire.Steals,
			wire.RaisesDead, wire.Splits, wire.Bursts, wire.Hunts),
	}
}

func valuesOf[T comparable](words map[T]string) map[string]string {
	return setOf(slices.Collect(maps.Values(words))...)
}

func setOf[T ~string](words ...T) map[string]string {
	set := map[string]string{}
	for _, word := range words {
		set[string(word)] = ""
	}
	return set
}
