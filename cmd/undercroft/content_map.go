package main

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"io"
	"os"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/alecthomas/kong"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
)

const (
	maxMapCount = 1000
	maxMapWidth = 1000
	mapGap      = 3  // columns between maps side by side
	legendWidth = 80 // at least
)

type contentMapCmd struct {
	Dir   string `arg:"" optional:"" help:"The pack's directory. Without it, the built-in pack is drawn."`
	Floor string `xor:"what" placeholder:"ID" help:"Draw the floor with this id."`
	Depth *int   `xor:"what" placeholder:"N" help:"Draw the floor at this depth of the main way."`
	Room  string `xor:"what" placeholder:"ID" help:"Draw the drawn room with this id."`
	Theme string `xor:"what" placeholder:"ID" help:"Draw a floor of a delve in the theme with this id."`
	Seed  uint64 `default:"1" placeholder:"N" help:"The world's seed, as a server takes it. The default is 1."`
	Count int    `default:"1" placeholder:"N" help:"Draw this many seeds, counting on from --seed."`
	Width int    `placeholder:"COLUMNS" help:"Set maps side by side within this width. The default is the terminal's."`
}

func (*contentMapCmd) Help() string {
	return `A tile is one character, and a legend follows. Maps are in colour on a terminal, and plain when piped.

Examples:
    undercroft content map --depth 5
    undercroft content map mypack --floor yard --count 20
    undercroft content map mypack --room vault`
}

func (c *contentMapCmd) Validate() error {
	switch {
	case c.Floor == "" && c.Depth == nil && c.Room == "" && c.Theme == "":
		return errors.New("say what to draw, with --floor ID, --depth N, --theme ID or --room ID")
	case c.Count < 1 || c.Count > maxMapCount:
		return fmt.Errorf("--count must be from 1 to %d", maxMapCount)
	case c.Width < 0 || c.Width > maxMapWidth:
		return fmt.Errorf("--width must be from 0 to %d", maxMapWidth)
	}
	return nil
}

func (c *contentMapCmd) Run(cli *kong.Context) error {
	pack, err := loadPack(c.Dir)
	if err != nil {
		return err
	}
	sketches, err := c.sketches(pack)
	if err != nil {
		return err
	}
	width := c.Width
	if terminal, ok := cli.Stdout.(term.File); ok && width == 0 {
		width, _, _ = term.GetSize(terminal.Fd()) // a pipe has none, and gets one map after another
	}
	var text strings.Builder
	widest := 0
	for _, sketch := range sketches {
		widest = max(widest, len(sketch.Rows[0]), lipgloss.Width(sketch.Title+"\n"+strings.Join(sketch.Notes, "\n")))
	}
	abreast := max(1, (width+mapGap)/(widest+mapGap))
	for row := range slices.Chunk(sketches, abreast) {
		text.WriteString(sideBySide(row))
	}
	text.WriteString(legendOf(sketches, max(width, legendWidth)))
	_, err = io.WriteString(colorprofile.NewWriter(cli.Stdout, os.Environ()), text.String())
	return err
}

func (c *contentMapCmd) sketches(pack *game.Pack) (sketches []*game.Sketch, err error) {
	if c.Room != "" {
		room, err := pack.SketchRoom(c.Room)
		return []*game.Sketch{room}, err
	}
	for i := range uint64(c.Count) {
		sketch, err := c.sketch(pack, c.Seed+i)
		if err != nil {
			return nil, err
		}
		sketches = append(sketches, sketch)
	}
	return sketches, nil
}

func (c *contentMapCmd) sketch(pack *game.Pack, seed uint64) (*game.Sketch, error) {
	if c.Theme != "" {
		return pack.SketchTheme(c.Theme, seed)
	}
	floor, err := c.floor(pack)
	if err != nil {
		return nil, err
	}
	return pack.SketchFloor(floor, seed)
}

func (c *contentMapCmd) floor(pack *game.Pack) (wire.FloorAddress, error) {
	if c.Depth == nil {
		return pack.FindFloor(c.Floor)
	}
	floor := wire.FloorAddress{Depth: *c.Depth}
	if !pack.HasFloor(floor) {
		return floor, fmt.Errorf("the pack has no depth %d; its depths are 1 to %d", *c.Depth, pack.Depths())
	}
	return floor, nil
}

// sideBySide draws maps of one size, each between its title and its notes.
func sideBySide(sketches []*game.Sketch) string {
	var columns []string
	for _, sketch := range sketches {
		lines := []string{sketch.Title}
		for _, row := range sketch.Rows {
			var line strings.Builder
			for _, mark := range row {
				line.WriteString(paintMark(mark))
			}
			lines = append(lines, line.String())
		}
		columns = append(columns, strings.Join(append(lines, sketch.Notes...), "\n"), strings.Repeat(" ", mapGap))
	}
	var text strings.Builder
	for line := range strings.Lines(lipgloss.JoinHorizontal(lipgloss.Top, columns...)) {
		text.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return text.String() + "\n"
}

// legendOf names every mark on some maps once, in lines of at most a width.
func legendOf(sketches []*game.Sketch, width int) string {
	var marks []game.SketchTile
	listed := map[game.SketchTile]bool{{Glyph: ' '}: true}
	for _, sketch := range sketches {
		for _, mark := range slices.Concat(sketch.Rows...) {
			if entry := (game.SketchTile{Glyph: mark.Glyph, Name: mark.Name}); !listed[entry] {
				listed[entry], marks = true, append(marks, mark)
			}
		}
	}
	slices.SortFunc(marks, func(a, b game.SketchTile) int {
		return cmp.Or(cmp.Compare(a.Glyph, b.Glyph), cmp.Compare(a.Name, b.Name))
	})
	lines := []string{""}
	for _, mark := range marks {
		entry, last := paintMark(mark)+" "+mark.Name, &lines[len(lines)-1]
		switch {
		case *last == "":
			*last = entry
		case ansi.StringWidth(*last)+mapGap+ansi.StringWidth(entry) <= width:
			*last += strings.Repeat(" ", mapGap) + entry
		default:
			lines = append(lines, entry)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func paintMark(mark game.SketchTile) string {
	var style ansi.Style
	if mark.Color != 0 {
		style = style.ForegroundColor(opaque(mark.Color))
	}
	if mark.Background != 0 {
		style = style.BackgroundColor(opaque(mark.Background))
	}
	return style.Styled(string(rune(mark.Glyph)))
}

func opaque(c wire.Color) color.Color {
	r, g, b := c.RGB()
	return color.RGBA{R: r, G: g, B: b, A: 0xff}
}
