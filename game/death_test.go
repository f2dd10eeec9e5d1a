package game

import (
	"slices"
	"testing"

	"example.com/undercroft/game/wire"
)

const arena = `
	########
	#Ao...<#
	########`

func TestACreatureFightsOnlyWhenHitThenAtOnceAndEveryTwoSeconds(t *testing.T) {
	s := newStage(t, arena)
	s.wait(5 * wire.Second)
	equal(t, "health", s.self(ada).Health, 30)
	s.once(ada, 1)
	equal(t, "first blow", s.until("a blow", func() bool { return s.self(ada).Health < 30 }), 1)
	equal(t, "second blow", s.until("a blow", func() bool { return s.self(ada).Health < 23 }), 2*wire.Second)
}

func TestCreaturesWanderNearHome(t *testing.T) {
	s := newStageIn(t, packWith(t, testCast), 2, `
		##############
		#A...........#
		#......r.....#
		#............#
		##############`)
	visited := map[wire.Point]bool{}
	for range 120 {
		s.wait(wire.Second)
		at := s.stores.Bodies.Get(s.actors['r']).At
		visited[at] = true
		if at.Range(s.marks['r']) > 3 {
			t.Fatalf("the rat strayed to %v", at)
		}
	}
	if len(visited) < 5 {
		t.Errorf("the rat only visited %v", visited)
	}
}

func TestTheDeadComeBackButNeverOnTopOfSomeone(t *testing.T) {
	s := newStage(t, "#Af.#")
	s.press(ada, 1)
	equal(t, "respawn time", s.until("a respawn", func() bool { return s.stores.Creatures.Len() == 1 }), 20*wire.Second)
	s.press(ada, 1)
	s.move(ada, wire.East)
	s.wait(30 * wire.Second)
	equal(t, "creatures", s.stores.Creatures.Len(), 0)
	s.move(ada, wire.East)
	s.wait(wire.Second)
	equal(t, "creatures", s.stores.Creatures.Len(), 1)
}

func TestDeathListsHitsThatAddUpAndWakingRestores(t *testing.T) {
	s := newStage(t, arena)
	s.once(ada, 1)
	for range 12 {
		s.wound(ada, 1)
	}
	s.press(ada, 4)
	s.until("death", func() bool { return s.self(ada).Death != nil })
	dead, lost := s.self(ada), 0
	for _, hit := range dead.Death.Hits {
		lost += hit.Amount
	}
	if last := dead.Death.Hits[len(dead.Death.Hits)-1].Amount; last != 7 || lost < 30 || lost-last >= 30 {
		t.Errorf("the hits %v should end with the whole blow of 7 that took the last of 30 health", dead.Death.Hits)
	}
	equal(t, "killer", dead.Death.Killer, "an ogre")
	equal(t, "auras", len(dead.Auras), 0)

	s.do(ada, wire.Intent{Kind: wire.Wake})
	s.move(ada, wire.East)
	equal(t, "health just after death", s.self(ada).Health, 0)
	s.wait(wire.Second)
	s.do(ada, wire.Intent{Kind: wire.Wake})
	s.wantAt(ada, 6, 1)
	equal(t, "health", s.self(ada).Health, 30)
	equal(t, "the ogre's health", s.View(ada).Actors[0].Health, 1000)
}

func TestTheDeadGetAViewOnceTheyMayWake(t *testing.T) {
	s := newStage(t, arena)
	s.once(ada, 1)
	s.until("death", func() bool { return s.self(ada).Death != nil })
	for s.View(ada).Now < s.self(ada).Death.WakeAt-1 {
		s.Step()
	}
	equal(t, "her view is stale", slices.Contains(s.Step().Stale, Stale{Who: ada, Involved: true}), true)
}

func TestTheDeadKeepTheirRecapAndTheirPlaceInANewZone(t *testing.T) {
	s := newStage(t, arena)
	s.once(ada, 1)
	s.until("death", func() bool { return s.self(ada).Death != nil })
	was := s.self(ada).Death
	record, _ := s.Character(ada)

	s = newStage(t, `
	########
	#o....<#
	########`)
	s.apply(Input{Kind: Join, Character: &record})
	s.wantAt(ada, 1, 1)
	is := s.self(ada).Death
	equal(t, "killer", is.Killer, "an ogre")
	if len(is.Hits) == 0 || !slices.Equal(is.Hits, was.Hits) {
		t.Errorf("the hits are %v, and were %v", is.Hits, was.Hits)
	}

	s.do(ada, wire.Intent{Kind: wire.Wake})
	record, _ = s.Character(ada)
	equal(t, "recap after waking", record.Recap, nil)
}

func TestArrivingIsSafeUntilOneAttacks(t *testing.T) {
	s := newStage(t, "#<d#")
	s.apply(Input{Kind: Join, Character: new(NewCharacter(ada, "Ada"))})
	s.apply(Input{Kind: Join, Character: new(NewCharacter(bob, "Bob"))})
	s.once(bob, 1)
	s.wound(ada, 5)
	s.wound(bob, 5)
	equal(t, "Ada's health", s.self(ada).Health, 30)
	equal(t, "Bob's health", s.self(bob).Health, 25)
	equal(t, "safety", s.until("safety to end", func() bool { return !s.self(ada).Marks.Has(wire.Safe) }), 3*wire.Second)

	s.apply(Input{Kind: Quit, Who: ada})
	s.apply(Input{Kind: Join, Character: &s.left[0]})
	equal(t, "safe again", s.self(ada).Marks.Has(wire.Safe), false)
}

func TestQuittingInAFightLeavesTheBodyAndReconnectingTakesIt(t *testing.T) {
	s := newStage(t, duel)
	s.press(ada, 3)
	body := s.self(ada)
	s.apply(Input{Kind: Quit, Who: ada})
	s.apply(Input{Kind: Quit, Who: bob})
	equal(t, "left at once", len(s.left), 1)
	s.wait(wire.Second)
	s.apply(Input{Kind: Join, Character: new(NewCharacter(ada, "Ada"))})
	equal(t, "body", s.self(ada).ID, body.ID)
	equal(t, "cooldown", s.self(ada).ReadyAt[2], body.ReadyAt[2])
	s.wait(20 * wire.Second)
	s.apply(Input{Kind: Drop, Who: ada})
	equal(t, "lingering", s.until("the body to go", func() bool { return len(s.left) == 2 }), 10*wire.Second)
}

func TestHealthReturnsOutOfCombat(t *testing.T) {
	s := newStage(t, hall)
	s.wound(ada, 29)
	if took := s.until("full health", func() bool { return s.self(ada).Health == 30 }); took < 3*wire.Second || took > 15*wire.Second {
		t.Errorf("recovery took %v", took.Duration())
	}
}

func TestEventsComeOnFourTopics(t *testing.T) {
	s := newStage(t, "#A.f#")
	s.move(ada, wire.East, wire.East)
	s.wait(wire.Second)
	verbs := map[string]wire.Topic{}
	for _, event := range s.events {
		verbs[event.Verb] = event.Topic
	}
	for verb, topic := range map[string]wire.Topic{"joined": wire.Presence, "stepped": wire.Movement, "died": wire.Combat, "despawned": wire.Entities} {
		equal(t, verb, verbs[verb], topic)
	}
}
