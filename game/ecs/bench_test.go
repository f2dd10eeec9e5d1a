package ecs_test

import (
	"fmt"
	"testing"

	ark "github.com/mlange-42/ark/ecs"

	"example.com/undercroft/game/ecs"
)

// Each benchmark against Ark does the same work on this many entities, through
// the fastest ordinary API of each library.
const crowdSize = 1000

type (
	Position struct{ X, Y float64 }
	Velocity struct{ X, Y float64 }
)

type crowd struct {
	world      *ecs.World
	positions  *ecs.Store[Position]
	velocities *ecs.Store[Velocity]
	entities   []ecs.Entity
}

// newCrowd spawns entities that have a position.
func newCrowd() crowd {
	w := ecs.NewWorld(ecs.Config{})
	c := crowd{world: w, positions: ecs.Register[Position](w, "position"), velocities: ecs.Register[Velocity](w, "velocity")}
	for range crowdSize {
		e := w.Spawn()
		c.positions.Add(e, Position{})
		c.entities = append(c.entities, e)
	}
	return c
}

func newArkCrowd() (*ark.World, []ark.Entity) {
	w := ark.NewWorld()
	positions := ark.NewMap[Position](w)
	entities := make([]ark.Entity, crowdSize)
	for i := range entities {
		entities[i] = positions.NewEntity(&Position{})
	}
	return w, entities
}

// The measured work stands in functions of its own, as it would in a game,
// because b.Loop restrains the compiler within its body.

func (c crowd) move() {
	for _, p := range ecs.Join(c.positions, c.velocities) {
		p.A.X += p.B.X
		p.A.Y += p.B.Y
	}
}

func arkMove(filter *ark.Filter2[Position, Velocity]) {
	q := filter.Query() // outside the for clause, which would copy it on every turn
	for q.Next() {
		p, v := q.Get()
		p.X += v.X
		p.Y += v.Y
	}
}

func BenchmarkQuery2(b *testing.B) { benchmarkQuery2(b, 1, false) }

// BenchmarkScattered is Query2 with the two stores in different orders, as they
// are after much adding and removing. It is the hard case for sparse sets.
func BenchmarkScattered(b *testing.B) { benchmarkQuery2(b, 387, false) }

// BenchmarkChurned is Query2 with one entity losing and regaining a component before
// every loop, so that Join can never use its last match again.
func BenchmarkChurned(b *testing.B) { benchmarkQuery2(b, 1, true) }

func benchmarkQuery2(b *testing.B, stride int, churn bool) {
	b.Run("ecs", func(b *testing.B) {
		c := newCrowd()
		for i := range crowdSize {
			c.velocities.Add(c.entities[i*stride%crowdSize], Velocity{1, 1})
		}
		b.ReportAllocs()
		for b.Loop() {
			if churn {
				c.velocities.Remove(c.entities[0])
				c.velocities.Add(c.entities[0], Velocity{1, 1})
			}
			c.move()
		}
	})
	b.Run("ark", func(b *testing.B) {
		w, entities := newArkCrowd()
		velocities := ark.NewMap[Velocity](w)
		for i := range crowdSize {
			velocities.Add(entities[i*stride%crowdSize], &Velocity{1, 1})
		}
		filter := ark.NewFilter2[Position, Velocity](w).Register()
		b.ReportAllocs()
		for b.Loop() {
			if churn {
				velocities.Remove(entities[0])
				velocities.Add(entities[0], &Velocity{1, 1})
			}
			arkMove(filter)
		}
	})
}

func (c crowd) nudge() {
	for _, e := range c.entities {
		c.positions.Get(e).X++
	}
}

func arkNudge(positions *ark.Map[Position], entities []ark.Entity) {
	for _, e := range entities {
		positions.Get(e).X++
	}
}

func BenchmarkGet(b *testing.B) {
	b.Run("ecs", func(b *testing.B) {
		c := newCrowd()
		for b.Loop() {
			c.nudge()
		}
	})
	b.Run("ark", func(b *testing.B) {
		w, entities := newArkCrowd()
		positions := ark.NewMap[Position](w)
		for b.Loop() {
			arkNudge(positions, entities)
		}
	})
}

func (c crowd) startAndStop() {
	for _, e := range c.entities {
		c.velocities.Add(e, Velocity{1, 1})
	}
	for _, e := range c.entities {
		c.velocities.Remove(e)
	}
}

func arkStartAndStop(velocities *ark.Map[Velocity], entities []ark.Entity) {
	v := &Velocity{1, 1}
	for _, e := range entities {
		velocities.Add(e, v)
	}
	for _, e := range entities {
		velocities.Remove(e)
	}
}

func BenchmarkAddRemove(b *testing.B) {
	b.Run("ecs", func(b *testing.B) {
		c := newCrowd()
		for b.Loop() {
			c.startAndStop()
		}
	})
	b.Run("ark", func(b *testing.B) {
		w, entities := newArkCrowd()
		velocities := ark.NewMap[Velocity](w)
		for b.Loop() {
			arkStartAndStop(velocities, entities)
		}
	})
}

// newIdleWorld has eight systems with nothing to do, and timers that are not due.
func newIdleWorld(sleepers int) *ecs.World {
	w := ecs.NewWorld(ecs.Config{})
	velocities := ecs.Register[Velocity](w, "velocity")
	timers := ecs.NewTimers[int](w, "alarms")
	for range sleepers {
		timers.Start(w.Spawn(), 1<<60, 0)
	}
	w.AddSystem(ecs.FrameStart, ecs.System{Name: "timers", Run: func() { timers.Advance(1, func(ecs.Timer[int]) {}) }})
	for i := range 5 {
		w.AddSystem(ecs.FrameEnd, ecs.System{Name: fmt.Sprint("ordered", i), Run: func() {
			for _, v := range velocities.All() {
				v.X++
			}
		}})
	}
	for i := range 2 {
		w.AddConcurrent(ecs.Concurrent{Name: fmt.Sprint("concurrent", i), Writes: []ecs.Access{velocities}, Run: func(t *ecs.Task) {
			for _, v := range velocities.Writer(t).All() {
				v.X++
			}
		}})
	}
	return w
}

func BenchmarkIdleFrame(b *testing.B) {
	for _, sleepers := range []int{0, 10000} {
		b.Run(fmt.Sprint("timers=", sleepers), func(b *testing.B) {
			w := newIdleWorld(sleepers)
			b.ReportAllocs()
			for b.Loop() {
				w.Step()
			}
		})
	}
}

func BenchmarkNewWorld(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		newIdleWorld(0)
	}
}

// BenchmarkSpawnDespawn is the life of an entity in a world with no observers.
func BenchmarkSpawnDespawn(b *testing.B) {
	c := newCrowd()
	b.ReportAllocs()
	for b.Loop() {
		e := c.world.Spawn()
		c.positions.Add(e, Position{})
		c.velocities.Add(e, Velocity{})
		c.world.Despawn(e)
	}
}
