package game

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// stageAs is a stage on which Ada has one of the built-in callings, at level 3. It is on
// depth 2, since a drawing on depth 1 is all sanctuary.
func stageAs(t *testing.T, calling, drawing string) *stage {
	t.Helper()
	if castPack == nil {
		castPack = packWith(t, testCast)
	}
	s := newStageIn(t, castPack, 2, drawing)
	c := s.stores.Players.Record(s.stores.Players.ByID[ada])
	c.Level, c.Calling = 3, calling
	s.rejoin(ada)
	s.systems.vitals.Fill(s.stores.Players.ByID[ada], nil)
	return s
}

// cast waits until Ada can use an ability in one of her slots, and does so with no auto-attack.
func (s *stage) cast(ids ...string) {
	s.t.Helper()
	for _, id := range ids {
		slot := slices.IndexFunc(s.self(ada).Sheet.Slots[:], func(a wire.Ability) bool { return a.ID == id })
		if slot < 0 {
			s.t.Fatalf("%s is in no slot", id)
		}
		e := s.stores.Players.ByID[ada]
		s.until(id, func() bool { return s.Now() >= s.systems.book.ReadyAt(e, s.systems.book.Actual(e, id)) })
		s.once(ada, slot+1)
	}
}

func (s *stage) resource() wire.Vital { return s.self(ada).Vitals[0] }

func (s *stage) setResource(id string, value int) {
	s.stores.Pools.Get(s.stores.Players.ByID[ada]).Find(id).Value = value
}

func (s *stage) bears(letter byte, keyword string) bool {
	e, creature := s.actors[letter]
	if !creature {
		e = s.stores.Players.ByID[wire.CharacterID(letter)]
	}
	return slices.Contains(s.stores.Stats.Get(e).Keywords, keyword)
}

func (s *stage) harmTo(letter byte) int {
	health := s.stores.Healths.Get(s.actors[letter])
	return health.Max - health.Value
}

// windUp has a creature begin an attack on Ada, and says when that lands.
func (s *stage) windUp(letter byte, ability *spell.Ability) wire.Tick {
	s.t.Helper()
	s.systems.safety.End(s.stores.Players.ByID[ada])
	if err := s.systems.caster.Cast(s.actors[letter], ability, s.stores.Players.ByID[ada]); err != nil {
		s.t.Fatal(err)
	}
	return s.Now() + ability.CastTime
}

// heavyBlow is one of the built-in pack's heavy telegraphs that reaches the next tile.
func heavyBlow() *spell.Ability {
	all := castPack.defs.Abilities.List
	return all[slices.IndexFunc(all, func(a *spell.Ability) bool {
		return a.Heavy && a.Area != nil && a.Aim == spell.AtEnemy && a.MinRange == 0 && a.Interruptible && a.CastTime > wire.Second
	})]
}

func TestEachNewCallingHasItsOwnAttackResourceAndEightAbilities(t *testing.T) {
	pack := DefaultPack().defs
	equal(t, "the starting calling", pack.Start.Name, "Pilgrim")
	equal(t, "callings", len(pack.Callings.List), 5)
	for _, calling := range pack.Callings.List {
		var own []string
		for _, id := range calling.Book {
			if !slices.ContainsFunc(pack.Callings.List, func(other *content.Calling) bool { return other != calling && other.LearnedAt(id) > 0 }) {
				own = append(own, id)
			}
		}
		if len(own) < 8 || !slices.Contains(own, calling.Attack) || len(calling.Pools) != 2 {
			t.Errorf("%s has %v of its own, and %d vitals", calling.ID, own, len(calling.Pools))
		}
	}
}

func TestAWardenWhoBlocksInTimeIsUnhurtAndGainsResolveAndAnOpening(t *testing.T) {
	s := stageAs(t, "warden", "...\nAd.\n...")
	equal(t, "Resolve at rest", s.resource().Value, 0)
	lands := s.windUp('d', heavyBlow())
	s.wait(lands - s.Now() - wire.Second/2)
	s.cast("warden_block")
	s.wait(lands - s.Now() + 1)
	equal(t, "health", s.self(ada).Health, s.self(ada).MaxHealth)
	equal(t, "staggered", s.bears('d', "staggered"), true)
	s.cast("warden_reprisal")
	equal(t, "the block has paid for a Reprisal", s.harmTo('d') >= 8*s.stat(ada, "Damage").Value, true)
}

func TestAWardenStaggersOnlyWhatItSlamsIntoSomething(t *testing.T) {
	for drawing, staggers := range map[string]bool{"Ad.#": true, "Ad....": false} {
		s := stageAs(t, "warden", drawing)
		s.cast("warden_bash")
		equal(t, drawing, s.bears('d', "staggered"), staggers)
	}
}

func TestNoHasteLetsABuiltInAbilityBlockForMoreThanHalfOfTheTime(t *testing.T) {
	pack := DefaultPack().defs
	hasty := pack.Table.Compute(20, map[string]int{"haste": 1000}, nil)
	for _, id := range pack.PlayerAbilities() {
		a := pack.Abilities.Get(id)
		for _, e := range a.Effects {
			if cooldown := pack.Combat.Cooldown(a, hasty); e.Kind == "block" && cooldown < 2*e.Duration {
				t.Errorf("%s blocks for %d ticks in every %d", id, e.Duration, cooldown)
			}
		}
	}
}

