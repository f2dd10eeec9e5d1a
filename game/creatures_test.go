package game

import (
	"slices"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// menagerie is added to the proving pack. Nothing in it rolls dice.
const menagerie = `
[terrain]
pond = { name = "a pond", glyph = "~" }
reeds = { name = "reeds", glyph = ";" }
[loot.coin]
gold = 1

[ability.pinch]
name = "Pinch"
effects = [{ kind = "steal", amount = 30 }, { kind = "flee", duration = "3s", on_self = true }]
[ability.wake]
name = "Wake"
aim = "self"
effects = [{ kind = "raise", amount = 50 }]
[ability.bud]
name = "Bud"
aim = "self"
effects = [{ kind = "spawn", creature = "bud", amount = 8, duration = "1m" }]

[creature.beast]
abstract = true
wanders = false
aggressive = true
abilities = ["nip"]
loot = ["coin"]
respawn = "10m"
[creature]
thief = { extends = "beast", name = "thief", abilities = ["pinch"], pace = "150ms" }
necromancer = { extends = "beast", name = "necromancer", abilities = ["wake"], reach = 6 }
dog = { extends = "beast", name = "dog", corpse = "10s" }
lurker = { extends = "beast", name = "lurker", hides_in = ["reeds"], tell = "a rustle", notice = 2 }
fish = { extends = "beast", name = "fish", keeps_to = ["pond"], patience = "2s" }
bud = { extends = "beast", name = "bud", abilities = ["bud"], strike_every = "50ms" }
`

var menagerieCast = map[byte]string{'t': "thief", 'n': "necromancer", 'g': "dog", 'l': "lurker", 'h': "fish", 'u': "bud"}

// newMenagerie is a stage on which the small letters are those of menagerieCast.
// Ada's second ability is as given.
func newMenagerie(t *testing.T, mine, drawing string) *stage {
	t.Helper()
	return newStageOf(t, provingPack(t, mine, "", menagerie), menagerieCast, drawing)
}

// newStageOf is a stage at depth 2, with a cast list of its own.
func newStageOf(t *testing.T, pack *Pack, cast map[byte]string, drawing string) *stage {
	t.Helper()
	s := newStageIn(t, pack, 2, drawing)
	for letter := byte('a'); letter <= 'z'; letter++ {
		if at, drawn := s.marks[letter]; drawn && cast[letter] != "" {
			s.actors[letter] = s.systems.spawner.Spawn(state.Post{Kind: cast[letter], Home: at}, wire.Creature)
		}
	}
	return s
}

// slay has a player kill a creature outright.
func (s *stage) slay(who wire.CharacterID, e ecs.Entity) {
	s.systems.damage.Hurt(e, combat.Hit{From: s.stores.Bodies.Source(s.stores.Players.ByID[who]), Amount: 1e6})
	s.wait(1)
}

func (s *stage) recordOf(who wire.CharacterID) *Character {
	return s.stores.Players.Record(s.stores.Players.ByID[who])
}

// goldOf is what a player has, and what has been stolen from them.
func (s *stage) goldOf(who wire.CharacterID) [2]int {
	sheet := s.self(who).Sheet
	return [2]int{sheet.Gold, sheet.Stolen}
}

func (s *stage) sees(who wire.CharacterID, letter byte) bool {
	return slices.ContainsFunc(s.View(who).Actors, func(a wire.Actor) bool { return a.ID == wire.EntityID(s.actors[letter]) })
}

func TestAThiefStealsRunsAndGivesItBackToItsVictimWhoeverKillsIt(t *testing.T) {
	s := newMenagerie(t, "", "B.......At...........")
	s.recordOf(ada).Gold = 50
	s.until("the theft", func() bool { return s.recordOf(ada).Gold < 50 })
	equal(t, "gold, kept and stolen", s.goldOf(ada), [2]int{20, 30})
	s.wantLine(ada, "The thief steals 30 gold!")
	s.wait(2 * wire.Second)
	equal(t, "how far it ran", s.placeOf('t').Steps(s.marks['A']), 10)
	s.until("a second theft", func() bool { return s.recordOf(ada).Gold < 20 })
	equal(t, "it takes no more than there is", s.goldOf(ada), [2]int{0, 50})
	s.slay(bob, s.actors['t'])
	equal(t, "Ada's gold", s.goldOf(ada), [2]int{50, 0})
	equal(t, "Bob's", s.goldOf(bob), [2]int{0, 0})
}

func TestStolenGoldOutlivesItsZoneAndComesBackOnce(t *testing.T) {
	s := newMenagerie(t, "", "At......")
	s.recordOf(ada).Gold = 50
	var saved Character // the last that the store heard of, before a crash
	for saved.Stolen == 0 && s.Now() < 5*wire.Second {
		for _, c := range s.Step().Gained {
			saved = c
		}
	}
	equal(t, "what was saved", [2]int{saved.Gold, saved.Stolen}, [2]int{20, 30})

	next := newMenagerie(t, "", "........#g#t")
	next.apply(Input{Kind: Join, Character: &saved})
	next.slay(ada, next.actors['g'])
	equal(t, "after killing a dog", next.goldOf(ada), [2]int{20, 30})
	next.slay(ada, next.actors['t'])
	equal(t, "after killing another thief", next.goldOf(ada), [2]int{50, 0})
	next.slay(ada, next.systems.spawner.Spawn(state.Post{Kind: "thief", Home: next.marks['t']}, wire.Creature))
	equal(t, "and a third", next.goldOf(ada), [2]int{50, 0})
}

func TestTheRaisedAreWorthNothingRiseOnceAndFallWithTheirMaster(t *testing.T) {
	for _, victim := range []string{"the raised", "its master"} {
		s := newMenagerie(t, "", "A.g..n")
		s.slay(ada, s.actors['g'])
		corpse := s.View(ada).Traces[0]
		equal(t, "the corpse", [3]any{corpse.Kind, corpse.Name, corpse.At}, [3]any{wire.Corpse, "dead dog", s.marks['g']})
		kills, heaps := s.recordOf(ada).Kills, s.stores.Lying.Len()
		s.until("the raising", func() bool { return s.countKind("dog") == 1 })
		s.wantLine(ada, "The dog gets up again.")
		raised := s.View(ada).Actors[0]
		equal(t, "its health", raised.Health, 50)
		if victim == "the raised" {
			s.slay(ada, ecs.Entity(raised.ID))
			equal(t, "kills and loot", [2]int{s.recordOf(ada).Kills, s.stores.Lying.Len()}, [2]int{kills, heaps})
		} else {
			s.slay(ada, s.actors['n'])
		}
		s.wait(5 * wire.Second)
		equal(t, "dogs and corpses after killing "+victim, [2]int{s.countKind("dog"), len(s.View(ada).Traces)}, [2]int{})
	}
}

func TestACorpseThatIsStoodOnStaysDownUntilItDecays(t *testing.T) {
	s := newMenagerie(t, "", "Ag...n")
	s.slay(ada, s.actors['g'])
	s.move(ada, wire.East)
	s.wait(9 * wire.Second)
	equal(t, "dogs and corpses", [2]int{s.countKind("dog"), len(s.View(ada).Traces)}, [2]int{0, 1})
	equal(t, "it tried", slices.ContainsFunc(s.events, func(e wire.ZoneEvent) bool { return e.Detail == "wake" }), false)
	s.wait(wire.Second)
	equal(t, "corpses later", len(s.View(ada).Traces), 0)
}

func TestAnAmbusherIsOnlyATellUntilItSpringsAndThenGivesTimeToReact(t *testing.T) {
	s := newMenagerie(t, "range = 6\neffects = [{ kind = 'damage', amount = 1 }]", "A....;l")
	s.wait(wire.Second)
	tell := s.View(ada).Traces[0]
	equal(t, "the tell", [3]any{tell.Kind, tell.Name, tell.At}, [3]any{wire.Tell, "a rustle", s.marks[';']})
	s.do(ada, wire.Intent{Kind: wire.NextTarget})
	s.do(ada, wire.Intent{Kind: wire.Target, Target: wire.EntityID(s.actors['l'])})
	s.press(ada, 2)
	s.wantLine(ada, "There is nobody in sight.")
	s.wantLine(ada, "has no target in range")
	equal(t, "it is seen or targeted", s.sees(ada, 'l') || s.self(ada).Target != 0, false)

	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 3}})
	s.until("it to show", func() bool { return s.sees(ada, 'l') })
	s.wantLine(ada, "The lurker shows itself!")
	equal(t, "tells", len(s.View(ada).Traces), 0)
	if took := s.until("a nip", func() bool { return s.self(ada).Health < 100 }); took < wire.Second/2 {
		t.Errorf("it struck %v after it showed", took.Duration())
	}
}

