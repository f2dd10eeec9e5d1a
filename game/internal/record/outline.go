package record

import (
	"maps"
	"slices"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/rules/quest"
)

// A Character holds floors by depth and objectives by position, and an author
// may move both. So a record also says what each of those numbers stood for
// when it was written, and Adapt renumbers it for the pack of the day.

// Floor says which floor a depth in a Character stands for.
type Floor struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Depth int    `json:"depth"`
	// Removed is set while the pack has no such floor. Depth is then where it was.
	Removed *FloorProgress `json:"removed,omitzero"`
}

// FloorProgress is what a character has earned on one floor. It is never changed once made.
type FloorProgress struct {
	Reached bool  `json:"reached,omitzero"`
	Shrine  bool  `json:"shrine,omitzero"`
	Chart   Chart `json:"chart,omitzero"`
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
		o.Floors = append(o.Floors, Floor{ID: f.ID, Name: f.Name, Depth: f.Depth})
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
// floor is gone is at the entrance. A character must join the zone at the depth
// that this gives.
func Adapt(pack *content.Pack, c Character) Character {
	c = Clone(&c)
	adaptFloors(pack, &c)
	for id, saved := range c.Quests {
		if q := pack.Quests.Get(id); q != nil && len(saved.Progress) > 0 {
			saved.Progress, saved.Objectives = quest.Realign(saved.Progress, saved.Objectives, objectiveKeys(pack, q))
			c.Quests[id] = saved
		}
	}
	return c
}

// HasFloorOf reports whether the pack still has the floor on which a character stands.
func HasFloorOf(pack *content.Pack, c *Character) bool {
	floors := c.knownFloors()
	i := slices.IndexFunc(floors, func(f Floor) bool { return f.Removed == nil && f.Depth == c.Depth })
	return findFloors(pack, floors)[i] != nil
}

func adaptFloors(pack *content.Pack, c *Character) {
	was, floors := *c, c.knownFloors()
	c.Floors, c.Shrines, c.Charts = nil, nil, nil
	c.Depth, c.Deepest = 1, min(was.Deepest, 1)
	for i, now := range findFloors(pack, floors) {
		floor := floors[i]
		earned := was.progressOn(floor)
		here := floor.Removed == nil && floor.Depth == was.Depth
		if now == nil {
			floor.Removed = &earned
			if earned.Reached || earned.Shrine {
				c.Floors = append(c.Floors, floor)
			}
			if here {
				c.At, c.Arrival = nil, FromAbove
			}
			continue
		}
		if here {
			c.Depth = now.Depth
		}
		if here || earned.Reached || earned.Shrine {
			c.Floors = append(c.Floors, Floor{ID: now.ID, Name: now.Name, Depth: now.Depth})
			c.restore(now.Depth, earned)
		}
	}
}

// knownFloors is c.Floors and, with no id, each other depth that the record mentions.
func (c *Character) knownFloors() []Floor {
	floors := slices.Clone(c.Floors)
	depths := slices.Concat([]int{c.Depth, max(1, c.Deepest)}, c.Shrines, slices.Sorted(maps.Keys(c.Charts)))
	for _, depth := range depths {
		if !slices.ContainsFunc(floors, func(f Floor) bool { return f.Removed == nil && f.Depth == depth }) {
			floors = append(floors, Floor{Depth: depth})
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
		func(old Floor, now *content.Floor) bool { return old.ID == "" && old.Depth == now.Depth },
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

func (c *Character) progressOn(f Floor) FloorProgress {
	if f.Removed != nil {
		return *f.Removed
	}
	chart, charted := c.Charts[f.Depth]
	return FloorProgress{Reached: charted || f.Depth == c.Deepest, Shrine: slices.Contains(c.Shrines, f.Depth), Chart: chart}
}

// restore is the reverse of progressOn.
func (c *Character) restore(depth int, earned FloorProgress) {
	if earned.Reached {
		c.Deepest = max(c.Deepest, depth)
	}
	if earned.Shrine {
		i, _ := slices.BinarySearch(c.Shrines, depth)
		c.Shrines = slices.Insert(c.Shrines, i, depth)
	}
	if earned.Chart.Map != 0 {
		SetChart(c, depth, earned.Chart)
	}
}

// SetDepth puts a record that is in the pack's terms at a depth, and labels that.
func SetDepth(pack *content.Pack, c *Character, depth int) {
	c.Depth = depth
	floor := pack.Floor(depth)
	if !slices.ContainsFunc(c.Floors, func(f Floor) bool { return f.ID == floor.ID }) {
		c.Floors = append(c.Floors, Floor{ID: floor.ID, Name: floor.Name, Depth: depth})
	}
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
