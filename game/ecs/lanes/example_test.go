package lanes_test

import (
	"context"
	"fmt"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/ecs/lanes"
)

// Lanes feed aspect handlers. A world belongs to one goroutine at a time, which
// is just what a lane gives its object, so each ship is a world of its own and
// needs no lock.
func Example() {
	type (
		Shield struct{ Charge int }
		Hull   struct{ Plates int }
		Hit    struct{ Force int }
		Ship   struct {
			body  ecs.Entity
			hulls *ecs.Store[Hull]
			hits  *ecs.Aspects[Hit]
		}
	)
	launch := func(charge int) *Ship {
		w := ecs.NewWorld(ecs.Config{})
		shields := ecs.Register[Shield](w, "shield")
		ship := &Ship{w.Spawn(), ecs.Register[Hull](w, "hull"), ecs.NewAspects[Hit](w)}
		shields.Add(ship.body, Shield{charge})
		ship.hulls.Add(ship.body, Hull{20})
		ecs.On(ship.hits, shields, func(_ ecs.Entity, s *Shield, hit *Hit) ecs.Verdict {
			soaked := min(s.Charge, hit.Force)
			s.Charge -= soaked
			hit.Force -= soaked
			return ecs.Continue
		})
		ecs.On(ship.hits, ship.hulls, func(_ ecs.Entity, h *Hull, hit *Hit) ecs.Verdict {
			h.Plates -= hit.Force
			return ecs.Continue
		})
		return ship
	}
	fleet := []*Ship{launch(10), launch(0)}

	ctx := context.Background()
	battle := lanes.New(lanes.Config{}, func(ship *Ship, hit Hit) { ship.hits.Send(ship.body, hit) })
	for range 3 {
		for _, ship := range fleet {
			if err := battle.Send(ctx, ship, Hit{4}); err != nil {
				fmt.Println(err)
			}
		}
	}
	if err := battle.Close(ctx); err != nil {
		fmt.Println(err)
	}
	for _, ship := range fleet {
		fmt.Println(ship.hulls.Get(ship.body).Plates)
	}
	// Output:
	// 18
	// 8
}
