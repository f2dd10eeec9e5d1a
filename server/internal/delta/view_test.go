package delta

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

// link is the two ends of a series of views.
type link struct {
	testing.TB
	encoder Encoder
	decoder Decoder
	data    []byte // of the last view
}

func (l *link) cross(view *wire.View) *wire.View {
	l.data = l.encoder.Append(l.data[:0], view)
	got, err := l.decoder.Decode(l.data)
	if err != nil {
		l.Fatal(err)
	}
	return got
}

func same[T any](t testing.TB, what string, got, want *T) {
	t.Helper()
	if path := difference(reflect.ValueOf(got), reflect.ValueOf(want)); path != "" {
		t.Fatalf("%s differs at %s", what, path)
	}
}

func TestEveryFieldOfAViewCrossesAndKeptCopiesStayAsTheyWere(t *testing.T) {
	for seed := range uint64(30) {
		c, l := newChanger(seed), link{TB: t}
		var view, lent wire.View
		var sent, kept [60]wire.View
		for i := range sent {
			c.chance = []float64{1, 0.6, 0.2, 0.02}[c.IntN(4)]
			c.change(reflect.ValueOf(&view).Elem())
			sent[i] = view
			lent.CopyFrom(&view) // a zone refills one view
			got := l.cross(&lent)
			same(t, fmt.Sprintf("with seed %d, view %d", seed, i), got, &view)
			kept[i].CopyFrom(got)
		}
		for i := range sent {
			same(t, fmt.Sprintf("with seed %d, the copy of view %d", seed, i), &kept[i], &sent[i])
		}
	}
}

func TestAValueThatStandsAloneCrosses(t *testing.T) {
	type value struct {
		Intent wire.Intent
		Party  *wire.Party
		Share  float32
	}
	c := newChanger(1)
	c.chance = 0.5
	var sent, got value
	for range 200 {
		c.change(reflect.ValueOf(&sent).Elem())
		if err := Unmarshal(Append(nil, &sent), &got); err != nil {
			t.Fatal(err)
		}
		same(t, "the value", &got, &sent)
	}
}

// fight is a view of a dozen creatures, on a floor that is wholly known.
func fight(side int) *wire.View {
	var points []wire.Point
	for i := range side * side {
		points = append(points, wire.Point{X: i % side, Y: i / side})
	}
	view := &wire.View{
		Floor: "The Crypt",
		Chart: wire.NewChart(side, side).With(points, func(wire.Point) wire.Tile { return wire.Floor }),
		Self:  wire.Self{Sheet: &wire.Sheet{Book: []wire.Ability{{About: strings.Repeat("a", 2000)}}}, Vitals: []wire.Vital{{Name: "energy"}}},
	}
	lore := &wire.Lore{About: strings.Repeat("b", 500)}
	for i := range 12 {
		view.Actors = append(view.Actors, wire.Actor{ID: wire.EntityID(1<<32 + i), Name: "goblin", Lore: lore, Health: 9, MaxHealth: 9})
	}
	return view
}

// step moves the player and a creature, which changes the order of the creatures.
func step(view *wire.View) {
	view.Now += 2
	view.Answered++
	view.Sight.Rows[view.Now%15]++
	for _, a := range []*wire.Actor{&view.Self.Actor, &view.Actors[3]} {
		a.Step = wire.Step{From: a.At, Start: view.Now, Length: 3}
		a.At.X++
	}
	view.Actors[3], view.Actors[4] = view.Actors[4], view.Actors[3]
}

func TestAChangeCostsByItsOwnSize(t *testing.T) {
	for _, test := range []struct {
		name   string
		change func(*wire.View)
		most   int
	}{
		{"nothing", func(*wire.View) {}, 1},
		{"a step", step, 80},
		{"everyone changes places", func(v *wire.View) { slices.Reverse(v.Actors) }, 40},
		{"a door is seen", func(v *wire.View) {
			v.Chart = v.Chart.With([]wire.Point{{X: 250, Y: 250}}, func(wire.Point) wire.Tile { return wire.Door })
		}, 24},
		{"gold is found", func(v *wire.View) {
			v.Self.Sheet = new(*v.Self.Sheet)
			v.Self.Sheet.Gold += 12
		}, 12},
		{"another goblin comes", func(v *wire.View) { v.Actors[0].ID += 100 }, 40},
	} {
		l, view := link{TB: t}, fight(300)
		l.cross(view)
		test.change(view)
		same(t, test.name, l.cross(view), view)
		if len(l.data) > test.most {
			t.Errorf("%s: %d bytes, want at most %d", test.name, len(l.data), test.most)
		}
	}
}

