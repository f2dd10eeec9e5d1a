package content

import (
	"maps"
	"testing"
)

const heirs = `
[stat.wit]
name = "Wit"
[creature.chief]
extends = ["rat", "quick"]
name = "chief"
stats.might = 9
abilities = []
[creature.beast]
abstract = true
level = 2
pace = "1s"
stats = { might = 1, wit = 2 }
abilities = ["hit"]
[creature.quick]
abstract = true
pace = "100ms"
[creature.rat]
extends = "beast"
name = "rat"
`

func TestHeirsInheritFieldByField(t *testing.T) {
	creatures := mustLoad(t, with(heirs)).Creatures
	if len(creatures.List) != 2 || creatures.Get("beast") != nil {
		t.Fatalf("want the chief and the rat alone, got %v", creatures.ByID)
	}
	chief, rat := creatures.List[0], creatures.List[1]
	if rat.ID != "rat" || rat.Level != 2 || rat.Pace != 20 || rat.Stats["might"] != 1 || len(rat.Abilities) != 1 {
		t.Errorf("rat: %+v", rat)
	}
	if chief.ID != "chief" || chief.Level != 2 || chief.Pace != 2 || len(chief.Abilities) != 0 ||
		!maps.Equal(chief.Stats, map[string]int{"might": 9, "wit": 2}) {
		t.Errorf("chief: %+v", chief)
	}
}

func TestInheritedMistakeIsReportedOnceWhereItWasWritten(t *testing.T) {
	sources := with("[creature.base]\nabstract = true\nname = '9'\nlevel = 0\nlevle = 1\nstats = { luck = 1 }\nabilities = ['nip']")
	sources["y.toml"] = "[creature.a]\nextends = 'base'\nstats.might = 1\n[creature.b]\nextends = 'a'"
	wantProblems(t, sources, "x.toml:3: creature.base.name: ", "x.toml:4: creature.base.level: ",
		"x.toml:5: creature.base.levle: ", "x.toml:6: creature.base.stats.luck: ", "x.toml:7: creature.base.abilities.0: ")
}

func TestMistakesOfLineage(t *testing.T) {
	const base = "[creature.base]\nabstract = true\nname = 'b'\n"
	for _, c := range []struct{ name, text, want string }{
		{"unknown parent", base + "[creature.a]\nextends = 'bsae'\n[creature.b]\nextends = 'a'", `x.toml:5: …no creature "bsae"; did you mean "base"?`},
		{"misspelt key", base + "[creature.a]\nextend = 'base'", `x.toml:5: …did you mean "extends"?`},
		{"cycle", "[creature.a]\nextends = 'b'\n[creature.b]\nextends = 'a'", "x.toml:4: …b -> a -> b"},
		{"number for parent", "[creature.a]\nextends = [1]", "x.toml:2: …must be text"},
		{"empty parent", "[creature.a]\nextends = ['']", `x.toml:2: …there is no creature ""`},
		{"too many parents", base + "[creature.a]\nextends = [" + numbered(9, "'p%d',") + "]", "x.toml:5: …keep it to 8"},
		{"text for abstract", "[creature.a]\nabstract = 'yes'", "x.toml:2: …true or false"},
		{"abstract dweller", base + "[[floor.top.dwellers]]\ncreature = 'base'", `x.toml:5: …"base" is abstract; name one that extends it`},
		{"mistake that no heir keeps", base + "level = 0\n[creature.a]\nextends = 'base'\nlevel = 1", "x.toml:4: …too small"},
		{"incomplete heir", "[creature.a]\nabstract = true\n[creature.b]\nextends = 'a'", "x.toml:3: creature.b: name is missing"},
		{"kind without inheritance", "[stat.a]\nname = 'A'\nextends = 'might'", "x.toml:3: …no such key"},
	} {
		t.Run(c.name, func(t *testing.T) { wantProblems(t, with(c.text), c.want) })
	}
}
