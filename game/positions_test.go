package game

import (
	"testing"

	"example.com/undercroft/game/wire"
)

// bouncer has a boss who shoves whoever comes in straight back at the door.
const bouncer = `
game = { title = "Bouncer" }
player = { attack = "tap", abilities = ["tap"], safety = "0s" }
vital.health = { name = "HP", max = "30" }
ability.tap = { name = "Tap", effects = [{ kind = "damage", amount = 1 }] }
ability.eject = { name = "Eject", effects = [{ kind = "knock_back", amount = 6 }] }
creature.king = { name = "king", aggressive = true, wanders = false, abilities = ["eject"], encounter = { phases = [{}] } }
[floor.hall]
name = "Hall"
depth = 1
generator = "drawn"
boss = "king"
map = '''
  ################
  #<.......+....>#
  ################
'''
`

func TestABossShovesNobodyOutOfItsFight(t *testing.T) {
	s := enterJunction(t, bouncer, NewCharacter(ada, "Ada"))
	inside := wire.Point{X: 10, Y: 1}
	s.put(ada, inside)
	s.until("the shove", func() bool { return s.self(ada).At != inside })
	equal(t, "where Ada stops", s.self(ada).At, wire.Point{X: 9, Y: 1})
}

func TestACreatureEncirclesAFoeWhoIsSafeByStandingStill(t *testing.T) {
	const ring = `range = 5
		cast_time = "1500ms"
		at_target = true
		area = { shape = "ring", inner = 0, radius = 1 }
		effects = [{ kind = "damage", amount = 30 }]`
	s := newDuel(t, "", ring, "..A..m")
	s.anger('m')
	s.until("the ring", func() bool { return len(s.View(ada).Telegraphs) > 0 })
	s.wait(2 * wire.Second)
	equal(t, "Ada's health", s.self(ada).Health, 100)
}
