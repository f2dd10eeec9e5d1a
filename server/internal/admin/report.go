package admin

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"example.com/undercroft/game/wire"
)

// sanitize makes text one line with nothing in it that commands a terminal,
// reorders text or hides. All text in a report passes through it.
func sanitize(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r) || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r):
			return '?'
		}
		return r
	}, text)
}

func sanitizeLines(text string) string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = sanitize(lines[i])
	}
	return strings.Join(lines, "\n")
}

func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-3]) + "..."
	}
	return text
}

// done reports an action.
func done(format string, args ...any) wire.Report {
	return wire.Report{Text: sanitize(fmt.Sprintf(format, args...))}
}

func undoable(report wire.Report, undo ...string) wire.Report {
	report.Undo = undo
	return report
}

type table struct{ wire.Table }

func newTable(name, columns string) *table {
	return &table{wire.Table{Name: name, Columns: strings.Fields(columns)}}
}

func (t *table) add(row ...wire.Cell) { t.Rows = append(t.Rows, row) }

func (t *table) report() wire.Report { return wire.Report{Tables: []wire.Table{t.Table}} }

func figure(name string, value wire.Cell) wire.Figure { return wire.Figure{Name: name, Cell: value} }

var blankCell = wire.Cell{Unit: wire.Blank, Text: "-"}

func textCell(text string) wire.Cell { return wire.Cell{Text: sanitize(text)} }

func optionalCell(text string) wire.Cell {
	if text == "" {
		return blankCell
	}
	return textCell(text)
}

func countCell[N ~int | ~int64 | ~uint64](n N) wire.Cell {
	return wire.Cell{Unit: wire.Count, Text: strconv.FormatInt(int64(n), 10), Number: float64(n)}
}

func boolCell(so bool) wire.Cell {
	if so {
		return wire.Cell{Unit: wire.Truth, Text: "yes", Number: 1}
	}
	return wire.Cell{Unit: wire.Truth, Text: "no"}
}

func secondsCell(d time.Duration) wire.Cell {
	text := d.Round(time.Second).String()
	if d < time.Second {
		text = fmt.Sprintf("%.2f ms", d.Seconds()*1000)
	}
	return wire.Cell{Unit: wire.Seconds, Text: text, Number: d.Seconds()}
}

const timeLayout = "2006-01-02 15:04 UTC"

func timeCell(t time.Time) wire.Cell {
	if t.IsZero() {
		return blankCell
	}
	return wire.Cell{Unit: wire.Moment, Text: t.UTC().Format(timeLayout), Number: float64(t.Unix())}
}

func sizeCell(bytes float64) wire.Cell {
	text := fmt.Sprintf("%.1f kB", bytes/1e3)
	if bytes >= 1e6 {
		text = fmt.Sprintf("%.1f MB", bytes/1e6)
	}
	return wire.Cell{Unit: wire.Bytes, Text: text, Number: bytes}
}

func rateCell(perSecond float64) wire.Cell {
	return wire.Cell{Unit: wire.BytesPerSecond, Text: sizeCell(perSecond).Text + "/s", Number: perSecond}
}

func zoneCell(id wire.ZoneID) wire.Cell {
	if id == (wire.ZoneID{}) {
		return blankCell
	}
	return textCell(id.String())
}

// withReason adds a reason, if there is one, to a sentence.
func withReason(sentence, reason string) string {
	if reason == "" {
		return sentence
	}
	return sentence + " Reason: " + reason
}
