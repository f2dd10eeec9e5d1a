package game

import (
	"fmt"
	"maps"
	"slices"

	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// placeFixtures stands fixtures in the entrance.
func (z *Zone) placeFixtures(fixtures []string, d *dice.Dice) {
	for i, at := range z.systems.board.Map.FixtureSpots(len(fixtures)) {
		z.placeFixture(terrain.Placement{At: at, Fixture: fixtures[i]}, d)
	}
}

// placeFixture stands a fixture on its tile. It holds the item or the loot that is placed with it.
func (z *Zone) placeFixture(placed terrain.Placement, d *dice.Dice) {
	kind := z.pack.defs.Fixtures.Get(placed.Fixture)
	f := state.Fixture{Kind: kind.ID, Holds: record.Item{Kind: placed.Item}, Loot: placed.Loot}
	if kind.Choice && f.Loot != "" && placed.Item == "" { // what is on offer must be seen, so it is rolled now
		_, f.Holds = z.rollPlaced(f.Loot, d)
		f.Loot = ""
	}
	switch room, spot := z.spotOf(placed); {
	case kind.Choice:
		f.Mark = room + "/choice"
	case kind.WorksOnce() || placed.Item != "" || placed.Loot != "":
		f.Mark = room + "/" + spot
	}
	e := z.stores.World.Spawn()
	z.stores.Fixtures.Add(e, f)
	z.systems.mover.Place(e, state.Body{Name: kind.Name, Kind: wire.Fixture, At: placed.At, Facing: wire.South})
}

// spotOf names where a fixture stands. In a drawing, that is the same on every map.
func (z *Zone) spotOf(placed terrain.Placement) (room, spot string) {
	for _, drawn := range slices.Backward(z.systems.board.Map.Drawings) {
		for _, sign := range slices.Sorted(maps.Keys(drawn.Places)) {
			if i := slices.Index(drawn.Places[sign], placed.At); i >= 0 {
				return drawn.Room, fmt.Sprint(sign, i)
			}
		}
	}
	nth := 0
	for _, f := range z.stores.Fixtures.All() {
		if f.Kind == placed.Fixture {
			nth++
		}
	}
	return "", fmt.Sprint(placed.Fixture, nth)
}

// placeContents makes what the map's drawings and overlays have placed.
func (z *Zone) placeContents(d *dice.Dice) {
	for _, placed := range z.systems.board.Map.Placements {
		if placed.Fixture != "" {
			z.placeFixture(placed, d)
			continue
		}
		if placed.Creature != "" {
			z.systems.spawner.Spawn(state.Post{Kind: placed.Creature, Home: placed.At, Once: placed.Once}, wire.Creature)
		}
		z.placeLoot(placed, d)
	}
}

// placeLoot lays what is placed with no fixture on the ground, for whoever comes first.
func (z *Zone) placeLoot(placed terrain.Placement, d *dice.Dice) {
	s := z.systems
	if placed.Item != "" {
		s.ground.Place(s.mint.New(placed.Item), state.Lying{At: placed.At})
	}
	if placed.Loot == "" {
		return
	}
	gold, item := z.rollPlaced(placed.Loot, d)
	if item.Kind != "" {
		s.ground.Place(s.mint.Make(item), state.Lying{At: placed.At})
	}
	if gold > 0 {
		s.ground.Place(z.stores.World.Spawn(), state.Lying{At: placed.At, Gold: gold})
	}
}

func (z *Zone) rollPlaced(table string, d *dice.Dice) (gold int, item record.Item) {
	defs := z.pack.defs
	floor := defs.FloorAt(z.spec.ID.Floor())
	gold, drop := defs.RollLoot(table, floor, defs.StatsOn(floor), d)
	return gold, record.Dropped(drop)
}
