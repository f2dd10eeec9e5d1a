package server

import (
	"testing"
	"time"

	"example.com/undercroft/game"
)

// vestibule can be won only by talk: the gate opens to the last choice of a second dialogue,
// once the first has paid, and the ending is an outcome that was not on offer at first.
const vestibule = `
game.title = "Vestibule"
player = { attack = "poke", abilities = ["poke"] }
vital.health = { name = "HP", max = "30" }
ability.poke = { name = "Poke", effects = [{ kind = "damage", amount = 5 }] }
creature.rat = { name = "rat" }
terrain.gate = { name = "gate", glyph = "=", blocks_steps = true }
fixture.porter = { name = "porter", glyph = "&", dialogue = "porter" }

[floor.hall]
name = "Hall"
depth = 1
generator = "drawn"
map = '''
  ###############
  #.....#.....#.#
  #.<.P.G..r..B>#
  #.....#.....#.#
  ###############
'''
legend.P = { fixture = "porter" }
legend.G = { terrain = "gate" }
legend.B = { terrain = "gate" }
legend.r = { creature = "rat" }

[dialogue.porter]
says = "Yes?"
choices = [{ text = "Goodbye" }, { text = "Business", goto = "business" }, { text = "Alms", once = true, reply = "Here.", do = [{ kind = "give", gold = 5 }] }]

[dialogue.business]
says = "Well?"
choices = [
  { text = "Back", goto = "porter" },
  { text = "Nothing" },
  { text = "Pay", do = [{ kind = "take", gold = 5 }, { kind = "terrain", at = "G", terrain = "floor" }] },
  { text = "Report", do = [{ kind = "finish_quest", quest = "rat", outcome = "told" }, { kind = "terrain", at = "B", terrain = "floor" }] },
]

[quest.rat]
name = "Rat"
return_to = "porter"
objectives = [{ kind = "kill", creature = "rat", text = "Kill the rat" }]
outcomes.told = { text = "You told him.", ending = "The end." }
`

func TestABotTalksItsWayThroughAGateAndToAnEnding(t *testing.T) {
	t.Parallel()
	pack, err := game.PackFromFiles(map[string]string{"vestibule.toml": vestibule})
	if err != nil {
		t.Fatal(err)
	}
	for _, lag := range []time.Duration{0, 300 * time.Millisecond} {
		got := simulate(t, Simulation{Pack: pack, Seed: 1, Players: 1, Lag: lag, Limit: 10 * time.Minute})
		if !got.Won || got.Quests != 1 {
			t.Errorf("with a lag of %v: %+v", lag, got)
		}
	}
}
