package content

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

// least is the smallest pack that loads. Tests add a file to it, or edit it.
const least = `[game]
title = "Tiny"
[player]
attack = "hit"
abilities = ["hit"]
[stat.might]
name = "Might"
base = 4
[vital.health]
name = "HP"
max = "might * 5"
[ability.hit]
name = "Hit"
effects = [{ kind = "damage", amount = "might + roll(0, 1)" }]
[floor.top]
name = "Top"
depth = 1
`

func with(text string) Sources { return Sources{"base.toml": least, "x.toml": text} }

func mustLoad(t *testing.T, sources Sources) *Pack {
	t.Helper()
	pack, err := sources.Load()
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// wantProblems expects exactly one line for each pattern, in order. A pattern is
// the start of its line, with … for anything.
func wantProblems(t *testing.T, sources Sources, patterns ...string) {
	t.Helper()
	pack, err := sources.Load()
	if pack != nil {
		t.Fatalf("the pack loaded, in spite of %q", patterns)
	}
	wantLines(t, err, patterns...)
}

func wantLines(t *testing.T, err error, patterns ...string) {
	t.Helper()
	if err == nil || !slices.EqualFunc(strings.Split(err.Error(), "\n"), patterns, matches) {
		t.Errorf("got\n%v\nwant\n%s", err, strings.Join(patterns, "\n"))
	}
}

func matches(line, pattern string) bool {
	for i, part := range strings.Split(pattern, "…") {
		before, after, found := strings.Cut(line, part)
		if !found || i == 0 && before != "" {
			return false
		}
		line = after
	}
	return true
}

func TestBuiltinPackLoads(t *testing.T) {
	if _, err := loadFS(Builtin()); err != nil {
		t.Fatal(err)
	}
}

func TestPackHoldsWhatWasWrittenAndDefaults(t *testing.T) {
	sources := with(`
[stat.zeal]
name = "Zeal"
formula = "armour + might"
[stat.armour]
name = "Armour"
formula = 0x10
[creature]
rat = { name = "rat", stats.might = 1_000, pace = "1.5s", wanders = false }
[[floor.top.dwellers]]
creature = "rat"
[[floor.top.dwellers]]
creature = "bat"
count = 2
`)
	sources["y.toml"] = "[creature]\nbat.name = 'bat'"
	pack := mustLoad(t, sources)

	if got := pack.Table.Compute(1, nil, nil); !slices.Equal(got, []int{1, 4, 20, 16}) {
		t.Errorf("level and stats, in the order written: %v", got)
	}
	if rat := pack.Creatures.Get("rat"); rat.ID != "rat" || rat.Stats["might"] != 1000 || rat.Pace != 30 || rat.Wanders {
		t.Errorf("rat: %+v", rat)
	}
	if bat := pack.Creatures.List[1]; bat.ID != "bat" || bat.Level != 1 || !bat.Wanders {
		t.Errorf("bat: %+v", bat)
	}
	if got := pack.Floor(1).Dwellers; len(got) != 2 || got[0].Count != 1 || got[1].Creature != "bat" || got[1].Count != 2 {
		t.Errorf("dwellers: %+v", got)
	}
	if got := pack.Combat.SharedCooldown; got != wire.Second/2 {
		t.Errorf("the default in an absent table: %v", got)
	}
}

func TestOneMistakeMakesOneProblem(t *testing.T) {
	const rat, zap = "[creature.rat]\nname = 'rat'\n", "[ability.zap]\nname = 'Zap'\n"
	const stat, floor = "[stat.wit]\nname = 'Wit'\n", "[floor.low]\nname = 'Low'\n"
	effect := func(keys string) string { return zap + "effects = [\n{ " + keys + " },\n]" }
	for _, c := range []struct{ name, text, want string }{
		{"unknown key", rat + "levle = 2", `x.toml:3: creature.rat.levle: there is no such key; did you mean "level"?`},
		{"key like no other", rat + "xyzzy = 2", `x.toml:3: creature.rat.xyzzy: there is no such key; use one of name, `},
		{"required key misspelt", "[creature.rat]\nName = 'rat'", `x.toml:2: …did you mean "name"?`},
		{"kind misspelt", "[creatures.rat]\nname = 'rat'\n[[floor.top.dwellers]]\ncreature = 'rat'", `x.toml:1: creatures: …did you mean "creature"?`},
		{"missing key", "\n[creature.rat]", `x.toml:2: creature.rat: name is missing; add it`},
		{"empty text", "[creature.rat]\nname = ' '", `x.toml:2: …this is empty`},
		{"long text", "[creature.rat]\nname = '" + strings.Repeat("é", 200) + "'", `x.toml:2: …too many characters (200); keep it to `},
		{"escape in text", rat + `about = "\u001b[2J"`, `x.toml:3: …cannot be shown; keep it to one line`},
		{"two lines of text", rat + `about = "a\nb"`, `x.toml:3: …line break`},
		{"number for text", "[creature.rat]\nname = 7", `x.toml:2: …must be text, not 7; put it in "quotes"`},
		{"text for number", rat + "level = '2'", `x.toml:3: …must be a whole number, not "2"`},
		{"fraction", rat + "level = 1.5", `x.toml:3: …must be a whole number, not 1.5`},
		{"text for truth", rat + "wanders = 'yes'", `x.toml:3: …must be true or false`},
		{"text for list", rat + "abilities = 'hit'", `x.toml:3: …must be a list…[square brackets]`},
		{"number for table", rat + "stats = 3", `x.toml:3: …must be a table`},
		{"list for kind", "[[creature]]\nname = 'rat'", `x.toml:1: …head each one [creature.NAME]`},
		{"definition without id", "[creature]\nname = 'rat'", `x.toml:2: …such as [creature.NAME]`},
		{"small number", rat + "level = 0", `x.toml:3: …0 is too small; make it at least 1`},
		{"huge number", stat + "base = 99999999999999999999", `x.toml:3: …too large; make it at most 1000000000`},
		{"leading zero", stat + "base = 010", `x.toml:3: this is not valid TOML`},
		{"bad id", "[creature.'Big Rat']\nname = 'rat'", `x.toml:1: creature."Big Rat": this is not a valid id`},
		{"bare time", rat + "pace = 2", `x.toml:3: …2 has no unit; write "2s" or "2ms"`},
		{"unquoted time", rat + "pace = 2s", `x.toml:3: this is not valid TOML…times in "quotes"`},
		{"no time", rat + "pace = 'soon'", `x.toml:3: …"soon" is not a time`},
		{"time between steps", rat + "pace = '120ms'", `x.toml:3: …multiple…try "150ms"`},
		{"negative time", "[combat]\nshared_cooldown = '-1s'", `x.toml:2: …too short`},
		{"endless time", rat + "respawn = '25h'", `x.toml:3: …too long`},
		{"dangling name", rat + "abilities = [\n'hit',\n'hti']", `x.toml:5: …there is no ability "hti"; did you mean "hit"?`},
		{"dangling key", rat + "stats = { mihgt = 1 }", `x.toml:3: …there is no stat "mihgt"; did you mean "might"?`},
		{"name like no other", rat + "abilities = ['fireball']", `x.toml:3: …define it, or use one of hit`},
		{"unknown word", effect("kind = 'damge', amount = 1"), `x.toml:4: …did you mean "damage"?`},
		{"no effects", zap + "effects = []", `x.toml:3: …this is empty`},
		{"key that a kind needs", effect("kind = 'heal'"), `x.toml:4: …amount is missing; kind "heal" needs amount`},
		{"key that a kind ignores", effect("kind = 'heal', amount = 1, stat = 'might'"), `x.toml:4: …kind "heal" does not use this`},
		{"uneven doses", effect("kind = 'damage_over_time', amount = 1, every = '2s', duration = '5s'"), `x.toml:4: …does not divide…"6s"`},
		{"doses at once", effect("kind = 'damage_over_time', amount = 1, every = '0s', duration = '5s'"), `x.toml:4: …time between doses`},
		{"no duration", effect("kind = 'bonus', amount = 1, stat = 'might', duration = '0s'"), `x.toml:4: …end as it begins`},
		{"name in a formula", stat + "formula = 'migth * 2'", `x.toml:3: …did you mean "might"?`},
		{"name of another formula", stat + "formula = 'amount'", `x.toml:3: …"amount", which means nothing here`},
		{"broken formula", stat + "formula = '1 +'", `x.toml:3: …the formula cannot be read…; write it like`},
		{"dice in a stat", stat + "formula = 'roll(1, 6)'", `x.toml:3: …roll is not allowed here`},
		{"costly formula", stat + "formula = '1" + strings.Repeat("+1", 150) + "'", `x.toml:3: …more than 100 terms`},
		{"stat cycle", stat + "formula = 'luck'\n[stat.luck]\nname = 'L'\nformula = 'wit'", `x.toml:3: …wit -> luck -> wit; `},
		{"stat called level", "[stat.level]\nname = 'L'", `x.toml:1: …already has a meaning`},
		{"stat called amount", "[stat.amount]\nname = 'A'", `x.toml:1: …already has a meaning`},
		{"stat called true", "[stat.true]\nname = 'T'", `x.toml:1: …already has a meaning`},
		{"stat like a number", "[stat.2nd]\nname = 'N'", `x.toml:1: …start it with a letter`},
		{"a glyph that is no letter", "[creature.rat]\nname = 'rat'\nglyph = '%'", `x.toml:3: …cannot stand for a creature`},
		{"no colour", "[creature.rat]\nname = 'rat'\ncolor = '#fff'", `x.toml:3: …is not a colour`},
		{"no glyph", "[creature.rat]\nname = 'élan'", `x.toml:2: …letter from A to Z`},
		{"gap in depths", floor + "depth = 3", `x.toml:3: …no floor has depth 2`},
		{"repeated depth", floor + "depth = 1", `x.toml:3: …depth 1 is taken by top at base.toml:17`},
		{"refused depth", floor + "depth = '2'\n[floor.end]\nname = 'E'\ndepth = 3", `x.toml:3: …whole number`},
		{"huge map", floor + "depth = 2\nwidth = 100000\nmax_side = 50", `x.toml:4: …too large`},
		{"impossible floor", floor + "depth = 2\nwidth = 10\nheight = 10", `x.toml:1: floor.low: a 10x10 floor…; enlarge`},
		{"crowded floor", rat + floor + "depth = 2\ndwellers = [{ creature = 'rat', count = 900 }]", `x.toml:6: …900 creatures do not fit`},
		{"defined in two files", "[ability.hit]\nname = 'H'", `x.toml:1: ability.hit is defined twice, here and at base.toml:12`},
		{"key given twice", rat + "name = 'cat'", `x.toml:3: creature.rat.name is defined twice, here and at x.toml:2`},
		{"curly quotes", "[creature.rat]\nname = “rat”", `x.toml:2: …U+201C '“'…use straight quotes`},
		{"no-break space", rat + "level =\u00a02", `x.toml:3: …no-break space`},
		{"Latin-1", rat + "about = 'caf\xe9'", `x.toml:3: this line is not UTF-8; save the file as UTF-8`},
	} {
		t.Run(c.name, func(t *testing.T) { wantProblems(t, with(c.text), c.want) })
	}
}

func TestPackNeedsItsEssentials(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"[game]\ntitle = \"Tiny\"", "", "pack: game is missing; add the table [game]"},
		{"[floor.top]\nname = \"Top\"\ndepth = 1", "", "pack: no floor is defined; add a table [floor.NAME]"},
		{"[floor.top]\nname = \"Top\"\ndepth = 1", "[floor]", "pack: no floor is defined"},
		{"vital.health", "vital.hull", "base.toml:9: vital: there is no vital called health"},
		{`name = "Hit"`, "name = 'Hit'\naim = 'self'", `base.toml:4: player.attack: "hit" is aimed at "self"`},
	} {
		wantProblems(t, Sources{"base.toml": strings.Replace(least, c.from, c.to, 1)}, c.want)
	}
}

