package game

import (
	"cmp"
	"slices"
	"testing"

	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// proving is a pack that owes nothing to the campaign, and rolls no dice. A
// test adds the ability on key 2, "mine", and the mage's, "theirs".
const proving = `
[game]
title = "Proving ground"
[player]
attack = "hit"
abilities = ["hit", "mine"]
learns = { raise = 1, late = 9 }
revive = "raise"
[stat.hp]
name = "HP"
base = 100
[vital.health]
name = "HP"
max = "hp"
[vital.energy]
name = "Energy"
max = 50
[ability]
hit = { name = "Hit", cooldown = "1s", effects = [{ kind = "damage", amount = 10 }] }
late = { name = "Late", effects = [{ kind = "damage", amount = 10 }] }
nip = { name = "Nip", effects = [{ kind = "damage", amount = 1 }] }
raise = { name = "Raise", aim = "fallen", cast_time = "1s", effects = [{ kind = "revive", amount = 40 }] }
[creature]
mage = { name = "mage", wanders = false, abilities = ["theirs"], stats.hp = 1000, strike_every = "1m" }
imp = { name = "imp", wanders = false, abilities = ["nip"], aggressive = true, stats.hp = 10 }
wolf = { name = "wolf", wanders = false, abilities = ["nip"], pack = true }
[fixture.shrine]
name = "shrine"
glyph = "_"
shrine = true
[floor]
top = { name = "Top", depth = 1, sanctuary = true, fixtures = ["shrine"] }
open = { name = "Open", depth = 2 }
low = { name = "Low", depth = 3, fixtures = ["shrine"] }
`

func provingPack(t testing.TB, mine, theirs, more string) *Pack {
	t.Helper()
	const plain = `effects = [{ kind = "damage", amount = 1 }]`
	pack, err := PackFromFiles(map[string]string{
		"proving.toml": proving, "more.toml": more,
		"mine.toml":   "[ability.mine]\nname = 'Mine'\n" + cmp.Or(mine, plain),
		"theirs.toml": "[ability.theirs]\nname = 'Theirs'\n" + cmp.Or(theirs, plain),
	})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// newDuel is a stage in the proving pack, on which m is a mage, i an imp, and
// w, x and y are wolves.
func newDuel(t *testing.T, mine, theirs, drawing string) *stage {
	t.Helper()
	s := newStageIn(t, provingPack(t, mine, theirs, ""), 2, drawing)
	kinds := map[byte]string{'m': "mage", 'i': "imp", 'w': "wolf", 'x': "wolf", 'y': "wolf"}
	for _, letter := range []byte("miwxy") {
		if at, ok := s.marks[letter]; ok {
			s.actors[letter] = s.systems.spawner.Spawn(state.Post{Kind: kinds[letter], Home: at}, wire.Creature)
		}
	}
	return s
}

// anger sets a creature on Ada, and gives it a step in which to act.
func (s *stage) anger(letter byte) {
	s.systems.threat.Provoke(s.actors[letter], s.stores.Players.ByID[ada], 1)
	s.wait(1)
}

func (s *stage) placeOf(letter byte) wire.Point { return s.stores.Bodies.Get(s.actors[letter]).At }

const (
	slamming = `aim = "self"
		cast_time = "1200ms"
		area = { shape = "square", radius = 3 }
		effects = [{ kind = "damage", amount = 30 }]`
	interrupting = `effects = [{ kind = "interrupt" }]`
)

func TestATelegraphHitsThoseWhoStayAndNotThoseWhoWalkOut(t *testing.T) {
	s := newDuel(t, "", slamming, "....AmB....C")
	s.systems.threat.Provoke(s.actors['m'], s.stores.Players.ByID[bob], 0)
	s.anger('m')
	drawn := s.View(ada).Telegraphs
	if len(drawn) != 1 || !drawn[0].Hostile || len(drawn[0].Tiles) != 7 || drawn[0].Land-drawn[0].Start != 24 {
		t.Fatalf("Ada sees %+v", drawn)
	}
	s.wait(12) // all the time that is allowed for reacting
	s.do(ada, wire.Intent{Kind: wire.WalkTo, At: wire.Point{X: 1}})
	s.wait(11)
	equal(t, "Bob's health before it lands", s.self(bob).Health, 100)
	s.wait(1)
	equal(t, "health", [3]int{s.self(ada).Health, s.self(bob).Health, s.self(cyd).Health}, [3]int{100, 70, 100})
	equal(t, "telegraphs left", len(s.View(ada).Telegraphs), 0)
}

func TestAWallSheltersFromATelegraph(t *testing.T) {
	s := newDuel(t, "", slamming, "....Am#B")
	s.systems.threat.Provoke(s.actors['m'], s.stores.Players.ByID[bob], 0)
	s.anger('m')
	equal(t, "Bob's tile is drawn", slices.Contains(s.View(ada).Telegraphs[0].Tiles, s.marks['B']), false)
	equal(t, "telegraphs that Bob sees", len(s.View(bob).Telegraphs), 0)
	s.wait(2 * wire.Second)
	equal(t, "health", [2]int{s.self(ada).Health, s.self(bob).Health}, [2]int{70, 100})
}

func TestWhatCutsAWindUpShort(t *testing.T) {
	for why, c := range map[string]struct {
		mine, theirs string
		health       int
	}{
		"an interrupt":    {interrupting, slamming, 100},
		"a stun":          {`effects = [{ kind = "stun", duration = "1s" }]`, slamming, 100},
		"a push":          {`effects = [{ kind = "knock_back", amount = 1 }]`, slamming, 100},
		"death":           {`effects = [{ kind = "damage", amount = 1000 }]`, slamming, 100},
		"not a blow":      {"", slamming, 70},
		"not if it holds": {interrupting, slamming + "\ninterruptible = false", 70},
	} {
		s := newDuel(t, c.mine, c.theirs, "....Am.")
		s.anger('m')
		s.once(ada, 2)
		equal(t, why+": the telegraph stays", len(s.View(ada).Telegraphs) == 1, c.health < 100)
		s.wait(2 * wire.Second)
		equal(t, why+": health", s.self(ada).Health, c.health)
	}
}

func TestAStepAbandonsACastForFreeButAnInterruptDoesNot(t *testing.T) {
	s := newDuel(t, slamming+"\ncost.energy = 20\ncooldown = '1m'", interrupting, "A.m")
	s.press(ada, 2)
	equal(t, "her own telegraph is hostile", s.View(ada).Telegraphs[0].Hostile, false)
	equal(t, "energy", s.self(ada).Vitals[0].Value, 30)
	s.move(ada, wire.East)
	s.wait(2 * wire.Second)
	equal(t, "energy after a step", s.self(ada).Vitals[0].Value, 50)
	s.press(ada, 2)
	s.anger('m')
	s.wait(2 * wire.Second)
	s.wantLine(ada, "Your Mine is interrupted")
	equal(t, "energy after an interrupt", s.self(ada).Vitals[0].Value, 30)
	equal(t, "cooling down", s.self(ada).ReadyAt[1] > s.Now(), true)
	equal(t, "hits", len(s.amounts("hit", "mine")), 0)
}

func TestAShieldTakesHitsUntilItIsSpentOrEnds(t *testing.T) {
	s := newDuel(t, `aim = "self"`+"\n"+`effects = [{ kind = "shield", amount = 15, duration = "2s" }]`, "", "A")
	state := func() [2]int { return [2]int{s.self(ada).Shield, s.self(ada).Health} }
	s.press(ada, 2)
	s.wound(ada, 10)
	equal(t, "shield and health", state(), [2]int{5, 100})
	s.wound(ada, 10)
	equal(t, "shield and health", state(), [2]int{0, 95})
	s.wait(wire.Second)
	s.press(ada, 2)
	equal(t, "its life", s.until("its end", func() bool { return s.self(ada).Shield == 0 }), 2*wire.Second)
}

func TestStunStopsEverythingAndRootOnlySteps(t *testing.T) {
	for kind, blows := range map[string]int{"stun": 0, "root": 1} {
		s := newDuel(t, "", `effects = [{ kind = "`+kind+`", duration = "1s" }]`, ".Am")
		s.anger('m')
		s.move(ada, wire.West)
		s.once(ada, 1)
		s.wait(wire.Second)
		s.wantAt(ada, 1, 0)
		equal(t, kind+": blows", len(s.amounts("hit", "hit")), blows)
		s.move(ada, wire.West)
		s.wantAt(ada, 0, 0)
	}
}

func TestSlowLengthensStepsAndAMountShortensThemUntilAHit(t *testing.T) {
	s := newDuel(t, `aim = "self"`+"\n"+`effects = [{ kind = "mount", amount = 50, duration = "1m" }]`,
		`effects = [{ kind = "slow", amount = 50, duration = "1s" }]`, "......Am")
	stride := func() wire.Tick {
		s.move(ada, wire.West)
		defer s.wait(wire.Second)
		return s.self(ada).Step.Length
	}
	s.anger('m')
	equal(t, "a slowed step", stride(), 6)
	s.press(ada, 2)
	equal(t, "a mounted step", stride(), 2)
	s.wound(ada, 1)
	equal(t, "a step after a hit", stride(), 3)
}

func TestKnockBackStopsAtWallsAndBodies(t *testing.T) {
	for drawing, x := range map[string]int{"Am.....": 4, "Am.#...": 2, "Am..B..": 3, "Amw....": 1} {
		s := newDuel(t, `effects = [{ kind = "knock_back", amount = 3 }]`, "", drawing)
		s.once(ada, 2)
		equal(t, drawing, s.placeOf('m').X, x)
	}
}

func TestEffectRunsAreReportedEvenWithNoTarget(t *testing.T) {
	s := newDuel(t, `aim = "self"`+"\n"+`area = { shape = "circle", radius = 1 }`+"\n"+interrupting, "", "A..m")
	if runs := s.do(ada, wire.Intent{Kind: wire.Cast, Slot: 1}).Effects; !slices.Equal(runs, []EffectRun{{Kind: "interrupt"}}) {
		t.Errorf("got %+v", runs)
	}
}

func TestAConditionShowsAsThePackNamesItUntilItEnds(t *testing.T) {
	s := newDuel(t, `effects = [{ kind = "slow", amount = 10, duration = "1s", condition = { name = "chilled", glyph = "*" } }]`, "", "Am")
	s.once(ada, 2)
	want := []wire.Condition{{Name: "chilled", Glyph: '*', Tone: wire.Bad}}
	if got := s.View(ada).Actors[0].Conditions.All(); !slices.Equal(got, want) {
		t.Errorf("it shows %v, want %v", got, want)
	}
	s.wait(wire.Second)
	equal(t, "its conditions afterwards", s.View(ada).Actors[0].Conditions, nil)
}
