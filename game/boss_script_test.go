package game

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/wire"
)

// withGoEcho is the built-in pack with the Go script in place of the last boss's triggers.
func withGoEcho(t *testing.T) *Pack {
	t.Helper()
	files := DefaultPack().Files()
	triggers := regexp.MustCompile(`(?s)triggers = \[\n  \{ on = "beat", phase = 2.*?\n\]\n`)
	const phase = `STAND AND SING WITH ME."` + "\n"
	bosses := triggers.ReplaceAllString(files["bosses.toml"], "")
	files["bosses.toml"] = strings.Replace(bosses, phase, phase+"script = 'echo'\nscript_ability = 'echo'\n", 1)
	pack, err := PackFromFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	boss := pack.defs.Creatures.Get("antiphon")
	if len(boss.Triggers) > 0 || boss.Encounter.Phases[1].Script == "" {
		t.Fatalf("the boss has %d triggers and the script %q", len(boss.Triggers), boss.Encounter.Phases[1].Script)
	}
	return pack
}

// Two fight the last boss at random: through its second phase, a wipe in mid-echo, that phase
// again, and on into the third.
func TestTheEchoInTriggersPlaysExactlyAsTheGoScript(t *testing.T) {
	equal(t, "the built-in boss's script", DefaultPack().defs.Creatures.Get("antiphon").Encounter.Phases[1].Script, "")
	var zones []*stage
	for _, pack := range []*Pack{DefaultPack(), withGoEcho(t)} {
		s := newFloor(t, pack, 8, NewCharacter(ada, "Ada"), NewCharacter(bob, "Bob"))
		s.actors['k'] = s.stores.Zone.Guardian
		zones = append(zones, s)
	}
	both := func(do func(*stage)) {
		for _, s := range zones {
			do(s)
		}
	}
	hurtTo := func(percent int) {
		both(func(s *stage) {
			s.put(ada, s.placeOf('k'))
			s.put(bob, s.placeOf('k'))
			s.smite(bob, 1)
			health := s.stores.Healths.Get(s.actors['k'])
			s.smite(ada, health.Value-health.Max*percent/100)
		})
	}
	random, dirs := rand.New(rand.NewPCG(1, 2)), wire.Dirs()
	play := func(ticks wire.Tick) {
		for range ticks {
			who := ada + wire.CharacterID(random.IntN(2))
			intent := wire.Intent{Kind: wire.Move, Dir: dirs[random.IntN(len(dirs))]}
			both(func(s *stage) {
				health := s.stores.Healths.Get(s.stores.Players.ByID[ada])
				health.Value = min(health.Value, 1) * 1000
				*s.stores.Healths.Get(s.stores.Players.ByID[bob]) = *health
				s.do(who, intent)
				s.wait(1)
			})
			if a, b := zones[0].View(who), zones[1].View(who); !reflect.DeepEqual(a, b) {
				t.Fatalf("at %d the views differ:\n%+v\n%+v", a.Now, a.Telegraphs, b.Telegraphs)
			}
		}
	}
	play(4 * wire.Second)
	hurtTo(60)
	play(32 * wire.Second)
	both(func(s *stage) {
		s.put(ada, s.systems.board.Map.Up)
		s.put(bob, s.systems.board.Map.Up)
		s.until("it to settle", s.mindOf('k').Calm)
	})
	hurtTo(60)
	play(19 * wire.Second)
	hurtTo(30)
	play(10 * wire.Second)

	equal(t, "the logs are the same", reflect.DeepEqual(zones[0].logs, zones[1].logs), true)
	equal(t, "the dice", *zones[0].stores.Dice, *zones[1].stores.Dice)
	if casts, hits := len(zones[0].amounts("cast", "echo")), len(zones[0].amounts("hit", "echo")); casts < 30 || hits == 0 {
		t.Errorf("the echo was cast only %d times, and hit %d", casts, hits)
	}
}

// newScriptedFight has Ada beside a boss with some triggers, and Bob three tiles further west.
func newScriptedFight(t *testing.T, triggers string) *stage {
	t.Helper()
	s := newFloor(t, provingPack(t, "", "", `
flag.count = { scope = "fight" }
terrain.rubble = { name = "rubble", glyph = "," }
ability.toll = { name = "Toll", range = 7, cast_time = "1s", at_target = true, area = { shape = "circle", radius = 0 }, effects = [{ kind = "damage", amount = 0 }] }
[floor.hall]
name = "Hall"
depth = 4
generator = "drawn"
boss = "king"
legend.p = {}
map = """
#################
#...#p.........p#
#...#...........#
#.<.+...........#
#...#...........#
#...#..........>#
#################
"""
[creature.page]
name = "page"
wanders = false
triggers = [{ on = "death", do = [{ kind = "flag", flag = "count", add = true }] }]
[creature.king]
name = "king"
wanders = false
stats.hp = 1000
encounter = { health_per_ally = 0, phases = [{}, { below = 50 }, { below = 20 }] }
triggers = [`+triggers+`]`), 4, NewCharacter(ada, "Ada"), NewCharacter(bob, "Bob"))
	s.actors['k'] = s.stores.Zone.Guardian
	s.put(ada, s.placeOf('k').Step(wire.West))
	s.put(bob, s.placeOf('k').Add(wire.Point{X: -4}))
	s.wait(4 * wire.Second)
	return s
}

func shouts(keys, text string) string {
	return `{ ` + keys + `, do = [{ kind = "shout", text = "` + text + `" }] },` + "\n"
}

