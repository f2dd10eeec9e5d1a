package content

import "testing"

func TestSenselessItemMakesOneProblem(t *testing.T) {
	const thing, hand = "[item.thing]\nname = 'thing'\n", "\n[goods]\nslots = ['hand']\n"
	mend := ability("mend", "aim = 'self'")
	for _, c := range []struct{ text, want string }{
		{thing + "slot = 'hnad'" + hand, `x.toml:3: …no slot "hnad"…["hand"]`},
		{thing + "slot = 'hand'\n[goods]\nslots = 3", "x.toml:5: goods.slots…"},
		{"[goods]\nslots = ['hand', 'hand']", "x.toml:2: …name of its own"},
		{thing + "casts = 'hit'\nslot = 'hand'" + hand, "x.toml:3: …not both"},
		{thing + "stack = 2\nslot = 'hand'" + hand, "x.toml:3: …does not stack"},
		{thing + "potion = true", "x.toml:3: …add casts"},
		{thing + "casts = 'hti'\npotion = true", `x.toml:3: …no ability "hti"`},
		{thing + "bonuses.might = 1", "x.toml:1: …add slot"},
		{thing + "quest = true\ncasts = 'hit'", "x.toml:3: …never reaches the bag"},
		{thing + "quest = true\n[goods]\nstart = ['thing']", "x.toml:5: …only a loot table"},
		{thing + "swaps = [{ from = 'mend', to = 'hit' }]\nslot = 'hand'" + hand + mend, `x.toml:3: …no player has "mend"`},
		{thing + "swaps = [{ from = 'hit', to = 'mend' }]\nslot = 'hand'" + hand + mend, "x.toml:3: …would be the auto-attack"},
		{thing + "glyph = ''", "x.toml:3: …cannot stand for"},
		{thing + "glyph = ' '", "x.toml:3: …cannot stand for"},
		{thing + "glyph = 'a'", "x.toml:3: …cannot stand for"},
		{thing + "glyph = '$'", "x.toml:3: …cannot stand for"},
		{thing + "glyph = '†'", "x.toml:3: …cannot stand for"},
	} {
		wantProblems(t, with(c.text), c.want)
	}
	mustLoad(t, with(thing+"glyph = ')'\nslot = 'hand'\nbonuses.might = 1"+hand))
}

func TestAnItemsAreaNeedNotBeEscapable(t *testing.T) {
	mustLoad(t, with(slam("0s")+"[item.bomb]\nname = 'bomb'\ncasts = 'slam'"))
}

func TestQuestThatCannotBeDoneMakesOneProblem(t *testing.T) {
	quest := func(id, objective string) string {
		return "[quest." + id + "]\nname = 'Q'\nobjectives = [{ text = 'Go', " + objective + " }]\n"
	}
	const (
		kill   = "kind = 'kill'"
		warden = "[fixture.warden]\nname = 'warden'\nglyph = '&'\n"
		tail   = "[item.tail]\nname = 'tail'\n[loot.tails]\ndrops = [{ item = 'tail' }]\n"
	)
	for _, c := range []struct{ text, want, mend string }{
		{quest("a", kill) + "after = ['a']", "x.toml:4: …a -> a", ""},
		{quest("a", kill) + "after = ['b']\n" + quest("b", kill) + "after = ['a']", "x.toml:8: …a -> b -> a", ""},
		{quest("a", kill) + "giver = 'warden'\n" + warden, "x.toml:4: …stands on no floor", "[floor.low]\nname = 'Low'\ndepth = 2\nfixtures = ['warden']"},
		{quest("a", kill) + "return_to = 'warden'\n" + warden, "x.toml:4: …stands on no floor", ""},
		{quest("a", kill) + "level = 21\n", "x.toml:4: …past level 20", "[experience]\nmax_level = 21"},
		{quest("a", "kind = 'talk', fixture = 'warden'") + warden, "x.toml:3: …stands on no floor", ""},
		{quest("a", "kind = 'reach', depth = 2"), "x.toml:3: …no floor has depth 2", "[floor.low]\nname = 'Low'\ndepth = 2"},
		{quest("a", "kind = 'credit', token = 'rung'"), "x.toml:3: …no effect gives", caster("ring", "kind = 'quest_credit', token = 'rung'")},
		{quest("a", "kind = 'collect', item = 'tail'") + tail, "x.toml:3: …nothing drops", ogre + "loot = ['tails']"},
		{quest("a", "kind = 'collect', item = 'tail'") + tail + ogre + "loot = ['tials']", `x.toml:10: …"tials"`, ""},
		{quest("a", "kind = 'use', item = 'tail'") + tail, "x.toml:3: …neither worn nor consumed", ""},
	} {
		wantProblems(t, with(c.text), c.want)
		if c.mend != "" {
			mustLoad(t, with(c.text+c.mend))
		}
	}
	mustLoad(t, with(quest("a", kill)+quest("b", kill)+"after = ['a']\n"+quest("c", kill)+"after = ['a', 'b']"))
}
