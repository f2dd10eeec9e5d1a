package mapgen

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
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

// flaw says why the draft cannot be played, or is nil. It holds every generator to
// what the rest of the game relies on.
func (b *builder) flaw() error {
	up, hasUp := b.Exit(wire.Up)
	down, hasDown := b.Exit(wire.Down)
	switch {
	case !hasUp || !b.Entrance.Has(up):
		return errors.New("the floor has no entrance with stairs up")
	case !hasDown:
		return errors.New("the floor has no stairs down")
	case b.plan.Arena > 0 && !b.Arena.Has(down):
		return errors.New("the floor has no arena with the stairs down")
	case len(b.Rooms) == 0 && b.plan.Generator != Drawn:
		return errors.New("the floor has no room for creatures")
	}
	s := b.newSurvey()
	s.from(up)
	for _, exit := range b.Exits {
		if !s.reached.at(exit.At) {
			return fmt.Errorf("the exit %q cannot be reached", cmp.Or(exit.Side, string(exit.Way)))
		}
	}
	for at := range b.Bounds().Tiles {
		if b.plan.Generator != Drawn && b.open(at) && !s.reached.at(at) {
			return errors.New("some of the floor's ground cannot be reached")
		}
	}
	return nil
}

// CheckRoom says what keeps a player who stands outside a room from all that is in it, or
// is nil. The plan gives the terrain and the locks. It also lists the keys that the room
// leaves to its floor, which it takes for granted.
func (p Plan) CheckRoom(room *Room) (floorKeys []string, flaw *DrawingFlaw) {
	corner := wire.Point{X: 1, Y: 1}
	size := room.Rows.Size()
	p.Width, p.Height = size.X+2, size.Y+2
	b := newBuilder(&p, nil)
	b.Fill(b.Bounds().Tiles, p.Palette.Ground)
	drawn := b.stamp(room.ID, &room.Drawing, pose{corner: corner})
	needed, given := p.keysOf(&room.Drawing)
	p.Keys = slices.DeleteFunc(needed, func(key string) bool { return slices.Contains(given, key) })

	s := b.newSurvey()
	s.daring = true
	s.surveyDrawing(wire.Point{})
	if len(where(drawn.Bounds, s.reached.at)) == 0 && !slices.ContainsFunc(room.rowSigns(), func(sign string) bool { return p.lockOf(&room.Drawing, sign) != "" }) {
		return p.Keys, &DrawingFlaw{What: "the room has no way in", Mend: "draw a door, +, or some ground on its edge"}
	}
	return p.Keys, b.drawingFlaw(wire.Point{}, corner)
}

func (d *Drawing) rowSigns() []string { return slices.Concat(d.Rows...) }

// lockOf is the key that a sign's terrain or fixture needs, if any.
func (p *Plan) lockOf(d *Drawing, sign string) string {
	meaning := d.Meaning(sign)
	return cmp.Or(p.Terrain[p.tile(sign, meaning)].Lock, p.Locks[meaning.Fixture].Needs)
}

// keysOf lists the keys that a drawing's locks need, and those that it gives.
func (p *Plan) keysOf(d *Drawing) (needed, given []string) {
	signs := d.rowSigns()
	for _, sign := range slices.Sorted(maps.Keys(d.Legend)) {
		if !d.Legend[sign].Elsewhere && !slices.Contains(signs, sign) {
			continue
		}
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
// cannot be reached from a tile.
func (b *builder) drawingFlaw(start, corner wire.Point) *DrawingFlaw {
	careful, daring, ghost := b.newSurvey(), b.newSurvey(), b.newSurvey()
	daring.daring, ghost.daring, ghost.ghost = true, true, true
	for _, s := range [...]*survey{careful, daring, ghost} {
		s.surveyDrawing(start)
	}
	d := b.drawn[0]
	for _, find := range [...]func(wire.Point, string) (what, mend string){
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

// lockFlaw says why the key that a sign gives, or needs, is never found.
func (s *survey) lockFlaw(p wire.Point, sign string) (what, mend string) {
	if t := s.switches.at(p); t != nil && !t.done {
		for _, key := range t.keys {
			if len(s.waiting[key]) > 0 {
				return fmt.Sprintf("the key %q, which %q gives, is behind its own lock", key, sign),
					"draw it on this side of the lock, or take it out of the drawing and add elsewhere = true to its sign"
			}
		}
	}
	key := s.plan.lockOf(s.drawn[0], sign)
	if key == "" || s.keys[key] || !s.touches(p) {
		return "", ""
	}
	if _, given := s.plan.keysOf(s.drawn[0]); slices.Contains(given, key) {
		return "", ""
	}
	return fmt.Sprintf("%q needs the key %q, which nothing on the floor gives", sign, key), fmt.Sprintf("place a fixture with key = %q", key)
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

// checkDrawing says what keeps a player on a drawn floor from all that is on it.
func (p Plan) checkDrawing() error {
	b := newBuilder(&p, nil)
	b.stamp("", p.Drawing, pose{})
	up, _ := b.Exit(wire.Up)
	if flaw := b.drawingFlaw(up, wire.Point{}); flaw != nil {
		return flaw
	}
	return nil
}

// RoomMap is a room by itself, upright, with a tile of ground all round.
func (p Plan) RoomMap(room *Room) *terrain.Map {
	size := room.Rows.Size()
	p.Width, p.Height = size.X+2, size.Y+2
	b := newBuilder(&p, nil)
	b.Fill(b.Bounds().Tiles, p.Palette.Ground)
	b.stamp(room.ID, &room.Drawing, pose{corner: wire.Point{X: 1, Y: 1}})
	return b.Finish()
}
