package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// warren is a floor on which 16 players roam and fight.
type warren struct {
	*Zone
	random *rand.Rand
	spent  time.Duration
	// Summed over the steps.
	views, thinkers int
}

const warrenPlayers = 16

// newWarren has a creature on one in sixteen of the tiles in its rooms. Nobody
// dies in it, so that its load is steady. The players either start in as many
// different rooms as there are, or keep to as few as a small floor has.
func newWarren(b *testing.B, side int, gathered bool) *warren {
	const floor = `
		[creature.prowler]
		name = "prowler"
		aggressive = true
		abilities = ["theirs"]
		stats.hp = 1_000_000
		[floor.warren]
		name = "Warren"
		depth = 4
		width = %[1]d
		height = %[1]d
		rooms = %[2]d`
	pack := provingPack(b, "", `effects = [{ kind = "damage", amount = 0 }]`, fmt.Sprintf(floor, side, min(8*side*side/900, 500)))
	z, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: 4, Copy: 1}, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	tiles := 0
	for i := range side * side {
		if p := (wire.Point{X: i % side, Y: i / side}); z.systems.board.Map.RegionAt(p) != nil {
			tiles++
			if tiles%16 == 0 {
				z.systems.spawner.Spawn(state.Post{Kind: "prowler", Home: p}, wire.Creature)
			}
		}
	}
	rooms := slices.Clone(z.systems.board.Map.Regions())
	if gathered {
		middle := wire.Point{X: side / 2, Y: side / 2}
		slices.SortStableFunc(rooms, func(a, b *terrain.Region) int { return a.Centre.Steps(middle) - b.Centre.Steps(middle) })
		rooms = rooms[:min(len(rooms), 8)]
	}
	for i := range warrenPlayers {
		c := NewCharacter(wire.CharacterID(i+1), fmt.Sprint("Player", i+1))
		c.Depth, c.At = 4, new(rooms[i%len(rooms)].Centre)
		z.Apply(Input{Kind: Join, Character: &c})
	}
	w := &warren{Zone: z, random: rand.New(rand.NewPCG(1, 2))}
	w.run(10 * wire.Second)
	w.spent, w.views, w.thinkers = 0, 0, 0
	return w
}

// run takes steps in which each player presses five keys a second, and makes
// the views that each step has left stale.
func (w *warren) run(steps wire.Tick) {
	start := time.Now()
	for range steps {
		var stale [warrenPlayers + 1]bool
		note := func(out *Output) {
			for _, s := range out.Stale {
				stale[s.Who] = true
			}
		}
		for who := 1 + int(w.Now()%4); who <= warrenPlayers; who += 4 {
			note(w.Apply(Input{Kind: Act, Who: wire.CharacterID(who), Intent: wire.Intent{Kind: wire.Move, Dir: wire.Dirs()[w.random.IntN(4)]}}))
		}
		note(w.Step())
		w.thinkers += w.stores.Awake.Len()
		for who, is := range stale {
			if is && w.View(wire.CharacterID(who)) != nil {
				w.views++
			}
		}
	}
	w.spent += time.Since(start)
}

// BenchmarkStepByFloorSize compares one step and its views on a 300x300 floor
// with the same on a 30x30 one. The two take turns, so that they share whatever
// else the machine is doing.
func BenchmarkStepByFloorSize(b *testing.B) {
	for _, players := range []string{"gathered", "scattered"} {
		b.Run(players, func(b *testing.B) {
			small, large := newWarren(b, 30, false), newWarren(b, 300, players == "gathered")
			for b.Loop() {
				small.run(wire.Second)
				large.run(wire.Second)
			}
			steps := float64(b.N) * float64(wire.Second)
			for name, w := range map[string]*warren{"small": small, "large": large} {
				b.ReportMetric(float64(w.spent)/steps, name+"-ns/step")
				b.ReportMetric(float64(w.views)/steps, name+"-views/step")
				b.ReportMetric(float64(w.thinkers)/steps, name+"-awake")
				b.ReportMetric(float64(w.stores.Creatures.Len()), name+"-creatures")
			}
			b.ReportMetric(float64(large.spent)/float64(small.spent), "large/small")
			b.ReportMetric(0, "ns/op")
		})
	}
}
