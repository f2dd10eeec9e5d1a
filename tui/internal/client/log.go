package client

import "example.com/undercroft/game/wire"

// Log keeps the latest lines of the log, with repeats merged.
type Log struct {
	Added   int
	Lines   int          // added, less the repeats
	Entries [64]LogEntry // newest first
}

// LogEntry is a line of the log, and how often in a row it came.
type LogEntry struct {
	wire.Line
	Times  int
	Number int // logbook.added, as of its last repeat
}

// Add appends a line, or counts it if it repeats the last.
func (l *Log) Add(line wire.Line) {
	l.Added++
	if l.Entries[0].Line != line {
		copy(l.Entries[1:], l.Entries[:])
		l.Entries[0] = LogEntry{Line: line}
		l.Lines++
	}
	l.Entries[0].Times++
	l.Entries[0].Number = l.Added
}
