package boon

import (
	"slices"
	"testing"

	"example.com/undercroft/game/internal/rules/dice"
)

func TestAnOfferHasOnlyWhatSuitsAndLeansTowardsWhatOneHas(t *testing.T) {
	held := &Boon{ID: "held", Tags: []string{"fire"}}
	kin, plain := &Boon{ID: "kin", Tags: []string{"fire"}, Needs: []string{"fire"}}, &Boon{ID: "plain"}
	all := []*Boon{held, kin, plain, {ID: "late", Level: 9}, {ID: "theirs", Callings: []string{"other"}}, {ID: "cold", Needs: []string{"frost"}}}
	build, d := Build{Calling: "mine", Level: 4, Boons: []*Boon{held}}, dice.New(1, "test")

	whole := (&Rules{Offered: 3}).Offer(all, build, d)
	if len(whole) != 2 || !slices.Contains(whole, kin) || !slices.Contains(whole, plain) {
		t.Errorf("offered %v", whole)
	}
	kins := 0
	for range 1000 {
		if (&Rules{Offered: 1, Lean: 2}).Offer(all, build, d)[0] == kin {
			kins++
		}
	}
	if kins < 700 || kins > 800 {
		t.Errorf("a boon with three times the odds came %d times in 1000", kins)
	}
}
