package game

import (
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// placeFixtures stands fixtures in the entrance.
func (z *Zone) placeFixtures(fixtures []string) {
	for i, at := range z.systems.board.Map.FixtureSpots(len(fixtures)) {
		z.placeFixture(fixtures[i], at)
	}
}

func (z *Zone) placeFixture(kind string, at wire.Point) {
	e := z.stores.World.Spawn()
	z.stores.Fixtures.Add(e, state.Fixture{Kind: kind})
	z.systems.mover.Place(e, state.Body{Name: z.stores.Fixtures.Kind(e).Name, Kind: wire.Fixture, At: at, Facing: wire.South})
}

// placeContents makes what the map's drawings and overlays have placed.
func (z *Zone) placeContents(d *dice.Dice) {
	s := z.systems
	for _, placed := range s.board.Map.Placements {
		if placed.Fixture != "" {
			z.placeFixture(placed.Fixture, placed.At)
		}
		if placed.Creature != "" {
			s.spawner.Spawn(state.Post{Kind: placed.Creature, Home: placed.At, Once: placed.Once}, wire.Creature)
		}
		if placed.Item != "" {
			s.ground.Place(s.mint.New(placed.Item), state.Lying{At: placed.At})
		}
		if placed.Loot == "" {
			continue
		}
		gold, drop := z.pack.defs.Loot.Get(placed.Loot).Roll(z.pack.defs.Table.Compute(z.spec.ID.Depth, nil, nil), d)
		if drop.Item != "" {
			s.ground.Place(s.mint.Make(record.Dropped(drop)), state.Lying{At: placed.At})
		}
		if gold > 0 {
			s.ground.Place(z.stores.World.Spawn(), state.Lying{At: placed.At, Gold: gold})
		}
	}
}
