package travel

import (
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/board"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Guardian is the floor's boss.
type Guardian interface {
	// Bars reports whether it stands between a player and the stairs down.
	Bars(e ecs.Entity) (boss ecs.Entity, bars bool)
	// Guards reports whether a tile is under its nose.
	Guards(p wire.Point) bool
}

// Route is where the stairs of a run's floor lead.
type Route interface {
	// Take has a player use stairs that no boss bars.
	Take(e ecs.Entity, stairs terrain.Exit)
}

// Exits takes players off the floor, and says where those who arrive appear.
type Exits struct {
	Pack       *content.Pack
	Floor      *content.Floor
	ID         wire.ZoneID
	Zone       *state.Zone
	Board      *board.Board
	Out        *outbox.Outbox
	Bodies     state.Bodies
	Healths    state.Healths
	Players    state.Players
	Fixtures   state.Fixtures
	Departures *ecs.Events[state.Departure]
	Mover      *Mover
	Guardian   Guardian
	Route      Route // nil outside a run
}

// Take uses the stairs on which a player stands.
func (x *Exits) Take(e ecs.Entity) {
	stairs, _ := x.Board.Map.ExitAt(x.Bodies.At(e))
	exit := x.Floor.Stairs(content.Way(stairs.Way), stairs.Side)
	boss, barred := x.Guardian.Bars(e)
	switch {
	case barred && stairs.Way == wire.Down && (exit == nil || !exit.Apart):
		x.Out.Refuse(e, wire.RefusedBarred, "%s bars the way.", x.Bodies.Subject(boss))
	case x.Route != nil:
		x.Route.Take(e, stairs)
	case exit != nil:
		x.Depart(e, state.Destination{Zone: exit.Floor.Address().In(x.ID.Realm), How: arrivalBy(exit), Side: exit.ArrivesBy})
	case stairs.Way == wire.Down:
		x.Out.Refuse(e, wire.RefusedNoWay, "Nothing lies deeper than this.")
	case x.Floor.Address() == wire.Entrance():
		x.Out.Tell(e, wire.Plain, "This is the way you came in. Ctrl-C saves and quits.")
	default:
		x.Out.Refuse(e, wire.RefusedNoWay, "Nothing lies higher than this.")
	}
}

func arrivalBy(exit *content.Exit) record.Arrival {
	switch {
	case exit.Back:
		return record.FromBranch
	case exit.Way == content.Up:
		return record.FromBelow
	}
	return record.FromAbove
}

// Find is where the stairs stand that an intent to ascend or descend means. If
// the player has not found them, it tells them.
func (x *Exits) Find(e ecs.Entity, intent wire.Intent) (at wire.Point, found bool) {
	way, side := wire.Down, intent.Name
	if intent.Kind == wire.Ascend {
		way, side = wire.Up, ""
	}
	chart := x.Players.Get(e).Chart
	chartedSide := func(exit terrain.Exit) bool { return exit.Side != "" && chart.At(exit.At).Walkable() }
	switch at, exists := x.Board.Map.Stairs(way, side); {
	case !exists:
		x.Out.Refuse(e, wire.RefusedNoWay, "This {floor} has no such {stairs}.")
	case chart.At(at).Walkable():
		return at, true
	case way == wire.Down && side == "" && slices.ContainsFunc(x.Board.Map.Exits, chartedSide):
		x.Out.Refuse(e, wire.RefusedNotFound,
			"You have found only {side stairs|a side {stairs}}. Explore (o) for the main {ones, or take these|{stairs}, or take this one} with /side.")
	default:
		x.Out.Refuse(e, wire.RefusedNotFound, "You have not found {those stairs. Explore (o) to find them|that {stairs}. Explore (o) to find it}.")
	}
	return wire.Point{}, false
}

// foundWayDown reports whether the main stairs down are on a player's chart.
func (x *Exits) foundWayDown(e ecs.Entity) bool {
	at, exists := x.Board.Map.Stairs(wire.Down, "")
	return exists && x.Players.Get(e).Chart.At(at).Walkable()
}

// Go takes a player to a place on a floor of this realm, and reports whether it
// could. For another floor they leave the zone, and their record goes onward.
func (x *Exits) Go(e ecs.Entity, floor *content.Floor, how record.Arrival) bool {
	if floor == x.Floor {
		x.Mover.JumpNear(e, x.landing(how, ""))
		return true
	}
	return x.Depart(e, state.Destination{Zone: floor.Address().In(x.ID.Realm), How: how})
}

const shut = "The way is shut while the server cannot save. Try again soon."

// Depart sends a player to another zone. The hand-over is a save, so there is
// none while saving fails.
func (x *Exits) Depart(e ecs.Entity, to state.Destination) bool {
	if x.Zone.Outage {
		x.Out.Refuse(e, wire.RefusedUnavailable, shut)
		return false
	}
	x.Departures.Send(state.Departure{Player: e, To: to})
	return true
}

// Follow takes a player to the zone of a party member.
func (x *Exits) Follow(e ecs.Entity, to wire.ZoneID) {
	switch p, floor := x.Players.Get(e), x.Pack.FloorAt(to.Floor()); {
	case !x.Healths.Alive(e):
		x.Out.Refuse(e, wire.RefusedFallen, "You have fallen. Wake first, and then join them.")
	case to == x.ID:
		x.Out.Refuse(e, wire.RefusedAlready, "You are on their {floor} already.")
	case to.Realm != x.ID.Realm:
		x.Out.Refuse(e, wire.RefusedNoWay, "No way leads from here to where they are.")
	case floor == nil:
		x.Out.Refuse(e, wire.RefusedNotFound, "You have not reached %s yet.", to.Floor().Label(x.Out.Words))
	case !record.HasReached(&p.Record, to.Floor()):
		x.Out.Refuse(e, wire.RefusedNotFound, "You have not reached %s yet.", floor.Where(x.Out.Words))
	case p.InCombat:
		x.Out.Refuse(e, wire.RefusedInFight, "You cannot join them in the middle of a fight.")
	default:
		x.Depart(e, state.Destination{Zone: to})
	}
}

// Exclude takes a player off a private floor that their former party is on.
func (x *Exits) Exclude(e ecs.Entity, from *wire.Party) {
	shared := slices.ContainsFunc(from.Members, func(m wire.Member) bool {
		other, here := x.Players.ByID[m.ID]
		return here && other != e
	})
	if shared && x.Floor.Private() {
		x.Out.Tell(e, wire.System, "This {floor} is the party's, so you go on in a copy of your own.")
		x.Depart(e, state.Destination{Zone: x.ID.AnyCopy()})
	}
}

// landing is the tile for an arrival. Nobody is put into a boss's arena.
func (x *Exits) landing(how record.Arrival, side string) wire.Point {
	stairs, exists := x.Board.Map.Stairs(wire.Down, side)
	switch shrine := x.Fixtures.Shrine(); {
	case how == record.AtShrine && shrine != 0:
		return x.Bodies.At(shrine)
	case !exists || x.Board.InArena(stairs):
	case how == record.FromBelow:
		return stairs
	case how == record.FromBranch: // not on them, where the same key would start the branch again
		beside, _ := x.Board.Nearest(stairs, x.Board.Map.Roomy)
		return beside
	}
	return x.Board.Map.Up
}

// PlaceFor is where a character should appear. Its own place means nothing on
// another map, as after a change of pack. The dead lie where they fell; the
// living need a free tile, and one that is not under a boss's nose.
func (x *Exits) PlaceFor(c *record.Character) wire.Point {
	chart := c.ProgressOn(c.Floor()).Chart
	redrawn := chart.Map != 0 && chart.Map != x.Board.Checksum
	var at wire.Point
	switch wasHere := c.At != nil && c.Floor().In(c.Realm) == x.ID.AnyCopy(); {
	case wasHere && c.Arrival == record.InPlace:
		at = x.Board.Map.Foothold(*c.At)
	case !wasHere || redrawn || !x.Board.Walkable(*c.At):
		at = x.landing(c.Arrival, c.Side)
	case c.Recap != nil:
		return *c.At
	case x.Guardian.Guards(*c.At), !x.Board.Map.LeadsOut(*c.At): // a gate may have shut since
		at = x.landing(c.Arrival, c.Side)
	default:
		at = *c.At
	}
	at, _ = x.Board.FreeNear(at, wire.Player)
	return at
}
