package game

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// Arrival says where on a floor a character with no position appears.
type Arrival string

// The places to arrive.
const (
	FromAbove Arrival = ""       // on the stairs up
	FromBelow Arrival = "below"  // on the stairs down
	AtShrine  Arrival = "shrine" // beside the floor's shrine
)

// landing is the tile for an arrival. Nobody is put into a boss's arena.
func (z *Zone) landing(how Arrival) wire.Point {
	if how == FromBelow && z.floor.Boss == "" {
		return z.terrain.Down
	}
	if shrine := z.shrine(); how == AtShrine && shrine != 0 {
		return z.bodies.Get(shrine).At
	}
	return z.terrain.Up
}

func (z *Zone) takeStairs(e ecs.Entity) {
	depth := z.spec.ID.Depth
	switch down := z.terrain.At(z.bodies.Get(e).At) == wire.StairsDown; {
	case !down && depth == 1:
		z.tell(e, wire.Plain, "This is the way you came in. Ctrl-C saves and quits.")
	case !down:
		z.travel(e, depth-1, FromBelow)
	case z.barred(e):
		z.tell(e, wire.Refused, "%s bars the way.", capital(z.the(z.state.Guardian)))
	case depth < z.pack.Depths():
		z.travel(e, depth+1, FromAbove)
	case depth > 1:
		z.travel(e, 1, FromAbove) // from the very bottom, a long stair leads home
	default:
		z.tell(e, wire.Refused, "Nothing lies deeper than this.")
	}
}

// travel takes a player to a place on some floor, and reports whether it could.
// For another floor they leave the zone, and their record goes onward.
func (z *Zone) travel(e ecs.Entity, depth int, how Arrival) bool {
	if depth == z.spec.ID.Depth {
		at, _ := z.freeNear(z.landing(how), wire.Player)
		z.moveTo(e, at, 0)
		return true
	}
	return z.depart(e, destination{Zone: wire.ZoneID{Depth: depth}, How: how})
}

const (
	shut     = "The way is shut while the server cannot save. Try again soon."
	noShrine = "You have found no shrine."
)

// depart sends a player to another zone. The hand-over is a save, so there is
// none while saving fails.
func (z *Zone) depart(e ecs.Entity, to destination) bool {
	if z.state.Outage {
		z.tell(e, wire.Refused, "%s", shut)
		return false
	}
	z.departures.Send(departure{e, to})
	return true
}

// departure is the event of a player going to another zone. As an event, it
// comes after all else that their last act has set off.
type departure struct {
	Player ecs.Entity
	To     destination
}

func (z *Zone) seeOff(d departure) {
	if z.players.Has(d.Player) {
		z.leave(d.Player, &d.To)
	}
}

func (z *Zone) floorsAway(depth int) int { return max(depth-z.spec.ID.Depth, z.spec.ID.Depth-depth) }

// shrines lists the depths whose shrine a player has found and the pack still has.
func (z *Zone) shrines(e ecs.Entity) []int {
	return slices.DeleteFunc(slices.Clone(z.players.Get(e).Record.Shrines), func(depth int) bool {
		floor := z.defs.Floor(depth)
		return floor == nil || !slices.ContainsFunc(floor.Fixtures, func(id string) bool { return z.defs.Fixtures.Get(id).Shrine })
	})
}

// nearestShrine is the depth of the found shrine that is fewest floors away,
// the shallower of two, or zero.
func (z *Zone) nearestShrine(e ecs.Entity) (nearest int) {
	for _, depth := range z.shrines(e) {
		if nearest == 0 || z.floorsAway(depth) < z.floorsAway(nearest) {
			nearest = depth
		}
	}
	return nearest
}

func (z *Zone) taxi(e ecs.Entity) {
	if !z.players.Has(e) {
		return
	}
	if depth := z.nearestShrine(e); depth != 0 {
		z.travel(e, depth, AtShrine)
	} else {
		z.tell(e, wire.Refused, noShrine)
	}
}

// pilgrimage takes a player from the shrine beside them to another.
func (z *Zone) pilgrimage(e ecs.Entity, depth int) {
	switch {
	case !z.beside(e, z.shrine()):
		z.tell(e, wire.Refused, "You must stand beside a shrine to travel.")
	case !slices.Contains(z.shrines(e), depth):
		z.tell(e, wire.Refused, "You have found no shrine at that depth.")
	case z.players.Get(e).InCombat:
		z.tell(e, wire.Refused, "The shrine is deaf while you are in a fight.")
	default:
		z.travel(e, depth, AtShrine)
	}
}
