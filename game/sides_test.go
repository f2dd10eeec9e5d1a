package game

import (
	"slices"
	"testing"

	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/rules/ai"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

const factions = `
flag.badge = { scope = "character" }
side.red = { name = "the reds", hostile = ["blue"], truce_flag = "badge" }
side.blue = { name = "the blues", players = "neutral" }
side.watch = { name = "the Watch", players = "friendly", dungeon = "hostile" }
[creature.red]
name = "red"
side = "red"
aggressive = true
wanders = false
abilities = ["late"]
[creature.blue]
extends = "red"
name = "blue"
side = "blue"
[creature.guard]
extends = "red"
name = "guard"
side = "watch"
`

// newBrawl is a stage on which r is hostile to players, b is neutral to them and hostile
// to r, and g is friendly, and hostile to the wolf w. Key 2 casts mine.
func newBrawl(t *testing.T, mine, drawing string) *stage {
	t.Helper()
	s := newStageIn(t, provingPack(t, mine, "", factions), 2, drawing)
	for _, letter := range []byte("Rbgw") {
		if at, drawn := s.marks[letter]; drawn {
			kind := map[byte]string{'R': "red", 'b': "blue", 'g': "guard", 'w': "wolf"}[letter]
			s.actors[letter] = s.systems.spawner.Spawn(state.Post{Kind: kind, Home: at}, wire.Creature)
		}
	}
	return s
}

func (s *stage) seenBy(who wire.CharacterID, name string) wire.Actor {
	s.t.Helper()
	actors := s.View(who).Actors
	i := slices.IndexFunc(actors, func(a wire.Actor) bool { return a.Name == name })
	if i < 0 {
		s.t.Fatalf("%s is not in sight", name)
	}
	return actors[i]
}

func (s *stage) lifeOf(letter byte) int {
	if health := s.stores.Healths.Get(s.actors[letter]); health != nil {
		return health.Value
	}
	return 0
}

func (s *stage) hurtBy(who wire.CharacterID, letter byte, amount int) {
	s.systems.damage.Hurt(s.actors[letter], combat.Hit{From: s.stores.Bodies.Source(s.stores.Players.ByID[who]), Amount: amount})
	s.stores.World.Dispatch()
	s.keep(s.finish())
}

func TestHostileSidesFightAndOnlyWhoDidHalfTheWorkIsPaid(t *testing.T) {
	for blow, kills := range map[int]int{1: 0, 50: 1} {
		s := newBrawl(t, "", "A.......Rb")
		s.stores.Healths.Get(s.actors['b']).Value = 1000
		s.until("the brawl", func() bool { return s.lifeOf('R') < 100 })
		s.stores.Healths.Get(s.stores.Players.ByID[ada]).Value = 1000
		s.hurtBy(ada, 'R', blow)
		s.until("its end", func() bool { return s.lifeOf('R') == 0 })
		c, _ := s.Character(ada)
		equal(t, "kills", c.Kills, kills)
	}
}

func TestABrawlEndsAndSleepsWhenNoPlayerIsNear(t *testing.T) {
	s := newBrawl(t, "", "..............A.......Rb")
	s.until("the brawl", func() bool { return s.lifeOf('R') < 100 })
	s.put(ada, wire.Point{})
	s.until("sleep", func() bool { return s.stores.Awake.Len() == 0 })
	equal(t, "their health", [2]int{s.lifeOf('R'), s.lifeOf('b')}, [2]int{100, 100})
}

func TestANeutralLetsAPlayerByUntilItIsTargetedAndStruck(t *testing.T) {
	s := newBrawl(t, "", ".Ab...B")
	s.wait(4 * wire.Second)
	blue := s.seenBy(ada, "blue")
	equal(t, "how it looks", [2]any{blue.Neutral, blue.Lore.Side}, [2]any{true, "the blues"})
	s.press(ada, 1)
	s.wantLine(ada, "no target")
	s.move(ada, wire.East)
	s.wantAt(ada, 2, 0)
	equal(t, "its health", s.lifeOf('b'), 100)

	s.do(ada, wire.Intent{Kind: wire.NextTarget})
	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: s.placeOf('b')})
	s.until("its answer", func() bool { return s.self(ada).Health < 100 })
	equal(t, "to whom it is neutral", [2]bool{s.seenBy(ada, "blue").Neutral, s.seenBy(bob, "blue").Neutral}, [2]bool{false, true})
}

func TestATruceMakesAHostileSideNeutralToOneCharacter(t *testing.T) {
	s := newBrawl(t, "", "A.R")
	s.stores.Players.Record(s.stores.Players.ByID[ada]).Flags = map[string]int{"badge": 1}
	s.wait(6 * wire.Second)
	equal(t, "with the badge", [2]any{s.mindOf('R').Calm(), s.seenBy(ada, "red").Neutral}, [2]any{true, true})
	s.stores.Players.Record(s.stores.Players.ByID[ada]).Flags = nil
	s.until("its attack", func() bool { return s.mindOf('R').State == ai.Fighting })
}

func TestAFriendIsSparedByAPlayersAreaAndHuntsItsOwnEnemies(t *testing.T) {
	s := newBrawl(t, `aim = "self"
area = { shape = "circle", radius = 3 }
effects = [{ kind = "damage", amount = 7 }]`, "Ag.w")
	s.once(ada, 2)
	equal(t, "their health", [2]int{s.lifeOf('g'), s.lifeOf('w')}, [2]int{100, 93})
	equal(t, "the guard's kind", s.seenBy(ada, "guard").Kind, wire.Ally)
	s.until("the wolf's death", func() bool { return s.lifeOf('w') == 0 })
}

func TestHealingAFriendDrawsItsEnemy(t *testing.T) {
	s := newBrawl(t, `aim = "ally"
range = 5
effects = [{ kind = "heal", amount = 7 }]`, "A.gw")
	s.until("a wound", func() bool { return s.lifeOf('g') < 100 })
	s.do(ada, wire.Intent{Kind: wire.Target, Target: wire.EntityID(s.actors['g'])})
	s.once(ada, 2)
	_, held := s.mindOf('w').Threat.Of(s.self(ada).ID)
	equal(t, "the guard's health, and the wolf's grudge", [2]any{s.lifeOf('g'), held}, [2]any{100, true})
}

func TestTheTiltyardsBeastsThinEachOtherOnceTheLeverIsPulled(t *testing.T) {
	pack := DefaultPack()
	s := enterStored(t, pack, pack.Veteran(NewCharacter(ada, "Ada"), wire.FloorAddress{Branch: "tiltyard", Depth: 4}, ""))
	s.put(ada, wire.Point{X: 18, Y: 3})
	beasts := func() int { return s.countKind("mastiff") + s.countKind("brock") }
	s.wait(10 * wire.Second)
	equal(t, "beasts behind their gate", beasts(), 6)
	s.move(ada, wire.East)
	s.wait(60 * wire.Second)
	if left := beasts(); left == 0 || left > 3 || s.self(ada).HurtAt != 0 {
		t.Errorf("%d beasts are left, and Ada was hurt at %d", left, s.self(ada).HurtAt)
	}
}
