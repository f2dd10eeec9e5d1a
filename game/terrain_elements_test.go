package game

import (
	"fmt"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/environment"
	"example.com/undercroft/game/wire"
)

func TestFireSpreadsATileARoundAndDiesDown(t *testing.T) {
	s := newField(t, "A.____._")
	s.aim(ada, "test_fire", 2, 0)
	s.wantGround("..^___._")
	s.wait(environment.Round - 1)
	s.wantGround("..^___._")
	s.wait(1)
	s.wantGround("..^^__._")
	s.rounds(2)
	s.wantGround("..^^^^._")
	s.until("embers", func() bool { return strings.Contains(s.ground(), "'") })
	s.rounds(20)
	s.wantGround("......._")
	equal(t, "the tiles that are not at rest", len(s.stores.Terrain.Active), 0)
}

func TestGrassAndWebsBurn(t *testing.T) {
	s := newField(t, `A."&"`)
	s.aim(ada, "test_fire", 2, 0)
	s.rounds(40)
	s.wantGround(".....")
}

func TestFireHurtsAndSetsAlightAndWaterPutsItOut(t *testing.T) {
	s := newField(t, "A^~")
	s.tap(ada, wire.East)
	s.wantLine(ada, "You take 3 from fire.")
	equal(t, "burning", s.bears(s.body(ada), "burning"), true)
	s.tap(ada, wire.East)
	equal(t, "burning and soaked", [2]bool{s.bears(s.body(ada), "burning"), s.bears(s.body(ada), "soaked")}, [2]bool{false, true})
}

func TestADeathByTerrainNamesIt(t *testing.T) {
	s := newField(t, "A^")
	s.tap(ada, wire.East)
	s.until("her death", func() bool { return s.self(ada).Death != nil })
	equal(t, "her killer", s.self(ada).Death.Killer, "fire")
}

func TestDeepWaterSlowsAndFrostMakesIceOfItForATime(t *testing.T) {
	s := newField(t, "A{{~")
	s.tap(ada, wire.East)
	equal(t, "a step", s.self(ada).Step.Length, 2*s.pack.defs.Player.Pace)
	s.aim(ada, "test_frost", 2, 0)
	s.aim(ada, "test_frost", 3, 0)
	s.wantGround(".{--")
	s.wait(21 * wire.Second)
	s.wantGround(".{{~")
}

func TestShockRunsThroughOnePool(t *testing.T) {
	s := newField(t, `
		A.~~{~~.~
		......~..`)
	far, bird, other, dry := s.put("test_dummy", 6, 1), s.put("test_bird", 3, 0), s.put("test_dummy", 8, 0), s.put("test_dummy", 5, 1)
	s.aim(ada, "test_shock", 2, 0)
	equal(t, "who is hurt", [4]bool{s.hurt(far), s.hurt(bird), s.hurt(other), s.hurt(dry)}, [4]bool{true})
}

func TestFireOnWaterMakesSteamThatBlocksSightAndThins(t *testing.T) {
	s := newField(t, "A.~.x")
	s.aim(ada, "test_flame", 2, 0)
	s.wantGround("..:..")
	equal(t, "seen through it", s.View(ada).Sight.Has(s.marks['x']), false)
	s.rounds(12)
	s.wantGround("..~..")
	equal(t, "seen afterwards", s.View(ada).Sight.Has(s.marks['x']), true)
}

func TestAVentsGasDriftsPoisonsAndThins(t *testing.T) {
	s := newField(t, `
		.......
		.......
		...9A..
		.......
		.......`)
	puffs := func() int { return strings.Count(s.ground(), ";") }
	s.until("gas", func() bool { return puffs() > 0 })
	equal(t, "its first puffs", puffs(), 4)
	s.until("it to drift", func() bool { return puffs() > 4 })
	s.until("the poison", func() bool { return s.hurt(s.body(ada)) })
	s.until("it to thin", func() bool { return puffs() == 0 })
}

func TestOneFlameSetsOffAWholeCloud(t *testing.T) {
	s := newField(t, "A.;;;;.;")
	victim := s.put("test_dummy", 5, 0)
	s.aim(ada, "test_fire", 2, 0)
	s.wantGround("..''''.;")
	s.wantLine(ada, "The gas explodes!")
	equal(t, "hurt", s.hurt(victim), true)
}

func TestWhatIsSpiltBesideLavaCatches(t *testing.T) {
	s := newField(t, `A..}"`)
	s.aim(ada, "test_oil", 2, 0)
	s.rounds(1)
	s.wantGround(`..^}"`)
}

func TestWhatLayBeneathComesBack(t *testing.T) {
	s := newField(t, "A.=+")
	s.aim(ada, "test_oil", 2, 0)
	s.aim(ada, "test_fire", 2, 0)
	s.aim(ada, "test_flame", 3, 0)
	s.wantGround("..^^")
	s.rounds(20)
	s.wantGround("..=+")
}

func TestNothingCoversATrapOrAnExit(t *testing.T) {
	s := newField(t, `A\<`)
	s.aim(ada, "test_oil", 1, 0)
	s.aim(ada, "test_flame", 2, 0)
	s.aim(ada, "test_open", 2, 0)
	s.wantGround(`.\<`)
}

func TestWalkingIntoThingsBreaksThem(t *testing.T) {
	s := newField(t, `
		..7..
		.....
		./A(.
		.....`)
	s.tap(ada, wire.West, wire.East, wire.North, wire.North)
	s.wantGround(`
		.~~~.
		.~~~.
		.%.%.
		.....`)
	s.wantLine(ada, "The urn shatters.")
}

