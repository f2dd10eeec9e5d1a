package hud

import (
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// logPanel shows the newest lines, at the bottom.
func logPanel(s *client.State) kit.Panel {
	type version struct {
		*client.Log
		added int
	}
	return memoOf(client.PartLog, s, func(s *client.State) version { return version{&s.Log, s.Log.Added} }, func(c *kit.Canvas, l *version) {
		width, bottom := c.Size()
		for i := 0; i < len(l.Entries) && l.Entries[i].Times > 0 && bottom > 0; i++ {
			bottom -= LogRows(&l.Entries[i], width)
			DrawLogEntry(&l.Entries[i], c, bottom)
		}
	})
}

// logStyle returns the entry's ink, and a mark that says as much without colour.
func logStyle(e *client.LogEntry) (in *kit.Ink, mark string) {
	switch e.Tone {
	case wire.Good:
		return kit.InkGood, ""
	case wire.Bad:
		return kit.InkBad, ""
	case wire.Warning:
		return kit.InkDanger, "! "
	case wire.Refused:
		return kit.InkCaution, ""
	case wire.Speech:
		return kit.InkSpeech, "> "
	case wire.System:
		return kit.InkNews, "* "
	default:
		return kit.InkPlain, ""
	}
}

// logTextWidth is what the mark and the count of repeats leave of a row.
func logTextWidth(e *client.LogEntry, width int) int {
	if e.Times > 1 {
		width -= len(" (x)") + kit.Digits(e.Times)
	}
	_, mark := logStyle(e)
	return width - len(mark)
}

// LogRows is how many rows DrawLogEntry takes at a width.
func LogRows(e *client.LogEntry, width int) (rows int) {
	for text := e.Text; text != ""; rows++ {
		_, text = kit.Wrap(text, logTextWidth(e, width))
	}
	return rows
}

// DrawLogEntry writes an entry from a row on, wrapped to the canvas.
func DrawLogEntry(e *client.LogEntry, c *kit.Canvas, top int) {
	in, mark := logStyle(e)
	p := c.Row(top)
	width := logTextWidth(e, p.Room())
	p.Text(mark, in)
	for line, text := kit.Wrap(e.Text, width); ; line, text = kit.Wrap(text, width) {
		p.Text(line, in)
		if text == "" {
			break
		}
		p.X, p.Y = len(mark), p.Y+1
	}
	if e.Times > 1 {
		p.Text(" (x", kit.InkQuiet)
		p.Number(e.Times, kit.InkQuiet)
		p.Text(")", kit.InkQuiet)
	}
}
