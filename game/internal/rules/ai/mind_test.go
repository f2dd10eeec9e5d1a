package ai

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

func TestAWandererStaysNearHomeAndOutOfDoorways(t *testing.T) {
	y := newYard(t, "A.....m.+..")
	y.wantStates(200, Idle)
	y.Wanders = true
	visited := map[int]bool{}
	for range 500 {
		y.run(wire.Second)
		visited[y.at.X] = true
	}
	if len(visited) != 5 || !visited[3] || !visited[7] {
		t.Errorf("it visited %v, want 3 to 7", visited)
	}
	if states := y.run(400); !slices.Contains(states, Wandering) || !slices.Contains(states, Idle) {
		t.Errorf("it went through %q", states)
	}
}

func TestOneThatIsAstrayWalksHome(t *testing.T) {
	y := newYard(t, "m.......")
	y.at.X = 7
	y.run(200)
	equal(t, "its distance", y.at.X, roam)
}

func TestTheAggressiveNoticeAFoeInSightWithinSixTiles(t *testing.T) {
	for drawing, want := range map[string]State{"m.....A": Fighting, "m......A": Idle, "m#A": Idle} {
		y := newYard(t, drawing)
		y.Aggressive = true
		y.wantStates(20, want)
	}
}

func TestItStrikesBackAtOnceThenInRhythmAndDoesNotWander(t *testing.T) {
	y := newYard(t, "..mA")
	y.Wanders = true
	y.hit('A', 1)
	y.wantStates(100, Fighting)
	if !slices.Equal(y.casts, []wire.Tick{0, 40, 80}) || y.at != y.Home {
		t.Errorf("it struck at %v and is at %v", y.casts, y.at)
	}
}

func TestAChallengerNeedsATenthMoreThreat(t *testing.T) {
	y := newYard(t, "AmB")
	y.hit('A', 100)
	y.hit('B', 109)
	equal(t, "the target", y.Target, 'A')
	y.hit('B', 1)
	equal(t, "the target", y.Target, 'B')
	delete(y.bodies, 'B')
	y.run(1)
	equal(t, "the target once that one is gone", y.Target, 'A')
}

func TestATauntTakesTheTop(t *testing.T) {
	y := newYard(t, "AmB")
	y.hit('A', 100)
	y.hit('B', 5)
	y.Taunt(0, y.at, 'B')
	y.hit('A', 9)
	y.run(1)
	threat, _ := y.Threat.Of('B')
	equal(t, "the threat", threat, 100)
	equal(t, "the target", y.Target, 'B')
}

func TestAPackIsCalledOnceAndOneHopOnly(t *testing.T) {
	first, second, loner := newYard(t, "mA"), newYard(t, "m.A"), newYard(t, "m.A")
	first.Pack, second.Pack = true, true
	first.hit('A', 1)
	equal(t, "a loner's answer", loner.Answer(0, &loner.Behaviour, loner.at, 'A'), false)
	equal(t, "a busy one's answer", first.Answer(0, &first.Behaviour, first.at, 'A'), false)
	equal(t, "an idle one's answer", second.Answer(0, &second.Behaviour, second.at, 'A'), true)
	loner.hit('A', 1)
	for y, want := range map[*yard]int{first: 1, second: 0, loner: 0} {
		y.wantStates(100, Fighting)
		equal(t, "the number of calls", y.rallies, want)
	}
}

func TestItChasesRoundWallsAndBodies(t *testing.T) {
	y := newYard(t, `
		m.#.A
		.x#..
		.....`)
	y.hit('A', 1)
	y.wantStates(40, Fighting)
	equal(t, "its place", y.at, wire.Point{X: 3, Y: 1})
	equal(t, "the number of blows", len(y.casts), 1)
}

func TestBlockedOnlyByOthersThatFightItWaits(t *testing.T) {
	y := newYard(t, "m..x.A")
	y.hit('A', 1)
	y.wantStates(1000, Fighting)
	equal(t, "its place", y.at.X, 2)
	delete(y.bodies, 'x')
	y.run(20)
	equal(t, "its place", y.at.X, 4)
}

func TestShotAtFromBehindAnIdleCreatureItEvades(t *testing.T) {
	y := newYard(t, "m..i.A")
	y.hit('A', 1)
	y.wantStates(100, Fighting, Evading, Idle)
}

