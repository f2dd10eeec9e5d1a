package game

import (
	"slices"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/wire"
)

// newFloor is a stage on a generated floor.
func newFloor(t *testing.T, pack *Pack, depth int, characters ...Character) *stage {
	t.Helper()
	z, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: depth, Copy: 1}, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	s := &stage{Zone: z, t: t, actors: map[byte]ecs.Entity{}, logs: map[wire.CharacterID][]string{}}
	for _, c := range characters {
		s.apply(Input{Kind: Join, Character: &c})
	}
	return s
}

// follow goes with the one player who has left, to wherever they went.
func (s *stage) follow() *stage {
	s.t.Helper()
	if len(s.left) != 1 || s.View(s.left[0].ID) != nil {
		s.t.Fatalf("%d have left; logs: %v", len(s.left), s.logs)
	}
	return newFloor(s.t, s.pack, s.left[0].Depth, s.left[0])
}

func (s *stage) put(who wire.CharacterID, near wire.Point) {
	at, _ := s.systems.board.FreeNear(near, wire.Player)
	s.systems.mover.Jump(s.stores.Players.ByID[who], at)
}

func (s *stage) descend() *stage {
	s.t.Helper()
	s.put(ada, s.systems.board.Map.Down)
	s.do(ada, wire.Intent{Kind: wire.Descend})
	return s.follow()
}

func (s *stage) wantAtShrine(depth int) {
	s.t.Helper()
	if s.spec.ID.Depth != depth || !s.stores.Bodies.Beside(s.stores.Players.ByID[ada], s.stores.Fixtures.Shrine()) {
		s.t.Errorf("Ada is at %v on depth %d, want beside the shrine on %d", s.self(ada).At, s.spec.ID.Depth, depth)
	}
}

const homing = `aim = "self"
	cast_time = "1s"
	effects = [{ kind = "taxi" }]`

func newDescent(t *testing.T) *stage {
	t.Helper()
	return newFloor(t, provingPack(t, homing, "", ""), 1, NewCharacter(ada, "Ada"))
}

func TestStairsLeadBothWaysWithoutHealingOrNewSafety(t *testing.T) {
	s := newDescent(t)
	s.wait(4 * wire.Second)
	s.wound(ada, 30)
	s = s.descend()
	equal(t, "the floor", s.View(ada).Floor, "Open")
	equal(t, "her place", s.self(ada).At, s.systems.board.Map.Up)
	s.do(ada, wire.Intent{Kind: wire.Ascend})
	s = s.follow()
	equal(t, "the floor", s.View(ada).Floor, "Top")
	equal(t, "her place", s.self(ada).At, s.systems.board.Map.Down)
	equal(t, "health", s.self(ada).Health, 70)
	equal(t, "safe", s.self(ada).Marks.Has(wire.Safe), false)
}

func TestStairsAreShutWhileNothingCanBeSaved(t *testing.T) {
	s := newDescent(t)
	s.apply(Input{Kind: Outage, On: true})
	s.put(ada, s.systems.board.Map.Down)
	s.do(ada, wire.Intent{Kind: wire.Use})
	s.wantLine(ada, "The way is shut")
	equal(t, "departures", len(s.left), 0)
	s.apply(Input{Kind: Outage})
	equal(t, "the depth afterwards", s.descend().spec.ID.Depth, 2)
}

func TestAFloorIsRevealedByWalkingAndRemembered(t *testing.T) {
	s := newDescent(t).descend()
	known := func() bool { return s.View(ada).Chart.At(s.systems.board.Map.Down) == wire.StairsDown }
	s.do(ada, wire.Intent{Kind: wire.Descend})
	s.wantLine(ada, "You have not found those stairs")
	s.do(ada, wire.Intent{Kind: wire.Explore})
	s.until("the stairs to be found", known)
	s.do(ada, wire.Intent{Kind: wire.Ascend})
	s.until("her to leave", func() bool { return len(s.left) > 0 })
	s = s.follow().descend()
	equal(t, "the stairs are known on coming back", known(), true)
}

func TestShrinesThatWereSeenCanBeTravelledBetween(t *testing.T) {
	s := newDescent(t)
	travel := func(depth int) { s.do(ada, wire.Intent{Kind: wire.Travel, Depth: depth}) }
	s.put(ada, s.stores.Bodies.At(s.stores.Fixtures.Shrine()))
	travel(3)
	s.wantLine(ada, "no shrine on that floor")
	s = s.descend().descend()
	s.wantLine(ada, "You find a shrine")
	travel(1)
	s.wantLine(ada, "must stand beside")
	s.put(ada, s.stores.Bodies.At(s.stores.Fixtures.Shrine()))
	s.systems.threat.Provoke(s.stores.Players.ByID[ada], 0, 0)
	travel(1)
	s.wantLine(ada, "in a fight")
	s.wait(5 * wire.Second)
	travel(1)
	s.follow().wantAtShrine(1)
}

func TestTheDeadWakeWholeAtTheNearestShrineFound(t *testing.T) {
	perish := func(s *stage) {
		s.wait(4 * wire.Second)
		s.wound(ada, 100)
		s.wait(wakeDelay)
		s.do(ada, wire.Intent{Kind: wire.Wake})
	}
	s := newDescent(t).descend()
	perish(s)
	s = s.follow()
	s.wantAtShrine(1)
	equal(t, "health", s.self(ada).Health, 100)
	equal(t, "safe", s.self(ada).Marks.Has(wire.Safe), true)

	s = s.descend().descend()
	s.put(ada, s.systems.board.Map.Down)
	perish(s)
	s.wantAtShrine(3)
}

func TestATaxiGoesToAShrineButNotOutOfAFight(t *testing.T) {
	s := newDescent(t).descend()
	s.press(ada, 2)
	s.systems.threat.Provoke(s.stores.Players.ByID[ada], 0, 0) // during the wind-up
	s.wait(wire.Second)
	s.press(ada, 2)
	s.wantLine(ada, "cannot be used in a fight")
	s.wait(5 * wire.Second)
	equal(t, "departures", len(s.left), 0)
	s.press(ada, 2)
	s.wait(wire.Second)
	s.follow().wantAtShrine(1)
}

func TestAnAllyRevivesTheFallenWhereTheyLie(t *testing.T) {
	s := newDuel(t, "", "", "..AB")
	s.wound(ada, 100)
	s.do(bob, wire.Intent{Kind: wire.Use})
	equal(t, "the wait", s.until("her to rise", func() bool { return s.self(ada).Death == nil }), wire.Second)
	equal(t, "health", s.self(ada).Health, 40)
	s.wantAt(ada, 2, 0)
}

func TestSlotsTakeLearnedAbilitiesOutOfCombatAndSwap(t *testing.T) {
	s := newDuel(t, "", "", "Am")
	set := func(slot int, id string) { s.do(ada, wire.Intent{Kind: wire.SetSlot, Slot: slot, Name: id}) }
	set(2, "raise")
	set(0, "mine")
	set(3, "late")
	s.wantLine(ada, "not learned")
	s.once(ada, 2)
	set(4, "raise")
	s.wantLine(ada, "in a fight")
	if c, _ := s.Character(ada); !slices.Equal(c.Slots[:], []string{"mine", "hit", "raise", "", "", ""}) {
		t.Errorf("her slots are %q", c.Slots)
	}
}
