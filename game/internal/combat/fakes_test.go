package combat_test

import (
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

// fakes stands for all that combat asks of other systems.
type fakes struct{ w *systemtest.World }

func (f fakes) Provoke(victim, by ecs.Entity, threat int)    { f.w.Called("provoke", victim, by, threat) }
func (f fakes) Taunt(victim, by ecs.Entity)                  { f.w.Called("taunt", victim, by) }
func (f fakes) Healed(e, by ecs.Entity, restored int)        { f.w.Called("healed", e, by, restored) }
func (f fakes) Face(ecs.Entity, wire.Dir)                    {}
func (f fakes) Jump(e ecs.Entity, to wire.Point)             { f.w.Jump(e, to) }
func (f fakes) Kill(e ecs.Entity)                            { f.w.Called("kill", e) }
func (f fakes) Disown(e ecs.Entity)                          { f.w.Called("disown", e) }
func (f fakes) Add(e ecs.Entity, gold int, why record.Cause) { f.w.Called("gold", e, gold, why.How) }
func (f fakes) Recall(e ecs.Entity)                          { f.w.Called("recall", e) }
func (f fakes) Wake(e ecs.Entity)                            { f.w.Called("wake", e) }

func (f fakes) Touch([]wire.Point, string, state.Source)    {}
func (f fakes) Lay([]wire.Point, spell.Layer, state.Source) {}

func (f fakes) Summon(master ecs.Entity, kind string, count int, _ wire.Tick) {
	f.w.Called("summon", master, kind, count)
}

func newWorld(t *testing.T, drawing string) *systemtest.World {
	t.Helper()
	w := systemtest.New(t, drawing)
	w.Provide(fakes{w}, &combat.Safety{Lasts: wire.Second}, &combat.Deaths{Toll: 10}, &combat.Fairness{Pace: w.Pack.Player.Pace})
	w.Provide(systemtest.Build[combat.Defences](w).Layer(w.World))
	return w
}

func health(w *systemtest.World, e ecs.Entity) int { return w.Healths.Get(e).Value }

func mana(w *systemtest.World, e ecs.Entity) int { return w.Pools.Get(e).Find("mana").Value }

// cast has e use an ability on a target, or on whom the rules choose.
func cast(w *systemtest.World, e ecs.Entity, ability string, target ecs.Entity) error {
	return systemtest.Build[combat.Caster](w).Cast(e, w.Pack.Abilities.Get(ability), target)
}

// castFree is cast with no checks and no cost.
func castFree(w *systemtest.World, e ecs.Entity, ability string, target ecs.Entity) {
	systemtest.Build[combat.Caster](w).CastFree(e, w.Pack.Abilities.Get(ability), target, w.Bodies.At(target), 1)
}

func strike(w *systemtest.World, victim, attacker ecs.Entity, amount int) {
	systemtest.Build[combat.Damage](w).Hurt(victim, combat.Hit{From: w.Bodies.Source(attacker), Ability: "hit", Amount: amount, Direct: true})
}

func (f fakes) Release(string, wire.Point, int, wire.Tick) {}

func (f fakes) Died(_, _ ecs.Entity) {}

func (f fakes) Arrive(ecs.Entity) {}
