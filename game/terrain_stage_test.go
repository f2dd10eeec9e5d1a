package game

import (
	"strings"
	"sync"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/environment"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// fieldSigns is how these tests draw the built-in terrain, whatever its glyphs are.
var fieldSigns = map[string]string{
	"shallow_water": "~", "deep_water": "{", "ice": "-", "tall_grass": `"`, "trampled_grass": ",", "web": "&", "oil": "_",
	"fire": "^", "embers": "'", "gas": ";", "steam": ":", "lava": "}", "chasm": "`", "bridge": "=", "pillar": "0",
	"grate": "|", "gate": "!", "barrel": "8", "water_barrel": "7", "urn": "(", "cracked_wall": "/", "rubble": "%",
	"spikes": `\`, "plate": "]", "vent": "6", "gas_vent": "9", "test_bog": "5", "test_spring": "4",
}

const fieldPack = `
[floor.test_field]
name = "Field"
depth = 9

[creature.test_bird]
extends = "test_brute"
name = "bird"
flies = true

[creature.test_fish]
extends = "test_brute"
name = "fish"
swims = true

[creature.test_newt]
extends = "test_brute"
name = "newt"
at_home_in = ["fire"]

[creature.test_rich]
extends = "test_frail"
name = "rich one"
loot = ["test_coins"]

[creature.test_boss]
extends = "test_dummy"
name = "Boss"
encounter = { phases = [{ abilities = ["test_poke"] }] }

[terrain.test_bog]
name = "深い沼"
glyph = "~"
about = "Трясина тянет вниз."
harmful = true
casts = "fire_burn"

[creature.test_kappa]
extends = "test_frail"
name = "河童"
glyph = "k"

[ability.test_arrow]
name = "Arrow"
range = 7
projectile = { speed = 4 }
effects = [{ kind = "damage", amount = 5 }]

[loot.test_coins]
gold = 5

[ability.test_fire]
name = "Spark"
effects = [{ kind = "element", element = "fire" }]

[ability.test_frost]
name = "Frost"
effects = [{ kind = "element", element = "frost" }]

[ability.test_shock]
name = "Jolt"
effects = [{ kind = "element", element = "shock" }]

[ability.test_flame]
name = "Flame"
effects = [{ kind = "terrain", terrain = "fire" }]

[ability.test_oil]
name = "Oil"
effects = [{ kind = "terrain", terrain = "oil" }]

[ability.test_pillar]
name = "Pillar"
effects = [{ kind = "terrain", terrain = "pillar" }]

[ability.test_open]
name = "Open"
effects = [{ kind = "terrain", terrain = "floor", replaces = true }]

[ability.test_ajar]
name = "Ajar"
effects = [{ kind = "terrain", terrain = "floor", replaces = true, duration = "2s" }]

[ability.test_blast]
name = "Blast"
aim = "self"
area = { shape = "circle", radius = 3 }
effects = [{ kind = "damage", amount = 1 }]

[ability.test_doom]
name = "Doom"
aim = "self"
effects = [{ kind = "damage", amount = 9999, on_self = true }]

[ability.test_rouse]
name = "Rouse"
aim = "fallen"
effects = [{ kind = "revive", amount = 50 }]

[terrain.test_spring]
name = "a spring"
glyph = "~"
casts = "test_soothe"

[ability.test_soothe]
name = "Soothe"
cooldown = "1s"
effects = [{ kind = "say", text = "The water is warm." }]

[ability.test_shove]
name = "Shove"
effects = [{ kind = "knock_back", amount = 2 }]
`

const fieldDepth = 9

var loadFieldPack = sync.OnceValues(func() (*Pack, error) {
	files := DefaultPack().Files()
	files["test.toml"] = testCast + fieldPack
	pack, err := PackFromFiles(files)
	if err != nil {
		return nil, err
	}
	for _, kind := range pack.defs.Terrain()[terrain.SideStairs:] {
		kind.Glyph = fieldSigns[kind.ID] + "\x7f"
	}
	return pack, nil
})

func packOfFields(t testing.TB) *Pack {
	t.Helper()
	pack, err := loadFieldPack()
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// field is a stage on a shared floor, drawn in fieldSigns.
type field struct{ *stage }

func newField(t *testing.T, drawing string) field {
	t.Helper()
	s := newStageIn(t, packOfFields(t), fieldDepth, drawing)
	clear(s.logs)
	return field{s}
}

func (s field) body(who wire.CharacterID) ecs.Entity { return s.stores.Players.ByID[who] }

// settle ends something that a test has done to a system, as an input would end.
func (s field) settle(do func()) {
	s.systems.out.Reset()
	do()
	s.stores.World.Dispatch()
	s.keep(s.finish())
}

// aim has a player cast an ability at a tile, and at whoever stands there.
func (s field) aim(who wire.CharacterID, ability string, x, y int) {
	at := wire.Point{X: x, Y: y}
	s.settle(func() {
		s.systems.caster.CastFree(s.body(who), s.pack.defs.Abilities.Get(ability), s.systems.board.Occupant(at), at, 1)
	})
}

// put spawns a creature, whatever the terrain.
func (s field) put(kind string, x, y int) ecs.Entity {
	return s.systems.spawner.Spawn(state.Post{Kind: kind, Home: wire.Point{X: x, Y: y}, Once: true}, wire.Creature)
}

func (s field) anger(e ecs.Entity, at wire.CharacterID) {
	s.settle(func() { s.systems.threat.Provoke(e, s.body(at), 1) })
}

// tap presses a key afresh, and waits for the step to end.
func (s field) tap(who wire.CharacterID, dirs ...wire.Dir) {
	for _, dir := range dirs {
		s.do(who, wire.Intent{Kind: wire.Move, Dir: dir, Fresh: true})
		s.wait(s.self(who).Step.Length)
	}
}

// hold sends what a terminal sends for a key that is held for a time.
func (s field) hold(who wire.CharacterID, dir wire.Dir, time wire.Tick) {
	s.move(who, dir)
	s.wait(wire.Second / 2)
	for range time {
		s.move(who, dir)
		s.wait(1)
	}
}

func (s field) rounds(n wire.Tick) { s.wait(n * environment.Round) }

// ground draws the map as it is now.
func (s field) ground() string {
	m, rows := s.systems.board.Map, []string{}
	for y := range m.Height {
		row := make([]byte, m.Width)
		for x := range row {
			row[x] = m.At(wire.Point{X: x, Y: y}).Glyph[0]
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "\n")
}

func (s field) wantGround(drawing string) {
	s.t.Helper()
	if want := strings.Join(strings.Fields(drawing), "\n"); s.ground() != want {
		s.t.Errorf("the ground is\n%s\nwant\n%s", s.ground(), want)
	}
}

func (s field) hurt(e ecs.Entity) bool {
	h := s.stores.Healths.Get(e)
	return h == nil || h.HurtAt > 0 || h.Value < h.Max
}

func (s field) bears(e ecs.Entity, keyword string) bool {
	for _, a := range s.stores.Auras.On(e) {
		if a.Keyword == keyword {
			return true
		}
	}
	return false
}
