package content

import (
	"strings"
	"testing"
)

const leastDelve = `[delve]
floors = 2
boss_floors = [2]
[theme.cave]
name = "Cave"
width = 40
height = 40
[boss.ogre]
creature = "ogre"
[creature.ogre]
name = "ogre"
encounter.phases = [{}]
`

func TestEachMistakeInADelveMakesOneProblemAtItsLine(t *testing.T) {
	mustLoad(t, with(leastDelve))
	for _, c := range []struct{ old, new, problem string }{
		{"[2]", "[1]", "x.toml:3: delve.boss_floors: the last floor has no boss…add 2"},
		{"[2]", "[2, 3]", "x.toml:3: …a run has no floor 3; use 1 to 2"},
		{"floors = 2", "floors = 2\ndangers = ['mud']", "x.toml:3: delve.dangers…mud"},
		{"floors = 2", "floors = 2\ncreature_level = 'deph'", "x.toml:3: …depth"},
		{`"Cave"`, "'Cave'\nlair = true", "x.toml:1: delve: no theme can be on floor 1; add a table [theme.NAME]"},
		{`"Cave"`, "'Cave'\nfloors = [1]", "x.toml:3: …no boss, with a theme that suits it, can be on floor 2"},
		{`"Cave"`, "'Cave'\ndepth = 1", "x.toml:6: theme.cave.depth: there is no such key"},
		{`"Cave"`, "'Cave'\nfixtures = ['altar']", "x.toml:4: theme.cave: this may place \"altar\", but a run has no shrines"},
		{`"Cave"`, "'Cave'\ndwellers = [{ creature = 'ogre', count = 900 }]", "x.toml:6: theme.cave.dwellers: 900 creatures do not fit"},
		{"width = 40", "width = 12", "x.toml:4: theme.cave: "},
		{"encounter.phases = [{}]", "", "x.toml:9: boss.ogre.creature: \"ogre\" has no encounter"},
	} {
		altar := "\n[fixture.altar]\nname = 'altar'\nglyph = '_'\nshrine = true"
		wantProblems(t, with(strings.Replace(leastDelve, c.old, c.new, 1)+altar), c.problem)
	}
}

func TestModifiersAndFeatsAreCheckedLikeAllElse(t *testing.T) {
	const modifier, feat = "[modifier.m]\nname = 'M'\nabout = 'M.'\n", "[feat.f]\nname = 'F'\n"
	for text, problem := range map[string]string{
		modifier + "players.triggers = [{ on = 'kill' }]":                     "x.toml:16: …this trigger does nothing",
		modifier + "overlays = [{ kind = 'room', tag = 'none' }]":             "x.toml:16: modifier.m.overlays…no room has the tag",
		modifier + "creatures = [{ abilities = ['slam'] }]\n" + slam("100ms"): "x.toml:20: …cannot escape",
		modifier + "creatures = [{ scale.mite = 50 }]":                        "x.toml:16: …might",
		feat + "if = 'wom'":                  `x.toml:15: feat.f.if: a run has no tally "wom"; …won`,
		feat + `if = 'killed("orge") > 1'`:   `x.toml:15: …there is no creature "orge"; …ogre`,
		feat + `if = 'count("step") > 1'`:    `x.toml:15: …there is no occasion "step"`,
		feat + `if = 'kiled("ogre")'`:        `x.toml:15: …a feat cannot count "kiled"; …killed`,
		feat + "if = 'won and'":              "x.toml:15: …cannot be read",
		"[kit.k]\nname = 'K'\nfeat = 'none'": "x.toml:15: kit.k.feat: ",
	} {
		wantProblems(t, with(leastDelve+text), problem)
	}
}
