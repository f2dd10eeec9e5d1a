package tui

import (
	"fmt"
	"reflect"
	"testing"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

// alterEach changes each number, flag and string in v by turns, and calls visit
// before it puts it back. It does not follow pointers: what they lead to never changes.
func alterEach(v reflect.Value, path string, visit func(path string)) {
	was := reflect.New(v.Type()).Elem()
	was.Set(v)
	defer v.Set(was)
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() {
			alterEach(v.Field(i), path+"."+v.Type().Field(i).Name, visit)
		}
		return
	case kind == reflect.Slice, kind == reflect.Array:
		for i := range v.Len() {
			alterEach(v.Index(i), fmt.Sprintf("%s[%d]", path, i), visit)
		}
		return
	case kind == reflect.String:
		v.SetString("Z" + v.String())
	case kind == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.CanInt():
		v.SetInt(v.Int() + 21) // over a second, if it is a time
	case v.CanUint():
		v.SetUint(v.Uint() ^ 1)
	default:
		return
	}
	visit(path)
}

// A panel is skipped unless a part that it names has changed. So one that comes
// to show another field of the view fails here, until a part covers that field.
func TestNoChangeInAViewLeavesAPanelStale(t *testing.T) {
	for _, size := range []Size{small, classic, large} {
		for _, makeView := range []func() *wire.View{sample.Fight, sample.Slam} {
			before, after := makeView(), makeView()
			after.Chart, after.Self.Sheet = before.Chart, before.Self.Sheet
			for slot := range before.Self.Sheet.Slots { // or it could not be unaffordable
				before.Self.Sheet.Slots[slot].Cost = []wire.Cost{{Amount: 5}}
			}
			changes, _ := bareModel(t, size, before)
			whole, _ := bareModel(t, size, before)
			alterEach(reflect.ValueOf(after).Elem(), "View", func(path string) {
				for _, view := range []*wire.View{after, before} {
					changes.show(wire.Update{View: view})
					whole.hud.Invalidate()
					whole.show(wire.Update{View: view})
					wantSameFrame(t, changes, whole, fmt.Sprint("at ", size, ", with a change of ", path))
				}
			})
		}
	}
}

func TestTerrainIsRedrawnWhenOnlyItsKindChanges(t *testing.T) {
	first := sample.Calm()
	beside := []wire.Point{first.Self.At.Step(wire.East)}
	with := func(chart *wire.Chart, glyph byte) *wire.Chart {
		return chart.WithTerrain(beside, func(wire.Point) *wire.Terrain { return &wire.Terrain{Sign: wire.Floor, Glyph: glyph} })
	}
	water := with(first.Chart, '~')
	changes, _ := bareModel(t, large, first)
	whole, _ := bareModel(t, large, first)
	// The third gives the number of water to another kind.
	for n, chart := range []*wire.Chart{water, with(water, '"'), with(first.Chart, '^'), water, first.Chart} {
		view := *first
		view.Chart = chart
		was := changes.grid.String()
		changes.show(wire.Update{View: &view})
		whole.hud.Invalidate()
		whole.show(wire.Update{View: &view})
		wantSameFrame(t, changes, whole, fmt.Sprint("chart ", n))
		if changes.grid.String() == was {
			t.Fatalf("chart %d does not show:\n%s", n, was)
		}
	}
}
