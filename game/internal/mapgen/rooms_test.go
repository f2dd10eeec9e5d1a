package mapgen

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/undercroft/game/internal/rules/dice"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

var update = flag.Bool("update", false, "rewrite the golden maps")

var (
	usual   = standard(Plan{Width: 30, Height: 30, Rooms: 8, MinSide: 3, MaxSide: 7})
	haven   = standard(Plan{Width: 30, Height: 30, Rooms: 8, MinSide: 3, MaxSide: 7, FirstRoom: 7})
	looping = standard(Plan{Width: 44, Height: 30, Rooms: 12, MinSide: 3, MaxSide: 7, Loops: 3})
	lair    = standard(Plan{Width: 30, Height: 30, Rooms: 5, MinSide: 3, MaxSide: 6, Arena: 13})
	vast    = standard(Plan{Width: 300, Height: 300, Rooms: 500, MinSide: 3, MaxSide: 12, Loops: 60, Arena: 21})
)

// standard fills in a plan's generator and terrain.
func standard(p Plan) Plan {
	p.Generator, p.Terrain = "rooms", terrain.Standard()
	p.Palette = Palette{Ground: terrain.Floor, Wall: terrain.Wall, Door: terrain.Door}
	return p
}

// distances is the steps from one tile to each that can be reached.
func distances(m *terrain.Map, from wire.Point, open func(wire.Point) bool) map[wire.Point]int {
	steps := map[wire.Point]int{from: 0}
	for queue := []wire.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, dir := range wire.Dirs() {
			p := queue[0].Step(dir)
			if _, seen := steps[p]; !seen && m.Walkable(p) && open(p) {
				steps[p] = steps[queue[0]] + 1
				queue = append(queue, p)
			}
		}
	}
	return steps
}

func generate(t testing.TB, p Plan, seed int) *terrain.Map {
	t.Helper()
	m, err := Generate(p, dice.New(uint64(seed), "map"))
	if err != nil {
		t.Fatalf("%+v, seed %d: %v", p, seed, err)
	}
	return m
}

func TestEveryFloorKeepsTheRules(t *testing.T) {
	for name, c := range map[string]struct {
		plan  Plan
		seeds int
	}{
		"usual":   {usual, 1000},
		"haven":   {haven, 200},
		"looping": {looping, 200},
		"lair":    {lair, 200},
		"cramped": {standard(Plan{Width: 14, Height: 14, Rooms: 3, MinSide: 3, MaxSide: 5}), 200},
		"narrow":  {standard(Plan{Width: 60, Height: 7, Rooms: 6, MinSide: 3, MaxSide: 5}), 200},
		"vast":    {vast, 2},
	} {
		t.Run(name, func(t *testing.T) {
			if err := c.plan.trialError(); err != nil {
				t.Fatal(err)
			}
			for seed := range c.seeds {
				m := generate(t, c.plan, seed)
				for _, flaw := range []func(*terrain.Map, Plan) string{roomFlaw, tileFlaw, stairFlaw, loopFlaw} {
					if found := flaw(m, c.plan); found != "" {
						t.Fatalf("seed %d: %s\n%s", seed, found, m)
					}
				}
			}
		})
	}
}

func roomFlaw(m *terrain.Map, p Plan) string {
	if len(m.Regions()) > p.Rooms {
		return "too many rooms"
	}
	for _, region := range m.Regions() {
		room := region.Bounds
		least, most := p.MinSide, p.MaxSide
		if region == m.Entrance {
			least, most = max(least, p.FirstRoom), max(most, p.FirstRoom)
		} else if p.Arena > 0 && room.Has(m.Down) {
			least, most = p.Arena, p.Arena
		}
		if span := room.Max.Sub(room.Min); min(span.X, span.Y)+1 < least || max(span.X, span.Y)+1 > most {
			return fmt.Sprint("the wrong size for ", room)
		}
		for at := range room.Grown(2).Tiles {
			if other := m.RegionAt(at); other != nil && other != region {
				return fmt.Sprint("no padding round ", room)
			}
			inWall := room.Grown(1).Has(at) && !room.Has(at)
			if inWall && m.Walkable(at) && !m.At(at).Doorway {
				return fmt.Sprint("a hole in the wall at ", at)
			}
		}
	}
	return ""
}

func tileFlaw(m *terrain.Map, _ Plan) string {
	reached := distances(m, m.Up, m.Bounds().Has)
	for at := range m.Bounds().Tiles {
		if !m.Walkable(at) {
			continue
		}
		if _, ok := reached[at]; !ok {
			return fmt.Sprint("no way to ", at)
		}
		if !m.Bounds().Grown(-1).Has(at) {
			return fmt.Sprint("a gap in the border at ", at)
		}
		if m.RegionAt(at) != nil {
			continue
		}
		ways, rooms := 0, 0
		for _, dir := range wire.Dirs() {
			if m.Walkable(at.Step(dir)) {
				ways++
			}
			if m.RegionAt(at.Step(dir)) != nil {
				rooms++
			}
		}
		if ways != 2 {
			return fmt.Sprint("a wide corridor or a dead end at ", at)
		}
		if !m.At(at).Doorway {
			continue
		}
		if rooms != 1 {
			return fmt.Sprint("a door into no room at ", at)
		}
		for next := range terrain.Around(at, 1).Tiles {
			if next != at && m.Walkable(next) && m.Chart().At(next) != wire.Floor {
				return fmt.Sprint("a door or stairs beside the door at ", at)
			}
		}
	}
	return ""
}

