package game

import (
	"slices"
	"testing"

	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/wire"
)

const throneRoom = `
[floor.throne]
name = "Throne"
depth = 4
width = 40
height = 40
boss = "king"
[ability]
fury = { name = "Fury", aim = "self", effects = [{ kind = "shield", amount = 7, duration = "1h" }] }
[ability.toll]
name = "Toll"
cast_time = "1500ms"
at_target = true
area = { shape = "circle", radius = 0 }
effects = [{ kind = "damage", amount = 5 }]
[creature.king]
name = "king"
rank = "boss"
wanders = false
stats.hp = 1000
abilities = ["nip"]
[creature.king.encounter]
enrage_after = "30s"
enrage = "fury"
last_words = "Alas."
ending = "The end."
phases = [
  { say = "Kneel.", timed = [{ ability = "late", first = "2s", every = "20s" }] },
  { below = 50, say = "Guards!", abilities = ["theirs"], adds = [{ creature = "wolf", count = 2 }] },
  { below = 20, script = "echo", script_ability = "toll" },
]`

// newBossFight has Ada and Bob beside the king, k, and no longer safe.
func newBossFight(t *testing.T) *stage {
	t.Helper()
	s := newFloor(t, provingPack(t, "", "", throneRoom), 4, NewCharacter(ada, "Ada"), NewCharacter(bob, "Bob"))
	s.actors['k'] = s.stores.Zone.Guardian
	s.put(ada, s.placeOf('k'))
	s.put(bob, s.placeOf('k'))
	s.wait(4 * wire.Second)
	return s
}

func (s *stage) smite(who wire.CharacterID, amount int) {
	s.systems.out.Reset()
	s.systems.damage.Hurt(s.actors['k'], combat.Hit{From: s.stores.Bodies.Source(s.stores.Players.ByID[who]), Amount: amount})
	s.stores.World.Dispatch()
	s.keep(s.finish())
	s.wait(1)
}

func (s *stage) wantKing(health, most int) {
	s.t.Helper()
	h := s.stores.Healths.Get(s.actors['k'])
	equal(s.t, "the king's health", [2]int{h.Value, h.Max}, [2]int{health, most})
}

func TestABossGoesThroughItsPhases(t *testing.T) {
	s := newBossFight(t)
	cast := func(id string) func() bool { return func() bool { return len(s.amounts("hit", id)) > 0 } }
	s.smite(ada, 499)
	s.wantLine(bob, "The king: Kneel.")
	equal(t, "the wait for its timed ability", s.until("it", cast("late")), 2*wire.Second)
	equal(t, "adds", s.countKind("wolf"), 0)

	s.smite(ada, 1)
	s.wantLine(ada, "Guards!")
	s.until("the phase's own ability", cast("theirs"))
	equal(t, "adds", s.countKind("wolf"), 2)

	s.smite(ada, 300)
	s.until("the script", func() bool { return len(s.View(ada).Telegraphs) > 0 })
	if drawn := s.View(ada).Telegraphs[0]; !drawn.Hostile || !slices.Equal(drawn.Tiles, []wire.Point{s.self(ada).At}) {
		t.Errorf("the script drew %+v", drawn)
	}
	s.until("it to land", cast("toll"))
}

func TestABossGrowsWithThePartyAndDoesNotShrink(t *testing.T) {
	s := newBossFight(t)
	s.smite(ada, 100)
	s.wantKing(900, 1000)
	s.smite(bob, 100)
	s.wantKing(1400, 1750)
	s.wound(bob, 100)
	s.wait(wire.Second)
	s.wantKing(1400, 1750)
}

func TestABossEnragesOnTimeAndAWipeResetsEverything(t *testing.T) {
	s := newBossFight(t)
	king := s.actors['k']
	s.smite(ada, 600)
	s.smite(bob, 1)
	equal(t, "the wait", 1+s.until("its rage", func() bool { return s.stores.Stats.Get(king).Shield == 7 }), 30*wire.Second)
	s.wantLine(ada, "The king is enraged!")

	s.wound(ada, 100)
	s.wound(bob, 100)
	s.until("it to settle", func() bool { return s.mindOf('k').State == ai.Idle })
	s.wantKing(1000, 1000)
	fight := s.stores.Bosses.Get(king).Fight
	if fight.Phases != 0 || fight.Enraged || s.stores.Stats.Get(king).Shield != 0 || s.countKind("wolf") != 0 {
		t.Errorf("after a wipe: %+v, a shield of %d and %d adds", fight, s.stores.Stats.Get(king).Shield, s.countKind("wolf"))
	}
}

func TestABossKeepsToItsArena(t *testing.T) {
	s := newBossFight(t)
	s.smite(ada, 100)
	s.put(ada, s.systems.board.Map.Up)
	for range 10 * wire.Second {
		s.wait(1)
		equal(t, "its room", s.systems.board.Map.RegionAt(s.placeOf('k')), s.systems.board.Map.Arena)
	}
	s.wantKing(1000, 1000)
}

func TestABossBarsTheStairsUntilItDiesAndNeverComesBack(t *testing.T) {
	s := newBossFight(t)
	s.put(ada, s.systems.board.Map.Down)
	s.do(ada, wire.Intent{Kind: wire.Descend})
	s.wantLine(ada, "The king bars the way")
	s.smite(ada, 600)
	s.smite(ada, 400)
	s.wantLine(ada, "Alas.")
	winner, _ := s.Character(ada)
	idler, _ := s.Character(bob)
	equal(t, "who has won", [2]bool{winner.WonIn > 0, idler.WonIn > 0}, [2]bool{true, false})
	s.wait(120 * wire.Second)
	equal(t, "creatures", s.stores.Creatures.Len(), 0)
	equal(t, "where the last stairs lead", s.descend().spec.ID.Depth, 1)
}

func TestEachCopyOfABossFloorHasItsOwnMap(t *testing.T) {
	pack := provingPack(t, "", "", throneRoom)
	for depth, same := range map[int]bool{2: true, 4: false} {
		other, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: depth, Copy: 2}, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "alike", other.systems.board.Checksum == newFloor(t, pack, depth).systems.board.Checksum, same)
	}
}
