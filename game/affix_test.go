package game

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

const affixes = `
[affix]
keen = { name = "keen", price = 10, bonuses.might = 10 }
heavy = { name = "heavy", swaps = [{ from = "smash", to = "crush" }] }
sparks = { name = "of sparks", suffix = true, triggers = [{ on = "hit", ability = "spark" }] }
`

// wielding has Ada come back wearing an item.
func (s *stage) wielding(item Item) {
	c, _ := s.Character(ada)
	s.apply(Input{Kind: Quit, Who: ada})
	c.Items = []Item{item}
	s.apply(Input{Kind: Join, Character: &c})
}

func TestAffixesSwapAndTriggerEvenAfterASnapshot(t *testing.T) {
	s := newMarket(t, affixes, "At")
	s.wielding(Item{ID: 1, Kind: "sword", Worn: "hand", Affixes: "heavy sparks"})
	snapshot, err := s.stores.World.Snapshot()
	equal(t, "the snapshot's error", err, nil)
	equal(t, "the restore's error", s.restore(snapshot), nil)

	s.once(ada, 2)
	if crush, spark := s.amounts("hit", "crush"), s.amounts("hit", "spark"); !slices.Equal(crush, []int{50}) || !slices.Equal(spark, []int{1}) {
		t.Errorf("Crush did %v and Spark %v", crush, spark)
	}
	equal(t, "the name", s.self(ada).Sheet.Gear[0].Item.Name, "heavy sword of sparks")
}

func TestAChangedPackReachesAnItemAlreadyFound(t *testing.T) {
	sword := Item{ID: 1, Kind: "sword", Worn: "hand", Level: 3, Affixes: "keen"}
	for what, c := range map[string]struct {
		pack, name string
		bonus      int
	}{
		"as found": {affixes, "keen sword", 6 + 12},
		"retuned":  {strings.Replace(affixes, "might = 10", "might = 20", 1), "keen sword", 6 + 24},
		"removed":  {"", "sword", 6},
	} {
		s := newMarket(t, c.pack, "A.")
		s.wielding(sword)
		saved, _ := s.Character(ada)
		equal(t, what+": might", s.stat(ada, "Might").Bonus, c.bonus)
		equal(t, what+": the name", s.pack.NameOf(sword), c.name)
		equal(t, what+": the saved item", saved.Items[0], sword)

		s.handle(ada, wire.UseItem, sword.ID)
		s.handle(ada, wire.UseItem, sword.ID)
		s.wantLine(ada, "The "+c.name+" needs level 3.")
	}
}
