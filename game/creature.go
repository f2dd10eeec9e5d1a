package game

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/ai"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/dice"
	"example.com/undercroft/game/wire"
)

const (
	// Creatures think only within wakeRange of a player, which is looked at
	// every wakeEvery. Nobody covers the margin beyond sight in that time.
	wakeRange = wire.SightRadius + 4
	wakeEvery = wire.Second / 2
)

// creature is a body with a mind.
type creature struct {
	Post post
	Mind ai.Mind
	// Earners will share the kill. Unlike threat, that outlasts their death.
	Earners []wire.CharacterID `json:",omitzero"`
}

// post is a place on the floor that one kind of creature keeps coming back to.
type post struct {
	Kind string
	Home wire.Point
}

// awake marks the creatures that think. The rest cost nothing.
type awake struct{ Until wire.Tick }

func (z *Zone) kindOf(e ecs.Entity) *content.Creature {
	return z.defs.Creatures.Get(z.creatures.Get(e).Post.Kind)
}

// populate deals the floor's dwellers out among its rooms, except the first.
func (z *Zone) populate(d *dice.Dice) {
	const tries = 50
	rooms, dealt := z.terrain.Rooms[1:], 0
	for _, dweller := range z.floor.Dwellers {
		for range dweller.Count {
			for try := range tries {
				room := rooms[(dealt+try/4)%len(rooms)]
				home := wire.Point{X: d.Between(room.Min.X, room.Max.X), Y: d.Between(room.Min.Y, room.Max.Y)}
				if z.terrain.At(home) == wire.Floor && z.free(home, wire.Creature) {
					z.spawn(post{Kind: dweller.Creature, Home: home})
					break
				}
			}
			dealt++
		}
	}
}

func (z *Zone) spawn(p post) ecs.Entity {
	e := z.world.Spawn()
	z.creatures.Add(e, creature{Post: p, Mind: ai.NewMind(p.Home)})
	z.embody(e, body{Name: z.kindOf(e).Name, Kind: wire.Creature, At: p.Home, Facing: wire.South})
	z.arm(e)
	z.reckon(e)
	z.fill(e, nil)
	z.report(e, wire.ZoneEvent{Topic: wire.Entities, Verb: "spawned"})
	return e
}

// respawn fills a post again, but never on top of someone.
func (z *Zone) respawn(p post) {
	if z.free(p.Home, wire.Creature) && z.delvers.At(p.Home) == 0 {
		z.spawn(p)
	} else {
		z.timers.Start(0, int64(wire.Second), alarm{Kind: alarmRespawn, Post: p})
	}
}

func (z *Zone) wakeCreatures() {
	for e := range z.players.All() {
		for entry := range z.others.Within(z.bodies.Get(e).At, wakeRange) {
			if other := ecs.Entity(entry.ID); z.creatures.Has(other) {
				z.awake.Add(other, awake{Until: z.Now() + wakeEvery})
			}
		}
	}
}

func (z *Zone) driveCreatures() {
	for e, a := range z.awake.All() {
		if state := z.creatures.Get(e).Mind.State; z.Now() > a.Until && state != ai.Fighting && state != ai.Evading {
			z.awake.Remove(e)
		} else {
			z.think(e)
		}
	}
}

func (z *Zone) think(e ecs.Entity) {
	mind := &z.creatures.Get(e).Mind
	was, target := mind.State, mind.Target
	z.senses = senses{z, e}
	decision := mind.Think(z.Now(), &z.kindOf(e).Temper, &z.senses, &z.dice.Minds)
	if mind.Target != target {
		z.show(e)
	}
	for _, grudge := range mind.Threat {
		z.engage(ecs.Entity(grudge.Foe))
	}
	switch {
	case mind.State == ai.Evading && was != ai.Evading:
		z.creatures.Get(e).Earners = nil
		z.immune.Add(e, immune{})
		z.show(e)
	case decision.Recover:
		z.immune.Remove(e)
		z.cleanse(e)
		z.fill(e, nil)
	case decision.Cast != "":
		_ = z.cast(e, z.defs.Abilities.Get(decision.Cast), ecs.Entity(mind.Target)) // the senses have just allowed it
		z.world.Dispatch()
	case decision.Step != wire.NoDir:
		z.step(e, decision.Step, decision.Pace)
	}
}

// senses shows the zone to one creature's mind.
type senses struct {
	z *Zone
	e ecs.Entity
}

func (s *senses) At() wire.Point                { return s.z.bodies.Get(s.e).At }
func (s *senses) Sees(from, to wire.Point) bool { return s.z.sees(from, to) }
func (s *senses) Free(p wire.Point) bool        { return s.z.free(p, wire.Creature) }

func (s *senses) Roomy(p wire.Point) bool {
	return s.z.terrain.At(p) == wire.Floor && s.z.terrain.RoomAt(p) >= 0
}

func (s *senses) Locate(foe wire.EntityID) (wire.Point, bool) {
	if !s.z.alive(ecs.Entity(foe)) {
		return wire.Point{}, false
	}
	return s.z.bodies.Get(ecs.Entity(foe)).At, true
}

func (s *senses) Way(goal func(wire.Point) bool, ghostly bool) (wire.Point, bool) {
	open := s.Free
	if ghostly {
		open = nil
	}
	path, ok := s.z.paths.Near(s.At(), goal, open)
	if !ok || len(path) == 0 {
		return wire.Point{}, false
	}
	return path[0], true
}

func (s *senses) Usable(target wire.EntityID) (string, bool) {
	for _, id := range s.z.kindOf(s.e).Abilities {
		if _, err := s.z.consider(s.e, s.z.defs.Abilities.Get(id), ecs.Entity(target)); err == nil {
			return id, true
		}
	}
	return "", false
}
