package content

import (
	"fmt"
	"maps"
	"slices"

	"example.com/undercroft/game/internal/mapgen"
)

const maxRivers = 4 // of one overlay

func overlaysMakeSense(c *checker) {
	for _, floor := range slices.Concat(c.pack.layouts(), c.pack.additions()) {
		for i := range floor.Overlays {
			path := fmt.Sprintf("%s.overlays.%d", floor.path(), i)
			if !c.whole(path) {
				continue
			}
			if key, what, mend := c.overlayFlaw(floor, &floor.Overlays[i]); what != "" {
				c.problem(path+"."+key, what, mend)
				c.decoder.flawed[path] = true
			}
		}
	}
}

func (c *checker) overlayFlaw(floor *Floor, o *mapgen.Overlay) (key, what, mend string) {
	for _, use := range [...][2]string{{"terrain", o.Terrain}, {"shore", o.Shore}, {"crossing", o.Crossing}} {
		if tile, found := c.pack.Terrain().Find(use[1]); found && isStairs(tile) {
			return use[0], fmt.Sprintf("%q is kept for a floor's exits", use[1]), "name other terrain"
		}
	}
	crossing, things := c.pack.Terrains.Get(o.Crossing), o.Fixture+o.Item+o.Loot != ""
	switch {
	case crossing != nil && (!crossing.Safe() || crossing.Lock != ""):
		return "crossing", fmt.Sprintf("not everyone can cross %q unharmed", o.Crossing), "name terrain such as a bridge"
	case o.In == mapgen.InArena && floor.Boss == "" && c.sound(floor.path(), "boss"):
		return "in", "the floor has no boss, and so no arena", "remove this key"
	case o.In == mapgen.InWalls && (o.Kind != mapgen.Scatter || things):
		return "in", "only scattered terrain can be in walls", "remove this key"
	case o.Kind == mapgen.Scatter && things == (o.Terrain != ""):
		return "kind", "a scatter lays either terrain or things", "give it terrain, or else a fixture, an item or loot"
	case o.Count*o.Size > floor.Width*floor.Height && c.sound(floor.path(), "width", "height", "map"):
		return "size", fmt.Sprintf("%d of this size are more than the floor's %d tiles", o.Count, floor.Width*floor.Height), "lower size or count"
	case o.Kind == mapgen.River && o.Count > maxRivers:
		return "count", fmt.Sprintf("%d rivers would leave no floor", o.Count), fmt.Sprintf("ask for at most %d", maxRivers)
	case o.Kind != mapgen.RoomOverlay:
	case floor.isDrawn():
		return "kind", "no room can be laid over a drawn floor", "draw it in"
	case (o.Room == "") == (o.Tag == ""):
		return "kind", "this must ask for rooms in one way", "give it either room or tag"
	case o.Room != "" && o.Count > 1:
		return "count", "a room appears at most once on a floor", "remove this key"
	case len(c.pack.askedFor(o)) == 0 && c.whole("room") && !c.mayBeLost(o.Tag):
		return "tag", fmt.Sprintf("no room has the tag %q", o.Tag), suggestOr(o.Tag, c.pack.roomTags(), "add it to a room's tags")
	}
	return "", "", ""
}

// suggestOr is suggest, with advice for when no word is known.
func suggestOr(word string, known []string, otherwise string) string {
	if len(known) == 0 {
		return otherwise
	}
	return suggest(word, known)
}

func (p *Pack) roomTags() []string {
	tags := map[string]bool{}
	for _, room := range p.Rooms.List {
		for _, tag := range room.Tags {
			tags[tag] = true
		}
	}
	return slices.Sorted(maps.Keys(tags))
}

// askedFor lists the rooms that an overlay may lay.
func (p *Pack) askedFor(o *mapgen.Overlay) []*Room {
	return slices.DeleteFunc(slices.Clone(p.Rooms.List), func(room *Room) bool { return !o.Asks(&room.Room) })
}

// signsOn lists what a floor's drawing and overlays place. Unless luck is granted, it
// leaves out what some seeds lack.
func (p *Pack) signsOn(f *Floor, luck bool) []mapgen.Sign {
	signs, listed := f.Placed(), map[*Room]bool{}
	for _, o := range f.Overlays {
		rooms := p.askedFor(&o)
		if !luck && (o.Chance < 100 || len(rooms) > o.Count) {
			continue
		}
		signs = append(signs, o.Contents())
		for _, room := range rooms {
			if !listed[room] {
				listed[room], signs = true, append(signs, room.placed...)
			}
		}
	}
	return signs
}

// floorsListTheirContents fills in what each floor has, from its lists, its drawing and its overlays.
func floorsListTheirContents(c *checker) {
	for _, room := range c.pack.Rooms.List {
		room.placed = room.Placed()
	}
	for _, f := range c.pack.Floors.List {
		f.AllFixtures = slices.Clone(f.Fixtures)
		for _, dweller := range f.Dwellers {
			f.AllCreatures = append(f.AllCreatures, dweller.Creature)
		}
		for _, sign := range c.pack.signsOn(f, false) {
			f.AllFixtures, f.AllCreatures = withID(f.AllFixtures, sign.Fixture), withID(f.AllCreatures, sign.Creature)
		}
	}
}

func withID(ids []string, id string) []string {
	if id == "" || slices.Contains(ids, id) {
		return ids
	}
	return append(ids, id)
}
