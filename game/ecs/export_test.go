package ecs_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/undercroft/game/ecs"
)

type (
	aim struct{ Target ecs.Entity }
	// refs holds ids in every place where one can be found.
	refs struct {
		aim
		List    []ecs.Entity
		Fixed   [1]*ecs.Entity
		Threat  map[ecs.Entity]int
		ByName  map[string]aim
		Timers  []ecs.TimerID
		Counter uint64
	}
)

// realm is a palette with references, and a second set of timers.
type realm struct {
	palette
	refs  *ecs.Store[refs]
	fuses *ecs.Timers[aim]
}

// newRealm has some entities and timers already, so that the ids of two realms differ.
func newRealm(crowd int) realm {
	p := newPalette(ecs.Config{})
	r := realm{p, ecs.Register[refs](p.World, "refs"), ecs.NewTimers[aim](p.World, "fuses")}
	for range crowd {
		p.timers.Start(p.Spawn(), 1000, 0)
	}
	p.timers.Advance(int64(crowd), nil)
	return r
}

// diamond spawns a tree whose bottom has two parents in it and one outside, and returns the top.
func (r realm) diamond() ecs.Entity {
	outside, bottom, right, left, top := r.Spawn(), r.Spawn(), r.Spawn(), r.Spawn(), r.Spawn()
	for _, link := range [][2]ecs.Entity{{outside, top}, {top, left}, {top, right}, {outside, bottom}, {right, bottom}, {left, bottom}} {
		must(0, r.Link(link[0], link[1]))
	}
	r.red.Add(outside, red{9})
	r.red.Add(left, red{1}, "bright")
	timers := []ecs.TimerID{r.timers.Repeat(left, 5, 6, 7), r.timers.Start(outside, 99, 0), r.fuses.Start(bottom, 3, aim{top})}
	r.refs.Add(top, refs{
		aim{bottom}, []ecs.Entity{left, outside, 0, top}, [1]*ecs.Entity{&right},
		map[ecs.Entity]int{left: 1, outside: 2, 0: 3}, map[string]aim{"in": {right}, "out": {outside}}, timers, uint64(left),
	})
	return top
}

func TestAnImportedTreeRefersToItselfAndToNothingElse(t *testing.T) {
	from, to := newRealm(2), newRealm(10)
	top := from.diamond()
	before := must(from.Hash())
	top = must(to.Import(must(from.Export(top))))
	wantText(t, must(from.Hash()) == before, "true")

	// The top is 11, the left 12, the right 13 and the bottom 14.
	wantText(t, []any{top, to.Len(), to.Parent(top), slices.Collect(to.Children(top)), slices.Collect(to.Parents(14))}, "[11 14 0 [12 13] [13 12]]")
	wantText(t, []any{to.red.Len(), *to.red.Get(12), to.red.Tags(12)}, "[1 {1} [warm bright]]")
	r := to.refs.Get(top)
	wantText(t, []any{r.Target, r.List, *r.Fixed[0], r.Threat, r.ByName, r.Counter}, "[14 [12 0 0 11] 13 map[0:3 12:1] map[in:{13} out:{0}] 6]")
	wantText(t, r.Timers, "[12 0 11]")
	wantText(t, slices.Collect(to.timers.Of(12)), "[{12 12 15 6 7}]")
	wantText(t, slices.Collect(to.fuses.Of(14)), "[{11 14 3 0 {11}}]")
	wantText(t, []ecs.TimerID{to.timers.Start(0, 1, 0), to.fuses.Start(0, 1, aim{})}, "[13 13]")
}

func TestAnyTreeComesBackAsItLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from := newRealm(8)
		some := rapid.SampledFrom(slices.Collect(from.Entities()))
		for i := range rapid.IntRange(0, 20).Draw(t, "changes") {
			e, other := some.Draw(t, "entity"), some.Draw(t, "other")
			if err := from.Link(e, other); err != nil && !errors.Is(err, ecs.ErrCycle) {
				t.Fatal(err)
			}
			from.add(other, anyColour.Draw(t, "colour"), i, ecs.Tag(fmt.Sprint(i)))
			from.refs.Add(other, refs{aim: aim{some.Draw(t, "target")}, Timers: []ecs.TimerID{from.fuses.Start(e, int64(i), aim{other})}})
		}
		root := some.Draw(t, "root")
		export, size := must(from.Export(root)), 1+from.Query().In(ecs.DescendantsOf(root)).Count()

		recycled := newRealm(3)
		recycled.Despawn(2)
		for _, to := range []realm{from, recycled} {
			before := to.Len()
			again := must(to.Export(must(to.Import(export))))
			if !bytes.Equal(again, export) || to.Len() != before+size {
				t.Fatalf("%s came back as %s, with %d entities of %d", export, again, to.Len()-before, size)
			}
			must(0, newRealm(0).Restore(must(to.Snapshot())))
		}
	})
}

