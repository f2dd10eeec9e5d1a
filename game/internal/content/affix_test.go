package content

import "testing"

const affixed = `[goods]
slots = ['hand']
[item]
gem = { name = 'gem' }
axe = { name = 'axe', slot = 'hand', level = 3 }
[affix.keen]
name = 'keen'
bonuses.might = 1
`

func TestSenselessAffixOrDropMakesOneProblem(t *testing.T) {
	const affix = "[affix.odd]\nname = 'odd'\n"
	drop := func(keys string) string { return "[loot.some]\ndrops = [{ " + keys + " }]\n" }
	for _, c := range []struct{ text, want string }{
		{affix, "x.toml:1: …does nothing"},
		{affix + "bonuses.mihgt = 1\n", `x.toml:3: …no stat "mihgt"`},
		{affix + "triggers = [{ on = 'hit', ability = 'hti' }]\n", `x.toml:3: …no ability "hti"`},
		{affix + "swaps = [{ from = 'mend', to = 'hit' }]\n" + ability("mend", "aim = 'self'"), `x.toml:3: …no player has "mend"`},
		{drop("item = 'axe', affixes = ['kene']"), `x.toml:2: …no affix "kene"`},
		{drop("item = 'axe', affixes = ['keen', 'keen']"), "x.toml:2: …each affix once"},
		{drop("item = 'axe', level = 2"), "x.toml:2: …level 3 already"},
		{drop("item = 'gem', level = 2"), "x.toml:2: …not equipment"},
		{drop("item = 'gem', affixes = ['keen']"), "x.toml:2: …not equipment"},
	} {
		wantProblems(t, with(c.text+affixed), c.want)
	}
	mustLoad(t, with(drop("item = 'axe', level = 3, affixes = ['keen']")+affixed))
}

func TestAQuestMayDependOnWhatAnAffixCasts(t *testing.T) {
	pack := func(affix string) *Pack {
		return mustLoad(t, with(affixed+caster("ring", "kind = 'quest_credit', token = 'rung'")+`
[affix.ringing]
name = 'ringing'
triggers = [{ on = 'hit', ability = 'ring' }]
[item.club]
name = 'club'
slot = 'hand'
[loot.club]
drops = [{ item = 'club', affixes = ['`+affix+`'] }]
[creature.rat]
name = 'rat'
loot = ['club']
[floor.low]
name = 'Low'
depth = 2
dwellers = [{ creature = 'rat' }]
[quest.ring]
name = 'Ring'
objectives = [{ text = 'Ring', kind = 'credit', token = 'rung' }]
`))
	}
	if dropped, not := pack("ringing").Warnings, pack("keen").Warnings; len(dropped) != 0 || len(not) != 1 {
		t.Errorf("the warnings are %q if the affix drops, and %q if not", dropped, not)
	}
}
