package game

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

func TestDeathAloneEndsTheRunAndFreezesItsFloor(t *testing.T) {
	s := smallDelve(t, ada)
	s.hit(ada, 1000)
	equal(t, "outcome", s.saved.Outcome, wire.Died)
	saves, now := s.saves, s.Now()
	s.wait(2 * wire.Second)
	s.do(ada, wire.Intent{Kind: wire.Wake})
	s.apply(Input{Kind: Close})
	v := s.View(ada)
	if death := v.Self.Death; death == nil || death.Place != "" || death.Raisable || !v.Run.Over || v.Answered != s.seq {
		t.Errorf("the view has %+v and %+v", death, v.Run)
	}
	equal(t, "clock and saves", [2]int{int(s.Now()), s.saves}, [2]int{int(now), saves})
	s.apply(Input{Kind: Drop, Who: ada})
	equal(t, "players who have left", len(s.left), 1)

	again := s.reopen(ada)
	again.wait(wire.Second)
	equal(t, "a new zone", fmt.Sprint(again.View(ada).Run.Over, again.self(ada).Death.Killer, again.Now(), again.saves), "truea test0 0")
}

func TestALostOrSilentLinkStopsTheFloorUntilACountdownEnds(t *testing.T) {
	for name, link := range map[string][2]Input{
		"lost":   {{Kind: Drop, Who: ada}, {Kind: Join, Character: &Character{ID: ada}}},
		"quit":   {{Kind: Quit, Who: ada}, {Kind: Join, Character: &Character{ID: ada}}},
		"silent": {{Kind: Stall, Who: ada, On: true}, {Kind: Stall, Who: ada}},
	} {
		t.Run(name, func(t *testing.T) {
			s := smallDelve(t, ada)
			at := s.self(ada).At
			equal(t, "saved on stopping", s.apply(link[0]).Run != nil, true)
			s.wait(4 * wire.Second)
			equal(t, "stopped", s.View(ada).Run.Stopped, true)
			s.apply(link[1])
			for seconds := 3; seconds > 0; seconds-- {
				equal(t, "countdown", s.View(ada).Run.Countdown, seconds)
				s.move(ada, wire.East)
				s.wait(wire.Second - 1)
				equal(t, "views for the next second", len(s.Step().Stale), 1)
			}
			equal(t, "stopped", s.View(ada).Run.Stopped, false)
			equal(t, "place", s.self(ada).At, at)
			s.wait(1)
			equal(t, "clock", s.Now(), wire.Second+1)
		})
	}
}

func TestAFloorBegunAgainKeepsItsCostsAndNoneOfItsGains(t *testing.T) {
	for name, leave := range map[string]func(*runStage) *runStage{
		"after a crash": func(s *runStage) *runStage { return s.reopen(ada) },
		"after a long absence": func(s *runStage) *runStage {
			s.apply(Input{Kind: Drop, Who: ada})
			s.wait(5*wire.Second + 1)
			equal(t, "players who have left", len(s.left), 1)
			s.join(ada)
			return s
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := smallDelve(t, ada)
			s.slay(ada, s.creatures("sheep")[0])
			s.useFixture(ada, "box")
			s.wait(5*wire.Second - s.Now())
			s.hit(ada, 20)
			s.useItem(ada, "salve")
			s.hit(ada, 20)

			s.apply(Input{Kind: Close})
			s = leave(s)
			c, _ := s.Character(ada)
			equal(t, "gold, items and sheep", [3]int{c.Gold, len(c.Items), len(s.creatures("sheep"))}, [3]int{0, 1, 6})
			equal(t, "health", s.health(ada), [3]int{65, 90, 10})
			equal(t, "place", s.self(ada).At, s.systems.board.Map.Up)
			equal(t, "began, and the hunter's time", [2]wire.Tick{s.run().Began, s.run().HunterAt}, [2]wire.Tick{-5 * wire.Second, 15 * wire.Second})
			equal(t, "the floor", s.loaded.Report(s.saved).Route[0], wire.Leg{Floor: "East", Time: 5 * wire.Second, Damage: 40, Restarts: 1})
			s.wantLine(ada, "This floor has begun again")
		})
	}
}

