package spell

import (
	"slices"
	"testing"

	"example.com/undercroft/game/internal/rules/stats"
	"example.com/undercroft/game/wire"
)

func TestAurasShowByTheirKindOrAsThePackSaysAndTheMostPressingFirst(t *testing.T) {
	ember := &Ability{Effects: []Effect{{Kind: "damage_over_time", Condition: &Look{Name: "burning", Glyph: "*", Tone: "warning"}}}}
	find := func(id string) *Ability { return map[string]*Ability{"ember": ember}[id] }
	got := new(Rules).Show([]Aura{
		{Ability: "gone", Kind: "damage_over_time", Harmful: true}, {Kind: "slow", Harmful: true}, {Kind: "slow", Harmful: true},
		{Kind: "stun", Harmful: true}, {Ability: "ember", Kind: "damage_over_time", Harmful: true}, {Kind: "bonus"},
	}, find)
	want := []wire.Condition{{Name: "burning", Glyph: '*', Tone: wire.Warning}, stun.aura.look, slow.aura.look, afflicted}
	if !slices.Equal(got.List, want) {
		t.Errorf("they show as %v, want %v", got.List, want)
	}
	equal(t, "a bonus, and a kind from a later release", new(Rules).Show([]Aura{{Kind: "bonus"}, {Kind: "unheard_of"}}, find), nil)
}

func TestAnEffectIsDescribedByItsAmountAndLabel(t *testing.T) {
	for want, e := range map[string]Effect{
		"15 damage over time": {Kind: "damage_over_time", Amount: formula("level"), Duration: 10, Every: 2},
		"travel to a shrine":  {Kind: "taxi"},
		"-3 It":               {Kind: "bonus", Amount: formula("-level")},
		"shoves 3":            {Kind: "knock_back", Amount: formula("level")},
		"pulls 3":             {Kind: "knock_back", Amount: formula("-level")},
		"calls It x3":         {Kind: "summon", Amount: formula("level")},
		"casts It":            {Kind: "proxy"},
		"":                    {Kind: "quest_credit"},
	} {
		equal(t, string(e.Kind), new(Rules).Describe(&e, stats.Values{3}, "It").Text, want)
	}
}
