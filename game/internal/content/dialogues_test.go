package content

import (
	"slices"
	"strings"
	"testing"
)

// parlour has a speaker on the floor, whose dialogue is "a", and things to talk about.
const parlour = `fixtures = ["host"]
dwellers = [{ creature = "rat" }]
[creature.rat]
name = "rat"
[fixture.host]
name = "host"
glyph = "&"
dialogue = "a"
sells = ["cup"]
[item]
cup = { name = "cup", price = 100 }
gem = { name = "gem" }
tail = { name = "tail", quest = true }
[flag]
paid = { scope = "character" }
lit = {}
`

const killRat = `kind = "kill", creature = "rat"`

// talking is that pack, with the choices of "a" from line 3 of x.toml, and more after them.
func talking(choices, more string) Sources {
	return Sources{"base.toml": least + parlour, "x.toml": "[dialogue.a]\nsays = 'Hm.'\nchoices = [" + choices + "]\n" + more}
}

func doing(effects string) string { return "{ text = 'Go', do = [" + effects + "] }" }

func TestDialoguesThatCannotWorkAreRefused(t *testing.T) {
	const at = "x.toml:3: dialogue.a.choices.0"
	forked := questOf("q", killRat, "outcomes.kind.text = 'K'\noutcomes.cruel.text = 'C'")
	for name, c := range map[string]struct{ choices, more, want string }{
		"a dangling goto":        {`{ text = "Go", goto = "rumor" }`, "[dialogue.rumour]\nsays = 'Psst.'", at + `.goto: there is no dialogue "rumor"; did you mean "rumour"?`},
		"end and goto":           {`{ text = "Go", goto = "a", end = true }`, "", at + ".end: the talk cannot both"},
		"an idle id":             {`{ text = "Go", id = "go" }`, "", at + ".id: only once needs an id"},
		"twins":                  {`{ text = "Go", once = true }, { text = "Go", once = true }`, "", "x.toml:3: dialogue.a.choices.1.text: …used up together"},
		"a flag":                 {`{ text = "Go", if = "payd" }`, "", at + `.if: there is no flag "payd"; did you mean "paid"?`},
		"a question":             {`{ text = "Go", if = 'carying("cup")' }`, "", at + `.if: …did you mean "carrying"?`},
		"an item":                {`{ text = "Go", if = 'carrying("cap")' }`, "", at + `.if: there is no item "cap"; did you mean "cup"?`},
		"no quotes":              {`{ text = "Go", if = 'carrying(cup)' }`, "", at + `.if: carrying takes one…in quotes`},
		"bare gold":              {`{ text = "Go", if = 'gold > 5' }`, "", at + `.if: there is no flag "gold"; …other.gold`},
		"a token carried":        {`{ text = "Go", if = 'carrying("tail")' }`, "", at + `.if: "tail" is a quest item`},
		"a token taken":          {doing(`{ kind = "take", item = "tail" }`), "", at + `.do.0.item: "tail" is a quest item`},
		"no boss":                {`{ text = "Go", if = 'beaten("rat")' }`, "", at + `.if: only a boss`},
		"an outcome asked of":    {`{ text = "Go", if = 'done("q.crule")' }`, forked, at + `.if: the quest "q" has no outcome "crule"; did you mean "cruel"?`},
		"an outcome given":       {doing(`{ kind = "finish_quest", quest = "q", outcome = "kin" }`), forked, at + `.do.0.outcome: …did you mean "kind"?`},
		"no outcome":             {doing(`{ kind = "finish_quest", quest = "q" }`), forked, at + `.do.0: …several ways; add outcome, and use one of cruel, kind`},
		"a price on credit":      {doing(`{ kind = "take", gold = 5, after = "1m" }`), "", at + ".do.0: the price of a choice is paid at once"},
		"a negative price":       {doing(`{ kind = "take", gold = -5 }`), "", at + ".do.0.gold: a price cannot be below zero"},
		"a lone dot":             {`{ text = "Go", if = 'done("q.")' }`, forked, at + `.if: "q." names no outcome`},
		"no price":               {doing(`{ kind = "take" }`), "", at + ".do.0.kind: this takes nothing"},
		"a sign with no drawing": {doing(`{ kind = "terrain", at = "G", terrain = "floor" }`), "", at + ".do.0.at: the speaker stands in no drawing"},
		"an empty variant":       {"", `instead = [{ if = "paid" }]`, "x.toml:4: dialogue.a.instead.0: this needs either says or goto"},
		"variants in a circle":   {"", `instead = [{ if = "paid", goto = "a" }]`, "x.toml:4: dialogue.a.instead.0.goto: …a -> a"},
		"a talking lever":        {"", "[fixture.lever]\nname = 'lever'\nglyph = '/'\nverb = 'pull'\ndialogue = 'a'", "x.toml:8: fixture.lever.dialogue: a fixture that is worked"},
		"a hidden offer":         {"", questOf("q", killRat, "hidden = true\ngiver = 'host'"), "x.toml:8: quest.q.giver: a hidden quest is never on offer"},
		"its own alternative":    {"", questOf("q", killRat, "excludes = ['q']"), "x.toml:7: quest.q.excludes.0: a quest cannot exclude itself"},
		"a quest on a zone":      {"", questOf("q", killRat, "if = 'lit'"), "x.toml:7: quest.q.if: a quest's condition can ask only"},
		"a quest on itself":      {"", questOf("q", killRat, `if = 'open("q")'`), "x.toml:7: quest.q.if: a quest's condition can ask only"},
	} {
		t.Run(name, func(t *testing.T) { wantProblems(t, talking(c.choices, c.more), c.want) })
	}
}

