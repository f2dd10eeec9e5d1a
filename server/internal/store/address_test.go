package store

import "example.com/undercroft/game/wire"

func zonesOfOneDepthAreApart(f fixture) {
	zones := map[string]wire.ZoneID{
		"Ada": {Depth: 2, Copy: 1},
		"Bob": {Depth: 2, Copy: 1, Branch: "crypt"},
	}
	leases, saves := map[string]Lease{}, map[string]Save{}
	for name, zone := range zones {
		leases[name], saves[name] = f.claim(zone), f.join(name, zone)
	}
	for name, zone := range zones {
		save := saves[name]
		c := &save.Character
		c.Branch, c.Depth = zone.Branch, zone.Depth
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
