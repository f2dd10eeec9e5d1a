package ecs

import "testing"

func TestAnOlderSnapshotRestoresIntoAWorldThatHasGrown(t *testing.T) {
	type before struct{ Gold int }
	type after struct{ Gold, Luck int }
	old := NewWorld(Config{})
	hero := old.Spawn()
	Register[int](old, "health").Add(hero, 7)
	NewResource(old, "purse", before{Gold: 3})
	snapshot, err := old.Snapshot()
	if err != nil {
		t.Fatal(err)
	}

	grown := NewWorld(Config{})
	health, shields := Register[int](grown, "health"), Register[uint](grown, "shield")
	shields.Add(grown.Spawn(), 1)
	purse, weather := NewResource(grown, "purse", after{Gold: 99, Luck: 5}), NewResource(grown, "weather", "rain")
	NewTimers[int](grown, "fuses")
	NewEvents[int](grown, "bangs")
	if err := grown.RestoreOlder(snapshot); err != nil {
		t.Fatal(err)
	}
	if *health.Get(hero) != 7 || shields.Len() != 0 || *purse.Get() != (after{Gold: 3, Luck: 5}) || *weather.Get() != "rain" {
		t.Errorf("got health %d, %d shields, %+v and %q", *health.Get(hero), shields.Len(), *purse.Get(), *weather.Get())
	}
	if NewWorld(Config{}).RestoreOlder(snapshot) == nil {
		t.Error("a world with no place for the health took the snapshot")
	}
}
