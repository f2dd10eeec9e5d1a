package ai

import (
	"slices"
	"testing"

	"example.com/undercroft/game/wire"
)

func TestASlowTurnerStrikesOnlyOnceItHasComeRound(t *testing.T) {
	y := newYard(t, `
		.A.
		.m.
		...`)
	y.TurnTime = wire.Second
	y.hit('A', 1)
	y.run(wire.Second)
	equal(t, "its facing at first", y.facing, wire.South)
	y.run(wire.Second)
	equal(t, "its facing after one turn", y.facing, wire.West)
	equal(t, "its strikes meanwhile", len(y.casts), 0)
	y.run(wire.Second / 2)
	equal(t, "its facing after two", y.facing, wire.North)
	equal(t, "its strikes then", len(y.casts), 1)
}

func TestASlowTurnerChasesAsFastAsAnyOther(t *testing.T) {
	y := newYard(t, "m.....A")
	y.TurnTime = 10 * wire.Second
	y.hit('A', 1)
	y.run(2 * wire.Second)
	equal(t, "its strikes", len(y.casts), 1)
}

func TestAChargerSeeksItsFoesRowWithRoomToRun(t *testing.T) {
	y := newYard(t, `
		m.....
		......
		....A.`)
	y.LinesUp, y.Reach, y.KeepAway = true, 5, 1
	y.hit('A', 1)
	y.run(3 * wire.Second)
	equal(t, "its place", y.at, wire.Point{X: 0, Y: 2})
}

func TestAnArcherFindsALineRoundCover(t *testing.T) {
	y := newYard(t, `
		m..=A
		.....`)
	y.Reach = 5
	y.hit('A', 1)
	y.run(wire.Second)
	equal(t, "its place", y.at, wire.Point{X: 0, Y: 1})
	equal(t, "its shots", len(y.casts), 1)
}

func TestARunawayRunsAndThenComesBack(t *testing.T) {
	y := newYard(t, "Am................")
	y.fleeing = true
	y.hit('A', 1)
	y.run(5 * wire.Second)
	equal(t, "how far it ran", y.at.X, fleeEnough)
	equal(t, "its strikes", len(y.casts), 0)
	y.fleeing = false
	y.run(4 * wire.Second)
	equal(t, "its strikes later", len(y.casts), 1)
}

func TestACorneredRunawayFights(t *testing.T) {
	y := newYard(t, "....Am#")
	y.fleeing = true
	y.hit('A', 1)
	y.run(wire.Second)
	equal(t, "its strikes", len(y.casts), 1)
}

func TestACreatureGoesRoundHarmAndStepsOutOfIt(t *testing.T) {
	y := newYard(t, `
		m^^.A
		.....`)
	y.hit('A', 1)
	y.run(2 * wire.Second) // which fails at a step onto harm
	equal(t, "its strikes", len(y.casts), 1)

	y = newYard(t, "#m^.")
	y.harms[y.at] = true
	y.run(wire.Second)
	equal(t, "where it got to", y.at.X, 3)
}

func TestACreatureThatCannotGetAtItsFoeIsNoFreeKill(t *testing.T) {
	y := newYard(t, "m..^.A")
	y.Aggressive, y.Patience = true, 2*wire.Second
	y.wantStates(wire.Second, Idle) // it picks no such fight
	y.hit('A', 5)
	y.wantStates(2*wire.Second, Fighting)
	if states := y.run(wire.Second); !slices.Contains(states, Evading) {
		t.Errorf("it went through %q, and did not evade", states)
	}
	equal(t, "its recoveries", y.recoveries, 1)
}

func TestACreatureThatCannotCloseInShootsFromTheBrink(t *testing.T) {
	y := newYard(t, "m..^.A")
	y.Aggressive, y.Patience, y.shoots = true, 3*wire.Second, 3
	y.wantStates(10*wire.Second, Fighting)
	equal(t, "its place", y.at.X, 2)
	equal(t, "its shots", len(y.casts), 5)
}