func TestSharedPartsKeepTheirPointersUntilTheyChange(t *testing.T) {
	l, view := link{TB: t}, fight(64)
	var first wire.View
	first.CopyFrom(l.cross(view))
	actors := view.Actors
	view.Actors = nil
	if got := l.cross(view); got.Chart != first.Chart || got.Self.Sheet != first.Self.Sheet {
		t.Error("the chart or the sheet is new, though neither changed")
	}

	view.Actors = actors
	view.Chart = view.Chart.With([]wire.Point{{}}, func(wire.Point) wire.Tile { return wire.Door })
	got := l.cross(view)
	if got.Actors[5].Lore != first.Actors[0].Lore {
		t.Error("the lore of a creature that came back is new")
	}
	if got.Chart == first.Chart || got.Chart.Chunks[0] == first.Chart.Chunks[0] || got.Chart.Chunks[1] != first.Chart.Chunks[1] {
		t.Error("the chart should be new, with only its first chunk")
	}
}

func TestLoreThatHasLeftTheCacheIsSentAgain(t *testing.T) {
	var lore []*wire.Lore
	for i := range cacheSize + 10 {
		lore = append(lore, &wire.Lore{About: fmt.Sprint(i)})
	}
	c, l := newChanger(1), link{TB: t}
	for range 20 * cacheSize {
		view := &wire.View{Actors: []wire.Actor{{Lore: lore[c.IntN(len(lore))]}}}
		same(t, "the view", l.cross(view), view)
	}
}

func TestAnOrdinaryViewAllocatesNothingAtEitherEnd(t *testing.T) {
	l, view := link{TB: t}, fight(64)
	l.cross(view)
	allocations := testing.AllocsPerRun(100, func() {
		step(view)
		l.cross(view)
	})
	if allocations > 0 {
		t.Errorf("%v allocations for each view", allocations)
	}
}

func TestDamagedDataIsAnErrorOrAViewButNeverAPanic(t *testing.T) {
	c := newChanger(1)
	c.chance = 0.7
	var view wire.View
	c.change(reflect.ValueOf(&view).Elem())
	whole := new(Encoder).Append(nil, &view)
	for range 500 {
		if _, err := new(Decoder).Decode(whole[:c.IntN(len(whole))]); err == nil {
			t.Fatal("part of a view was taken for all of it")
		}
		damaged := slices.Clone(whole)
		damaged[c.IntN(len(damaged))] = byte(c.Uint32())
		_, _ = new(Decoder).Decode(damaged) // it may well mean something
	}
}

func TestTheLayoutChangesWithAnyField(t *testing.T) {
	seen := map[string]any{}
	for _, value := range []any{
		struct{ A, B int }{}, struct{ B, A int }{}, struct{ A, B, C int }{}, struct{ A, B uint }{},
		struct{ A []*struct{ B int } }{}, struct{ A []*struct{ B bool } }{}, struct{ A [2]int }{}, struct{ A [3]int }{},
	} {
		layout := Layout(reflect.TypeOf(value))
		if other, ok := seen[layout]; ok {
			t.Errorf("%T and %T have one layout", value, other)
		}
		seen[layout] = value
	}
}

// BenchmarkCrossing encodes and decodes a view. The baseline is JSON without the shared parts.
func BenchmarkCrossing(b *testing.B) {
	b.Run("delta", func(b *testing.B) {
		l, view := link{TB: b}, fight(64)
		for b.Loop() {
			step(view)
			l.cross(view)
		}
		b.ReportMetric(float64(len(l.data)), "bytes/view")
	})
	b.Run("json", func(b *testing.B) {
		view := fight(64)
		view.Chart, view.Self.Sheet = nil, nil
		for i := range view.Actors {
			view.Actors[i].Lore = nil
		}
		var data []byte
		for b.Loop() {
			step(view)
			data, _ = json.Marshal(view) // reading it back checks it
			if err := json.Unmarshal(data, new(wire.View)); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(len(data)), "bytes/view")
	})
}
