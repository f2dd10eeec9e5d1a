package goods_test

import (
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/systemtest"
)

// fakes stands for all that goods asks of other systems.
type fakes struct {
	w              *systemtest.World
	hunted, wanted bool
	refusal        error // of every aim
}

func (f *fakes) Recompute(e ecs.Entity)            { f.w.Called("recompute", e) }
func (f *fakes) Hunted(ecs.Entity) bool            { return f.hunted }
func (f *fakes) Wants(ecs.Entity, quest.Deed) bool { return f.wanted }

func (f *fakes) AimItem(ecs.Entity, *spell.Ability, ecs.Entity) (spell.Cast, error) {
	return spell.Cast{}, f.refusal
}

func (f *fakes) Begin(e ecs.Entity, ability *spell.Ability, _ spell.Cast, _ ecs.Entity) {
	f.w.Called("cast", e, ability.ID)
}

func newWorld(t *testing.T, drawing string) (*systemtest.World, *fakes) {
	t.Helper()
	w := systemtest.New(t, drawing)
	f := &fakes{w: w}
	w.Provide(f)
	return w, f
}

// prize is a keen sword of sparks, with a price of 48, and an affix that the pack lacks.
var prize = record.Item{ID: 77, Kind: "sword", Level: 3, Affixes: "keen sparks lost"}

func carried(w *systemtest.World, e ecs.Entity) []record.Item {
	return systemtest.Build[goods.Bags](w).Save(e)
}

func fillBag(w *systemtest.World, e ecs.Entity) {
	for range w.Pack.Goods.BagSize {
		w.Carry(e, record.Item{Kind: "gem"})
	}
}
