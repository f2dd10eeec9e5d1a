package game

import (
	"slices"
	"sync"
	"testing"

	"example.com/undercroft/game/internal/rules/trigger"
	"example.com/undercroft/game/wire"
)

// workshopPack has a floor with one drawn room, which has a little of everything.
const workshopPack = testCast + `
[floor.test_workshop]
name = "Workshop"
depth = 9
overlays = [{ kind = "room", room = "test_workshop" }]

[flag.test_visits]
scope = "character"
[flag.test_pulls]

[fixture.test_bell]
name = "bell"
glyph = "!"
verb = "ring"
triggers = [{ on = "use", do = [{ kind = "say", text = "Ding." }] }]

[fixture.locked_chest]
extends = "chest"
name = "iron-bound chest"
lock = "iron_key"

[ability.test_blast]
name = "Blast"
aim = "self"
cast_time = "2s"
area = { shape = "square", radius = 2 }
effects = [{ kind = "damage", amount = 5 }]

[room.test_workshop]
name = "the workshop"
flags = ["pulled"]
reset = "5s"
map = '''
  #################
  #$#a.b#...#x#.n.#
  #v#...#.w.#.#...#
  #G##D######/#...#
  #.....p........f#
  #L.k.C.B..T.s..z#
  ########+########
'''
legend."$" = { fixture = "chest", item = "spoon" }
legend.C = { fixture = "locked_chest", item = "chalice" }
legend.a = { fixture = "plinth", item = "stout" }
legend.b = { fixture = "plinth", item = "tonic" }
legend.k = { fixture = "iron_key" }
legend.L = { fixture = "lever" }
legend.T = { fixture = "lever" }
legend.B = { fixture = "test_bell" }
legend.G = { terrain = "gate" }
legend.D = { terrain = "locked_door" }
legend."/" = { terrain = "cracked_wall" }
legend.f = { creature = "test_frail", once = true }
legend.v = {}
legend.w = {}
legend.x = {}
legend.p = {}
legend.s = {}
legend.n = {}
legend.z = {}
triggers = [
  { on = "enter", do = [{ kind = "say", text = "Come in." }, { kind = "flag", flag = "test_visits", add = true }] },
  { on = "leave", do = [{ kind = "say", text = "Farewell." }] },
  { on = "enter", at = "p", do = [{ kind = "say", text = "Click." }, { kind = "say", text = "Clack.", after = "2s" }] },
  { on = "use", at = "L", do = [{ kind = "flag", flag = "pulled" }, { kind = "flag", flag = "test_pulls", add = true }] },
  { on = "flag", flag = "pulled", do = [{ kind = "terrain", at = "G", terrain = "floor" }] },
  { on = "use", at = "T", do = [{ kind = "proxy", at = "T", ability = "test_blast" }] },
  { on = "death", at = "f", if = 'alive("f") == 0', do = [{ kind = "say", text = "Avenged." }] },
  { on = "break", at = "/", once = true, do = [{ kind = "spawn", at = "x", creature = "test_dummy", amount = 1, duration = "5m" }] },
  { on = "time", every = "2s", if = 'players("s")', do = [{ kind = "say", text = "Tick." }] },

  { on = "enter", at = "z", do = [{ kind = "spawn", at = "n", creature = "test_frail", amount = 8, duration = "1m" }] },
  { on = "enter", at = "n", by = "creature", do = [
    { kind = "damage", amount = 100 },
    { kind = "spawn", at = "n", creature = "test_frail", amount = 8, duration = "1m" },
  ] },
  { on = "death", at = "n", do = [
    { kind = "spawn", at = "n", creature = "test_frail", amount = 8, duration = "1m" },
    { kind = "spawn", at = "n", creature = "test_frail", amount = 8, duration = "1m", after = "100ms" },
    { kind = "damage", at = "n", amount = 100, after = "100ms" },
    { kind = "damage", at = "n", amount = 100, after = "200ms" },
  ] },
]
`

var loadWorkshop = sync.OnceValues(func() (*Pack, error) {
	files := DefaultPack().Files()
	files["test.toml"] = workshopPack
	return PackFromFiles(files)
})

