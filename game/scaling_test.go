package game

import (
	"reflect"
	"slices"
	"testing"

	"example.com/undercroft/game/wire"
)

// veteranStage has Ada at level 15, in her best, and Bob at level 1.
func veteranStage(t *testing.T) *stage {
	t.Helper()
	s := stageAs(t, "", "########\n#fAd..B#\n########")
	s.apply(Input{Kind: Quit, Who: ada})
	c := &s.left[len(s.left)-1]
	c.Level, c.Experience, c.Vitals = 15, 2000, nil
	c.Items = []Item{{ID: 1, Kind: "maul", Worn: "weapon"}, {ID: 2, Kind: "plate", Worn: "armour"}}
	s.apply(Input{Kind: Join, Character: c})
	s.systems.safety.End(s.player(ada))
	return s
}

func (s *stage) together(are bool) {
	party := partyOf(wire.Personal, ada, bob)
	if !are {
		party = nil
	}
	s.apply(Input{Kind: Muster, Who: bob, Party: party})
	s.apply(Input{Kind: Muster, Who: ada, Party: party})
}

func TestAVeteranBesideANewcomerIsScaledDownAndKeepsTheirRecord(t *testing.T) {
	s := veteranStage(t)
	own, whole := s.self(ada), s.stat(ada, "Damage").Value
	before, _ := s.Character(ada)
	s.together(true)
	scaled, level := s.self(ada), s.pack.defs.Danger(s.pack.defs.Floor(2))+1
	equal(t, "levels", [3]int{scaled.Level, scaled.ScaledTo, s.self(bob).ScaledTo}, [3]int{15, level, 0})
	equal(t, "health", [2]int{scaled.Health, scaled.MaxHealth}, [2]int{24 + 6*level, 24 + 6*level})
	equal(t, "damage", s.stat(ada, "Damage").Value, (8+2*level)/3+6*level/15)
	equal(t, "she has her own next level, and all that she has learned", scaled.NextLevel == own.NextLevel && !scaled.Sheet.Book[len(own.Sheet.Book)-1].Locked, true)
	s.wantLine(ada, "Beside Bob you fight as level")
	if after, _ := s.Character(ada); !reflect.DeepEqual(before, after) {
		t.Errorf("the record was %+v\nand is %+v", before, after)
	}
	s.together(false)
	equal(t, "damage apart", s.stat(ada, "Damage").Value, whole)
}

func TestJoiningAndLeavingAPartyRestoresNothing(t *testing.T) {
	s := veteranStage(t)
	most := s.self(ada).MaxHealth
	for health := 1; health <= most; health++ {
		s.stores.Healths.Get(s.player(ada)).Value = health
		s.together(true)
		saved, _ := s.Character(ada)
		s.together(false)
		if now := s.self(ada).Health; now < 1 || now > health || saved.Vitals["health"] != now {
			t.Fatalf("health %d became %d, and was saved as %d", health, now, saved.Vitals["health"])
		}
	}
}

func TestNobodysLevelChangesInAFight(t *testing.T) {
	s := veteranStage(t)
	s.together(true)
	s.move(ada, wire.East)
	s.together(false)
	s.wait(5 * wire.Second)
	equal(t, "still scaled", s.self(ada).ScaledTo > 0, true)
	s.systems.spawner.Dismiss(s.actors['d'])
	s.until("her own level", func() bool { return s.self(ada).ScaledTo == 0 })
}

func TestAScaledVeteranEarnsWhatTheNewcomerWouldAndNoLevelByIt(t *testing.T) {
	earned := func(scaled bool) string {
		s := veteranStage(t)
		s.together(scaled)
		s.move(ada, wire.West)
		s.until("the kill", func() bool { return !s.stores.Bodies.Has(s.actors['f']) })
		equal(t, "level", s.self(ada).Level, 15)
		return s.logs[ada][slices.Index(s.logs[ada], "You kill the frail one.")+1]
	}
	equal(t, "experience alone, and scaled", [2]string{earned(false), earned(true)}, [2]string{"+1 XP.", "+10 XP."})
}
