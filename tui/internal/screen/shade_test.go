package screen

import (
	"strings"
	"testing"
)

func TestEveryShadeIsTheNearestToItsOwnColour(t *testing.T) {
	for n := int(firstOfCube); n < 256; n++ {
		if got := ShadeOf(Shade(n).RGB()); got != Shade(n) {
			t.Errorf("shade %d comes back as %d", n, got)
		}
	}
}

func TestAShadeHasTheHueThatPeopleWouldName(t *testing.T) {
	for rgb, want := range map[[3]uint8]Color{
		{0xff, 0x5f, 0x5f}: Red, {0xff, 0xaf, 0x5f}: Yellow, {0x5f, 0xd7, 0x5f}: Green, {0x5f, 0xaf, 0xaf}: Cyan,
		{0x5f, 0x87, 0xff}: Blue, {0xaf, 0x87, 0xff}: Magenta, {0xd7, 0xd7, 0xaf}: White, {0x30, 0x30, 0x30}: White,
		{0x5f, 0x87, 0x00}: Green,
	} {
		if got := ShadeOf(rgb[0], rgb[1], rgb[2]).Hue(); got != want {
			t.Errorf("%x has hue %d, want %d", rgb, got, want)
		}
	}
}

func TestEachPairOfShadesIsNamedOnceInAFrame(t *testing.T) {
	g := NewGrid(20, 10)
	_, paint := frames(t, g, fullProfile)
	paint()
	for y := range 10 {
		g.All().Text(2, y, ". ", Style{Ink: 180, Paper: 235})
		g.All().Text(12, y, "##", Style{Ink: 60, Paper: 233})
	}
	if frame := paint(); strings.Count(frame, "m") != 2 {
		t.Errorf("sent %q", frame)
	}
}

func TestAGridTakesNewStylesForEver(t *testing.T) {
	g := NewGrid(90, 2)
	_, paint := frames(t, g, fullProfile)
	kept := Style{Ink: 255, Paper: 254}
	g.All().Set(0, 1, '#', kept)
	for paper := range Shade(40) {
		style := func(x int) Style { return Style{Ink: firstOfCube + Shade(x), Paper: firstOfCube + paper} }
		for x := range 90 {
			g.All().Set(x, 0, '#', style(x))
		}
		paint()
		for x := range 90 {
			if got := g.At(x, 0).Style(); got != style(x) || g.At(0, 1).Style() != kept {
				t.Fatalf("column %d has %v, want %v", x, got, style(x))
			}
		}
		if again := paint(); again != "" {
			t.Fatalf("with nothing changed, sent %q", again)
		}
	}
}

func TestMoreStylesThanAGridHoldsKeepTheirTextAndHue(t *testing.T) {
	g := NewGrid(240, 1)
	for x := range 240 {
		g.All().Set(x, 0, '#', Style{Fg: Green, Ink: firstOfCube + Shade(x), Paper: ShadeBlack})
	}
	if last := g.At(239, 0); last.Rune() != '#' || last.Style() != (Style{Fg: Green}) {
		t.Errorf("the last cell is %q in %v", last.Rune(), last.Style())
	}
}
