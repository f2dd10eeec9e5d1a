package content

import "testing"

func TestAFaultyScriptGetsItsLineAndAMend(t *testing.T) {
	const (
		at    = "x.toml:5: creature.king.triggers.0"
		shout = `do = [{ kind = "shout", text = "Hm." }] }`
		boss  = "encounter.phases = [{}, { below = 50 }]"
	)
	for name, c := range map[string]struct{ encounter, trigger, want string }{
		"a phase too many":   {boss, `{ on = "hurt", phase = 3, ` + shout, at + ".phase: the encounter has no phase 3; use 1 to 2"},
		"no encounter":       {"", `{ on = "phase", ` + shout, at + `.on: only a creature with an encounter…; use "fight"`},
		"a fight in a phase": {boss, `{ on = "fight", phase = 2, ` + shout, at + ".phase: a fight begins before"},
		"no times":           {"", `{ on = "beat", times = [], ` + shout, at + ".times: this beat would never come"},
		"a misspelt place":   {"", `{ on = "fight", do = [{ kind = "damage", amount = 1, at = "playres" }] }`, at + ".do.0.at: …neither a place nor a mark; …players"},
		"no drawing":         {"", `{ on = "fight", do = [{ kind = "damage", amount = 1, at = "p" }] }`, at + ".do.0.at: the creature lives in no drawing"},
		"no aim":             {"", `{ on = "fight", do = [{ kind = "damage", amount = 1, at = "aim" }] }`, at + ".do.0.at: only a cast has an aim"},
		"an unmade mark":     {"", `{ on = "fight", do = [{ kind = "unmark", mark = "steps" }] }`, at + `.do.0.mark: nothing makes the mark "steps"`},
		"a mark as a sign":   {"", `{ on = "fight", do = [{ kind = "mark", mark = "s" }] }`, at + ".do.0.mark: …two or more"},
		"a mark as a place":  {"", `{ on = "fight", do = [{ kind = "mark", mark = "foes" }] }`, at + ".do.0.mark: …a place already"},
	} {
		t.Run(name, func(t *testing.T) {
			wantProblems(t, with("[creature.king]\nname = 'king'\n"+c.encounter+"\ntriggers = [\n"+c.trigger+"\n]"), c.want)
		})
	}
}

func TestOnlyACreatureHasAFight(t *testing.T) {
	const at = "x.toml:12: room.r.triggers.0"
	for trigger, want := range map[string]string{
		`{ on = "reset", do = [{ kind = "say", text = "Hm." }] }`:              at + `.on: no room meets the occasion "reset"`,
		`{ on = "enter", do = [{ kind = "flag", flag = "rage" }] }`:            at + ".do.0.flag: …belongs to a creature's fight",
		`{ on = "enter", if = "rage", do = [{ kind = "say", text = "Hm." }] }`: at + ".if: …belongs to a creature's fight",
		`{ on = "enter", do = [{ kind = "heal", amount = 1, at = "foes" }] }`:  at + ".do.0.at: …only a creature has other places",
	} {
		sources := roomWith(trigger)
		sources["props.toml"] += `flag.rage = { scope = "fight" }`
		wantProblems(t, sources, want)
	}
}
