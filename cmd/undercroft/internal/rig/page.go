package rig

import (
	"context"
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Open loads the main page in a new browser, and waits for the first screen.
func (s *Server) Open() *Page {
	s.t.Helper()
	p := Browser(s.t)
	p.Visit(s.URL("/"))
	p.WaitFor("Press Enter")
	return p
}

// KeepWebPort makes later runs of the server open the web door where it is now.
func (s *Server) KeepWebPort() {
	s.flags = append(s.flags, "--http", "localhost:"+pageAddress.FindStringSubmatch(s.Stdout())[1])
}

// Resume starts a server that has been stopped.
func (s *Server) Resume() {
	s.t.Helper()
	s.start()
}

// Begin replaces the name that the first screen offers, and enters the world.
func (p *Page) Begin(name string) {
	p.t.Helper()
	p.WaitFor("Press Enter")
	p.Press(strings.Repeat("\b", 20) + name + Enter)
	p.WaitMap("the dungeon", func(Map) bool { return true })
	p.Press(kb.End) // which does nothing, so that the next Enter is not half of a double press
}

// Press types keys. Beyond characters, Enter and Tab, chromedp's package kb names them.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		for _, key := range keys {
			// chromedp would send the character apart from its press, and so type it
			// even if the page had taken the press. No keyboard does that.
			events := kb.Encode(key)
			events[0].Text = events[1].Text
			if _, err := chromedp.Call(ctx, input.DispatchKeyEvent, *events[0]); err != nil {
				return err
			}
		}
		return nil
	}))
}

// Screen returns the text that the main page shows, without its colours. It
// takes every character to be one column wide.
func (p *Page) Screen() Screen {
	p.t.Helper()
	rows := [][]Cell{nil}
	for y, line := range Eval[[]string](p, `[...document.querySelectorAll("#rows > div")].map(row => row.textContent)`) {
		rows = append(rows[:y], nil)
		for _, r := range line {
			rows[y] = append(rows[y], Cell{Text: string(r)})
		}
	}
	return newScreen(rows)
}

// Wait returns the first screen that meets a condition, as a Client's does.
func (p *Page) Wait(what string, met func(Screen) bool) (s Screen) {
	p.t.Helper()
	p.await(what, func() bool { s = p.Screen(); return met(s) })
	return s
}

// WaitFor returns the first screen that shows text.
func (p *Page) WaitFor(text string) Screen {
	p.t.Helper()
	return p.Wait(fmt.Sprintf("%q", text), func(s Screen) bool { return s.Contains(text) })
}

// WaitMap returns the first map that meets a condition.
func (p *Page) WaitMap(what string, met func(Map) bool) (m Map) {
	p.t.Helper()
	p.Wait(what, func(s Screen) (ok bool) { m, ok = s.Map(); return ok && met(m) })
	return m
}

// Pixel returns the middle of a cell, in CSS pixels.
func (p *Page) Pixel(column, row int) (x, y float64) {
	p.t.Helper()
	at := Eval[[2]float64](p, fmt.Sprintf(`(r => [r.left + %d.5 * r.height / 2, r.top + r.height / 2])(
		document.querySelector("#rows").children[%d].getBoundingClientRect())`, column, row))
	return at[0], at[1]
}

// Find waits for text to show, and returns the cell at which it starts.
func (p *Page) Find(text string) (column, row int) {
	p.t.Helper()
	before, _, _ := strings.Cut(p.WaitFor(text).text, text)
	return len([]rune(before[strings.LastIndexByte(before, '\n')+1:])), strings.Count(before, "\n")
}

// Click clicks on a cell.
func (p *Page) Click(column, row int) {
	p.t.Helper()
	p.Do(chromedp.MouseClickXY(p.Pixel(column, row)))
}

// ClickTile clicks on a tile of a map that the page shows.
func (p *Page) ClickTile(m Map, tile Point) {
	p.t.Helper()
	p.Click(m.place(tile))
}

// Tap touches the middle of the element that a CSS selector finds.
func (p *Page) Tap(selector string) {
	p.t.Helper()
	p.Do(chromedp.Tap(chromedp.CSS(selector)))
}
