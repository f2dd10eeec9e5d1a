package server

import (
	"fmt"
	"hash/crc64"
	"reflect"
	"slices"
)

// digest sums up a stream of values, whatever their types. A field that is zero
// or empty adds nothing, so that a new one leaves old sums as they were.
type digest struct {
	sum      uint64
	count    int
	pointers map[any]uint64 // views share their sheets, charts and lore, which never change
}

var crcTable = crc64.MakeTable(crc64.ECMA)

// restated lists the fields that say again, for a client's ease, what others
// already pin. They have tests of their own.
var restated = map[string]bool{
	"Self.Use": true, "Self.Unaffordable": true, "Self.TargetInReach": true, "Item.Locked": true, "Ability.Locked": true,
	"View.Exits":       true,
	"Actor.Conditions": true, "Effect.Text": true, "Stale.Involved": true, "Output.Milestones": true,
}

// incarnation is the one field that is meant to differ from run to run.
const incarnation = "View.Incarnation"

func (d *digest) add(value any) {
	if d.pointers == nil || len(d.pointers) > 1<<16 {
		d.pointers = map[any]uint64{}
	}
	d.sum = mix(d.sum, d.of(reflect.ValueOf(value)))
	d.count++
}

func (d *digest) String() string { return fmt.Sprintf("%016x of %d", d.sum, d.count) }

func mix(sum, next uint64) uint64 {
	sum = (sum ^ next + 1) * 0x9e3779b97f4a7c15
	return sum ^ sum>>29
}

func (d *digest) of(v reflect.Value) (sum uint64) {
	switch {
	case v.Kind() == reflect.Struct: // which sums to zero by itself if it is, and is dear to ask
		for _, field := range pinnedFields(v.Type()) {
			if part := d.of(v.Field(field.index)); part != 0 {
				sum += mix(field.name, part)
			}
		}
		return sum
	case !v.IsValid() || v.IsZero():
		return 0
	case v.CanInt():
		return mix(1, uint64(v.Int()))
	case v.CanUint():
		return mix(1, v.Uint())
	}
	switch v.Kind() {
	case reflect.Bool:
		return 1
	case reflect.String:
		return crc64.Checksum([]byte(v.String()), crcTable)
	case reflect.Interface:
		if err, ok := v.Interface().(error); ok {
			return d.of(reflect.ValueOf(err.Error()))
		}
		return d.of(v.Elem())
	case reflect.Pointer:
		sum = d.pointers[v.Interface()]
		if sum == 0 {
			sum = mix(2, d.of(v.Elem()))
			d.pointers[v.Interface()] = sum
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			sum = mix(sum, d.of(v.Index(i)))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			sum += mix(d.of(key), d.of(value))
		}
	default:
		panic("no digest for a " + v.Type().String())
	}
	return sum
}

type pinnedField struct {
	index int
	name  uint64
}

var fieldsByType = map[reflect.Type][]pinnedField{}

func pinnedFields(t reflect.Type) []pinnedField {
	fields, known := fieldsByType[t]
	if !known {
		for i, field := range slices.Collect(t.Fields()) {
			if name := t.Name() + "." + field.Name; field.IsExported() && !restated[name] && name != incarnation {
				fields = append(fields, pinnedField{i, crc64.Checksum([]byte(field.Name), crcTable)})
			}
		}
		fieldsByType[t] = fields
	}
	return fields
}