func TestAPoachersArrowsComeBackByMovingAndNotByWaiting(t *testing.T) {
	s := stageAs(t, "poacher", "..A...d")
	s.systems.threat.Provoke(s.actors['d'], s.stores.Players.ByID[ada], 1)
	full := s.resource().Value
	s.cast("poacher_loose")
	s.wait(2 * wire.Second)
	equal(t, "arrows after waiting", s.resource().Value, full-1)
	s.move(ada, wire.West)
	equal(t, "arrows after a step", s.resource().Value, full)
}

func TestAPoacherNeedsDistanceAndARollGivesItWithAHarderShot(t *testing.T) {
	s := stageAs(t, "poacher", "....Ad")
	s.do(ada, wire.Intent{Kind: wire.Target, Target: wire.EntityID(s.actors['d'])})
	s.cast("poacher_loose")
	s.wantLine(ada, "needs more distance")
	s.cast("poacher_roll")
	s.wantAt(ada, 1, 0)
	s.cast("poacher_longshot")
	s.until("the shot", func() bool { return s.harmTo('d') > 0 })
	hits := s.amounts("hit", "poacher_longshot")
	equal(t, "one hit, of twice three strikes", len(hits) == 1 && hits[0] >= 6*s.stat(ada, "Damage").Value, true)
	equal(t, "still poised", s.bears('A', "poised"), false)
}

func TestASnareHoldsTheCreatureThatFollowsAndNeverAPlayer(t *testing.T) {
	s := stageAs(t, "poacher", "....A...o")
	s.cast("poacher_snare")
	for range 3 {
		s.move(ada, wire.West)
		s.wait(wire.Second / 5)
	}
	s.wantAt(ada, 1, 0)
	s.systems.threat.Provoke(s.actors['o'], s.stores.Players.ByID[ada], 1)
	s.systems.mover.Jump(s.actors['o'], wire.Point{X: 3})
	s.wait(1)
	equal(t, "the ogre is held and hurt", s.bears('o', "held") && s.harmTo('o') > 0, true)
}

func TestAPoacherIsPoisedOnEnteringGrass(t *testing.T) {
	s := stageAs(t, "poacher", `A."`)
	s.move(ada, wire.East)
	s.wait(wire.Second)
	equal(t, "poised on bare floor", s.bears('A', "poised"), false)
	s.move(ada, wire.East)
	equal(t, "poised in grass", s.bears('A', "poised"), true)
}

func TestALampwrightBurnsHarderWhenHotAndIsHurtByBoilingOver(t *testing.T) {
	harm := func(heat int) (dealt, taken, left int) {
		s := stageAs(t, "lampwright", "A...d")
		s.setResource("heat", heat)
		s.cast("lamp_flame")
		return s.harmTo('d'), s.self(ada).MaxHealth - s.self(ada).Health, s.resource().Value
	}
	cold, _, _ := harm(0)
	hot, taken, left := harm(75)
	equal(t, "hot is harder", hot > cold*3/2, true)
	equal(t, "at the brim", [2]int{taken, left}, [2]int{0, 100})
	_, taken, left = harm(76)
	equal(t, "past it, hurt and emptied", taken > 0 && left == 0, true)
}

func TestALampwrightLightsTheOilThatItSpills(t *testing.T) {
	s := stageAs(t, "lampwright", "A...d..")
	s.cast("lamp_oil", "lamp_flame")
	s.until("the fire to spread", func() bool { return s.View(ada).Chart.TerrainAt(wire.Point{X: 5}).ID == "fire" })
	s.wantLine(ada, "from fire")
}

func TestGlazeIsAsThickAsTheLampwrightWasHot(t *testing.T) {
	shield := func(heat int) int {
		s := stageAs(t, "lampwright", "A")
		s.setResource("heat", heat)
		s.cast("lamp_glaze")
		equal(t, "heat", s.resource().Value, 0)
		return s.self(ada).Shield
	}
	equal(t, "at half the heat", shield(50), shield(100)/2)
}

func TestTheOrderOfACantorsVersesDecidesTheChord(t *testing.T) {
	for verses, want := range map[string]string{
		"low mid high": "heals", "high mid low": "binds", "low high low": "calls", "mid low high": "",
	} {
		s := stageAs(t, "cantor", "A...d")
		for verse := range strings.FieldsSeq(verses) {
			s.cast("cantor_" + verse)
		}
		var got []string
		if slices.ContainsFunc(s.self(ada).Auras, func(a wire.Aura) bool { return a.Name == "Hymn" }) {
			got = append(got, "heals")
		}
		if s.bears('d', "held") {
			got = append(got, "binds")
		}
		for _, a := range s.View(ada).Actors {
			if a.Kind == wire.Ally && a.Level == 3 {
				got = append(got, "calls")
			}
		}
		equal(t, verses, strings.Join(got, " "), want)
		equal(t, "verses left", s.resource().Value, 0)
	}
}

