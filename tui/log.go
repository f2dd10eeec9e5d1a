package tui

import "example.com/undercroft/game/wire"

// logbook keeps the latest lines of the log, with repeats merged.
type logbook struct {
	entries [64]logEntry // newest first
	added   int
	lines   int // added, less the repeats
}

type logEntry struct {
	wire.Line
	times  int
	number int // logbook.added, as of its last repeat
}

func (l *logbook) add(line wire.Line) {
	l.added++
	if l.entries[0].Line != line {
		copy(l.entries[1:], l.entries[:])
		l.entries[0] = logEntry{Line: line}
		l.lines++
	}
	l.entries[0].times++
	l.entries[0].number = l.added
}

// logPanel shows the newest lines, at the bottom.
func logPanel() panel {
	type version struct {
		*logbook
		added int
	}
	return shows(func(s *state) version { return version{&s.log, s.log.added} }, func(c *canvas, l *version) {
		width, bottom := c.Size()
		for i := 0; i < len(l.entries) && l.entries[i].times > 0 && bottom > 0; i++ {
			bottom -= l.entries[i].rows(width)
			l.entries[i].draw(c, bottom)
		}
	})
}

// look returns the entry's ink, and a mark that says as much without colour.
func (e *logEntry) look() (in *ink, mark string) {
	switch e.Tone {
	case wire.Good:
		return inkGood, ""
	case wire.Bad:
		return inkBad, ""
	case wire.Warning:
		return inkCreature, "! "
	case wire.Refused:
		return inkCaution, ""
	case wire.Speech:
		return inkSpeech, "> "
	case wire.System:
		return inkNews, "* "
	default:
		return inkPlain, ""
	}
}

// textWidth is what the mark and the count of repeats leave of a row.
func (e *logEntry) textWidth(width int) int {
	if e.times > 1 {
		width -= len(" (x)") + digits(e.times)
	}
	_, mark := e.look()
	return width - len(mark)
}

func (e *logEntry) rows(width int) (rows int) {
	for text := e.Text; text != ""; rows++ {
		_, text = wrap(text, e.textWidth(width))
	}
	return rows
}

func (e *logEntry) draw(c *canvas, top int) {
	in, mark := e.look()
	p := c.row(top)
	width := e.textWidth(p.room())
	p.text(mark, in)
	for line, text := wrap(e.Text, width); ; line, text = wrap(text, width) {
		p.text(line, in)
		if text == "" {
			break
		}
		p.x, p.y = len(mark), p.y+1
	}
	if e.times > 1 {
		p.text(" (x", inkQuiet)
		p.number(e.times, inkQuiet)
		p.text(")", inkQuiet)
	}
}
