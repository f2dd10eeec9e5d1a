package quest

import (
	"slices"
	"testing"
)

func TestAQuestIsOpenAfterItsPrerequisitesUntilItIsTaken(t *testing.T) {
	type log = map[string]Status
	q := Quest{ID: "q", After: []string{"a", "b"}, Level: 2}
	for _, c := range []struct {
		log   log
		level int
		open  bool
	}{
		{log{"a": Done, "b": Done}, 2, true},
		{log{"a": Done, "b": Done}, 1, false},
		{log{"a": Done}, 2, false},
		{log{"a": Done, "b": Active}, 2, false},
		{log{"a": Done, "b": Done, "q": Abandoned}, 2, true},
		{log{"a": Done, "b": Done, "q": Active}, 2, false},
		{log{"a": Done, "b": Done, "q": Done}, 2, false},
	} {
		read := func(id string) (Entry, bool) { return Entry{Status: c.log[id]}, c.log[id] != "" }
		if q.Open(read, c.level) != c.open {
			t.Errorf("at level %d with %v, Open is %v", c.level, c.log, !c.open)
		}
	}
}

var cull = Quest{Objectives: []Objective{
	{Kind: Kill, Creature: "rat", Text: "Rats", Count: 2},
	{Kind: Kill, Text: "Anything", Count: 3},
	{Kind: Credit, Token: "rung", Depth: 2, Text: "Ring", Count: 1},
}}

func TestProgressCountsWhatMatchesAndStopsAtItsTarget(t *testing.T) {
	entry := Entry{Status: Active}
	for _, c := range []struct {
		deed    Deed
		counted bool
		next    string
	}{
		{Deed{Talk, "rat", 1}, false, "Rats 0/2"},
		{Deed{Kill, "rat", 1}, true, "Rats 1/2"},
		{Deed{Kill, "rat", 5}, true, "Anything 2/3"},
		{Deed{Kill, "bat", 1}, true, "Ring"},
		{Deed{Kill, "rat", 1}, false, "Ring"},
		{Deed{Credit, "rung", 1}, false, "Ring"},
		{Deed{Credit, "rung", 2}, true, ""},
	} {
		var counted bool
		entry, counted = cull.Advance(entry, c.deed)
		if counted != c.counted || cull.Next(entry) != c.next {
			t.Errorf("after %v, counted is %v and next is %q", c.deed, counted, cull.Next(entry))
		}
	}
	if !slices.Equal(entry.Progress, []int{2, 3, 1}) {
		t.Errorf("progress is %v", entry.Progress)
	}
}

func TestOnlyAnActiveQuestAdvancesAndNeverInPlace(t *testing.T) {
	for _, status := range []Status{"", Active, Abandoned, Done} {
		entry := Entry{Status: status, Progress: []int{0, 0, 0}}
		if _, counted := cull.Advance(entry, Deed{Kind: Kill}); counted != (status == Active) || entry.Progress[1] != 0 {
			t.Errorf("counted is %v for %+v", counted, entry)
		}
	}
}

func TestProgressFromAnotherEditionOfAQuestIsKept(t *testing.T) {
	entry, _ := cull.Advance(Entry{Status: Active, Progress: []int{9, 0, 0, 4}}, Deed{Kind: Kill, What: "rat"})
	if !slices.Equal(entry.Progress, []int{9, 1, 0, 4}) || cull.Have(entry, 0) != 2 {
		t.Errorf("progress is %v, shown as %d", entry.Progress, cull.Have(entry, 0))
	}
}
