package ecs_test

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/ecs"
)

func wantPanic(t *testing.T, mention string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := fmt.Sprint(recover()); !strings.Contains(got, mention) {
			t.Errorf("panic %q, want one that mentions %q", got, mention)
		}
	}()
	f()
}

func wantText(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func keys[V any](seq iter.Seq2[ecs.Entity, V]) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) {
		for e := range seq {
			if !yield(e) {
				return
			}
		}
	}
}

// family spawns n red and blue entities, then a parent for them all.
func (p palette) family(n int) (parent ecs.Entity) {
	for range n {
		e := p.Spawn()
		p.red.Add(e, red{})
		p.blue.Add(e, blue{})
	}
	parent = p.Spawn()
	for e := range p.red.All() {
		must(0, p.Link(parent, e))
	}
	return parent
}

func TestLoopsSurviveChangesToTheWorld(t *testing.T) {
	loops := map[string]func(palette, ecs.Entity) iter.Seq[ecs.Entity]{
		"All":      func(p palette, _ ecs.Entity) iter.Seq[ecs.Entity] { return keys(p.red.All()) },
		"Join":     func(p palette, _ ecs.Entity) iter.Seq[ecs.Entity] { return keys(ecs.Join(p.red, p.blue)) },
		"Query":    func(p palette, _ ecs.Entity) iter.Seq[ecs.Entity] { return p.Query(p.red).Or(p.blue).All() },
		"Tagged":   func(p palette, _ ecs.Entity) iter.Seq[ecs.Entity] { return keys(p.Tagged(ecs.Everything(), "warm")) },
		"Children": func(p palette, parent ecs.Entity) iter.Seq[ecs.Entity] { return p.Children(parent) },
	}
	for name, loop := range loops {
		t.Run(name, func(t *testing.T) {
			p := newPalette(ecs.Config{})
			parent := p.family(6)
			var seen []ecs.Entity
			for e := range loop(p, parent) {
				seen = append(seen, e)
				if e == 2 {
					p.Despawn(1) // visited
					p.Despawn(2) // current
					p.Despawn(4) // to come
					must(0, p.Link(parent, p.Clone(3)))
				}
			}
			wantText(t, seen, "[1 2 3 5 6]")
			for range loop(p, parent) {
				break // an iterator that went on would panic
			}
		})
	}
}

func TestJoinFollowsValuesThatMoveDuringTheLoop(t *testing.T) {
	p := newPalette(ecs.Config{})
	p.family(6)
	for e, c := range ecs.Join(p.red, p.blue) {
		if c.A != p.red.Get(e) || c.B != p.blue.Get(e) {
			t.Errorf("entity %d is given another's components", e)
		}
		p.red.Remove(e)
	}
	wantText(t, p.red.Len(), "0")
}

func TestJoinFollowsValuesThatOutgrowTheirArray(t *testing.T) {
	p := newPalette(ecs.Config{})
	p.family(4)
	for _, c := range ecs.Join(p.red, p.blue) {
		c.A.N++
		for range 20 {
			p.red.Add(p.Spawn(), red{})
		}
	}
	wantText(t, []any{p.values(1), p.values(4)}, "[map[0:1 2:0] map[0:1 2:0]]")
}

func TestAJoinWithinTheSameJoinDoesNotDisturbIt(t *testing.T) {
	p := newPalette(ecs.Config{})
	p.family(4)
	var seen []any
	for e := range ecs.Join(p.red, p.blue) {
		p.red.Remove(e)
		seen = append(seen, e, slices.Collect(keys(ecs.Join(p.red, p.blue))))
	}
	wantText(t, seen, "[1 [4 2 3] 2 [4 3] 3 [4] 4 []]")
}

func TestJoinMatchesAfreshAfterARestore(t *testing.T) {
	p := newPalette(ecs.Config{})
	p.family(3)
	snapshot := must(p.Snapshot())
	p.Despawn(1)
	wantText(t, slices.Collect(keys(ecs.Join(p.red, p.blue))), "[3 2]")
	must(0, p.Restore(snapshot))
	wantText(t, slices.Collect(keys(ecs.Join(p.red, p.blue))), "[1 2 3]")
}

