package kit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/undercroft/tui/internal/screen"
)

// Wrap takes one line off s, breaking at a space if it can.
func Wrap(s string, width int) (line, rest string) {
	line, rest = screen.Cut(s, max(width, 2)) // any character fits in two, so rest always shrinks
	midWord := rest != "" && rest[0] != ' '
	// Cut may have joined letters with their accents, and then line is not part of s.
	if i := strings.LastIndexByte(line, ' '); midWord && i > 0 && strings.HasPrefix(s, line) {
		return line[:i], s[i+1:]
	}
	return line, strings.TrimLeft(rest, " ")
}

// Sanitize makes text from elsewhere fit to go through Lip Gloss, or straight to a
// terminal: one line, with nothing in it that acts. Cells need no such care.
func Sanitize(s string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, ansi.Strip(s))
}

// Capitalized is s as the start of a sentence.
func Capitalized(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if !unicode.IsLower(first) {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// Columns lays items out in as many columns as fit, reading downwards.
func Columns(items []string, width int) string {
	const gap = 2
	widest := 1
	for _, item := range items {
		widest = max(widest, lipgloss.Width(item))
	}
	across := max(1, (width+gap)/(widest+gap))
	var blocks []string
	for column := range slices.Chunk(items, max(1, (len(items)+across-1)/across)) {
		style := lipgloss.NewStyle().PaddingLeft(min(len(blocks), 1) * gap)
		blocks = append(blocks, style.Render(strings.Join(column, "\n")))
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, blocks...)
}

// Padded renders s, and fills it out to a width.
func Padded(in *Ink, s string, width int) string {
	return lipgloss.PlaceHorizontal(width, lipgloss.Left, in.Render(s))
}
