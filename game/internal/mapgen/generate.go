package mapgen

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

const (
	minMapSide, maxMapSide = 5, 300

	attempts = 2000

	// Check wants a few successes in a few trials. That shows the odds to be so
	// good that all of Generate's attempts will not fail together.
	trials, trialSuccesses = 60, 4
)

// Generate makes a floor. It practically never fails for a plan that passes Check.
func Generate(p Plan, d *dice.Dice) (*terrain.Map, error) {
	draft, err := p.try(d, attempts, 1)
	if err != nil {
		return nil, err
	}
	return draft.Finish(), nil
}

// Check says why p cannot be relied on to give a floor, and how to mend it.
func (p Plan) Check() error {
	_, err := p.try(dice.New(0, "trial"), trials, trialSuccesses)
	return err
}

// try makes attempts until enough have given a floor that can be played, and
// returns the last.
func (p Plan) try(d *dice.Dice, attempts, wanted int) (*terrain.Draft, error) {
	g, known := generators[p.Generator]
	if !known {
		return nil, fmt.Errorf("there is no generator %q: use one of %s", p.Generator, strings.Join(p.Generator.Words(), ", "))
	}
	if p.Generator != Drawn && min(p.Width, p.Height) < minMapSide || max(p.Width, p.Height) > maxMapSide {
		return nil, fmt.Errorf("the floor is %dx%d: give it a width and height from %d to %d", p.Width, p.Height, minMapSide, maxMapSide)
	}
	if err := g.check(p); err != nil {
		return nil, err
	}
	var lastFlaw error
	for range attempts {
		draft := g.attempt(p, d)
		if draft == nil {
			continue
		}
		if err := cmp.Or(p.placeSideExits(draft), p.flaw(draft)); err != nil {
			lastFlaw = fmt.Errorf("%w: enlarge the floor, or give it other terrain or another generator", err)
			continue
		}
		wanted--
		if wanted == 0 {
			return draft, nil
		}
	}
	return nil, cmp.Or(lastFlaw, g.tooTight(p))
}

// flaw says why a draft cannot be played, or is nil. It holds every generator to
// what the rest of the game relies on.
func (p Plan) flaw(m *terrain.Draft) error {
	up, hasUp := m.Exit(wire.Up)
	down, hasDown := m.Exit(wire.Down)
	switch {
	case !hasUp || !m.Entrance.Has(up):
		return errors.New("the floor has no entrance with stairs up")
	case !hasDown:
		return errors.New("the floor has no stairs down")
	case p.Arena > 0 && !m.Arena.Has(down):
		return errors.New("the floor has no arena with the stairs down")
	case p.Generator == Drawn:
		return nil
	case len(m.Rooms) == 0:
		return errors.New("the floor has no room for creatures")
	}
	reached := make([]bool, m.Width*m.Height)
	m.Paths().Far(up, func(at wire.Point) bool {
		reached[at.Y*m.Width+at.X] = m.Walkable(at)
		return false
	}, nil)
	for _, exit := range m.Exits {
		if !reached[exit.At.Y*m.Width+exit.At.X] {
			return fmt.Errorf("the exit %q cannot be reached", cmp.Or(exit.Side, string(exit.Way)))
		}
	}
	for at := range m.Bounds().Tiles {
		if m.Walkable(at) && !reached[at.Y*m.Width+at.X] {
			return errors.New("some of the floor's ground cannot be reached")
		}
	}
	return nil
}
