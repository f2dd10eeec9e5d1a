package game

import (
	"testing"

	"example.com/undercroft/game/wire"
)

func TestGrassHidesWhatIsInItUntilTrampled(t *testing.T) {
	s := newField(t, `A.."".x`)
	hider := s.put("test_dummy", 3, 0)
	equal(t, "those in sight", len(s.View(ada).Actors), 0)
	s.tap(ada, wire.East, wire.East)
	equal(t, "those in sight from beside it", len(s.View(ada).Actors), 1)
	s.settle(func() { s.systems.spawner.Dismiss(hider) })
	s.tap(ada, wire.East, wire.East, wire.East, wire.East)
	s.wantGround("...,,..")
	equal(t, "seen through it", s.View(ada).Sight.Has(s.marks['A']), true)
}

func TestAnAttackFromGrassTramplesIt(t *testing.T) {
	s := newField(t, `A"d`)
	s.tap(ada, wire.East)
	s.wantGround(`.".`)
	s.tap(ada, wire.East)
	s.wantGround(".,.")
}

func TestAWebHoldsAndThenTears(t *testing.T) {
	s := newField(t, "A&.")
	s.tap(ada, wire.East, wire.East)
	s.wantAt(ada, 1, 0)
	s.wait(2 * wire.Second)
	s.tap(ada, wire.East)
	s.wantAt(ada, 2, 0)
	s.wantGround("...")
}

func TestSpikesAreTelegraphedAndCatchWhoeverStays(t *testing.T) {
	s := newField(t, `A\.`)
	s.tap(ada, wire.East)
	warning := s.View(ada).Telegraphs[0]
	equal(t, "whether it is hostile", warning.Hostile, true)
	s.tap(ada, wire.East)
	s.wait(3 * wire.Second)
	equal(t, "hurt after stepping off", s.hurt(s.body(ada)), false)
	s.tap(ada, wire.West)
	s.wait(wire.Second)
	s.wantLine(ada, "You take 7 from a spike trap.")
}

func TestAPlatesDartsCatchACreatureAndTheKillIsThePlayers(t *testing.T) {
	s := newField(t, `
		A]..f
		..#..
		..#..`)
	before := s.self(ada).Experience
	s.tap(ada, wire.East, wire.West, wire.South)
	s.wait(2 * wire.Second)
	s.wantLine(ada, "You kill the frail one.")
	equal(t, "whether she earned it", s.self(ada).Experience > before, true)
	equal(t, "whether she is hurt", s.hurt(s.body(ada)), false)
}

func TestAVentWarnsAndSparesOnlyCreaturesThatAreInNoFight(t *testing.T) {
	s := newField(t, `
		Ap6d
		....`)
	s.anger(s.actors['p'], ada)
	s.until("the warning", func() bool { return len(s.View(ada).Telegraphs) > 0 })
	s.until("the flame", func() bool { return len(s.View(ada).Telegraphs) == 0 })
	equal(t, "who is hurt", [2]bool{s.hurt(s.actors['p']), s.hurt(s.actors['d'])}, [2]bool{true, false})
}

func TestACreatureShovedIntoAPitDiesAndItsLootStaysInReach(t *testing.T) {
	for _, pit := range []string{"}", "`"} {
		s := newField(t, "A."+pit+pit)
		s.put("test_rich", 1, 0)
		s.aim(ada, "test_shove", 1, 0)
		s.wantLine(ada, "You kill the rich one.")
		s.tap(ada, wire.East)
		s.wantLine(ada, "You find 5 gold.")
	}
}

func TestLootFromOverAPitLandsOnTheShoreAndNotOnAnIsland(t *testing.T) {
	s := newField(t, "<A```.`")
	flier := s.put("test_rich", 4, 0)
	s.anger(flier, ada)
	s.settle(func() { s.systems.spawner.Kill(flier) })
	equal(t, "where it lies", s.View(ada).Loot[0].At, wire.Point{X: 1})
}