func TestTheViewShowsTheVersesSungAndWhatEachKeyWouldComplete(t *testing.T) {
	s := stageAs(t, "cantor", "A...d")
	s.cast("cantor_low", "cantor_mid")
	self := s.self(ada)
	equal(t, "the notes", self.Vitals[0].Notes, "Low Mid")
	equal(t, "keys 1 and 3", self.Completes(0).Ability.Name+" "+self.Completes(2).Ability.Name, "Round Hymn")
	s.rejoin(ada)
	equal(t, "verses after leaving", s.resource().Value, 0)
}

func TestOneLamentAfterAnotherDoesNotHoldForGood(t *testing.T) {
	s := stageAs(t, "cantor", "A...d")
	for range 3 {
		s.cast("cantor_high", "cantor_mid", "cantor_low")
	}
	s.wait(wire.Second / 2)
	equal(t, "held", s.bears('d', "held"), false)
}

func TestHushMakesAnOpeningAndCostsTheVerses(t *testing.T) {
	s := stageAs(t, "cantor", "...\nAd.\n...")
	s.cast("cantor_high")
	s.windUp('d', heavyBlow())
	s.cast("cantor_hush")
	equal(t, "staggered, and verses", [2]any{s.bears('d', "staggered"), s.resource().Value}, [2]any{true, 0})
}

func TestHallowedGroundIsForPlayersAlone(t *testing.T) {
	s := stageAs(t, "cantor", "Ad")
	s.cast("cantor_hallow")
	s.wait(wire.Second)
	equal(t, "resonant", [2]bool{s.bears('A', "resonant"), s.bears('d', "resonant")}, [2]bool{true, false})
}

func TestGearThatSwapsAnotherCallingsAbilityLendsTheNewOneWhileItIsWorn(t *testing.T) {
	s := newStageIn(t, buildPack(t, callingsAndBoons), 2, "A")
	c := s.stores.Players.Record(s.stores.Players.ByID[ada])
	c.Level, c.Calling = 3, "brute"
	s.rejoin(ada)
	maul := s.give(ada, "maul")
	s.do(ada, wire.Intent{Kind: wire.UseItem, Item: maul})
	s.do(ada, wire.Intent{Kind: wire.SetSlot, Slot: 5, Name: "smash"})
	equal(t, "the slot", s.self(ada).Sheet.Slots[5].Name, "Crush")
	s.do(ada, wire.Intent{Kind: wire.UseItem, Item: maul})
	s.press(ada, 6)
	s.wantLine(ada, "no ability in slot 6")
}

func TestAQuestForAPilgrimsAbilityIsWaivedForAnotherCalling(t *testing.T) {
	s := newStage(t, "?A")
	shrine, e := s.stores.World.Spawn(), s.stores.Players.ByID[ada]
	s.stores.Fixtures.Add(shrine, state.Fixture{Kind: "shrine"})
	s.systems.mover.Place(shrine, state.Body{Name: "shrine", Kind: wire.Fixture, At: s.marks['?']})
	s.stores.Players.Record(e).Level = 3
	record.SetQuest(castPack.defs, s.stores.Players.Record(e), castPack.defs.Quests.Get("kick"), quest.Entry{Status: quest.Active})
	s.do(ada, wire.Intent{Kind: wire.ChangeCalling, Name: "poacher"})
	s.wantLine(ada, "Quest complete: A New Trick")
}

func TestAnAnswerToATelegraphNeverWaitsForTheLastAbility(t *testing.T) {
	s := stageAs(t, "warden", "Ad....")
	s.once(ada, 3)
	s.once(ada, 1)
	equal(t, "blocking", s.stores.Stats.Get(s.stores.Players.ByID[ada]).Blocking(), true)
}

func TestAnArcherComesRoundTheGrassThatHidesItsFoe(t *testing.T) {
	s := stageAs(t, "poacher", `
		.......
		.......
		A.".?..
		.......`)
	archer := s.systems.spawner.Spawn(state.Post{Kind: "archer", Home: s.marks['?']}, wire.Creature)
	s.systems.threat.Provoke(archer, s.stores.Players.ByID[ada], 1)
	s.until("a shot", func() bool { return len(s.View(ada).Projectiles) > 0 })
}

func TestPlayersShareTheDescriptionOfTheirAbilitiesOnlyWhileTheyAreAlike(t *testing.T) {
	zone, err := NewZone(DefaultPack(), ZoneSpec{ID: wire.ZoneID{Depth: 1, Copy: 1}})
	if err != nil {
		t.Fatal(err)
	}
	var books []*wire.Ability
	for i, level := range []int{3, 3, 4} {
		c := NewCharacter(wire.CharacterID(i+1), "Player")
		c.Level = level
		zone.Apply(Input{Kind: Join, Character: &c})
		books = append(books, &zone.View(c.ID).Self.Sheet.Book[0])
	}
	equal(t, "shared at one level, and at two", [2]bool{books[0] == books[1], books[0] == books[2]}, [2]bool{true, false})
}
