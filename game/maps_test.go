package game

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/mapgen"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

var (
	mapSeeds     = flag.Uint64("maps", 6, "on how many seeds each floor is made and walked")
	firstMapSeed = flag.Uint64("first-map", 1, "the first of those seeds")
)

// strongrooms have a key that is elsewhere, a key behind that lock, and a way in that must be broken.
const strongrooms = `
[key.test_brass]
name = "brass key"
[key.test_bone]
name = "bone key"
[fixture.test_brass]
name = "brass key"
glyph = "-"
key = "test_brass"
[fixture.test_bone]
name = "bone key"
glyph = "-"
key = "test_bone"
[fixture.test_coffer]
name = "coffer"
glyph = "="
lock = "test_bone"
[terrain.test_brass_door]
name = "a brass door"
glyph = "+"
doorway = true
lock = "test_brass"

[room.test_strongroom]
tags = ["test"]
map = '''
  #######
  #b.s.c#
  #..r..#
  ###D###
'''
legend.D = { terrain = "test_brass_door" }
legend.k = { fixture = "test_brass", elsewhere = true }
legend.b = { fixture = "test_bone" }
legend.c = { fixture = "test_coffer" }
legend.s = { terrain = "spikes" }
legend.r = { creature = "rat" }

[room.test_cell]
tags = ["test"]
map = '''
  #####
  /.^!#
  ##+##
'''
legend."/" = { terrain = "cracked_wall" }
legend."^" = { terrain = "fire" }
legend."!" = { item = "potion" }
`

// crowdedFloor has every kind of overlay, each in the way of the others.
const crowdedFloor = `
name = "Crowded"
sanctuary = true
fixtures = ["abbess", "pedlar", "mailbox", "shrine"]
dwellers = [{ creature = "rat", count = 9, group = 3 }, { creature = "eel", count = 2 }]
overlays = [
  { kind = "river", terrain = "lava", width = 2 },
  { kind = "lake", terrain = "chasm", crossing = "bridge", size = 30, count = 2 },
  { kind = "rows", terrain = "grate", count = 2 },
  { kind = "patch", terrain = "deep_water", shore = "shallow_water", size = 12, count = 2 },
  { kind = "patch", terrain = "fire", size = 8, count = 4 },
  { kind = "scatter", terrain = "spikes", in = "passages", count = 8 },
  { kind = "scatter", terrain = "urn", in = "edges", count = 8 },
  { kind = "scatter", terrain = "cracked_wall", in = "walls", count = 3 },
  { kind = "scatter", fixture = "mailbox", count = 4 },
  { kind = "scatter", item = "potion", count = 3 },
`

// everyGenerator is a crowded floor of each generator, with a boss and without, as a
// branch that is entered from the first of them.
func everyGenerator() string {
	text, depth := strongrooms, 0
	for _, generator := range mapgen.Name("").Words() {
		for _, boss := range []string{"", "sexton"} {
			depth++
			text += fmt.Sprintf("[floor.test_%s_%s]\nbranch = 'test'\ndepth = %d\ngenerator = %q%s", generator, boss, depth, generator, crowdedFloor)
			if generator == string(mapgen.Drawn) {
				text += "]\nmap = '''\n" + threeHalls() + "'''\n"
			} else {
				text += "{ kind = 'room', tag = 'test', count = 2 }]\nwidth = 44\nheight = 38\nrooms = 9\nmin_side = 5\nloops = 2\n"
			}
			if boss != "" {
				text += fmt.Sprintf("boss = %q\n", boss)
			}
		}
	}
	return text + "[floor.test_side]\nname = 'Side'\nbranch = 'side'\ndepth = 1\nentered_from = 'test_caves_'\n"
}

func threeHalls() string {
	row := func(middle string) string {
		return "#" + strings.Repeat(".", 7) + middle + strings.Repeat(".", 26) + middle + strings.Repeat(".", 11) + "#\n"
	}
	wall, half := strings.Repeat("#", 48)+"\n", strings.Repeat(row("#"), 8)
	return wall + half + "#...<" + row("+")[5:41] + ">.....#\n" + half + wall
}

