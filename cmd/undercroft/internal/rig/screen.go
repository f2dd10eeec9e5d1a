package rig

import (
	"image/color"
	"regexp"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Colour names one of a terminal's eight colours, bright or not.
type Colour string

// The colours that have a meaning on the map.
const (
	Plain  Colour = "" // the terminal's own
	Red    Colour = "red"
	Yellow Colour = "yellow"
	Cyan   Colour = "cyan"
	Shade  Colour = "beyond the 16"
)

func colourOf(c color.Color) Colour {
	names := [...]Colour{"black", Red, "green", Yellow, "blue", "magenta", Cyan, "white"}
	switch c := c.(type) {
	case nil:
		return Plain
	case ansi.BasicColor:
		return names[c%8]
	default:
		return Shade
	}
}

// Cell is one place on a screen.
type Cell struct {
	Text               string // empty for the second half of a wide character
	Colour, Background Colour
}

// Screen is what a terminal showed at one moment.
type Screen struct {
	rows [][]Cell
	text string
}

func newScreen(rows [][]Cell) Screen {
	lines := make([]string, len(rows))
	for y, row := range rows {
		var line strings.Builder
		for _, cell := range row {
			line.WriteString(cell.Text)
		}
		lines[y] = strings.TrimRight(line.String(), " ")
	}
	return Screen{rows: rows, text: strings.TrimRight(strings.Join(lines, "\n"), "\n")}
}

// String returns the screen's text, without trailing blanks.
func (s Screen) String() string { return s.text }

// Contains reports whether the screen shows text.
func (s Screen) Contains(text string) bool { return strings.Contains(s.text, text) }

// Cell returns a cell, counted from 0, or the zero Cell off the screen.
func (s Screen) Cell(column, row int) Cell {
	if row < 0 || row >= len(s.rows) || column < 0 || column >= len(s.rows[row]) {
		return Cell{}
	}
	return s.rows[row][column]
}

// What the screen promises to show whenever the player is in the world.
var (
	placeText  = regexp.MustCompile(`D(\d+) \((\d+),(\d+)\)`)
	healthText = regexp.MustCompile(`HP[^\n\d]*(\d+)/(\d+)`)
)

// numbers returns what the groups of a pattern match, or zeros.
func (s Screen) numbers(pattern *regexp.Regexp) []int {
	numbers := make([]int, pattern.NumSubexp())
	if match := pattern.FindStringSubmatch(s.text); match != nil {
		for i := range numbers {
			numbers[i], _ = strconv.Atoi(match[i+1])
		}
	}
	return numbers
}

// Playing reports whether the player is in the world.
func (s Screen) Playing() bool { return placeText.MatchString(s.text) }

// Depth returns the player's depth, or 0 outside the world.
func (s Screen) Depth() int { return s.numbers(placeText)[0] }

// Position returns the player's tile, or (0,0) outside the world.
func (s Screen) Position() Point {
	place := s.numbers(placeText)
	return Point{X: place[1], Y: place[2]}
}

// Health returns the player's health and its maximum, or zeros outside the world.
func (s Screen) Health() (now, most int) {
	health := s.numbers(healthText)
	return health[0], health[1]
}
