package content

import (
	"strings"
	"testing"
)

// drawnLair is a drawn floor with the sign b, and a boss whose table is left open.
const drawnLair = `[floor.lair]
name = "Lair"
depth = 2
generator = "drawn"
boss = "rex"
legend.b = {}
map = """
#################
#...#b..........#
#...#...........#
#.<.+...........#
#...#...........#
#...#..........>#
#################
"""
[creature.rex]
name = "Rex"
encounter.phases = [{}]
`

func TestANewcomersSlipIsNamedWithItsMend(t *testing.T) {
	const rat, hurts = "[creature.rat]\nname = 'rat'\n", `triggers = [{ on = "fight", do = [{ kind = "damage", amount = 1, at = "b" }] }]`
	for name, c := range map[string]struct{ text, want string }{
		"the boss drawn too":     {strings.Replace(drawnLair, "b = {}", "b = { creature = 'rex' }", 1), "x.toml:6: floor.lair.legend.b: …there would be two; take it out"},
		"a summons at a sign":    {drawnLair + `triggers = [{ on = "fight", do = [{ kind = "summon", creature = "rex", amount = 1, at = "b" }] }]`, `x.toml:19: …at: "summon" works where its caster stands…"spawn"`},
		"a sign in a ragged map": {strings.Replace(drawnLair, "#.<.+", "#.<+", 1) + hurts, "x.toml:11: …the drawing is ragged"},
		"a stat as a key":        {rat + "might = 3", "x.toml:3: …write stats = { might = NUMBER }"},
		"a vital as a key":       {rat + "health = 3", "x.toml:3: …the stats that vital.health.max is made of"},
		"a number for true":      {rat + "flies = 1", "x.toml:3: …not 1; write one of those two words"},
		"a word with no table":   {"[words]\ngold = 'token'", `x.toml:2: …write it as { one = "token" }`},
		"a key as an item":       {"[key.pass]\nname = 'pass'\n[goods]\nstart = ['pass']", `x.toml:4: …a key is no item; …key = "pass"`},
		"a key in a legend":      {strings.Replace(drawnLair, "b = {}", "b = { key = 'pass' }", 1), "x.toml:6: …a fixture gives a key"},
		"one = in a comparison":  {"[combat]\ncrit_chance = 'might = 2'", "x.toml:2: …compare with =="},
		"a pasted fence":         {rat + "```\n", "x.toml:3: …the fence of a pasted block"},
	} {
		t.Run(name, func(t *testing.T) { wantProblems(t, with(c.text), c.want) })
	}
}

func TestAPictureThatIsTooWideIsRefused(t *testing.T) {
	picture := "picture = ['ok', '" + strings.Repeat("=", 61) + "']\n[player]"
	wantProblems(t, Sources{"x.toml": strings.Replace(least, "[player]", picture, 1)}, "x.toml:3: game.picture.1: this has too many characters (61)")
}

func TestAnAccentCountsWithItsLetterHoweverItIsSaved(t *testing.T) {
	mustLoad(t, with("[creature.rat]\nglyph = 'r'\nname = '"+strings.Repeat("e\u0301", 20)+"'"))
}

func TestTheCheckWarnsOfAFightThatCannotGoAsWritten(t *testing.T) {
	const (
		feud = "side = 'bones'\n[side.bones]\nname = 'bones'\nhostile = ['wax']\n[side.wax]\nname = 'wax'\n"
		adds = `triggers = [
  { on = "fight", do = [{ kind = "spawn", creature = "pup", amount = 1, duration = "1m" }] },
  { on = "hurt", if = "pups == 2", do = [{ kind = "shout", text = "My pups." }] },
]
[creature.pup]
name = "pup"
triggers = [{ on = "death", do = [{ kind = "flag", flag = "pups", add = true }] }]
[flag.pups]
`
	)
	for text, want := range map[string]string{
		feud:                         "unused side.bones.hostile.0",
		"aggressive = true\n" + feud: "",
		adds + "scope = 'fight'":     "unreachable creature.rex.triggers.0.do.0",
		adds + "scope = 'zone'":      "",
	} {
		if got := strings.Join(found(with(drawnLair+text)), ","); got != want {
			t.Errorf("got %q, want %q, for:\n%s", got, want, text)
		}
	}
}
