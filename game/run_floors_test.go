package game

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

func TestANewcomerIsToldWhatARunIsAndWhatToDo(t *testing.T) {
	s := smallDelve(t, ada)
	s.wantLine(ada, "One life, 3 floors")
	s.wantLine(ada, "Every hit leaves a wound")
	equal(t, "goal", s.self(ada).Goal, "Explore (o) for the stairs down")
	if run := s.View(ada).Run; !reflect.DeepEqual(run, &wire.RunState{ID: "run00001", Seed: "abc", Rank: 1, Floors: 3, HunterAt: 20 * wire.Second}) {
		t.Errorf("the run is %+v", run)
	}
	s.do(ada, wire.Intent{Kind: wire.Ascend})
	s.wantLine(ada, "no way back up")
	s.put(ada, s.systems.board.Map.Down)
	s.settle()
	equal(t, "goal", s.self(ada).Goal, "Choose your stairs down (>)")
}

func TestTheTwoExitsDifferAndLeadToWhatTheyShow(t *testing.T) {
	for i, side := range []string{"", "fork"} {
		s := smallDelve(t, ada)
		exits := s.View(ada).Exits
		if a, b := exits[0], exits[1]; a.Floor == b.Floor || a.Danger == b.Danger || a.Prize == b.Prize || a.Found || b.Found {
			t.Fatalf("the exits are %+v", exits)
		}
		next := s.descend(ada, side)
		equal(t, "floor", next.View(ada).Floor, exits[i].Floor)
		next.wantLine(ada, "Danger: "+exits[i].Danger.Name)
		next.wantLine(ada, "Prize: "+exits[i].Prize.Name)
		equal(t, "level", next.self(ada).Level, 2)
		equal(t, "where the record goes", s.left[0].Floor().In(s.left[0].Realm), next.spec.ID.AnyCopy())
	}
}

func TestWhoeverFindsOneExitKnowsTheOther(t *testing.T) {
	s := smallDelve(t, ada)
	s.systems.charts.Reveal(s.body(ada), []wire.Point{s.systems.board.Map.Down})
	s.settle()
	equal(t, "the fork is found", s.View(ada).Exits[1].Found, true)
}

func TestEachFloorLeftGivesABoonAndAPrizeMayGiveAnother(t *testing.T) {
	s := smallDelve(t, ada)
	equal(t, "boons at the start", s.self(ada).Sheet.Build.Waiting, 0)
	s = s.descend(ada, s.sideWith("blessing"))
	build := s.self(ada).Sheet.Build
	equal(t, "boons waiting, and offered", [2]int{build.Waiting, len(build.Offer)}, [2]int{1, 3})
	s.do(ada, wire.Intent{Kind: wire.ChooseBoon, Name: build.Offer[0].ID})
	s = s.descend(ada, "")
	build = s.self(ada).Sheet.Build
	equal(t, "boons held, and waiting", [2]int{len(build.Boons), build.Waiting}, [2]int{1, 2})
}

func TestCreaturesAndLootAreOfTheFloorsLevelAndNothingRespawns(t *testing.T) {
	s := smallDelve(t, ada)
	for _, sheep := range s.creatures("sheep") {
		equal(t, "level", s.stores.Stats.Get(sheep).Values.Level(), 2)
		s.slay(ada, sheep)
	}
	equal(t, "items dropped, and the salve", s.stores.Items.Len(), 7)
	for _, item := range s.stores.Items.All() {
		if item.Kind == "maul" {
			t.Error("an item of level 4 has dropped on a floor of level 2")
		}
	}
	s.wait(25 * wire.Second)
	equal(t, "sheep", len(s.creatures("sheep")), 0)
	equal(t, "the loaded pack's sheep", s.loaded.defs.Creatures.Get("sheep").Level, 1)
}

func TestDangersChangeTheirFloorAlone(t *testing.T) {
	s := smallDelve(t, ada)
	s = s.descend(ada, s.sideWith("crowded"))
	equal(t, "sheep and wolves", [2]int{len(s.creatures("sheep")), len(s.creatures("wolf"))}, [2]int{9, 1})

	s = smallDelve(t, ada)
	s = s.descend(ada, s.sideWith("angry"))
	sheep := s.stores.Creatures.Kind(s.creatures("sheep")[0])
	equal(t, "an angry sheep", fmt.Sprint(sheep.Level, sheep.Pace, sheep.Pack, sheep.Abilities, sheep.Loot), "5 3 true [late] []")
	s = s.descend(ada, s.sideWith("crowded"))
	equal(t, "its abilities on the next floor", s.stores.Creatures.Kind(s.creatures("sheep")[0]).Abilities[0], "nip")
}

