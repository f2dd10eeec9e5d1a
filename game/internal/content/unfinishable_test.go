package content

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// menagerie has a rat that lives on the floor, and much that nothing leads to.
const menagerie = `
experience.max_level = 5
goods.slots = ["ring"]
creature.rat = { name = "rat", abilities = ["call"], loot = ["scraps"] }
creature.imp = { name = "imp", loot = ["horns"] }
creature.yeti = { name = "yeti", abilities = ["stomp"], loot = ["horns"] }
loot.scraps.drops = [{ item = "band" }, { item = "crown" }]
loot.horns.drops = [{ item = "horn" }]
item.horn = { name = "horn", quest = true }
item.band = { name = "band", slot = "ring", swaps = [{ from = "hit", to = "jab" }] }
item.crown = { name = "crown", slot = "ring", level = 9 }
item.tonic = { name = "tonic", casts = "pray" }
ability.call = { name = "Call", aim = "self", effects = [{ kind = "summon", creature = "imp", amount = 1 }, { kind = "quest_credit", token = "called" }] }
ability.jab = { name = "Jab", effects = [{ kind = "proxy", ability = "echo" }] }
ability.echo = { name = "Echo", effects = [{ kind = "quest_credit", token = "jabbed" }] }
ability.pray = { name = "Pray", aim = "self", effects = [{ kind = "heal", amount = 1 }] }
ability.stomp = { name = "Stomp", cast_time = "2s", area = { shape = "circle", radius = 1 }, effects = [{ kind = "damage", amount = 1 }] }
`

func questOf(id, objective, more string) string {
	return fmt.Sprintf("[quest.%s]\nname = 'Q'\nobjectives = [{ text = 'Do', %s }]\n%s\n", id, objective, more)
}

