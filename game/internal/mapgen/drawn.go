package mapgen

import (
	"errors"
	"slices"

	"example.com/undercroft/game/wire"
)

// Drawn is the generator of floors that the pack draws by hand.
const Drawn Name = "drawn"

// openEntranceRange bounds an entrance that no door shuts off from the stairs down.
const openEntranceRange = 2

// drawnFloor copies the plan's drawing. Walls and doors divide it into regions: the one
// with the stairs up is the entrance, and on a boss's floor the one with the stairs down is
// the arena. Those that cannot be reached are only scenery.
type drawnFloor struct{}

func (drawnFloor) check(p *Plan) error {
	ways := map[string]int{}
	for _, sign := range p.Drawing.Rows.Signs() {
		ways[p.Drawing.Meaning(sign).Exit]++
	}
	if ways[string(wire.Up)] != 1 || ways[string(wire.Down)] != 1 {
		return errors.New("a drawn floor needs one flight of stairs each way: draw one < and one >")
	}
	return p.checkDrawing()
}

func (drawnFloor) tooTight(*Plan) error {
	return errors.New("what is laid over the drawing seldom fits: enlarge it, or ask for less")
}

func (drawnFloor) attempt(b *builder) bool {
	m, p := b.Draft, b.plan
	b.stamp("", p.Drawing, pose{})
	up, _ := m.Exit(wire.Up)
	down, _ := m.Exit(wire.Down)
	inRoom := func(at wire.Point) bool { return m.Walkable(at) && !m.At(at).Doorway && m.RegionAt(at) == nil }

	entrance := flood(newGrid[bool](m), up, inRoom)
	if slices.Contains(entrance, down) {
		entrance = flood(newGrid[bool](m), up, func(at wire.Point) bool {
			return inRoom(at) && at != down && at.Range(up) <= max(openEntranceRange, p.FirstRoom/2)
		})
	}
	m.SetEntrance(slices.Values(entrance))
	if p.Arena > 0 {
		m.SetArena(slices.Values(flood(newGrid[bool](m), down, inRoom)))
	}
	s := b.newSurvey(p.Keys())
	s.daring = true
	s.surveyDrawing(up)
	for _, room := range areas(m, inRoom) {
		if slices.ContainsFunc(room, s.reached.at) {
			m.AddRoom(slices.Values(room))
		} else { // no dweller may live where nobody can go
			m.AddDrawnRoom(slices.Values(room))
		}
	}
	return true
}
