package ecs_test

import (
	"fmt"
	"testing"

	"example.com/undercroft/game/ecs"
)

// logRed logs each red that is added or removed, as "+entity=value".
func logRed(p palette) *[]string {
	log := new([]string)
	p.red.OnAdd(func(e ecs.Entity, r red) { *log = append(*log, fmt.Sprintf("+%d=%d", e, r.N)) })
	p.red.OnRemove(func(e ecs.Entity, r red) { *log = append(*log, fmt.Sprintf("-%d=%d", e, r.N)) })
	return log
}

func TestObserversAreToldOfEveryValueThatComesOrGoes(t *testing.T) {
	p := newPalette(ecs.Config{})
	log := logRed(p)
	e := p.Spawn()
	p.red.Add(e, red{1}).N = 2
	p.red.Add(e, red{3})
	p.blue.Add(e, blue{})
	twin := p.Clone(e)
	p.red.Remove(e)
	p.red.Remove(e)
	p.Despawn(twin)
	wantText(t, *log, "[+1=1 -1=2 +1=3 +2=3 -1=3 -2=3]")
}

func TestObserversSeeAChangeOnlyWhenItIsWhole(t *testing.T) {
	prefabs := must(beastSchema().Compile([]ecs.Template{template("rat", `{"beast": {"legs": 4}, "red": {}}`)}))
	p := newPalette(ecs.Config{})
	beasts := ecs.Register[beast](p.World, "beast")
	parent := p.family(2)
	var seen []any
	look := func(e ecs.Entity, _ red) { seen = append(seen, p.Len(), p.blue.Len(), p.Parent(e)) }
	p.red.OnAdd(look)
	p.red.OnRemove(look)
	for _, c := range []struct {
		change func()
		want   string
	}{
		{func() { p.CloneTree(parent) }, "[6 4 4 6 4 4]"},
		{func() { must(p.Import(must(p.Export(parent)))) }, "[9 6 7 9 6 7]"},
		{func() { p.Clone(1) }, "[10 7 0]"},
		{func() { p.DespawnTree(parent) }, "[7 5 0 7 5 0]"},
		{func() { p.Despawn(5) }, "[6 4 0]"},
	} {
		seen = nil
		c.change()
		wantText(t, seen, c.want)
	}

	beasts.OnAdd(func(e ecs.Entity, b beast) { seen = []any{b.Legs, p.red.Has(e)} })
	must(prefabs.SpawnWith(p.World, "rat", table{"beast": table{"legs": 3}}))
	wantText(t, seen[:2], "[3 true]")
}

func TestWhatAnObserverChangesIsToldInTurn(t *testing.T) {
	p := newPalette(ecs.Config{})
	p.red.OnAdd(func(e ecs.Entity, r red) {
		if r.N == 1 {
			p.red.Add(p.Spawn(), red{2})
			p.Despawn(e)
		}
	})
	log := logRed(p)
	wantText(t, p.red.Add(p.Spawn(), red{1}), "<nil>")
	wantText(t, *log, "[+1=1 +2=2 -1=1]")
}

func TestAddReturnsTheComponentWhereObserversLeaveIt(t *testing.T) {
	p := newPalette(ecs.Config{})
	first, second := p.Spawn(), p.Spawn()
	p.red.Add(first, red{1})
	p.red.OnAdd(func(ecs.Entity, red) { p.red.Remove(first) })
	if got := p.red.Add(second, red{2}); got != p.red.Get(second) {
		t.Error("the pointer is stale")
	}
}

func TestObservingAndRestoringDoNotTouchEachOther(t *testing.T) {
	plain, observed := newPalette(ecs.Config{}), newPalette(ecs.Config{})
	log := logRed(observed)
	plain.family(1)
	observed.family(1)
	wantText(t, must(observed.Hash()) == must(plain.Hash()), "true")
	plain.red.Add(2, red{5})
	must(0, observed.Restore(must(plain.Snapshot())))
	observed.Despawn(2)
	wantText(t, *log, "[+1=0 -2=5]")
}

func TestARestoreForgetsTheNoticesThatAPanicLeft(t *testing.T) {
	p := newPalette(ecs.Config{})
	parent := p.family(3)
	snapshot := must(p.Snapshot())
	p.red.OnRemove(func(e ecs.Entity, _ red) {
		if e == 1 {
			wantText(t, p.Restore(snapshot), "ecs: restore: called from a system or handler")
			p.Step()
		}
	})
	log := logRed(p)
	wantPanic(t, "Step is called from", func() { p.DespawnTree(parent) })
	must(0, p.Restore(snapshot))
	p.Despawn(3)
	wantText(t, *log, "[-3=0]")
}

func TestObserversThatAnswerEachOtherForEverPanic(t *testing.T) {
	p := newPalette(ecs.Config{})
	p.red.OnAdd(func(e ecs.Entity, r red) { p.red.Add(e, r) })
	wantPanic(t, "without end, lately events about component red", func() { p.red.Add(p.Spawn(), red{}) })
}
