package ecs_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"example.com/undercroft/game/ecs"
)

type (
	table = map[string]any

	temper struct{ Bold bool }
	beast  struct {
		temper
		Name   string `json:"title"`
		Legs   uint8
		Luck   int8
		Speed  float32
		Stats  map[string]int
		Drops  []struct{ Item string }
		Home   *[2]int
		Server netip.Addr
		Notes  any
		Secret int `json:"-"`
	}
)

func beastSchema() *ecs.Schema {
	var s ecs.Schema
	ecs.Declare[beast](&s, "beast")
	ecs.Declare[red](&s, "red")
	return &s
}

func template(name, fields string, parents ...string) ecs.Template {
	t := ecs.Template{Name: name, Parents: parents}
	must(0, json.Unmarshal([]byte(fields), &t.Fields))
	return t
}

func TestAChildOverridesFieldByFieldAndALaterParentWins(t *testing.T) {
	templates := []ecs.Template{
		template("child", `{"stats": {"c": 3}, "bold": false}`, "first", "second"),
		template("first", `{"stats": {"a": 1, "b": 1, "c": 1}, "list": [1, 1]}`, "root"),
		template("second", `{"stats": {"b": 2, "c": 2}, "list": [2]}`),
		template("root", `{"bold": true, "legs": 4}`),
	}
	trees := must(ecs.Inherit(templates))
	wantText(t, trees["child"], "map[bold:false legs:4 list:[2] stats:map[a:1 b:2 c:3]]")
	trees["child"]["list"].([]any)[0] = "scribble"
	wantText(t, trees["first"]["stats"], "map[a:1 b:1 c:1]")
	wantText(t, []any{trees["second"]["list"], templates[2].Fields["list"]}, "[[2] [2]]")
}

func TestEveryMistakeIsReportedOnceWhereItIsMade(t *testing.T) {
	_, err := beastSchema().Compile([]ecs.Template{
		template("egg", `{}`, "hen"),
		template("hen", `{}`, "egg"),
		template("hen", `{}`),
		template("orphan", `{}`, "nobody"),
		template("heir", `{}`, "odd"),
		template("odd", `{"pink": {}, "red": 1, "beast": {"bold": 1, "drops": [{}, {"iten": "x"}], "home": [1], "legs": 256,
			"luck": 1.5, "secret": 1, "server": "far", "speed": 1e99, "stats": {"a": "x"}, "title": null}}`),
		{Name: "typed", Fields: table{"beast": table{"legs": int64(-1), "luck": uint64(1 << 63)}}},
	})
	errs, _ := errors.AsType[ecs.TemplateErrors](err)
	faults := map[ecs.Fault]string{ecs.DuplicateName: "twice", ecs.UnknownParent: "parent", ecs.ParentCycle: "cycle", ecs.UnknownField: "field", ecs.WrongType: "type"}
	var got []string
	for _, e := range errs {
		got = append(got, fmt.Sprintf("%s:%s:%s%s", faults[e.Fault], e.Template, e.Parent, strings.Join(e.Path, ".")))
	}
	wantText(t, got, "[twice:hen: cycle:hen:egg parent:orphan:nobody type:odd:beast.bold field:odd:beast.drops.1.iten "+
		"type:odd:beast.home type:odd:beast.legs type:odd:beast.luck field:odd:beast.secret type:odd:beast.server "+
		"type:odd:beast.speed type:odd:beast.stats.a type:odd:beast.title field:odd:pink type:odd:red "+
		"type:typed:beast.legs type:typed:beast.luck]")
	wantText(t, errs[1], `template "hen": it inherits from itself: hen -> egg -> hen`)
	wantText(t, errs[4].Known, "[item]")
	wantText(t, errs[6], `template "odd": beast.legs: want a whole number from 0 to 255, not 256`)
}

