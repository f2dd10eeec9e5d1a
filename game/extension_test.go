package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

type leechOptions struct {
	Percent int    `toml:"percent" check:"min=1,max=100" default:"50"`
	Then    string `toml:"then" ref:"ability"`
}

var leech = Effect[leechOptions]{Name: "leech", Label: "leeched", Like: "damage", Land: func(o leechOptions, l *Landing) {
	l.Damage(l.Target, l.Amount+l.Caster.Stat("level")*l.Target.Stat("hp")/100)
	l.Heal(l.Caster, l.Amount*o.Percent/100)
	if o.Then != "" {
		l.Cast(l.Target, o.Then)
	}
}}

var gamble = Effect[struct{}]{Name: "gamble", Land: func(_ struct{}, l *Landing) { l.Damage(l.Target, l.Dice.Between(1, 40)) }}

var broken = Effect[struct{}]{Name: "broken", Land: func(struct{}, *Landing) { panic("a planted bug") }}

// hallway is a generator whose middle row is given. The floor is 12x5.
func hallway(middle func(*Plot) string) Generator[struct{}] {
	return Generator[struct{}]{Name: "hallway", Draw: func(_ struct{}, p *Plot) []string {
		return []string{"############", "#...#..#...#", middle(p), "#...#..#...#", "############"}
	}}
}

const hallwayFloor = `floor.hall = { name = "Hall", depth = 4, generator = "hallway", width = 12, height = 5, dwellers = [{ creature = "wolf" }] }`

// extendedFiles is the proving pack, with the effects of the ability on key 2 on line 2 of mine.toml.
func extendedFiles(effects, more string) map[string]string {
	if effects == "" {
		effects = `{ kind = "damage", amount = 1 }`
	}
	return map[string]string{
		"proving.toml": proving, "more.toml": more, "mine.toml": "ability.mine.name = 'Mine'\nability.mine.effects = [" + effects + "]",
		"theirs.toml": `ability.theirs = { name = "Theirs", effects = [{ kind = "damage", amount = 1 }] }`,
	}
}

func extendedPack(t *testing.T, xs Extensions, effects, more string) *Pack {
	t.Helper()
	pack, err := xs.PackFromFiles(extendedFiles(effects, more))
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// besideAMage has Ada beside one, m.
func besideAMage(t *testing.T, pack *Pack) *stage {
	s := newStageIn(t, pack, 2, "#####\n#Am.#\n#####")
	s.actors['m'] = s.systems.spawner.Spawn(state.Post{Kind: "mage", Home: s.marks['m']}, wire.Creature)
	s.wait(2 * wire.Second)
	return s
}

func faultOf(do func()) (fault *Fault) {
	defer func() { fault, _ = recover().(*Fault) }()
	do()
	return nil
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want one line with %q", err, part)
		}
	}
}

func TestAnAddedEffectActsByItsOptionsAndIsDescribed(t *testing.T) {
	pack := extendedPack(t, Extensions{leech}, `{ kind = "leech", amount = 20, options = { percent = 25, then = "nip" } }`, "")
	s := besideAMage(t, pack)
	s.wound(ada, 50)
	s.once(ada, 2)
	equal(t, "the mage's health", s.stores.Healths.Get(s.actors['m']).Value, 1000-30-1)
	equal(t, "Ada's health", s.self(ada).Health, 55)
	equal(t, "its description", s.self(ada).Sheet.Slots[1].Effects[0], wire.Effect{Kind: "damage", Amount: 20, Text: "20 leeched"})
	equal(t, "whether the pack may use it", slices.Contains(pack.EffectKinds(), "leech"), true)
	equal(t, "whether others may", slices.Contains(EffectKinds(), "leech"), false)
}

func TestAnAddedEffectWorksInATriggerThatHasNoCaster(t *testing.T) {
	const trap = `floor.trap = { name = "Trap", depth = 4, generator = "drawn", map = "########\n#<t...>#\n########", legend.t = {}, triggers = [
		{ on = "enter", at = "t", do = [{ kind = "leech", amount = 20, options.then = "nip" }] }] }`
	s := newFloor(t, extendedPack(t, Extensions{leech}, "", trap), 4, NewCharacter(ada, "Ada"))
	s.wait(4 * wire.Second)
	s.systems.mover.Jump(s.stores.Players.ByID[ada], wire.Point{X: 3, Y: 1})
	s.move(ada, wire.West)
	s.until("the trap", func() bool { return s.self(ada).Health < 80 })
}

