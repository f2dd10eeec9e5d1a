package game

import (
	"testing"

	"example.com/undercroft/game/wire"
)

const lists = `
floor.lists = { name = "Lists", depth = 4, duels = true }
floor.stakes = { name = "Stakes", depth = 5, duels = true, duel_toll = 10 }
terrain.fire = { name = "fire", glyph = "^", casts = "nip", harmful = true }
`

// havoc is an area round its caster that hurts, poisons and shoves.
const havoc = `aim = "self"
area = { shape = "circle", radius = 2 }
cast_time = "500ms"
effects = [{ kind = "damage", amount = 7 }, { kind = "damage_over_time", amount = 1, every = "1s", duration = "1m" }, { kind = "knock_back", amount = 1 }]`

// newLists has players who are no longer safe on a floor that allows duels. Key 2 casts mine.
func newLists(t *testing.T, depth int, mine, drawing string) *stage {
	t.Helper()
	s := newStageIn(t, provingPack(t, mine, "", lists), depth, drawing)
	s.wait(4 * wire.Second)
	return s
}

func (s *stage) challenge(who, whom wire.CharacterID) {
	s.apply(Input{Kind: Challenge, Who: who, Other: whom, On: true})
}

func (s *stage) agreeToDuel(a, b wire.CharacterID) {
	s.challenge(a, b)
	s.do(b, wire.Intent{Kind: wire.AcceptDuel})
	s.wait(3 * wire.Second)
}

func (s *stage) wantHealths(what string, want ...int) {
	s.t.Helper()
	for i, health := range want {
		who := ada + wire.CharacterID(i)
		equal(s.t, what+": the health of "+playerNames[who], s.self(who).Health, health)
	}
}

func TestOnlyThoseWhoHaveBothAgreedCanHurtEachOther(t *testing.T) {
	s := newLists(t, 4, havoc, "..CAB..")
	wreak := func() {
		s.once(ada, 2)
		s.wait(wire.Second)
	}
	s.challenge(ada, bob)
	equal(t, "Bob's challenger", s.View(bob).Duels.Challenger, "Ada")
	wreak()
	s.wantHealths("before an answer", 100, 100, 100)
	s.do(bob, wire.Intent{Kind: wire.AcceptDuel})
	wreak()
	s.wantHealths("in the countdown", 100, 100, 100)

	s.wait(3 * wire.Second)
	s.once(ada, 2)
	equal(t, "whom it threatens", [2]bool{s.View(bob).Telegraphs[0].Hostile, s.View(cyd).Telegraphs[0].Hostile}, [2]bool{true, false})
	equal(t, "whose rival Ada is", [2]bool{s.seenBy(bob, "Ada").Rival, s.seenBy(cyd, "Ada").Rival}, [2]bool{true, false})
	s.wait(wire.Second)
	s.wantHealths("in the duel", 100, 93, 100)
	s.wantAt(bob, 5, 0)
	s.wantAt(cyd, 2, 0)
	s.do(bob, wire.Intent{Kind: wire.EndDuel})
	s.wantLine(bob, "in mid-fight")
}

func TestThereAreNoDuelsOnOtherFloors(t *testing.T) {
	s := newLists(t, 2, "", "AB")
	s.challenge(ada, bob)
	s.wantLine(ada, "cannot fight each other")
	equal(t, "the view's duels", s.View(bob).Duels, nil)
}

func TestADefeatIsNoDeathAndCostsOnlyTheFloorsToll(t *testing.T) {
	for depth, gold := range map[int]int{4: 200, 5: 180} {
		s := newLists(t, depth, "", "AB")
		s.stores.Players.Record(s.stores.Players.ByID[bob]).Gold = 200
		s.wound(bob, 25)
		s.wait(combatLasts + wire.Second)
		s.agreeToDuel(ada, bob)
		s.move(ada, wire.East)
		s.until("the end", func() bool { return len(s.View(bob).Duels.Rivals) == 0 })
		s.wantLine(ada, "Bob has lost the duel.")
		s.wait(3 * wire.Second)
		s.wantHealths("afterwards", 100, 75)
		winner, _ := s.Character(ada)
		loser, _ := s.Character(bob)
		equal(t, "what they have", [5]int{winner.Kills, winner.Experience, winner.Gold, loser.Deaths, loser.Gold}, [5]int{0, 0, 0, 0, gold})
	}
}

