package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

const (
	// Creatures think only within wakeRange of a player, which is looked at
	// every wakeEvery. Nobody walks through the margin beyond sight in that time.
	wakeRange = wire.SightRadius + 4
	wakeEvery = wire.Second / 2
)

// awake marks the creatures that think. The rest cost nothing.
type awake struct{ Until wire.Tick }

func (z *Zone) wakeCreatures() {
	for _, c := range ecs.Join(z.players, z.bodies) {
		for entry := range z.others.Within(c.B.At, wakeRange) {
			if other := ecs.Entity(entry.ID); z.creatures.Has(other) {
				z.awake.Add(other, awake{Until: z.Now() + wakeEvery})
			}
		}
	}
}

func (z *Zone) driveCreatures() {
	for e, c := range ecs.Join(z.awake, z.creatures) {
		mind := &c.B.Mind
		if z.Now() > c.A.Until && mind.AtEase() {
			z.awake.Remove(e)
			continue
		}
		for _, grudge := range mind.Threat {
			z.engage(ecs.Entity(grudge.Foe))
		}
		if mind.State == ai.Fighting && z.bosses.Has(e) {
			z.direct(e)
		}
		if z.alive(e) && !z.casting.Has(e) && !z.figures.Get(e).Marks.Has(wire.Stunned) {
			z.think(e)
		}
		z.world.Dispatch()
	}
}

func (z *Zone) think(e ecs.Entity) {
	c := z.creatures.Get(e)
	was, target := c.Mind.State, c.Mind.Target
	z.senses = senses{z: z, e: e}
	decision := c.Mind.Think(z.Now(), &c.kind.Temper, &z.senses, &z.dice.Minds)
	if c.Mind.Target != target {
		z.show(e)
	}
	if decision.Rally {
		z.rally(e, c.Mind.Target)
	}
	switch {
	case c.Mind.State == ai.Evading && was != ai.Evading:
		z.evade(e)
	case decision.Recover:
		z.immune.Remove(e)
		z.cleanse(e)
		z.fill(e, nil)
	case decision.Cast != "":
		z.begin(e, z.defs.Abilities.Get(decision.Cast), z.senses.advised)
	case decision.Step != wire.NoDir:
		z.step(e, decision.Step, decision.Pace)
	}
}

// rally brings a pack creature's idle neighbours into its fight.
func (z *Zone) rally(e ecs.Entity, foe wire.EntityID) {
	at := z.bodies.Get(e).At
	for entry := range z.others.Within(at, ai.Call) {
		other := ecs.Entity(entry.ID)
		if c := z.creatures.Get(other); c != nil && !z.foes(e, other) && z.sees(at, entry.At) &&
			c.Mind.Answer(z.Now(), &c.kind.Temper, entry.At, foe) {
			z.awake.Add(other, awake{})
			z.show(other)
		}
	}
}

// evade ends a creature's fight as if it had never been.
func (z *Zone) evade(e ecs.Entity) {
	z.creatures.Get(e).Earners = nil
	z.immune.Add(e, immune{})
	if z.bosses.Has(e) {
		*z.bosses.Get(e) = boss{Scale: 100}
		z.reckon(e)
	}
	z.disown(e)
	z.show(e)
}

// senses shows the zone to one creature's mind.
type senses struct {
	z       *Zone
	e       ecs.Entity
	advised spell.Cast // of the ability that Usable last named
}

func (s *senses) At() wire.Point                { return s.z.bodies.Get(s.e).At }
func (s *senses) Sees(from, to wire.Point) bool { return s.z.sees(from, to) }
func (s *senses) Free(p wire.Point) bool        { return s.z.fits(s.e, p) }

func (s *senses) Roomy(p wire.Point) bool {
	return s.z.terrain.At(p) == wire.Floor && s.z.terrain.RoomAt(p) >= 0
}

// Spot passes over those who are safe, and those where the creature may not go.
func (s *senses) Spot(within int) (foe wire.EntityID, found bool) {
	z, at := s.z, s.At()
	index := z.delvers
	if !z.hostile(s.e) {
		index = z.others
	}
	nearest := 0
	for entry := range index.Within(at, within) {
		other := ecs.Entity(entry.ID)
		if (!found || at.Steps(entry.At) < nearest) &&
			z.foes(s.e, other) && z.exposed(other) && z.allowed(s.e, entry.At) && z.sees(at, entry.At) {
			foe, found, nearest = entry.ID, true, at.Steps(entry.At)
		}
	}
	return foe, found
}

func (s *senses) Locate(foe wire.EntityID) (wire.Point, bool) {
	if !s.z.alive(ecs.Entity(foe)) || s.z.outOfBounds(s.e, ecs.Entity(foe)) {
		return wire.Point{}, false
	}
	return s.z.bodies.Get(ecs.Entity(foe)).At, true
}

func (s *senses) Blocker(p wire.Point) ai.Blocker {
	z := s.z
	for _, entry := range z.around(p, 0, nil) {
		other := ecs.Entity(entry.ID)
		if z.foes(s.e, other) && z.exposed(other) {
			return ai.Blocker{ID: entry.ID, Foe: true}
		}
		if c := z.creatures.Get(other); c != nil {
			return ai.Blocker{ID: entry.ID, Fighting: c.Mind.State == ai.Fighting}
		}
	}
	return ai.Blocker{}
}

func (s *senses) Way(goal func(wire.Point) bool, ghostly bool) (wire.Point, bool) {
	open := s.Free
	if ghostly {
		open = func(p wire.Point) bool { return s.z.allowed(s.e, p) }
	}
	path, ok := s.z.paths.Near(s.At(), goal, open)
	if !ok || len(path) == 0 {
		return wire.Point{}, false
	}
	return path[0], true
}

func (s *senses) Usable(target wire.EntityID) (string, bool) {
	z, abilities := s.z, s.z.abilitiesOf(s.e)
	i := slices.IndexFunc(abilities, func(id string) (worthwhile bool) {
		ability := z.defs.Abilities.Get(id)
		s.advised, worthwhile = spell.Advise(z.Now(), z.attempt(s.e, ability, ecs.Entity(target)), scene{z})
		if worthwhile && ability.Area != nil && ability.Hostile() { // not against a foe whom it would have to leave out
			return slices.Contains(z.makeFair(s.e, ability, s.advised).Tiles, z.bodies.Get(ecs.Entity(target)).At)
		}
		return worthwhile
	})
	if i < 0 {
		return "", false
	}
	return abilities[i], true
}
