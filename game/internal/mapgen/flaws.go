package mapgen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/undercroft/game/internal/terrain"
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
		if b.plan.Generator != Drawn && b.plan.Custom == nil && b.open(at) && !s.reached.at(at) {
			return errors.New("some of the floor's ground cannot be reached")
		}
	}
	s.dare()
	return cmp.Or(b.overlayFlaw(s), b.placementFlaw(s))
}

// overlayFlaw finds a fixture that an overlay promised and did not place, and a lock that
// it laid with no key before it.
func (b *builder) overlayFlaw(s *survey) error {
	for i, o := range b.plan.Overlays {
		placed := func(p terrain.Placement) bool { return p.Fixture == o.Fixture }
		if o.Fixture != "" && o.Chance == 100 && !slices.ContainsFunc(b.Placements, placed) {
			return &OverlayFlaw{i, fmt.Sprintf("the fixture %q seldom finds a place with a way round it", o.Fixture), "scatter it in rooms, or enlarge the floor"}
		}
		for _, key := range b.plan.locksOf(&o) {
			if len(s.waiting[key]) > 0 {
				return &OverlayFlaw{i, fmt.Sprintf("this needs the key %q, which may be nowhere on the floor", key), fmt.Sprintf("scatter a fixture with key = %q", key)}
			}
		}
	}
	return nil
}

// locksOf lists the keys that an overlay's terrain or fixture needs.
func (p *Plan) locksOf(o *Overlay) []string {
	lock := func(id string) string { return p.Terrain[p.tileOf(id, p.Palette.Ground)].Lock }
	return []string{lock(o.Terrain), lock(o.Shore), p.Locks[o.Fixture].Needs}
}

// placementFlaw finds what a drawing has placed for players, and an overlay has since cut off.
func (b *builder) placementFlaw(s *survey) error {
	for _, placed := range b.Placements {
		if placed.Fixture != "" && !s.touches(placed.At) || placed.Fixture == "" && placed.Item+placed.Loot != "" && !s.reached.at(placed.At) {
			return fmt.Errorf("%q cannot be reached", cmp.Or(placed.Fixture, placed.Item, placed.Loot))
		}
	}
	return nil
}
