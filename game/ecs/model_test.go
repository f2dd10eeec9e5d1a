package ecs_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/undercroft/game/ecs"
)

// must returns the value of a call that a test expects to succeed.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type (
	red   struct{ N int }
	green struct{ N int }
	blue  struct{ N int }
)

// palette is a world with three components.
type palette struct {
	*ecs.World
	red    *ecs.Store[red]
	green  *ecs.Store[green]
	blue   *ecs.Store[blue]
	all    []ecs.Component
	timers *ecs.Timers[int]
}

func newPalette(config ecs.Config) palette {
	w := ecs.NewWorld(config)
	p := palette{
		World: w, timers: ecs.NewTimers[int](w, "timers"),
		red: ecs.Register[red](w, "red", "warm"), green: ecs.Register[green](w, "green"), blue: ecs.Register[blue](w, "blue"),
	}
	p.all = []ecs.Component{p.red, p.green, p.blue}
	return p
}

func (p palette) add(e ecs.Entity, colour, n int, tags ...ecs.Tag) {
	switch colour {
	case 0:
		p.red.Add(e, red{n}, tags...)
	case 1:
		p.green.Add(e, green{n}, tags...)
	default:
		p.blue.Add(e, blue{n}, tags...)
	}
}

func (p palette) values(e ecs.Entity) map[int]int {
	values := map[int]int{}
	if c := p.red.Get(e); c != nil {
		values[0] = c.N
	}
	if c := p.green.Get(e); c != nil {
		values[1] = c.N
	}
	if c := p.blue.Get(e); c != nil {
		values[2] = c.N
	}
	return values
}

// model is the plainest possible world: a map of maps and a list of links.
type model struct {
	ever   []ecs.Entity
	values map[ecs.Entity]map[int]int
	links  [][2]ecs.Entity // parent, child
}

const (
	down = 0
	up   = 1
)

func (m *model) alive(e ecs.Entity) bool { return m.values[e] != nil }

func (m *model) next(direction int, from ...ecs.Entity) (found []ecs.Entity) {
	for _, link := range m.links {
		if slices.Contains(from, link[direction]) {
			found = append(found, link[1-direction])
		}
	}
	return found
}

func (m *model) reach(direction int, from ...ecs.Entity) []ecs.Entity {
	found := m.next(direction, from...)
	if len(found) == 0 {
		return nil
	}
	return append(found, m.reach(direction, found...)...)
}

func (m *model) despawn(e ecs.Entity) {
	delete(m.values, e)
	m.links = slices.DeleteFunc(m.links, func(link [2]ecs.Entity) bool { return link[0] == e || link[1] == e })
}

// machine does random things to a world and to the model, and compares them.
type machine struct {
	w palette
	m model
}

var anyColour = rapid.IntRange(0, 2)

// pick draws an entity, which may be stale or zero.
func (x *machine) pick(t *rapid.T) ecs.Entity { return rapid.SampledFrom(x.m.ever).Draw(t, "entity") }

func (x *machine) born(t *rapid.T, e ecs.Entity, values map[int]int) {
	if slices.Contains(x.m.ever, e) {
		t.Fatalf("id %d is given out twice", e)
	}
	x.m.ever = append(x.m.ever, e)
	x.m.values[e] = values
}

func (x *machine) Spawn(t *rapid.T) {
	for range 3 {
		x.born(t, x.w.Spawn(), map[int]int{})
	}
}

func (x *machine) Clone(t *rapid.T) {
	if e := x.pick(t); x.m.alive(e) {
		x.born(t, x.w.Clone(e), maps.Clone(x.m.values[e]))
	} else if x.w.Clone(e) != 0 || x.w.CloneTree(e) != 0 {
		t.Fatal("cloned the dead")
	}
}

func (x *machine) Despawn(t *rapid.T) {
	e, despawn := x.pick(t), x.w.Despawn
	if rapid.Bool().Draw(t, "tree") {
		despawn = x.w.DespawnTree
		for _, below := range x.m.reach(down, e) {
			x.m.despawn(below)
		}
	}
	if despawn(e) != x.m.alive(e) {
		t.Fatal("despawning misreports")
	}
	x.m.despawn(e)
}

func (x *machine) Add(t *rapid.T) {
	for range 4 {
		if e, colour, n := x.pick(t), anyColour.Draw(t, "colour"), rapid.Int().Draw(t, "n"); x.m.alive(e) {
			x.w.add(e, colour, n)
			x.m.values[e][colour] = n
		}
	}
}

func (x *machine) Remove(t *rapid.T) {
	e, colour := x.pick(t), anyColour.Draw(t, "colour")
	if _, had := x.m.values[e][colour]; x.w.all[colour].Remove(e) != had {
		t.Fatal("Remove misreports")
	}
	delete(x.m.values[e], colour)
}

func (x *machine) Link(t *rapid.T) {
	for range 5 {
		parent, child := x.pick(t), x.pick(t)
		var want error
		switch link := [2]ecs.Entity{parent, child}; {
		case !x.m.alive(parent) || !x.m.alive(child):
			want = ecs.ErrNotAlive
		case parent == child || slices.Contains(x.m.reach(up, parent), child):
			want = ecs.ErrCycle
		case !slices.Contains(x.m.links, link):
			x.m.links = append(x.m.links, link)
		}
		if err := x.w.Link(parent, child); !errors.Is(err, want) {
			t.Fatalf("Link: %v, want %v", err, want)
		}
	}
}