func TestProblemsComeAllAtOnceByFileAndLine(t *testing.T) {
	sources := with("[floor.low]\nname = 'Low'\ndepth = 2\nrooms = 1\ndwellers = [{ creature = 'yeti' }]\n" +
		"[stat.a]\nname = 'A'\nformula = 'a'\n[stat.b]\nname = 'B'\nformula = 'b'")
	sources["a/first.toml"] = "[creature.rat]\nname = 'rat'\nlevel = 0\nabout = 1"
	wantProblems(t, sources, "a/first.toml:3: ", "a/first.toml:4: ",
		"x.toml:1: …1 rooms", "x.toml:5: …yeti", "x.toml:8: …a -> a", "x.toml:11: …b -> b")
}

func TestSyntaxErrorHidesNothingElseAndCausesNothingElse(t *testing.T) {
	sources := with(`[creature.rat]
name = "rat
[ability.bite
name = "Bite"
[[ability.bite.effects]]
kind = "heal"
amount = 1
[creature.cat]
name = "cat"
abilities = ["bite",
[creature.dog]
name = "dog"
level = 0
`)
	sources["y.toml"] = "[creature.elk]\nname = 'elk'\nabilities = ['bite', 'gore']\n[[floor.top.dwellers]]\ncreature = 'rat'"
	wantProblems(t, sources, "x.toml:2: this is not valid TOML", "x.toml:11: this is not valid TOML", "x.toml:13: …too small", "y.toml:3: …gore")
}