func TestEachRankAddsAnOmenAndTheDayAnother(t *testing.T) {
	s := newDelve(t, delvingPack(t), RunTerms{Rank: 3, Omen: "frail", Daily: "2026-12-31", Code: "secret"}, ada)
	s.wantLine(ada, "Omens: Tough, Cursed, Frail.")
	equal(t, "the seed shown", s.run().Seed, "")
	sheep := s.creatures("sheep")[0]
	equal(t, "a tough sheep's health", s.stores.Healths.Get(sheep).Max, 31)
	s.systems.safety.End(s.body(ada))
	s.slay(ada, sheep)
	equal(t, "frail health after a cursed kill", s.health(ada), [3]int{72, 76, 4})
	equal(t, "imps", len(s.creatures("imp")), 1)
	equal(t, "boons offered", len(s.descend(ada, "").self(ada).Sheet.Build.Offer), 2)
}

func TestAFloorWithNoRoomForAModifiersOverlayGoesWithout(t *testing.T) {
	s := newDelve(t, delvingPack(t), RunTerms{Omen: "flooded"}, ada)
	equal(t, "sheep", len(s.creatures("sheep")), 6)
}

func TestAQuarterOfDamageIsAWoundThatRestDoesNotHeal(t *testing.T) {
	s := smallDelve(t, ada)
	s.useItem(ada, "salve")
	s.wantLine(ada, "You have no wounds to mend")
	for range 40 {
		s.hit(ada, 1)
	}
	equal(t, "health after forty scratches", s.health(ada), [3]int{60, 90, 10})
	s.wait(4 * wire.Second)
	equal(t, "health after the fight", s.health(ada), [3]int{90, 90, 10})
	s.useItem(ada, "salve")
	equal(t, "health after a salve", s.health(ada), [3]int{95, 95, 5})

	s = s.descend(ada, s.sideWith("spring"))
	equal(t, "health on the next floor", s.health(ada), [3]int{95, 95, 5})
	s.useFixture(ada, "fountain")
	equal(t, "health after a fountain", s.health(ada), [3]int{100, 100, 0})
}

func TestAFountainWaitsForWoundsAndMendsOnce(t *testing.T) {
	s := smallDelve(t, ada)
	s = s.descend(ada, s.sideWith("spring"))
	s.useFixture(ada, "fountain")
	s.wantLine(ada, "You have no wounds for the fountain to mend")
	for _, left := range []int{0, 5} {
		s.hit(ada, 20)
		s.useFixture(ada, "fountain")
		equal(t, "wounds", s.self(ada).Wounds, left)
	}
}

func TestWoundsNeverTakeAllHealth(t *testing.T) {
	s := smallDelve(t, ada)
	for range 30 {
		s.hit(ada, 20)
		s.systems.vitals.Fill(s.body(ada), nil)
	}
	equal(t, "health", s.health(ada), [3]int{25, 25, 75})
}

func TestTheHunterIsAnnouncedAndFindsAPlayerAnywhere(t *testing.T) {
	for name, hide := range map[string]func(*runStage){
		"in the sanctuary": func(*runStage) {},
		"far away":         func(s *runStage) { s.put(ada, s.systems.board.Map.Down) },
		"behind a sheep in every door": func(s *runStage) {
			m := s.systems.board.Map
			s.put(ada, m.Down)
			for p := range m.Bounds().Tiles {
				if m.At(p).Doorway {
					s.systems.spawner.Spawn(state.Post{Kind: "sheep", Home: p}, wire.Creature)
				}
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := smallDelve(t, ada)
			hide(s)
			s.wait(14 * wire.Second)
			s.wantLine(ada, "Something has your scent")
			s.until("the hunter", func() bool { return len(s.creatures("stalker")) == 1 })
			equal(t, "its time", s.Now(), 20*wire.Second)
			equal(t, "goal", s.self(ada).Goal, "Hunted! Get to the stairs down")
			if took := s.until("its bite", func() bool { return len(s.amounts("hit", "nip")) > 0 }); took > 15*wire.Second {
				t.Errorf("it took %v", took.Duration())
			}
		})
	}
}

func TestAHunterIsWorthNothingAndAnotherComes(t *testing.T) {
	s := newDelve(t, delvingPack(t), RunTerms{Omen: "impatient"}, ada)
	s.wait(10 * wire.Second)
	s.slay(ada, s.creatures("stalker")[0])
	equal(t, "time to the next", s.until("the next", func() bool { return len(s.creatures("stalker")) == 1 }), 5*wire.Second)
	s.apply(Input{Kind: Close})
	leg := s.saved.Route[0]
	equal(t, "kills and hunters", [2]int{leg.Kills, leg.Hunters}, [2]int{0, 1})
	equal(t, "hunted", s.loaded.Report(s.saved).Route[0].Hunted, true)
}

// lastFloor is that of a small delve, with its boss.
func lastFloor(t *testing.T) *runStage {
	t.Helper()
	return smallDelve(t, ada).descend(ada, "").descend(ada, "")
}

