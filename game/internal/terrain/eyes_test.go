package terrain

import (
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

func TestSightIsACircle(t *testing.T) {
	m := Parse(strings.Repeat(strings.Repeat(".", 20)+"\n", 20))
	for _, origin := range []wire.Point{{X: 10, Y: 10}, {}} {
		sight := NewEyes(m).From(origin)
		for p := range m.Bounds().Grown(8).Tiles {
			d := p.Sub(origin)
			if want := m.has(p) && d.X*d.X+d.Y*d.Y <= 7*7+7; sight.Has(p) != want {
				t.Errorf("from %v, %v: got %t, want %t", origin, p, !want, want)
			}
		}
	}
}

func TestWallsBlockSightAndDoorsDoNot(t *testing.T) {
	m := Parse(`
		#########
		#>.#<+..#
		#########`)
	sight := NewEyes(m).From(m.Up)
	for x, want := range "---yyyyyy" {
		if got := sight.Has(wire.Point{X: x, Y: 1}); got != (want == 'y') {
			t.Errorf("column %d: got %t", x, got)
		}
	}
}

func TestWhoeverSeesIsSeen(t *testing.T) {
	for seed, litter := range []string{"#", "#####", `"`, `"""""`, `#"=`, `##""=~`} {
		m := littered(seed, litter)
		eyes := NewEyes(m)
		for _, a := range walkable(m) {
			for b := range eyes.From(a).All {
				if m.Walkable(b) && !eyes.From(b).Has(a) {
					t.Fatalf("%v sees %v but is not seen\n%s", a, b, m)
				}
			}
		}
	}
}

func TestEyesRememberWithinABound(t *testing.T) {
	m := Parse(strings.Repeat(strings.Repeat(".", 60)+"\n", 60))
	eyes := NewEyes(m)
	first := eyes.From(wire.Point{})
	if eyes.From(wire.Point{}) != first {
		t.Error("a second look was worked out afresh")
	}
	before := *first
	for p := range m.Bounds().Tiles {
		eyes.From(p)
	}
	if len(eyes.remembered) > maxRemembered {
		t.Errorf("%d sights are remembered", len(eyes.remembered))
	}
	if *first != before {
		t.Error("later looks changed an earlier sight")
	}
}

func TestCoverHidesWhatIsBehindItAndAGrateDoesNot(t *testing.T) {
	m := varied.Parse(`.""<=..`)
	for from, seen := range map[int]string{3: "--yyyyy", 2: "-yyyyyy", 1: "yyy----"} {
		sight := NewEyes(m).From(wire.Point{X: from})
		for x, want := range seen {
			if got := sight.Has(wire.Point{X: x}); got != (want == 'y') {
				t.Errorf("from column %d to %d: got %t", from, x, got)
			}
		}
	}
}
