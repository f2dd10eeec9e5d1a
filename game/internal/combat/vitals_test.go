package combat_test

import (
	"testing"

	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func TestOnlyWornGearCountsAndHealthStaysWithinItsMaximum(t *testing.T) {
	w := newWorld(t, "A")
	vitals := systemtest.Build[combat.Vitals](w)
	charm := w.Carry(w.Ada, record.Item{Kind: "charm", Worn: "neck", Level: 3})
	vitals.Recompute(w.Ada)
	vitals.Fill(w.Ada, nil)
	w.Equal("health with the charm", health(w, w.Ada), 160)
	w.Items.Get(charm).Worn = ""
	vitals.Recompute(w.Ada)
	w.Equal("health without", health(w, w.Ada), 100)
}

func TestHealthComesBackSlowlyInAFightAndNeverToTheDead(t *testing.T) {
	w := newWorld(t, "ABC")
	w.Healths.Get(w.Ada).Value, w.Healths.Get(w.Bob).Value, w.Healths.Get(w.Cyd).Value = 50, 50, 0
	w.Players.Get(w.Bob).InCombat, w.Players.Get(w.Bob).CombatUntil = true, wire.Second
	systemtest.Build[combat.Vitals](w).Regenerate()
	w.Equal("health", []int{health(w, w.Ada), health(w, w.Bob), health(w, w.Cyd)}, []int{55, 51, 0})
}

func TestAnAuraPulsesUntilItsTimeIsUp(t *testing.T) {
	w := newWorld(t, "Ag")
	castFree(w, w.Ada, "venom", w.Drawn('g'))
	w.Wait(10*wire.Second, state.AlarmAura, systemtest.Build[combat.Effects](w).Pulse)
	w.Equal("health and auras", []int{health(w, w.Drawn('g')), w.Auras.Len()}, []int{20 - 3*2, 0})
}

func TestAnAuraIsRenewedAndNotDoubled(t *testing.T) {
	w := newWorld(t, "Ag")
	castFree(w, w.Ada, "ward", w.Ada)
	castFree(w, w.Ada, "ward", w.Ada)
	w.Equal("the shield", w.Stats.Get(w.Ada).Shield, 8)
}

func TestASavedAuraKeepsTheTimeThatItHadLeft(t *testing.T) {
	w := newWorld(t, "AB")
	auras := systemtest.Build[combat.Auras](w)
	castFree(w, w.Ada, "ward", w.Ada)
	w.Idle(wire.Second)
	auras.Load(w.Bob, auras.Save(w.Ada))
	w.Equal("Bob's", auras.Save(w.Bob), auras.Save(w.Ada))
	w.Equal("the time left", auras.Save(w.Bob)[0].Left, 4*wire.Second)
}

func TestAShoveStopsAtAWall(t *testing.T) {
	w := newWorld(t, "Ag.x#.")
	castFree(w, w.Ada, "shove", w.Drawn('g'))
	w.Equal("the goat's place", w.Bodies.At(w.Drawn('g')), w.At('x'))
}

func TestHarmfulEffectsPassOverTheImmune(t *testing.T) {
	w := newWorld(t, "Ag..")
	w.Immune.Add(w.Drawn('g'), state.Immune{})
	castFree(w, w.Ada, "shove", w.Drawn('g'))
	castFree(w, w.Ada, "venom", w.Drawn('g'))
	w.Equal("the goat's place", w.Bodies.At(w.Drawn('g')), w.At('g'))
	w.Equal("auras", w.Auras.Len(), 0)
}