func (x *machine) Unlink(t *rapid.T) {
	parent, child := x.pick(t), x.pick(t)
	i := slices.Index(x.m.links, [2]ecs.Entity{parent, child})
	if x.w.Unlink(parent, child) != (i >= 0) {
		t.Fatal("Unlink misreports")
	}
	if i >= 0 {
		x.m.links = slices.Delete(x.m.links, i, i+1)
	}
}

// Reload carries on in a restored world, which must be indistinguishable.
func (x *machine) Reload(t *rapid.T) {
	old := x.w
	x.w = newPalette(ecs.Config{})
	if err := x.w.Restore(must(old.Snapshot())); err != nil {
		t.Fatal(err)
	}
	order := func(p palette) []ecs.Entity { return slices.Collect(p.Query(p.green).All()) }
	e := x.w.Spawn()
	if old.Spawn() != e || !slices.Equal(order(old), order(x.w)) || must(old.Hash()) != must(x.w.Hash()) {
		t.Fatal("the restored world differs")
	}
	x.born(t, e, map[int]int{})
}

func (x *machine) drawScope(t *rapid.T) (ecs.Scope, []ecs.Entity) {
	some := rapid.SliceOfN(rapid.SampledFrom(x.m.ever), 0, 10).Draw(t, "scope")
	switch rapid.IntRange(0, 6).Draw(t, "kind") {
	case 1:
		return ecs.Only(some...), some
	case 2:
		return ecs.Except(some...), slices.DeleteFunc(slices.Clone(x.m.ever), func(e ecs.Entity) bool { return slices.Contains(some, e) })
	case 3:
		return ecs.ChildrenOf(some...), x.m.next(down, some...)
	case 4:
		return ecs.DescendantsOf(some...), x.m.reach(down, some...)
	case 5:
		return ecs.ParentsOf(some...), x.m.next(up, some...)
	case 6:
		return ecs.AncestorsOf(some...), x.m.reach(up, some...)
	}
	return ecs.Everything(), x.m.ever
}

func (x *machine) checkQuery(t *rapid.T) {
	scope, inScope := x.drawScope(t)
	var q ecs.Query
	want := map[ecs.Entity]bool{}
	for branch := range rapid.IntRange(1, 3).Draw(t, "branches") {
		var with, without []ecs.Component
		fits := slices.DeleteFunc(slices.Clone(inScope), func(e ecs.Entity) bool { return !x.m.alive(e) })
		for colour, c := range x.w.all {
			role := rapid.SampledFrom([]string{"", "with", "without"}).Draw(t, "role")
			switch role {
			case "":
				continue
			case "with":
				with = append(with, c)
			default:
				without = append(without, c)
			}
			fits = slices.DeleteFunc(fits, func(e ecs.Entity) bool {
				_, has := x.m.values[e][colour]
				return has != (role == "with")
			})
		}
		if branch == 0 {
			q = x.w.Query(with...).Without(without...)
		} else {
			q = q.Or(with...).Without(without...)
		}
		for _, e := range fits {
			want[e] = true
		}
	}
	q = q.In(scope)
	if got := slices.Sorted(q.All()); !slices.Equal(got, slices.Sorted(maps.Keys(want))) {
		t.Fatalf("the query finds %v, want %v", got, want)
	}
	if one, ok := q.One(); q.Count() != len(want) || q.Exists() != (len(want) > 0) || ok != (len(want) == 1) || ok && !want[one] {
		t.Fatal("One, Count or Exists disagrees with All")
	}
}

func (x *machine) Check(t *rapid.T) {
	if x.w.Len() != len(x.m.values) || !slices.Equal(slices.Sorted(x.w.Entities()), slices.Sorted(maps.Keys(x.m.values))) {
		t.Fatal("the live entities differ")
	}
	joined := map[ecs.Entity]int{}
	for e, c := range ecs.Join(x.w.red, x.w.blue) {
		if c.A != x.w.red.Get(e) || c.B != x.w.blue.Get(e) {
			t.Fatalf("Join gives %d another's components", e)
		}
		joined[e]++
	}
	for _, e := range x.m.ever {
		if x.w.Alive(e) != x.m.alive(e) || !maps.Equal(x.w.values(e), x.m.values[e]) {
			t.Fatalf("entity %d holds %v, want %v", e, x.w.values(e), x.m.values[e])
		}
		if !slices.Equal(slices.Collect(x.w.Children(e)), x.m.next(down, e)) || !slices.Equal(slices.Collect(x.w.Parents(e)), x.m.next(up, e)) {
			t.Fatalf("the links of %d differ from %v", e, x.m.links)
		}
		if both := x.w.red.Has(e) && x.w.blue.Has(e); both != (joined[e] > 0) || joined[e] > 1 {
			t.Fatalf("Join visits %d %d times", e, joined[e])
		}
	}
	x.checkQuery(t)
}

func TestQueriesAndRelationsAgreeWithANaiveModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := &machine{newPalette(ecs.Config{}), model{ever: []ecs.Entity{0}, values: map[ecs.Entity]map[int]int{}}}
		x.Spawn(t)
		t.Repeat(rapid.StateMachineActions(x))
	})
}