// wantWarnings expects, of those that have some words, one for each pattern.
func wantWarnings(t *testing.T, sources Sources, words string, patterns ...string) {
	t.Helper()
	got := slices.DeleteFunc(mustLoad(t, sources).Warnings, func(line string) bool { return !strings.Contains(line, words) })
	if !slices.EqualFunc(got, patterns, matches) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(patterns, "\n"))
	}
}

func TestAChoiceThatCanBeFarmedIsWarnedOf(t *testing.T) {
	const (
		coin     = `{ kind = "give", gold = 5 }`
		setPaid  = `{ kind = "flag", flag = "paid" }, `
		hoard    = "[dialogue.b]\nsays = 'Here.'\nchoices = [{ text = 'Take', do = [" + coin + "]"
		farmable = true
	)
	for name, c := range map[string]struct {
		choices, more string
		warned        bool
	}{
		"a plain gift":               {doing(coin), "", farmable},
		"once":                       {`{ text = "Go", once = true, do = [` + coin + `] }`, "", false},
		"behind a flag":              {`{ text = "Go", if = "not paid and lit", do = [` + setPaid + coin + `] }`, "", false},
		"a flag the wrong way round": {`{ text = "Go", if = "paid", do = [` + setPaid + coin + `] }`, "", farmable},
		"a flag with a way round it": {`{ text = "Go", if = "not paid or lit", do = [` + setPaid + coin + `] }`, "", farmable},
		"a flag that is set late":    {`{ text = "Go", if = "not paid", do = [{ kind = "flag", flag = "paid", after = "5s" }, ` + coin + `] }`, "", farmable},
		"a flag that is cleared":     {`{ text = "Go", if = "not paid", do = [` + setPaid + coin + `] }, ` + doing(`{ kind = "flag", flag = "paid", amount = 0 }`), "", farmable},
		"a zone's flag":              {`{ text = "Go", if = "not lit", do = [{ kind = "flag", flag = "lit" }, ` + coin + `] }`, "", farmable},
		"behind another's once":      {`{ text = "Go", once = true, goto = "b" }`, hoard + " }]", false},
		"in a loop behind it":        {`{ text = "Go", once = true, goto = "b" }`, hoard + ", reply = 'More?' }]", farmable},
		"a sale":                     {doing(`{ kind = "take", gold = 90 }, { kind = "give", item = "cup" }`), "", false},
		"a sale below the worth":     {doing(`{ kind = "take", gold = 1 }, { kind = "give", item = "cup" }`), "", farmable},
		"a ware bought dear":         {doing(`{ kind = "take", item = "cup" }, { kind = "give", gold = 101 }`), "", farmable},
		"a bounty":                   {doing(`{ kind = "take", item = "gem" }, ` + coin), "", false},
		"an advance on a quest":      {doing(`{ kind = "start_quest", quest = "q" }, ` + coin), questOf("q", killRat, ""), farmable},
		"a tip for a quest":          {doing(`{ kind = "finish_quest", quest = "q", early = true }, ` + coin), questOf("q", killRat, ""), false},
		"through a room's trigger": {
			doing(`{ kind = "flag", flag = "lit", add = true }`),
			"[floor.low]\nname = 'Low'\ndepth = 2\ntriggers = [{ on = 'flag', flag = 'lit', do = [" + coin + "] }]", farmable,
		},
	} {
		t.Run(name, func(t *testing.T) {
			var want []string
			if c.warned {
				want = []string{"x.toml:"}
			}
			wantWarnings(t, talking(c.choices, c.more), "again and again", want...)
		})
	}
}

