package combat_test

import (
	"errors"
	"testing"

	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func TestACastPaysLandsAndThenRests(t *testing.T) {
	w := newWorld(t, "Ao")
	ogre := w.Drawn('o')
	w.Equal("the first", cast(w, w.Ada, "smash", ogre), nil)
	w.Equal("the second", errors.Is(cast(w, w.Ada, "smash", ogre), spell.ErrNotReady), true)
	w.Equal("its health, and her mana", []int{health(w, ogre), mana(w, w.Ada)}, []int{70, 15})
}

func TestARefusedCastCostsNothing(t *testing.T) {
	w := newWorld(t, "A..o")
	w.Equal("out of range", errors.Is(cast(w, w.Ada, "smash", w.Drawn('o')), spell.ErrOutOfRange), true)
	w.Equal("mana and cooldowns", []int{mana(w, w.Ada), len(w.Cooldowns.Get(w.Ada).ReadyAt)}, []int{20, 0})
}

func TestMovingRefundsAWindupAndBeingInterruptedDoesNot(t *testing.T) {
	w := newWorld(t, "ABo")
	windups := systemtest.Build[combat.Windups](w)
	w.Equal("the casts", errors.Join(cast(w, w.Ada, "bind", 0), cast(w, w.Bob, "bind", 0)), nil)
	windups.Abandon(w.Ada)
	windups.Interrupt(w.Bob, w.Drawn('o'))
	w.Equal("the mana of each, and wind-ups", []int{mana(w, w.Ada), mana(w, w.Bob), w.Windups.Len()}, []int{20, 15, 0})
	w.Idle(2 * wire.Second)
}

func TestAnAreaHitsThoseWhoStayAndCreditsThoseWhoLeave(t *testing.T) {
	w := newWorld(t, "x.AoB..")
	castFree(w, w.Drawn('o'), "slam", w.Drawn('o'))
	w.Jump(w.Ada, w.At('x'))
	w.Wait(wire.Second, state.AlarmLand, systemtest.Build[combat.Caster](w).Finish)
	w.Equal("health", []int{health(w, w.Ada), health(w, w.Bob)}, []int{100, 95})
	w.Equal("deeds", systemtest.Sent(w, w.Deeds.Events), []state.Deed{w.Deeds.Here(w.Ada, quest.Dodge, "")})
}

func TestAnAreaLeavesOutAPlayerWhoCannotGetAway(t *testing.T) {
	w := newWorld(t, "#AoB..")
	slam := spell.Cast{Origin: w.At('o'), Tiles: []wire.Point{w.At('A'), w.At('B')}, Land: wire.Second}
	fitted := systemtest.Build[combat.Fairness](w).Fit(w.Drawn('o'), w.Pack.Abilities.Get("slam"), slam)
	w.Equal("tiles", fitted.Tiles, []wire.Point{w.At('B')})
}

func TestTheSceneHasFightersOnTheirSidesAndNoFixtures(t *testing.T) {
	w := newWorld(t, "&A.o...g")
	var sides []spell.Side
	for _, fighter := range systemtest.Build[combat.Scene](w).Near(w.At('A'), 3) {
		sides = append(sides, fighter.Side)
	}
	w.Equal("sides", sides, []spell.Side{spell.Delvers, spell.Dungeon})
}

func TestASwappedAbilityInheritsTheCooldown(t *testing.T) {
	w := newWorld(t, "Ao")
	book := systemtest.Build[combat.Book](w)
	w.Equal("the cast", cast(w, w.Ada, "smash", w.Drawn('o')), nil)
	w.Carry(w.Ada, record.Item{Kind: "maul", Worn: "hand"})
	book.UpdateSwaps(w.Ada)
	actual := book.Actual(w.Ada, "smash")
	w.Equal("the ability", actual.ID, "crush")
	w.Equal("ready at", book.ReadyAt(w.Ada, actual), 10*wire.Second)
}

func TestOnlyALearnedAbilityGoesIntoASlot(t *testing.T) {
	w := newWorld(t, "A")
	book := systemtest.Build[combat.Book](w)
	book.SetSlot(w.Ada, 0, "smash")
	book.SetSlot(w.Ada, 2, "sip")
	w.WantLine(w.Ada, "not learned")
	w.Equal("slots", w.Players.Record(w.Ada).Slots, [wire.Slots]string{"smash", "hit"})
}
