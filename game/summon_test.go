package game

import (
	"strings"
	"testing"

	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const calling = `aim = "self"
	effects = [{ kind = "summon", creature = "imp", amount = 2, duration = "10s" }]`

func (s *stage) countKind(kind string) (n int) {
	for _, c := range s.stores.Creatures.All() {
		if c.Post.Kind == kind {
			n++
		}
	}
	return n
}

func (s *stage) mindOf(letter byte) *ai.Mind { return &s.stores.Creatures.Get(s.actors[letter]).Mind }

func TestAPlayersSummonsFightForThemAndLeaveInTime(t *testing.T) {
	s := newDuel(t, calling, "", `
		.A...w
		B.....`)
	s.press(ada, 2)
	s.wait(wire.Second)
	s.press(ada, 2)
	equal(t, "imps after calling twice", s.countKind("imp"), 2)
	s.wait(4 * wire.Second)
	equal(t, "the wolf is hurt", s.stores.Healths.Get(s.actors['w']).Value < 100, true)
	equal(t, "Bob's health", s.self(bob).Health, 100)
	s.systems.damage.Hurt(s.actors['w'], combat.Hit{Amount: 100})
	s.wait(5 * wire.Second)
	equal(t, "Ada earned the kill", s.self(ada).Experience > 0, true)
	equal(t, "imps", s.countKind("imp"), 0)
}

func TestSummonsNeverShutTheirMasterInAndLeaveWithThem(t *testing.T) {
	s := newDuel(t, calling, "", "#A....")
	s.press(ada, 2)
	s.wait(1)
	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 5}})
	s.wait(2 * wire.Second)
	s.wantAt(ada, 5, 0)
	s.apply(Input{Kind: Quit, Who: ada})
	equal(t, "imps", s.countKind("imp"), 0)
}

func TestACreaturesSummonsJoinItsFightAreWorthNothingAndDieWithIt(t *testing.T) {
	s := newDuel(t, "", calling, `
		.Am.
		....`)
	s.anger('m')
	equal(t, "imps", s.countKind("imp"), 2)
	s.until("a nip", func() bool { return s.self(ada).Health < 100 })
	for imp := range s.summonsOf(s.actors['m']).All() {
		s.actors['i'] = imp
	}
	s.systems.damage.Hurt(s.actors['i'], combat.Hit{From: s.stores.Bodies.Source(s.stores.Players.ByID[ada]), Amount: 10})
	s.wait(1)
	equal(t, "imps and experience", [2]int{s.countKind("imp"), s.self(ada).Experience}, [2]int{1, 0})
	s.systems.damage.Hurt(s.actors['m'], combat.Hit{Amount: 1000})
	s.wait(1)
	equal(t, "imps", s.countKind("imp"), 0)
	s.wait(30 * wire.Second)
	equal(t, "imps that came back", s.countKind("imp"), 0)
}

func TestTheAggressiveAttackOnSightWithinSixTiles(t *testing.T) {
	for drawing, attacks := range map[string]bool{"A.....i": true, "A......i": false, "A#i": false, "Aw": false} {
		s := newDuel(t, "", "", drawing)
		s.wait(5 * wire.Second)
		equal(t, drawing, s.self(ada).Health < 100, attacks)
	}
}

func TestAPackCreatureBringsItsNeighboursButNotTheirs(t *testing.T) {
	s := newDuel(t, "", "", "Aw...x...y")
	s.once(ada, 1)
	s.wait(5 * wire.Second)
	equal(t, "states", [2]ai.State{s.mindOf('x').State, s.mindOf('y').State}, [2]ai.State{ai.Fighting, ai.Idle})
}

func TestHealingDrawsThreatByWhatItRestoresAndATauntTakesTheTop(t *testing.T) {
	s := newDuel(t, `aim = "ally"`+"\n"+`effects = [{ kind = "heal", amount = 90 }]`, "", "BAm")
	s.once(ada, 1)
	s.wound(ada, 30)
	s.do(bob, wire.Intent{Kind: wire.Target, Target: s.self(ada).ID})
	s.press(bob, 2)
	threat, _ := s.mindOf('m').Threat.Of(s.self(bob).ID)
	equal(t, "the healer's threat", threat, 15)
	equal(t, "the target", s.mindOf('m').Target, s.self(bob).ID)

	s = newDuel(t, `effects = [{ kind = "taunt" }]`, "", "AmB")
	s.once(ada, 1)
	s.once(bob, 2)
	s.wait(1)
	equal(t, "the taunted one's target", s.mindOf('m').Target, s.self(bob).ID)
}

func TestALeashedCreatureIsImmuneUntilItIsHomeAndWhole(t *testing.T) {
	s := newDuel(t, "", "", "wA"+strings.Repeat(".", 25))
	wolf := s.actors['w']
	s.once(ada, 1)
	s.do(ada, wire.Intent{Kind: wire.Explore})
	s.until("it to evade", func() bool { return s.mindOf('w').State == ai.Evading })
	s.systems.damage.Hurt(wolf, combat.Hit{Amount: 10})
	equal(t, "its health on the way", s.stores.Healths.Get(wolf).Value, 90)
	s.until("it to get home", s.mindOf('w').Calm)
	equal(t, "its place", s.placeOf('w'), s.marks['w'])
	equal(t, "its health", s.stores.Healths.Get(wolf).Value, 100)
}

func TestCreaturesFarFromEveryPlayerSleep(t *testing.T) {
	s := newDuel(t, "", "", "A"+strings.Repeat(".", wakeRange)+"w")
	awake := func() bool { s.wait(2 * wire.Second); return s.stores.Awake.Has(s.actors['w']) }
	equal(t, "awake when far", awake(), false)
	s.move(ada, wire.East)
	equal(t, "awake when near", awake(), true)
	s.move(ada, wire.West)
	equal(t, "awake when far again", awake(), false)
}

func TestNoCreatureFollowsIntoTheSanctuary(t *testing.T) {
	s := newFloor(t, provingPack(t, "", "", ""), 1, NewCharacter(ada, "Ada"))
	outside, _ := s.systems.board.Nearest(s.systems.board.Map.Up, func(p wire.Point) bool { return !s.systems.board.Sheltered(p) })
	s.actors['i'] = s.systems.spawner.Spawn(state.Post{Kind: "imp", Home: outside}, wire.Creature)
	s.wait(10 * wire.Second)
	equal(t, "its state", s.mindOf('i').State, ai.Idle)
	s.anger('i')
	s.wait(10 * wire.Second)
	equal(t, "its place", s.placeOf('i'), outside)
	equal(t, "health", s.self(ada).Health, 100)
}
