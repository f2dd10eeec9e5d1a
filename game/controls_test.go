package game

import (
	"reflect"
	"testing"

	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const hall = `
	##############
	#A...........#
	#.....<......#
	#..........>.#
	##############`

func TestAStepIsTakenAndAnsweredAtOnce(t *testing.T) {
	s := newStage(t, hall)
	out := s.do(ada, wire.Intent{Kind: wire.Move, Dir: wire.East})
	equal(t, "stale", out.Stale[0], Stale{Who: ada, Urgent: true, Involved: true})
	equal(t, "answered", s.View(ada).Answered, s.seq)
	equal(t, "step", s.self(ada).Step, wire.Step{From: wire.Point{X: 1, Y: 1}, Length: 3})
	s.wantAt(ada, 2, 1)
}

func TestARefusedStepCostsNoTime(t *testing.T) {
	s := newStage(t, hall)
	s.move(ada, wire.North, wire.Dir(99), wire.East)
	s.wantAt(ada, 2, 1)
}

func TestAHeldKeyWalksAtOneSpeedAndStopsWithinAStep(t *testing.T) {
	for _, perTick := range []int{1, 5} {
		s := newStage(t, hall)
		for range 11 {
			for range perTick {
				s.move(ada, wire.East)
			}
			s.wait(1)
		}
		s.wantAt(ada, 5, 1)
		s.wait(wire.Second)
		s.wantAt(ada, 6, 1)
	}
}

func TestTwoEarlyKeysWaitTheirTurn(t *testing.T) {
	s := newStage(t, hall)
	s.move(ada, wire.East, wire.South, wire.East, wire.South)
	s.wait(wire.Second)
	s.wantAt(ada, 3, 2)
}

func TestAnAbilityNeverWaitsBehindSteps(t *testing.T) {
	s := newStage(t, hall)
	s.move(ada, wire.East, wire.South, wire.East)
	s.press(ada, 4)
	equal(t, "auras", len(s.self(ada).Auras), 1)
}

func TestPlayersShareTilesButCreaturesBlock(t *testing.T) {
	s := newStage(t, `
		#####
		#ABd#
		#####`)
	s.move(ada, wire.East)
	s.wait(wire.Second)
	s.move(ada, wire.East)
	s.wantAt(ada, 2, 1)
	s.wantAt(bob, 2, 1)
}

func TestAClickWalksRoundWallsAndCreatures(t *testing.T) {
	s := newStage(t, `
		#######
		#A.d.X#
		#.###.#
		#.....#
		#######`)
	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: s.marks['X']})
	s.until("the walk to end", func() bool { return !s.self(ada).Walking })
	s.wantAt(ada, 5, 1)
	equal(t, "hits", len(s.amounts("hit", "strike")), 0)
}

func TestAClickOnACreatureAttacksIt(t *testing.T) {
	s := newStage(t, `
		#######
		#A...f#
		#######`)
	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: s.marks['f']})
	s.wait(2 * wire.Second)
	s.wantLine(ada, "You kill the frail one")
}

func TestAnyIntentEndsAWalk(t *testing.T) {
	s := newStage(t, hall)
	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 12, Y: 1}})
	s.do(ada, wire.Intent{Kind: wire.Halt})
	s.wait(wire.Second)
	s.wantAt(ada, 2, 1)
}

func TestAClickOffTheFloorIsRefused(t *testing.T) {
	s := newStage(t, hall)
	for _, at := range []wire.Point{{}, {X: -5, Y: 1 << 30}} {
		s.do(ada, wire.Intent{Kind: wire.WalkTo, At: at})
		s.wantAt(ada, 1, 1)
	}
	s.wantLine(ada, "no way there")
}

func TestExploringStopsWhenSomethingAppears(t *testing.T) {
	s := newStage(t, `
		####################
		#A................d#
		####################`)
	s.do(ada, wire.Intent{Kind: wire.Explore})
	s.until("the walk to end", func() bool { return !s.self(ada).Walking })
	s.wantAt(ada, 11, 1)
	s.wantLine(ada, "You see a dummy")
}

func TestTabGoesThroughCreaturesAndThenPlayers(t *testing.T) {
	s := newStage(t, `
		########
		#BA.d.p#
		########`)
	for _, want := range []wire.EntityID{wire.EntityID(s.actors['d']), wire.EntityID(s.actors['p']), s.self(bob).ID, wire.EntityID(s.actors['d'])} {
		s.do(ada, wire.Intent{Kind: wire.NextTarget})
		equal(t, "target", s.self(ada).Target, want)
	}
}

func TestOnlyWhatIsInSightIsSent(t *testing.T) {
	s := newStage(t, `
		###########
		#A......dp#
		#.#########
		#.....B...#
		###########`)
	actors := s.View(ada).Actors
	if len(actors) != 1 || actors[0].Name != "dummy" {
		t.Errorf("Ada sees %+v, want only the dummy", actors)
	}
	s.do(ada, wire.Intent{Kind: wire.Target, Target: wire.EntityID(s.actors['p'])})
	equal(t, "target", s.self(ada).Target, 0)
	if out := s.do(bob, wire.Intent{Kind: wire.Move, Dir: wire.East}); len(out.Stale) != 1 {
		t.Errorf("an unseen step made these views stale: %v", out.Stale)
	}
}

func TestAViewThatIsUsedAgainIsTheSameAndAllocatesNothing(t *testing.T) {
	s := newDuel(t, "", slamming, "....AmB.w.")
	s.anger('m')
	s.systems.ground.Lay(s.stores.World.Spawn(), state.Lying{At: s.marks['B'], Gold: 12})
	var v wire.View
	s.ViewInto(bob, &v)
	allocations := testing.AllocsPerRun(5, func() { s.ViewInto(ada, &v) })
	if want := s.View(ada); !reflect.DeepEqual(v.Clone(), want) || len(v.Loot) != 1 || len(v.Telegraphs) != 1 {
		t.Errorf("the view is %+v, want %+v", v, want)
	}
	equal(t, "allocations", allocations, 0)
}
