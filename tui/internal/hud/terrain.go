package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// Void is the map where nothing is known: its own dark ground, whatever the terminal's.
var Void = kit.Figure{Glyph: ' ', Sign: ' ', Style: screen.Style{Fg: screen.White, Bg: screen.Black, Paper: 232}}

// The shades of terrain that a pack gives no colours.
const (
	stoneInk      screen.Shade = 180
	groundInk     screen.Shade = 144
	doorInk       screen.Shade = 214
	stairsInk     screen.Shade = 83
	sideStairsInk screen.Shade = 213
)

// emberPaper stands for a background that a pack makes red.
const emberPaper screen.Shade = 94

var (
	groundPapers = [lights]screen.Shade{Remembered: 233, Far: 234, Near: 236}
	wallPapers   = [lights]screen.Shade{Remembered: 235, Near: 238}
	dimmers      = [lights]*screen.Dimmer{Remembered: screen.NewDimmer(0.5), Far: screen.NewDimmer(0.76), Near: screen.NewDimmer(1)}
)

func shadeOf(c wire.Color) screen.Shade { return screen.ShadeOf(c.RGB()) }

// TerrainFigure is how terrain looks in some light. What hides, harms or gapes fills both
// columns. Bare floor out of sight is blank, so that the dots show what is lit even
// with no colour.
func TerrainFigure(t *wire.Terrain, light Light) kit.Figure {
	if t.Sign == wire.Unknown {
		return Void
	}
	if t.Sign == wire.Wall && light == Far { // the ground shows the distance, and a step costs fewer bytes
		light = Near
	}
	f := kit.Figure{Glyph: t.Glyph, Sign: ' ', Style: screen.Style{Fg: screen.White, Bg: screen.Black, Ink: groundInk, Paper: groundPapers[light]}}
	s := &f.Style
	if t.BlocksSight || t.Harmful || t.Pit {
		f.Sign = t.Glyph
	}
	if t.Glyph == byte(wire.Floor) && light == Remembered {
		f.Glyph = ' '
	}
	bright := t.Glows && light != Remembered
	switch {
	case t.Sign == wire.Wall && t.BlocksSight:
		s.Ink, s.Paper = stoneInk, wallPapers[light]
	case t.Sign == wire.Door:
		s.Fg, s.Ink = screen.Yellow, doorInk
	case t.Sign == wire.StairsUp, t.Sign == wire.StairsDown:
		s.Fg, s.Ink, s.Attr, bright = screen.Green, stairsInk, screen.Bold, true
	case t.ID == wire.SideStairs:
		s.Fg, s.Ink, s.Attr, bright = screen.Magenta, sideStairsInk, screen.Bold, true
		f.Sign = t.Glyph
	}
	dimmer := dimmers[light]
	if bright {
		dimmer = dimmers[Near]
	}
	if t.Color != 0 {
		s.Ink = shadeOf(t.Color)
		s.Fg = screen.Shaded(s.Ink, Void.Style.Paper).Fg
	}
	if t.Background != 0 {
		s.Paper = paperIn(light, shadeOf(t.Background))
	}
	s.Ink = dimmer[s.Ink]
	return f
}

// paperIn is terrain's own background in some light. A terminal has so few dark hues that
// a dimmed one would pass for another terrain, or for a warning. So it shows whole or not at all.
func paperIn(light Light, paper screen.Shade) screen.Shade {
	switch {
	case paper.Hue() == screen.White:
		return dimmers[light][paper]
	case light == Remembered:
		return groundPapers[light]
	case paper.Hue() == screen.Red: // which is left to danger
		return emberPaper
	}
	return paper
}