func TestWoundsAreSavedWithinThreeSecondsAndWhatIsSavedNeverChanges(t *testing.T) {
	s := smallDelve(t, ada)
	first := s.saved
	was := fmt.Sprint(*first)
	for range 10 * wire.Second {
		s.hit(ada, 1)
		s.systems.vitals.Fill(s.body(ada), nil)
		s.wait(1)
	}
	equal(t, "saves after the first", s.saves-1, 3)
	equal(t, "the first", fmt.Sprint(*first), was)
	equal(t, "wounds after a crash, of 50", s.reopen(ada).self(ada).Wounds, 40)
}

func TestAPartyIsOneWhateverMusterSaysAndItsCreaturesAreTougher(t *testing.T) {
	s := smallDelve(t, ada, bob, cyd)
	s.apply(Input{Kind: Muster, Who: ada})
	s.apply(Input{Kind: Follow, Who: ada, Zone: wire.ZoneID{Depth: 1, Copy: 1}})
	equal(t, "party", len(s.View(ada).Party), 2)
	s = s.descend(bob, "")
	equal(t, "a sheep's health", s.stores.Healths.Get(s.creatures("sheep")[0]).Max, 60)
}

func TestTheFallenAreRaisedOrReturnOnTheNextFloor(t *testing.T) {
	s := smallDelve(t, ada, bob)
	s.hit(bob, 1000)
	equal(t, "raisable", s.self(bob).Death.Raisable, true)
	equal(t, "still dead after a crash", s.reopen(bob, ada).self(bob).Death.Killer, "a test")
	s.do(ada, wire.Intent{Kind: wire.Use})
	s.wait(wire.Second)
	equal(t, "raised", s.health(bob), [3]int{68, 75, 25})
	equal(t, "standing after a crash", s.reopen(bob).self(bob).Death == nil, true)

	s.hit(bob, 1000)
	s = s.descend(ada, "")
	equal(t, "on the next floor", s.health(bob), [3]int{58, 58, 42})
	s.hit(bob, 1000)
	equal(t, "outcome with one standing", s.saved.Outcome, "")
	s.hit(ada, 1000)
	equal(t, "outcome with all down", s.saved.Outcome, wire.Died)
}

func TestAFriendWhoLeftComesBackAsTheyWereButIsNoSpareLife(t *testing.T) {
	s := smallDelve(t, ada, bob)
	s.useFixture(bob, "box")
	s.hit(bob, 20)
	at := s.self(bob).At
	s.apply(Input{Kind: Drop, Who: bob})
	equal(t, "time to leave", s.until("Bob to leave", func() bool { return s.View(bob) == nil }), 10*wire.Second)
	s.join(bob)
	equal(t, "Bob", fmt.Sprint(s.self(bob).At, s.carries(bob), s.self(bob).Wounds), fmt.Sprint(at, 2, 5))
	s.apply(Input{Kind: Quit, Who: bob})
	s.hit(ada, 1000)
	equal(t, "outcome", s.saved.Outcome, wire.Died)
}

func TestAFallWhileAFriendHasJustLostTheirLinkOnlyStopsTheFloor(t *testing.T) {
	s := smallDelve(t, ada, bob)
	s.apply(Input{Kind: Drop, Who: bob})
	s.hit(ada, 1000)
	equal(t, "stopped, and over", [2]bool{s.run().Stopped, s.run().Over}, [2]bool{true, false})
}

func TestStairsWaitForThePartyAndThenTakeEveryone(t *testing.T) {
	s := smallDelve(t, ada, bob, cyd)
	s.useFixture(cyd, "box")
	s.apply(Input{Kind: Quit, Who: cyd})
	s.takeStairs(ada, "")
	s.wantLine(bob, "Ada waits on the stairs")
	s.put(ada, s.systems.board.Map.Up)
	s.wait(11 * wire.Second)
	equal(t, "depth once she has stepped off", s.saved.Depth, 1)

	s.takeStairs(ada, "fork")
	s.wait(10*wire.Second - 1)
	out := s.keep(s.Step())
	if out.Run == nil || out.Run.Depth != 2 || len(out.Left) != 2 || out.Left[1].Onward.Depth != 2 {
		t.Fatalf("the output has %+v and %+v", out.Run, out.Left)
	}
	if out := s.join(cyd); len(out.Left) != 1 || out.Left[0].Onward.Depth != 2 || out.Run != nil {
		t.Errorf("a join to the spent zone gives %+v", out)
	}
	equal(t, "what Cyd has on the next floor", s.reopen(cyd).carries(cyd), 2)
}

