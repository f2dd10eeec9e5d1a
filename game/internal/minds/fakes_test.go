package minds_test

import (
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/minds"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

// fakes stands for all that minds asks of other systems. Its only ability is one
// that reaches the next tile.
type fakes struct {
	minds.Caster
	w *systemtest.World
}

func (f fakes) Place(e ecs.Entity, b state.Body)               { f.w.Place(e, b) }
func (f fakes) Remove(e ecs.Entity)                            { f.w.Remove(e) }
func (f fakes) Recompute(e ecs.Entity)                         { f.w.Refresh(e) }
func (f fakes) Fill(ecs.Entity, map[string]int)                {}
func (f fakes) Give(e ecs.Entity, kind string, _ record.Cause) { f.w.Called("give", e, kind) }
func (f fakes) Face(e ecs.Entity, dir wire.Dir)                { f.w.Bodies.Get(e).Facing = dir }
func (f fakes) Advance(ecs.Entity)                             {}
func (f fakes) Reset(ecs.Entity)                               {}
func (f fakes) Repay(ecs.Entity)                               {}

func (f fakes) Step(e ecs.Entity, dir wire.Dir, _ wire.Tick) bool {
	f.w.Jump(e, f.w.Bodies.At(e).Step(dir))
	return true
}

func (f fakes) Advise(e ecs.Entity, _ *spell.Ability, foe ecs.Entity) (spell.Cast, bool) {
	return spell.Cast{Target: wire.EntityID(foe)}, f.w.Bodies.Beside(e, foe)
}

func (f fakes) Begin(e ecs.Entity, ability *spell.Ability, cast spell.Cast, _ ecs.Entity) {
	f.w.Called("cast", e, ability.ID, ecs.Entity(cast.Target))
}

// Act leaves every turn to the creature's own mind.
func (fakes) Act(ecs.Entity) bool { return false }

func newWorld(t *testing.T, depth int, drawing string) *systemtest.World {
	t.Helper()
	w := systemtest.NewAt(t, depth, drawing)
	w.Provide(fakes{w: w},
		&minds.Spawner{Rewards: []func(ecs.Entity){func(e ecs.Entity) { w.Called("reward", e) }}},
		&minds.Guardian{Kind: w.Pack.Creatures.Get(w.Floor.Boss)})
	return w
}

// think runs the creatures for some time.
func think(w *systemtest.World, ticks wire.Tick) {
	brains := systemtest.Build[minds.Brains](w)
	for range ticks {
		w.Idle(1)
		brains.Wake()
		brains.Step()
	}
}
