package game

import (
	"fmt"
	"maps"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// Survey is a view of the whole zone, seen or not, for an admin. It has no Self
// and no Sight.
func (z *Zone) Survey() *wire.View { return z.systems.views.Survey() }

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
	for _, e := range slices.AppendSeq([]ecs.Entity{ecs.Entity(id)}, z.stores.World.Children(ecs.Entity(id))) {
		components, err := z.stores.World.Inspect(e)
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
func (z *Zone) Entities() int { return z.stores.World.Len() }
