package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/record"
	"example.com/undercroft/game/wire"
)

// zed died deep down, with more than the first floor could give.
func zed() Grave {
	return Grave{ID: 7, Name: "Zed", Level: 9, Depth: 1, Killer: "a rat", Opening: "Had a plan.", Closing: "Do better.", Remains: &Character{
		Level: 9, Calling: "warden",
		Items: []Item{{Kind: "potion"}, {Kind: "maul", Worn: "weapon"}, {Kind: "habit", Worn: "armour", Level: 9}},
	}}
}

func yan() Grave {
	return Grave{ID: 8, Name: "Yan", Level: 1, Depth: 1, Killer: "a bat", Remains: new(Character)}
}

// graveyard is the first floor of a built-in run, which Ada has entered with some graves.
func graveyard(t *testing.T, terms RunTerms, graves ...Grave) *runStage {
	t.Helper()
	s := newDelve(t, DefaultPack(), terms)
	s.joinWith(ada, graves...)
	return s
}

func (s *runStage) joinWith(who wire.CharacterID, graves ...Grave) {
	s.t.Helper()
	c, err := s.loaded.NewDelver(s.saved, Recruit{ID: who, Name: playerNames[who]})
	if err != nil {
		s.t.Fatal(err)
	}
	s.apply(Input{Kind: Join, Character: &c, Graves: graves})
}

// readGrave empties the floor, and has a player read the grave in one of its places.
func (s *runStage) readGrave(who wire.CharacterID, spot int) wire.Grave {
	s.t.Helper()
	for _, e := range s.creatures("") {
		if e != s.stores.Graveyard.Risen.Ghost {
			s.systems.spawner.Dismiss(e)
		}
	}
	s.put(who, s.stores.Graveyard.Spots[spot])
	for _, notice := range s.do(who, wire.Intent{Kind: wire.Use}).Notices {
		if grave, ok := notice.Event.(wire.Grave); ok && grave.Read {
			return grave
		}
	}
	s.t.Fatalf("no grave was read; logs: %v", s.logs)
	return wire.Grave{}
}

// wakeGhost has Ada disturb the first grave.
func (s *runStage) wakeGhost() wire.Ghost {
	s.t.Helper()
	grave := s.readGrave(ada, 0)
	s.do(ada, wire.Intent{Kind: wire.Disturb})
	if grave.Ghost == nil || s.stores.Graveyard.Risen.Ghost == 0 {
		s.t.Fatalf("no ghost rose from %+v; logs: %v", grave, s.logs)
	}
	return *grave.Ghost
}

