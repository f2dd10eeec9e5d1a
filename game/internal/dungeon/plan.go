package dungeon

import (
	"fmt"

	"example.com/undercroft/game/internal/rules/dice"
)

// Plan says what kind of floor to generate. A room's side counts its floor and
// not its walls.
type Plan struct {
	Width, Height    int
	Rooms            int // at most; fewer if no more fit
	MinSide, MaxSide int
	Loops            int // extra corridors: at least one if any are asked for, and at most this many
	Arena            int // if above 0, the room with > is a square of this side, with one door
	FirstRoom        int // the least side of the first room; 0 for any
}

const (
	maxMapSide  = 300
	maxRooms    = 500
	minRoomSide = 3 // keeps stairs, which stand in the centre, clear of the doors

	// Check wants a few successes in a few trials. That shows the odds to be so
	// good that all of Generate's attempts will not fail together.
	trials, trialSuccesses = 60, 4
)

// Check says why p cannot be relied on to give a floor, and how to mend it.
func (p Plan) Check() error {
	if err := p.checkLimits(); err != nil {
		return err
	}
	d, successes := dice.New(0, "trial"), 0
	for range trials {
		if attempt(p, d) != nil {
			if successes++; successes == trialSuccesses {
				return nil
			}
		}
	}
	return p.tooTight()
}

func (p Plan) checkLimits() error {
	inside := min(p.Width, p.Height) - 2
	largest := max(p.MaxSide, p.Arena, p.FirstRoom)
	switch {
	case inside < minRoomSide || max(p.Width, p.Height) > maxMapSide:
		return fmt.Errorf("the floor is %dx%d: give it a width and height from %d to %d", p.Width, p.Height, minRoomSide+2, maxMapSide)
	case p.Rooms < roomsCrossed || p.Rooms > maxRooms:
		return fmt.Errorf("the floor asks for %d rooms: ask for %d to %d", p.Rooms, roomsCrossed, maxRooms)
	case p.MinSide < minRoomSide:
		return fmt.Errorf("the least side of a room is %d: make it %d or more", p.MinSide, minRoomSide)
	case p.MaxSide < p.MinSide:
		return fmt.Errorf("the greatest side of a room is %d: make it no less than the least side, %d", p.MaxSide, p.MinSide)
	case p.Loops < 0:
		return fmt.Errorf("the floor asks for %d loops: ask for 0 or more", p.Loops)
	case p.FirstRoom < 0:
		return fmt.Errorf("the first room's side is %d: make it 0 (any size) or more", p.FirstRoom)
	case p.Arena != 0 && p.Arena < minRoomSide:
		return fmt.Errorf("the arena's side is %d: make it %d or more, or 0 for no arena", p.Arena, minRoomSide)
	case largest > inside:
		return fmt.Errorf("a room of side %d does not fit in a %dx%d floor: keep sides to %d, or enlarge the floor", largest, p.Width, p.Height, inside)
	}
	return nil
}

func (p Plan) tooTight() error {
	if p.Loops > 0 {
		return fmt.Errorf("a %dx%d floor of these rooms seldom has both a loop and %d rooms on the way between its stairs: "+
			"enlarge the floor, ask for more or smaller rooms, or ask for no loops", p.Width, p.Height, roomsCrossed)
	}
	return fmt.Errorf("a %dx%d floor of these rooms seldom has %d rooms on the way between its stairs: "+
		"enlarge the floor, or make the rooms smaller", p.Width, p.Height, roomsCrossed)
}
