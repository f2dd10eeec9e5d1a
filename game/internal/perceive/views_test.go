package perceive_test

import (
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/perceive"
	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/space"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/systemtest"
	"example.com/undercroft/game/wire"
)

// fakes answers all that perceive asks of other systems.
type fakes struct {
	lying []space.Entry
}

func (*fakes) Found(ecs.Entity) []*content.Floor              { return nil }
func (*fakes) WakingPlace(ecs.Entity) string                  { return "the stairs" }
func (f *fakes) Near(ecs.Entity, int) []space.Entry           { return f.lying }
func (*fakes) Name(ecs.Entity) string                         { return "something" }
func (*fakes) NoRoomFor(_, _ ecs.Entity) bool                 { return true }
func (*fakes) HasBusiness(fixture string, _ *wire.Quest) bool { return fixture == "warden" }
func (*fakes) Describe(*record.Character) ([]wire.Quest, string) {
	return []wire.Quest{{ID: "cull"}}, "Cull"
}

func newWorld(t *testing.T, drawing string) (*systemtest.World, *fakes) {
	t.Helper()
	w, f := systemtest.New(t, drawing), &fakes{}
	w.Provide(f, perceive.NewLore(w.Pack))
	return w, f
}

func view(w *systemtest.World, e ecs.Entity) *wire.View {
	v := new(wire.View)
	systemtest.Build[perceive.Views](w).Fill(v, e)
	return v
}

func names(actors []wire.Actor) (names []string) {
	for _, actor := range actors {
		names = append(names, actor.Name)
	}
	return names
}

func TestAViewHasWhoIsInSightNearestFirstAndThePartyWhereverItIs(t *testing.T) {
	w, _ := newWorld(t, "o.Ag#BC")
	w.Party(wire.Personal, w.Ada, w.Bob)
	v := view(w, w.Ada)
	w.Equal("actors", names(v.Actors), []string{"goat", "ogre"})
	w.Equal("party", names(v.Party), []string{"Bob"})
	w.Equal("actors of a survey", len(systemtest.Build[perceive.Views](w).Survey().Actors), 5)
}

func TestAnActorGivesAwayNothingThatIsOutOfSight(t *testing.T) {
	w, _ := newWorld(t, "Ag#B")
	w.Creatures.Get(w.Drawn('g')).Mind.Target = wire.EntityID(w.Bob)
	w.Bodies.Get(w.Drawn('g')).Step.From = w.At('B')
	goat := view(w, w.Ada).Actors[0]
	w.Equal("its marks", goat.Marks, wire.InCombat)
	w.Equal("whom it fights", goat.Fighting, wire.EntityID(0))
	w.Equal("where it came from", goat.Step.From, w.At('g'))
}

func TestAFixtureWithBusinessIsMarked(t *testing.T) {
	w, _ := newWorld(t, "A?&")
	actors := view(w, w.Ada).Actors
	w.Equal("marks", []wire.Marks{actors[0].Marks, actors[1].Marks}, []wire.Marks{wire.HasQuest, 0})
}

func TestOnlyTheDeadSeeADeathScreenWithThePotionsThatTheyHad(t *testing.T) {
	w, _ := newWorld(t, "AB")
	w.Carry(w.Ada, record.Item{Kind: "vial"})
	w.Carry(w.Ada, record.Item{Kind: "gem"})
	w.Fallen.Add(w.Ada, state.Fallen{Killer: "a goat", GoldLost: 3})
	w.Equal("Ada's", view(w, w.Ada).Self.Death, &wire.Death{Killer: "a goat", Place: "the stairs", GoldLost: 3, Potions: 1})
	w.Equal("Bob has none", view(w, w.Bob).Self.Death == nil, true)
}

func TestASheetIsSharedUntilItIsMarkedAndNeverChangedAfterwards(t *testing.T) {
	w, _ := newWorld(t, "A")
	first := view(w, w.Ada).Self.Sheet
	w.Equal("shared", view(w, w.Ada).Self.Sheet == first, true)
	w.Players.Record(w.Ada).Gold = 9
	w.Out.StatsChanged(w.Ada)
	w.Equal("gold, on the new and the old", []int{view(w, w.Ada).Self.Sheet.Gold, first.Gold}, []int{9, 0})
}

func TestTheBagShowsStacksAndHidesWhatThePackLacks(t *testing.T) {
	w, _ := newWorld(t, "A")
	for _, kind := range []string{"vial", "lost", "vial", "vial"} {
		w.Carry(w.Ada, record.Item{Kind: kind})
	}
	bag := view(w, w.Ada).Self.Sheet.Bag
	w.Equal("places, and the count in each", []int{len(bag), bag[0].Count, bag[1].Count}, []int{2, 2, 1})
}

func TestAnItemIsShownAsItselfInTheBagAtAMerchantAndInARoll(t *testing.T) {
	w, _ := newWorld(t, "A")
	prize := record.Item{ID: 77, Kind: "sword", Level: 3, Affixes: "keen lost sparks"}
	w.Carry(w.Ada, record.Item{Kind: "sword", Worn: "hand"})
	w.Carry(w.Ada, prize)
	w.Players.Record(w.Ada).Sold = []record.Sale{{Item: prize, Paid: 48}}
	stake := w.World.Spawn()
	w.Items.Put(stake, prize)
	w.Contests.Add(stake, state.Contest{Contest: loot.Contest{Entrants: []loot.Entrant{{ID: 'A'}}}})

	v := view(w, w.Ada)
	want := wire.Item{
		ID: 77, Kind: "sword", Name: "keen sword of sparks", Glyph: '*', Count: 1, Level: 3, Locked: true, Price: 48, Worth: 12,
		Slot: "hand", Special: true, Affixes: []string{"keen", "sparks"}, Verdict: wire.Better,
		Rare: true, Rarity: wire.Rare, AffixNames: []string{"keen", "of sparks"}, RerollPrice: 14,
		About:   "Keen: +6 Might.",
		Bonuses: []wire.Bonus{{Stat: "Might", Amount: 18}}, Changes: []wire.Bonus{{Stat: "Might", Amount: 8}},
	}
	w.Equal("in the bag", v.Self.Sheet.Bag[0], want)
	w.Equal("sold", v.Self.Sheet.Sold[0], want)
	w.Equal("at stake", v.Stakes[0].Item, want)
}

func TestLootSaysThereIsNoRoomOnlyWithinReach(t *testing.T) {
	w, f := newWorld(t, "Axy")
	for _, mark := range "xy" {
		item := w.World.Spawn()
		w.Items.Put(item, record.Item{Kind: "gem"})
		w.Lying.Add(item, state.Lying{At: w.At(mark)})
		f.lying = append(f.lying, space.Entry{ID: wire.EntityID(item), At: w.At(mark)})
	}
	shown := view(w, w.Ada).Loot
	w.Equal("no room", []bool{shown[0].NoRoom, shown[1].NoRoom}, []bool{true, false})
}
