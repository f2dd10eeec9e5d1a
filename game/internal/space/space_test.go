package space

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/undercroft/game/wire"
)

func TestTheIndexAgreesWithAPlainList(t *testing.T) {
	point := rapid.Custom(func(t *rapid.T) wire.Point {
		return wire.Point{X: rapid.IntRange(0, 36).Draw(t, "x"), Y: rapid.IntRange(0, 19).Draw(t, "y")}
	})
	rapid.Check(t, func(t *rapid.T) {
		index := New(37, 20)
		var plain []Entry
		for i, at := range rapid.SliceOf(point).Draw(t, "places") {
			id := wire.EntityID(i + 1)
			index.Add(id, at)
			if rapid.Bool().Draw(t, "leaves") {
				index.Remove(id, at)
			} else {
				plain = append(plain, Entry{id, at})
			}
		}
		p, within := point.Draw(t, "centre"), rapid.IntRange(0, 20).Draw(t, "within")
		got := slices.Collect(index.Within(p, within))
		want := slices.DeleteFunc(plain, func(e Entry) bool { return p.Range(e.At) > within })
		SortNearest(got, p)
		SortNearest(want, p)
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