func TestInstancesShareNothing(t *testing.T) {
	rat := template("rat", `{"beast": {"title": "Rat", "bold": true, "legs": 4, "speed": 2, "stats": {"hp": 5},
		"drops": [{"item": "tail"}], "home": [1, 2], "server": "127.0.0.1", "notes": {"smell": "bad"}}}`)
	prefabs := must(beastSchema().Compile([]ecs.Template{rat}))
	clear(rat.Fields["beast"].(table))
	wantText(t, prefabs.Names(), "[rat]")
	for range 2 {
		w := ecs.NewWorld(ecs.Config{})
		beasts := ecs.Register[beast](w, "beast")
		b := beasts.Get(must(prefabs.Spawn(w, "rat")))
		wantText(t, []any{b.Name, b.Bold, b.Legs, b.Speed, b.Stats, b.Drops, *b.Home, b.Server, b.Notes},
			"[Rat true 4 2 map[hp:5] [{tail}] [1 2] 127.0.0.1 map[smell:bad]]")
		b.Stats["hp"], b.Drops[0].Item, b.Home[0], b.Notes.(table)["smell"] = 0, "", 0, ""
	}
}

func TestOverridesChangeOneInstanceFieldByField(t *testing.T) {
	prefabs := must(beastSchema().Compile([]ecs.Template{
		template("rat", `{"beast": {"legs": 4, "bold": true, "stats": {"hp": 5, "mp": 1}, "drops": [{"item": "tail"}, {"item": "fur"}]}}`),
	}))
	p := newPalette(ecs.Config{})
	beasts := ecs.Register[beast](p.World, "beast")
	notes := table{"smell": "bad"}
	overrides := table{"red": table{"n": 7}, "beast": table{"bold": false, "stats": table{"hp": 9}, "drops": []table{{"item": "crown"}}, "notes": notes}}
	king, plain := must(prefabs.SpawnWith(p.World, "rat", overrides)), must(prefabs.Spawn(p.World, "rat"))
	notes["smell"] = "scribble"
	describe := func(e ecs.Entity) []any {
		b := beasts.Get(e)
		return []any{b.Legs, b.Bold, b.Stats, b.Drops, b.Notes, p.values(e)}
	}
	wantText(t, describe(king), "[4 false map[hp:9 mp:1] [{crown}] map[smell:bad] map[0:7]]")
	wantText(t, describe(plain), "[4 true map[hp:5 mp:1] [{tail} {fur}] <nil> map[]]")
	wantText(t, overrides["beast"].(table)["stats"], "map[hp:9]")
}

func TestBadOverridesAreAllReportedAndSpawnNothing(t *testing.T) {
	prefabs := must(beastSchema().Compile([]ecs.Template{template("rat", `{"beast": {}}`)}))
	w := ecs.NewWorld(ecs.Config{})
	ecs.Register[beast](w, "beast")
	before := must(w.Hash())
	_, err := prefabs.SpawnWith(w, "rat", table{"beast": table{"legs": 300, "wings": 2}, "pink": table{}, "red": nil})
	errs, _ := errors.AsType[ecs.TemplateErrors](err)
	var paths [][]string
	for _, e := range errs {
		paths = append(paths, e.Path)
	}
	wantText(t, paths, "[[beast legs] [beast wings] [pink] [red]]")
	_, err = prefabs.SpawnWith(w, "rat", table{"red": table{}})
	wantText(t, err, `ecs: prefab "rat" needs ecs_test.red registered as "red"`)
	wantText(t, must(w.Hash()) == before, "true")
}

func TestAPrefabThatDoesNotFitSpawnsNothing(t *testing.T) {
	prefabs := must(beastSchema().Compile([]ecs.Template{template("rat", `{"beast": {}, "red": {}}`)}))
	w := ecs.NewWorld(ecs.Config{})
	ecs.Register[beast](w, "beast")
	ecs.Register[blue](w, "red")
	for name, mention := range map[string]string{"rat": `registered as "red"`, "cat": `no prefab named "cat"`} {
		if _, err := prefabs.Spawn(w, name); err == nil || !strings.Contains(err.Error(), mention) || w.Len() != 0 {
			t.Errorf("%s: error %v with %d entities", name, err, w.Len())
		}
	}
	if _, ok := ecs.Resolved[blue](prefabs, "rat", "red"); ok {
		t.Error("a component resolves as the wrong type")
	}
}
