package game

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

// detour has a crypt between the first two floors, at the depth of the second.
const detour = `
[floor.top]
name = "Top"
depth = 1
fixtures = ["shrine"]
exits = [{ way = "down", to = "crypt" }]

[floor.crypt]
name = "the Crypt"
depth = 2
branch = "crypt"
fixtures = ["shrine"]
exits = [{ way = "down", to = "middle" }]

[floor.middle]
name = "Middle"
depth = 2
fixtures = ["shrine"]

[floor.bottom]
name = "Bottom"
depth = 3
`

var crypt = wire.FloorAddress{Branch: "crypt", Depth: 2}

// loadFloors is the built-in pack with other floors, and no quests or dialogues.
func loadFloors(floors string) (*Pack, error) {
	files := mainWayFiles()
	delete(files, "quests.toml")
	delete(files, "story.toml")
	files["fixtures.toml"] = strings.ReplaceAll(files["fixtures.toml"], "\ndialogue = ", "\nsays = ")
	files["floors.toml"] = floors
	return PackFromFiles(files)
}

func packOfFloors(t *testing.T, floors string) *Pack {
	t.Helper()
	pack, err := loadFloors(floors)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// enterStored brings a character, by way of its stored form, to the floor that it names.
func enterStored(t *testing.T, pack *Pack, c Character) *stage {
	t.Helper()
	var stored Character
	text, err := json.Marshal(c)
	if err == nil {
		err = json.Unmarshal(text, &stored)
	}
	if err != nil {
		t.Fatal(err)
	}
	stored = pack.Adapt(stored)
	id := stored.Floor().In(stored.Realm)
	id.Copy = 1
	z, err := NewZone(pack, ZoneSpec{ID: id, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	s := &stage{Zone: z, t: t, logs: map[wire.CharacterID][]string{}}
	s.apply(Input{Kind: Join, Character: &stored})
	return s
}

// leaveBy has Ada do, at some place, what takes her to another floor.
func (s *stage) leaveBy(at wire.Point, intent wire.Intent, want string) *stage {
	s.t.Helper()
	s.put(ada, at)
	s.do(ada, intent)
	if len(s.left) != 1 {
		s.t.Fatalf("%d have left for %s; logs: %v", len(s.left), want, s.logs)
	}
	next := enterStored(s.t, s.pack, s.left[0])
	if got := next.View(ada).Zone.String(); got != want {
		s.t.Fatalf("Ada is in %s, want %s", got, want)
	}
	return next
}

func (s *stage) downTo(want string) *stage {
	s.t.Helper()
	return s.leaveBy(s.systems.board.Map.Down, wire.Intent{Kind: wire.Descend}, want)
}

func (s *stage) upTo(want string) *stage {
	s.t.Helper()
	return s.leaveBy(s.systems.board.Map.Up, wire.Intent{Kind: wire.Ascend}, want)
}

func TestStairsLeadWhereThePackSaysAndStayInTheirRealm(t *testing.T) {
	c := NewCharacter(ada, "Ada")
	c.Realm = "trial"
	s := enterStored(t, packOfFloors(t, detour), c).downTo("crypt-2.1@trial").upTo("1.1@trial").downTo("crypt-2.1@trial")
	want := []wire.Exit{
		{Way: wire.Down, To: wire.FloorAddress{Depth: 2}, Floor: "Middle"},
		{Way: wire.Up, To: wire.Entrance(), Floor: "Top", Found: true, At: s.systems.board.Map.Up},
	}
	if got := s.View(ada).Exits; !slices.Equal(got, want) {
		t.Errorf("the crypt's exits are %v, want %v", got, want)
	}
	s = s.downTo("2.1@trial").downTo("3.1@trial")
	if exit, _ := s.View(ada).Exit(wire.Down); !exit.Home {
		t.Errorf("the last floor's exit is %v, want a long stair", exit)
	}
	s.downTo("1.1@trial")
}

func TestFloorsOfOneDepthKeepTheirOwnMapChartPlaceAndShrine(t *testing.T) {
	pack := packOfFloors(t, detour)
	side := enterStored(t, pack, NewCharacter(ada, "Ada")).downTo("crypt-2.1")
	side.put(ada, side.systems.board.Map.Down)
	c, _ := side.Character(ada)
	if again := enterStored(t, pack, c); again.spec.ID != side.spec.ID || again.self(ada).At != *c.At || c.Deepest != 1 {
		t.Errorf("Ada left %v at %v, deepest %d, and is back in %v at %v", side.spec.ID, c.At, c.Deepest, again.spec.ID, again.self(ada).At)
	}

	main := side.downTo("2.1")
	c, _ = main.Character(ada)
	charts := [2]uint32{c.ProgressOn(crypt).Chart.Map, c.Charts[2].Map}
	if charts[0] == charts[1] || charts != [2]uint32{side.systems.board.Checksum, main.systems.board.Checksum} {
		t.Errorf("Ada's charts are of the maps %v", charts)
	}
	want := []wire.Shrine{{Depth: 1, Floor: "Top"}, {Depth: 2, Floor: "Middle"}, {Depth: 2, Floor: "the Crypt", Branch: "crypt"}}
	if got := main.self(ada).Sheet.Shrines; !slices.Equal(got, want) {
		t.Errorf("Ada's shrines are %v, want %v", got, want)
	}
	shrine := main.stores.Bodies.At(main.stores.Fixtures.Shrine())
	main.leaveBy(shrine, wire.Intent{Kind: wire.Travel, Branch: "crypt", Depth: 2}, "crypt-2.1")
}

func TestProgressInABranchOutlivesItsRemovalAndFollowsItsMove(t *testing.T) {
	c, _ := enterStored(t, packOfFloors(t, detour), NewCharacter(ada, "Ada")).downTo("crypt-2.1").Character(ada)
	without := packOfFloors(t, "[floor.top]\nname = \"Top\"\ndepth = 1\n").Adapt(c)
	if without.Floor() != wire.Entrance() || without.ProgressOn(crypt).Reached {
		t.Errorf("without the crypt, Ada is on %v with %+v", without.Floor(), without.Floors)
	}
	moved := packOfFloors(t, strings.Replace(detour, "depth = 2\nbranch = \"crypt\"", "depth = 7\nbranch = \"tomb\"", 1))
	tomb := wire.FloorAddress{Branch: "tomb", Depth: 7}
	for _, was := range []Character{c, without} {
		if now := moved.Adapt(was); !now.ProgressOn(tomb).Shrine || now.Deepest != 1 {
			t.Errorf("Ada has %+v, deepest %d", now.Floors, now.Deepest)
		}
	}
	if now := moved.Adapt(c); now.Floor() != tomb {
		t.Errorf("Ada is on %v, want %v", now.Floor(), tomb)
	}
}

func TestNobodyJoinsAFriendInAnUnseenBranchOrAnotherRealm(t *testing.T) {
	c := NewCharacter(ada, "Ada")
	c.Deepest = 3
	s := enterStored(t, packOfFloors(t, detour), c)
	for to, want := range map[wire.ZoneID]string{
		{Branch: "crypt", Depth: 2, Copy: 1}: "You have not reached the Crypt yet.",
		{Realm: "trial", Depth: 1, Copy: 1}:  "No way leads from here to where they are.",
	} {
		s.systems.exits.Follow(s.stores.Players.ByID[ada], to)
		s.keep(s.finish())
		if !slices.Contains(s.logs[ada], want) {
			t.Errorf("on the way to %v, Ada read %q", to, s.logs[ada])
		}
	}
}

func TestTheCheckNamesBadExitsAndFloorsOutOfReach(t *testing.T) {
	for _, c := range []struct{ old, now, want string }{
		{`to = "crypt"`, `to = "crpyt"`, `did you mean "crypt"?`},
		{`to = "crypt"`, `to = "top"`, "floors.toml:6: floor.top.exits.0.to: the exit leads to the floor that it is on"},
		{`to = "crypt" }`, `to = "crypt" }, { way = "down", to = "crypt" }`, `the floor has an exit down to "crypt" already`},
		{`branch = "crypt"`, `branch = "Old Crypt"`, "floors.toml:11: floor.crypt.branch: "},
		{`branch = "crypt"`, ``, "depth 2 is taken by "},
		{`depth = 3`, "depth = 4\nbranch = \"crypt\"", `no floor of the branch "crypt" has depth 3`},
		{`to = "crypt"`, `to = "middle"`, "floors.toml:8: warning: floor.crypt: no stairs lead here from the entrance"},
	} {
		var said string
		if pack, err := loadFloors(strings.Replace(detour, c.old, c.now, 1)); err != nil {
			said = err.Error()
		} else {
			said = strings.Join(pack.Warnings(), "\n")
		}
		if !strings.Contains(said, c.want) || strings.Contains(said, "\n") {
			t.Errorf("with %s the check says %q, want one line with %q", c.now, said, c.want)
		}
	}
}
