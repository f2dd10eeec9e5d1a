package delta

import (
	"fmt"
	"reflect"
)

// AppendChange appends how a value differs from the last of a series that is to be
// stored, and reports whether it does. The first differs from the zero value.
func AppendChange[T any](data []byte, last, now *T) (_ []byte, changed bool) {
	w := writer{data: data, uncached: true}
	changed = w.change(shapeOf(reflect.TypeFor[T]()), reflect.ValueOf(last).Elem(), reflect.ValueOf(now).Elem())
	return w.data, changed
}

// ReadSeries undoes AppendChange, for data that was written from the type that a [Schema]
// describes. It matches fields by name: one that T has gained stays zero, and one that it
// has lost, or has in another form, is passed over. The values share what did not change,
// and it is an error for them to take more than so many bytes in all.
func ReadSeries[T any](schema, data []byte, limit int) ([]*T, error) {
	t := reflect.TypeFor[T]()
	stored, err := parseSchema(schema)
	if err != nil {
		return nil, err
	}
	s := stored.bind(t)
	if s == nil {
		return nil, fmt.Errorf("its schema is not that of a %v", t)
	}
	var series []*T
	r, last := reader{data: data, limit: limit}, new(T)
	for len(r.data) > 0 && r.allocate(1, t) {
		next := new(*last)
		r.change(s, reflect.ValueOf(last).Elem(), reflect.ValueOf(next).Elem())
		series, last = append(series, next), next
	}
	if r.err != nil {
		return nil, fmt.Errorf("value %d cannot be read: %w", len(series), r.err)
	}
	return series, nil
}
