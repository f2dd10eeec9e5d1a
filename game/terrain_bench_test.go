package game

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/undercroft/game/internal/environment"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// meadow is 30 by 30 tiles of one sign, with four players in it, near enough for all of it to be live.
func meadow(b *testing.B, sign string) *Zone {
	pack, edge := packOfFields(b), strings.Repeat(".", 32)+"\n"
	z := newZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: fieldDepth, Copy: 1}}, pack.defs.Terrain().Parse(edge+strings.Repeat("."+strings.Repeat(sign, 30)+".\n", 30)+edge))
	for i, at := range []wire.Point{{X: 8, Y: 8}, {X: 23, Y: 8}, {X: 8, Y: 23}, {X: 23, Y: 23}} {
		c := NewCharacter(wire.CharacterID(i+1), "Player")
		c.Depth, c.At = fieldDepth, &at
		z.Apply(Input{Kind: Join, Character: &c})
	}
	return z
}

// burningMeadow has every second tile lit, so that within two rounds nearly all are alight.
func burningMeadow(b *testing.B) *Zone {
	z := meadow(b, `"`)
	for p := range z.systems.board.Map.Bounds().Tiles {
		if (p.X+p.Y)%2 == 1 {
			z.systems.elements.Touch([]wire.Point{p}, "fire", state.Source{})
		}
	}
	return z
}

// BenchmarkTerrain times only the steps in which terrain has a round, one in ten, with the
// views that they make stale. A field that has died down to half is lit afresh.
func BenchmarkTerrain(b *testing.B) {
	for _, c := range [...]struct {
		name  string
		make  func(*testing.B) *Zone
		alive int // tiles, at least
	}{
		{"bare", func(b *testing.B) *Zone { return meadow(b, ".") }, 0},
		{"quiet", func(b *testing.B) *Zone { return meadow(b, `"`) }, 0},
		{"burning", burningMeadow, 450},
	} {
		b.Run(c.name, func(b *testing.B) {
			var (
				view  wire.View
				times []time.Duration
				spent time.Duration
			)
			z := c.make(b)
			for b.Loop() {
				if len(z.stores.Terrain.Active) < c.alive {
					z = c.make(b)
				}
				for (z.Now()+1)%environment.Round != 0 {
					z.Step()
				}
				start := time.Now()
				for _, stale := range z.Step().Stale {
					z.ViewInto(stale.Who, &view)
				}
				times = append(times, time.Since(start))
				spent += times[len(times)-1]
			}
			slices.Sort(times)
			b.ReportMetric(float64(spent.Nanoseconds())/float64(b.N), "ns/op")
			b.ReportMetric(float64(times[len(times)/2]), "p50-ns")
			b.ReportMetric(float64(times[len(times)*9/10]), "p90-ns")
		})
	}
}
