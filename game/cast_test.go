package game

import (
	"slices"
	"testing"

	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const duel = `
	########
	#BAd...#
	#....<.#
	########`

func TestWalkingIntoACreatureAttacksUntilItIsOutOfRange(t *testing.T) {
	s := newStage(t, duel)
	s.move(ada, wire.East)
	s.wait(3 * wire.Second)
	equal(t, "blows in three seconds", len(s.amounts("hit", "strike")), 4)
	s.move(ada, wire.West)
	s.wait(1)
	s.wait(5 * wire.Second) // the dummy follows, but the attack has ended
	equal(t, "blows", len(s.amounts("hit", "strike")), 4)
}

func TestARefusedCastCostsNothingAndSaysWhy(t *testing.T) {
	s := newStage(t, duel)
	s.press(bob, 3)
	s.wantLine(bob, "Upper Cut has no target in range")
	equal(t, "cooldowns", s.self(bob).ReadyAt, [wire.Slots]wire.Tick{})
	s.press(bob, 4)
	s.wantLine(bob, "You gain Battle Shout")
}

func TestAbilitiesShareACooldownButTheAutoAttackDoesNot(t *testing.T) {
	s := newStage(t, duel)
	s.press(ada, 4)
	s.press(ada, 1)
	s.wait(9)
	s.press(ada, 3)
	s.wantLine(ada, "Upper Cut is not ready")
	s.wait(1)
	s.press(ada, 3)
	equal(t, "strikes", len(s.amounts("hit", "strike")), 1)
	equal(t, "upper cuts", len(s.amounts("hit", "upper_cut")), 1)
	equal(t, "ready at", s.self(ada).ReadyAt[2], s.Now()+5*wire.Second)
}

func TestPoisonTicksFiveTimesThroughArmour(t *testing.T) {
	for _, drawing := range []string{"#Ad#", "#Ap#"} {
		s := newStage(t, drawing)
		s.once(ada, 2)
		s.wait(10*wire.Second - 1)
		equal(t, "hits before the last", len(s.amounts("hit", "poison")), 5)
		s.wait(20 * wire.Second)
		if ticks := s.amounts("hit", "poison")[1:]; !slices.Equal(ticks, []int{1, 1, 1, 1, 1}) {
			t.Errorf("%s: ticks are %v", drawing, ticks)
		}
	}
}

func TestPoisonRefreshesForEachCaster(t *testing.T) {
	s := newStage(t, "#AdB#")
	s.once(ada, 2)
	s.once(bob, 2)
	s.wait(5 * wire.Second)
	s.once(ada, 2)
	s.wait(20 * wire.Second)
	equal(t, "three blows, Bob's five ticks and Ada's two and five", len(s.amounts("hit", "poison")), 15)
}

func TestArmourLessensDirectDamage(t *testing.T) {
	s := newStage(t, "#dAp#")
	for _, letter := range []byte("dp") {
		s.systems.damage.Hurt(s.actors[letter], combat.Hit{Amount: 10, Direct: true})
	}
	equal(t, "bare", s.stores.Healths.Get(s.actors['d']).Value, 990)
	equal(t, "armoured", s.stores.Healths.Get(s.actors['p']).Value, 995)
}

func TestPoisonCanKillAndIsCreditedToItsSource(t *testing.T) {
	s := newStage(t, "#Af#")
	s.stores.Healths.Get(s.actors['f']).Value = 3
	s.once(ada, 2)
	s.wait(2 * wire.Second)
	s.wantLine(ada, "You kill the frail one")
	equal(t, "auras left behind", s.stores.Auras.Len(), 0)
}

func TestShoutRefreshesNeverStacksAndLeavesWithItsBonus(t *testing.T) {
	s := newStage(t, duel)
	s.press(ada, 4)
	s.wait(5 * wire.Second)
	clear(s.stores.Cooldowns.Get(s.stores.Players.ByID[ada]).ReadyAt)
	s.press(ada, 4)
	equal(t, "STR", s.stat(ada, "STR").Value, 13)
	equal(t, "damage bonus", s.stat(ada, "Damage").Bonus, 1)
	equal(t, "time to the end", s.until("the shout to end", func() bool { return s.stat(ada, "STR").Value == 10 }), 10*wire.Second)
}

func TestFortifyAddsHealthAndTakesTheExcessBack(t *testing.T) {
	s := newStage(t, duel)
	s.press(ada, 6)
	equal(t, "health", [2]int{s.self(ada).Health, s.self(ada).MaxHealth}, [2]int{34, 34})
	s.wait(10 * wire.Second)
	equal(t, "health", [2]int{s.self(ada).Health, s.self(ada).MaxHealth}, [2]int{30, 30})
}

func TestHealGoesToATargetedAllyElseToOneselfAndNeverToTheDead(t *testing.T) {
	s := newStage(t, duel)
	s.wound(ada, 2)
	s.wound(bob, 10)
	s.do(ada, wire.Intent{Kind: wire.Target, Target: s.self(bob).ID})
	s.press(ada, 5)
	equal(t, "Bob's health", s.self(bob).Health, 25)
	s.press(bob, 5)
	equal(t, "Bob's health", s.self(bob).Health, 30)

	s.wound(bob, 99)
	*s.stores.Cooldowns.Get(s.stores.Players.ByID[ada]) = state.Cooldowns{ReadyAt: map[string]wire.Tick{}}
	s.press(ada, 5)
	equal(t, "Bob's health", s.self(bob).Health, 0)
	equal(t, "Ada's health", s.self(ada).Health, 30)
}

func TestPlayersCannotHurtEachOther(t *testing.T) {
	s := newStage(t, "#AB#")
	s.do(ada, wire.Intent{Kind: wire.Target, Target: s.self(bob).ID})
	s.press(ada, 3)
	equal(t, "Bob's health", s.self(bob).Health, 30)
}

func TestAFarAttackerDoesNotKeepOneFromHittingWhatIsAtHand(t *testing.T) {
	s := newStage(t, "#dA...p#")
	s.systems.damage.Hurt(s.stores.Players.ByID[ada], combat.Hit{From: s.stores.Bodies.Source(s.actors['p']), Amount: 1})
	equal(t, "target", s.self(ada).Target, wire.EntityID(s.actors['p']))
	s.once(ada, 1)
	s.wantLine(ada, "You hit the dummy")
	s.do(ada, wire.Intent{Kind: wire.Target, Target: wire.EntityID(s.actors['p'])})
	s.press(ada, 3)
	s.wantLine(ada, "Upper Cut cannot reach that far")
}
