package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
	"example.com/undercroft/server/internal/web/api/shape"
	"example.com/undercroft/server/internal/web/socket"
)

// maxName is the length in bytes of the longest name, code or id from the pack.
const maxName = 100

// command is a client's message, understood. It is a request or a choice of
// differences if it has one, and otherwise an intent.
type command struct {
	id      uint32 // zero if the client gave none
	key     string // stands for the token of a hello, if it had one
	intent  wire.Intent
	request wire.Request

	differences *bool // whether views are to come as differences
}

// The codes of a problem.
const (
	malformed   = "malformed"
	unknownType = "unknown_type"
	badField    = "bad_field"
	tooLarge    = "too_large"
	notPlaying  = "not_playing"
	refused     = "refused"
)

// problem is the message "error".
type problem struct {
	header
	Code       string           `json:"code" words:"error" about:"what is wrong"`
	Refusal    wire.RefusalCode `json:"refusal,omitzero" words:"refusal" about:"why it was turned down"`
	Field      string           `json:"field,omitzero" about:"the key that is wrong"`
	Message    string           `json:"message" about:"a sentence for people"`
	Suggestion string           `json:"suggestion,omitzero" about:"a value that would do"`
}

func newProblem(id uint32, code, message string) *problem {
	return &problem{header: header{"error", id}, Code: code, Message: message}
}

func problemOf(id uint32, r *wire.Refusal) *problem {
	p := newProblem(id, refused, r.Reason)
	p.Refusal, p.Suggestion = r.Code, r.Suggestion
	return p
}

// decode reads one message. It checks only the form: whether the thing can be
// done is for the zone or the session to say.
func decode(data []byte) (command, *problem) {
	var f fields
	err := json.Unmarshal(data, &f.raw)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return command{}, newProblem(0, malformed, fmt.Sprintf("The message is not JSON: %v, at byte %d.", syntax, syntax.Offset))
	}
	if err != nil || f.raw == nil || !utf8.Valid(data) {
		return command{}, newProblem(0, malformed, `A message is one JSON object in UTF-8, such as {"type":"who"}.`)
	}

	c, known := f.command(f.name("type"))
	if f.problem != nil {
		f.problem.ID = c.id
		return command{}, f.problem
	}
	if !known {
		return command{}, newProblem(c.id, unknownType, fmt.Sprintf("There is no message of type %q. See docs/protocol.md.", f.name("type")))
	}
	return c, nil
}

// command reads the keys of a type of message.
func (f *fields) command(kind string) (c command, known bool) {
	c.id = ifGiven(f, "id", f.serial)
	if intent, ok := intents[kind]; ok {
		c.intent = intent(f)
	} else if request, ok := requests[kind]; ok {
		c.request = request(f)
	} else if kind == "differences" {
		c.differences = new(read[bool](f, "on", "true or false"))
	} else {
		return c, false
	}
	if kind == "hello" {
		c.key = ifGiven(f, "token", f.token)
	}
	return c, true
}

// fields reads an object one key at a time, so that a key that a message does
// not use is never looked at. It keeps the first problem.
type fields struct {
	raw     map[string]json.RawMessage
	problem *problem
	form    *form // nil unless a schema is being made
}

// given asks after a key that may be left out.
func (f *fields) given(key string) bool {
	if f.form != nil {
		f.form.optional[key] = true
		return true
	}
	return f.has(key)
}

func (f *fields) has(key string) bool { return f.raw[key] != nil && string(f.raw[key]) != "null" }

// require notes a problem with a key unless ok.
func (f *fields) require(ok bool, key, want string) {
	if ok || f.problem != nil {
		return
	}
	format := "%q must be %s."
	if !f.has(key) {
		format = "%q is missing. It must be %s."
	}
	f.problem = newProblem(0, badField, fmt.Sprintf(format, key, want))
	f.problem.Field = key
}

func read[T any](f *fields, key, want string) (value T) {
	f.form.note(key, want, func() *jsonschema.Schema { return shape.Scalar(reflect.TypeFor[T]()) })
	f.require(f.has(key) && json.Unmarshal(f.raw[key], &value) == nil, key, want)
	return value
}

// ifGiven reads a key that may be left out, or be null.
func ifGiven[T any](f *fields, key string, read func(string) T) (value T) {
	if f.given(key) {
		return read(key)
	}
	return value
}

func word[T comparable](f *fields, key string, words map[T]string) (none T) {
	var text string
	if json.Unmarshal(f.raw[key], &text) == nil {
		for value, word := range words {
			if word == text {
				return value
			}
		}
	}
	known := slices.Sorted(maps.Values(words))
	want := "one of " + strings.Join(known, ", ")
	f.form.note(key, want, func() *jsonschema.Schema { return shape.Enum(known) })
	f.require(false, key, want)
	return none
}

func (f *fields) text(key string) string { return read[string](f, key, "a string") }

// flag reads a key that is false if it is left out.
func (f *fields) flag(key string) bool { return f.given(key) && read[bool](f, key, "true or false") }

func (f *fields) number(key string) int { return int(read[int32](f, key, "a whole number of 32 bits")) }

func (f *fields) name(key string) string {
	want := fmt.Sprintf("a string of 1 to %d bytes, with no control characters", maxName)
	name := read[string](f, key, want)
	f.form.narrow(key, func(s *jsonschema.Schema) { s.MinLength, s.MaxLength = new(1), new(maxName) })
	f.require(name != "" && len(name) <= maxName && !strings.ContainsFunc(name, unicode.IsControl), key, want)
	return name
}

func (f *fields) runID(key string) wire.RunID {
	const want = "the id of a run"
	id, err := public.ParseRunID(read[string](f, key, want))
	f.require(err == nil, key, want)
	return id
}

// token returns the account key that stands for a secret.
func (f *fields) token(key string) string {
	const want = "a random string of 26 to 128 bytes"
	accountKey := socket.KeyOf(read[string](f, key, want))
	f.require(accountKey != "", key, want)
	return accountKey
}

func (f *fields) serial(key string) uint32 {
	const want = "a whole number from 1 to 4294967295"
	n := read[uint32](f, key, want)
	f.form.narrow(key, func(s *jsonschema.Schema) { s.Minimum = new(1.0) })
	f.require(n > 0, key, want)
	return n
}

func (f *fields) slot(slots int) int {
	want := fmt.Sprintf("a whole number from 0 to %d", slots-1)
	slot := read[int](f, "slot", want)
	f.form.narrow("slot", func(s *jsonschema.Schema) { s.Minimum, s.Maximum = new(0.0), new(float64(slots-1)) })
	f.require(slot >= 0 && slot < slots, "slot", want)
	return slot
}

func (f *fields) id(key string) uint64 {
	const want = "an id, as the string that the server sent"
	id, err := strconv.ParseUint(read[string](f, key, want), 10, 64)
	f.form.narrow(key, func(s *jsonschema.Schema) { s.Pattern = `^[0-9]+$` })
	f.require(err == nil && id != 0, key, want)
	return id
}
