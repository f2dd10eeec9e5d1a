package bus

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"example.com/undercroft/game/wire"
)

// encoded is a message from another process. Only a Topic or a Service knows
// what type to make of it.
type encoded []byte

// Bytes is a message that crosses between processes as it is.
type Bytes []byte

// encode is for the messages of topics. They go as JSON, unless they are Bytes or
// have a binary form of their own.
func encode(message any) ([]byte, error) {
	switch m := message.(type) {
	case Bytes:
		return m, nil
	case encoding.BinaryMarshaler:
		return m.MarshalBinary()
	default:
		return json.Marshal(m)
	}
}

// decode undoes encode.
func decode(data []byte, into any) error {
	switch m := into.(type) {
	case *Bytes:
		*m = data
		return nil
	case encoding.BinaryUnmarshaler:
		return m.UnmarshalBinary(data)
	default:
		return json.Unmarshal(data, m)
	}
}

// decodeAs gives a message its type.
func decodeAs[M any](message any, decode func([]byte, any) error) (M, error) {
	data, remote := message.(encoded)
	if !remote {
		return message.(M), nil
	}
	var m M
	var into any = &m
	if t := reflect.TypeFor[M](); t.Kind() == reflect.Pointer {
		m = reflect.New(t.Elem()).Interface().(M)
		into = m
	}
	if err := decode(data, into); err != nil {
		return m, fmt.Errorf("a %T from another node cannot be read: %w", m, err)
	}
	return m, nil
}

// reply is the answer to a call, or why there is none.
type reply struct {
	Answer  json.RawMessage `json:",omitzero"`
	Failure *failure        `json:",omitzero"`
}

// failure is an error on its way between processes.
type failure struct {
	Text    string
	Is      string        `json:",omitzero"` // the text of the known error that it wraps
	Refusal *wire.Refusal `json:",omitzero"`

	cause error
}

func newFailure(err error, known []error) *failure {
	f := &failure{Text: err.Error()}
	f.Refusal, _ = errors.AsType[*wire.Refusal](err)
	if i := slices.IndexFunc(known, func(k error) bool { return errors.Is(err, k) }); i >= 0 {
		f.Is = known[i].Error()
	}
	return f
}

func (f *failure) err(known []error) error {
	if f.Refusal != nil {
		return f.Refusal
	}
	if i := slices.IndexFunc(known, func(k error) bool { return k.Error() == f.Is }); i >= 0 {
		f.cause = known[i]
	}
	return f
}

func (f *failure) Error() string { return f.Text }
func (f *failure) Unwrap() error { return f.cause }
