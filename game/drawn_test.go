package game

import (
	"slices"
	"testing"

	"example.com/undercroft/game/wire"
)

const drawnFloor = `
[floor.test_drawn]
name = "Drawn"
depth = 9
generator = "drawn"
map = '''
  #########
  #<..+.d>#
  #.!s#...#
  #########
'''
legend.d = { creature = "test_dummy" }
legend.s = { fixture = "shrine" }
legend."!" = { item = "test_pebble" }

[item.test_pebble]
name = "pebble"
`

func TestADrawnFloorHasWhatItsDrawingPlaces(t *testing.T) {
	z, err := NewZone(packWith(t, testCast+drawnFloor), ZoneSpec{ID: wire.ZoneID{Depth: 9, Copy: 1}})
	if err != nil {
		t.Fatal(err)
	}
	m := z.systems.board.Map
	equal(t, "the map", m.String(), "#########\n#<..+..>#\n#...#...#\n#########\n")
	equal(t, "the entrance's size", m.Entrance.Size, 6)
	equal(t, "the rooms", len(m.Rooms), 1)
	equal(t, "the creature", z.stores.Bodies.Get(z.systems.board.Occupant(wire.Point{X: 6, Y: 1})).Name, "dummy")
	equal(t, "the shrine", z.stores.Bodies.At(z.stores.Fixtures.Shrine()), wire.Point{X: 3, Y: 2})

	c := NewCharacter(ada, "Ada")
	c.Depth = 9
	z.Apply(Input{Kind: Join, Character: &c})
	for range lootLasts + 1 {
		z.Step()
	}
	if ground := z.View(ada).Loot; !slices.ContainsFunc(ground, func(l wire.Loot) bool { return l.Name == "pebble" && l.At == wire.Point{X: 2, Y: 2} }) {
		t.Errorf("on the ground: %+v", ground)
	}
}