func TestAnyOneBrokenLineMakesOneProblem(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(least), "\n")
	for i := range lines {
		broken := slices.Clone(lines)
		broken[i] = "@" + broken[i]
		wantProblems(t, Sources{"base.toml": strings.Join(broken, "\n")}, fmt.Sprintf("base.toml:%d: this is not valid TOML", i+1))
	}
}

// numbered repeats a format with the numbers from 0.
func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestPackPastALimitIsRefused(t *testing.T) {
	crowd := with("")
	for i := range maxFiles {
		crowd[fmt.Sprint(i, ".toml")] = ""
	}
	wantProblems(t, crowd, "the pack has more than 200 files")
	wantProblems(t, Sources{}, "there are no .toml files")
	wantProblems(t, with(strings.Repeat("#", maxBytes)), "the pack is larger than 1024 KiB")
	wantProblems(t, with(numbered(maxDefinitions+1, "[creature.c%d]\n")), "x.toml:1: there are more than 500 definitions of creature")
	wantProblems(t, with(numbered(3, "[floor.f%d]\nname = 'F'\ndepth = 1%[1]d\nwidth = 300\nheight = 300\n")),
		"x.toml:3: …no floor has depth 9", "x.toml:11: …more than 250000 tiles")
	wantProblems(t, with("a = "+strings.Repeat("[", 5000)+strings.Repeat("]", 5000)), "x.toml:1: …nested more than 12", "x.toml:1: a: ")
	wantProblems(t, with("["+strings.Repeat("a.", 100_000)+"a]"), "x.toml:1: …nested more than 12", "x.toml:1: a: ")
	wantProblems(t, with("[creature.big]\nname = 'b'\nabilities = ["+strings.Repeat("'hit',", 1000)+"]\n"+
		numbered(400, "[creature.c%d]\nextends = 'big'\n")), "the pack has more than 200000 values")
}

