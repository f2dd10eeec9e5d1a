package mapgen

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/terrain"
)

const (
	minMapSide, maxMapSide = 5, 300

	attempts = 2000

	// Check wants a few successes in a few trials. That shows the odds to be so
	// good that all of Generate's attempts will not fail together.
	trials, trialSuccesses = 60, 4

	// maxOverlaid bounds a floor's tiles times its overlays, each of which may search them all.
	maxOverlaid = 400_000
	// maxSpoiled is how many of Check's trials may fail after the work of laying overlays.
	maxSpoiled = 8
)

// Generate makes a floor. It practically never fails for a plan that passes Check.
func Generate(p Plan, d *dice.Dice) (*terrain.Map, error) {
	draft, err := p.try(d, attempts, attempts, 1)
	if err != nil {
		return nil, err
	}
	return draft.Finish(), nil
}

// Attempt is Generate for a plan that has not been checked, and soon gives up.
func Attempt(p Plan, d *dice.Dice) (*terrain.Map, error) {
	draft, err := p.try(d, trials, maxSpoiled, 1)
	if err != nil {
		return nil, err
	}
	return draft.Finish(), nil
}

// Trial returns one of the floors that p gives, or says why it cannot be relied on to, and how to mend it.
func (p Plan) Trial() (*terrain.Draft, error) {
	return p.try(dice.New(0, "trial"), trials, maxSpoiled, trialSuccesses)
}

// try makes attempts until enough have given a floor that can be played, and
// returns the last.
func (p *Plan) try(d *dice.Dice, attempts, spoilable, wanted int) (*terrain.Draft, error) {
	g, err := p.generator()
	if err != nil {
		return nil, err
	}
	var lastFlaw error
	for ; attempts > 0 && spoilable > 0; attempts-- {
		b := newBuilder(p, d)
		dug := g.attempt(b)
		if b.fault != nil {
			return nil, b.fault
		}
		if !dug {
			lastFlaw = cmp.Or(b.misfit, lastFlaw)
			continue
		}
		if err := b.furnish(); err != nil {
			lastFlaw = withMend(err)
			spoilable -= min(1, len(p.Overlays))
			continue
		}
		wanted--
		if wanted == 0 {
			return b.Draft, nil
		}
	}
	return nil, p.blame(cmp.Or(lastFlaw, g.tooTight(p)))
}

// withMend adds advice to a flaw that has none of its own.
func withMend(flaw error) error {
	if _, has := errors.AsType[*OverlayFlaw](flaw); has {
		return flaw
	}
	return fmt.Errorf("%w: enlarge the floor, or give it other terrain or another generator", flaw)
}

// generator is the plan's, if it can work with the plan.
func (p *Plan) generator() (generator, error) {
	g, known := generators[p.Generator]
	if p.Custom != nil {
		g, known = p.Custom, true
	}
	switch {
	case !known:
		return nil, fmt.Errorf("there is no generator %q: use one of %s", p.Generator, strings.Join(p.Generator.Words(), ", "))
	case p.Generator != Drawn && min(p.Width, p.Height) < minMapSide, max(p.Width, p.Height) > maxMapSide:
		return nil, fmt.Errorf("the floor is %dx%d: give it a width and height from %d to %d", p.Width, p.Height, minMapSide, maxMapSide)
	case p.Width*p.Height*len(p.Overlays) > maxOverlaid:
		return nil, fmt.Errorf("a %dx%d floor has too many overlays: keep them to %d, or make it smaller", p.Width, p.Height, maxOverlaid/(p.Width*p.Height))
	case p.drawnRoomsAsked() > maxDrawnRooms:
		return nil, fmt.Errorf("the floor asks for %d drawn rooms: ask for at most %d", p.drawnRoomsAsked(), maxDrawnRooms)
	}
	return g, g.check(p)
}

// furnish takes a floor that has been dug through the steps that all generators share.
func (b *builder) furnish() error {
	b.settleEnds()
	b.layOverlays()
	if !b.placeElsewhere() {
		return errors.New("the floor has no clear ground for the signs that are elsewhere")
	}
	if err := b.plan.placeSideExits(b.Draft); err != nil {
		return err
	}
	return b.flaw()
}
