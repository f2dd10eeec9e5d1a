package game

import (
	"testing"

	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const testTerrain = `
[terrain.test_mud]
name = "mud"
glyph = "~"
about = "It drags."
step_cost = 4

[terrain.test_reeds]
name = "reeds"
glyph = ";"
blocks_sight = true

[terrain.test_grate]
name = "a grate"
glyph = "="
blocks_steps = true

[ability.test_quake]
name = "Quake"
cast_time = "1200ms"
area = { shape = "circle", radius = 2 }
effects = [{ kind = "damage", amount = 5 }]

[creature.test_quaker]
extends = "test_dummy"
name = "quaker"
abilities = ["test_quake"]
`

func TestAStepLastsAsLongAsItsGroundCosts(t *testing.T) {
	s := newStageIn(t, packWith(t, testCast+testTerrain), 1, "A.~=")
	s.move(ada, wire.East)
	usual := s.self(ada).Step.Length
	s.move(ada, wire.East)
	s.wait(usual)
	s.wantAt(ada, 2, 0)
	equal(t, "a step into mud", s.self(ada).Step.Length, 4*usual)
	s.move(ada, wire.East)
	s.wait(8 * usual)
	s.wantAt(ada, 2, 0)
}

func TestAWalkGoesRoundSlowGround(t *testing.T) {
	s := newStageIn(t, packWith(t, testCast+testTerrain), 1, `
		A~~x
		....`)
	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: s.marks['x']})
	s.wantAt(ada, 0, 1)
}

func TestAChartHasTheTerrainBesideItsSigns(t *testing.T) {
	s := newStageIn(t, packWith(t, testCast+testTerrain), 1, "A~=d;f")
	view := s.View(ada)
	for x, want := range []wire.Terrain{
		*wire.Floor.Terrain(),
		{ID: "test_mud", Name: "mud", About: "It drags.", Glyph: '~', Sign: wire.Floor, StepCost: 4},
		{ID: "test_grate", Name: "a grate", Glyph: '=', Sign: wire.Wall, StepCost: 1},
	} {
		equal(t, "the terrain", *view.Chart.TerrainAt(wire.Point{X: x}), want)
		equal(t, "its sign", view.Chart.At(wire.Point{X: x}), want.Sign)
	}
	equal(t, "whether she sees through the grate", view.Sight.Has(s.marks['d']), true)
	equal(t, "whether she sees through the reeds", view.Sight.Has(s.marks['f']), false)
}

func TestAChartOfStandardTerrainHasOnlySigns(t *testing.T) {
	chart := newStageIn(t, packWith(t, testCast+testTerrain), 1, "#A<+>.").View(ada).Chart
	if chart.Legend != nil || chart.Kinds != nil {
		t.Errorf("it has the legend %v and the kinds %v", chart.Legend, chart.Kinds)
	}
}

func TestAnAreaWaitsForWhoeverHasToWadeOut(t *testing.T) {
	s := newStageIn(t, packWith(t, testCast+testTerrain), 2, `
		########
		#qA~~..#
		########`)
	s.systems.spawner.Spawn(state.Post{Kind: "test_quaker", Home: s.marks['q']}, wire.Creature)
	s.move(ada, wire.West)
	s.until("the quake", func() bool { return len(s.View(ada).Telegraphs) > 0 })
	quake := s.View(ada).Telegraphs[0]
	pace := s.pack.defs.Player.Pace
	equal(t, "its wait", quake.Land-quake.Start, telegraph.Reaction+4*pace+pace) // through one tile of mud
}
