package combat_test

import (
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func TestAHitTakesHealthProvokesAndKillsOnce(t *testing.T) {
	w := newWorld(t, "Ag")
	goat := w.Drawn('g')
	strike(w, goat, w.Ada, 15)
	w.Equal("health", health(w, goat), 5)
	strike(w, goat, w.Ada, 15)
	strike(w, goat, w.Ada, 15)
	w.WantCalls("provoke goat Ada 15", "provoke goat Ada 15")
	w.Equal("deaths", systemtest.Sent(w, w.Deaths), []state.Death{{Victim: goat, Killer: w.Bodies.Source(w.Ada)}})
}

func TestAShieldIsSpentBeforeHealth(t *testing.T) {
	w := newWorld(t, "Ag")
	castFree(w, w.Ada, "ward", w.Ada)
	strike(w, w.Ada, w.Drawn('g'), 5)
	w.Equal("health behind the shield", health(w, w.Ada), 100)
	strike(w, w.Ada, w.Drawn('g'), 5)
	w.Equal("health and auras", []int{health(w, w.Ada), w.Auras.Len()}, []int{98, 0})
}

func TestHealingStopsAtFullHealthAndPassesOverTheDead(t *testing.T) {
	w := newWorld(t, "ABC")
	w.Healths.Get(w.Bob).Value, w.Healths.Get(w.Cyd).Value = 96, 0
	for _, patient := range []ecs.Entity{w.Bob, w.Cyd} {
		systemtest.Build[combat.Damage](w).Heal(patient, 10, "sip", w.Bodies.Source(w.Ada))
	}
	w.Equal("health", []int{health(w, w.Bob), health(w, w.Cyd)}, []int{100, 0})
	w.WantCalls("healed Bob Ada 4")
}

func TestAHitIsToldToItsDealerAndToThoseWithTheSameTarget(t *testing.T) {
	w := newWorld(t, "AgBC")
	w.Players.Get(w.Bob).Target = w.Drawn('g')
	strike(w, w.Drawn('g'), w.Ada, 3)
	w.Equal("lines", [][]string{w.Lines(w.Ada), w.Lines(w.Bob), w.Lines(w.Cyd)},
		[][]string{{"You hit the goat for 3."}, {"Ada hits the goat for 3."}, nil})
}

func TestTheRememberedHitsAddUpToTheHealthThatIsMissing(t *testing.T) {
	w := newWorld(t, "Ag")
	for range 20 {
		strike(w, w.Ada, w.Drawn('g'), 3)
	}
	hits, sum := w.Players.Get(w.Ada).Hits, 0
	for _, hit := range hits {
		sum += hit.Amount
	}
	w.Equal("hits, and their sum", []int{len(hits), sum}, []int{8, 60})
}

func TestSafetyHaltsHitsForAMomentAndIsNotGivenAgainAtOnce(t *testing.T) {
	w := newWorld(t, "Ag")
	safety := systemtest.Build[combat.Safety](w)
	safety.Arrive(w.Ada)
	strike(w, w.Ada, w.Drawn('g'), 5)
	w.Equal("health while safe", health(w, w.Ada), 100)
	w.Wait(wire.Second, state.AlarmSafety, safety.End)
	safety.Arrive(w.Ada)
	strike(w, w.Ada, w.Drawn('g'), 5)
	w.Equal("health", health(w, w.Ada), 95)
}

func TestADeadPlayerPaysTheTollAndMustWaitToWake(t *testing.T) {
	w := newWorld(t, "Ag")
	deaths := systemtest.Build[combat.Deaths](w)
	w.Players.Record(w.Ada).Gold, w.Healths.Get(w.Ada).Value = 50, 0
	deaths.Die(state.Death{Victim: w.Ada, Killer: w.Bodies.Source(w.Drawn('g'))})
	deaths.Wake(w.Ada)
	w.WantCalls("gold Ada -5 death", "disown Ada")
	w.Equal("the recap", deaths.Save(w.Ada), &record.Recap{Killer: "a goat", GoldLost: 5})

	w.Out.Stale = nil
	w.Wait(wire.Second, state.AlarmWake, deaths.OfferWaking)
	w.Equal("the views that are due", w.Out.Stale, []outbox.Stale{{Who: 'A', Involved: true}})
	deaths.Wake(w.Ada)
	w.WantCalls("wake Ada")
	w.Equal("health", health(w, w.Ada), 100)
	w.Equal("fallen, and safe", []bool{w.Fallen.Has(w.Ada), w.Immune.Has(w.Ada)}, []bool{false, true})
}

func TestADeadCreatureIsHandedOn(t *testing.T) {
	w := newWorld(t, "AgB")
	systemtest.Build[combat.Deaths](w).Die(state.Death{Victim: w.Drawn('g'), Killer: w.Bodies.Source(w.Ada)})
	w.WantCalls("kill goat")
	w.WantLine(w.Bob, "Ada kills the goat.")
}

func TestOnlyABlowIsToldThatItsTargetCannotBeHurt(t *testing.T) {
	w := newWorld(t, "Ag")
	goat := w.Drawn('g')
	w.Immune.Add(goat, state.Immune{})
	systemtest.Build[combat.Damage](w).Hurt(goat, combat.Hit{From: w.Bodies.Source(w.Ada), Ability: "hit", Amount: 3})
	w.Equal("lines after a dose", len(w.Lines(w.Ada)), 0)
	strike(w, goat, w.Ada, 3)
	w.WantLine(w.Ada, "cannot be hurt")
}
