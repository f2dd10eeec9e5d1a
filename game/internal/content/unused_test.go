package content

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// found lists what the check finds in a pack, each as "kind path".
func found(sources Sources) (all []string) {
	_, problems := sources.Check()
	for _, p := range problems {
		all = append(all, fmt.Sprint(p.Kind, " ", p.Path))
	}
	return all
}

func TestTheCheckWarnsOfWhatPlayNeverComesTo(t *testing.T) {
	const (
		cellar = "[floor.cellar]\nname = 'Cellar'\ndepth = 2\n"
		rats   = cellar + "dwellers = [{ creature = 'rat' }]\n"
		rat    = "[creature.rat]\nname = 'rat'\n"
		cheese = "[item.cheese]\nname = 'cheese'\n"
		larder = "[loot.larder]\ndrops = [{ item = 'cheese' }]\n"
		bite   = "[ability.bite]\nname = 'Bite'\neffects = [{ kind = 'damage', amount = 1 }]\n"
		call   = "[ability.call]\nname = 'Call'\naim = 'self'\neffects = [{ kind = 'summon', creature = 'imp', amount = 1 }]\n"
		imp    = "[creature.imp]\nname = 'imp'\nloot = ['larder']\n"
		vault  = "[room.vault]\ntags = ['a vault']\nmap = '''\n###\n+.#\n###\n'''\n"
		sword  = "[goods]\nslots = ['hand']\n[item.sword]\nname = 'sword'\nslot = 'hand'\n[affix.keen]\nname = 'keen'\nbonuses = { might = 1 }\n"
		lever  = cellar + "fixtures = ['lever']\n[fixture.lever]\nname = 'lever'\nglyph = '/'\n"
		pull   = "{ on = 'use', do = [{ kind = 'flag', flag = 'pulled' }] }"
		creak  = "{ on = 'use', if = 'pulled > 0', do = [{ kind = 'say', text = 'Creak.' }] }"
	)
	for name, c := range map[string]struct{ text, want string }{
		"nothing more":                  {"", ""},
		"a dweller with all it names":   {rats + rat + "abilities = ['bite']\nloot = ['larder']\n" + bite + larder + cheese, ""},
		"one warning for all it names":  {rat + "abilities = ['bite']\nloot = ['larder']\n" + bite + larder + cheese, "unused creature.rat"},
		"an ability":                    {bite, "unused ability.bite"},
		"an item":                       {cheese, "never_dropped item.cheese"},
		"a loot table":                  {larder + cheese, "never_dropped loot.larder"},
		"the loot of a summon":          {rats + rat + "abilities = ['call']\n" + call + imp + larder + cheese, "never_dropped loot.larder"},
		"a circle":                      {call + imp + "abilities = ['call']\n" + larder + cheese, "unused ability.call,never_dropped loot.larder"},
		"what an heir inherits":         {rats + rat + "extends = 'beast'\n[creature.beast]\nabstract = true\nabilities = ['bite']\n" + bite, ""},
		"what every heir replaces":      {rats + rat + "extends = 'beast'\nabilities = []\n[creature.beast]\nabstract = true\nabilities = ['bite']\n" + bite, "unused ability.bite"},
		"a parent with no heir":         {"[creature.beast]\nabstract = true", "unused creature.beast"},
		"a room by its tag":             {cellar + "overlays = [{ kind = 'room', tag = 'a vault' }]\n" + vault, ""},
		"a room's own flag":             {cellar + "overlays = [{ kind = 'room', room = 'vault' }]\n" + vault + "flags = ['lit', 'spare']\ntriggers = [{ on = 'enter', if = 'lit', do = [{ kind = 'say', text = 'Bright.' }] }]", "unreachable room.vault.flags.0,unused room.vault.flags.1"},
		"a room that none asks for":     {vault, "unused room.vault"},
		"an affix by chance":            {rats + rat + "loot = ['arms']\n[loot.arms]\nfine = 5\ndrops = [{ item = 'sword' }]\n" + sword, ""},
		"an affix with no chance":       {rats + rat + "loot = ['arms']\n[loot.arms]\ndrops = [{ item = 'sword' }]\n" + sword, "never_dropped affix.keen"},
		"a quest item with no quest":    {rats + rat + "loot = ['larder']\n" + larder + cheese + "quest = true", "never_dropped item.cheese.quest"},
		"terrain only asked about":      {rats + rat + "at_home_in = ['mud']\n[terrain.mud]\nname = 'mud'\nglyph = '~'", "unreachable terrain.mud"},
		"a flag that is set and tested": {lever + "triggers = [" + pull + "," + creak + "]\n[flag.pulled]", ""},
		"a flag that is only tested":    {lever + "triggers = [" + creak + "]\n[flag.pulled]", "unreachable flag.pulled"},
		"a flag that is only set":       {lever + "triggers = [" + pull + "]\n[flag.pulled]", "unused flag.pulled"},
		"a key with no lock":            {lever + "key = 'brass'\n[key.brass]\nname = 'brass key'", "unused key.brass"},
		"a hidden stat":                 {"[stat.luck]\nname = 'Luck'\nhidden = true", "unused stat.luck"},
		"a hidden stat in a formula":    {"[stat.luck]\nname = 'Luck'\nhidden = true\n[combat]\ncrit_chance = '2*luck'", ""},
		"a level past the last":         {"[player.learns]\nbite = 21\n" + bite, "unreachable player.learns.bite"},
		"the last level":                {"[player.learns]\nbite = 20\n" + bite, ""},
		"a dialogue that nobody says":   {"[dialogue.hello]\nsays = 'Hello.'", "unused dialogue.hello"},
		"an item that is only taken":    {lever + "triggers = [{ on = 'use', do = [{ kind = 'take', item = 'cheese' }] }]\n" + cheese, "never_dropped item.cheese"},
		"a flag that talk tests": {lever + "triggers = [" + pull + "]\n[flag.pulled]\n" +
			"[dialogue.hello]\nsays = 'Hello.'\ninstead = [{ if = 'pulled', says = 'Oh.' }]", "unused dialogue.hello"},
		"a kit with no delves": {"[kit.bare]\nname = 'Bare'\nitems = ['cheese']\n" + cheese, "unused kit.bare"},
	} {
		if got := strings.Join(found(with(c.text)), ","); got != c.want {
			_, problems := with(c.text).Check()
			t.Errorf("%s: got %q, want %q\n%v", name, got, c.want, problems)
		}
	}
}

