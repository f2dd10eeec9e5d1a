package terrain

import (
	"fmt"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/wire"
)

// varied has terrain that does each thing without the others.
var varied = append(Standard(),
	&Kind{ID: "grass", Name: "tall grass", Glyph: `"`, BlocksSight: true, StepCost: 1},
	&Kind{ID: "grate", Name: "a grate", Glyph: "=", BlocksSteps: true, StepCost: 1},
	&Kind{ID: "mud", Name: "mud", Glyph: "~", StepCost: 4},
)

// littered is open floor on which each character of litter covers a twentieth.
func littered(seed int, litter string) *Map {
	d, drawing := dice.New(uint64(seed), "litter"), []byte(strings.Repeat(strings.Repeat(".", 30)+"\n", 30))
	for i := range drawing {
		if n := d.Below(20); drawing[i] == '.' && n < len(litter) {
			drawing[i] = litter[n]
		}
	}
	return varied.Parse(string(drawing))
}

// distances is the plain search against which Paths is tested.
func distances(m *Map, from wire.Point, open func(wire.Point) bool) map[wire.Point]int {
	steps := map[wire.Point]int{from: 0}
	for queue := []wire.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, dir := range wire.Dirs() {
			p := queue[0].Step(dir)
			cost := steps[queue[0]] + m.At(p).StepCost
			if best, seen := steps[p]; (!seen || cost < best) && m.Walkable(p) && open(p) {
				steps[p] = cost
				queue = append(queue, p)
			}
		}
	}
	return steps
}

func walkable(m *Map) (tiles []wire.Point) {
	for p := range m.Bounds().Tiles {
		if m.Walkable(p) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

func is(goal wire.Point) func(wire.Point) bool {
	return func(p wire.Point) bool { return p == goal }
}

func TestPathsAreAsQuickAsAPlainSearchFinds(t *testing.T) {
	d := dice.New(1, "paths")
	for seed := range 20 {
		m := littered(seed, []string{"######", "####=~~~~~"}[seed%2])
		paths, tiles := NewPaths(m), walkable(m)
		pick := func() wire.Point { return tiles[d.Below(len(tiles))] }
		for range 30 {
			from, a, b, blocked := pick(), pick(), pick(), pick()
			goal := func(p wire.Point) bool { return p == a || p == b }
			open := func(p wire.Point) bool { return p != blocked }
			search, allowed := paths.Far, open
			if d.Percent(50) {
				search, allowed = paths.Near, func(p wire.Point) bool { return open(p) && p.Range(from) <= 20 }
			}
			want := -1
			for p, steps := range distances(m, from, allowed) {
				if goal(p) && (want < 0 || steps < want) {
					want = steps
				}
			}

			way, ok := search(from, goal, open)
			cost := 0
			for _, p := range way {
				cost += m.At(p).StepCost
			}
			if ok != (want >= 0) || ok && cost != want {
				t.Fatalf("seed %d, from %v: got %v, %t, want %d steps", seed, from, way, ok, want)
			}
			at := from
			for _, next := range way {
				if at.Steps(next) != 1 || !m.Walkable(next) || !allowed(next) {
					t.Fatalf("seed %d: %v steps illegally to %v", seed, way, next)
				}
				at = next
			}
			if ok && !goal(at) {
				t.Fatalf("seed %d: %v ends on no goal", seed, way)
			}
		}
	}
}

func TestNearLooksTwentyTilesEachWay(t *testing.T) {
	m := Parse(strings.Repeat(strings.Repeat(".", 100)+"\n", 100))
	from, asked := wire.Point{X: 50, Y: 50}, 0
	_, ok := NewPaths(m).Near(from, func(wire.Point) bool { asked++; return false }, nil)
	if ok || asked != 41*41 {
		t.Errorf("got %t after looking at %d tiles, want false after %d", ok, asked, 41*41)
	}
}

func TestNoPathStartsOffTheMap(t *testing.T) {
	m := Parse("<.>")
	if way, ok := NewPaths(m).Far(wire.Point{X: -1}, is(m.Down), nil); ok {
		t.Errorf("got %v", way)
	}
}

// The goal is never found, which is the worst case. The two should cost alike.
func BenchmarkNear(b *testing.B) {
	for _, side := range []int{41, 300} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			m := Parse(strings.Repeat(strings.Repeat(".", side)+"\n", side))
			paths, nowhere := NewPaths(m), is(wire.Point{X: -1})
			for b.Loop() {
				paths.Near(m.Entrance.Centre, nowhere, nil)
			}
		})
	}
}