func TestAnAreaFlushesAnAmbusherOut(t *testing.T) {
	s := newMenagerie(t, "aim = 'self'\narea = { shape = 'circle', radius = 5 }\neffects = [{ kind = 'damage', amount = 1 }]", "A...;l")
	s.press(ada, 2)
	s.wait(1)
	equal(t, "it is seen", s.sees(ada, 'l'), true)
}

func TestASwimmerKeepsToItsPondAndIsNoFreeKillFromTheBank(t *testing.T) {
	s := newMenagerie(t, "range = 6\neffects = [{ kind = 'damage', amount = 10 }]", "A..~~~h")
	s.wait(wire.Second)
	equal(t, "where it lives", s.placeOf('h').X, 5)
	equal(t, "it minds one whom it cannot get at", s.mindOf('h').Calm(), true)
	s.once(ada, 2)
	s.until("it to heal", func() bool { return s.stores.Healths.Get(s.actors['h']).Value == 100 })
	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 2}})
	s.until("a nip", func() bool { return s.self(ada).Health < 100 })
	equal(t, "where it bites from", s.placeOf('h').X, 3)
}

func TestWhatIsSetLooseIsBoundedWorthNothingAndLeavesInTime(t *testing.T) {
	const row = "............\n"
	s := newMenagerie(t, "", "A..u........\n"+row+row+row+row+row+row+row)
	s.wait(5 * wire.Second)
	equal(t, "buds", s.countKind("bud"), 1+64)
	for e, c := range s.stores.Creatures.All() {
		if c.Released {
			s.slay(ada, e)
			break
		}
	}
	equal(t, "kills and loot", [2]int{s.recordOf(ada).Kills, s.stores.Lying.Len()}, [2]int{})
	s.apply(Input{Kind: Quit, Who: ada})
	s.wait(61 * wire.Second)
	equal(t, "buds later", s.countKind("bud"), 1)
}

func TestWalkingAtACreatureMakesItAChosenTarget(t *testing.T) {
	for name, attack := range map[string]wire.Intent{
		"a step":  {Kind: wire.Move, Dir: wire.East},
		"a click": {Kind: wire.WalkTo, At: wire.Point{X: 2}},
	} {
		s := newDuel(t, "", "", "wAm...")
		s.anger('m') // whose blow selects it
		s.do(ada, attack)
		s.systems.mover.Jump(s.actors['m'], wire.Point{X: 5})
		s.press(ada, 2)
		equal(t, "the bystander's health after "+name, s.stores.Healths.Get(s.actors['w']).Value, 100)
		s.wantLine(ada, "cannot reach that far")
	}
}