func TestAPlayerShovedAtAPitHoldsOnAtAPrice(t *testing.T) {
	s := newField(t, "dA`")
	s.settle(func() {
		s.systems.caster.CastFree(s.actors['d'], s.pack.defs.Abilities.Get("test_shove"), s.body(ada), s.marks['A'], 1)
	})
	s.wantAt(ada, 1, 0)
	s.wantLine(ada, "You take 6 from a chasm.")
	s.tap(ada, wire.East)
	s.wantAt(ada, 1, 0)
}

func TestABossShovedAtAPitIsOnlyStaggered(t *testing.T) {
	s := newField(t, "A.}}")
	boss := s.put("test_boss", 1, 0)
	s.aim(ada, "test_shove", 1, 0)
	equal(t, "where it stands", s.stores.Bodies.At(boss), wire.Point{X: 1})
	equal(t, "whether it is staggered", s.bears(boss, "staggered"), true)
}

func TestABridgeBearsWalkersButHasNoRail(t *testing.T) {
	s := newField(t, ".A..\n}===\n}}}}")
	victim := s.put("test_dummy", 1, 1)
	s.aim(ada, "test_shove", 1, 1)
	s.wantLine(ada, "falls into lava.")
	equal(t, "whether it lives", s.stores.Healths.Alive(victim), false)
	s.tap(ada, wire.South, wire.East, wire.South)
	s.wantAt(ada, 2, 1)
}

func TestWhatStopsStepsSightAndShots(t *testing.T) {
	for sign, want := range map[string][3]bool{
		".": {}, "0": {true, true, true}, "|": {true, false, true}, "!": {true, false, true},
		"`": {true, false, false}, ":": {false, true, false},
	} {
		s := newField(t, "A"+sign+"..d")
		hidden := !s.View(ada).Sight.Has(s.marks['d'])
		s.tap(ada, wire.East)
		barred := s.self(ada).At.X == 0
		s.tap(ada, wire.West)
		s.aim(ada, "test_arrow", 4, 0)
		s.wait(2 * wire.Second)
		equal(t, "what "+sign+" stops", [3]bool{barred, hidden, !s.hurt(s.actors['d'])}, want)
	}
}

func TestSpikesCatchACreatureThatIsShovedOntoThem(t *testing.T) {
	s := newField(t, `Af.\.`)
	s.aim(ada, "test_shove", 1, 0)
	s.wait(wire.Second)
	s.wantLine(ada, "You kill the frail one.")
}

func TestLootDoesNotLandInFire(t *testing.T) {
	s := newField(t, "<A.^^^")
	victim := s.put("test_rich", 4, 0)
	s.anger(victim, ada)
	s.settle(func() { s.systems.spawner.Kill(victim) })
	equal(t, "where it lies", s.View(ada).Loot[0].At, wire.Point{X: 2})
}

func TestTerrainAndCreaturesMayBeNamedInAnyScript(t *testing.T) {
	s := newField(t, "A5\n..")
	s.put("test_kappa", 0, 1)
	equal(t, "its glyph", s.View(ada).Actors[0].Glyph, 'k')
	s.aim(ada, "test_arrow", 0, 1)
	s.wait(wire.Second)
	s.wantLine(ada, "You kill 河童.")
	s.tap(ada, wire.East)
	s.wantLine(ada, "from 深い沼.")
	equal(t, "its line", s.View(ada).Chart.TerrainAt(s.self(ada).At).About, "Трясина тянет вниз.")
}

func TestIceCarriesAShoveFurther(t *testing.T) {
	s := newField(t, "Ad---.....")
	s.aim(ada, "test_shove", 1, 0)
	equal(t, "where it stops", s.stores.Bodies.At(s.actors['d']).X, 6)
}

