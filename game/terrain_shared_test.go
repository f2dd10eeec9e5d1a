package game

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestOnePlayersFireHarmsThemAndCreaturesButNoOtherPlayer(t *testing.T) {
	s := newField(t, "A____B")
	s.put("test_frail", 2, 0)
	s.tap(bob, wire.West)
	s.aim(ada, "test_fire", 1, 0)
	s.rounds(3)
	s.wantGround(".^^^^.")
	s.wantLine(ada, "You kill the frail one.")
	s.do(bob, wire.Intent{Kind: wire.WalkTo, At: s.marks['A']})
	s.wait(wire.Second)
	s.wantAt(bob, 0, 0)
	s.tap(ada, wire.East)
	equal(t, "who is hurt", [2]bool{s.hurt(s.body(ada)), s.hurt(s.body(bob))}, [2]bool{true, false})
}

func TestAFireSparesOthersEvenAfterWhoeverLitItHasLeft(t *testing.T) {
	s := newField(t, "A___B")
	s.tap(bob, wire.West)
	s.aim(ada, "test_fire", 1, 0)
	s.settle(func() { s.systems.departures.Leave(s.body(ada)) })
	s.rounds(4)
	s.wantGround(".^^^.")
	equal(t, "whether he is hurt", s.hurt(s.body(bob)), false)
}

func TestATrapThatOnePlayerSpringsSparesAnother(t *testing.T) {
	s := newField(t, "A].B\n....")
	s.tap(ada, wire.East)
	equal(t, "whether it is hostile to him", s.View(bob).Telegraphs[0].Hostile, false)
	s.wait(2 * wire.Second)
	equal(t, "who is hurt", [2]bool{s.hurt(s.body(ada)), s.hurt(s.body(bob))}, [2]bool{true, false})
}

func TestNobodyCanBeWalledInOrOut(t *testing.T) {
	s := newField(t, `
		<A...>
		#.##.#
		#B##.#`)
	for _, at := range []wire.Point{{X: 2}, {X: 1, Y: 1}, {X: 1, Y: 2}, {X: 4, Y: 1}} {
		s.aim(ada, "test_pillar", at.X, at.Y)
	}
	s.wantGround(`
		<....>
		#.##0#
		#.##.#`)
}

func TestASharedFloorHealsButNotOnTopOfAnyone(t *testing.T) {
	s := newField(t, `<("A(......`)
	s.tap(ada, wire.East, wire.West, wire.West, wire.East)
	s.aim(ada, "test_blast", 3, 0)
	s.wantGround("<%,.%......")
	s.wait(s.pack.defs.Game.HealsAfter + wire.Second)
	s.wantGround(`<%".%......`)
	s.settle(func() { s.systems.mover.Jump(s.body(ada), wire.Point{X: 10}) })
	s.wait(lootLasts)
	s.wantGround(`<(".(......`)
	equal(t, "the records left", len(s.stores.Terrain.Changes), 0)
}

func TestAGateThatIsOpenForATimeWaitsForWhoeverIsBehindIt(t *testing.T) {
	s := newField(t, "<A!..")
	s.aim(ada, "test_ajar", 2, 0)
	s.tap(ada, wire.East, wire.East)
	s.wait(5 * wire.Second)
	s.wantGround("<....")
	s.tap(ada, wire.West, wire.West)
	s.rounds(1)
	s.wantGround("<.!..")
}

func TestWhatIsReplacedForGoodNeverHeals(t *testing.T) {
	s := newField(t, "<A......!.")
	s.aim(ada, "test_open", 8, 0)
	s.wait(2 * s.pack.defs.Game.HealsAfter)
	s.wantGround("<.........")
	equal(t, "whether anything is left to do", s.systems.rounds.Due(), false)
}

// wilds is a floor with every kind of terrain, fire to light it, and creatures that come and go.
const wilds = `
[floor.test_wilds]
name = "Wilds"
depth = 9
generator = "drawn"
legend.g = { terrain = "tall_grass" }
legend.w = { terrain = "shallow_water" }
legend.W = { terrain = "deep_water" }
legend.L = { terrain = "lava" }
legend.b = { terrain = "barrel" }
legend.u = { terrain = "urn" }
legend.c = { terrain = "cracked_wall" }
legend.v = { terrain = "vent" }
legend.V = { terrain = "gas_vent" }
legend.s = { terrain = "spikes" }
legend.p = { terrain = "plate" }
legend.e = { terrain = "web" }
legend.G = { terrain = "grate" }
legend.r = { creature = "rat" }
legend.B = { creature = "test_bird" }
map = '''
  ####################
  #<..+..gggggg.u.c..#
  #...#.gggvggg...#.u#
  #####r.gggggg.s.####
  #.www..b.g.Ge.....>#
  #.wWw.p..V.G.r.LL..#
  #.www.r..b....BLL..#
  ####################
'''
`

func TestRandomPlayOnLiveTerrainKeepsEveryInvariantAndReplaysAlike(t *testing.T) {
	zone, err := NewZone(packWith(t, testCast+"[creature.test_bird]\nextends = 'test_brute'\nflies = true\n"+wilds), ZoneSpec{ID: wire.ZoneID{Depth: 9, Copy: 1}, Luck: 3})
	if err != nil {
		t.Fatal(err)
	}
	s, seen := newSimulation(t, zone, 1, map[string]int{}), map[string]bool{}
	for s.Now() < 30*wire.Second {
		s.take(new(s.someInput()))
		s.take(nil)
		for _, c := range s.stores.Terrain.Changes {
			seen[s.pack.defs.Terrain()[c.Tile].ID] = true
		}
	}
	wantFaithful(t, s.journal)
	for _, id := range []string{"fire", "embers", "gas", "oil"} {
		equal(t, "whether there was any "+id, seen[id], true)
	}
}