func TestNobodyLeavesARunsFloorWhileSavingFailsOrByAnAdminsHand(t *testing.T) {
	s := smallDelve(t, ada)
	for _, to := range []wire.ZoneID{{Depth: 2}, {Depth: 1, Copy: 1}, {Realm: "run00001", Depth: 1, Copy: 2}} {
		if out := s.apply(Input{Kind: Change, Who: ada, Edit: &Edit{Kind: Teleport, Zone: to}}); out.Refusal == nil {
			t.Errorf("a teleport to %v was not refused", to)
		}
	}
	s.apply(Input{Kind: Outage, On: true})
	s.takeStairs(ada, "")
	s.wantLine(ada, shut)
	equal(t, "players who have left", len(s.left), 0)
}

func TestGivingUpLeavesTheOthersToGoOnAndTheLastEndsTheRun(t *testing.T) {
	s := smallDelve(t, ada, bob)
	s.do(bob, wire.Intent{Kind: wire.GiveUp})
	equal(t, "gone", s.saved.Members[1].Gone && s.View(bob) == nil && s.saved.Outcome == "", true)
	equal(t, "turned away", len(s.join(bob).Left), 1)
	s.apply(Input{Kind: Stall, Who: ada, On: true})
	s.do(ada, wire.Intent{Kind: wire.GiveUp})
	equal(t, "outcome", s.saved.Outcome, wire.Abandoned)
	equal(t, "Bob left", s.loaded.Report(s.saved).Delvers[1].Left, true)

	s = smallDelve(t, ada, bob)
	s.hit(ada, 1000)
	s.do(bob, wire.Intent{Kind: wire.GiveUp})
	equal(t, "with only the fallen left", fmt.Sprint(s.saved.Outcome, s.saved.Killer), "dieda test")
}

func TestTheReportAndTheFeatsTellWhatHappened(t *testing.T) {
	s := smallDelve(t, ada)
	for _, sheep := range s.creatures("sheep")[:2] {
		s.slay(ada, sheep)
	}
	s.hit(ada, 40)
	s.useItem(ada, "salve")
	equal(t, "feats under way", len(s.loaded.Feats(s.saved, ada)), 0)
	exit := s.View(ada).Exits[0]
	s = s.descend(ada, "")
	s.hit(ada, 1000)

	want := wire.RunReport{
		RunSummary: wire.RunSummary{
			ID: "run00001", Names: []string{"Ada"}, Callings: []string{""}, Seed: "abc", Rank: 1,
			Outcome: wire.Died, Depth: 2, Time: wire.Second, Kills: 2, Killer: "a test",
		},
		Route: []wire.Leg{
			{Floor: "East", Time: wire.Second, Kills: 2, Damage: 40},
			{Floor: exit.Floor, Danger: exit.Danger.Name, Prize: exit.Prize.Name, Damage: 95},
		},
		Delvers: []wire.Delver{{
			Name: "Ada", Kit: "Usual", Level: 2, Health: 100, Wounds: 28, Killer: "a test",
			Hits: []wire.Hit{{Source: "a test", Amount: 1000, Class: wire.ByBlow}},
		}},
	}
	if got := s.loaded.Report(s.saved); !reflect.DeepEqual(got, want) {
		t.Errorf("the report is\n%+v, want\n%+v", got, want)
	}
	equal(t, "feats", fmt.Sprint(s.loaded.Feats(s.saved, ada)), "[shearer doctor]")
}

