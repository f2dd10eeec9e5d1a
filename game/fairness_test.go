package game

import (
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/rules/telegraph"
	"example.com/undercroft/game/wire"
)

const (
	shooting = `range = 7
		effects = [{ kind = "damage", amount = 1 }]`
	glaring = `range = 7
		cast_time = "1200ms"
		area = { shape = "rectangle", length = 7 }
		effects = [{ kind = "damage", amount = 30 }]`
)

// outsideArena is the tile of the corridor that is some steps beyond the arena's door.
func (s *stage) outsideArena(steps int) wire.Point {
	way, _ := s.systems.board.Paths.Far(s.systems.board.Map.Down, func(p wire.Point) bool { return p == s.systems.board.Map.Up }, nil)
	return way[slices.IndexFunc(way, func(p wire.Point) bool { return !s.systems.board.InArena(p) })+steps]
}

func TestABossWhoseTargetLeavesTurnsOnTheFriend(t *testing.T) {
	s := newBossFight(t)
	s.smite(ada, 100)
	s.smite(bob, 1)
	s.put(ada, s.outsideArena(3))
	s.wait(10 * wire.Second)
	equal(t, "its target", s.mindOf('k').Target, s.self(bob).ID)
	s.wantKing(1573, 1750)
}

func TestABossWaitsAMomentForALoneFoeWhoStepsOut(t *testing.T) {
	patient := strings.Replace(throneRoom, "wanders = false", "wanders = false\npatience = \"3s\"", 1)
	s := newFloor(t, provingPack(t, "", "", patient), 4, NewCharacter(ada, "Ada"))
	s.actors['k'] = s.stores.Zone.Guardian
	s.put(ada, s.placeOf('k'))
	s.wait(4 * wire.Second)
	s.smite(ada, 100)
	for range 2 {
		s.put(ada, s.outsideArena(3))
		s.wait(2 * wire.Second)
		s.put(ada, s.placeOf('k'))
		s.wait(2 * wire.Second)
	}
	s.wantKing(900, 1000)
	s.put(ada, s.outsideArena(3))
	s.wait(10 * wire.Second)
	s.wantKing(1000, 1000)
	s.wantLine(ada, "has nobody to fight, and heals")
}

func TestABossDoesNotResetOnAFriendWhoFightsItsAdds(t *testing.T) {
	s := newBossFight(t)
	s.smite(ada, 500)
	for add := range s.summonsOf(s.actors['k']).All() {
		s.systems.threat.Provoke(add, s.stores.Players.ByID[bob], 1)
	}
	s.put(ada, s.systems.board.Map.Up)
	s.wait(wire.Second)
	equal(t, "its target", s.mindOf('k').Target, s.self(bob).ID)
}

func TestABossFightEndsAtTheArenasDoorForBothSides(t *testing.T) {
	s := newFloor(t, provingPack(t, shooting, "", throneRoom), 4, NewCharacter(ada, "Ada"), NewCharacter(bob, "Bob"))
	s.actors['k'] = s.stores.Zone.Guardian
	s.put(ada, s.placeOf('k'))
	s.put(bob, s.outsideArena(-1))
	s.wait(4 * wire.Second)
	s.smite(bob, 850)
	s.smite(ada, 1)
	s.put(ada, s.outsideArena(1))
	s.put(bob, s.outsideArena(-1))
	health := s.stores.Healths.Get(s.actors['k']).Value
	s.until("the king to come to the door", func() bool { return s.systems.board.Sees(s.self(ada).At, s.placeOf('k')) })
	s.do(ada, wire.Intent{Kind: wire.Target, Target: wire.EntityID(s.actors['k'])})
	s.once(ada, 2)
	s.wantLine(ada, "cannot reach into the arena")
	equal(t, "the king's health", s.stores.Healths.Get(s.actors['k']).Value, health)

	s.wait(15 * wire.Second)
	tolled := func(name string) bool {
		return slices.ContainsFunc(s.events, func(e wire.ZoneEvent) bool { return e.Verb == "hit" && e.Detail == "toll" && e.Name == name })
	}
	equal(t, "whom the script has hit", [2]bool{tolled("Ada"), tolled("Bob")}, [2]bool{false, true})
}

func TestACreatureShotPastAnIdlerEvadesAndLeavesTheIdlerAlone(t *testing.T) {
	s := newDuel(t, shooting, "", "A.B..m")
	s.once(ada, 2)
	s.until("it to evade", func() bool { return s.mindOf('m').State == ai.Evading })
	s.wait(5 * wire.Second)
	equal(t, "its health and Bob's", [2]int{s.stores.Healths.Get(s.actors['m']).Value, s.self(bob).Health}, [2]int{1000, 100})
}