func stairFlaw(m *terrain.Map, p Plan) string {
	drawing := m.String()
	if strings.Count(drawing, "<") != 1 || strings.Count(drawing, ">") != 1 ||
		m.Chart().At(m.Up) != wire.StairsUp || m.Chart().At(m.Down) != wire.StairsDown || !m.Entrance.Has(m.Up) {
		return "misplaced stairs"
	}
	steps := distances(m, m.Up, m.Bounds().Has)
	for _, room := range m.Regions() {
		if p.Arena == 0 && steps[room.Centre] > steps[m.Down] {
			return fmt.Sprint(room.Bounds, " is farther than the stairs down")
		}
	}
	// A shortest way that needs no third room would be as short without them.
	direct := distances(m, m.Up, func(at wire.Point) bool {
		return m.RegionAt(at) == nil || m.Entrance.Has(at) || m.RegionAt(m.Down).Has(at)
	})
	if direct[m.Down] == steps[m.Down] {
		return "fewer than 3 rooms between the stairs"
	}
	return ""
}

func loopFlaw(m *terrain.Map, p Plan) string {
	corridors := strings.Count(m.String(), "+") / 2
	if loops := corridors - (len(m.Regions()) - 1); loops < min(1, p.Loops) || loops > p.Loops {
		return fmt.Sprint(loops, " loops")
	}
	doors := 0
	for at := range m.RegionAt(m.Down).Bounds.Grown(1).Tiles {
		if m.At(at).Doorway {
			doors++
		}
	}
	if p.Arena > 0 && doors != 1 {
		return fmt.Sprint("an arena with ", doors, " doors")
	}
	return ""
}

// A change to these maps moves the walls of every stored world.
func TestASeedAlwaysGivesTheSameFloor(t *testing.T) {
	var got strings.Builder
	for seed, p := range []Plan{usual, usual, haven, looping, lair} {
		fmt.Fprintf(&got, "seed %d, {Width:%d Height:%d Rooms:%d MinSide:%d MaxSide:%d Loops:%d Arena:%d FirstRoom:%d}\n%s\n",
			seed, p.Width, p.Height, p.Rooms, p.MinSide, p.MaxSide, p.Loops, p.Arena, p.FirstRoom, generate(t, p, seed))
	}
	const golden = "testdata/floors.txt"
	if *update {
		if err := os.WriteFile(golden, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(golden)
	if err != nil {
		t.Fatal(err)
	}
	if got.String() != strings.ReplaceAll(string(want), "\r\n", "\n") {
		t.Errorf("the floors differ from %s; if that is meant, run with -update:\n%s", golden, &got)
	}
}

func TestAnImpossiblePlanSaysHowToMendIt(t *testing.T) {
	for want, spoil := range map[string]func(*Plan){
		"width and height from 5":   func(p *Plan) { p.Width = 0 },
		"to 300":                    func(p *Plan) { p.Height = 301 },
		"use one of":                func(p *Plan) { p.Generator = "mazes" },
		"ask for 3 to":              func(p *Plan) { p.Rooms = 2 },
		"make it 3 or more":         func(p *Plan) { p.MinSide = 2 },
		"no less than the least":    func(p *Plan) { p.MinSide = 8 },
		"ask for 0 or more":         func(p *Plan) { p.Loops = -1 },
		"0 (any size)":              func(p *Plan) { p.FirstRoom = -1 },
		"or 0 for no arena":         func(p *Plan) { p.Arena = 1 },
		"keep sides to 28":          func(p *Plan) { p.Arena = 29 },
		"or make the rooms smaller": func(p *Plan) { p.Width, p.Height = 10, 10 },
		"enlarge the floor":         func(p *Plan) { p.Arena = 26 },
		"or ask for no loops":       func(p *Plan) { p.Rooms, p.Arena, p.Loops = 3, 11, 1 },
	} {
		p := usual
		spoil(&p)
		_, generating := Generate(p, dice.New(1, "map"))
		for _, err := range []error{p.trialError(), generating} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%+v: got %v, want %q", p, err, want)
			}
		}
	}
}

func TestAPlanThatPassesItsCheckGivesFloors(t *testing.T) {
	d, passed := dice.New(1, "plans"), 0
	for range 300 {
		p := standard(Plan{Width: d.Between(8, 30), Height: d.Between(8, 30), Rooms: d.Between(3, 8), MinSide: d.Between(3, 5), Loops: d.Below(2)})
		p.MaxSide, p.Arena, p.FirstRoom = p.MinSide+d.Below(4), 11*d.Below(2), 6*d.Below(2)
		if p.trialError() == nil {
			passed++
			for seed := range 5 {
				generate(t, p, seed)
			}
		}
	}
	if passed < 50 {
		t.Errorf("only %d plans passed", passed)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, p := range []Plan{usual, vast} {
		b.Run(fmt.Sprintf("%dx%d", p.Width, p.Height), func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				generate(b, p, seed)
			}
		})
	}
}
