package delta

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/undercroft/game/wire"
)

func writeSeries[T any](values ...T) (data []byte) {
	last := new(T)
	for i := range values {
		data, _ = AppendChange(data, last, &values[i])
		last = &values[i]
	}
	return data
}

func TestASeriesIsReadIntoTypesThatHaveGainedLostAndMovedFields(t *testing.T) {
	type oldBody struct {
		ID     wire.EntityID
		Mood   string
		Health int
		Lore   *wire.Lore
	}
	type old struct {
		Name    string
		Pets    []oldBody // lost, and the first to hold the lore
		Bodies  []oldBody
		Slots   [3]int
		Quick   [2]int
		Tiles   [8]byte
		Blob    [4]byte // lost
		Weight  float64 // lost
		Flags   [2]bool // lost
		Level   int
		Retyped string
		Rows    []string
	}
	type body struct {
		Health  int
		Gained  bool
		Lore    *wire.Lore
		Species string
	}
	type today struct {
		Level   uint8
		Gained  []string
		Tiles   [4]byte
		Quick   [3]int
		Slots   [2]int
		Retyped []int
		Rows    []int
		Bodies  []body
		Name    string
	}
	lore := &wire.Lore{About: "It bites."}
	rat, bat := oldBody{1, "cross", 5, lore}, oldBody{2, "calm", 7, nil}
	data := writeSeries(
		old{"Ada", []oldBody{rat}, []oldBody{rat, bat}, [3]int{1, 2, 3}, [2]int{4, 5}, [8]byte{1, 2, 3, 4, 5}, [4]byte{9}, 1.5, [2]bool{true}, 3, "x", []string{"a"}},
		old{"Ada", []oldBody{bat, rat}, []oldBody{bat, rat}, [3]int{1, 0, 9}, [2]int{4, 6}, [8]byte{1, 2, 3, 4, 5, 0, 0, 8}, [4]byte{}, 2, [2]bool{}, 2, "y", nil},
	)
	got, err := ReadSeries[today](Schema[old](), data, 1<<20)
	want := []*today{
		{Level: 3, Tiles: [4]byte{1, 2, 3, 4}, Quick: [3]int{4, 5}, Slots: [2]int{1, 2}, Name: "Ada", Bodies: []body{{Health: 5, Lore: lore}, {Health: 7}}},
		{Level: 2, Tiles: [4]byte{1, 2, 3, 4}, Quick: [3]int{4, 6}, Slots: [2]int{1, 0}, Name: "Ada", Bodies: []body{{Health: 7}, {Health: 5, Lore: lore}}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
}

func TestASeriesMayTakeOnlySoMuchMemory(t *testing.T) {
	type wide struct{ Rows [][1000]int }
	data := writeSeries(wide{make([][1000]int, 200)})
	if _, err := ReadSeries[wide](Schema[wide](), data, 1<<20); !errors.Is(err, errTooLarge) {
		t.Errorf("%d bytes that stand for 1.6 MB gave %v", len(data), err)
	}
}

func TestASchemaThatMakesNoSenseIsRefused(t *testing.T) {
	for schema, want := range map[string]string{
		`[`:                             "cannot be read",
		`[]`:                            "has 0 types",
		`[{"form":"map"}]`:              "no known form",
		`[{"form":"pointer","of":[0]}]`: "not before it",
		`[{"form":"slice"}]`:            "wrong number of parts",
		`[{"form":"int"}]`:              "not that of a wire.Point",
	} {
		if _, err := ReadSeries[wire.Point]([]byte(schema), nil, 1<<20); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", schema, err, want)
		}
	}
}