func TestACreatureFightsAFoeWhoBlocksItsWay(t *testing.T) {
	s := newDuel(t, shooting, "", "A.B..m")
	s.systems.threat.Provoke(s.actors['m'], s.stores.Players.ByID[ada], 500)
	s.once(bob, 2)
	s.until("a blow at Bob", func() bool { return s.self(bob).Health < 100 })
}

func TestACreatureLedToABystanderGoesHome(t *testing.T) {
	s := newDuel(t, "", "", "i.A"+strings.Repeat(".", 10)+"B")
	s.wait(wire.Second)
	s.put(ada, s.marks['B'])
	s.until("it to follow", func() bool { return s.placeOf('i').Range(s.marks['B']) == 1 })
	s.wound(ada, 100)
	s.wait(10 * wire.Second)
	equal(t, "Bob's health", s.self(bob).Health, 100)
	equal(t, "its place", s.placeOf('i'), s.marks['i'])
}

func TestAPeaceableCreaturesAreaSparesThoseWhoLeftItAlone(t *testing.T) {
	s := newDuel(t, "", slamming, "....AmB....")
	s.anger('m')
	equal(t, "for whom it is hostile", [2]bool{s.View(ada).Telegraphs[0].Hostile, s.View(bob).Telegraphs[0].Hostile}, [2]bool{true, false})
	s.wait(2 * wire.Second)
	equal(t, "health", [2]int{s.self(ada).Health, s.self(bob).Health}, [2]int{70, 100})
}

// flee has Ada walk west once she has had time to react, and waits for the area to land.
func (s *stage) flee() {
	s.wait(telegraph.Reaction)
	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 1}})
	s.until("it to land", func() bool { return s.stores.Windups.Len() == 0 })
}

func TestATelegraphWaitsForTheWalkOutOfACorridor(t *testing.T) {
	s := newDuel(t, "", glaring, "........Am")
	s.anger('m')
	drawn := s.View(ada).Telegraphs[0]
	equal(t, "its time", drawn.Land-drawn.Start, telegraph.Reaction+7*s.pack.defs.Player.Pace)
	s.flee()
	equal(t, "hits", len(s.amounts("hit", "theirs")), 0)
}

func TestATelegraphWaitsForTheSlowedAndTheHeld(t *testing.T) {
	for _, hindrance := range []string{`kind = "slow", amount = 50, duration = "1m"`, `kind = "root", duration = "2s"`} {
		s := newDuel(t, "aim = 'self'\neffects = [{ "+hindrance+" }]", slamming, "....Am")
		s.press(ada, 2)
		s.anger('m')
		s.flee()
		equal(t, hindrance+": casts and hits", [2]int{len(s.amounts("cast", "theirs")), len(s.amounts("hit", "theirs"))}, [2]int{1, 0})
	}
}

func TestNoTelegraphIsLaidOnSomeoneInADeadEnd(t *testing.T) {
	s := newDuel(t, "", glaring, "#..Am")
	s.anger('m')
	s.wait(5 * wire.Second)
	equal(t, "casts", len(s.amounts("cast", "theirs")), 0)
}

func TestTheFirstArrivalOnAFloorIsSafeButNotTheSecond(t *testing.T) {
	s := newDescent(t)
	s.wait(3 * wire.Second)
	s = s.descend()
	equal(t, "safe on first arriving", s.self(ada).Marks.Has(wire.Safe), true)
	s.do(ada, wire.Intent{Kind: wire.Ascend})
	s = s.follow().descend()
	equal(t, "safe on hopping back", s.self(ada).Marks.Has(wire.Safe), false)
}

func TestGearCannotBeChangedUntilTheFightIsOver(t *testing.T) {
	s := newStage(t, "Af")
	knife := s.systems.mint.New("cellar_knife")
	s.systems.bags.Stow(s.stores.Players.ByID[ada], knife, Cause{})
	id := s.stores.Items.Get(knife).ID
	wear := func() bool {
		s.do(ada, wire.Intent{Kind: wire.UseItem, Item: id})
		return s.stores.Items.Worn(knife)
	}
	s.anger('f')
	equal(t, "worn in the fight", wear(), false)
	s.wantLine(ada, "You cannot change gear in a fight")
	s.press(ada, 1)
	s.until("its death", func() bool { return !s.stores.Healths.Alive(s.actors['f']) })
	equal(t, "worn right after it", wear(), true)
}
