package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/space"
	"example.com/undercroft/game/wire"
)

// The most that one Edit may make.
const (
	maxSpawned = 20
	maxGiven   = 50
)

// Gold is the name by which an Edit gives gold instead of an item.
const Gold = "gold"

// Edit is an admin's change to a zone. Only the fields that Kind names are read.
type Edit struct {
	Kind  EditKind
	Name  string      `json:",omitzero"`
	Count int         `json:",omitzero"`
	Zone  wire.ZoneID `json:",omitzero"`
	At    *wire.Point `json:",omitzero"`
}

// EditKind says what an Edit does.
type EditKind string

// The kinds of edit.
const (
	// Spawn makes Count of the creature Name, at At or else beside the input's
	// Who. They do not come back once killed.
	Spawn EditKind = "spawn"
	// Give hands Who Count of the item Name, or of Gold.
	Give EditKind = "give"
	// Teleport takes Who to At, or else the stairs up, in Zone. With no Copy,
	// any copy of that floor will do.
	Teleport EditKind = "teleport"
)

func (z *Zone) edit(e ecs.Entity, edit *Edit) error {
	switch {
	case edit.Kind == Spawn && edit.At != nil:
		return z.conjure(edit.Name, edit.Count, *edit.At)
	case e == 0:
		return errors.New("that player is not in this zone")
	case edit.Kind == Spawn:
		return z.conjure(edit.Name, edit.Count, z.bodies.Get(e).At)
	case edit.Kind == Give:
		return z.give(e, edit.Name, edit.Count)
	case edit.Kind == Teleport:
		return z.teleport(e, edit.Zone, edit.At)
	}
	return fmt.Errorf("there is no edit called %q", edit.Kind)
}

func (z *Zone) conjure(kind string, count int, near wire.Point) error {
	switch {
	case z.defs.Creatures.Get(kind) == nil:
		return fmt.Errorf("the pack has no creature %q", kind)
	case count < 1 || count > maxSpawned:
		return fmt.Errorf("spawn 1 to %d at a time", maxSpawned)
	case !z.terrain.At(near).Walkable():
		return fmt.Errorf("(%d,%d) is not floor", near.X, near.Y)
	}
	for range count {
		at, ok := z.nearest(near, func(p wire.Point) bool { return z.free(p, wire.Creature) && !z.sheltered(p) })
		if !ok {
			return errors.New("there is no more room there")
		}
		z.spawn(post{Kind: kind, Home: at, Once: true}, wire.Creature)
	}
	return nil
}

func (z *Zone) give(e ecs.Entity, kind string, count int) error {
	switch {
	case kind == Gold && (count < 1 || count > stats.Limit):
		return fmt.Errorf("give 1 to %d gold", stats.Limit)
	case kind == Gold:
		z.purse(e, count, "gift")
		z.tell(e, wire.Good, "You receive %d gold.", count)
	case z.defs.Items.Get(kind) == nil:
		return fmt.Errorf("the pack has no item %q", kind)
	case count < 1 || count > maxGiven:
		return fmt.Errorf("give 1 to %d at a time", maxGiven)
	default:
		for range count {
			z.present(e, kind)
		}
	}
	return nil
}

func (z *Zone) teleport(e ecs.Entity, to wire.ZoneID, at *wire.Point) error {
	here := to == z.spec.ID || to == wire.ZoneID{Depth: z.spec.ID.Depth}
	switch {
	case z.defs.Floor(to.Depth) == nil:
		return fmt.Errorf("depths run from 1 to %d", z.pack.Depths())
	case !here && z.state.Outage:
		return errors.New("nobody can change zone while the server cannot save")
	case !here:
		z.departures.Send(departure{e, destination{Zone: to, At: at}})
	case at == nil:
		z.travel(e, to.Depth, FromAbove)
	case !z.terrain.At(*at).Walkable():
		return fmt.Errorf("(%d,%d) is not floor", at.X, at.Y)
	default:
		free, _ := z.freeNear(*at, wire.Player)
		z.moveTo(e, free, 0)
	}
	z.walks.Remove(e)
	z.tell(e, wire.System, "An admin moves you.")
	return nil
}

// Survey is a view of the whole zone, seen or not, for an admin. It has no Self
// and no Sight.
func (z *Zone) Survey() *wire.View {
	v := &wire.View{Zone: z.spec.ID, Floor: z.floor.Name, Now: z.Now(), Players: z.players.Len(), Chart: z.layout}
	v.Self.Sheet = new(wire.Sheet)
	var all []space.Entry
	for e, b := range z.bodies.All() {
		all = append(all, space.Entry{ID: wire.EntityID(e), At: b.At})
	}
	space.SortNearest(all, z.terrain.Up)
	v.Actors = make([]wire.Actor, len(all))
	for i, entry := range all {
		z.describe(&v.Actors[i], ecs.Entity(entry.ID), v)
	}
	for child, w := range z.windups.All() {
		if len(w.Tiles) > 0 {
			v.Telegraphs = append(v.Telegraphs, z.describeWindup(child, w.Tiles, &v.Sight))
		}
	}
	return v
}

// Component is one component of an entity, for an admin to read.
type Component struct {
	Entity wire.EntityID
	Name   string
	JSON   string
}

// Inspect lists an entity's components by name, and then those of its children:
// its auras, items, wind-ups and summons.
func (z *Zone) Inspect(id wire.EntityID) ([]Component, error) {
	var list []Component
	for _, e := range slices.AppendSeq([]ecs.Entity{ecs.Entity(id)}, z.world.Children(ecs.Entity(id))) {
		components, err := z.world.Inspect(e)
		if err != nil {
			return nil, fmt.Errorf("there is no entity %d in zone %v", id, z.spec.ID)
		}
		for _, name := range slices.Sorted(maps.Keys(components)) {
			list = append(list, Component{Entity: wire.EntityID(e), Name: name, JSON: string(components[name])})
		}
	}
	return list, nil
}

// Entities is the number of entities in the zone.
func (z *Zone) Entities() int { return z.world.Len() }
