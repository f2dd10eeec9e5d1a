package mapgen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/undercroft/game/wire"
)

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
	s := b.newSurvey(b.plan.keysFrom(b.plan.Fixtures))
	s.from(up)
	for _, exit := range b.Exits {
		if !s.reached.at(exit.At) {
			return fmt.Errorf("the exit %q cannot be reached", cmp.Or(exit.Side, string(exit.Way)))
		}
	}
	if slices.ContainsFunc(b.scattered, func(at wire.Point) bool { return !s.touches(at) }) {
		return errors.New("some of what is scattered cannot be reached")
	}
	for at := range b.Bounds().Tiles {
		if b.plan.Generator != Drawn && b.open(at) && !s.reached.at(at) {
			return errors.New("some of the floor's ground cannot be reached")
		}
	}
	return nil
}