func TestKitsAndTitlesAreOpenedByFeatsAndBadTermsAreRefused(t *testing.T) {
	pack := delvingPack(t)
	none, won := pack.Delves(nil), pack.Delves([]string{"winner"})
	equal(t, "open", fmt.Sprint(none.Kits[0].Open, none.Kits[1].Open, none.Titles[0].Open, won.Kits[0].Open, won.Titles[0].Open), "false true false true true")
	equal(t, "ranks", fmt.Sprint(none.Ranks), "[{  } {tough Tough More health.} {cursed Cursed A kill hurts, and a death brings an imp.}]")

	run, _ := pack.NewRun(RunTerms{ID: "run00001"})
	c, _ := pack.NewDelver(&run, Recruit{ID: ada, Name: "Ada", Kit: "rich", Title: "bold"})
	s := openFloor(t, pack, &run, 1)
	s.apply(Input{Kind: Join, Character: &c})
	delver := pack.Report(s.saved).Delvers[0]
	equal(t, "delver", fmt.Sprint(delver.Title, delver.Gear, c.Gold, s.carries(ada)), "the Bold[club] 50 2")

	_, tooHigh := pack.NewRun(RunTerms{Rank: 4})
	_, noDelves := provingPack(t, "", "", "").NewRun(RunTerms{})
	refusals := []error{tooHigh, noDelves}
	for _, r := range []Recruit{{Calling: "thief"}, {Kit: "gold"}, {Title: "king"}} {
		_, err := pack.NewDelver(&run, r)
		refusals = append(refusals, err)
	}
	for i, err := range refusals {
		if _, refused := errors.AsType[*wire.Refusal](err); !refused {
			t.Errorf("%d: the error is %v", i, err)
		}
	}
}

func TestTheDaysSeedDrawsItsCallingAndOmen(t *testing.T) {
	callings, omens := map[string]bool{}, map[string]bool{}
	for seed := range uint64(60) {
		calling, _ := DefaultPack().DailyTerms(seed)
		_, omen := delvingPack(t).DailyTerms(seed)
		callings[calling.ID], omens[omen.ID] = true, true
	}
	equal(t, "callings and omens", [2]int{len(callings), len(omens)}, [2]int{len(DefaultPack().Delves(nil).Callings), 2})
}

func TestARunGoesOnUnderAPackThatHasLostItsContent(t *testing.T) {
	s := newDelve(t, delvingPack(t), RunTerms{Rank: 2}, ada).descend(ada, "").descend(ada, "")
	renamed := strings.NewReplacer("den", "pit", "king", "duke", "queen", "earl", "tough", "hard", "crowded", "full", "angry", "cross", "usual", "bare")
	after := openFloor(t, provingPack(t, "", "", renamed.Replace(delving)), s.saved, 1, ada)
	equal(t, "theme, boss and omens", fmt.Sprint(after.saved.Route[2].Theme, after.barred(ada), after.run().Omens), "pittrue []")

	without := provingPack(t, "", "", "")
	if _, err := NewZone(without, s.spec); err == nil || !strings.Contains(err.Error(), "no delves") {
		t.Errorf("the error is %v", err)
	}
	ended := s.saved.Abandoned()
	equal(t, "report", fmt.Sprint(without.Report(ended).Outcome, without.Feats(ended, ada), s.saved.Outcome), "abandoned[]")
}

func TestARunsZoneIsRewoundAndReplayedThroughPausesAndRestarts(t *testing.T) {
	s := newDelve(t, delvingPack(t), RunTerms{Rank: 3, Omen: "impatient"})
	j, players := NewJournal(s.Zone), newRoamers(2)
	join := func(id wire.CharacterID) {
		c, _ := s.loaded.NewDelver(s.saved, Recruit{ID: id, Name: fmt.Sprint("Player", id)})
		j.Apply(Input{Kind: Join, Character: &c})
	}
	drop := func(id wire.CharacterID) { j.Apply(Input{Kind: Drop, Who: id}) }
	for i, act := range []func(){
		func() { join(1); join(2) }, func() { drop(2) }, func() { join(2) },
		func() { drop(1); drop(2) }, func() { join(1) }, func() { j.Apply(Input{Kind: Act, Who: 1, Intent: wire.Intent{Kind: wire.GiveUp}}) },
	} {
		act()
		players.play(j, 12*wire.Second)
		z, err := j.Rewind()
		if err == nil {
			err = sameState(j.zone, z)
		}
		if err != nil {
			t.Fatalf("after act %d: %v", i, err)
		}
		var file bytes.Buffer
		if err := j.Write(&file, "test"); err != nil {
			t.Fatal(err)
		}
		if report, err := Replay(&file); err != nil || !report.Faithful() {
			t.Fatalf("after act %d the replay gives %+v, %v", i, report, err)
		}
	}
	leg := j.zone.stores.Delve.Run.Route[0]
	equal(t, "restarts, and hunted", fmt.Sprint(leg.Restarts, leg.Hunted), "1 true")
}