func TestEveryFloorCanBePlayed(t *testing.T) {
	pack := packWith(t, everyGenerator())
	for _, floor := range pack.defs.Floors.List {
		t.Run(floor.ID, func(t *testing.T) {
			for seed := *firstMapSeed; seed < *firstMapSeed+*mapSeeds; seed++ {
				z, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Branch: floor.Branch, Depth: floor.Depth, Copy: 1}, Seed: seed})
				if err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
				if flaws := flawsOf(z, floor); len(flaws) > 0 {
					sketch, _ := pack.SketchFloor(floor.Address(), seed)
					t.Fatalf("seed %d: %s\n%s", seed, strings.Join(flaws, "; "), glyphsOf(sketch))
				}
			}
		})
	}
}

func TestTheWalkerFindsAFloorThatCannotBePlayed(t *testing.T) {
	pack := packWith(t, strongrooms+"[floor.test]\nname = 'Test'\ndepth = 9\noverlays = [{ kind = 'room', room = 'test_strongroom' }]")
	for want, spoil := range map[string]struct{ terrain, round string }{
		"without harm": {"fire", ">"}, "has no key before it": {"test_brass_door", "k"}, "cannot be on": {"wall", "c"},
	} {
		z := newFloor(t, pack, 9).Zone
		m := z.systems.board.Map
		centre := append(m.Drawings[0].Places[spoil.round], m.Down)[0]
		tile, _ := pack.defs.Terrain().Find(spoil.terrain)
		for p := range terrain.Around(centre, 1).Tiles {
			m.Change(p, tile)
		}
		if flaws := strings.Join(flawsOf(z, pack.defs.Floor(9)), "; "); !strings.Contains(flaws, want) {
			t.Errorf("with %s round %s, the flaws are %q", spoil.terrain, spoil.round, flaws)
		}
	}
}

