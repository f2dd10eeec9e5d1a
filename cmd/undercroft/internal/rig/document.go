package rig

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"
)

// document reads the main page, in whichever browser it is open.
type document struct {
	t testing.TB
	// text returns the value of a JavaScript expression that is a string.
	text func(expression string) string
}

func read[T any](d document, expression string) (value T) {
	d.t.Helper()
	must(d.t, json.Unmarshal([]byte(d.text("JSON.stringify("+expression+")")), &value))
	return value
}

// Until waits for a JavaScript expression to be true.
func (d document) Until(expression string) {
	d.t.Helper()
	d.await(expression, func() bool { return read[bool](d, "Boolean("+expression+")") })
}

func (d document) await(what string, met func() bool) {
	d.t.Helper()
	beat := time.NewTicker(20 * time.Millisecond)
	defer beat.Stop()
	if err := newStream().await(beat.C, met); err != nil {
		d.t.Fatalf("the browser, waiting for %s: %v. The page:\n%s", what, err, read[string](d, "document.body.innerText"))
	}
}

// Screen returns the text that the main page shows, without its colours. It
// takes every character to be one column wide.
func (d document) Screen() Screen {
	d.t.Helper()
	rows := [][]Cell{nil}
	for y, line := range read[[]string](d, `[...document.querySelectorAll("#rows > div")].map(row => row.textContent)`) {
		rows = append(rows[:y], nil)
		for _, r := range line {
			rows[y] = append(rows[y], Cell{Text: string(r)})
		}
	}
	return newScreen(rows)
}

// Wait returns the first screen that meets a condition, as a Client's does.
func (d document) Wait(what string, met func(Screen) bool) (s Screen) {
	d.t.Helper()
	d.await(what, func() bool { s = d.Screen(); return met(s) })
	return s
}

// WaitFor returns the first screen that shows text.
func (d document) WaitFor(text string) Screen {
	d.t.Helper()
	return d.Wait(fmt.Sprintf("%q", text), func(s Screen) bool { return s.Contains(text) })
}

// WaitMap returns the first map that meets a condition.
func (d document) WaitMap(what string, met func(Map) bool) (m Map) {
	d.t.Helper()
	d.Wait(what, func(s Screen) (ok bool) { m, ok = s.Map(); return ok && met(m) })
	return m
}