// heard is what the king has said since this was last asked.
func (s *stage) heard() string {
	var words []string
	for _, line := range s.logs[ada] {
		if said, spoke := strings.CutPrefix(line, "The king: "); spoke {
			words = append(words, said)
		}
	}
	s.logs[ada] = nil
	return strings.Join(words, " ")
}

func (s *stage) fleeAndReturn() {
	s.put(ada, s.systems.board.Map.Up)
	s.put(bob, s.systems.board.Map.Up)
	s.until("it to settle", s.mindOf('k').Calm)
	s.put(ada, s.placeOf('k').Step(wire.West))
}

func TestABossesTriggersFollowItsFightAndStartAfreshAfterAWipe(t *testing.T) {
	s := newScriptedFight(t, shouts(`on = "fight", once = true`, "begin")+shouts(`on = "phase"`, "phase")+
		shouts(`on = "phase", phase = 3`, "third")+shouts(`on = "reset", if = "self.phase == 3"`, "reset")+
		`{ on = "fight", do = [{ kind = "shout", text = "late", after = "20s" }] },
		{ on = "phase", phase = 1, do = [{ kind = "shout", text = "still the first", after = "1s" }] },`)
	s.smite(ada, 1)
	equal(t, "at the start", s.heard(), "begin phase")
	s.smite(ada, 900)
	s.wait(2 * wire.Second)
	equal(t, "on passing two thresholds", s.heard(), "phase phase third")
	s.fleeAndReturn()
	s.wait(30 * wire.Second)
	equal(t, "after the flight", s.heard(), "reset")
	s.smite(ada, 1)
	s.wait(20 * wire.Second)
	equal(t, "the second time", s.heard(), "begin phase still the first late")
}

func TestABeatKeepsTheTimeOfItsPhaseOrOfTheFight(t *testing.T) {
	s := newScriptedFight(t, shouts(`on = "beat", times = ["150ms", "1s"], every = "10s"`, "fight")+
		shouts(`on = "beat", phase = 2, times = ["2s"], if = "self.fight_time == 3 and self.foes == 1"`, "phase"))
	next := func(want string) wire.Tick { return s.until(want, func() bool { return s.heard() == want }) }
	s.smite(ada, 1)
	equal(t, "the first", next("fight"), 3)
	equal(t, "the second", next("fight"), wire.Second-3)
	s.smite(ada, 500)
	equal(t, "the phase's", next("phase"), 2*wire.Second)
	equal(t, "the first again", next("fight"), 7*wire.Second+2)
}

func TestAFightsFlagsAreSharedWithItsSummonsAndLostInAWipe(t *testing.T) {
	s := newScriptedFight(t, `{ on = "fight", do = [{ kind = "summon", creature = "page", amount = 2 }] },`+
		shouts(`on = "beat", times = ["0s"], every = "1s", if = "count == 1 and self.summons == 1", once = true`, "one down"))
	for range 2 {
		s.smite(ada, 1)
		s.wait(2 * wire.Second)
		equal(t, "with both alive", s.heard(), "")
		for page := range s.summonsOf(s.actors['k']).All() {
			s.actors['p'] = page
		}
		s.systems.damage.Hurt(s.actors['p'], combat.Hit{Amount: 1000})
		s.stores.World.Dispatch()
		s.wait(wire.Second)
		equal(t, "with one slain", s.heard(), "one down")
		s.fleeAndReturn()
	}
}

func TestAStepFindsTheTilesThatItNames(t *testing.T) {
	for at, want := range map[string]func(king, ada, bob wire.Point) []wire.Point{
		"self":         func(king, _, _ wire.Point) []wire.Point { return []wire.Point{king} },
		"other":        func(_, ada, _ wire.Point) []wire.Point { return []wire.Point{ada} },
		"foes":         func(_, ada, bob wire.Point) []wire.Point { return []wire.Point{bob, ada} },
		"farthest_foe": func(_, _, bob wire.Point) []wire.Point { return []wire.Point{bob} },
		"p":            func(_, _, _ wire.Point) []wire.Point { return []wire.Point{{X: 5, Y: 1}, {X: 15, Y: 1}} },
	} {
		s := newScriptedFight(t, `{ on = "beat", times = ["1s"], do = [{ kind = "terrain", terrain = "rubble", at = "`+at+`" }] }`)
		s.smite(ada, 10)
		s.smite(bob, 1)
		s.wait(wire.Second)
		if got, want := s.rubble(), want(s.placeOf('k'), s.self(ada).At, s.self(bob).At); !slices.Equal(got, want) {
			t.Errorf("at %s: %v, want %v", at, got, want)
		}
	}
}

func TestABossRemembersWhereItsCastWasAimed(t *testing.T) {
	s := newScriptedFight(t, `{ on = "fight", do = [{ kind = "proxy", ability = "toll", at = "random_foe" }] },
		{ on = "cast", with = ["toll"], do = [{ kind = "mark", mark = "craters", at = "aim" }] },
		{ on = "phase", if = 'marked("craters") == 1 and players("craters") == 0', do = [{ kind = "terrain", terrain = "rubble", at = "craters" }] }`)
	stood := s.self(ada).At
	s.smite(ada, 1)
	s.move(ada, wire.North)
	s.wait(2 * wire.Second)
	s.smite(ada, 500)
	equal(t, "the rubble is where she stood", slices.Equal(s.rubble(), []wire.Point{stood}), true)
}

func (s *stage) rubble() (tiles []wire.Point) {
	for p := range s.systems.board.Map.Bounds().Tiles {
		if s.systems.board.Map.At(p).ID == "rubble" {
			tiles = append(tiles, p)
		}
	}
	return tiles
}
