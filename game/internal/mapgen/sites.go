package mapgen

import (
	"fmt"
	"maps"
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// Drawn rooms are sited before a generator digs, which then digs round them. Each way in
// is joined to the rest of the floor afterwards.

const (
	// siteMargin is the least number of tiles between a drawn room and the edge of the map,
	// or the floor of another room: one for a wall, and one for a passage.
	siteMargin  = 2
	triesAtSite = 40
	// roomsTried is how many of the rooms with a tag are tried before an attempt is given up.
	roomsTried = 8
	// maxDrawnRooms is how many a floor may ask for.
	maxDrawnRooms = 64
)

// site is where a drawn room lies.
type site struct {
	room   *Room
	bounds terrain.Rect
}

// Asks reports whether an overlay may lay a room.
func (o *Overlay) Asks(room *Room) bool {
	return o.Kind == RoomOverlay && (o.Room == room.ID || slices.Contains(room.Tags, o.Tag))
}

func (p *Plan) drawnRoomsAsked() (count int) {
	for _, o := range p.Overlays {
		if o.Kind == RoomOverlay {
			count += o.Count
		}
	}
	return count
}

// Fits reports whether a room is small enough for the plan's floor, one way round or another.
func (p *Plan) Fits(room *Room) bool {
	return p.holds(room.Rows.Size()) || !room.Upright && p.holds(pose{swap: true}.turned(room.Rows.Size()))
}

func (p *Plan) holds(size wire.Point) bool {
	return size.X <= p.LargestRoom().X && size.Y <= p.LargestRoom().Y
}

// LargestRoom is the size that no drawn room on the floor can pass.
func (p *Plan) LargestRoom() wire.Point {
	return wire.Point{X: p.Width - 2*siteMargin, Y: p.Height - 2*siteMargin}
}

// siteRooms stamps the plan's drawn rooms clear of what is taken, and reports whether
// all found a place. An overlay lays fewer than its count only if the pack has no more.
func (b *builder) siteRooms(taken []terrain.Rect) bool {
	for i, o := range b.plan.Overlays {
		if o.Kind != RoomOverlay {
			continue
		}
		for range o.times(b.dice) {
			if misfit := b.siteOne(&o, taken); misfit != nil {
				b.misfit = &OverlayFlaw{i, fmt.Sprintf("the room %q seldom finds a place on the floor", misfit.ID), "enlarge the floor, ask for fewer rooms, or draw it smaller"}
				return false
			}
		}
	}
	return true
}

// siteOne lays one of the rooms that an overlay asks for. If none finds a place, it returns one of them.
func (b *builder) siteOne(o *Overlay, taken []terrain.Rect) (misfit *Room) {
	var rooms []*Room
	for _, room := range b.plan.DrawnRooms {
		if o.Asks(room) && b.plan.Fits(room) && !slices.ContainsFunc(b.sites, func(s site) bool { return s.room == room }) {
			rooms = append(rooms, room)
		}
	}
	tried := 0
	for room := range shuffled(b.dice, rooms) {
		if tried == roomsTried {
			break
		}
		tried++
		if at, found := b.findSite(room, taken); found {
			b.build(room, at)
			return nil
		}
		misfit = room
	}
	return misfit
}

func (b *builder) findSite(room *Room, taken []terrain.Rect) (pose, bool) {
	for range triesAtSite {
		var at pose
		if !room.Upright {
			at = pose{across: b.dice.Percent(50), up: b.dice.Percent(50), swap: b.dice.Percent(50)}
		}
		size := at.turned(room.Rows.Size())
		if !b.plan.holds(size) {
			continue
		}
		bounds := b.drop(size, b.Bounds().Grown(-siteMargin))
		if around := bounds.Grown(siteMargin); !slices.ContainsFunc(taken, around.Overlaps) && !b.nearSite(around) {
			at.corner = bounds.Min
			return at, true
		}
	}
	return pose{}, false
}

// nearSite reports whether a rectangle has some of a drawn room.
func (b *builder) nearSite(r terrain.Rect) bool {
	return slices.ContainsFunc(b.sites, func(s site) bool { return r.Overlaps(s.bounds) })
}

// build stamps a room, and digs a doorstep outside each of its ways in.
func (b *builder) build(room *Room, at pose) {
	drawn := b.stamp(room.ID, &room.Drawing, at)
	b.sites = append(b.sites, site{room, drawn.Bounds})
	b.AddDrawnRoom(drawn.Bounds.Tiles)
	b.claim(drawn.Bounds.Tiles, setApart)
	for _, step := range b.doorsteps(room, at) {
		b.Set(step, b.plan.Palette.Ground)
		b.claims.set(step, settled)
	}
}

// doorsteps lists the tiles outside the ways into a room that has been stamped.
func (b *builder) doorsteps(room *Room, at pose) (steps []wire.Point) {
	opened, size := room.openedSigns(), room.Rows.Size()
	for point, sign := range room.Rows.Signs() {
		p := at.place(point, size)
		if kind := b.At(p); kind.BlocksSteps && !kind.Breaks() && !kind.Doorway && !opened[sign] {
			continue
		}
		for _, dir := range wire.Dirs() {
			if !at.bounds(size).Has(p.Step(dir)) {
				steps = append(steps, p.Step(dir))
			}
		}
	}
	return steps
}

// openedSigns has the signs that some other opens.
func (d *Drawing) openedSigns() map[string]bool {
	opened := map[string]bool{}
	for _, meaning := range d.Legend {
		for _, sign := range meaning.Opens {
			opened[sign] = true
		}
	}
	return opened
}

// elsewhere lists the signs that are put on the floor and not drawn.
func (d *Drawing) elsewhere() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d.Legend)), func(sign string) bool { return !d.Legend[sign].Elsewhere })
}

// placeElsewhere puts those signs of every drawing in rooms, and reports whether all found a place.
func (b *builder) placeElsewhere() bool {
	var edges []wire.Point
	for i, d := range b.drawn {
		for _, sign := range d.elsewhere() {
			if edges == nil {
				edges = where(b.inside(), b.suits(&Overlay{In: InEdges}))
			}
			spots := b.place(d.Meaning(sign), 1, edges)
			if len(spots) == 0 {
				return false
			}
			b.Drawings[i].Places[sign] = spots
		}
	}
	return true
}

// place puts what a sign stands for on up to count of some tiles, and lists those. Each
// can be walked round, and the tiles round it are settled so that this stays true.
func (b *builder) place(what Sign, count int, tiles []wire.Point) (placed []wire.Point) {
	for at := range shuffled(b.dice, tiles) {
		if len(placed) == count {
			break
		}
		if !b.free(at) || !b.open(at) || !terrain.CanBeSkirted(at, b.open) {
			continue
		}
		placement, _ := what.placement(at)
		b.Placements, placed = append(b.Placements, placement), append(placed, at)
		b.scattered = append(b.scattered, at)
		b.claim(terrain.Around(at, 1).Tiles, settled)
		if what.Fixture != "" {
			b.claims.set(at, setApart)
		}
	}
	return placed
}
