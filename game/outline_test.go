package game

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

// editedMarket is the market pack with some more TOML, and then pairs of old and new text.
func editedMarket(t *testing.T, more string, edits ...string) *Pack {
	t.Helper()
	pack, err := PackFromFiles(map[string]string{"market.toml": strings.NewReplacer(edits...).Replace(market + more)})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// marketWithFloors is the market pack with other floors, by id from the top.
// Each has a shrine, and is named after its id without any "_new".
func marketWithFloors(t *testing.T, ids string) *Pack {
	t.Helper()
	text, _, _ := strings.Cut(market, "[floor.top]")
	for i, id := range strings.Fields(ids) {
		text += fmt.Sprintf("[floor.%s]\nname = %q\ndepth = %d\nfixtures = ['shrine']\n", id, strings.TrimSuffix(id, "_new"), i+1)
	}
	pack, err := PackFromFiles(map[string]string{"market.toml": text})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// under stores Ada's record, and has her come back under another pack.
func (s *stage) under(pack *Pack) *stage {
	s.t.Helper()
	c, _ := s.Character(ada)
	return comeBack(s.t, pack, c)
}

func comeBack(t *testing.T, pack *Pack, c Character) *stage {
	t.Helper()
	var stored Character
	text, err := json.Marshal(c)
	if err == nil {
		err = json.Unmarshal(text, &stored)
	}
	if err != nil {
		t.Fatal(err)
	}
	return newFloor(t, pack, pack.Adapt(stored).Depth, stored)
}

// whereabouts is Ada's floor, her deepest depth and the floors of her shrines.
func (s *stage) whereabouts() string {
	sheet := s.self(ada).Sheet
	text := fmt.Sprintf("on %s, deepest %d, shrines", s.pack.defs.Floor(s.spec.ID.Depth).Name, sheet.Deepest)
	for _, shrine := range sheet.Shrines {
		text += " " + shrine.Floor
	}
	return text
}

func (s *stage) progressIn(id string) (have []int) {
	quests := s.self(ada).Sheet.Quests
	for _, o := range quests[slices.IndexFunc(quests, func(q wire.Quest) bool { return q.ID == id })].Objectives {
		have = append(have, o.Have)
	}
	return have
}

func TestWhatWasEarnedOnAFloorFollowsIt(t *testing.T) {
	first := marketWithFloors(t, "a b c d")
	for floors, want := range map[string]string{
		"a b c d":     "on c, deepest 3, shrines a b c",
		"a x b c d":   "on c, deepest 4, shrines a b c",
		"x a b c d":   "on c, deepest 4, shrines a b c",
		"a c d":       "on c, deepest 2, shrines a c",
		"a d c b":     "on c, deepest 4, shrines a c b",
		"a b d":       "on a, deepest 2, shrines a b",
		"a b x d":     "on a, deepest 2, shrines a b",
		"a b c_new d": "on c, deepest 3, shrines a b c",
	} {
		s := newFloor(t, first, 1, NewCharacter(ada, "Ada")).descend().descend()
		before, _ := s.Character(ada)
		s = s.under(marketWithFloors(t, floors))
		equal(t, "with the floors "+floors+", Ada", s.whereabouts(), want)

		after, _ := s.under(first).Character(ada)
		if after.Deepest != 3 || !slices.Equal(after.Shrines, before.Shrines) || !slices.Equal(after.Charts[2].Seen, before.Charts[2].Seen) {
			t.Errorf("once the floors %s are undone, she has %+v", floors, after)
		}
	}
}

func TestSomeoneOnTheStairsArrivesOnTheFloorThatTheySetOutFor(t *testing.T) {
	s := newFloor(t, marketWithFloors(t, "a b"), 1, NewCharacter(ada, "Ada"))
	s.descend()
	equal(t, "Ada", comeBack(t, marketWithFloors(t, "a x b"), s.left[0]).whereabouts(), "on b, deepest 3, shrines a b")
}

func TestAResizedFloorKeepsItsShrineAndHasHerAtItsEntrance(t *testing.T) {
	s := newFloor(t, editedMarket(t, ""), 1, NewCharacter(ada, "Ada"))
	s.put(ada, s.systems.board.Map.Down)
	s = s.under(editedMarket(t, "", "depth = 1", "depth = 1\nwidth = 50"))
	equal(t, "Ada", s.whereabouts(), "on Top, deepest 1, shrines Top")
	equal(t, "her place", s.self(ada).At, s.systems.board.Map.Up)
}

const (
	goats   = "{ kind = 'kill', creature = 'goat', count = 5, text = 'Goats' }"
	vials   = "{ kind = 'use', item = 'vial', count = 5, text = 'Vials' }"
	dummies = "{ kind = 'kill', creature = 'dummy', count = 5, text = 'Dummies' }"
)

func chores(objectives ...string) string {
	return "[quest.chores]\nname = 'Chores'\ngold = 100\nobjectives = [" + strings.Join(objectives, ", ") + "]\n"
}

func TestProgressInAQuestFollowsItsObjective(t *testing.T) {
	for more, want := range map[string][]int{
		chores(vials, goats):                               {1, 3},
		chores(dummies, goats, vials):                      {0, 3, 1},
		chores(vials):                                      {1},
		chores(dummies, vials):                             {0, 1},
		chores(strings.Replace(goats, "5", "2", 1), vials): {2, 1},
		"": nil,
	} {
		s := newMarket(t, chores(goats, vials), "Ag")
		for range 3 {
			s.fell('g', ada)
		}
		s.handle(ada, wire.UseItem, s.give(ada, "vial"))
		s = s.under(marketPack(t, more))
		if more != "" && !slices.Equal(s.progressIn("chores"), want) {
			t.Errorf("progress is %v, want %v, in %s", s.progressIn("chores"), want, more)
		}
		if got := s.under(marketPack(t, chores(goats, vials))).progressIn("chores"); !slices.Equal(got, []int{3, 1}) {
			t.Errorf("progress is %v once this is undone: %s", got, more)
		}
	}
}

func TestARecordFromBeforeLabelsIsReadByTheOutlineOfItsDay(t *testing.T) {
	var old Character
	record := `{"version":1,"id":65,"name":"Ada","level":2,"depth":2,"deepest":2,"shrines":[1],"slots":["hit","","","","",""],
		"quests":{"chores":{"status":"active","progress":[3,1]}}}`
	if err := json.Unmarshal([]byte(record), &old); err != nil {
		t.Fatal(err)
	}
	then := marketPack(t, chores(goats, vials))
	now := editedMarket(t, chores(vials, goats), "depth = 2", "depth = 3", "depth = 3", "depth = 2")
	outline := then.Outline()
	for how, s := range map[string]*stage{
		"played before the change": comeBack(t, then, old).under(now),
		"away until after it":      comeBack(t, now, outline.Label(old)),
	} {
		equal(t, "Ada, "+how, fmt.Sprint(s.whereabouts(), s.progressIn("chores")), "on Open, deepest 3, shrines Top[1 3]")
	}
}

func TestLevelsOutlastAChangedCurveOrCap(t *testing.T) {
	for edit, want := range map[string][2]int{
		"to_next = 100":                 {7, 50},
		"to_next = 9000":                {3, 450},
		"to_next = 1000\nmax_level = 2": {3, 450},
	} {
		s := newMarket(t, "", "A")
		s.behind(func() { s.systems.experience.Earn(s.stores.Players.ByID[ada], 2450) })
		self := s.under(editedMarket(t, "", "to_next = 1000", edit)).self(ada)
		equal(t, "her level and experience with "+edit, [2]int{self.Level, self.Experience}, want)
	}
}

func TestGoodsOutlastSmallerBagsAndOtherSlots(t *testing.T) {
	for _, c := range []struct {
		edits     []string
		worn, bag int
	}{
		{[]string{`"hand"`, `"fist"`}, 2, 3},
		{[]string{"bag_size = 3", "bag_size = 1", "stack = 2", "stack = 1"}, 2, 4},
		{[]string{`, "neck"]`, "]", `slot = "neck"`, `slot = "hand"`}, 1, 4},
		{[]string{"\ncharm = ", "\nother = "}, 1, 3},
	} {
		s := newMarket(t, "", "A")
		s.handle(ada, wire.UseItem, s.give(ada, "sword"))
		s.handle(ada, wire.UseItem, s.give(ada, "charm"))
		s.give(ada, "vial", "vial", "gem", "flask")
		s = s.under(editedMarket(t, "", c.edits...))
		sheet := s.self(ada).Sheet
		worn := slices.DeleteFunc(slices.Clone(sheet.Gear), func(g wire.Gear) bool { return g.Item == nil })
		equal(t, fmt.Sprint("what she wears and carries after ", c.edits), [2]int{len(worn), len(sheet.Bag)}, [2]int{c.worn, c.bag})
		back, _ := s.under(marketPack(t, "")).Character(ada)
		equal(t, "her items once that is undone", len(back.Items), 6)
	}
}

func TestAnAbilityThatIsPutBackIsOnItsKeyAgain(t *testing.T) {
	s := newMarket(t, "", "A")
	s.do(ada, wire.Intent{Kind: wire.SetSlot, Slot: 4, Name: "smash"})
	s = s.under(editedMarket(t, "", `["hit", "smash"]`, `["hit"]`, `from = "smash", to = "crush" }, { `, ""))
	equal(t, "key 5 without it", s.self(ada).Sheet.Slots[4].ID, "")
	equal(t, "key 5 with it", s.under(marketPack(t, "")).self(ada).Sheet.Slots[4].ID, "smash")
}
