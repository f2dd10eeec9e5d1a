package ecs

import (
	"cmp"
	"encoding"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// decoder fills Go values from a template's tree. Unlike encoding/json it goes
// on after a mistake, and knows the path to each.
type decoder struct {
	tag      string
	template string
	path     []string
	errs     TemplateErrors
}

func (d *decoder) unknown(name string, known []string) {
	d.errs = append(d.errs, &TemplateError{
		Fault: UnknownField, Template: d.template, Path: append(slices.Clone(d.path), name), Known: known,
		Detail: fmt.Sprintf("unknown field; the fields here are %q", known),
	})
}

func (d *decoder) wrong(detail string) {
	d.errs = append(d.errs, &TemplateError{Fault: WrongType, Template: d.template, Path: slices.Clone(d.path), Detail: detail})
}

func (d *decoder) field(name string, from any, into reflect.Value) {
	d.path = append(d.path, name)
	d.decode(from, into)
	d.path = d.path[:len(d.path)-1]
}

func (d *decoder) decode(from any, into reflect.Value) {
	if u, ok := reflect.TypeAssert[encoding.TextUnmarshaler](into.Addr()); ok {
		if text, ok := from.(string); ok {
			if err := u.UnmarshalText([]byte(text)); err != nil {
				d.wrong(err.Error())
			}
			return
		}
	}
	if want := d.assign(from, into); want != "" {
		d.wrong(fmt.Sprintf("want %s, not %s", want, describe(from)))
	}
}

// assign fills into, or else says what kind of value would have done.
func (d *decoder) assign(from any, into reflect.Value) (want string) {
	v := reflect.ValueOf(from)
	switch kind := into.Kind(); {
	case into.CanInt(), into.CanUint():
		return assignWhole(v, into)
	case into.CanFloat():
		return assignFloat(v, into)
	case kind == reflect.Bool, kind == reflect.String:
		if v.Kind() != kind {
			return map[reflect.Kind]string{reflect.Bool: "true or false", reflect.String: "text"}[kind]
		}
		into.Set(v.Convert(into.Type()))
	case kind == reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		d.decode(from, into.Elem())
	case kind == reflect.Slice, kind == reflect.Array:
		return d.assignList(v, into)
	case kind == reflect.Struct, kind == reflect.Map && into.Type().Key().Kind() == reflect.String:
		table, ok := from.(map[string]any)
		if !ok {
			return "a table"
		}
		if kind == reflect.Map {
			d.assignMap(table, into)
		} else {
			d.assignStruct(table, into)
		}
	case v.IsValid() && v.Type().AssignableTo(into.Type()):
		into.Set(copyOf(v))
	default:
		return "a " + into.Type().String()
	}
	return ""
}

func assignWhole(v, into reflect.Value) (want string) {
	// JSON decoders give every number as a float.
	if v.CanFloat() && v.Float() == math.Trunc(v.Float()) && math.Abs(v.Float()) <= 1<<53 {
		v = reflect.ValueOf(int64(v.Float()))
	}
	if v.CanUint() && v.Uint() <= math.MaxInt64 {
		v = reflect.ValueOf(int64(v.Uint()))
	}
	unused := 64 - into.Type().Bits()
	switch {
	case !v.CanInt() && !v.CanUint():
		return "a whole number"
	case into.CanInt():
		if !v.CanInt() || into.OverflowInt(v.Int()) {
			return fmt.Sprintf("a whole number from %d to %d", int64(math.MinInt64)>>unused, int64(math.MaxInt64)>>unused)
		}
	case v.CanInt() && v.Int() < 0, into.OverflowUint(v.Convert(reflect.TypeFor[uint64]()).Uint()):
		return fmt.Sprintf("a whole number from 0 to %d", uint64(math.MaxUint64)>>unused)
	}
	into.Set(v.Convert(into.Type()))
	return ""
}

func assignFloat(v, into reflect.Value) (want string) {
	if !v.CanFloat() && !v.CanInt() && !v.CanUint() {
		return "a number"
	}
	into.Set(v.Convert(into.Type()))
	if f := into.Float(); math.IsNaN(f) || math.IsInf(f, 0) {
		return "a finite number" // a snapshot could not hold it
	}
	return ""
}

func (d *decoder) assignList(v, into reflect.Value) (want string) {
	if v.Kind() != reflect.Slice {
		return "a list"
	}
	if into.Kind() == reflect.Slice {
		into.Set(reflect.MakeSlice(into.Type(), v.Len(), v.Len()))
	} else if v.Len() != into.Len() {
		return fmt.Sprintf("a list of %d", into.Len())
	}
	for i := range v.Len() {
		d.field(strconv.Itoa(i), v.Index(i).Interface(), into.Index(i))
	}
	return ""
}

func (d *decoder) assignMap(table map[string]any, into reflect.Value) {
	into.Set(reflect.MakeMapWithSize(into.Type(), len(table)))
	for _, key := range slices.Sorted(maps.Keys(table)) {
		value := reflect.New(into.Type().Elem()).Elem()
		d.field(key, table[key], value)
		into.SetMapIndex(reflect.ValueOf(key).Convert(into.Type().Key()), value)
	}
}

func (d *decoder) assignStruct(table map[string]any, into reflect.Value) {
	fields := d.fieldsOf(into)
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if f, ok := fields[key]; ok {
			d.field(key, table[key], f)
		} else {
			d.unknown(key, slices.Sorted(maps.Keys(fields)))
		}
	}
}

// fieldsOf names a struct's fields. Its own hide those of embedded structs.
func (d *decoder) fieldsOf(v reflect.Value) map[string]reflect.Value {
	own, all := map[string]reflect.Value{}, map[string]reflect.Value{}
	for i := range v.NumField() {
		f := v.Type().Field(i)
		name, _, _ := strings.Cut(f.Tag.Get(d.tag), ",")
		if f.Anonymous && name == "" && f.Type.Kind() == reflect.Struct {
			maps.Copy(all, d.fieldsOf(v.Field(i)))
		} else if f.IsExported() && name != "-" {
			own[cmp.Or(name, strings.ToLower(f.Name))] = v.Field(i)
		}
	}
	maps.Copy(all, own)
	return all
}

func describe(value any) string {
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Invalid:
		return "nothing"
	case reflect.Map:
		return "a table"
	case reflect.Slice:
		return fmt.Sprintf("a list of %d", v.Len())
	case reflect.String:
		return fmt.Sprintf("%.40q", value)
	default:
		return fmt.Sprint(value)
	}
}