// workshop is a copy of that floor, with nobody on it.
func workshop(t *testing.T, number int) visit {
	t.Helper()
	pack, err := loadWorkshop()
	if err != nil {
		t.Fatal(err)
	}
	return newVisit(t, pack, ZoneSpec{ID: wire.ZoneID{Depth: 9, Copy: number}, Seed: uint64(number)}, "test_workshop")
}

// peopledWorkshop has some new characters just inside the room's door.
func peopledWorkshop(t *testing.T, players ...wire.CharacterID) visit {
	t.Helper()
	v := workshop(t, 1)
	for _, who := range players {
		v.arrive(NewCharacter(who, playerNames[who]), v.tile("+"))
	}
	return v
}

func (v visit) leaveRoom(who wire.CharacterID) {
	v.walk(who, func(p wire.Point) bool { return !v.drawn.Bounds.Grown(3).Has(p) }, anywhere, 0)
}

func TestAPlaceHearsOfEachOfItsOccasionsOnce(t *testing.T) {
	v := peopledWorkshop(t, ada)
	for _, c := range []struct {
		line string
		do   func()
	}{
		{"Avenged.", func() { v.slay(ada, v.foes()[0]) }},
		{"Click.", func() { v.goTo(ada, "p") }},
		{"Clack.", func() { v.wait(2 * wire.Second) }},
		{"Ding.", func() { v.work(ada, "B") }},
		{"Tick.", func() { v.goTo(ada, "s"); v.wait(wire.Second) }},
		{"Farewell.", func() { v.leaveRoom(ada) }},
	} {
		clear(v.logs)
		c.do()
		equal(t, c.line, v.timesSaid(ada, c.line), 1)
	}
	equal(t, "visits, however far she walked inside", v.record(ada).Flags["test_visits"], 1)
}

func TestARoomIsResetOnlyOnceItIsLeftAloneAndTheZonesFlagsStay(t *testing.T) {
	v := peopledWorkshop(t, ada)
	v.slay(ada, v.foes()[0])
	v.work(ada, "L")
	v.work(ada, "/")
	v.wait(10 * wire.Second)
	equal(t, "whether the gate is up while she stays", v.withinReach(ada, "$"), true)
	equal(t, "what the wall let out", len(v.foes()), 1)

	v.leaveRoom(ada)
	v.wait(7 * wire.Second)
	equal(t, "whether the gate is up", v.withinReach(ada, "$"), false)
	equal(t, "the wall", v.systems.board.Map.At(v.tile("/")).ID, "cracked_wall")
	equal(t, "what is left of what it let out", len(v.foes()), 0)
	equal(t, "the zone's flag", v.stores.Script.Flags["test_pulls"], 1)

	v.work(ada, "L")
	v.work(ada, "/")
	equal(t, "whether the room's flag works again", v.withinReach(ada, "$"), true)
	equal(t, "whether what fires once does", len(v.foes()), 1)
}

func TestAKeyOpensLocksForItsFinderAloneAndIsThereForTheNext(t *testing.T) {
	v := peopledWorkshop(t, ada, bob)
	v.work(ada, "k")
	equal(t, "Ada's keys", v.self(ada).Sheet.Keys[0], wire.DoorKey{ID: "iron_key", Name: "iron key"})
	equal(t, "whether Ada gets in", v.withinReach(ada, "a"), true)

	v.work(bob, "D")
	v.work(bob, "C")
	v.wantLine(bob, "It is locked. The iron key is somewhere on this floor.")
	v.wantLine(bob, "The iron-bound chest is locked. It needs the iron key.")
	equal(t, "whether Bob gets in", v.withinReach(bob, "a"), false)

	v.work(bob, "k")
	v.work(bob, "C")
	equal(t, "whether Bob has the chalice", carries(new(v.record(bob)), "chalice"), true)
}

func TestAFixtureLooksSpentOnlyToWhoeverHasEmptiedIt(t *testing.T) {
	v := peopledWorkshop(t, ada, bob)
	v.work(ada, "k")
	v.walk(bob, beside(v.tile("k")), anywhere, 0)
	for who, spent := range map[wire.CharacterID]bool{ada: true, bob: false} {
		actors := v.View(who).Actors
		key := actors[slices.IndexFunc(actors, func(a wire.Actor) bool { return a.At == v.tile("k") })]
		equal(t, "whether it is spent", key.Marks.Has(wire.Spent), spent)
		equal(t, "its purpose", key.Lore.Purpose, wire.PurposeKey)
	}
}

