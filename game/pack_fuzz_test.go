package game

import (
	"testing"

	"example.com/undercroft/game/wire"
)

// pitPack lacks the creatures a and b, who stand within reach of the entrance.
const pitPack = `
game.title = "Pit"
player = { attack = "poke", abilities = ["poke"], safety = "0s" }
vital.health = { name = "HP", max = "30" }
ability.poke = { name = "Poke", range = 7, effects = [{ kind = "damage", amount = 9 }] }
[floor.pit]
name = "Pit"
depth = 1
generator = "drawn"
map = '''
  #########
  #...a...#
  #.<..s.>#
  #...b...#
  #########
'''
legend = { a = { creature = "a" }, b = { creature = "b" }, s = {} }
`

// pitSeeds have a script, sides, triggers with flags, and the options of an extension.
var pitSeeds = []string{`
creature.b = { name = "b" }
ability.peal = { name = "Peal", cast_time = "1.2s", at_target = true, area = { shape = "cross", length = 1 }, effects = [{ kind = "damage", amount = 12 }] }
[creature.a]
name = "a"
aggressive = true
encounter.phases = [{}, { below = 70 }]
triggers = [
  { on = "beat", times = ["0.5s", "1s"], every = "3s", do = [{ kind = "proxy", ability = "peal", at = "players" }, { kind = "mark", mark = "steps", at = "players" }] },
  { on = "phase", phase = 2, do = [{ kind = "proxy", ability = "peal", at = "steps" }, { kind = "unmark", mark = "steps", after = "1s" }] },
]`, `
side.watch = { name = "the Watch", players = "friendly", hostile = ["gang"] }
side.gang = { name = "the gang", dungeon = "hostile", truce_flag = "paid" }
flag.paid.scope = "character"
creature.a = { name = "a", side = "watch", aggressive = true, abilities = ["poke"] }
creature.b = { name = "b", side = "gang", aggressive = true, abilities = ["poke"] }`, `
flag.rage.scope = "fight"
creature.a = { name = "a", aggressive = true, triggers = [{ on = "hurt", if = "not rage", do = [{ kind = "flag", flag = "rage" }, { kind = "heal", amount = 5 }] }] }
creature.b = { name = "b", triggers = [{ on = "death", do = [{ kind = "spawn", creature = "a", amount = 1, duration = "1s", at = "s" }] }] }`, `
ability.sip = { name = "Sip", range = 5, effects = [{ kind = "leech", amount = 4, options = { percent = 25, then = "poke" } }] }
creature.a = { name = "a", aggressive = true, abilities = ["sip"] }
creature.b = { extends = "a", name = "b" }`,
}

func FuzzAPackThatLoadsCanBePlayedAndRewound(f *testing.F) {
	checked := leech
	checked.Land = func(o leechOptions, l *Landing) {
		if o.Percent < 1 || o.Percent > 100 {
			panic("an option is out of its bounds")
		}
		l.Damage(l.Target, l.Amount)
		if o.Then != "" {
			l.Cast(l.Target, o.Then)
		}
	}
	load := func(text string) (*Pack, error) {
		return Extensions{checked}.PackFromFiles(map[string]string{"pit.toml": pitPack, "more.toml": text})
	}
	for _, seed := range pitSeeds {
		if _, err := load(seed); err != nil {
			f.Fatal(err)
		}
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pack, err := load(text)
		if err != nil {
			return
		}
		zone, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: 1, Copy: 1}})
		if err != nil {
			t.Fatalf("it loads, but has no entrance: %v", err)
		}
		j := NewJournal(zone)
		j.Apply(Input{Kind: Join, Character: new(NewCharacter(1, "Ada"))})
		for range 4 * wire.Second {
			j.Apply(Input{Kind: Act, Who: 1, Intent: wire.Intent{Kind: wire.Cast}})
			j.Step()
			zone.View(1)
		}
		rewound, err := j.Rewind()
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "the rewound zone", rewound.diagram(), zone.diagram())
	})
}
