package record

import (
	"maps"
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/wire"
)

// A Character holds floors by address and objectives by position, and an author
// may move both. So a record also says what each of those numbers stood for
// when it was written, and Adapt renumbers it for the pack of the day.

// Floor says which floor an address in a Character stands for.
type Floor struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Depth  int    `json:"depth"`
	Branch string `json:"branch,omitzero"`
	// Earned is set for a floor of a branch.
	Earned *FloorProgress `json:"earned,omitzero"`
	// Removed is set while the pack has no such floor. Depth is then where it was.
	Removed *FloorProgress `json:"removed,omitzero"`
}

func (f *Floor) address() wire.FloorAddress {
	return wire.FloorAddress{Branch: f.Branch, Depth: f.Depth}
}

func labelOf(f *content.Floor) Floor {
	return Floor{ID: f.ID, Name: f.Name, Depth: f.Depth, Branch: f.Branch}
}

// indexOf finds the floor that has an address now, or returns -1.
func indexOf(floors []Floor, address wire.FloorAddress) int {
	return slices.IndexFunc(floors, func(f Floor) bool { return f.Removed == nil && f.address() == address })
}

// Outline is the order of a pack's floors and of its quests' objectives.
type Outline struct {
	Floors     []Floor             `json:"floors"`
	Objectives map[string][]string `json:"objectives"` // by quest
}

// OutlineOf returns a pack's outline.
func OutlineOf(pack *content.Pack) Outline {
	o := Outline{Objectives: map[string][]string{}}
	for _, f := range pack.Floors.List {
		o.Floors = append(o.Floors, labelOf(f))
	}
	for _, q := range pack.Quests.List {
		o.Objectives[q.ID] = objectiveKeys(pack, q)
	}
	return o
}

// Label takes a record that does not say what its depths and objectives stand
// for to have been written under this outline. It returns any other as it is.
func (o *Outline) Label(c Character) Character {
	if len(c.Floors) > 0 || c.Deepest == 0 {
		return c
	}
	c = Clone(&c)
	c.Floors = slices.Clone(o.Floors)
	for id, q := range c.Quests {
		if len(q.Progress) > 0 && len(q.Objectives) == 0 {
			q.Objectives = o.Objectives[id]
			c.Quests[id] = q
		}
	}
	return c
}

// Adapt returns a character's record in a pack's terms: its depths and its
// progress in quests follow the floors and objectives that they belong to. What
// belongs to one that is gone is kept for its return, and a character whose own
// floor is gone is at the entrance. A character must join a zone of the floor
// that this gives.
func Adapt(pack *content.Pack, c Character) Character {
	c = Clone(&c)
	adaptFloors(pack, &c)
	for id, saved := range c.Quests {
		switch q := pack.Quests.Get(id); {
		case q == nil:
		case !q.Daily && saved.Times > 0: // it was daily, and has now been done for good
			saved.Status, saved.Progress, saved.Objectives = string(quest.Done), nil, nil
		case len(saved.Progress) > 0:
			saved.Progress, saved.Objectives = quest.Realign(saved.Progress, saved.Objectives, objectiveKeys(pack, q))
		}
		c.Quests[id] = saved
	}
	return c
}

// HasFloorOf reports whether the pack still has the floor on which a character stands.
func HasFloorOf(pack *content.Pack, c *Character) bool {
	floors := c.knownFloors()
	return findFloors(pack, floors)[indexOf(floors, c.Floor())] != nil
}

func adaptFloors(pack *content.Pack, c *Character) {
	was, floors := *c, c.knownFloors()
	c.Floors, c.Shrines, c.Charts = nil, nil, nil
	c.Branch, c.Depth, c.Deepest = "", 1, min(was.Deepest, 1)
	for i, now := range findFloors(pack, floors) {
		floor := floors[i]
		earned := was.ProgressOn(floor.address())
		if floor.Removed != nil {
			earned = *floor.Removed
		}
		here := floor.Removed == nil && floor.address() == was.Floor()
		if now == nil {
			floor.Earned, floor.Removed = nil, &earned
			if earned.Reached || earned.Shrine {
				c.Floors = append(c.Floors, floor)
			}
			if here {
				c.At, c.Arrival, c.Side = nil, FromAbove, ""
			}
			continue
		}
		if here {
			c.Branch, c.Depth = now.Branch, now.Depth
		}
		if here || earned.Found || earned.Reached || earned.Shrine {
			Earn(c, now, earned)
		}
	}
}

// knownFloors is c.Floors and, with no id, each other address that the record mentions.
func (c *Character) knownFloors() []Floor {
	floors := slices.Clone(c.Floors)
	addresses := []wire.FloorAddress{c.Floor()}
	for _, depth := range slices.Concat([]int{max(1, c.Deepest)}, c.Shrines, slices.Sorted(maps.Keys(c.Charts))) {
		addresses = append(addresses, wire.FloorAddress{Depth: depth})
	}
	for _, address := range addresses {
		if indexOf(floors, address) < 0 {
			floors = append(floors, Floor{Depth: address.Depth, Branch: address.Branch})
		}
	}
	return floors
}

// findFloors gives the pack's floor for each of a record's, or nil. A floor is
// known by its id or, if that was changed, by its name.
func findFloors(pack *content.Pack, floors []Floor) []*content.Floor {
	found := make([]*content.Floor, len(floors))
	for _, same := range []func(Floor, *content.Floor) bool{
		func(old Floor, now *content.Floor) bool { return old.ID == now.ID },
		func(old Floor, now *content.Floor) bool { return old.Name == now.Name },
		func(old Floor, now *content.Floor) bool { return old.ID == "" && old.address() == now.Address() },
	} {
		for i, old := range floors {
			for _, now := range pack.Floors.List {
				if found[i] == nil && same(old, now) && !slices.Contains(found, now) {
					found[i] = now
				}
			}
		}
	}
	return found
}

// SetFloor puts a record that is in the pack's terms on a floor.
func SetFloor(c *Character, floor *content.Floor) {
	c.Branch, c.Depth = floor.Branch, floor.Depth
	label(c, floor)
}

// label sees that c.Floors has a floor, and returns its index there.
func label(c *Character, floor *content.Floor) int {
	if i := slices.IndexFunc(c.Floors, func(f Floor) bool { return f.ID == floor.ID }); i >= 0 {
		return i
	}
	c.Floors = append(c.Floors, labelOf(floor))
	return len(c.Floors) - 1
}

// objectiveKeys says what each of a quest's objectives counts.
func objectiveKeys(pack *content.Pack, q *quest.Quest) (keys []string) {
	for _, o := range q.Objectives {
		keys = append(keys, DeedKey(pack, o.Deed()))
	}
	return keys
}

// DeedKey names a deed by ids alone, as in "kill rat" or "credit hand_bell@cistern".
func DeedKey(pack *content.Pack, d quest.Deed) string {
	key := string(d.Kind) + " " + d.What
	if floor := pack.Floor(d.Depth); floor != nil {
		key += "@" + floor.ID
	}
	return key
}
