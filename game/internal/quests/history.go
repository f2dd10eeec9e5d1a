package quests

import (
	"math"
	"slices"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// History remembers the deeds that cannot be done again. A quest counts from when
// it starts, and would otherwise wait for ever for one that was done before.
type History struct {
	Pack    *content.Pack
	Floor   *content.Floor
	Scarce  map[quest.Deed]bool // see ScarceDeeds
	Out     *outbox.Outbox
	Players state.Players
	Items   state.Items
}

func (h *History) remember(d state.Deed) {
	anywhere := quest.Deed{Kind: d.Kind, What: d.What}
	if !d.Unique && !h.Scarce[anywhere] {
		return
	}
	c := h.Players.Record(d.Player)
	if c.Deeds == nil {
		c.Deeds = map[string]int{}
	}
	c.Deeds[record.DeedKey(h.Pack, anywhere)]++
	if d.Kind == quest.Credit && d.Depth != 0 { // the only kind that a quest may ask for on one floor
		c.Deeds[record.DeedKey(h.Pack, d.Deed)]++
	}
	h.Out.Save(d.Player)
}

// of tells how often a player has done a deed for good, on a quest or not: the
// deeds remembered, and floors reached, bosses beaten and gear worn. Casting what
// only other callings have is waived. For a daily quest, nothing in the past counts.
func (h *History) of(e ecs.Entity, q *quest.Quest) func(quest.Deed) int {
	return func(d quest.Deed) int {
		if d.Kind == quest.Cast && h.Pack.Foreign(h.Players.Get(e).Calling, d.What) {
			return math.MaxInt
		}
		if q.Daily && d.Kind == quest.Reach && h.floorOf(d) == h.Floor.Address() {
			return 1
		} else if q.Daily {
			return 0
		}
		c := h.Players.Record(e)
		once := d.Kind == quest.Reach && record.HasReached(c, h.floorOf(d)) || d.Kind == quest.Kill && slices.Contains(c.Bosses, d.What)
		for kind := range h.Items.Gear(e) {
			once = once || d.Kind == quest.Use && d.What == kind.ID
		}
		times := c.Deeds[record.DeedKey(h.Pack, d)]
		if once {
			return max(1, times)
		}
		return times
	}
}

// floorOf is the floor that a deed of reaching names, by id or by depth.
func (h *History) floorOf(d quest.Deed) wire.FloorAddress {
	if floor := h.Pack.Floors.Get(d.What); floor != nil {
		return floor.Address()
	}
	return wire.FloorAddress{Depth: d.Depth}
}
