package game

import (
	"fmt"
	"reflect"
	"testing"

	"example.com/undercroft/game/wire"
)

// A system's exported fields are what it is handed. The floor has a boss, since
// on any other the guardian rightly has no kind. Words is nil for a pack that renames nothing.
func TestTheWiringLeavesNoSystemWithANilField(t *testing.T) {
	pack, depth := DefaultPack(), 1
	for !pack.Private(depth) {
		depth++
	}
	z, err := NewZone(pack, ZoneSpec{ID: wire.ZoneID{Depth: depth, Copy: 1}})
	if err != nil {
		t.Fatal(err)
	}
	const onlyInRuns = "[out.Words damage.Hurts drops.Dice.Seed gifts.Dice.Seed exits.Route ghosts.Delve stones.Delve views.Run run]"
	equal(t, "what is nil in the campaign", fmt.Sprint(unwired(z.systems)), onlyInRuns)
	run := lastFloor(t).systems
	const notInThisRun = "[out.Words encounters.Companions scaling.Rules views.Graves] []" // its pack has no companions or graves, and no run scales
	equal(t, "what is nil in a run", fmt.Sprint(unwired(run), unwired(run.run)), notInThisRun)
}

func unwired[S systems | runSystems](all *S) (paths []string) {
	for field, system := range reflect.ValueOf(all).Elem().Fields() {
		paths = append(paths, nilFields(field.Name, reflect.Indirect(system))...)
	}
	return paths
}

// nilFields lists the nil parts of a value, without following pointers.
func nilFields(path string, v reflect.Value) (paths []string) {
	switch v.Kind() {
	case reflect.Invalid:
		return []string{path}
	case reflect.Pointer, reflect.Interface, reflect.Map, reflect.Func, reflect.Slice:
		if v.IsNil() {
			return []string{path}
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Type != reflect.TypeFor[Output]() { // which is gathered, not handed
				paths = append(paths, nilFields(path+"."+field.Name, value)...)
			}
		}
	}
	return paths
}
