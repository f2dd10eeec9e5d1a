package loot

import (
	"maps"
	"testing"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/wire"
)

func plain(kind Item) *Instance { return new(Rules).Instance(&kind, 0, nil) }

func gear(p Powers) *Instance { return plain(Item{Slot: "hand", Powers: p}) }

var (
	tenPercent = Rules{LevelPercent: 10}

	blade  = &Item{Name: "blade", About: "Old.", Level: 3, Price: 100, Slot: "hand", Powers: Powers{Bonuses: map[string]int{"str": 10}}}
	keen   = &Affix{Name: "keen", Price: 10, Powers: Powers{Bonuses: map[string]int{"str": 10, "con": -10}}}
	sparks = &Affix{Name: "of sparks", Suffix: true, About: "Sparks fly.", Powers: Powers{Triggers: []trigger.Trigger{{On: trigger.Hit}}}}
	odd    = &Affix{Name: "odd", Powers: Powers{Swaps: []Swap{{From: "a", To: "b"}}}}
)

func TestAnItemIsItsKindAndItsAffixesEachGrownToItsLevel(t *testing.T) {
	it := tenPercent.Instance(blade, 5, []*Affix{keen, sparks})
	if it.Name != "keen blade of sparks" || it.Rarity() != wire.Rare ||
		it.Level != 5 || it.Price != 120+14 || !maps.Equal(it.Bonuses, map[string]int{"str": 12 + 14, "con": -14}) || len(it.Triggers) != 1 {
		t.Errorf("got %+v", it.Item)
	}
	if blade.Bonuses["str"] != 10 || len(blade.Bonuses) != 1 || blade.Special() {
		t.Errorf("the kind has become %+v", blade)
	}
}

func TestEachAffixSaysByNameWhatItAddsInPlaceOfFlavour(t *testing.T) {
	shown := []*stats.Stat{{ID: "str", Name: "STR"}, {ID: "con", Name: "CON"}}
	for want, affixes := range map[string][]*Affix{"Old.": nil, "Keen: +14 STR, -14 CON. Of sparks: Sparks fly.": {keen, sparks}} {
		if got := tenPercent.Instance(blade, 5, affixes).Explain(nil, nil, shown); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnAffixsTitleCanStandInASentence(t *testing.T) {
	if got := keen.Title() + " " + sparks.Title() + new(Affix).Title(); got != "Keen Sparks" {
		t.Errorf("got %q", got)
	}
}

func TestAnItemIsNeverBelowItsKindsLevel(t *testing.T) {
	if it := tenPercent.Instance(blade, 1, []*Affix{sparks}); it.Level != 3 || it.Bonuses["str"] != 10 {
		t.Errorf("got %+v", it.Item)
	}
}

func TestOnlyEquipmentHasLevelsAndAffixes(t *testing.T) {
	it := tenPercent.Instance(&Item{Name: "vial", Level: 1, Price: 8}, 9, []*Affix{keen})
	if it.Name != "vial" || it.Level != 1 || it.Price != 8 || it.Any() {
		t.Errorf("got %+v", it.Item)
	}
}

func TestGrowthStaysWithinTheLimitOfFormulas(t *testing.T) {
	rules, kind := Rules{LevelPercent: 100}, &Item{Level: 1, Slot: "hand", Powers: Powers{Bonuses: map[string]int{"str": stats.Limit}}}
	if got := rules.Instance(kind, 999, []*Affix{keen}).Bonuses["str"]; got != stats.Limit {
		t.Errorf("the bonus is %d", got)
	}
}

func TestTwoOfOneKindAreComparedByLevelAndAffixes(t *testing.T) {
	at := func(level int, affixes ...*Affix) *Instance { return tenPercent.Instance(blade, level, affixes) }
	for what, c := range map[string]struct {
		item, old *Instance
		want      wire.Verdict
	}{
		"a twin":                    {at(5, sparks), at(5, sparks), ""},
		"a level more":              {at(6, sparks, odd), at(5, odd, sparks), wire.Better},
		"a trigger more":            {at(3, sparks), at(3), wire.Better},
		"a trigger less":            {at(3), at(3, sparks), wire.Worse},
		"a swap more":               {at(3, odd), at(3), wire.Different},
		"a level for a trigger":     {at(6), at(5, sparks), wire.Different},
		"a bonus with its drawback": {at(3, keen), at(3), wire.Different},
	} {
		if got := c.item.Against(c.old); got != c.want {
			t.Errorf("%s is %q, want %q", what, got, c.want)
		}
	}
}
