// Package delta encodes a value as its difference from an earlier one, in
// MessagePack. It goes by reflection, so a new field crosses with no new code.
//
// Fields are known by their position. Both ends must therefore have the same
// types, which they can tell by comparing their [Layout]. What is stored goes with
// its [Schema] instead, by which a [Reader] finds the fields by name. Recordings
// are stored so, and the way that each form is written must therefore not change.
package delta

import (
	"reflect"
	"sync"

	"example.com/undercroft/game/wire"
)

var viewShape = sync.OnceValue(func() *shape { return shapeOf(reflect.TypeFor[wire.View]()) })

// Encoder encodes a series of views. The first of a zero Encoder is whole: it is
// the difference from an empty view.
type Encoder struct {
	last   wire.View
	writer writer
}

// Append appends how a view differs from the last. It only borrows the view.
func (e *Encoder) Append(data []byte, view *wire.View) []byte {
	data = e.writer.append(data, viewShape(), reflect.ValueOf(&e.last).Elem(), reflect.ValueOf(view).Elem())
	e.last.CopyFrom(view)
	return data
}

// Decoder undoes an Encoder. It must be given all that the Encoder made, in order.
type Decoder struct {
	view, last wire.View
	reader     reader
}

// Decode returns the next view, which is lent until the next call. The parts that
// views share keep their pointers for as long as they do not change. After an
// error the Decoder is of no more use.
func (d *Decoder) Decode(data []byte) (*wire.View, error) {
	d.last.CopyFrom(&d.view)
	err := d.reader.read(data, viewShape(), reflect.ValueOf(&d.last).Elem(), reflect.ValueOf(&d.view).Elem())
	if err != nil {
		return nil, err
	}
	return &d.view, nil
}