func TestImportNeedsOnlyWhatTheTreeHas(t *testing.T) {
	from := newRealm(0)
	export := must(from.Export(from.family(1)))
	to := ecs.NewWorld(ecs.Config{})
	ecs.Register[blue](to, "blue")
	_, err := to.Import(export)
	wantText(t, err, `ecs: import: in the tree but not a registered component or set of timers: ["component red"]`)
	reds := ecs.Register[red](to, "red")
	wantText(t, []any{must(to.Import(export)), to.Len(), reds.Len()}, "[1 2 1]")
}

func TestWhatCouldNotComeBackIsNotExported(t *testing.T) {
	type odd struct {
		Level float64
		Fault error
		Next  *odd
	}
	loop := new(odd)
	loop.Next = loop
	w := ecs.NewWorld(ecs.Config{})
	odds, e := ecs.Register[odd](w, "odd"), w.Spawn()
	for _, value := range []odd{{Level: math.NaN()}, {Fault: ecs.ErrCycle}, *loop} {
		odds.Add(e, value)
		if _, err := w.Export(e); err == nil || !strings.Contains(err.Error(), "component odd") {
			t.Errorf("error %v, want one that names the component", err)
		}
	}
	w.Despawn(e)
	if _, err := w.Export(e); !errors.Is(err, ecs.ErrNotAlive) {
		t.Errorf("error %v for the dead", err)
	}
}

// diamondState is the export of a diamond, out of its envelope.
func diamondState() string {
	r := newRealm(0)
	var envelope struct{ World json.RawMessage }
	must(0, json.Unmarshal(must(r.Export(r.diamond())), &envelope))
	return string(envelope.World)
}

func TestABadExportIsRefusedWithTheReasonAndChangesNothing(t *testing.T) {
	r, state := newRealm(2), diamondState()
	log, before := logRed(r.palette), must(r.Hash())
	refuse := func(data []byte, mention string) {
		t.Helper()
		if e, err := r.Import(data); e != 0 || err == nil || !strings.Contains(err.Error(), mention) {
			t.Fatalf("%s gives %d and error %v, want %q", data, e, err, mention)
		}
	}
	good := seal(state)
	for i := range good {
		flipped := slices.Clone(good)
		flipped[i] ^= 1
		refuse(flipped, "tree")
		refuse(good[:i], "not a tree")
	}
	refuse(must(r.Snapshot()), "not a tree")
	refuse(seal("null"), "no parts")
	for _, c := range [][3]string{
		{`"4":[3,2]`, `"4":[]`, "4 has no parent"},
		{`"4":[3,2]`, `"99999999999":[3,2]`, "4 has no parent"},
		{`"4":[3,2]`, `"4":[3]`, "one way"},
		{`"1":[2,3]`, `"1":[2,3,5]`, "dead end"},
		{`]},"parents":{"2":[1]`, `],"4":[2]},"parents":{"2":[1,4]`, "cycle"},
		{`"entities":[2]`, `"entities":[5]`, "not alive"},
		{`{"N":1}`, `{"M":1}`, `unknown field "M"`},
		{`"Period":6`, `"Period":-6`, "backwards"},
		{`"Entity":2`, `"Entity":0`, "belongs to no entity"},
		{`"parts":{`, `"parts":{"resource motto":"",`, "resource motto"},
	} {
		refuse(seal(strings.Replace(state, c[0], c[1], 1)), c[2])
	}
	wantText(t, []any{must(r.Hash()) == before, *log}, "[true []]")
	wantText(t, r.Restore(good), `ecs: restore: the table of entities does not begin with zero`)
}

func TestWhateverImportAcceptsIsOneTreeInASoundWorld(t *testing.T) {
	state := diamondState()
	spots := regexp.MustCompile(`\[[^][]*\]|\{[^{}]*\}`).FindAllStringIndex(state, -1)
	spots = append(spots, regexp.MustCompile(`\d+`).FindAllStringIndex(state, -1)...)
	junk := []string{"0", "1", "2", "4", "-1", "99", "4294967297", "9223372036854775807", "18446744073709551615", "null", "[]", "{}"}
	for _, spot := range spots {
		for _, value := range junk {
			r, edited := newRealm(2), state[:spot[0]]+value+state[spot[1]:]
			before := must(r.Hash())
			root, err := r.Import(seal(edited))
			if err != nil {
				wantText(t, must(r.Hash()) == before, "true")
				continue
			}
			must(0, r.Restore(must(r.Snapshot())))
			r.DespawnTree(root)
			if r.Len() != 2 || r.timers.Len() != 2 || r.red.Len()+r.refs.Len()+r.fuses.Len() != 0 {
				t.Fatalf("%s reaches outside its tree", edited)
			}
		}
	}
}
