package game

import (
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

func TestTheCampaignHasEightFloorsAndEndsWithItsSecondBoss(t *testing.T) {
	pack := DefaultPack()
	equal(t, "the number of floors", pack.Depths(), 8)
	for depth := 1; depth <= pack.Depths(); depth++ {
		if private := pack.Private(depth); private != (depth == 4 || depth == 8) {
			t.Errorf("depth %d has a boss: %v; the campaign's bosses belong on depths 4 and 8", depth, private)
		}
	}
	equal(t, "the last boss has the ending", pack.defs.Creatures.Get(pack.defs.Floor(8).Boss).Encounter.Ending != "", true)
}

func TestFixturesAreAllPlacedAndShutOffNothing(t *testing.T) {
	pack := packWith(t, "")
	floor := pack.defs.Floor(1)
	floor.MaxSide, floor.FirstRoom, floor.Loops = 5, 5, 6 // the least room, and the most doors
	for seed := range uint64(500) {
		z, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: 1, Copy: 1}, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "fixtures", z.stores.Fixtures.Len(), len(floor.Fixtures))
		open := func(p wire.Point) bool { return !z.stores.Fixtures.Has(ecs.Entity(z.systems.board.Others.At(p))) }
		reached := 0
		z.systems.board.Paths.Far(z.systems.board.Map.Up, func(wire.Point) bool { reached++; return false }, open)
		z.systems.board.Paths.Far(z.systems.board.Map.Up, func(wire.Point) bool { reached--; return false }, nil)
		if reached != -z.stores.Fixtures.Len() {
			t.Fatalf("seed %d: %d tiles are out of reach:\n%s", seed, -reached, z.diagram())
		}
	}
}
