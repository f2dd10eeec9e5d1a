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
		equal(t, "fixtures", z.fixtures.Len(), len(floor.Fixtures))
		open := func(p wire.Point) bool { return !z.fixtures.Has(ecs.Entity(z.others.At(p))) }
		reached := 0
		z.paths.Far(z.terrain.Up, func(wire.Point) bool { reached++; return false }, open)
		z.paths.Far(z.terrain.Up, func(wire.Point) bool { reached--; return false }, nil)
		if reached != -z.fixtures.Len() {
			t.Fatalf("seed %d: %d tiles are out of reach:\n%s", seed, -reached, z.portrait())
		}
	}
}
