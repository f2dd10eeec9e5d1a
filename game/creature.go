package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/dungeon"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// creature is a body with a mind. One that was summoned is a child of its master.
type creature struct {
	Post post
	Mind ai.Mind
	// Earners will share the kill. Unlike threat, that outlasts their death.
	Earners []wire.CharacterID `json:",omitzero"`

	kind *content.Creature
}

// post is a place on the floor that one kind of creature keeps coming back to.
type post struct {
	Kind string
	Home wire.Point
	Once bool `json:",omitzero"` // it does not come back
}

func (z *Zone) kindOf(e ecs.Entity) *content.Creature { return z.creatures.Get(e).kind }

// populate deals the floor's dwellers out among its rooms, group by group.
// The first room and the arena get none.
func (z *Zone) populate(d *dice.Dice) {
	const tries = 50
	var rooms []dungeon.Room
	for i, room := range z.terrain.Rooms {
		if i > 0 && i != z.arena() {
			rooms = append(rooms, room)
		}
	}
	dealt := 0
	for _, dweller := range z.floor.Dwellers {
		for n := range dweller.Count {
			if n%dweller.Group == 0 {
				dealt++
			}
			for try := range tries {
				room := rooms[(dealt+try/8)%len(rooms)]
				home := wire.Point{X: d.Between(room.Min.X, room.Max.X), Y: d.Between(room.Min.Y, room.Max.Y)}
				if z.terrain.At(home) == wire.Floor && z.free(home, wire.Creature) && z.clearOfStairs(home) {
					z.spawn(post{Kind: dweller.Creature, Home: home}, wire.Creature)
					break
				}
			}
		}
	}
}

func (z *Zone) clearOfStairs(p wire.Point) bool {
	return p.Range(z.terrain.Up) > 1 && p != z.terrain.Down
}

func (z *Zone) spawn(p post, as wire.ActorKind) ecs.Entity {
	e, kind := z.world.Spawn(), z.defs.Creatures.Get(p.Kind)
	mind := ai.NewMind(p.Home)
	if kind.Patrols {
		mind = ai.NewMind(p.Home, z.nextRoom(p.Home), p.Home)
	}
	z.creatures.Add(e, creature{Post: p, Mind: mind, kind: kind})
	if kind.Encounter != nil {
		z.bosses.Add(e, boss{Scale: 100})
	}
	z.embody(e, body{Name: kind.Name, Kind: as, At: p.Home, Facing: wire.South})
	z.arm(e)
	z.reckon(e)
	z.fill(e, nil)
	z.report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: "spawned"})
	return e
}

// nextRoom is the centre of the room that is the shortest walk from p's own,
// leaving out those in which nothing lives.
func (z *Zone) nextRoom(p wire.Point) wire.Point {
	own := z.terrain.RoomAt(p)
	path, _ := z.paths.Near(p, func(q wire.Point) bool {
		room := z.terrain.RoomAt(q)
		return room > 0 && room != own && room != z.arena()
	}, func(q wire.Point) bool { return z.terrain.RoomAt(q) != 0 })
	if len(path) == 0 {
		return p
	}
	return z.terrain.Rooms[z.terrain.RoomAt(path[len(path)-1])].Centre()
}

// respawn fills a post again, but never on top of someone.
func (z *Zone) respawn(p post) {
	if z.free(p.Home, wire.Creature) && z.delvers.At(p.Home) == 0 {
		z.spawn(p, wire.Creature)
	} else {
		z.timers.Start(0, int64(wire.Second), alarm{Kind: alarmRespawn, Post: p})
	}
}

// summon sets creatures down beside their master, on its side and in its fight.
// Summons summon nothing, which bounds their number.
func (z *Zone) summon(master ecs.Entity, kind string, count int, lasts wire.Tick) {
	if z.summoned(master) {
		return
	}
	as, foe := wire.Ally, ecs.Entity(0)
	if c := z.creatures.Get(master); c != nil {
		as, foe = wire.Creature, ecs.Entity(c.Mind.Target)
	} else {
		foe = z.selected(master)
	}
	for range min(count, spell.MaxSummons) {
		at, ok := z.nearest(z.bodies.Get(master).At, func(p wire.Point) bool {
			return z.free(p, as) && z.delvers.At(p) == 0 && (as == wire.Ally || !z.sheltered(p))
		})
		if !ok {
			return
		}
		e := z.spawn(post{Kind: kind, Home: at}, as)
		z.adopt(master, e)
		z.awake.Add(e, awake{})
		if z.provoke(e, foe, 0); lasts > 0 {
			z.after(lasts, e, alarmDismiss)
		}
	}
}

func (z *Zone) summoned(e ecs.Entity) bool { return z.world.Parent(e) != 0 }

// summonsOf is the creatures that e has summoned.
func (z *Zone) summonsOf(e ecs.Entity) ecs.Query {
	return z.world.Query(z.creatures).In(ecs.ChildrenOf(e))
}

func (z *Zone) countSummons(master ecs.Entity, kind string) (n int) {
	for e := range z.summonsOf(master).All() {
		if z.creatures.Get(e).Post.Kind == kind {
			n++
		}
	}
	return n
}

// dismiss takes a creature away with no death and no reward.
func (z *Zone) dismiss(e ecs.Entity) {
	z.report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: "despawned"})
	z.remove(e)
}
