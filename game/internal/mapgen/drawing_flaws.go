package mapgen

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// DrawingFlaw is something wrong with a drawing, at one of its signs.
type DrawingFlaw struct {
	At         wire.Point // in the drawing
	What, Mend string
}

func (f *DrawingFlaw) Error() string { return f.What + ": " + f.Mend }

// CheckRoom says what keeps a player who stands outside a room from all that is in it, or
// is nil. The plan gives the terrain and the locks. It also lists the keys that the room
// leaves to its floor, which it takes for granted.
func (p Plan) CheckRoom(room *Room) (floorKeys []string, flaw *DrawingFlaw) {
	needed, given := p.keysOf(&room.Drawing)
	floorKeys = slices.DeleteFunc(needed, func(key string) bool { return slices.Contains(given, key) })
	b := p.alone(room)
	if len(b.doorsteps(room, pose{corner: roomCorner})) == 0 {
		return floorKeys, &DrawingFlaw{What: "the room has no way in", Mend: "draw a door, +, or some ground on its edge"}
	}
	return floorKeys, b.drawingFlaw(wire.Point{}, roomCorner, floorKeys)
}

// RoomMap is a room by itself, upright, with a tile of ground all round.
func (p Plan) RoomMap(room *Room) *terrain.Map { return p.alone(room).Finish() }

var roomCorner = wire.Point{X: 1, Y: 1}

func (p Plan) alone(room *Room) *builder {
	size := room.Rows.Size().Add(roomCorner).Add(roomCorner)
	p.Width, p.Height = size.X, size.Y
	b := newBuilder(&p, nil)
	b.Fill(b.Bounds().Tiles, p.Palette.Ground)
	b.stamp(room.ID, &room.Drawing, pose{corner: roomCorner})
	return b
}

// checkDrawing says what keeps a player on a drawn floor from all that is on it.
func (p *Plan) checkDrawing() error {
	b := newBuilder(p, nil)
	b.stamp("", p.Drawing, pose{})
	up, _ := b.Exit(wire.Up)
	if flaw := b.drawingFlaw(up, wire.Point{}, p.Keys()); flaw != nil {
		return flaw
	}
	return nil
}

// lockOf is the key that a sign's terrain or fixture needs, if any.
func (p *Plan) lockOf(d *Drawing, sign string) string {
	meaning := d.Meaning(sign)
	return cmp.Or(p.Terrain[p.tile(sign, meaning)].Lock, p.Locks[meaning.Fixture].Needs)
}

// keysOf lists the keys that a drawing's locks need, and those that it gives.
func (p *Plan) keysOf(d *Drawing) (needed, given []string) {
	for _, sign := range d.used() {
		if key := p.lockOf(d, sign); key != "" && !slices.Contains(needed, key) {
			needed = append(needed, key)
		}
		given = append(given, p.tripOf(*d.Legend[sign], nil).keys...)
	}
	return needed, given
}

// surveyDrawing surveys a draft that holds one drawing, whose signs that are elsewhere count as reached.
func (s *survey) surveyDrawing(start wire.Point) {
	d, drawn := s.drawn[0], s.Drawings[0]
	for _, sign := range d.elsewhere() {
		s.switches.set(start, s.plan.tripOf(d.Meaning(sign), drawn))
		s.work(start, start)
	}
	s.from(start)
}

// drawingFlaw looks over a draft that holds one drawing, upright at a corner, for what
// cannot be reached from a tile with some keys in hand.
func (b *builder) drawingFlaw(start, corner wire.Point, keys []string) *DrawingFlaw {
	careful, daring, ghost := b.newSurvey(keys), b.newSurvey(keys), b.newSurvey(keys)
	daring.daring, ghost.daring, ghost.ghost = true, true, true
	for _, s := range [...]*survey{careful, daring, ghost} {
		s.surveyDrawing(start)
	}
	d := b.drawn[0]
	_, given := b.plan.keysOf(d)
	for _, find := range [...]func(wire.Point, string) (what, mend string){
		daring.keyFlaw(given),
		daring.lockFlaw,
		daring.gateFlaw(d.openedSigns()),
		func(p wire.Point, _ string) (what, mend string) {
			if ghost.reached.at(p) && !daring.reached.at(p) && !daring.fixtures.at(p) {
				return "a fixture shuts off some of this row", "leave a way round it, since nobody can step on a fixture"
			}
			return "", ""
		},
		func(p wire.Point, sign string) (what, mend string) {
			switch meaning := d.Meaning(sign); {
			case meaning.Exit != "" && !careful.reached.at(p):
				return fmt.Sprintf("the stairs %q cannot be reached without harm", sign), "draw a way to them over safe ground"
			case meaning.Fixture != "" && !daring.touches(p), meaning.Fixture == "" && meaning.Item+meaning.Loot != "" && !daring.reached.at(p):
				return fmt.Sprintf("nobody can get to %q", sign), "draw a way to it, or a lever that opens one"
			}
			return "", ""
		},
	} {
		for point, sign := range d.Rows.Signs() {
			if what, mend := find(corner.Add(point), sign); what != "" {
				return &DrawingFlaw{point, what, mend}
			}
		}
	}
	return nil
}

// lockFlaw finds the keys that are behind their own locks.
func (s *survey) lockFlaw(p wire.Point, sign string) (what, mend string) {
	if t := s.switches.at(p); t != nil && !t.done {
		for _, key := range t.keys {
			if len(s.waiting[key]) > 0 {
				return fmt.Sprintf("the key %q, which %q gives, is behind its own lock", key, sign),
					"draw it on this side of the lock, or take it out of the drawing and add elsewhere = true to its sign"
			}
		}
	}
	return "", ""
}

// keyFlaw finds the locks whose keys are not among those that a drawing gives.
func (s *survey) keyFlaw(given []string) func(wire.Point, string) (what, mend string) {
	return func(_ wire.Point, sign string) (what, mend string) {
		if key := s.plan.lockOf(s.drawn[0], sign); key != "" && !s.keys[key] && !slices.Contains(given, key) {
			return fmt.Sprintf("%q needs the key %q, which nothing on the floor gives", sign, key), fmt.Sprintf("place a fixture with key = %q on this floor, since a key opens no other's locks", key)
		}
		return "", ""
	}
}

// gateFlaw finds the levers that are behind what they open.
func (s *survey) gateFlaw(gates map[string]bool) func(wire.Point, string) (what, mend string) {
	shut := map[string]bool{}
	for sign := range gates {
		shut[sign] = slices.ContainsFunc(s.Drawings[0].Places[sign], func(p wire.Point) bool { return s.touches(p) && !s.opened.at(p) && !s.Walkable(p) })
	}
	return func(p wire.Point, sign string) (what, mend string) {
		if t := s.switches.at(p); t != nil && !t.done {
			if i := slices.IndexFunc(t.opens, func(gate string) bool { return shut[gate] }); i >= 0 {
				return fmt.Sprintf("%q opens %q, and is behind it", sign, t.opens[i]), "draw it on this side"
			}
		}
		return "", ""
	}
}
