package public

import (
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// sheetWidth is the most columns that a line of a sheet takes.
const sheetWidth = 79

// sheet is plain text for a terminal or a file. Whatever is written on it stays
// text, and within its width.
type sheet struct{ strings.Builder }

// printable replaces what could move a cursor or reorder a line.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r):
			return '?'
		}
		return r
	}, text)
}

// line writes a text unwrapped, for what is to be copied whole.
func (s *sheet) line(text string) { s.WriteString(strings.TrimRight(printable(text), " ") + "\n") }

// paragraph wraps a text, if there is one, after a lead. Later lines hang under the first.
func (s *sheet) paragraph(lead, text string) {
	if text == "" {
		return
	}
	for line := range strings.SplitSeq(ansi.Wrap(printable(text), sheetWidth-ansi.StringWidth(lead), ""), "\n") {
		s.line(lead + line)
		lead = strings.Repeat(" ", ansi.StringWidth(lead))
	}
}

// section starts a part, after a blank line.
func (s *sheet) section(heading string) {
	heading = ansi.Truncate("-- "+printable(heading)+" ", sheetWidth, "")
	s.line("")
	s.line(heading + strings.Repeat("-", sheetWidth-ansi.StringWidth(heading)))
}

// list writes items one under another, with a label before the first.
func (s *sheet) list(label string, items ...string) {
	width := max(8, ansi.StringWidth(label)+1)
	for _, item := range items {
		s.paragraph(label+strings.Repeat(" ", width-ansi.StringWidth(label)), item)
		label = ""
	}
}

// table lays rows out in columns, and returns a line for each. If they do not
// fit, the last column is cut short, and then the widest.
func table(rows [][]string) []string {
	const gap, leastOfLast = "  ", 11
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(printable(cell)))
		}
	}
	total := len(gap) * (len(widths) - 1)
	for _, width := range widths {
		total += width
	}
	for ; total > sheetWidth; total-- {
		cut := len(widths) - 1
		if widths[cut] <= leastOfLast {
			cut = slices.Index(widths, slices.Max(widths))
		}
		widths[cut]--
	}
	return each(rows, func(row []string) string {
		var line strings.Builder
		for i, cell := range row {
			cell = ansi.Truncate(printable(cell), widths[i], "...")
			line.WriteString(cell + strings.Repeat(" ", widths[i]-ansi.StringWidth(cell)) + gap)
		}
		return line.String()
	})
}

// table writes a table after a blank line.
func (s *sheet) table(rows [][]string) {
	s.line("")
	for _, line := range table(rows) {
		s.line(line)
	}
}
