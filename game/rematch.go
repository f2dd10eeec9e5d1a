package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// A floor's boss is there for those who have yet to get past it, or who ask to fight
// it again. For anyone else it is dormant: off the map, until it is wanted.

// pastBoss reports whether the floor's boss is behind a character, whoever beat it.
func (z *Zone) pastBoss(c *Character) bool {
	return slices.Contains(c.Bosses, z.floor.Boss) || slices.Contains(c.Passed, z.floor.Boss)
}

// passBoss notes that a character is going deeper, past a boss that others have beaten.
func (z *Zone) passBoss(c *Character) {
	if z.absentBoss() != "" && !z.pastBoss(c) {
		c.Passed = append(c.Passed, z.floor.Boss)
	}
}

// bossName is the floor's boss in the middle of a sentence.
func (z *Zone) bossName() string {
	return called("the", &body{Name: z.defs.Creatures.Get(z.floor.Boss).Name, Kind: wire.Creature})
}

// tendBoss brings the boss back or sends it away, as those on the floor need,
// counting one who is about to join them, if any. It never leaves a fight, and
// never comes back on top of anyone.
func (z *Zone) tendBoss(newcomer *Character) {
	if z.floor.Boss == "" || newcomer == nil && z.players.Len() == 0 {
		return
	}
	standing := z.alive(z.state.Guardian)
	if !standing && !z.state.Dormant { // it was killed here
		z.state.Rematch = false
		return
	}
	wanted := z.state.Rematch || newcomer != nil && !z.pastBoss(newcomer)
	for _, p := range z.players.All() {
		wanted = wanted || !z.pastBoss(&p.Record)
	}
	switch {
	case standing && !wanted && z.creatures.Get(z.state.Guardian).Mind.AtEase():
		z.dismiss(z.state.Guardian)
		z.state.Dormant = true
	case !standing && wanted && !z.arenaOccupied():
		z.installBoss()
		z.state.Dormant = false
		if z.state.Rematch {
			z.tellAll(wire.Warning, "%s is back, for a rematch.", capital(z.bossName()))
		} else {
			z.tellAll(wire.Warning, "%s is back, for one of you who has yet to win that fight.", capital(z.bossName()))
		}
	}
}

func (z *Zone) arenaOccupied() bool {
	for e := range z.players.All() {
		if z.terrain.RoomAt(z.bodies.Get(e).At) == z.arena() {
			return true
		}
	}
	return false
}

// rematch takes a player's wish to fight the floor's boss again.
func (z *Zone) rematch(e ecs.Entity) {
	switch {
	case z.floor.Boss == "":
		z.tell(e, wire.Refused, "This floor has no boss.")
	case z.alive(z.state.Guardian):
		z.tell(e, wire.Refused, "%s is here already.", capital(z.bossName()))
	default:
		z.state.Rematch, z.state.Dormant = true, true
		z.tendBoss(nil)
		if z.state.Dormant {
			z.tellAll(wire.Warning, "%s will be back once everyone has left the arena.", capital(z.bossName()))
		}
	}
}

// absentBoss is the name of the floor's boss if a rematch would bring it back.
func (z *Zone) absentBoss() string {
	if z.floor.Boss == "" || z.alive(z.state.Guardian) {
		return ""
	}
	return z.bossName()
}
