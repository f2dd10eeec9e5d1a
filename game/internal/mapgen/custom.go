package mapgen

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// Custom is a generator that a program has added. It returns the rows of a drawing, which
// is then held to all that a drawn floor is. After an error it is not tried again.
type Custom func(*Plan, *dice.Dice) ([]string, error)

func (Custom) check(*Plan) error { return nil }

func (Custom) tooTight(p *Plan) error { return drawnFloor{}.tooTight(p) }

func (c Custom) attempt(b *builder) bool {
	lines, err := c(b.plan, b.dice)
	if err != nil {
		b.fault = err
		return false
	}
	drawn := *b.plan
	drawn.Drawing = &Drawing{Legend: b.plan.Drawing.Legend}
	for _, line := range lines {
		drawn.Drawing.Rows = append(drawn.Drawing.Rows, strings.Split(line, ""))
	}
	b.plan, b.misfit = &drawn, drawn.checkOutput()
	return b.misfit == nil && drawnFloor{}.attempt(b)
}

// checkOutput says what is wrong with the drawing that a custom generator has made.
func (p *Plan) checkOutput() error {
	rows := p.Drawing.Rows
	if len(rows) != p.Height {
		return fmt.Errorf("the map has %d rows: draw %d, the floor's height", len(rows), p.Height)
	}
	if y := slices.IndexFunc(rows, func(row []string) bool { return len(row) != p.Width }); y >= 0 {
		return fmt.Errorf("row %d has %d signs: draw %d, the floor's width", y, len(rows[y]), p.Width)
	}
	exits := map[string]bool{string(wire.Up): true, string(wire.Down): true} // that may yet be drawn
	for _, side := range p.SideExits {
		exits[side.Name] = true
	}
	for at, sign := range rows.Signs() {
		exit := p.Drawing.Meaning(sign).Exit
		switch {
		case p.Drawing.Legend[sign] == nil && !strings.Contains(StandardSigns, sign):
			return fmt.Errorf("the sign %+q at %d,%d is not in the legend: add it to the floor's, or draw one of %s", sign, at.X, at.Y, StandardSigns)
		case exit != "" && !exits[exit]:
			return fmt.Errorf("the exit %q at %d,%d is one too many: draw each of the floor's exits once", exit, at.X, at.Y)
		}
		delete(exits, exit)
	}
	return drawnFloor{}.check(p)
}

// blame names the plan's generator in a flaw of its maps, if it is a custom one.
func (p *Plan) blame(flaw error) error {
	if _, overlay := errors.AsType[*OverlayFlaw](flaw); overlay || p.Custom == nil {
		return flaw
	}
	// Not wrapped, since a DrawingFlaw would point into a drawing that no file has.
	return fmt.Errorf("generator %q seldom draws a floor that can be played; in the last that could not, %s", p.Generator, flaw.Error())
}

// StandIn is a plan that always gives a floor with p's exits and arena, for when
// p's own generator has failed.
func (p Plan) StandIn() Plan {
	return Plan{
		Generator: "rooms", Terrain: p.Terrain, Palette: p.Palette, Drawing: new(Drawing),
		Width: 50 + p.Arena, Height: 40 + p.Arena, Rooms: 12, MinSide: 4, MaxSide: 9, FirstRoom: 7, Loops: 2,
		Arena: p.Arena, SideExits: p.SideExits, Locks: p.Locks, Fixtures: p.Fixtures,
	}
}
