package content

import "testing"

func TestAFaultySideGetsItsLineAndAMend(t *testing.T) {
	for source, want := range map[string]string{
		`side.a = { name = "a", hostile = ["a"] }`:                                                                        "x.toml:1: side.a.hostile.0: a side cannot fight itself",
		`side.a = { name = "a", players = "apart" }`:                                                                      "x.toml:1: side.a.players: …neutral",
		`side = { a = { name = "a", hostile = ["b"] }, b = { name = "b", friendly = ["a"] } }`:                            "x.toml:1: side.a.hostile.0: …both hostile and friendly",
		"side.a = { name = 'a', truce_flag = 'f' }\nflag.f = {}":                                                          `x.toml:1: side.a.truce_flag: …; give the flag scope = "character"`,
		"creature.k = { name = 'k', side = 'a', encounter.phases = [{}] }\nside.a = { name = 'a', players = 'friendly' }": "x.toml:1: creature.k.side: players could never fight",
		`floor.ring = { name = "Ring", depth = 2, duel_toll = 5 }`:                                                        "x.toml:1: floor.ring.duel_toll: …; add duels = true",
	} {
		wantProblems(t, with(source), want)
	}
}
