package rig

import (
	"context"
	"fmt"
	"strings"
	"time"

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

// Pixel returns the middle of a cell, in CSS pixels.
func (p *Page) Pixel(column, row int) (x, y float64) {
	p.t.Helper()
	at := Eval[[2]float64](p, fmt.Sprintf(`(rows => {
		const box = rows[%d].getBoundingClientRect(), columns = Math.max(...rows.map(row => [...row.textContent].length));
		return [box.left + %d.5 * box.width / columns, box.top + box.height / 2];
	})([...document.querySelector("#rows").children])`, row, column))
	return at[0], at[1]
}

// Find waits for text to show, and returns the cell at which it starts.
func (p *Page) Find(text string) (column, row int) {
	p.t.Helper()
	return p.WaitFor(text).find(text)
}

func (s Screen) find(text string) (column, row int) {
	before, _, _ := strings.Cut(s.text, text)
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

// TapText touches the first cell of some text on the screen, once it shows.
func (p *Page) TapText(text string) {
	p.t.Helper()
	p.Do(chromedp.TapXY(p.Pixel(p.Find(text))))
}

// InsistOn touches some text once a second while it shows, until a condition holds. The game
// takes a touch that comes hard on another for a slip of the finger.
func (p *Page) InsistOn(text string, met func() bool) {
	p.t.Helper()
	var touched time.Time
	p.await("a touch on "+text+" to act", func() bool {
		if met() {
			return true
		}
		if s := p.Screen(); s.Contains(text) && time.Since(touched) > time.Second {
			p.Do(chromedp.TapXY(p.Pixel(s.find(text))))
			touched = time.Now()
		}
		return false
	})
}

// Shortcut presses a key with Ctrl held. A letter is given in lower case, and
// any other key as a KeyboardEvent names it.
func (p *Page) Shortcut(key string) {
	p.t.Helper()
	press := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Modifiers: int64(chromedp.ModifierCtrl), Key: key, Code: key}
	if len(key) == 1 {
		press.Code, press.WindowsVirtualKeyCode = "Key"+strings.ToUpper(key), int64(strings.ToUpper(key)[0])
	}
	p.Do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, input.DispatchKeyEvent, press)
		return err
	}))
}