func TestProblemsAreBoundedInNumber(t *testing.T) {
	for _, line := range []string{"key%d = 1\n", "[creature.c%d]\n@\n"} {
		want := append(slices.Repeat([]string{"x.toml:"}, maxProblems), "pack: there are more than 100 problems")
		wantProblems(t, with(numbered(20_000, line)), want...)
	}
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{
		"", least, heirs, "\xff\xfe[\x00a\x00]\x00", "[creature.a]\nextends = ['a', 1]\nabstract = 2",
		"[[floor.top.dwellers]]\ncreature = \"\"\"\n[a b]\n", "[stat.a]\nname = 'A'\nformula = 'a ? -a : max(1, 2)'",
		"[ability.a]\neffects = [{ kind = 'bonus', duration = '1h', every = 1979-05-27 }, [true]]",
	} {
		f.Add(seed, true)
		f.Add(seed, false)
	}
	f.Fuzz(func(t *testing.T, text string, alone bool) {
		sources := with(text).Clean()
		if alone {
			delete(sources, "base.toml")
		}
		pack, err := sources.Load()
		switch {
		case (pack == nil) == (err == nil):
			t.Fatalf("got both or neither of %v and %v", pack, err)
		case err == nil:
			if pack.Table == nil || pack.Floor(1) == nil || pack.Vitals.Get("health") == nil || pack.Abilities.Get(pack.Player.Attack) == nil {
				t.Fatal("an unplayable pack loaded")
			}
		case strings.ContainsFunc(strings.ReplaceAll(err.Error(), "\n", ""), unprintable):
			t.Fatalf("unprintable text in %q", err)
		}
	})
}
