package game

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"example.com/undercroft/game/internal/rules/loot"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/wire"
)

// releasedCharacter is a record that the first release wrote, in a world with seed 1. It has
// explored some of every floor, and is one deed short of each objective of nearly every quest.
func releasedCharacter(t *testing.T) (c Character) {
	t.Helper()
	text, err := os.ReadFile("testdata/release1/veteran.json")
	if err == nil {
		err = json.Unmarshal(text, &c)
	}
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAReleasedCharacterLosesOnlyTheChartOfARemadeFloor(t *testing.T) {
	old := releasedPack(t)
	outline := old.Outline()
	for depth := 1; depth <= old.Depths(); depth++ {
		stored := outline.Label(releasedCharacter(t))
		stored.Depth, stored.At = depth, new(newFloor(t, old, depth).systems.board.Map.Rooms[0].Centre)
		before, _ := comeBack(t, old, stored).Character(ada)
		s := comeBack(t, DefaultPack(), stored)
		after, _ := s.Character(ada)

		place, chart := *stored.At, before.Charts[depth]
		if depth > 1 {
			fresh := NewCharacter(ada, "Ada")
			fresh.Depth = depth
			newcomer, _ := newFloor(t, s.pack, depth, fresh).Character(ada)
			place, chart = s.systems.board.Map.Up, newcomer.Charts[depth]
		}
		equal(t, fmt.Sprint("her place on depth ", depth), s.self(ada).At, place)
		equal(t, fmt.Sprint("her chart of depth ", depth), fmt.Sprint(after.Charts[depth]), fmt.Sprint(chart))
		earned := func(c Character) string {
			return fmt.Sprint(c.Level, c.Experience, c.Gold, c.Depth, c.Deepest, c.Shrines, c.Bosses, c.Slots, c.Items, c.Played)
		}
		equal(t, fmt.Sprint("what she has on depth ", depth), earned(after), earned(before))
		for id, q := range before.Quests {
			equal(t, "the quest "+id, fmt.Sprint(after.Quests[id]), fmt.Sprint(q))
		}
	}
}

func TestAReleasedCharactersQuestsCanAllBeFinished(t *testing.T) {
	old, now := releasedPack(t), DefaultPack()
	equal(t, "the warnings, which name any quest that nobody can finish", fmt.Sprint(now.Warnings()), "[]")
	for _, was := range old.defs.Quests.List {
		is := now.defs.Quests.Get(was.ID)
		if is == nil {
			t.Errorf("the quest %s is gone", was.ID)
			continue
		}
		for _, o := range was.Objectives {
			if !slices.ContainsFunc(is.Objectives, func(kept quest.Objective) bool { return kept.Deed() == o.Deed() && kept.Count <= o.Count }) {
				t.Errorf("the quest %s no longer counts %+v, or asks for more", was.ID, o.Deed())
			}
			if from, to := homeOf(old, o), homeOf(now, o); from != to {
				t.Errorf("what the quest %s counts as %+v has moved from depth %v to %v", was.ID, o.Deed(), from, to)
			}
		}
	}
}

// homeOf is the first floor of the main way that has what an objective asks one to kill, to
// take from the dead or to talk to.
func homeOf(pack *Pack, o quest.Objective) wire.FloorAddress {
	what := o.Deed().What
	has := func(creature string) bool {
		kind := pack.defs.Creatures.Get(creature)
		return kind != nil && (creature == what || o.Kind == quest.Collect && slices.ContainsFunc(kind.Loot, func(table string) bool {
			return slices.ContainsFunc(pack.defs.Loot.Get(table).Drops, func(d loot.Drop) bool { return d.Item == what })
		}))
	}
	for depth := 1; depth <= pack.Depths(); depth++ {
		if f := pack.defs.Floor(depth); has(f.Boss) || slices.ContainsFunc(f.AllCreatures, has) || slices.Contains(f.AllFixtures, what) {
			return f.Address()
		}
	}
	return wire.FloorAddress{}
}

func TestAReleasedCharactersItemsAndAbilitiesAreAllStillDefined(t *testing.T) {
	old, now := releasedPack(t).defs, DefaultPack().defs
	for _, item := range old.Items.List {
		equal(t, "whether there is an item "+item.ID, now.Items.Get(item.ID) != nil, true)
	}
	for _, id := range old.PlayerAbilities() {
		equal(t, "whether players learn "+id, slices.Contains(now.PlayerAbilities(), id), true)
	}
}