func TestABrokenBarrelSpillsOilThatBurns(t *testing.T) {
	s := newField(t, "A8.#.")
	s.tap(ada, wire.East)
	s.wantGround("___#.")
	s.aim(ada, "test_fire", 2, 0)
	s.rounds(2)
	s.wantGround("^^^#.")
}

func TestFireMeltsIceAndEmbersLightOilButHurtNobody(t *testing.T) {
	s := newField(t, "A'.-")
	s.tap(ada, wire.East)
	equal(t, "hurt by embers", s.hurt(s.body(ada)), false)
	s.aim(ada, "test_fire", 3, 0)
	s.aim(ada, "test_oil", 2, 0)
	s.rounds(1)
	s.wantGround(".'^~")
}

func TestTheBuiltInTerrainHasManyKindsThatDifferInMoreThanLooks(t *testing.T) {
	behaviours := map[string]bool{}
	for _, kind := range DefaultPack().defs.Terrain() {
		rules := *kind
		rules.ID, rules.Name, rules.Glyph, rules.About, rules.Color, rules.Background, rules.Glows = "", "", "", "", 0, 0, false
		behaviours[fmt.Sprint(rules)] = true
	}
	if len(behaviours) < 16 {
		t.Errorf("only %d kinds behave differently", len(behaviours))
	}
}

func TestAnUrnsCoinsAreForWhoeverBrokeIt(t *testing.T) {
	s := newField(t, "BA"+strings.Repeat("(", 12))
	for range 12 {
		s.tap(ada, wire.East, wire.East)
	}
	equal(t, "who has gold", [2]bool{s.self(ada).Sheet.Gold > 0, s.self(bob).Sheet.Gold > 0}, [2]bool{true, false})
}

func TestABrokenWallShowsWhatIsBehindItAtOnce(t *testing.T) {
	s := newField(t, `
		#######
		#BA/x##
		#######`)
	equal(t, "charted before", s.View(bob).Chart.At(s.marks['x']), wire.Unknown)
	out := s.do(ada, wire.Intent{Kind: wire.Move, Dir: wire.East})
	equal(t, "the stale views", len(out.Stale), 2)
	equal(t, "charted after", s.View(bob).Chart.At(s.marks['x']), wire.Floor)
}

func TestAnAreaBreaksWhatIsInItAndStopsAtCoverButNotAtGrass(t *testing.T) {
	s := newField(t, `
		###.###
		###"###
		.|.A.0.
		###(###
		###.###
		###(###`)
	grate, pillar, grass := s.put("test_dummy", 0, 2), s.put("test_dummy", 6, 2), s.put("test_dummy", 3, 0)
	equal(t, "seen through the grate", s.View(ada).Sight.Has(wire.Point{Y: 2}), true)
	s.aim(ada, "test_blast", 3, 2)
	equal(t, "who is hurt", [3]bool{s.hurt(grate), s.hurt(pillar), s.hurt(grass)}, [3]bool{false, false, true})
	equal(t, "the urns left", strings.Count(s.ground(), "("), 0)
}

func TestALitBarrelWarnsAndThenSetsOffTheNext(t *testing.T) {
	s := newField(t, "A....8#\n#####.#\n#####8#")
	s.aim(ada, "test_fire", 5, 0)
	equal(t, "the telegraphs", len(s.View(ada).Telegraphs), 1)
	equal(t, "the barrels left", strings.Count(s.ground(), "8"), 1)
	s.wait(2 * wire.Second)
	equal(t, "the barrels left", strings.Count(s.ground(), "8"), 0)
}

func TestTerrainChangesOnlyNearPlayers(t *testing.T) {
	s := newField(t, "A."+strings.Repeat("_", 20))
	s.aim(ada, "test_fire", 2, 0)
	s.rounds(60)
	s.wantGround(strings.Repeat(".", 12) + "^" + strings.Repeat("_", 9))
}

func TestAMapAsItWasMadeIsAtRest(t *testing.T) {
	s := newField(t, `A.^";;.}_`)
	for range 3 * environment.Round {
		equal(t, "whether a round is due", s.systems.rounds.Due(), false)
		equal(t, "the stale views", len(s.Step().Stale), 0)
	}
	s.wantGround(`..^";;.}_`)
}

func TestAChartShowsWhatWasLastSeenEvenAfterARestore(t *testing.T) {
	const drawing = "A(....B(.........."
	s := newField(t, drawing)
	s.tap(ada, wire.East)
	checksum := s.systems.board.Checksum
	s.settle(func() { s.systems.mover.Jump(s.body(ada), wire.Point{X: 17}) })
	s.tap(bob, wire.East)
	snapshot, err := s.stores.World.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	twin := newField(t, drawing)
	if err := twin.restore(snapshot); err != nil {
		t.Fatal(err)
	}
	for _, zone := range []field{s, twin} {
		chart := zone.View(ada).Chart
		equal(t, "what she recalls", chart.TerrainAt(wire.Point{X: 1}).ID+" "+chart.TerrainAt(wire.Point{X: 7}).ID, "rubble urn")
		equal(t, "what an admin sees", zone.Survey().Chart.TerrainAt(wire.Point{X: 7}).ID, "rubble")
	}
	c, _ := s.Character(ada)
	equal(t, "the map that her stored chart is of", c.ProgressOn(c.Floor()).Chart.Map, checksum)
}
