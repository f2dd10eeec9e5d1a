package game

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

// junction has a boss, a choice of two ways down behind it, and side stairs to a crypt.
const junction = `
game = { title = "Aside" }
player = { attack = "tap", abilities = ["tap"] }
vital.health = { name = "HP", max = "30" }
ability.tap = { name = "Tap", effects = [{ kind = "damage", amount = 1 }] }
creature.king = { name = "king", abilities = ["tap"], encounter = { phases = [{}] } }
creature.ghoul = { name = "ghoul", level = 7, abilities = ["tap"] }
floor.top = { name = "Top", depth = 1, width = 40, height = 40, boss = "king", exits = [{ way = "down", to = "left" }, { way = "down", to = "right" }] }
floor.left = { name = "Left", depth = 2 }
floor.right = { name = "Right", depth = 2, branch = "right" }
floor.crypt = { name = "Crypt", depth = 2, branch = "crypt", entered_from = "top", dwellers = [{ creature = "ghoul" }] }
floor.tomb = { name = "Tomb", depth = 3, branch = "crypt" }
quest.pry = { name = "Prying", objectives = [{ kind = "reach", floor = "tomb", text = "Find the tomb" }] }
quest.descend = { name = "Descent", objectives = [{ kind = "reach", depth = 2, text = "Go down" }] }
`

func enterJunction(t *testing.T, text string, c Character) *stage {
	t.Helper()
	pack, err := PackFromFiles(map[string]string{"pack.toml": text})
	if err != nil {
		t.Fatal(err)
	}
	return enterStored(t, pack, c)
}

func (s *stage) sideStairs(side string) wire.Point {
	at, _ := s.systems.board.Map.Stairs(wire.Down, side)
	return at
}

func (s *stage) sideTo(side, want string) *stage {
	s.t.Helper()
	return s.leaveBy(s.sideStairs(side), wire.Intent{Kind: wire.Descend, Name: side}, want)
}

func TestSideStairsShowTheirPlaceOnceFoundAndAreRemembered(t *testing.T) {
	s := enterJunction(t, junction, NewCharacter(ada, "Ada"))
	want := wire.Exit{Way: wire.Down, Side: "crypt", To: crypt, Floor: "Crypt", Level: 7}
	if got, _ := s.View(ada).ExitDown("crypt"); got != want || len(s.self(ada).Sheet.Floors) != 1 {
		t.Errorf("unseen, the exit is %+v and Ada knows %+v", got, s.self(ada).Sheet.Floors)
	}
	s.put(ada, s.sideStairs("crypt"))
	want.Found, want.At = true, s.sideStairs("crypt")
	if got, _ := s.View(ada).ExitDown("crypt"); got != want {
		t.Errorf("seen, the exit is %+v, want %+v", got, want)
	}
	c, _ := s.Character(ada)
	known := enterStored(t, s.pack, c).self(ada).Sheet.Floors
	if !slices.Contains(known, wire.KnownFloor{Address: crypt, Name: "Crypt", From: wire.Entrance()}) {
		t.Errorf("at her next login Ada knows %+v", known)
	}
}

func TestABossBarsBothWaysBehindItButNotABranch(t *testing.T) {
	s := enterJunction(t, junction, NewCharacter(ada, "Ada"))
	s.put(ada, s.sideStairs("right"))
	s.do(ada, wire.Intent{Kind: wire.Use})
	if !slices.Contains(s.logs[ada], "The king bars the way.") || len(s.left) > 0 {
		t.Errorf("on the second way down, Ada read %q", s.logs[ada])
	}
	back := s.sideTo("crypt", "crypt-2.1").upTo("1.1")
	if at := back.self(ada).At; at != back.sideStairs("crypt") {
		t.Errorf("Ada came back at %v, and left from %v", at, back.sideStairs("crypt"))
	}
	winner := NewCharacter(ada, "Ada")
	winner.Bosses = []string{"king"}
	enterJunction(t, junction, winner).sideTo("right", "right-2.1").upTo("1.1")
}

func TestSideStairsMoveNothingElseOnTheMap(t *testing.T) {
	with := enterJunction(t, junction, NewCharacter(ada, "Ada"))
	without := enterJunction(t, strings.Replace(junction, `entered_from = "top", `, "", 1), NewCharacter(ada, "Ada"))
	if with.systems.board.Checksum != without.systems.board.Checksum {
		t.Errorf("the map was\n%v\nand is\n%v", without.systems.board.Map, with.systems.board.Map)
	}
}

func TestABranchsQuestIsTheGoalOnlyInsideItOrWhenTracked(t *testing.T) {
	s := enterJunction(t, junction, NewCharacter(ada, "Ada"))
	goals := []string{s.self(ada).Goal}
	s = s.sideTo("crypt", "crypt-2.1")
	goals = append(goals, s.self(ada).Goal)
	s = s.upTo("1.1")
	s.do(ada, wire.Intent{Kind: wire.Track, Name: "pry"})
	goals = append(goals, s.self(ada).Goal)
	if want := []string{"Go down", "Find the tomb", "Find the tomb (side stairs on this floor)"}; !slices.Equal(goals, want) {
		t.Errorf("Ada's goals were %q, want %q", goals, want)
	}
}

func TestTheFallenAreToldToWakeBeforeTheyJoinAFriend(t *testing.T) {
	c := NewCharacter(ada, "Ada")
	c.Deepest, c.Vitals, c.Recap = 2, map[string]int{"health": 0}, &Recap{Killer: "a ghoul"}
	s := enterJunction(t, junction, c)
	s.systems.exits.Follow(s.stores.Players.ByID[ada], wire.ZoneID{Depth: 2, Copy: 1})
	s.keep(s.finish())
	if !slices.Contains(s.logs[ada], "You have fallen. Wake first, and then join them.") {
		t.Errorf("Ada read %q", s.logs[ada])
	}
}

func TestTheCheckNamesBranchesThatCannotBeEntered(t *testing.T) {
	for _, c := range []struct{ old, now, want string }{
		{`entered_from = "top"`, `entered_from = "tpo"`, `did you mean "top"?`},
		{`entered_from = "top"`, `entered_from = "tomb"`, `pack.toml:11: floor.crypt.entered_from: "tomb" is in this same branch`},
		{`depth = 3,`, `depth = 3, entered_from = "left",`, "a branch is entered at its first floor; move this key to [floor.crypt]"},
		{`"Left", depth = 2`, `"Left", depth = 2, entered_from = "top"`, "this floor is on the main way"},
		{`branch = "right"`, `branch = "right", entered_from = "top"`, `"top" has an exit down to this floor already`},
		{`floor = "tomb", `, ``, "needs either a depth or a floor"},
		{`floor = "tomb", `, `floor = "tomb", depth = 2, `, "needs either a depth or a floor"},
	} {
		_, err := PackFromFiles(map[string]string{"pack.toml": strings.Replace(junction, c.old, c.now, 1)})
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("with %s the check says %q, want one line with %q", c.now, err, c.want)
		}
	}
}
