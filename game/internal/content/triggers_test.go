package content

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const triggerProps = `
flag.a = {}
flag.b = {}
flag.paid = { scope = "character" }
terrain.gate = { name = "a gate", glyph = "|", blocks_steps = true }
fixture.lever = { name = "lever", glyph = "!", verb = "pull" }
fixture.well = { extends = "lever", once = true }
`

// roomWith has a room whose first trigger is on line 12.
func roomWith(triggers ...string) Sources {
	sources := with(`[room.r]
flags = ["own"]
map = '''
  #####
  +.p.#
  #L.W#
'''
legend.p = {}
legend.L = { fixture = "lever" }
legend.W = { fixture = "well" }
triggers = [
` + strings.Join(triggers, ",\n") + "\n]")
	sources["props.toml"] = triggerProps
	return sources
}

func onFlag(waits, sets string) string {
	return fmt.Sprintf(`{ on = "flag", flag = %q, do = [{ kind = "flag", flag = %q, add = true }] }`, waits, sets)
}

func TestAFaultyTriggerGetsItsLineAndAMend(t *testing.T) {
	const (
		at  = "x.toml:12: room.r.triggers.0"
		say = `do = [{ kind = "say", text = "Hm." }] }`
	)
	for name, c := range map[string]struct {
		triggers []string
		want     string
	}{
		"a circle":            {[]string{onFlag("a", "b"), onFlag("b", "a")}, at + ": …feed each other…triggers.0 -> room.r.triggers.1 -> …; let one"},
		"a circle of one":     {[]string{onFlag("own", "own")}, at + ": …feed each other"},
		"a fighter's":         {[]string{`{ on = "hit", ` + say}, at + `.on: no room meets the occasion "hit"; use one of`},
		"nothing to do":       {[]string{`{ on = "enter" }`}, at + ": this trigger does nothing; add do"},
		"a sign not drawn":    {[]string{`{ on = "enter", at = "q", ` + say}, at + `.at: the sign "q" is not in the drawing; draw it`},
		"a misspelt flag":     {[]string{`{ on = "enter", if = "piad", ` + say}, at + `.if: there is no flag "piad"; …paid`},
		"a room's self":       {[]string{`{ on = "enter", if = "self.might", ` + say}, at + ".if: …write other.might"},
		"a way shut for good": {[]string{`{ on = "use", do = [{ kind = "terrain", at = "p", terrain = "gate" }] }`}, at + ".do.0: …lock other players out; give it a duration"},
		"a way kept shut":     {[]string{`{ on = "use", do = [{ kind = "terrain", at = "p", terrain = "gate", duration = "5s" }] }`}, at + ": …again and again…; add once"},
	} {
		t.Run(name, func(t *testing.T) { wantProblems(t, roomWith(c.triggers...), c.want) })
	}
}

func TestAChainOfFlagsMayBeAsLongAsAZoneWouldFollow(t *testing.T) {
	chain := func(links int) Sources {
		var triggers []string
		for i := range links {
			triggers = append(triggers, onFlag(fmt.Sprint("f", i), fmt.Sprint("f", i+1)))
		}
		sources := roomWith(triggers...)
		for i := range links + 1 {
			sources["props.toml"] += fmt.Sprintf("flag.f%d = {}\n", i)
		}
		return sources
	}
	mustLoad(t, chain(7))
	wantProblems(t, chain(8), "x.toml:12: room.r.triggers.0: …more than 8 deep; shorten the chain")
}

func TestACreatureMayNotAlwaysDieIntoItself(t *testing.T) {
	const hydra = "[creature.hydra]\nname = 'hydra'\ntriggers = [{ on = 'death', %s do = [{ kind = 'spawn', creature = 'hydra', amount = 2, duration = '1m' }] }]"
	wantProblems(t, with(fmt.Sprintf(hydra, "")), "x.toml:3: creature.hydra.triggers.0: …feed each other…; spawn a lesser creature")
	mustLoad(t, with(fmt.Sprintf(hydra, "chance = 30,")))
}

func TestAGiftThatNeverRunsOutIsWarnedOf(t *testing.T) {
	const (
		give    = `do = [{ kind = "give", gold = 5 }] }`
		setsOwn = `do = [{ kind = "flag", flag = "own", add = true }] }`
	)
	for name, c := range map[string]struct {
		triggers []string
		endless  bool
	}{
		"for entering":             {[]string{`{ on = "enter", once = true, ` + give}, true},
		"for a lever":              {[]string{`{ on = "use", at = "L", ` + give}, true},
		"by a lever's flag":        {[]string{`{ on = "flag", flag = "own", ` + give, `{ on = "use", at = "L", ` + setsOwn}, true},
		"behind a zone's flag":     {[]string{`{ on = "enter", if = "not a", do = [{ kind = "give", gold = 5 }, { kind = "flag", flag = "a" }] }`}, true},
		"behind a character's":     {[]string{`{ on = "enter", if = "not paid", do = [{ kind = "give", gold = 5 }, { kind = "flag", flag = "paid" }] }`}, false},
		"for what works once":      {[]string{`{ on = "use", at = "W", ` + give}, false},
		"by the flag of that same": {[]string{`{ on = "flag", flag = "own", ` + give, `{ on = "use", at = "W", ` + setsOwn}, false},
	} {
		warnings := mustLoad(t, roomWith(c.triggers...)).Warnings
		warned := slices.ContainsFunc(warnings, func(line string) bool {
			return matches(line, "x.toml:12: warning: room.r.triggers.0.do.0: …again and again; put it in a fixture")
		})
		if warned != c.endless {
			t.Errorf("%s: got %q", name, warnings)
		}
	}
}