func TestADuelAndItsPoisonEndWithLeavingOrALoginOrAnIgnore(t *testing.T) {
	for name, end := range map[string]func(*stage){
		"a login": func(s *stage) { s.apply(Input{Kind: Join, Character: new(NewCharacter(bob, "Bob"))}) },
		"leaving": func(s *stage) {
			s.apply(Input{Kind: Quit, Who: ada})
			s.wait(11 * wire.Second)
		},
		"an ignore": func(s *stage) {
			s.apply(Input{Kind: Shun, Who: bob, Other: ada})
			s.wait(65 * wire.Second) // until the poison has run out
		},
	} {
		s := newLists(t, 4, havoc, "AB..")
		s.agreeToDuel(ada, bob)
		s.once(ada, 2)
		s.wait(2 * wire.Second)
		saved, _ := s.Character(bob)
		equal(t, "auras borne, and saved", [2]int{len(s.self(bob).Auras), len(saved.Auras)}, [2]int{1, 0})
		end(s)
		equal(t, "after "+name, [3]int{len(s.View(bob).Duels.Rivals), len(s.self(bob).Auras), s.self(bob).Health}, [3]int{0, 0, 100})
	}
}

func TestOnlyOneWhoFacesTheSameRivalCanHealADuellist(t *testing.T) {
	s := newLists(t, 4, `aim = "ally"
range = 5
effects = [{ kind = "heal", amount = 5 }]`, "AB.C")
	s.wound(bob, 20)
	s.wait(combatLasts + wire.Second)
	s.agreeToDuel(ada, bob)
	heal := func() {
		s.do(cyd, wire.Intent{Kind: wire.Target, Target: s.self(bob).ID})
		s.once(cyd, 2)
	}
	heal()
	s.wantHealths("from a bystander", 100, 80)
	s.agreeToDuel(ada, cyd)
	heal()
	s.wantHealths("from a second", 100, 85)
}

func TestASummonFightsItsMastersRivalAlone(t *testing.T) {
	s := newLists(t, 4, `aim = "self"
effects = [{ kind = "summon", creature = "imp", amount = 1 }]`, "......\n.CA.B.\n......")
	s.once(ada, 2)
	s.agreeToDuel(ada, bob)
	s.until("its bite", func() bool { return s.self(bob).Health < 100 })
	equal(t, "whose rival it is", [2]bool{s.seenBy(bob, "imp").Rival, s.seenBy(cyd, "imp").Rival}, [2]bool{true, false})
	s.apply(Input{Kind: Join, Character: new(NewCharacter(ada, "Ada"))})
	s.wait(5 * wire.Second)
	s.wantHealths("afterwards", 100, 100, 100)
}

func TestAPlayersFireBurnsOnlyARivalAndOnlyDuringTheDuel(t *testing.T) {
	s := newLists(t, 4, `range = 5
at_target = true
area = { shape = "circle", radius = 1 }
effects = [{ kind = "terrain", terrain = "fire", duration = "1m" }]`, "A.BC")
	s.agreeToDuel(ada, bob)
	s.once(ada, 2)
	s.until("the burn", func() bool { return s.self(bob).Health < 99 })
	equal(t, "the bystander's health", s.self(cyd).Health, 100)
	s.apply(Input{Kind: Join, Character: new(NewCharacter(ada, "Ada"))})
	s.wait(5 * wire.Second)
	s.wantHealths("afterwards", 100, 100, 100)
}
