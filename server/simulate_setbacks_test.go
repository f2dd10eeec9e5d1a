package server

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game"
)

// corridor is a game of one floor, in which X stands between the bot and the stairs.
const corridor = `
game.title = "Corridor"
player = { attack = "tap", abilities = ["tap"] }
experience.max_level = 1
vital.health = { name = "HP", max = "20 * level * level" }
ability.tap = { name = "Tap", cooldown = "1s", effects = [{ kind = "damage", amount = 10 }] }
ability.maul = { name = "Maul", effects = [{ kind = "damage", amount = 99 }] }
flag.never = {}
key.brass = { name = "brass key" }
terrain.gate = { name = "a gate", glyph = "=", blocks_steps = true }
terrain.brass_door = { name = "a brass door", glyph = "+", lock = "brass" }
fixture.lever = { name = "lever", glyph = "/", verb = "pull" }
creature.rat = { name = "rat" }
creature.ogre = { name = "ogre", level = 99, abilities = ["maul"], aggressive = true, wanders = false }
creature.idol = { name = "idol", level = 99, wanders = false }

[floor.hall]
name = "The Hall"
depth = 1
generator = "drawn"
map = '''
  ###########
  #L..###...#
  #.<..X..>.#
  #...###...#
  ###########
'''
`

const (
	lever    = "legend.L = { fixture = 'lever' }\n"
	patience = 4 * time.Minute
)

func playCorridor(t *testing.T, more string) Outcome {
	t.Helper()
	pack, err := game.PackFromFiles(map[string]string{"pack.toml": corridor + more})
	if err != nil {
		t.Fatal(err)
	}
	return simulate(t, Simulation{Pack: pack, Seed: 1, Players: 1, Limit: time.Hour, Patience: patience})
}

func TestAStuckBotSaysWhereAndWhyAndStopsSoon(t *testing.T) {
	t.Parallel()
	for cause, c := range map[string]struct{ pack, reason string }{
		"locked": {
			lever + "legend.X = { terrain = 'brass_door' }\ntriggers = [{ on = 'use', at = 'L', if = 'never', do = [{ kind = 'give', key = 'brass' }] }]",
			`a brass door at (5,2) needs the key "brass"`,
		},
		"no_path": {
			lever + "legend.X = { terrain = 'gate' }\ntriggers = [{ on = 'use', at = 'L', if = 'never', do = [{ kind = 'terrain', at = 'X', terrain = 'floor' }] }]",
			"a gate at (5,2) blocks the way; it has tried lever at (1,1)",
		},
		"no_choice": {
			`legend.L = { fixture = "porter" }
			legend.X = { terrain = "gate" }
			[fixture.porter]
			name = "porter"
			glyph = "&"
			dialogue = "toll"
			[dialogue.toll]
			says = "Pay."
			choices = [{ text = "Here.", do = [{ kind = "take", gold = 50 }, { kind = "terrain", at = "X", terrain = "floor" }] }]`,
			`it cannot pay for an answer to porter at (1,1): "Here." costs 50 gold`,
		},
		"dies":       {lever + "legend.X = { creature = 'ogre' }", "an ogre has killed it"},
		"cannot_win": {lever + "legend.X = { creature = 'idol' }", "it has fought idol"},
	} {
		got := playCorridor(t, c.pack)
		if got.Won || len(got.Obstacles) != 1 || got.Minutes > 2*patience.Minutes() {
			t.Errorf("%s: won %v after %v minutes, with %+v", cause, got.Won, got.Minutes, got.Obstacles)
			continue
		}
		if o := got.Obstacles[0]; o.Cause != cause || !strings.Contains(o.Reason, c.reason) || o.Floor != "The Hall" || o.X > 5 {
			t.Errorf("%s: got %+v, want %q", cause, o, c.reason)
		}
	}
}

func TestEachUnfinishedQuestIsNamedWithItsReason(t *testing.T) {
	t.Parallel()
	got := playCorridor(t, lever+`legend.X = { creature = "rat", once = true }
[quest]
one = { name = "One", objectives = [{ kind = "kill", creature = "rat", text = "Kill a rat" }] }
many = { name = "Many", objectives = [{ kind = "kill", creature = "rat", count = 9, text = "Kill rats" }] }
ogre = { name = "Ogre", objectives = [{ kind = "kill", creature = "ogre", text = "Kill the ogre" }] }
maul = { name = "Maul", objectives = [{ kind = "cast", ability = "maul", text = "Maul" }] }
sequel = { name = "Sequel", after = ["ogre"], objectives = [{ kind = "dodge", text = "Dodge" }] }
secret = { name = "Secret", hidden = true, objectives = [{ kind = "dodge", text = "Dodge" }] }
choice = { name = "Choice", outcomes.kind.text = "Kind", objectives = [{ kind = "kill", text = "Kill" }] }
`)
	want := []UnfinishedQuest{
		{"many", "Many", "Kill rats", 1, 9, "cannot_do", `it met the creature "rat" on D1, and did not kill enough while the quest was under way`},
		{"ogre", "Ogre", "Kill the ogre", 0, 1, "not_found", `it never met a creature "ogre"`},
		{"maul", "Maul", "Maul", 0, 1, "not_found", `it has nothing that casts "maul"`},
		{"sequel", "Sequel", "", 0, 0, "not_offered", `it waits for the quest "ogre"`},
		{"secret", "Secret", "", 0, 0, "not_offered", "it is hidden, and nothing that the bot said or did started it"},
		{"choice", "Choice", "", 0, 0, "no_choice", "it has met the objectives, and nothing that it has said or done since settles the quest"},
	}
	if !got.Won || got.Obstacles != nil || !slices.Equal(got.Unfinished, want) {
		t.Errorf("won %v, with %+v and\n%+v", got.Won, got.Obstacles, got.Unfinished)
	}
}