func TestMistakesInOptionsAreReportedAtTheirLine(t *testing.T) {
	for effect, want := range map[string]string{
		`{ kind = "leech", amount = 1, options.percent = 0 }`:  "options.percent: 0 is too small",
		`{ kind = "leech", amount = 1, options.precent = 5 }`:  `did you mean "percent"?`,
		`{ kind = "leech", amount = 1, options.then = "nap" }`: `there is no ability "nap"`,
		`{ kind = "leech", amount = 1, options = 5 }`:          "must be a table",
		`{ kind = "leech", amount = 1, duration = "1s" }`:      `kind "leech" does not use this`,
		`{ kind = "leech" }`: "amount is missing",
		`{ kind = "leach", amount = 1, options.percent = 5 }`:    `did you mean "leech"?`,
		`{ kind = "damage", amount = 1, options.percent = 500 }`: `"damage" is built in, and takes no options`,
	} {
		_, err := Extensions{leech}.PackFromFiles(extendedFiles(effect, ""))
		wantError(t, err, "mine.toml:2: ", want)
	}
	_, err := PackFromFiles(extendedFiles(`{ kind = "leech", amount = 1, options.percent = 5 }`, ""))
	wantError(t, err, "mine.toml:2: ", `"leech" is not one of the choices`)
}

