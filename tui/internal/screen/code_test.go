package screen

import (
	"testing"

	"pgregory.net/rapid"
)

func TestGridGivesBackEveryCellAsItWasDrawn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := NewGrid(MaxWidth, 1)
		style := anyStyle(t)
		x := rapid.IntRange(0, MaxWidth-2).Draw(t, "x")
		for _, first := range []rune{0, 0x2000, 0x2500} { // those with codes, and those with the same low bytes
			for r := first; r < first+0x200; r++ {
				g.All().Set(x, 0, r, style)
				if want, _ := glyph(r); g.At(x, 0) != want.styled(style.key()) {
					t.Fatalf("%q in %v came back as %q in %v", r, style, g.At(x, 0).Rune(), g.At(x, 0).Style())
				}
			}
		}
	})
}

func TestChangesAreFoundInEveryColumn(t *testing.T) {
	g := NewGrid(MaxWidth, 1)
	_, paint := frames(t, g, fullProfile)
	paint()
	for x := range MaxWidth {
		for _, r := range "aжя" {
			g.All().Clear()
			g.All().Set(x, 0, r, Style{})
			var got columns
			for _, differing := range g.differences {
				got = *differing
			}
			if !got.has(x) || got.from(x+1) != MaxWidth || got.from(0) < x-1 {
				t.Fatalf("after %q in column %d, the changes are %x", r, x, got)
			}
		}
	}
}
