package game

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/undercroft/game/wire"
)

// roomSpecs has, for each of the main way's rooms, a zone in which it turns up.
var roomSpecs = sync.OnceValue(func() map[string]ZoneSpec {
	specs, wanted := map[string]ZoneSpec{}, mainWayRooms()
	for seed := uint64(1); seed <= 30 && len(specs) < len(wanted); seed++ {
		for depth := 2; depth <= 8; depth++ {
			spec := ZoneSpec{ID: wire.ZoneID{Depth: depth, Copy: 1}, Seed: seed}
			z, err := NewZone(DefaultPack(), spec)
			if err != nil {
				panic(err)
			}
			for _, drawn := range z.systems.board.Map.Drawings {
				if _, found := specs[drawn.Room]; !found && slices.Contains(wanted, drawn.Room) {
					specs[drawn.Room] = spec
				}
			}
		}
	}
	return specs
})

func mainWayRooms() (ids []string) {
	heading := regexp.MustCompile(`(?m)^\[room\.(\w+)\]`)
	for name, text := range DefaultPack().Files() {
		for _, match := range heading.FindAllStringSubmatch(text, -1) {
			if strings.HasPrefix(name, "rooms") {
				ids = append(ids, match[1])
			}
		}
	}
	slices.Sort(ids)
	return ids
}

// roomSolutions has the steps of each room's.
func roomSolutions(t *testing.T) map[string][]string {
	t.Helper()
	text, err := os.ReadFile("testdata/room_solutions.txt")
	if err != nil {
		t.Fatal(err)
	}
	solutions := map[string][]string{}
	for line := range strings.Lines(string(text)) {
		if room, steps, ok := strings.Cut(strings.TrimSpace(line), ": "); ok && line[0] != '#' {
			solutions[room] = append(solutions[room], strings.Split(steps, " | ")...)
		}
	}
	return solutions
}

// solver plays a room by its solution.
type solver struct {
	visit
	who wire.CharacterID
	// first says that the room is as it was drawn, so that the solution's checks must hold.
	first   bool
	avoided []wire.Point
	pause   wire.Tick
}

// visitRoom has a room on its floor, which is cleared of other creatures, and Ada and Bob at its door.
func visitRoom(t *testing.T, room string) (v visit, doorstep wire.Point) {
	t.Helper()
	spec, found := roomSpecs()[room]
	if !found {
		t.Fatal("no floor has the room")
	}
	v = newVisit(t, DefaultPack(), spec, room)
	for e, c := range v.stores.Creatures.All() {
		if !v.drawn.Bounds.Has(c.Post.Home) && e != v.stores.Zone.Guardian {
			v.systems.spawner.Dismiss(e)
		}
	}
	m, bounds := v.systems.board.Map, v.drawn.Bounds
	for p := range bounds.Tiles {
		for _, dir := range wire.Dirs() {
			if out := p.Step(dir); !bounds.Has(out) && m.Walkable(out) && m.Walkable(p) {
				doorstep = out
			}
		}
	}
	for _, who := range []wire.CharacterID{ada, bob} {
		c := NewCharacter(who, playerNames[who])
		c.Level = v.pack.defs.Danger(v.pack.defs.FloorAt(spec.ID.Floor())) + 3
		v.arrive(c, doorstep)
	}
	return v, doorstep
}

func (s *solver) play(steps []string) {
	for _, step := range steps {
		verb, argument, _ := strings.Cut(step, " ")
		if check, isCheck := strings.CutPrefix(verb, "?"); !isCheck {
			s.act(verb, argument)
		} else if s.first && !s.holds(check, argument) {
			s.t.Fatalf("%q does not hold; logs: %q", step, s.logs[s.who])
		}
	}
}

func (s *solver) open(p wire.Point) bool { return !slices.Contains(s.avoided, p) }

// target is the tile of a sign, or of "m2", its third.
func (s *solver) target(argument string) wire.Point {
	nth, _ := strconv.Atoi(argument[1:])
	return s.drawn.Places[argument[:1]][nth]
}

func (s *solver) act(verb, argument string) {
	switch verb {
	case "go":
		s.walk(s.who, func(p wire.Point) bool { return p == s.target(argument) }, s.open, s.pause)
	case "use":
		s.walk(s.who, beside(s.target(argument)), s.open, s.pause)
		s.bump(s.who, s.target(argument))
	case "choose":
		s.act("use", argument)
		s.do(s.who, wire.Intent{Kind: wire.Use})
	case "avoid":
		s.avoided = s.drawn.Places[argument]
	case "pause":
		s.pause = s.ticks(argument)
	case "wait":
		s.wait(s.ticks(argument))
	case "slay":
		for _, e := range s.foes() {
			s.slay(s.who, e)
			if argument == "one" {
				break
			}
		}
	case "rest":
		health := s.stores.Healths.Get(s.body(s.who))
		health.Value, health.HurtAt = health.Max, 0
	case "wound":
		s.wound(s.who, s.stores.Healths.Get(s.body(s.who)).Max/2)
	default:
		s.t.Fatalf("there is no step %q", verb)
	}
}

func (s *solver) ticks(text string) wire.Tick {
	d, err := time.ParseDuration(text)
	if err != nil {
		s.t.Fatal(err)
	}
	return wire.Tick(d / wire.Tick(1).Duration())
}