func TestTheLastBossBarsTheExitsAndOneOfThemEndsTheRun(t *testing.T) {
	s := lastFloor(t)
	equal(t, "its level", s.stores.Stats.Get(s.stores.Zone.Guardian).Values.Level(), 7)
	for _, side := range []string{"", "fork"} {
		s.takeStairs(ada, side)
		equal(t, "players who have left", len(s.left), 0)
	}
	s.wantLine(ada, "bars the way")
	s.slayBoss()
	equal(t, "won, and over", [2]bool{s.run().Won, s.run().Over}, [2]bool{true, false})
	equal(t, "items, with no reward from the campaign", s.carries(ada), 1)
	s.do(ada, wire.Intent{Kind: wire.Rematch})
	s.wantLine(ada, "no rematches")
	equal(t, "the main stairs end it", s.View(ada).Exits[0].Ends, true)
	s.takeStairs(ada, "")
	equal(t, "outcome", s.saved.Outcome, wire.Won)
	equal(t, "over", s.View(ada).Run.Over, true)
	equal(t, "feats", fmt.Sprint(s.loaded.Feats(s.saved, ada)), "[winner unhurt]")
}

func TestAWinnerMayGoOnDownAndNothingUndoesTheWin(t *testing.T) {
	s := lastFloor(t)
	s.wait(wire.Second)
	s.slayBoss()
	s = s.reopen(ada)
	equal(t, "the boss is back", s.barred(ada), false)
	s = s.descend(ada, "fork").descend(ada, "").descend(ada, "")
	equal(t, "the sixth floor has a boss", s.barred(ada), true)
	equal(t, "it is the other one", s.saved.Route[5].Boss != s.saved.Route[2].Boss, true)
	s.wait(wire.Second)
	s.hit(ada, 1000)
	report := s.loaded.Report(s.saved)
	equal(t, "the end", fmt.Sprint(report.Outcome, report.Depth, report.Time), fmt.Sprint(wire.Won, 6, 2*wire.Second))
}

func TestWhatDoesNotFitInTheBagStaysOnTheGround(t *testing.T) {
	s := smallDelve(t, ada)
	s.apply(Input{Kind: Change, Who: ada, Edit: &Edit{Kind: Give, Name: "club", Count: 4}})
	s.wantLine(ada, "lies at your feet")
	s.do(ada, wire.Intent{Kind: wire.Use})
	equal(t, "items carried, and lying", [2]int{s.carries(ada), len(s.View(ada).Loot)}, [2]int{4, 1})
}

// story plays two floors, and tells all that the seed should decide.
func story(t *testing.T, seed, luck uint64, who wire.CharacterID, backwards bool) string {
	run, _ := delvingPack(t).NewRun(RunTerms{ID: wire.RunID(fmt.Sprint("run", luck)), Seed: seed})
	s := openFloor(t, delvingPack(t), &run, luck, who)
	var told []string
	for range 2 {
		told = append(told, s.systems.board.Map.String(), fmt.Sprint(s.View(who).Exits, s.self(who).Sheet.Build.Offer))
		sheep := s.creatures("sheep")
		if backwards {
			slices.Reverse(sheep)
		}
		for _, e := range sheep {
			s.slay(who, e)
		}
		var drops []string
		for e, lying := range s.stores.Lying.All() {
			item := s.stores.Items.Get(e)
			if item == nil {
				item = new(state.Item)
			}
			drops = append(drops, fmt.Sprint(lying.At, lying.Gold, item.Kind))
		}
		slices.Sort(drops)
		told = append(told, drops...)
		s = s.descend(who, "fork")
	}
	return strings.Join(told, "\n")
}

func TestTheSeedAndTheRouteDecideMapsExitsOffersAndDrops(t *testing.T) {
	first := story(t, 7, 1, ada, false)
	equal(t, "another's run, killing in another order", story(t, 7, 99, bob, true), first)
	if story(t, 8, 1, ada, false) == first {
		t.Error("another seed gives the same run")
	}
}

func TestAChestHoldsTheSameWhateverWasKilledFirst(t *testing.T) {
	var gold [2]int
	for kills := range gold {
		s := smallDelve(t, ada)
		for _, e := range s.creatures("sheep")[:kills] {
			s.slay(ada, e)
		}
		s.useFixture(ada, "box")
		c, _ := s.Character(ada)
		gold[kills] = c.Gold
	}
	if gold[0] == 0 || gold[0] != gold[1] {
		t.Errorf("it held %v gold", gold)
	}
}

func TestAThemeCanBeSketchedAndALairHasItsBoss(t *testing.T) {
	for theme, want := range map[string]bool{"north": false, "den": true} {
		sketch, err := delvingPack(t).SketchTheme(theme, 1)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, theme+" has a boss", slices.ContainsFunc(slices.Concat(sketch.Rows...), func(m SketchTile) bool { return m.Name == "King" }), want)
	}
	if _, err := delvingPack(t).SketchTheme("west", 1); err == nil || !strings.Contains(err.Error(), "east, north") {
		t.Errorf("the error is %v", err)
	}
}
