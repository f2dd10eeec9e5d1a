package record_test

import (
	"encoding/json"
	"slices"
	"testing"

	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func TestAPlainItemIsStoredAsItAlwaysWas(t *testing.T) {
	for want, item := range map[string]record.Item{
		`{"id":1,"kind":"sword"}`:                                   {ID: 1, Kind: "sword"},
		`{"id":1,"kind":"sword","level":3,"affixes":"keen sparks"}`: {ID: 1, Kind: "sword", Level: 3, Affixes: "keen sparks"},
	} {
		if got, err := json.Marshal(item); err != nil || string(got) != want {
			t.Errorf("got %s (%v), want %s", got, err, want)
		}
	}
}

func TestAnItemIsNamedByWhatThePackHasOfIt(t *testing.T) {
	for want, item := range map[string]record.Item{
		"keen sword of sparks": {Kind: "sword", Affixes: "sparks keen"},
		"keen sword":           {Kind: "sword", Affixes: "lost keen"},
		"lost":                 {Kind: "lost", Affixes: "keen"},
	} {
		if got := record.ItemName(systemtest.Pack(t), item); got != want {
			t.Errorf("%+v is called %q, want %q", item, got, want)
		}
	}
}

func TestChangingACloneLeavesTheOriginal(t *testing.T) {
	c := record.Character{At: &wire.Point{X: 1}, Items: []record.Item{{Kind: "gem"}}, Vitals: map[string]int{"health": 5}}
	clone := record.Clone(&c)
	clone.At.X, clone.Items[0].Kind, clone.Vitals["health"] = 9, "sword", 0
	if c.At.X != 1 || c.Items[0].Kind != "gem" || c.Vitals["health"] != 5 {
		t.Errorf("the original is %+v", c)
	}
}

func TestProgressFollowsAFloorThatHasMoved(t *testing.T) {
	c := record.Adapt(systemtest.Pack(t), record.Character{Depth: 5, Deepest: 5, Shrines: []int{5}, Floors: []record.Floor{{ID: "hall", Depth: 5}}})
	if c.Depth != systemtest.Hall || c.Deepest != systemtest.Hall || !slices.Equal(c.Shrines, []int{systemtest.Hall}) {
		t.Errorf("got %+v", c)
	}
}

func TestACharacterWhoseFloorIsGoneIsAtTheEntranceAndKeepsWhatItEarnedThere(t *testing.T) {
	c := record.Adapt(systemtest.Pack(t), record.Character{
		Depth: 2, Deepest: 2, At: &wire.Point{X: 3}, Shrines: []int{2}, Floors: []record.Floor{{ID: "moat", Name: "Moat", Depth: 2}},
	})
	if c.Depth != 1 || c.At != nil || len(c.Shrines) != 0 || len(c.Floors) != 1 || !c.Floors[0].Removed.Shrine {
		t.Errorf("got %+v", c)
	}
}
