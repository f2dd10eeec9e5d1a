package kit

import (
	"strings"

	"charm.land/lipgloss/v2"

	"example.com/undercroft/tui/internal/screen"
)

// Card is what a dialog says.
type Card struct {
	Title string
	Rows  []CardRow
	// Edition changes when the card says something new, and is to be read again from its top.
	Edition int
	// Width is the least that its rows take, so that a box whose words change can keep its size.
	Width int
}

// CardRow is one line of Lip Gloss output. With an action it is an entry, which
// the arrows select and Enter or a click performs.
type CardRow struct {
	text    string
	action  Action
	literal bool // it is read out just as it is
	carries bool // it carries on the row above, as a part of one entry or paragraph
}

// Add appends a block of lines.
func (c *Card) Add(block string) {
	for line := range strings.SplitSeq(block, "\n") {
		c.Rows = append(c.Rows, CardRow{text: line})
	}
}

// AddEntry appends a line that can be chosen.
func (c *Card) AddEntry(text string, a Action) {
	c.Rows = append(c.Rows, CardRow{text: text, action: a})
}

// AddLongEntry appends text from elsewhere that can be chosen, wrapped to a width.
// With a nil action it is only shown.
func (c *Card) AddLongEntry(text string, width int, in *Ink, a Action) {
	line, rest := Wrap(Sanitize(text), width-1)
	c.AddEntry(in.Render(" "+line), a)
	c.carryOn(indent, rest, width, in)
}

// indent sets a row in from the entry above it.
const indent = "   "

// carryOn wraps the rest of the last row's text.
func (c *Card) carryOn(margin, rest string, width int, in *Ink) {
	for rest != "" {
		var line string
		line, rest = Wrap(rest, width-len(margin))
		c.Rows = append(c.Rows, CardRow{text: in.Render(margin + line), carries: true})
	}
}

// unwrapped has one row for each entry or paragraph.
func (c *Card) unwrapped(yield func(first int, row CardRow) bool) {
	for i, row := range c.Rows {
		if row.carries {
			continue
		}
		for _, rest := range c.Rows[i+1 : c.tail(i)+1] {
			row.text += " " + rest.text
		}
		if !yield(i, row) {
			return
		}
	}
}

// head is the row with which a row's entry begins.
func (c *Card) head(row int) int {
	for c.Rows[row].carries {
		row--
	}
	return row
}

// tail is the row with which a row's entry ends.
func (c *Card) tail(row int) int {
	for row+1 < len(c.Rows) && c.Rows[row+1].carries {
		row++
	}
	return row
}

// Paragraph appends text from elsewhere, wrapped to a width.
func (c *Card) Paragraph(text string, width int, in *Ink) { c.paragraph("", text, width, in) }

// Indented is a Paragraph that is set in from the entry that it tells of.
func (c *Card) Indented(text string, width int, in *Ink) { c.paragraph(indent, text, width, in) }

func (c *Card) paragraph(margin, text string, width int, in *Ink) {
	first := len(c.Rows)
	c.carryOn(margin, Sanitize(text), width, in)
	if first < len(c.Rows) {
		c.Rows[first].carries = false
	}
}

// Literal is Paragraph for text that is to be pasted, in which the plain mode changes nothing.
func (c *Card) Literal(text string, width int, in *Ink) {
	from := len(c.Rows)
	c.Paragraph(text, width, in)
	for i := from; i < len(c.Rows); i++ {
		c.Rows[i].literal, c.Rows[i].carries = true, false
	}
}

// Series appends items with a separator between them, and starts a row rather than split one.
func (c *Card) Series(items []string, separator string, width int, in *Ink) {
	var row string
	for _, item := range items {
		switch {
		case row == "":
			row = item
		case screen.Width(row+separator+item) <= width:
			row += separator + item
		default:
			c.Paragraph(row, width, in)
			row = item
		}
	}
	c.Paragraph(row, width, in)
}

// Labelled appends a paragraph that starts with a heading.
func (c *Card) Labelled(heading, text string, width int, in *Ink) {
	heading, text = screen.Truncate(Sanitize(heading), width), Sanitize(text)
	if text != "" {
		heading += ":"
	}
	first, rest := Wrap(heading+" "+text, width)
	c.Add(InkHeading.Render(heading) + in.Render(strings.TrimPrefix(first, heading)))
	c.carryOn("", rest, width, in)
}

// Join puts the cards that have rows one under another, with an empty row between them.
// Where that makes them fit in a height, it leaves out the lowest of those rows.
func Join(height int, cards ...Card) (all Card) {
	spare := height
	for _, c := range cards {
		spare -= len(c.Rows)
	}
	for _, c := range cards {
		if len(c.Rows) > 0 && len(all.Rows) > 0 && spare != 0 {
			all.Add("")
			spare--
		}
		all.Rows = append(all.Rows, c.Rows...)
	}
	return all
}

// Beside puts one card's text to the right of another's, from a column on.
func Beside(left Card, column int, right Card) Card {
	both := Card{Rows: make([]CardRow, max(len(left.Rows), len(right.Rows)))}
	copy(both.Rows, left.Rows)
	for y, row := range right.Rows {
		both.Rows[y].text = lipgloss.PlaceHorizontal(column, lipgloss.Left, both.Rows[y].text) + row.text
	}
	return both
}