func (s *solver) holds(check, argument string) bool {
	e := s.body(s.who)
	switch check {
	case "shut":
		return !s.withinReach(s.who, argument)
	case "heard":
		return s.timesSaid(s.who, argument) > 0
	case "foes":
		return strconv.Itoa(len(s.foes())) == argument
	case "ground":
		sign, terrain, _ := strings.Cut(argument, " ")
		return s.systems.board.Map.At(s.target(sign)).ID == terrain
	case "bears":
		return strings.Contains(fmt.Sprintf("%+v", s.self(s.who).Auras), argument)
	case "ally":
		return s.summonsOf(e).Count() > 0
	case "hurt":
		return s.stores.Healths.Get(e).HurtAt > 0
	case "unhurt":
		return s.stores.Healths.Get(e).HurtAt == 0
	case "whole":
		return s.stores.Healths.Get(e).Value*10 > s.stores.Healths.Get(e).Max*8
	}
	s.t.Fatalf("there is no check %q", check)
	return false
}

// wantEmptied expects a player to have worked all in the room that works once.
func (v visit) wantEmptied(who wire.CharacterID) {
	v.t.Helper()
	floor, used := v.pack.defs.FloorAt(v.spec.ID.Floor()).ID, v.record(who).Used
	for _, f := range v.stores.Fixtures.All() {
		if strings.HasPrefix(f.Mark, v.drawn.Room+"/") && !used.Has(floor, f.Mark) {
			v.t.Errorf("%s has not had %s; logs: %q", playerNames[who], f.Mark, v.logs[who])
		}
	}
}

// Ada plays each room as it was drawn. Bob then plays it as she has left it, while she
// stands at the door, which keeps it from being reset.
func TestEveryRoomCanBePlayedAsMeantAndAgainByWhoeverComesNext(t *testing.T) {
	solutions := roomSolutions(t)
	equal(t, "the rooms with solutions", fmt.Sprint(slices.Sorted(maps.Keys(solutions))), fmt.Sprint(mainWayRooms()))
	for room, steps := range solutions {
		t.Run(room, func(t *testing.T) {
			v, doorstep := visitRoom(t, room)
			for _, who := range []wire.CharacterID{ada, bob} {
				s := solver{visit: v, who: who, first: who == ada}
				s.play(steps)
				v.wantEmptied(who)
				v.walk(who, func(p wire.Point) bool { return p == doorstep }, s.open, s.pause)
			}
		})
	}
}

func TestTheFamilyVaultOpensToTwoWithNoFight(t *testing.T) {
	v, _ := visitRoom(t, "family_vault")
	v.goTo(ada, "p")
	equal(t, "whether one on a plate is enough", v.withinReach(bob, "b"), false)
	v.goTo(bob, "q")
	equal(t, "whether two are", v.withinReach(bob, "b"), true)
	equal(t, "foes", len(v.foes()), 0)
}

func TestAStrangerAtTheLeversOfTheThreeGatesUndoesNobodysWork(t *testing.T) {
	v, _ := visitRoom(t, "three_gates")
	for _, lever := range []string{"A", "B", "C"} {
		v.work(ada, lever)
		v.work(bob, "A")
	}
	equal(t, "whether Ada can get to the chest", v.withinReach(ada, "$"), true)
}

func TestAVaultsPrizesAreRareAndDrawnRoomsLeaveNothingLying(t *testing.T) {
	v, _ := visitRoom(t, "reliquary")
	offers := 0
	for _, f := range v.stores.Fixtures.All() {
		if f.Mark == "reliquary/choice" {
			offers++
			equal(t, "the affixes of "+f.Holds.Kind, len(strings.Fields(f.Holds.Affixes)), 2)
		}
	}
	equal(t, "offers", offers, 3)
	for _, id := range mainWayRooms() { // what lies loose is laid again in each new copy
		for _, sign := range DefaultPack().defs.Rooms.Get(id).Placed() {
			if sign.Fixture == "" && sign.Item+sign.Loot != "" {
				t.Errorf("%s leaves %+v on the ground", id, sign)
			}
		}
	}
}

func TestRandomPlayInDrawnRoomsReplaysExactly(t *testing.T) {
	for _, room := range []string{"dispensary", "vigil", "mill_race", "hammer_mill"} {
		z, err := NewZone(DefaultPack(), roomSpecs()[room])
		if err != nil {
			t.Fatal(err)
		}
		j, players := NewJournal(z), 0
		for _, drawn := range z.systems.board.Map.Drawings {
			for _, tile := range drawn.Places["."][:min(3, len(drawn.Places["."]))] {
				players++
				c := NewCharacter(wire.CharacterID(players), fmt.Sprint("Player", players))
				c.Depth, c.At, c.Level = z.spec.ID.Depth, &tile, 15
				j.Apply(Input{Kind: Join, Character: &c})
			}
		}
		newRoamers(players).play(j, 30*wire.Second)
		if len(z.stores.Script.Disturbed) == 0 {
			t.Errorf("%s: no trigger fired", room)
		}
		wantFaithful(t, j)
		twin, err := j.Rewind()
		if err != nil {
			t.Fatal(err)
		}
		if err := sameState(z, twin); err != nil {
			t.Errorf("%s: %v", room, err)
		}
	}
}