func TestQuestsThatCannotBeFinishedAreWarnedOf(t *testing.T) {
	const (
		killRat  = `kind = "kill", creature = "rat"`
		useTonic = `kind = "use", item = "tonic"`
		at       = "x.toml:3: warning: quest.a.objectives.0: …"
	)
	const (
		chest       = "[fixture.chest]\nname = 'chest'\nglyph = '$'\nverb = 'open'\nonce = true\n"
		collectHorn = `kind = "collect", item = "horn"`
		monk        = "[calling.novice]\nname = 'Novice'\n[calling.monk]\nname = 'Monk'\nattack = 'hit'\nabilities = ['pray']\n"
	)
	gift := questOf("b", killRat, `items = ["tonic", "tonic"]`)
	for name, c := range map[string]struct {
		quests, floor string
		want          []string
	}{
		"a dweller":                    {quests: questOf("a", killRat, "")},
		"an earlier reward":            {quests: questOf("a", useTonic+", count = 2", "") + gift},
		"a consumable's cast":          {quests: questOf("a", `kind = "cast", ability = "pray"`, "") + gift},
		"a token by swap":              {quests: questOf("a", `kind = "credit", token = "jabbed"`, "")},
		"gear worn again":              {quests: questOf("a", `kind = "use", item = "band", count = 9`, "")},
		"a free ware":                  {quests: questOf("a", useTonic+", count = 9", "") + "[fixture.shop]\nname = 'shop'\nglyph = '&'\nsells = ['tonic']", floor: `fixtures = ["shop"]`},
		"an item in a chest":           {quests: questOf("a", useTonic, "") + chest, floor: `overlays = [{ kind = "scatter", fixture = "chest", item = "tonic" }]`},
		"a quest item in a chest":      {quests: questOf("a", `kind = "collect", item = "relic"`, "") + chest + "[item.relic]\nname = 'relic'\nquest = true", floor: `overlays = [{ kind = "scatter", fixture = "chest", item = "relic" }]`},
		"a chest's own loot":           {quests: questOf("a", collectHorn, "") + chest + "loot = ['horns']", floor: `fixtures = ["chest"]`},
		"an item from a trigger":       {quests: questOf("a", useTonic, "") + chest + "triggers = [{ on = 'use', do = [{ kind = 'give', item = 'tonic' }] }]", floor: `fixtures = ["chest"]`},
		"loot in what breaks":          {quests: questOf("a", collectHorn, "") + "[terrain.urn]\nname = 'an urn'\nglyph = '0'\nblocks_steps = true\non.blow = { becomes = 'floor', drops = 'horns' }"},
		"another calling's ability":    {quests: questOf("a", `kind = "cast", ability = "pray"`, "") + monk},
		"a trap to dodge":              {quests: questOf("a", `kind = "dodge"`, "") + "[terrain.plate]\nname = 'a plate'\nglyph = '^'\nharmful = true\ncasts = 'stomp'"},
		"a ware sold nowhere":          {quests: questOf("a", useTonic, "") + "[fixture.shop]\nname = 'shop'\nglyph = '&'\nsells = ['tonic']", want: []string{at + `buying from the fixture "shop"`}},
		"a homeless creature":          {quests: questOf("a", `kind = "kill", creature = "yeti"`, ""), want: []string{at + `no "yeti" to kill; make it`}},
		"a summoned creature":          {quests: questOf("a", `kind = "kill", creature = "imp"`, ""), want: []string{at + `no "imp" to kill`}},
		"their loot":                   {quests: questOf("a", `kind = "collect", item = "horn"`, ""), want: []string{at + `nobody can collect "horn"…"imp" or…"yeti"`}},
		"their areas":                  {quests: questOf("a", `kind = "dodge"`, ""), want: []string{at + "no hostile area"}},
		"an item from nowhere":         {quests: questOf("a", useTonic, ""), want: []string{at + `nobody can get "tonic"`}},
		"an item past the cap":         {quests: questOf("a", `kind = "use", item = "crown"`, ""), want: []string{at + "level 9"}},
		"more than is given":           {quests: questOf("a", useTonic+", count = 3", "") + gift, want: []string{at + `nobody can get 3 of "tonic"`}},
		"a creature's ability":         {quests: questOf("a", `kind = "cast", ability = "call"`, ""), want: []string{at + `no player can cast "call"`}},
		"a creature's token":           {quests: questOf("a", `kind = "credit", token = "called"`, ""), want: []string{at + `the token "called"`}},
		"a cast made by a swap":        {quests: questOf("a", `kind = "cast", ability = "jab"`, ""), want: []string{at + `no player can cast "jab"`}},
		"a way down that overtakes it": {quests: questOf("a", useTonic, "") + questOf("b", `kind = "reach", depth = 2`, "after = ['a']\nitems = ['tonic']") + "[floor.low]\nname = 'Low'\ndepth = 2"},
		"its own reward":               {quests: questOf("a", useTonic, `items = ["tonic"]`), want: []string{at + `the reward of the quest "a"`}},
		"its sequel's reward": {
			quests: questOf("a", useTonic, "") + gift + `after = ["a"]`,
			want:   []string{at + `the reward of the quest "b"`, `x.toml:9: warning: quest.b.after.0: …waits for "a"`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			base := least + "dwellers = [{ creature = 'rat' }]\n" + c.floor
			if strings.Contains(c.quests, monk) {
				base = strings.Replace(base, "[player]", "[player]\ncalling = 'novice'", 1)
			}
			got := mustLoad(t, Sources{"base.toml": base, "m.toml": menagerie, "x.toml": c.quests}).Warnings
			if !slices.EqualFunc(got, c.want, matches) {
				t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(c.want, "\n"))
			}
		})
	}
}

func TestCommentsInFormulasAreWarnedOf(t *testing.T) {
	for formula, want := range map[string][]string{
		"might / 2":            nil,
		"might // 2":           {"x.toml:3: warning: stat.zeal.formula: // starts a comment…single /"},
		"might /* half */ / 2": {"x.toml:3: warning: stat.zeal.formula: /* starts a comment"},
	} {
		got := mustLoad(t, with(fmt.Sprintf("[stat.zeal]\nname = 'Zeal'\nformula = %q", formula))).Warnings
		if !slices.EqualFunc(got, want, matches) {
			t.Errorf("%s: got %q, want %q", formula, got, want)
		}
	}
}

func TestTheBuiltinPackHasNoWarnings(t *testing.T) {
	pack, err := loadFS(Builtin())
	if err != nil {
		t.Fatal(err)
	}
	if len(pack.Warnings) > 0 {
		t.Error(strings.Join(pack.Warnings, "\n"))
	}
}
