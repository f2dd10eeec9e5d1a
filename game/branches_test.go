package game

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/wire"
)

// mainWayFiles is the built-in pack without its side branches.
func mainWayFiles() map[string]string {
	files := DefaultPack().Files()
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasPrefix(name, "branch_") })
	return files
}

// lairOf is the last floor of one of the built-in branches, and the prize of the quest for its boss.
func lairOf(t *testing.T, branch string) (lair *content.Floor, prize Item) {
	t.Helper()
	defs := DefaultPack().defs
	i := slices.IndexFunc(defs.Floors.List, func(f *content.Floor) bool { return f.Branch == branch && f.Last() })
	lair = defs.Floors.List[i]
	quest := defs.Quests.Get(lair.Boss)
	if quest == nil || len(quest.Items) == 0 {
		t.Fatalf("%s does not end in a boss whose quest pays a prize", branch)
	}
	return lair, Item{ID: 1, Kind: quest.Items[0], Worn: defs.Items.Get(quest.Items[0]).Slot}
}

func TestDeletingABranchsFileCostsThoseInItNothing(t *testing.T) {
	pack := DefaultPack()
	equal(t, "the number of branches", len(pack.Branches()), 4)
	for _, branch := range pack.Branches() {
		files := pack.Files()
		delete(files, "branch_"+branch+".toml")
		without, err := PackFromFiles(files)
		if err != nil || len(without.Warnings()) > 0 || slices.Contains(without.Branches(), branch) {
			t.Fatalf("the pack does not do without the file of %s: %v", branch, err)
		}
		if branch == "tiltyard" { // it has no boss, no quest and no shrine to lose
			continue
		}
		lair, prize := lairOf(t, branch)
		c := pack.Veteran(NewCharacter(ada, "Ada"), lair.Address(), "")
		c.Gold, c.Items, c.Bosses = 77, []Item{prize}, []string{lair.Boss}
		c.Quests = map[string]Quest{lair.Boss: {Status: "done"}}
		before, _ := enterStored(t, pack, c).Character(ada)

		meanwhile, _ := enterStored(t, without, before).Character(ada)
		equal(t, "where Ada is without "+branch, meanwhile.Floor().String(), "1")

		after, _ := enterStored(t, pack, meanwhile).Character(ada)
		holdings := func(c Character) []any {
			return []any{c.Level, c.Gold, c.Items, c.Bosses, c.Quests[lair.Boss], c.ProgressOn(lair.Address())}
		}
		if !reflect.DeepEqual(holdings(after), holdings(before)) || !after.ProgressOn(lair.Address()).Shrine {
			t.Errorf("in %s Ada had %+v, and on its return has %+v", branch, holdings(before), holdings(after))
		}
	}
}

func TestABranchsBeatenBossLeavesTheWayBackAsTheGoal(t *testing.T) {
	pack := DefaultPack()
	lair, _ := lairOf(t, pack.Branches()[0])
	c := pack.Veteran(NewCharacter(ada, "Ada"), lair.Address(), "")
	c.Bosses = []string{lair.Boss}
	s := enterStored(t, pack, c)
	equal(t, "the goal", s.self(ada).Goal, "Take the stairs back (>), or /rematch")
	quest := s.self(ada).Sheet.Quests[0]
	s.do(ada, wire.Intent{Kind: wire.Track, Name: quest.ID})
	equal(t, "the goal with a quest tracked", s.self(ada).Goal, quest.Objectives[0].Text)
}
