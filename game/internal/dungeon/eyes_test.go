package dungeon

import (
	"strings"
	"testing"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

func TestSightIsACircle(t *testing.T) {
	m := Parse(strings.Repeat(strings.Repeat(".", 20)+"\n", 20))
	for _, origin := range []wire.Point{{X: 10, Y: 10}, {}} {
		sight := NewEyes(m).From(origin)
		for p := range m.bounds().grown(8).tiles {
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
	d, rubble := dice.New(1, "rubble"), []byte(strings.Repeat(strings.Repeat(".", 40)+"\n", 40))
	for i := range rubble {
		if rubble[i] == '.' && d.Percent(20) {
			rubble[i] = '#'
		}
	}
	for _, m := range []*Map{Parse(string(rubble)), generate(t, usual, 1), generate(t, looping, 2)} {
		eyes := NewEyes(m)
		for _, a := range walkable(m) {
			for b := range eyes.From(a).All {
				if m.At(b).Walkable() && !eyes.From(b).Has(a) {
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
	for p := range m.bounds().tiles {
		eyes.From(p)
	}
	if len(eyes.remembered) > maxRemembered {
		t.Errorf("%d sights are remembered", len(eyes.remembered))
	}
	if *first != before {
		t.Error("later looks changed an earlier sight")
	}
}
