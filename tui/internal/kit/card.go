package kit

import "strings"

// Card is what a dialog says.
type Card struct {
	Title string
	Rows  []CardRow
}

// CardRow is one line of Lip Gloss output. With an action it is an entry, which
// the arrows select and Enter or a click performs.
type CardRow struct {
	text   string
	action Action
}

// Add appends a block of lines.
func (c *Card) Add(block string) {
	for line := range strings.SplitSeq(block, "\n") {
		c.Rows = append(c.Rows, CardRow{text: line})
	}
}

// AddEntry appends a line that can be chosen.
func (c *Card) AddEntry(text string, a Action) { c.Rows = append(c.Rows, CardRow{text, a}) }

// Paragraph appends text from elsewhere, wrapped to a width.
func (c *Card) Paragraph(text string, width int, in *Ink) {
	for rest := Sanitize(text); rest != ""; {
		var line string
		line, rest = Wrap(rest, width)
		c.Add(in.Render(line))
	}
}