func TestAProblemHasItsPlaceItsPathAndItsKind(t *testing.T) {
	_, problems := with("\n[item.cheese]\nname = 'cheese'").Check()
	want := Problem{
		File: "x.toml", Line: 2, Path: "item.cheese", Kind: "never_dropped", Warning: true, Message: "nothing drops, sells or gives this item",
		Mend: "put it in a loot table, among a merchant's wares or in a reward, or remove it",
	}
	if !slices.Equal(problems, []Problem{want}) {
		t.Errorf("got %#v", problems)
	}
	for text, want := range map[string]string{
		"[creature":                            "syntax ",
		"[key.a]\nname = 'a'\nnam = 1":         "unknown_key key.a.nam",
		"[key.a]":                              "missing_key key.a",
		"[key.a]\nname = 1":                    "bad_value key.a.name",
		"[goods]\nstart = ['hat']":             "undefined goods.start.0",
		"[floor.low]\nname = 'Low'\ndepth = 3": "inconsistent floor.low.depth",
	} {
		if got := found(with(text)); !slices.Equal(got, []string{want}) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestTheBuiltinPackUsesAllThatItDefines(t *testing.T) {
	sources, err := Read(Builtin())
	if err != nil {
		t.Fatal(err)
	}
	c, err := sources.load(rules())
	if err != nil {
		t.Fatal(err)
	}
	allIsUsed(c)
	for _, warning := range c.decoder.warnings.sorted() {
		t.Error(warning)
	}
}