func glyphsOf(sketch *Sketch) string {
	var text strings.Builder
	for _, row := range sketch.Rows {
		for _, mark := range row {
			text.WriteByte(mark.Glyph)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// flawsOf lists the promises that a new zone breaks. It shares no code with the generators' own survey.
func flawsOf(z *Zone, floor *content.Floor) (flaws []string) {
	flaw := func(format string, args ...any) { flaws = append(flaws, fmt.Sprintf(format, args...)) }
	m, careful, daring := z.systems.board.Map, walk(z, floor, false), walk(z, floor, true)
	for _, exit := range m.Exits {
		if !careful.reached[m.Index(exit.At)] {
			flaw("the exit at %v cannot be reached without harm", exit.At)
		}
	}
	for p := range m.Bounds().Tiles {
		if lock := m.At(p).Lock; lock != "" && !daring.keys[lock] {
			flaw("the lock at %v has no key before it", p)
		}
		if floor.Sanctuary && m.Entrance.Has(p) && m.At(p).Harmful {
			flaw("there is harm in the sanctuary, at %v", p)
		}
	}
	for _, placed := range m.Placements {
		if placed.Fixture == "" && placed.Item+placed.Loot != "" && (!m.At(placed.At).Safe() || !daring.reached[m.Index(placed.At)]) {
			flaw("the loot at %v is in harm or out of reach", placed.At)
		}
	}
	taken, count := map[wire.Point]bool{}, map[string]int{}
	for e, body := range z.stores.Bodies.All() {
		at, gait := body.At, z.systems.board.Gait(e)
		if taken[at] || !gait.Endures(m.At(at)) {
			flaw("the %s at %v cannot be on %s, or shares it", body.Name, at, m.At(at).Name)
		}
		taken[at] = true
		if creature := z.stores.Creatures.Get(e); creature != nil {
			count["creature "+creature.Kind.ID]++
			if floor.Sanctuary && m.Entrance.Has(at) || !inDrawing(m, at) && !daring.touches(at) {
				flaw("the %s at %v is in the sanctuary or out of reach", body.Name, at)
			}
			continue
		}
		fixture := z.stores.Fixtures.Kind(e)
		count["fixture "+fixture.ID]++
		if !daring.touches(at) || fixture.Lock != "" && !daring.keys[fixture.Lock] {
			flaw("the %s at %v is out of reach, or has no key before it", body.Name, at)
		}
	}
	for _, dweller := range floor.Dwellers {
		if n := count["creature "+dweller.Creature]; n < dweller.Count {
			flaw("only %d of %d %s live here", n, dweller.Count, dweller.Creature)
		}
	}
	for _, fixture := range floor.AllFixtures {
		if count["fixture "+fixture] == 0 {
			flaw("the %s is missing", fixture)
		}
	}
	return flaws
}

// inDrawing reports whether a drawing put something on a tile. An author may cage a creature on purpose.
func inDrawing(m *terrain.Map, at wire.Point) bool {
	return slices.ContainsFunc(m.Placements, func(placed terrain.Placement) bool { return placed.At == at })
}

// walker goes wherever a player could, who breaks what breaks, takes each key and works each lever.
type walker struct {
	m               *terrain.Map
	reached, opened []bool // by a tile's index
	keys            map[string]bool
}

// walk goes over a floor from its stairs up, again and again until it finds nothing new.
// Only a daring walker crosses harm.
func walk(z *Zone, floor *content.Floor, daring bool) *walker {
	m := z.systems.board.Map
	w := &walker{m: m, opened: make([]bool, m.Width*m.Height), keys: map[string]bool{}}
	fixtures := map[wire.Point]*content.Fixture{}
	for e, body := range z.stores.Bodies.All() {
		if body.Kind == wire.Fixture {
			fixtures[body.At] = z.stores.Fixtures.Kind(e)
		}
	}
	for news := true; news; {
		w.flood(func(p wire.Point) bool {
			kind := m.At(p)
			return fixtures[p] == nil && (w.opened[m.Index(p)] || kind.Passable() && (daring || !kind.Harmful) && w.has(kind.Lock))
		})
		news = false
		worked := func(p wire.Point) bool {
			return w.reached[m.Index(p)] || fixtures[p] != nil && w.touches(p) && w.has(fixtures[p].Lock)
		}
		for at, fixture := range fixtures {
			if worked(at) && w.take(fixture.Key) {
				news = true
			}
		}
		for _, drawn := range m.Drawings {
			legend := floor.Legend
			if drawn.Room != "" {
				legend = z.pack.defs.Rooms.Get(drawn.Room).Legend
			}
			for sign, meaning := range legend {
				if slices.ContainsFunc(drawn.Places[sign], worked) && w.setOff(meaning, drawn) {
					news = true
				}
			}
		}
	}
	return w
}

func (w *walker) flood(open func(wire.Point) bool) {
	w.reached = make([]bool, len(w.opened))
	w.reached[w.m.Index(w.m.Up)] = true
	for queue := []wire.Point{w.m.Up}; len(queue) > 0; queue = queue[1:] {
		for _, dir := range wire.Dirs() {
			if p := queue[0].Step(dir); w.m.Bounds().Has(p) && !w.reached[w.m.Index(p)] && open(p) {
				w.reached[w.m.Index(p)], queue = true, append(queue, p)
			}
		}
	}
}

// setOff does what a sign's triggers do, and reports whether any of that is new.
func (w *walker) setOff(sign *mapgen.Sign, drawn *terrain.Drawn) (news bool) {
	for _, key := range sign.Keys {
		news = w.take(key) || news
	}
	for _, gate := range sign.Opens {
		for _, p := range drawn.Places[gate] {
			news = news || !w.opened[w.m.Index(p)]
			w.opened[w.m.Index(p)] = true
		}
	}
	return news
}

func (w *walker) has(key string) bool { return key == "" || w.keys[key] }

// take reports whether the key is new.
func (w *walker) take(key string) bool {
	had := w.has(key)
	w.keys[key] = true
	return !had
}

func (w *walker) touches(at wire.Point) bool {
	for p := range terrain.Around(at, 1).Tiles {
		if p.Steps(at) <= 1 && w.m.Bounds().Has(p) && w.reached[w.m.Index(p)] {
			return true
		}
	}
	return false
}

// BenchmarkMakeFloor makes whole zones, with their creatures, each on a new seed.
func BenchmarkMakeFloor(b *testing.B) {
	pack := DefaultPack()
	for _, floor := range pack.defs.Floors.List {
		b.Run(floor.ID, func(b *testing.B) {
			spec := ZoneSpec{ID: wire.ZoneID{Branch: floor.Branch, Depth: floor.Depth, Copy: 1}}
			for b.Loop() {
				spec.Seed++
				if _, err := NewZone(pack, spec); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