func TestTheAuthorsToolsKnowOfExtensions(t *testing.T) {
	xs := Extensions{leech, hallway(nil)}
	text, err := xs.PackSchema()
	var schema jsonschema.Schema
	if err := errors.Join(err, json.Unmarshal(text, &schema)); err != nil {
		t.Fatal(err)
	}
	validator, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	const effect = `{"ability": {"a": {"effects": [{"amount": 1, "kind": %q, "options": {"percent": %d}}]}}}`
	for file, valid := range map[string]bool{
		fmt.Sprintf(effect, "leech", 50): true, fmt.Sprintf(effect, "leech", 500): false, fmt.Sprintf(effect, "damage", 50): false,
		`{"floor": {"a": {"generator": "hallway", "options": {}}}}`:       true,
		`{"floor": {"a": {"generator": "hallway", "options": {"x": 1}}}}`: false,
	} {
		var value map[string]any
		if err := json.Unmarshal([]byte(file), &value); err != nil {
			t.Fatal(err)
		}
		err := validator.Validate(value)
		equal(t, fmt.Sprintf("whether %s is valid (%v)", file, err), err == nil, valid)
	}

	files := fstest.MapFS{}
	for name, text := range extendedFiles(`{ kind = "leech", amount = 1, options.then = "nip" }`, `ability.idle = { name = "Idle", effects = [{ kind = "heal", amount = 1 }] }`) {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	pack, problems := xs.CheckPack(files)
	if warnings := fmt.Sprint(problems); pack == nil || !strings.Contains(warnings, "ability.idle") || strings.Contains(warnings, "ability.nip") {
		t.Errorf("only what nothing names is unused, but the problems are %s", warnings)
	}
}

func inertEffect[O any](name string) Effect[O] {
	return Effect[O]{Name: name, Land: func(O, *Landing) {}}
}

func TestABadlyMadeExtensionIsAnError(t *testing.T) {
	type (
		untagged struct{ Size int }
		fraction struct {
			Share []float64 `toml:"share"`
		}
		badBound struct {
			Every wire.Tick `toml:"every" check:"min=2"`
		}
		badRef struct {
			Spell string `toml:"spell" ref:"spell"`
		}
	)
	for want, xs := range map[string]Extensions{
		`effect "leech": there are two`:            {leech, gamble, leech},
		`effect "damage": that name is built in`:   {inertEffect[struct{}]("damage")},
		`script "echo": that name is built in`:     {Script[struct{}]{Name: "echo", Run: func(struct{}, *Fight) wire.Tick { return 0 }}},
		`generator "caves": that name is built in`: {Generator[struct{}]{Name: "caves", Draw: hallway(nil).Draw}},
		"a name is up to":                          {inertEffect[struct{}]("Two words")},
		"its Land is nil":                          {Effect[struct{}]{Name: "x"}},
		"its Run is nil":                           {Script[struct{}]{Name: "x"}},
		"its Draw is nil":                          {Generator[struct{}]{Name: "x"}},
		`it is like "stun"`:                        {Effect[struct{}]{Name: "x", Like: "stun", Land: broken.Land}},
		"is nil":                                   {nil},
		"make them a struct":                       {inertEffect[int]("x")},
		"Size has no toml tag":                     {inertEffect[untagged]("x")},
		"share is a float64":                       {inertEffect[fraction]("x")},
		"the bound of every":                       {inertEffect[badBound]("x")},
		`refers to "spell"`:                        {inertEffect[badRef]("x")},
	} {
		_, err := xs.PackFromFiles(extendedFiles("", ""))
		wantError(t, err, want)
	}
}

func TestAnEffectThatPanicsIsNamedAndCanBeDoneWithout(t *testing.T) {
	pack := extendedPack(t, Extensions{broken, leech}, `{ kind = "broken" }, { kind = "leech", amount = 2 }`, "")
	s := besideAMage(t, pack)
	fault := faultOf(func() { s.once(ada, 2) })
	if fault == nil || fault.Extension != `effect "broken"` || !strings.Contains(fault.Cause, "a planted bug") || !strings.Contains(fault.Stack, "extension_test.go") {
		t.Fatalf("the fault is %#v", fault)
	}
	s = besideAMage(t, pack.Without(fault.Extension))
	s.once(ada, 2)
	equal(t, "the mage's health", s.stores.Healths.Get(s.actors['m']).Value, 1000-12)
}

func TestAReplayNeedsItsExtensionsAndSaysSo(t *testing.T) {
	xs := Extensions{gamble, broken}
	files := extendedFiles(`{ kind = "gamble" }, { kind = "broken" }`, "")
	files["mine.toml"] += "\nability.mine.aim = 'self'"
	pack, err := xs.PackFromFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	zone := newFloor(t, pack.Without(`effect "broken"`), 2, NewCharacter(ada, "Ada")).Zone
	journal := NewJournal(zone)
	for i := range 8 * wire.Second {
		journal.Step()
		if i%(3*wire.Second) == 0 {
			journal.Apply(Input{Kind: Act, Who: ada, Intent: wire.Intent{Kind: wire.Cast, Slot: 1}})
		}
	}
	equal(t, "whether the dice have hurt Ada", zone.View(ada).Self.Health < 100, true)
	file := written(t, journal)

	report, err := xs.Replay(bytes.NewReader(file))
	if err != nil || !report.Faithful() {
		t.Errorf("with its extensions: %+v, %v", report, err)
	}
	wantError(t, replayed(t, file).Obstacle, `adds effect "gamble", effect "broken"`, "game.Extensions.Replay")
}

func TestAScriptKeepsItsMarksAndAimsAnywhere(t *testing.T) {
	type options struct {
		Every wire.Tick `toml:"every" check:"required"`
	}
	trail := Script[options]{Name: "trail", Run: func(o options, f *Fight) wire.Tick {
		f.Marks = append(f.Marks, f.Players...)
		f.Say(fmt.Sprintf("beat %d\x1b, marks %d", f.Beat, len(f.Marks)))
		f.Strike(wire.Point{X: -500, Y: 1 << 40})
		f.Strike(wire.Point{})
		f.Strike(f.Players[0])
		if f.Beat == 3 {
			panic("a planted bug")
		}
		return o.Every
	}}
	room := strings.Replace(throneRoom, `{ say = "Kneel.",`, `{ script = "trail", script_ability = "toll", options.every = "2s",`, 1)
	s := newFloor(t, extendedPack(t, Extensions{trail}, "", room), 4, NewCharacter(ada, "Ada"))
	s.actors['k'] = s.stores.Zone.Guardian
	s.put(ada, s.placeOf('k'))
	s.wait(4 * wire.Second)
	s.smite(ada, 1)
	s.wait(5*wire.Second + 2)
	s.wantLine(ada, "The king: beat 1, marks 2")
	equal(t, "hits so far", len(s.amounts("hit", "toll")), 1)
	if fault := faultOf(func() { s.wait(5 * wire.Second) }); fault == nil || fault.Extension != `script "trail"` {
		t.Errorf("the fault is %v", fault)
	}
}

func TestWhatAGeneratorDrawsIsCheckedAsThePackLoads(t *testing.T) {
	for middle, want := range map[string]string{
		"#.<.#.....>#":  `the stairs ">" cannot be reached`,
		"#.<.+.....>":   "row 2 has 11 signs; draw 12",
		"#.<.+......#":  "one flight of stairs each way",
		"#.<.+..>..>#":  `the exit "down" at 10,2 is one too many`,
		"#.<.+..\a..>#": `the sign "\a" at 7,2 is not in the legend`,
		"":              "a planted bug",
	} {
		_, err := Extensions{hallway(func(*Plot) string {
			if middle == "" {
				panic("a planted bug")
			}
			return middle
		})}.PackFromFiles(extendedFiles("", hallwayFloor))
		wantError(t, err, `more.toml:1: floor.hall: generator "hallway"`, want)
	}
}

func TestAGeneratorIsTriedAgainAndUsesTheFloorsLegend(t *testing.T) {
	seldom := hallway(func(p *Plot) string {
		if p.Dice.Percent(70) {
			return "#.<.#.m+..>#"
		}
		return "#.<.+.m+..>#"
	})
	pack := extendedPack(t, Extensions{seldom}, "", strings.Replace(hallwayFloor, "width", `legend.m.creature = "mage", width`, 1))
	for seed := range uint64(20) {
		z, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: 4, Copy: 1}, Seed: seed})
		if err != nil || z.MapFault() != nil {
			t.Fatal(err, z.MapFault())
		}
		s := &stage{Zone: z, t: t}
		equal(t, "mages and wolves", [2]int{s.countKind("mage"), s.countKind("wolf")}, [2]int{1, 1})
		equal(t, "the door", z.systems.board.Map.At(wire.Point{X: 4, Y: 2}).Doorway, true)
	}
}

