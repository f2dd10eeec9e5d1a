package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/wire"
)

// fixture is a body that stands still, to be used.
type fixture struct{ Kind string }

func (z *Zone) fixtureOf(e ecs.Entity) *content.Fixture {
	if f := z.fixtures.Get(e); f != nil {
		return z.defs.Fixtures.Get(f.Kind)
	}
	return nil
}

// furnish stands the floor's fixtures in its first room, along the walls if it
// can, and as far from the stairs, the doors and each other as they can be. No
// two touch, even at a corner, and none is before a door, so they shut off nothing.
func (z *Zone) furnish() {
	room, avoid := z.terrain.Rooms[0], []wire.Point{z.terrain.Up}
	var spots []wire.Point
	for y := room.Min.Y - 1; y <= room.Max.Y+1; y++ {
		for x := room.Min.X - 1; x <= room.Max.X+1; x++ {
			if p := (wire.Point{X: x, Y: y}); z.terrain.At(p) == wire.Door {
				avoid = append(avoid, p)
			} else if room.Has(p) {
				spots = append(spots, p)
			}
		}
	}
	spots = slices.DeleteFunc(spots, func(p wire.Point) bool {
		return slices.ContainsFunc(avoid, func(q wire.Point) bool { return p.Steps(q) <= 1 })
	})
	merit := func(p wire.Point) int {
		least := wire.SightRadius << 8
		for _, q := range avoid {
			least = min(least, p.Range(q)<<8+p.Steps(q))
		}
		if p.X == room.Min.X || p.X == room.Max.X || p.Y == room.Min.Y || p.Y == room.Max.Y {
			return least + 1<<7
		}
		return least
	}
	for _, id := range z.floor.Fixtures {
		if len(spots) == 0 { // only in a drawn map: a generated first room has room for all
			return
		}
		at := slices.MaxFunc(spots, func(a, b wire.Point) int { return merit(a) - merit(b) })
		avoid, spots = append(avoid, at), slices.DeleteFunc(spots, func(p wire.Point) bool { return p.Range(at) <= 1 })
		e := z.world.Spawn()
		z.fixtures.Add(e, fixture{Kind: id})
		z.embody(e, body{Name: z.fixtureOf(e).Name, Kind: wire.Fixture, At: at, Facing: wire.South})
	}
}

// sheltered reports whether a tile is in the floor's sanctuary.
func (z *Zone) sheltered(p wire.Point) bool { return z.floor.Sanctuary && z.terrain.Rooms[0].Has(p) }

// shrine is the floor's shrine, or zero.
func (z *Zone) shrine() ecs.Entity {
	for e := range z.fixtures.All() {
		if z.fixtureOf(e).Shrine {
			return e
		}
	}
	return 0
}

// noticeShrine lets a player find the floor's shrine just by seeing it.
func (z *Zone) noticeShrine(e ecs.Entity) {
	c, depth := &z.players.Get(e).Record, z.spec.ID.Depth
	i, found := slices.BinarySearch(c.Shrines, depth)
	if found {
		return
	}
	if shrine := z.shrine(); shrine != 0 && z.sees(z.bodies.Get(e).At, z.bodies.Get(shrine).At) {
		c.Shrines = slices.Insert(c.Shrines, i, depth)
		if z.gained(e); depth > 1 {
			z.tell(e, wire.Good, "You find a shrine. If you fall, you will wake here.")
		}
	}
}

func (z *Zone) beside(e, other ecs.Entity) bool {
	b := z.bodies.Get(other)
	return b != nil && z.bodies.Get(e).At.Range(b.At) <= 1
}

// use does the likeliest thing with what is here or next to a player.
func (z *Zone) use(e ecs.Entity) {
	at := z.bodies.Get(e).At
	near := slices.Clone(z.around(at, 1, nil))
	for _, entry := range near {
		if other := ecs.Entity(entry.ID); z.fallen.Has(other) && z.defs.Player.Revive != "" {
			z.invoke(e, z.defs.Abilities.Get(z.defs.Player.Revive), other)
			return
		}
	}
	if z.gather(e, 1, true) {
		return
	}
	if tile := z.terrain.At(at); tile == wire.StairsUp || tile == wire.StairsDown {
		z.takeStairs(e)
		return
	}
	for _, entry := range near {
		if other := ecs.Entity(entry.ID); z.fixtures.Has(other) {
			z.visit(e, other)
			return
		}
	}
	if at.Range(z.terrain.Down) == 1 {
		z.setOut(e, wire.Intent{Kind: wire.Descend})
	} else if len(z.lootNear(e, 1)) == 0 {
		z.tell(e, wire.Refused, "There is nothing here to use.")
	}
}

// visit settles a player's business with a fixture, and shows what it offers.
func (z *Zone) visit(e, other ecs.Entity) {
	f := z.fixtureOf(other)
	z.count(deed{Player: e, Deed: quest.Deed{Kind: quest.Talk, What: f.ID, Depth: z.spec.ID.Depth}})
	z.review(e, f.ID)
	z.drawSheet(e)

	v := wire.Visit{Fixture: wire.EntityID(other), Name: capital(f.Name), Says: f.Says, Shrine: f.Shrine, Mailbox: f.Mailbox}
	if f.Shrine {
		v.Rematch = z.absentBoss()
	}
	for _, id := range f.Sells {
		v.Wares = append(v.Wares, z.describeItem(e, z.defs.Items.Get(id)))
	}
	for _, d := range z.players.Get(e).sheet.Quests {
		if z.hasBusiness(f.ID, &d) {
			v.Quests = append(v.Quests, d.ID)
		}
	}
	z.notify(e, v)
}
