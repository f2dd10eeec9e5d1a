package store

import (
	"fmt"
	"math"
	"testing"

	"example.com/undercroft/game/wire"
)

func zoneEpochsRise(f fixture) {
	private := wire.ZoneID{Depth: 3, Copy: math.MaxInt}
	var last Lease
	for range 3 {
		lease := f.claim(private)
		if lease.Epoch <= last.Epoch {
			f.Fatalf("epoch %d came after %d", lease.Epoch, last.Epoch)
		}
		f.ok(f.s.ReleaseZone(f.ctx, Lease{Zone: private, Epoch: last.Epoch}))
		f.ok(f.commit(lease)) // a stale release ended nothing
		f.ok(f.s.ReleaseZone(f.ctx, lease))
		f.is(f.commit(lease), ErrFenced)
		equal(f, "zone rows", f.count("zones"), 0)
		last = lease
		f.restart()
	}
}

func placedOnce(f fixture) {
	id := f.create(0, "Ada").ID
	var zones [8]wire.ZoneID
	choices := 0
	equal(f, "outcomes", together(len(zones), func(i int) (err error) {
		zones[i], err = f.s.Place(f.ctx, id, func(c Occupancy) wire.ZoneID {
			choices++
			return wire.ZoneID{Depth: c.Floor.Depth, Copy: i + 1}
		})
		return err
	}), map[error]int{nil: len(zones)})
	equal(f, "choices", choices, 1)
	for _, zone := range zones {
		equal(f, "zone", zone, zones[0])
	}
	equal(f, "epoch", f.held(id, zones[0]).Epoch, 1)

	_, _, err := f.s.Held(f.ctx, id, cellar)
	f.is(err, ErrElsewhere)
	_, err = f.s.Place(f.ctx, id+1, nil)
	f.is(err, ErrNotFound)
}

func occupancyIsExact(f fixture) {
	f.join("Deep", cellar)
	var ids [7]wire.CharacterID
	for i := range ids {
		ids[i] = f.create(0, fmt.Sprint("P", i)).ID
	}
	var last Occupancy
	equal(f, "outcomes", together(len(ids), func(i int) error {
		_, err := f.s.Place(f.ctx, ids[i], func(c Occupancy) wire.ZoneID {
			last = c
			zone := wire.ZoneID{Depth: c.Floor.Depth, Copy: 1}
			for c.Players[zone.Copy] >= 2 {
				zone.Copy++
			}
			return zone
		})
		return err
	}), map[error]int{nil: len(ids)})
	equal(f, "the last crowd", last, Occupancy{Floor: wire.ZoneID{Depth: 1}, Players: map[int]int{1: 2, 2: 2, 3: 2}})
}

func TestSoleServerFreesEveryZoneAndCharacterOnOpening(t *testing.T) {
	f := newFixture(t, freshSQLite)
	lease, ada := f.claim(hall), f.join("Ada", hall)
	f.restart()
	_, _, err := f.s.Held(f.ctx, ada.Character.ID, hall)
	f.is(err, ErrElsewhere)
	f.is(f.commit(lease), ErrFenced)
	f.is(f.commit(f.claim(hall), ada), ErrFenced)
}

func onlineByName(f fixture) {
	f.join("Cy", cellar)
	bob := f.join("bob", hall)
	f.join("Ada", annex)
	gone := f.join("Gone", hall)
	bob.Character.Level, gone.Release = 4, true
	f.ok(f.commit(f.claim(hall), bob, gone))

	online, err := f.s.Online(f.ctx)
	f.ok(err)
	equal(f, "online", online, []wire.Listing{{Name: "Ada", Depth: 1, Level: 1}, {Name: "bob", Depth: 1, Level: 4}, {Name: "Cy", Depth: 2, Level: 1}})
	n, err := f.s.CountOnline(f.ctx)
	f.ok(err)
	equal(f, "online", n, 3)
	n, err = f.s.CountCharacters(f.ctx)
	f.ok(err)
	equal(f, "characters", n, 4)
}
