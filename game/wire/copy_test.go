package wire

import (
	"reflect"
	"testing"
)

// slicesOf yields each slice that a struct holds, by its field's name.
func slicesOf(v reflect.Value, yield func(string, reflect.Value)) {
	for field, value := range v.Fields() {
		if value.Kind() == reflect.Slice {
			yield(field.Name, value)
		} else if value.Kind() == reflect.Struct {
			slicesOf(value, yield)
		}
	}
}

func TestACopyOfAViewSharesNoSliceAndAllocatesNothingOnceWarm(t *testing.T) {
	var from, to View
	memory := map[uintptr]bool{}
	slicesOf(reflect.ValueOf(&from).Elem(), func(_ string, slice reflect.Value) {
		slice.Set(reflect.MakeSlice(slice.Type(), 2, 2))
		memory[slice.Pointer()] = true
	})
	from.Actors[1].Name, from.Floor = "rat", "The Cellars"
	if allocations := testing.AllocsPerRun(5, func() { to.CopyFrom(&from) }); allocations > 0 || !reflect.DeepEqual(to, from) {
		t.Errorf("%v allocations gave %+v", allocations, to)
	}
	slicesOf(reflect.ValueOf(to), func(name string, slice reflect.Value) {
		if memory[slice.Pointer()] {
			t.Errorf("CopyFrom must copy %s", name)
		}
	})
}
