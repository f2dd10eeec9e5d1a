package goods_test

import (
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/goods"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

func TestEachMintedItemHasItsOwnIDAndIsAudited(t *testing.T) {
	w, _ := newWorld(t, "A")
	w.Provide(&goods.Mint{Luck: 400})
	mint := systemtest.Build[goods.Mint](w)
	first, second := mint.New("gem"), mint.Make(prize)
	w.Equal("ids", []wire.ItemID{w.Items.Get(first).ID, w.Items.Get(second).ID}, []wire.ItemID{101, 102})
	w.Equal("the last audit", []any{w.Out.Events[1].Verb, w.Out.Events[1].Amount}, []any{"minted", 102})
}

func TestEveryChangeOfGoldIsAuditedAndNoChangeIsNot(t *testing.T) {
	w, _ := newWorld(t, "A")
	for _, gold := range []int{9, 0, -4} {
		systemtest.Build[goods.Purses](w).Add(w.Ada, gold, record.Cause{})
	}
	w.Equal("gold", w.Players.Record(w.Ada).Gold, 5)
	w.Equal("audits", len(w.Out.Events), 2)
}

func TestAGiftThatDoesNotFitIsMailed(t *testing.T) {
	w, _ := newWorld(t, "A")
	for _, kind := range []string{"vial", "gem", "vial", "sword"} {
		systemtest.Build[goods.Bags](w).Give(w.Ada, kind, record.Cause{})
	}
	w.Equal("carried", len(carried(w, w.Ada)), 3)
	w.Equal("letters", w.Out.Letters, []record.Letter{{To: 'A', Item: record.Item{ID: 4, Kind: "sword"}, Gold: 5, Note: "Your bag was full."}})
}

func TestLoadingKeepsEveryItemAndWearsOneInASlot(t *testing.T) {
	w, _ := newWorld(t, "A")
	lost := record.Item{ID: 3, Kind: "lost", Worn: "tail", Level: 2, Affixes: "keen"}
	systemtest.Build[goods.Bags](w).Load(w.Ada, []record.Item{{ID: 1, Kind: "sword", Worn: "fist"}, {ID: 2, Kind: "maul", Worn: "hand"}, lost, prize})
	w.Equal("saved", carried(w, w.Ada), []record.Item{{ID: 1, Kind: "sword", Worn: "hand"}, {ID: 2, Kind: "maul"}, lost, prize})
}

func TestWearingSomethingPutsTheOldOneInTheBag(t *testing.T) {
	w, _ := newWorld(t, "A")
	sword, maul := w.Carry(w.Ada, record.Item{Kind: "sword", Worn: "hand"}), w.Carry(w.Ada, record.Item{Kind: "maul"})
	systemtest.Build[goods.Gear](w).Use(w.Ada, maul)
	w.Equal("worn", []bool{w.Items.Worn(sword), w.Items.Worn(maul)}, []bool{false, true})
	w.WantCalls("recompute Ada")
}

func TestGearIsRefusedInAFightAndBelowItsOwnLevel(t *testing.T) {
	w, f := newWorld(t, "A")
	gear := systemtest.Build[goods.Gear](w)
	gear.Use(w.Ada, w.Carry(w.Ada, prize))
	f.hunted = true
	gear.Use(w.Ada, w.Carry(w.Ada, record.Item{Kind: "sword"}))
	w.Equal("lines", w.Lines(w.Ada), []string{"The keen sword of sparks needs level 3.", "You cannot change gear in a fight."})
	w.Equal("in the hand", w.Items.InSlot(w.Ada, "hand"), ecs.Entity(0))
}

func TestQuaffingTakesTheSmallestPotionThatClosesTheWound(t *testing.T) {
	for wound, want := range map[int]string{10: "sip", 11: "gulp", 90: "gulp"} {
		w, _ := newWorld(t, "A")
		w.Carry(w.Ada, record.Item{Kind: "flask"})
		w.Carry(w.Ada, record.Item{Kind: "vial"})
		w.Healths.Get(w.Ada).Value -= wound
		systemtest.Build[goods.Consumables](w).Quaff(w.Ada)
		w.WantCalls("cast Ada " + want)
		w.Equal("potions left", w.Items.Len(), 1)
	}
}

func TestAConsumableIsSpentOnlyAsItsCastLands(t *testing.T) {
	w, f := newWorld(t, "A")
	gear, bandage := systemtest.Build[goods.Gear](w), w.Carry(w.Ada, record.Item{Kind: "bandage"})
	f.refusal = spell.ErrNotReady
	gear.Use(w.Ada, bandage)
	w.WantLine(w.Ada, "The bandage is not ready.")
	f.refusal = nil
	gear.Use(w.Ada, bandage)
	w.WantCalls("cast Ada bind")
	w.Equal("items while it is cast", w.Items.Len(), 1)

	spend := func() bool { return gear.Consumables.Spend(w.Ada, bandage, w.Pack.Abilities.Get("bind")) }
	w.Equal("spent, and spent again", []bool{spend(), spend()}, []bool{true, false})
	w.Equal("items", w.Items.Len(), 0)
}
