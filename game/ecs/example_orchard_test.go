package ecs_test

import (
	"fmt"

	"example.com/undercroft/game/ecs"
)

type (
	Tree   struct{ Name string }
	Apple  struct{ Ripeness int }
	Worm   struct{}
	Basket struct{ Apples int }
	Fall   struct{ Apple ecs.Entity }
)

// An orchard: trees bud, apples ripen and fall, and worms spoil some of them.
func Example() {
	w := ecs.NewWorld(ecs.Config{})
	trees := ecs.Register[Tree](w, "tree")
	apples := ecs.Register[Apple](w, "apple")
	worms := ecs.Register[Worm](w, "worm")
	basket := ecs.NewResource(w, "basket", Basket{})
	buds := ecs.NewTimers[Apple](w, "buds")
	falls := ecs.NewEvents[Fall](w, "falls")

	// Once: plant two trees, each with a timer that repeats.
	w.AddSystem(ecs.Startup, ecs.System{Name: "plant", Run: func() {
		for i, name := range []string{"pippin", "russet"} {
			tree := w.Spawn()
			trees.Add(tree, Tree{name})
			buds.Repeat(tree, 1, int64(2+i), Apple{})
		}
	}})

	// An ordered system may do anything. An apple is a child of its tree.
	w.AddSystem(ecs.FrameStart, ecs.System{Name: "bud", Run: func() {
		buds.Advance(1, func(bud ecs.Timer[Apple]) {
			apple := w.Spawn()
			apples.Add(apple, bud.Payload)
			if buds.Now() == 3 {
				worms.Add(apple, Worm{})
			}
			if err := w.Link(bud.Entity, apple); err != nil {
				panic(err)
			}
		})
	}})

	// A concurrent system says what it touches, and posts the rest as events.
	w.AddConcurrent(ecs.Concurrent{Name: "ripen", Writes: []ecs.Access{apples}, Run: func(t *ecs.Task) {
		for e, apple := range apples.Writer(t).All() {
			apple.Ripeness++
			if apple.Ripeness == 3 {
				falls.Post(t, Fall{e})
			}
		}
	}})

	falls.Handle(func(f Fall) {
		if !worms.Has(f.Apple) {
			basket.Get().Apples++
			fmt.Println("day", buds.Now(), "a", trees.Get(w.Parent(f.Apple)).Name)
		}
		w.Despawn(f.Apple)
	})

	for range 7 {
		w.Step()
	}
	sound := w.Query(apples).Without(worms)
	fmt.Println(basket.Get().Apples, "in the basket,", sound.Count(), "on the trees")
	// Output:
	// day 3 a pippin
	// day 3 a russet
	// day 6 a russet
	// day 7 a pippin
	// 4 in the basket, 2 on the trees
}
