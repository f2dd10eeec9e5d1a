package game

import (
	"slices"
	"testing"

	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/combat"
	"example.com/undercroft/game/internal/terrain"
	"example.com/undercroft/game/wire"
)

// visit is a stage on a whole floor, where players find their own way about one drawing.
type visit struct {
	field
	drawn *terrain.Drawn
}

func newVisit(t *testing.T, pack *Pack, spec ZoneSpec, room string) visit {
	t.Helper()
	z, err := NewZone(pack, spec)
	if err != nil {
		t.Fatal(err)
	}
	drawings := z.systems.board.Map.Drawings
	return visit{
		field: field{&stage{Zone: z, t: t, logs: map[wire.CharacterID][]string{}}},
		drawn: drawings[slices.IndexFunc(drawings, func(d *terrain.Drawn) bool { return d.Room == room })],
	}
}

// arrive brings a character in on a tile, and waits until arriving gives no more safety.
func (v visit) arrive(c Character, at wire.Point) {
	c.Depth, c.At, c.SafetyIn = v.spec.ID.Depth, &at, wire.Second
	v.apply(Input{Kind: Join, Character: &c})
	v.wait(wire.Second)
	clear(v.logs)
}

// quit takes a character out, and gives their record.
func (v visit) quit(who wire.CharacterID) Character {
	v.apply(Input{Kind: Quit, Who: who})
	v.until("leaving", func() bool { return v.body(who) == 0 })
	return v.left[len(v.left)-1]
}

func (v visit) record(who wire.CharacterID) Character {
	c, _ := v.Character(who)
	return c
}

func (v visit) at(who wire.CharacterID) wire.Point { return v.stores.Bodies.At(v.body(who)) }

func (v visit) tile(sign string) wire.Point { return v.drawn.Places[sign][0] }

// way is the steps to the nearest tile that is a goal, over tiles that are open.
func (v visit) way(who wire.CharacterID, goal, open func(wire.Point) bool) ([]wire.Dir, bool) {
	board, e := v.systems.board, v.body(who)
	ways, queue := map[wire.Point][]wire.Dir{v.at(who): nil}, []wire.Point{v.at(who)}
	for i := 0; i < len(queue); i++ {
		p := queue[i]
		if goal(p) {
			return ways[p], true
		}
		for _, dir := range wire.Dirs() {
			next := p.Step(dir)
			if _, seen := ways[next]; !seen && board.Map.Bounds().Has(next) && board.Fits(e, next) && open(next) {
				ways[next], queue = append(slices.Clip(ways[p]), dir), append(queue, next)
			}
		}
	}
	return nil, false
}

func anywhere(wire.Point) bool { return true }

func beside(tile wire.Point) func(wire.Point) bool {
	return func(p wire.Point) bool { return p.Steps(tile) == 1 }
}

// withinReach reports whether a player could walk to where Use works on a sign.
func (v visit) withinReach(who wire.CharacterID, sign string) bool {
	_, found := v.way(who, func(p wire.Point) bool { return p.Range(v.tile(sign)) <= 1 }, anywhere)
	return found
}

// walk presses a key for each step to a goal, pausing after each, and waits while there is
// no way. It keeps out of harm if it can.
func (v visit) walk(who wire.CharacterID, goal, open func(wire.Point) bool, pause wire.Tick) {
	v.t.Helper()
	safe := func(p wire.Point) bool { return open(p) && !v.systems.board.Harms(v.body(who), p) }
	for deadline := v.Now() + 60*wire.Second; !goal(v.at(who)); {
		if v.Now() > deadline {
			v.t.Fatalf("%s finds no way on from %v; logs: %q", playerNames[who], v.at(who), v.logs[who])
		}
		way, found := v.way(who, goal, safe)
		if !found {
			way, found = v.way(who, goal, open)
		}
		if !found {
			v.wait(wire.Second / 4)
			continue
		}
		v.push(who, way[0])
		v.wait(pause)
	}
}

// push presses a key afresh, once the player is free to step.
func (v visit) push(who wire.CharacterID, dir wire.Dir) {
	v.do(who, wire.Intent{Kind: wire.Move, Dir: dir, Fresh: true})
	v.wait(max(v.pack.defs.Player.Pace, v.self(who).Step.Length))
}

// bump walks a player into a tile that is beside them, at a pace that fixtures keep up with.
func (v visit) bump(who wire.CharacterID, tile wire.Point) {
	for _, dir := range wire.Dirs() {
		if v.at(who).Step(dir) == tile {
			v.push(who, dir)
			v.wait(wire.Second / 4)
			return
		}
	}
}

// goTo walks a player onto a sign.
func (v visit) goTo(who wire.CharacterID, sign string) {
	v.t.Helper()
	v.walk(who, func(p wire.Point) bool { return p == v.tile(sign) }, anywhere, 0)
}

// work walks a player up to a sign, and into it.
func (v visit) work(who wire.CharacterID, sign string) {
	v.t.Helper()
	v.walk(who, beside(v.tile(sign)), anywhere, 0)
	v.bump(who, v.tile(sign))
}

// foes lists the hostile creatures whose home is in the drawing.
func (v visit) foes() (foes []ecs.Entity) {
	for e, c := range v.stores.Creatures.All() {
		if v.drawn.Bounds.Has(c.Post.Home) && v.stores.Bodies.Hostile(e) {
			foes = append(foes, e)
		}
	}
	return foes
}

func (v visit) slay(who wire.CharacterID, e ecs.Entity) {
	v.settle(func() {
		v.systems.damage.Hurt(e, combat.Hit{From: v.stores.Bodies.Source(v.body(who)), Amount: 100_000})
	})
}
