package delta

import "reflect"

// Append appends a value that stands alone, as its difference from zero.
func Append[T any](data []byte, value *T) []byte {
	var w writer
	s := shapeOf(reflect.TypeFor[T]())
	return w.append(data, s, s.zero, reflect.ValueOf(value).Elem())
}

// Unmarshal undoes Append.
func Unmarshal[T any](data []byte, value *T) error {
	var r reader
	s, target := shapeOf(reflect.TypeFor[T]()), reflect.ValueOf(value).Elem()
	target.SetZero()
	return r.read(data, s, s.zero, target)
}