func TestItTurnsFromAFoeThatItCannotReachToOneThatItCan(t *testing.T) {
	for _, drawing := range []string{"B.m.#A", "m.B..A", "Bm" + strings.Repeat(".", Leash+1) + "A"} {
		y := newYard(t, drawing)
		y.hit('A', 50)
		y.hit('B', 1)
		y.wantStates(400, Fighting)
		equal(t, drawing+": the target", y.Target, 'B')
	}
}

func TestCutOffByTerrainItEvades(t *testing.T) {
	y := newYard(t, "m.#A")
	y.hit('A', 1)
	y.wantStates(5, Evading, Idle)
}

func TestPastTheLeashItWalksHomeHealsAndForgets(t *testing.T) {
	y := newYard(t, "m"+strings.Repeat(".", Leash)+"A.")
	y.hit('A', 1)
	y.wantStates(200, Fighting)
	y.bodies['A'] = y.bodies['A'].Step(wire.East)
	y.wantStates(20, Fighting, Evading)
	y.hit('A', 50)
	y.Taunt(y.now, y.at, 'A')
	y.wantStates(100, Evading, Idle)
	if y.at != y.Home || y.recoveries != 1 || y.Target != 0 || len(y.Threat) > 0 {
		t.Errorf("at %v after %d recoveries, with %+v", y.at, y.recoveries, y.Mind)
	}
}

func TestWithItsFoeGoneItTurnsOnAnotherOrEvades(t *testing.T) {
	y := newYard(t, "mA.B")
	y.Aggressive = true
	y.run(1)
	delete(y.bodies, 'A')
	y.wantStates(20, Fighting)
	equal(t, "the target", y.Target, 'B')
	delete(y.bodies, 'B')
	y.wantStates(20, Evading, Idle)
}

func TestAnEvaderWhoseWayHomeIsBlockedGivesUp(t *testing.T) {
	y := newYard(t, "m.x...")
	y.at.X = 5
	y.hit('A', 1)
	y.wantStates(giveUp, Evading)
	y.run(10)
	equal(t, "the number of recoveries", y.recoveries, 1)
}

func TestAnArcherBacksOffAtHalfSpeedButNotForEver(t *testing.T) {
	y := newYard(t, "Am"+strings.Repeat(".", 20))
	y.Reach, y.KeepAway = 5, 2
	y.hit('A', 1)
	y.run(2 * y.Pace)
	equal(t, "its place", y.at.X, 2)
	y.run(100)
	equal(t, "its place", y.at.X, 3)
	for range 300 {
		y.bodies['A'] = y.at.Step(wire.West)
		y.wantStates(1, Fighting)
	}
	equal(t, "the ground that it gave", y.at.Range(y.Anchor), Leash/2-1)
}

func TestAnArcherDoesNotCowerFromAFoeBehindAWall(t *testing.T) {
	y := newYard(t, `
		m.#A
		#.#.
		#.#.
		#...`)
	y.Reach, y.KeepAway = 5, 2
	y.hit('A', 1)
	y.run(200)
	if len(y.casts) == 0 {
		t.Errorf("it never came round to shoot, and is at %v", y.at)
	}
}

func TestAPatrolWalksItsRoundAndTakesItUpAfterAFight(t *testing.T) {
	y := newYard(t, "m.........")
	y.Mind = NewMind(y.at, wire.Point{X: 9}, y.at)
	y.wantStates(8*2*y.Pace+patrolPause, Patrolling)
	equal(t, "the far end", y.at.X, 8)
	y.run(3 * 2 * y.Pace)
	y.bodies['A'] = wire.Point{X: 9}
	y.hit('A', 1)
	y.wantStates(40, Fighting)
	delete(y.bodies, 'A')
	y.wantStates(70, Evading, Idle, Patrolling)
	equal(t, "where it left off", y.Home.X, 5)
	equal(t, "the near end", y.at.X, 1)
}

func TestABlockedPatrolTurnsRound(t *testing.T) {
	y := newYard(t, "m....x....")
	y.Mind = NewMind(y.at, wire.Point{X: 9}, y.at)
	y.run(4 * 2 * y.Pace)
	equal(t, "the furthest", y.at.X, 4)
	y.run(patrolPause + 3*2*y.Pace)
	equal(t, "its place", y.at.X, 1)
}

func TestTheDeadDoNothing(t *testing.T) {
	y := newYard(t, "mA")
	y.Aggressive = true
	y.hit('A', 1)
	y.Die()
	y.hit('A', 1)
	y.wantStates(100, Dead)
	equal(t, "the number of blows", len(y.casts), 0)
}
