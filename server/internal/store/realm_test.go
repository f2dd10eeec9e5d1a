package store

import (
	"math"

	"example.com/undercroft/game/wire"
)

func realmsKeepTheirSeeds(f fixture) {
	f.ok(f.s.CreateRealm(f.ctx, "trial", math.MaxUint64))
	f.is(f.s.CreateRealm(f.ctx, "trial", 1), ErrRealmExists)
	for _, name := range []string{"", "a.b", "*"} {
		if f.s.CreateRealm(f.ctx, name, 1) == nil {
			f.Errorf("a realm was named %q", name)
		}
	}
	f.restart()
	seed, err := f.s.RealmSeed(f.ctx, "trial")
	f.ok(err)
	equal(f, "seed", seed, math.MaxUint64)
	_, err = f.s.RealmSeed(f.ctx, "other")
	f.is(err, ErrNotFound)
	_, err = f.s.CreateCharacter(f.ctx, NewCharacter{Name: "Ada", Skeleton: "ada", Realm: "other"})
	f.is(err, ErrNotFound)
}

func zonesOfOneDepthAreApart(f fixture) {
	zones := map[string]wire.ZoneID{
		"Ada": {Depth: 2, Copy: 1},
		"Bob": {Depth: 2, Copy: 1, Branch: "crypt"},
		"Cyd": {Depth: 2, Copy: 1, Realm: "trial"},
	}
	leases, saves := map[string]Lease{}, map[string]Save{}
	for name, zone := range zones {
		leases[name], saves[name] = f.claim(zone), f.join(name, zone)
	}
	for name, zone := range zones {
		save := saves[name]
		c := &save.Character
		c.Realm, c.Branch, c.Depth = zone.Realm, zone.Branch, zone.Depth
		f.ok(f.commit(leases[name], save))
		person, err := f.s.FindCharacter(f.ctx, name)
		f.ok(err)
		equal(f, "the zone of "+name, person.Zone, zone)
		for _, other := range zones {
			if _, _, err := f.s.Held(f.ctx, c.ID, other); other != zone {
				f.is(err, ErrElsewhere)
			}
		}

		save.Release = true
		f.ok(f.commit(leases[name], save))
		_, err = f.s.Place(f.ctx, c.ID, func(o Occupancy) wire.ZoneID {
			equal(f, "the floor of "+name, o.Floor, zone.AnyCopy())
			equal(f, "others on it", o.Players, map[int]int{})
			return zone
		})
		f.ok(err)
	}
}