func TestGravesChangeNothingElseOfAFloor(t *testing.T) {
	terms := RunTerms{Seed: 3, Daily: "2030-05-05"}
	bare, with := graveyard(t, terms), graveyard(t, terms, zed(), yan())
	seen := 0
	for tick := range 40 * wire.Second {
		for _, s := range []*runStage{bare, with} {
			if tick%wire.Second == 0 {
				s.do(ada, wire.Intent{Kind: wire.Explore})
			}
			s.wait(1)
		}
		want, got := bare.View(ada), with.View(ada)
		for _, v := range []*wire.View{want, got} {
			others := slices.DeleteFunc(slices.Clone(v.Traces), func(t wire.Trace) bool { return t.Kind == wire.Headstone })
			seen, v.Traces = seen+len(v.Traces)-len(others), append([]wire.Trace{}, others...)
			if v.Self.Use.Kind == wire.UseRead {
				v.Self.Use = wire.UseChoice{}
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("at tick %d the view is\n%+v\nand without graves\n%+v", tick, got, want)
		}
	}
	if seen == 0 {
		t.Error("no grave was ever in sight")
	}
}

func TestTheFirstGraveIsSeenOnTheWayToTheStairs(t *testing.T) {
	for seed := range uint64(40) {
		s := graveyard(t, RunTerms{Seed: seed}, zed(), yan())
		spots, b := s.stores.Graveyard.Spots, s.systems.board
		way, _ := b.Paths.Far(b.Map.Up, func(p wire.Point) bool { return p == b.Map.Down }, nil)
		if len(spots) != 2 || !slices.ContainsFunc(way, func(p wire.Point) bool { return b.Sees(p, spots[0]) }) {
			t.Errorf("seed %d has graves at %v, off the way %v", seed, spots, way)
		}
	}
}

func TestAGhostGivesItsPrizeOnce(t *testing.T) {
	s := graveyard(t, RunTerms{Seed: 1}, zed())
	grave := s.readGrave(ada, 0)
	equal(t, "the grave", fmt.Sprint(grave.Name, ", ", grave.Calling, ": ", grave.Epitaph), "Zed, Warden: Had a plan. Do better.")
	carried, ghost := s.carries(ada), s.wakeGhost()
	equal(t, "the ghost's level, and its prize", fmt.Sprintln(ghost.Level, ghost.Prize.Kind, ghost.Prize.Level, ghost.Prize.Rarity), "1 habit 1 fine\n")
	equal(t, "its name", s.View(ada).Actors[0].Name, "Zed's ghost")

	s.slay(ada, s.stores.Graveyard.Risen.Ghost)
	s.wantLine(ada, "You receive the "+ghost.Prize.Name)
	equal(t, "the fight", s.saved.Graves[0].Fight, GhostBeaten)
	s.wait(2 * combatLasts)
	s.do(ada, wire.Intent{Kind: wire.Disturb})
	s.wantLine(ada, "woken once")
	equal(t, "items, experience and loot gained", [3]int{s.carries(ada) - carried, s.self(ada).Experience, len(s.View(ada).Loot)}, [3]int{1, 0, 0})
}

func TestAGhostCanKillAndLeavesNoNameInTheRun(t *testing.T) {
	s := graveyard(t, RunTerms{Seed: 1}, zed())
	s.wakeGhost()
	s.hit(ada, s.self(ada).Health-1)
	s.until("her death", func() bool { return s.saved.Outcome == wire.Died })
	equal(t, "the killer and the fight", s.saved.Killer+", "+string(s.saved.Graves[0].Fight), "a ghost, won")
	if document, _ := json.Marshal(s.saved); bytes.Contains(document, []byte("Zed")) {
		t.Errorf("the run is %s", document)
	}
	left := s.loaded.GraveOf(s.saved, ada)
	equal(t, "her own grave", fmt.Sprintln(left.Killer, left.Depth, len(left.Remains.Items), left.Remains.Name), "a ghost 1 4 \n")
	s.saved.Chosen = true
	equal(t, "its items, had she chosen the seed", len(s.loaded.GraveOf(s.saved, ada).Remains.Items), 0)
}

func TestSomeGhostsDoNotWake(t *testing.T) {
	own, fought, lost := zed(), zed(), zed()
	own.Own, fought.Fought = true, true
	lost.Remains = &Character{Calling: "gone", Items: []Item{{Kind: "gone"}}}
	for _, c := range []struct {
		terms RunTerms
		grave Grave
		why   string
	}{
		{RunTerms{Daily: "2030-05-05"}, zed(), "the same for all"},
		{RunTerms{Chosen: true}, zed(), "the same for all"},
		{RunTerms{}, own, "its own player"},
		{RunTerms{}, fought, "woken once"},
		{RunTerms{}, lost, "nothing to guard"},
	} {
		s := graveyard(t, c.terms, c.grave)
		if grave := s.readGrave(ada, 0); grave.Ghost != nil || !strings.Contains(grave.Quiet, c.why) {
			t.Errorf("want %q in %+v", c.why, grave)
		}
		s.do(ada, wire.Intent{Kind: wire.Disturb})
		s.wantLine(ada, c.why)
		equal(t, "creatures", len(s.creatures("")), 0)
	}
}

func TestAGhostDoesWithoutWhatThePackHasLost(t *testing.T) {
	grave := zed()
	grave.Opening, grave.Remains.Calling = "Never a phrase.", "gone"
	grave.Remains.Builds = map[string]record.Build{"": {Boons: []string{"gone"}}}
	grave.Remains.Items = []Item{{Kind: "gone", Worn: "ring"}, {Kind: "habit", Worn: "armour", Affixes: "gone"}}
	s := graveyard(t, RunTerms{Seed: 1}, grave)
	if epitaph := s.readGrave(ada, 0).Epitaph; strings.Contains(epitaph, "Never") || !strings.HasSuffix(epitaph, " Do better.") {
		t.Errorf("the epitaph is %q", epitaph)
	}
	equal(t, "its boons", len(s.wakeGhost().Boons), 0)
	s.until("a blow", func() bool { return s.self(ada).HurtAt > 0 })
}

func TestAFloorKeepsItsGravesAndEachMemberSeesOnlyTheirOwnList(t *testing.T) {
	s := graveyard(t, RunTerms{Seed: 1}, zed(), yan())
	spots := s.stores.Graveyard.Spots
	s.wakeGhost()

	s = s.reopen()
	s.joinWith(bob, Grave{ID: 9, Name: "Newer"}, yan()) // he ignores Zed
	s.joinWith(ada, zed(), yan())
	equal(t, "the floor's graves", fmt.Sprint(s.saved.GravesAt(1)), "[7 8]")
	equal(t, "where Bob finds Yan", s.readGrave(bob, 1).At, spots[1])
	s.put(bob, spots[0])
	s.wakeGhost()
	ghost := slices.IndexFunc(s.View(bob).Actors, func(a wire.Actor) bool { return a.Marks.Has(wire.Ghostly) })
	equal(t, "the ghost, to Bob", s.View(bob).Actors[ghost].Name, "ghost")
	if seen, _ := json.Marshal(s.View(bob)); bytes.Contains(seen, []byte("Zed")) {
		t.Errorf("Bob sees %s", seen)
	}
	equal(t, "the fight that they left", s.descend(ada, "").saved.Graves[0].Fight, GhostLeft)
}

func TestAFightWithAGhostReplays(t *testing.T) {
	s := graveyard(t, RunTerms{Seed: 1}, zed())
	s.readGrave(ada, 0)
	j := NewJournal(s.Zone)
	j.Apply(Input{Kind: Act, Who: ada, Intent: wire.Intent{Kind: wire.Disturb}})
	for range 8 * wire.Second {
		j.Step()
	}
	equal(t, "whether she was hit", s.self(ada).HurtAt > 0, true)
	var file bytes.Buffer
	if err := j.Write(&file, "test"); err != nil {
		t.Fatal(err)
	}
	if report, err := Replay(&file); err != nil || !report.Faithful() {
		t.Errorf("the replay gives %+v, %v", report, err)
	}
}
