package game

import (
	"testing"

	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const forge = `
fixture.smith = { name = "smith", glyph = "%", smith = true }
affix.keen = { name = "keen", price = 80, bonuses.might = 1 }
affix.stout = { name = "stout", price = 80, bonuses.hp = 1 }
affix.late = { name = "late", level = 50, bonuses.hp = 1 }
affix.holy = { name = "holy", slots = ["neck"], bonuses.hp = 1 }
affix.sparks = { name = "of sparks", suffix = true, about = "Hits deal {amount} more.", triggers = [{ on = "hit", ability = "spark" }] }
loot.arms = { fine = 30, rare = 10, drops = [{ item = "sword" }, { item = "maul" }] }
creature.brute = { name = "brute", level = 6 }
floor.deep = { name = "Deep", depth = 4, dwellers = [{ creature = "brute" }] }
`

func TestGearDropsPlainFineOrRareAtTheFloorsLevelAndRelicsAsTheyAre(t *testing.T) {
	pack, d, count := marketPack(t, forge).defs, dice.New(1, "test"), map[wire.Rarity]int{}
	for range 2000 {
		_, drop := pack.RollLoot("arms", pack.Floors.Get("deep"), nil, d)
		it := record.Instance(pack, record.Dropped(drop))
		count[it.Rarity()]++
		if want := map[string]int{"sword": 6, "maul": 1}[it.ID]; it.Level != want || it.ID == "maul" && len(it.Affixes) > 0 {
			t.Fatalf("dropped %+v", drop)
		}
		for i, affix := range it.Affixes {
			if affix.ID == "late" || affix.ID == "holy" || i == 1 && affix.Suffix == it.Affixes[0].Suffix {
				t.Fatalf("dropped %+v", drop)
			}
		}
	}
	for rarity, want := range map[wire.Rarity]int{"": 600, wire.Fine: 300, wire.Rare: 100, wire.Relic: 1000} {
		if got := count[rarity]; got < want*8/10 || got > want*12/10 {
			t.Errorf("%d of 2000 are %q, want about %d", got, rarity, want)
		}
	}
}

func TestASmithChangesOneAffixForGoldAndKeepsTheRest(t *testing.T) {
	s := newMarket(t, forge, "%A..")
	smith := s.stores.World.Spawn()
	s.stores.Fixtures.Add(smith, state.Fixture{Kind: "smith"})
	s.systems.mover.Place(smith, state.Body{Name: "smith", Kind: wire.Fixture, At: s.marks['%']})
	s.wielding(Item{ID: 5, Kind: "sword", Worn: "hand", Affixes: "keen lost sparks"})
	worn := func() *wire.Item { return s.self(ada).Sheet.Gear[0].Item }
	id := worn().ID
	reroll := func(affix string) { s.do(ada, wire.Intent{Kind: wire.Reroll, Item: id, Name: affix}) }
	equal(t, "its text", worn().About, "Keen: +1 Might. Of sparks: Hits deal 1 more.")

	reroll("keen")
	s.wantLine(ada, "costs 30 gold")
	s.enrich(ada, 100)
	reroll("stout")
	s.wantLine(ada, "no such affix")
	reroll("sparks")
	s.wantLine(ada, "Nothing else would take")
	reroll("keen")
	c, _ := s.Character(ada)
	equal(t, "the item", c.Items[0], Item{ID: id, Kind: "sword", Worn: "hand", Affixes: "stout lost sparks"})
	equal(t, "gold and health", [2]int{s.gold(ada), s.self(ada).MaxHealth}, [2]int{70, 101})

	s.walk(ada, wire.East, wire.East)
	reroll("stout")
	s.wantLine(ada, "no smith beside you")
}

func TestOneIntentSellsWhatIsPlainlyWorseAndNothingElse(t *testing.T) {
	s := newMarket(t, forge+`item.twig = { name = "twig", price = 8, slot = "hand", bonuses.might = 1 }`, "&A")
	s.wielding(Item{ID: 5, Kind: "sword", Worn: "hand"})
	s.give(ada, "twig", "sword", "maul", "charm", "gem")
	s.ask(ada, wire.SellWorse, "")
	s.wantItems(ada, "sword* maul charm gem")
	equal(t, "gold, and what can be bought back", [2]int{s.gold(ada), len(s.self(ada).Sheet.Sold)}, [2]int{7, 2})
	s.ask(ada, wire.SellWorse, "")
	s.wantLine(ada, "Nothing in your bag")
}

func TestSellingWhatIsWorseTakesASpareRelicAndLeavesWhatHasALostAffix(t *testing.T) {
	s := newMarket(t, forge+`item.relic = { name = "relic", rare = true, slot = "hand", bonuses.might = 50 }
item.curio = { name = "curio", rare = true, slot = "hand", bonuses.might = 1 }`, "&A")
	s.wielding(Item{ID: 5, Kind: "relic", Worn: "hand"})
	s.give(ada, "relic", "curio")
	s.behind(func() {
		s.systems.bags.Stow(s.stores.Players.ByID[ada], s.systems.mint.Make(Item{Kind: "sword", Affixes: "lost"}), Cause{})
	})
	s.ask(ada, wire.SellWorse, "")
	s.wantItems(ada, "relic* curio sword")
}
