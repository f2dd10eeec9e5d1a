package sample

import (
	"fmt"
	"math/rand/v2"

	"example.com/undercroft/game/wire"
)

// Stroll returns views in each of which the player and ten others in the same
// room have all taken a step, along paths that the given test allows.
func Stroll(views int, allowed func(*wire.Chart, wire.Point) bool) []*wire.View {
	dice := rand.New(rand.NewPCG(1, 2))
	last := Calm()
	for i := range 10 {
		a := wire.Actor{ID: wire.EntityID(2 + i), Name: fmt.Sprint("player", i), Kind: wire.Player, At: last.Self.At, Health: 30, MaxHealth: 30}
		if i%2 == 0 {
			a.Name, a.Glyph, a.Kind = "goblin", 'g', wire.Creature
		}
		last.Actors = append(last.Actors, a)
	}
	wander := func(at *wire.Point) {
		for {
			if to := at.Step(wire.Dirs()[dice.IntN(4)]); allowed(last.Chart, to) {
				*at = to
				return
			}
		}
	}
	all := make([]*wire.View, views)
	for n := range all {
		next := *last
		next.Actors = append([]wire.Actor(nil), last.Actors...)
		dice.Shuffle(len(next.Actors), func(i, j int) { next.Actors[i], next.Actors[j] = next.Actors[j], next.Actors[i] })
		wander(&next.Self.At)
		for i := range next.Actors {
			wander(&next.Actors[i].At)
		}
		next.Sight = SightFrom(next.Chart, next.Self.At)
		all[n], last = &next, &next
	}
	return all
}

// InRoom keeps a [Stroll] from leaving by a door.
func InRoom(chart *wire.Chart, p wire.Point) bool { return chart.At(p) == wire.Floor }

// Anywhere lets a [Stroll] go wherever one can walk.
func Anywhere(chart *wire.Chart, p wire.Point) bool { return chart.At(p).Walkable() }
