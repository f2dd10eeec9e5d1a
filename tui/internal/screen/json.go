package screen

import (
	"encoding/json"
	"io"
	"slices"
)

// Controls is what a web page needs to know beyond the cells, to answer a
// pointer and to offer a keyboard.
type Controls struct {
	Buttons []Rect // the cells that do something when clicked
	Map     Rect   // where the floor is drawn; empty if it is not
	Tile    int    // how many columns a tile of it takes
	Walk    bool   // whether a click on it walks
	Typing  bool   // whether keys go to a text field
	Line    string // what is in it

	Name      string   // of the character being played, if any
	Watching  string   // the name of the character being watched, if any
	Abilities []string // the short name in each slot
	Quick     [3]Stack // what is in each quick slot
	InParty   bool
	Delving   bool // whether the character is in a run
	RunOver   bool
	Nested    bool // whether Esc leads back to another page
	Labels    Labels
}

// Labels names the buttons whose words are the pack's.
type Labels struct {
	Bag    string `json:"bag"`
	Quests string `json:"quests"`
	Delve  string `json:"delve"`
	Potion string `json:"potion"`
}

// Stack is so many of one thing. The zero value is none.
type Stack struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

func (c *Controls) equal(o *Controls) bool {
	return c.Map == o.Map && c.Tile == o.Tile && c.Walk == o.Walk && c.Typing == o.Typing && c.Name == o.Name &&
		c.Line == o.Line && c.Watching == o.Watching && c.Quick == o.Quick && c.InParty == o.InParty &&
		c.Delving == o.Delving && c.RunOver == o.RunOver && c.Nested == o.Nested && c.Labels == o.Labels &&
		slices.Equal(c.Buttons, o.Buttons) && slices.Equal(c.Abilities, o.Abilities)
}

// JSON is the Painter for web pages. Each write is one object, with only the
// members that have something to say:
//
//	{"size":[80,24], "cells":[[3,0,2,"HP"],[9,0,0,"漢",2]], "controls":{...}}
//
// A size blanks the page. A run of cells is a column, a row, a style and a code
// point for each cell; or, with a fifth number, one character that wide. A style
// is Fg + Bg<<5 + Attr<<10 + Ink<<14 + Paper<<22.
type JSON struct {
	// Controls goes out with the next Paint, if it has changed.
	Controls Controls

	out     io.Writer
	entered bool
	aside   string // what goes with the next Paint besides cells

	grid *Grid // the one last painted, or nil if the page's state is unknown
	told Controls
}

var _ Painter = (*JSON)(nil)

// NewJSON returns a painter that writes nothing before its first Paint.
func NewJSON(out io.Writer) *JSON { return &JSON{out: out} }

// Enter implements [Painter].
func (p *JSON) Enter() error {
	p.entered, p.grid = true, nil
	return nil
}

// Restore implements [Painter]. The page keeps its last picture.
func (p *JSON) Restore() error {
	p.entered = false
	return nil
}

// Repaint implements [Painter].
func (p *JSON) Repaint() { p.grid = nil }

// SetMouse does nothing, since a page can both take clicks and select text.
func (*JSON) SetMouse(bool) {}

// Paint implements [Painter]. Unless the size or the controls changed, it does
// not allocate.
func (p *JSON) Paint(g *Grid) error {
	if !p.entered {
		return nil
	}
	buffer := frameBuffers.Get().(*frameBuffer)
	defer frameBuffers.Put(buffer)

	b := append(append(buffer.bytes[:0], '{'), p.aside...)
	p.aside = ""
	whole := g != p.grid || !g.painted
	if whole {
		g.forgetScreen()
		p.grid = g
		b = appendNumber(append(b, `"size":[`...), g.width)
		b = append(appendNumber(append(b, ','), g.height), "],"...)
	}
	b = appendCells(b, g)
	g.styles.compact(g.codes)
	if whole || !p.Controls.equal(&p.told) {
		b = p.appendControls(b)
	}
	if cap(b) <= maxPooledBuffer {
		buffer.bytes = b
	}
	if len(b) == 1 {
		return nil
	}
	b[len(b)-1] = '}' // in place of the last comma
	_, err := p.out.Write(b)
	if err != nil {
		p.Repaint()
	}
	return err
}

func appendCells(b []byte, g *Grid) []byte {
	without := len(b)
	b = append(b, `"cells":[`...)
	empty := len(b)
	for y, differing := range g.differences {
		row := g.row(y)
		for x := differing.from(0); x < len(row.codes); x = differing.from(x) {
			if row.at(x).char&wideTail != 0 {
				x++
			} else {
				b, x = appendRun(b, &row, differing, x, y)
			}
		}
	}
	if len(b) == empty {
		return b[:without]
	}
	return append(b[:len(b)-1], "],"...)
}

// appendRun appends the changed cells from x on that share a style, and returns
// the column after them.
func appendRun(b []byte, row *row, differing *columns, x, y int) ([]byte, int) {
	const complicated = marksMask | wideHead
	first := row.at(x)
	b = appendNumber(append(b, '['), x)
	b = appendNumber(append(b, ','), y)
	b = appendNumber(append(b, ','), int(first.style))
	b = append(b, `,"`...)
	if first.char&complicated != 0 {
		b = append(first.appendQuoted(b), `",`...)
		return append(appendNumber(b, first.width()), "],"...), x + first.width()
	}
	for ; x < len(row.codes) && differing.has(x); x++ {
		c := row.at(x)
		if c.char&complicated != 0 || c != c.styled(first.style) {
			break
		}
		b = c.appendQuoted(b)
	}
	return append(b, `"],`...), x
}

// appendQuoted has no control characters to escape, since no cell holds one.
func (c char) appendQuoted(b []byte) []byte {
	if r := c.Rune(); r == '"' || r == '\\' {
		b = append(b, '\\')
	}
	return c.appendText(b)
}

func (p *JSON) appendControls(b []byte) []byte {
	c := p.Controls
	c.Buttons, c.Abilities = append([]Rect{}, c.Buttons...), append([]string{}, c.Abilities...)
	p.told = c
	buttons := make([][4]int, len(c.Buttons))
	for i, r := range c.Buttons {
		buttons[i] = r.numbers()
	}
	text, _ := json.Marshal(struct { // numbers and strings cannot fail
		Buttons   [][4]int `json:"buttons"`
		Map       [4]int   `json:"map"`
		Tile      int      `json:"tile"`
		Walk      bool     `json:"walk"`
		Typing    bool     `json:"typing"`
		Line      string   `json:"line,omitempty"`
		Name      string   `json:"name"`
		Watching  string   `json:"watching,omitempty"`
		Abilities []string `json:"abilities"`
		Quick     [3]Stack `json:"quick,omitzero"`
		InParty   bool     `json:"inParty,omitzero"`
		Delving   bool     `json:"delving,omitzero"`
		RunOver   bool     `json:"runOver,omitzero"`
		Nested    bool     `json:"nested,omitzero"`
		Labels    Labels   `json:"labels,omitzero"`
	}{buttons, c.Map.numbers(), c.Tile, c.Walk, c.Typing, c.Line, c.Name, c.Watching, c.Abilities, c.Quick, c.InParty, c.Delving, c.RunOver, c.Nested, c.Labels})
	return append(append(append(b, `"controls":`...), text...), ',')
}

func (r Rect) numbers() [4]int { return [4]int{r.X, r.Y, r.W, r.H} }