func TestAGeneratorThatFailsOnASeedLeavesAFloorThatCanBePlayed(t *testing.T) {
	var fail func() string
	fickle := hallway(func(*Plot) string {
		if fail != nil {
			return fail()
		}
		return "#.<.+..+..>#"
	})
	const more = hallwayFloor + `
		floor.lair = { name = "Lair", depth = 5, generator = "hallway", width = 12, height = 5, boss = "king", arena = 31 }
		creature.king = { name = "king", encounter = { phases = [{}] } }
		delve = { floors = 1, boss_floors = [1] }
		boss.king = { creature = "king" }
		theme.base = { abstract = true, generator = "hallway", width = 12, height = 5 }
		theme.hall = { extends = "base", name = "Hall", options = {} }`
	pack := extendedPack(t, Extensions{fickle}, "", more)
	equal(t, "the width of a delve's floor", newDelve(t, pack, RunTerms{}, ada).systems.board.Map.Width, 12)

	for want, failure := range map[string]func() string{
		"a planted bug":     func() string { panic(errors.New("a planted bug")) },
		"cannot be reached": func() string { return "#.<.#..+..>#" },
	} {
		fail = failure
		zones := []*Zone{newFloor(t, pack, 4).Zone, newFloor(t, pack, 5).Zone, newDelve(t, pack, RunTerms{}, ada).Zone}
		for _, z := range zones {
			if fault := z.MapFault(); fault == nil || fault.Extension != `generator "hallway"` || !strings.Contains(fault.Cause, want) {
				t.Errorf("zone %v has the fault %v, want %q", z.spec.ID, fault, want)
			}
		}
		equal(t, "wolves", (&stage{Zone: zones[0]}).countKind("wolf"), 1)
		equal(t, "whether the boss is there", zones[1].stores.Zone.Guardian != 0, true)
	}
}

func TestLevelsDeathsAndFirstWinsAreMilestones(t *testing.T) {
	var got []string
	keep := func(out *Output) {
		for _, m := range out.Milestones {
			got = append(got, fmt.Sprintf("%d %s %q %v", m.Kind, m.Name, m.Killer, m.Played > 0))
		}
	}
	count := func(kind MilestoneKind, rest string) int {
		return len(slices.DeleteFunc(slices.Clone(got), func(m string) bool { return m != fmt.Sprint(kind, " ", rest) }))
	}
	s := newBossFight(t)
	s.kept = keep
	s.smite(ada, 1_000_000)
	equal(t, fmt.Sprint("wins in ", got), count(Won, `Ada "" true`), 1)
	s.systems.out.Reset()
	s.systems.experience.Earn(s.stores.Players.ByID[ada], 1000)
	s.keep(s.finish())
	equal(t, "whether Ada has risen", s.self(ada).Level > 1, true)
	equal(t, "levels", count(Levelled, `Ada "" false`), s.self(ada).Level-1)
	s.systems.out.Reset()
	s.wound(bob, 1_000_000)
	s.keep(s.finish())
	equal(t, fmt.Sprint("deaths in ", got), count(Died, `Bob "a test" false`), 1)

	const runs = `
		delve = { floors = 1, boss_floors = [1] }
		theme.hall = { name = "Hall", width = 40, height = 40 }
		creature.king = { name = "king", encounter = { phases = [{}] } }
		boss.king = { creature = "king" }`
	run := newDelve(t, extendedPack(t, nil, "", runs), RunTerms{}, ada, bob)
	got, run.kept = nil, keep
	run.wait(wire.Second)
	run.slayBoss()
	run.wait(wire.Second)
	equal(t, fmt.Sprint("wins of a delve in ", got), [2]int{count(Won, `Ada "" true`), count(Won, `Bob "" true`)}, [2]int{1, 1})
}
