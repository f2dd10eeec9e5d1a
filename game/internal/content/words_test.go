package content

import (
	"reflect"
	"slices"
	"testing"

	"example.com/undercroft/game/wire"
)

func TestAPackMayRenameEveryWordOfTheEngines(t *testing.T) {
	var keys, ids []string
	for _, f := range fieldsOf(reflect.TypeFor[Nouns]()) {
		keys = append(keys, f.key)
	}
	for _, word := range (*wire.Vocabulary)(nil).All() {
		ids = append(ids, word.ID)
	}
	if !slices.Equal(keys, ids) {
		t.Errorf("the keys are %v, and the words %v", keys, ids)
	}
}

func TestTheFormsOfAWordThatAreLeftOutAreWorkedOut(t *testing.T) {
	pack := mustLoad(t, with(`[words]
depth = { one = "sector" }
gold = { one = "scrap", many = "scrap", article = "none", short = "sc" }
stairs = { one = " hatch " }
shrine = { one = "祠" }
calling = { one = "specialty" }
delve = { one = "EVA" }
[terrain.stairs_up]
name = "the way out"`))
	want := []wire.Word{
		{ID: "depth", One: "sector", Many: "sectors", Article: "a", Short: "S"},
		{ID: "gold", One: "scrap", Many: "scrap", Short: "sc"},
		{ID: "stairs", One: "hatch", Many: "hatches", Article: "a"},
		{ID: "shrine", One: "祠", Many: "祠"},
		{ID: "calling", One: "specialty", Many: "specialties", Article: "a"},
		{ID: "delve", One: "EVA", Many: "EVAs", Article: "an"},
	}
	if !slices.Equal(pack.Words.Renamed, want) {
		t.Errorf("the words are %+v", pack.Words.Renamed)
	}
	if up, down := pack.Terrains.Get("stairs_up").Name, pack.Terrains.Get("stairs_down").Name; up != "the way out" || down != "a hatch down" {
		t.Errorf("the stairs are %q and %q", up, down)
	}
	if words := mustLoad(t, with("[words]")).Words; words != nil {
		t.Errorf("with none renamed, the words are %+v", words)
	}
}

func TestAWordThatCannotBeShownIsRefused(t *testing.T) {
	for text, problem := range map[string]string{
		`words.gold = { one = "galactic credit" }`:      "too many characters",
		`words.gold = { one = "spare module" }`:         `"spare modules" takes 13 columns; make many`,
		`words.gold = { one = "銀河系共通通貨" }`:              "takes 14 columns; make one",
		`words.gold = { one = " " }`:                    "this is empty",
		`words.gold = { many = "credits" }`:             "one",
		`words.gold = "credit"`:                         "must be a table",
		`words.depth = { one = "deck", short = "2" }`:   "run into the number",
		`words.shrine = { one = "pod", short = "P" }`:   "short",
		`words.shrin = { one = "pod" }`:                 `"shrine"`,
		`words.boon = { one = "mod", article = "the" }`: "not one of the choices",
	} {
		wantProblems(t, with(text), "x.toml:1:…"+problem)
	}
}
