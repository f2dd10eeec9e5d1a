package ecs

import "reflect"

// deepCopy copies all that a snapshot would hold of v. Unexported fields and
// those tagged `json:"-"` are merely assigned.
func deepCopy[T any](v T) T {
	unshare(reflect.ValueOf(&v).Elem())
	return v
}

// unshare replaces everything that the addressable v refers to with a copy.
func unshare(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if isSaved(v.Type().Field(i)) {
				unshare(v.Field(i))
			}
		}
	case reflect.Array:
		for i := range v.Len() {
			unshare(v.Index(i))
		}
	case reflect.Slice:
		if !v.IsNil() {
			v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
			for i := range v.Len() {
				unshare(v.Index(i))
			}
		}
	case reflect.Map:
		if !v.IsNil() {
			m := reflect.MakeMapWithSize(v.Type(), v.Len())
			for key, value := range v.Seq2() {
				m.SetMapIndex(key, copyOf(value))
			}
			v.Set(m)
		}
	case reflect.Pointer:
		if !v.IsNil() {
			v.Set(copyOf(v.Elem()).Addr())
		}
	case reflect.Interface:
		if !v.IsNil() {
			v.Set(copyOf(v.Elem()))
		}
	default: // a plain value refers to nothing
	}
}

// isSaved reports whether a snapshot holds a field, or the fields that it promotes.
func isSaved(f reflect.StructField) bool {
	promoted := f.Anonymous && f.Type.Kind() == reflect.Struct
	return (f.IsExported() || promoted) && f.Tag.Get("json") != "-"
}

func copyOf(v reflect.Value) reflect.Value {
	c := addressable(v)
	unshare(c)
	return c
}

// addressable returns a shallow copy of v that can be set.
func addressable(v reflect.Value) reflect.Value {
	c := reflect.New(v.Type()).Elem()
	c.Set(v)
	return c
}