func TestCreaturesGoRoundHarmUnlessItIsNoneToThem(t *testing.T) {
	for kind, way := range map[string]struct {
		between  string
		straight bool
	}{
		"test_brute": {"^^^", false}, "test_newt": {"^^^", true}, "test_bird": {"```", true}, "test_fish": {"{{{", true},
	} {
		s := newField(t, "A."+way.between+".\n......")
		e, straight := s.put(kind, 5, 0), true
		s.anger(e, ada)
		s.until(kind, func() bool {
			straight = straight && s.stores.Bodies.At(e).Y == 0
			return s.stores.Bodies.Beside(e, s.body(ada))
		})
		equal(t, kind+" came straight, and was hurt or soaked", [2]bool{straight, s.hurt(e) || s.bears(e, "soaked")}, [2]bool{way.straight})
	}
}

func TestAHeldKeyStopsShortOfHarmAndAFreshPressGoesOn(t *testing.T) {
	for _, lead := range []string{".", "..", "......"} { // the first repeat, too, is no fresh press
		s := newField(t, "A"+lead+"^^.")
		s.hold(ada, wire.East, 3*wire.Second)
		s.wantAt(ada, len(lead), 0)
		equal(t, "how often she is told", len(s.logs[ada]), 1)
		s.wantLine(ada, "You stop short of fire.")
		s.wait(wire.Second)
		s.hold(ada, wire.East, wire.Second) // and once in, she may run on through
		s.wantAt(ada, len(lead)+3, 0)
	}
}

func TestWalksGoRoundHarmOrSayWhyTheyCannot(t *testing.T) {
	s := newField(t, `
		A\x\y
		...##`)
	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: s.marks['x']})
	s.wait(2 * wire.Second)
	s.wantAt(ada, 2, 0)
	for _, goal := range []wire.Point{s.marks['y'], {X: 3}} {
		s.do(ada, wire.Intent{Kind: wire.WalkTo, At: goal})
		s.wait(wire.Second)
		s.wantAt(ada, 2, 0)
	}
	s.wantLine(ada, "The only way on leads into a spike trap.")
	equal(t, "the traps sprung", len(s.amounts("cast", "spike_trap")), 0)
}

func TestExploringStopsWhenFireCrossesItsPath(t *testing.T) {
	s := newField(t, "A...................")
	s.do(ada, wire.Intent{Kind: wire.Explore})
	s.aim(ada, "test_flame", 4, 0)
	s.wait(wire.Second)
	equal(t, "whether she stopped short", s.self(ada).At.X < 4 && !s.self(ada).Walking, true)
	s.wantLine(ada, "The only way on leads into fire.")
}

func TestAWalkToWhatBreaksBreaksIt(t *testing.T) {
	s := newField(t, "A..(")
	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 3}})
	s.wait(wire.Second)
	s.wantGround("...%")
}

func TestNobodyLogsInInsideHarmOrAWallOrBehindAShutGate(t *testing.T) {
	for x, want := range map[int]int{2: 1, 3: 0, 4: 0} {
		s := newField(t, "<.^!.")
		c := NewCharacter(ada, "Ada")
		c.Depth, c.At = fieldDepth, &wire.Point{X: x}
		s.apply(Input{Kind: Join, Character: &c})
		s.wantAt(ada, want, 0)
	}
}

func TestGroundWorksOnWhoeverComesToBeOnItWithoutAStep(t *testing.T) {
	for name, arrive := range map[string]func(field){
		"logging in": func(s field) { s.rejoin(ada) },
		"being revived": func(s field) {
			s.aim(ada, "test_doom", 1, 0)
			s.wait(3 * wire.Second)
			s.settle(func() {
				s.systems.caster.CastFree(s.body(bob), s.pack.defs.Abilities.Get("test_rouse"), s.body(ada), wire.Point{X: 1}, 1)
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newField(t, "A4B")
			s.tap(ada, wire.East)
			arrive(s)
			clear(s.logs)
			s.wait(2 * wire.Second)
			s.wantLine(ada, "The water is warm.")
		})
	}
}

func TestADeathByOnesOwnAbilityIsNamedForIt(t *testing.T) {
	s := newField(t, "A.")
	s.aim(ada, "test_doom", 0, 0)
	s.wantLine(ada, "You are killed by Doom.")
}
