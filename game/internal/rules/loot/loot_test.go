package loot

import (
	"slices"
	"testing"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/wire"
)

func TestATableDropsByItsChanceAndWeights(t *testing.T) {
	table := Table{Chance: 50, Drops: []Drop{{Item: "a", Weight: 1}, {Item: "b", Weight: 3}, {Item: "c", Weight: 6}}}
	d, counts := dice.New(1, "test"), map[string]int{}
	for range 20000 {
		_, drop := table.Roll(nil, d)
		counts[drop.Item]++
	}
	for item, want := range map[string]int{"": 10000, "a": 1000, "b": 3000, "c": 6000} {
		if got := counts[item]; got < want*9/10 || got > want*11/10 {
			t.Errorf("%q came %d times, want about %d", item, got, want)
		}
	}
}

func TestAStackSharesOnePlaceInTheBag(t *testing.T) {
	rules, sword, vial := Rules{BagSize: 2}, plain(Item{Stack: 1}), plain(Item{Stack: 3})
	for _, c := range []struct {
		bag  []*Instance
		fits bool
	}{
		{nil, true},
		{[]*Instance{sword, sword}, true},
		{[]*Instance{sword, sword, vial}, false},
		{[]*Instance{vial, sword, vial, vial}, true},
		{[]*Instance{vial, sword, vial, vial, vial}, false},
		{slices.Repeat([]*Instance{vial}, 6), true},
		{slices.Repeat([]*Instance{vial}, 7), false},
	} {
		if rules.Fits(c.bag) != c.fits {
			t.Errorf("of %v, Fits is %v", c.bag, !c.fits)
		}
	}
}

func TestComparisonWeighsEveryBonusAndPower(t *testing.T) {
	type bonuses = map[string]int
	bare, club, axe := &Instance{}, gear(Powers{Bonuses: bonuses{"str": 1}}), gear(Powers{Bonuses: bonuses{"str": 3}})
	cursed, wand := gear(Powers{Bonuses: bonuses{"str": 5, "con": -1}}), gear(Powers{Triggers: []trigger.Trigger{{}}})
	fang := gear(Powers{Bonuses: bonuses{"con": 1}, Swaps: []Swap{{}}})
	for what, c := range map[string]struct {
		item, old *Instance
		want      wire.Verdict
	}{
		"more":                 {axe, club, wire.Better},
		"less":                 {club, axe, wire.Worse},
		"the same":             {axe, axe, ""},
		"a drawback":           {cursed, axe, wire.Different},
		"a drawback lost":      {axe, cursed, wire.Different},
		"a power":              {wand, bare, wire.Better},
		"an ability swapped":   {fang, bare, wire.Different},
		"a power for a bonus":  {wand, club, wire.Different},
		"a bonus for a power":  {axe, wand, wire.Different},
		"the same power again": {wand, wand, ""},
	} {
		if got := c.item.Against(c.old); got != c.want {
			t.Errorf("%s is %q, want %q", what, got, c.want)
		}
	}
}

// contestOf has entrants A, B and so on, with ids from 1.
func contestOf(claims ...Claim) *Contest {
	c := &Contest{}
	for i, claim := range claims {
		c.Entrants = append(c.Entrants, Entrant{ID: wire.CharacterID(i + 1), Name: string(rune('A' + i)), Claim: claim})
	}
	return c
}

func TestAnyNeedBeatsAnyGreedWithRollsFromOneToAHundred(t *testing.T) {
	d, wins, rolls := dice.New(1, "test"), map[string]int{}, map[int]bool{}
	for range 4000 {
		winner, _, _ := contestOf(Greed, Need, Undecided, Need, Pass).Decide(d)
		_, roll, _ := contestOf(Pass, Greed).Decide(d)
		wins[winner.Name]++
		rolls[roll] = true
	}
	if len(wins) != 2 || wins["B"] < 1850 || wins["D"] < 1850 {
		t.Errorf("the wins are %v", wins)
	}
	if len(rolls) != 100 || !rolls[1] || !rolls[100] {
		t.Errorf("the rolls are %v", rolls)
	}
}

func TestATieIsRolledAgainByThoseWhoTied(t *testing.T) {
	wins := map[string]int{}
	for seed := range uint64(5000) {
		peek := dice.New(seed, "test")
		a, b, c := peek.Between(1, 100), peek.Between(1, 100), peek.Between(1, 100)
		if a != c || b >= a {
			continue
		}
		a, c = peek.Between(1, 100), peek.Between(1, 100)
		winner, roll, _ := contestOf(Need, Need, Need).Decide(dice.New(seed, "test"))
		wins[winner.Name]++
		if a != c && (roll != max(a, c) || (winner.Name == "A") != (a > c)) {
			t.Errorf("after A threw %d and C %d, %s won with %d", a, c, winner.Name, roll)
		}
	}
	if len(wins) != 2 || wins["B"] > 0 {
		t.Errorf("the ties went %v", wins)
	}
}

func TestEachEntrantAnswersOnceAndAllMayPass(t *testing.T) {
	c := contestOf(Undecided, Undecided)
	got := []bool{c.Answer(3, Need), c.Award(1, "A"), c.Answer(1, Pass), c.Answer(1, Need), c.Over()}
	if !slices.Equal(got, []bool{false, false, true, false, false}) {
		t.Errorf("an outsider, an award, an answer, a second answer and Over gave %v", got)
	}
	if _, _, won := c.Decide(dice.New(1, "test")); won {
		t.Error("a pass or silence has won")
	}
}

func TestOnlyTheMasterHasASay(t *testing.T) {
	for _, name := range []string{"A", "B"} {
		c := contestOf(Undecided, Undecided)
		c.Master = 1
		if c.Answer(2, Need) || c.Answer(1, Need) || c.Award(2, "B") || c.Award(1, "Z") || c.Over() {
			t.Errorf("something was accepted: %+v", c)
		}
		if !c.Award(1, name) || !c.Over() || c.Award(1, "A") {
			t.Errorf("an award is not final: %+v", c)
		}
		if winner, _, _ := c.Decide(dice.New(1, "test")); winner.Name != name {
			t.Errorf("%q has what was awarded to %s", winner.Name, name)
		}
	}
}