// plunder has Ada try for all that the workshop holds.
func (v visit) plunder() {
	for _, sign := range []string{"L", "$", "$", "k", "C"} {
		v.work(ada, sign)
	}
	for _, sign := range []string{"a", "b"} {
		v.work(ada, sign)
		v.do(ada, wire.Intent{Kind: wire.Use})
	}
}

func TestNothingIsGivenTwiceByWaitingReloggingOrChangingCopy(t *testing.T) {
	v := peopledWorkshop(t, ada)
	before := v.record(ada)
	v.plunder()
	want := v.record(ada)
	equal(t, "new items: two from chests, and one choice", len(want.Items)-len(before.Items), 3)
	if want.Gold <= before.Gold {
		t.Error("the chests held no gold")
	}

	for name, again := range map[string]func(){
		"a reset":      func() { v.leaveRoom(ada); v.wait(7 * wire.Second) },
		"a new login":  func() { v.arrive(v.quit(ada), v.tile("+")) },
		"another copy": func() { c := v.quit(ada); v = workshop(t, 2); v.arrive(c, v.tile("+")) },
	} {
		again()
		v.plunder()
		got := v.record(ada)
		equal(t, "gold after "+name, got.Gold, want.Gold)
		equal(t, "items after "+name, len(got.Items), len(want.Items))
	}
}

func TestWalkingIntoAChoiceDoesNotMakeIt(t *testing.T) {
	v := peopledWorkshop(t, ada)
	v.work(ada, "k")
	v.work(ada, "a")
	v.wantLine(ada, "You may choose only one here.")
	equal(t, "whether she has it", carries(new(v.record(ada)), "stout"), false)
}

func TestWhatAPlayerSetsOffSparesOtherPlayers(t *testing.T) {
	v := peopledWorkshop(t, ada, bob)
	v.walk(bob, beside(v.tile("T")), anywhere, 0)
	v.work(ada, "T")
	v.wait(2 * wire.Second)
	equal(t, "whether Ada is hurt", v.hurt(v.body(ada)), true)
	equal(t, "whether Bob is", v.hurt(v.body(bob)), false)
}

func TestNobodyLogsInBehindAGate(t *testing.T) {
	v := workshop(t, 1)
	v.arrive(NewCharacter(ada, "Ada"), v.tile("v"))
	equal(t, "whether she is in the room", v.drawn.Bounds.Has(v.at(ada)), false)
}

func TestWhoeverFindsThemselvesInAShutCellCanSqueezeOut(t *testing.T) {
	for _, cell := range []string{"v", "w"} { // behind a gate, and behind plain walls
		v := peopledWorkshop(t, ada)
		v.settle(func() { v.systems.mover.Jump(v.body(ada), v.tile(cell)) })
		for _, dir := range wire.Dirs() {
			for range 3 {
				v.push(ada, dir)
			}
		}
		v.wantLine(ada, "You are shut in.")
		for range 2 { // the first may open a chest
			v.do(ada, wire.Intent{Kind: wire.Use})
		}
		v.leaveRoom(ada)
		equal(t, "escapes", v.timesSaid(ada, "You squeeze out."), 1)
	}
}

func TestNobodySqueezesIntoAShutCell(t *testing.T) {
	v := peopledWorkshop(t, ada)
	v.work(ada, "G")
	v.wantLine(ada, "A gate bars the way.")
	v.do(ada, wire.Intent{Kind: wire.Use})
	equal(t, "escapes", v.timesSaid(ada, "squeeze"), 0)
}

// The check cannot see this circle, which goes through bodies and their deaths.
func TestTriggersThatFeedEachOtherCannotHangOrSwellAZone(t *testing.T) {
	v := peopledWorkshop(t, ada)
	v.goTo(ada, "z")
	busiest := 0
	for range 5 * wire.Second {
		v.wait(1)
		busiest = max(busiest, v.stores.Script.Fired)
		if v.stores.Delayed.Len() > trigger.MaxDelayed || v.stores.Creatures.Len() > 65 {
			t.Fatalf("%d effects wait, among %d creatures", v.stores.Delayed.Len(), v.stores.Creatures.Len())
		}
	}
	if busiest < 2 || busiest > trigger.MaxPerStep {
		t.Errorf("at most %d triggers fired in a step", busiest)
	}
}