func TestWarningsFollowQuestsThroughDialogue(t *testing.T) {
	const (
		start  = `{ kind = "start_quest", quest = "q" }`
		finish = `{ kind = "finish_quest", quest = "q", outcome = "kind" }`
		cannot = `x.toml:…cannot be finished, because `
	)
	hidden, forked := questOf("q", killRat, "hidden = true"), questOf("q", killRat, "outcomes.kind.text = 'K'")
	rivals := questOf("left", killRat, "excludes = ['right']") + questOf("right", killRat, "")
	for name, c := range map[string]struct {
		choices, more string
		want          []string
	}{
		"started":              {doing(start), hidden, nil},
		"never started":        {"", hidden, []string{cannot + "it is hidden, and nothing starts it"}},
		"started by nobody":    {"", hidden + "[dialogue.b]\nsays = 'B'\nchoices = [" + doing(start) + "]", []string{cannot + `…of the dialogue "b", which is out of reach`}},
		"started after itself": {`{ text = "Go", if = 'done("q")', do = [` + start + `] }`, hidden, []string{cannot + "it is hidden"}},
		"for an item":          {doing(`{ kind = "take", item = "gem" }, ` + start), hidden, []string{cannot + "it is hidden"}},
		"for a gift":           {doing(`{ kind = "take", item = "gem" }, `+start) + ", " + doing(`{ kind = "give", item = "gem" }`), hidden, nil},
		"decided":              {doing(finish), forked, nil},
		"never decided":        {"", forked, []string{cannot + "it has outcomes, and nothing finishes it"}},
		"a lost outcome":       {doing(finish), forked + "outcomes.cruel.text = 'C'", []string{`x.toml:…the outcome "q.cruel" never comes about`}},
		"a flag that is set":   {doing(`{ kind = "flag", flag = "paid" }`), questOf("q", killRat, "if = 'paid > 0'"), nil},
		"a flag never set":     {"", questOf("q", killRat, "if = 'paid > 0'"), []string{cannot + `nothing sets the flag "paid"`}},
		"both alternatives":    {"", rivals + questOf("q", killRat, "after = ['left', 'right']"), []string{cannot + `it needs both "left" and "right"`}},
		"either alternative":   {"", rivals + questOf("q", killRat, `if = 'done("left") or done("right")'`), nil},
		"a token from a talk":  {doing(`{ kind = "quest_credit", token = "asked" }`), questOf("q", `kind = "credit", token = "asked"`, ""), nil},
		"a quest item given":   {doing(`{ kind = "give", item = "tail" }`), questOf("q", `kind = "collect", item = "tail"`, ""), nil},
	} {
		t.Run(name, func(t *testing.T) { wantWarnings(t, talking(c.choices, c.more), "warning: quest.q.", c.want...) })
	}
}

func TestASpeakerCanBeTheOnlyWayThroughAGate(t *testing.T) {
	const floor = `[terrain.gate]
name = "gate"
glyph = "="
blocks_steps = true
[floor.low]
name = "Low"
depth = 2
generator = "drawn"
map = '''
  ###########
  #.....#...#
  #.<.H.G.>.#
  #.....#...#
  ###########
'''
legend.H = { fixture = "host" }
legend.G = { terrain = "gate" }
triggers = [{ on = "flag", flag = "lit", do = [{ kind = "terrain", at = "G", terrain = "floor" }] }]
`
	mustLoad(t, talking(doing(`{ kind = "terrain", at = "G", terrain = "floor" }`), floor))
	mustLoad(t, talking(doing(`{ kind = "flag", flag = "lit" }`), floor))
	if _, err := talking(`{ text = "Go" }`, floor).Load(); err == nil {
		t.Error("a gate that nothing opens passes")
	}
}