func TestWarmLoopsAndFramesAllocateNothing(t *testing.T) {
	p := newPalette(ecs.Config{})
	parent := p.family(100)
	p.timers.Repeat(parent, 1, 1, 0)
	q := p.Query(p.red).Without(p.green).Or(p.blue)
	idle := newIdleWorld(10)
	n := 0
	events := ecs.NewEvents[red](p.World, "events")
	events.Handle(func(red) { n++ })
	aspects := ecs.NewAspects[int](p.World)
	ecs.On(aspects, p.red, func(ecs.Entity, *red, *int) ecs.Verdict { n++; return ecs.Continue })
	p.green.OnAdd(func(ecs.Entity, green) { n++ })
	projection := ecs.Project(q, func(ecs.Entity) (int, bool) { n++; return 0, true })
	mode := ecs.NewState(p.World, "mode", false)
	mode.OnEnter(true, ecs.System{Name: "count", Run: func() { n++ }})
	for name, f := range map[string]func(){
		"OnAdd": func() { p.green.Add(parent, green{}); p.green.Remove(parent) },
		"Poll":  func() { projection.Poll() },
		"State": func() { mode.Set(!mode.Get()); p.Step() },
		"All": func() {
			for range p.red.All() {
				n++
			}
		},
		"Join": func() {
			for range ecs.Join(p.red, p.blue) {
				n++
			}
		},
		"Query": func() {
			for range q.In(ecs.DescendantsOf(parent)).All() {
				n++
			}
		},
		"Select": func() {
			for range ecs.Select(q, p.red, p.green) {
				n++
			}
		},
		"Children": func() {
			for range p.Children(parent) {
				n++
			}
		},
		"Tagged": func() {
			for range p.Tagged(ecs.ChildrenOf(parent), "warm") {
				n++
			}
		},
		"Of": func() {
			for range p.timers.Of(parent) {
				n++
			}
		},
		"Count":   func() { n += q.In(ecs.Except(1, 2)).Count() },
		"Advance": func() { p.timers.Advance(1, func(ecs.Timer[int]) { n++ }) },
		"Events":  func() { events.Send(red{1}); p.Dispatch() },
		"Aspects": func() { aspects.Send(1, 0) },
		"Step":    func() { idle.Step(); n++ },
	} {
		n = 0
		if allocs := testing.AllocsPerRun(20, f); allocs != 0 || n == 0 {
			t.Errorf("%s: %v allocations for %d visits", name, allocs, n)
		}
	}
}

func TestMistakesInTheProgramPanicWithTheirName(t *testing.T) {
	p, other := newPalette(ecs.Config{}), newPalette(ecs.Config{})
	ecs.NewResource(p.World, "score", 0)
	p.AddSystem(ecs.FrameStart, ecs.System{Name: "again", Run: p.Step})
	wantPanic(t, "component red is registered twice", func() { ecs.Register[int](p.World, "red") })
	wantPanic(t, "already registered as component red", func() { ecs.Register[red](p.World, "crimson") })
	wantPanic(t, "already registered as resource score", func() { ecs.NewResource(p.World, "lives", 0) })
	wantPanic(t, "entity 9 is not alive", func() { p.red.Add(9, red{}) })
	wantPanic(t, "entity 9 is not alive", func() { p.timers.Start(9, 1, 0) })
	wantPanic(t, "another world", func() { p.Query(other.red) })
	wantPanic(t, "added twice", func() { p.AddConcurrent(ecs.Concurrent{Name: "again"}) })
	wantPanic(t, `after "nobody"`, func() { p.AddConcurrent(ecs.Concurrent{Name: "late", After: []string{"nobody"}}) })
	wantPanic(t, "Step is called from a system", p.Step)
	wantPanic(t, "forwards", func() { p.timers.Advance(-1, nil) })
}

func TestTagsAreFixedUntilTheComponentIsRemoved(t *testing.T) {
	p := newPalette(ecs.Config{})
	e := p.Spawn()
	p.red.Add(e, red{1}, "bright")
	p.red.Add(e, red{2}, "dull")
	p.red.Tags(e)[0] = "scribble"
	wantText(t, p.red.Tags(e), "[warm bright]")
	wantText(t, p.red.Tags(p.Clone(e)), "[warm bright]")
	wantText(t, slices.Collect(keys(p.Tagged(ecs.Only(e), "bright", "warm"))), "[1]")
	wantText(t, slices.Collect(keys(p.Tagged(ecs.Only(e), "bright", "dull"))), "[]")
	p.red.Remove(e)
	p.red.Add(e, red{3})
	wantText(t, p.red.Tags(e), "[warm]")
}

func TestDeepCloneKeepsTheShapeAndSharesNothing(t *testing.T) {
	type inner struct{ Lists [1][]int }
	type bag struct {
		inner
		Counts map[string]*int
		Extra  any
		Shared *int `json:"-"`
	}
	w := ecs.NewWorld(ecs.Config{})
	bags := ecs.Register[bag](w, "bag")
	outside, top, left, right, bottom := w.Spawn(), w.Spawn(), w.Spawn(), w.Spawn(), w.Spawn()
	for _, link := range [][2]ecs.Entity{{outside, top}, {top, left}, {top, right}, {left, bottom}, {right, bottom}} {
		must(0, w.Link(link[0], link[1]))
	}
	bags.Add(bottom, bag{inner{[1][]int{{1}}}, map[string]*int{"gold": new(1)}, []int{1}, new(1)})

	twin := w.CloneTree(top)
	twinBottom, _ := w.Query(bags).In(ecs.DescendantsOf(twin)).One()
	wantText(t, []any{w.Len(), w.Parent(twin), len(slices.Collect(w.Parents(twinBottom)))}, "[9 0 2]")
	c := bags.Get(twinBottom)
	c.Lists[0][0], *c.Counts["gold"], c.Extra.([]int)[0], *c.Shared = 2, 2, 2, 2
	b := bags.Get(bottom)
	wantText(t, []any{b.Lists, *b.Counts["gold"], b.Extra, *b.Shared}, "[[[1]] 1 [1] 2]")
}
