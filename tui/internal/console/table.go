package console

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/table"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

const columnGap = 2

// record is one row of a table.
type record struct {
	columns []string
	cells   []wire.Cell
}

// cell returns the zero Cell if there is no such column.
func (r record) cell(column string) wire.Cell {
	if i := slices.Index(r.columns, column); i >= 0 {
		return r.cells[i]
	}
	return wire.Cell{}
}

func (r record) text(column string) string { return r.cell(column).Text }

// rowPicker is a table with one row selected, which is searched and sorted here
// and replaced from outside.
type rowPicker struct {
	identity []string // the columns that tell one row from another
	omitted  int      // columns at the end that are not worth their room
	source   wire.Table
	search   string
	sortBy   string // a column; empty for the server's order

	rows        [][]wire.Cell // those that match, in order
	widths      []int         // these only grow, so that columns do not shake
	cursor, top int
	visible     int
}

// selected reports false if there are no rows.
func (p *rowPicker) selected() (record, bool) {
	if p.cursor >= len(p.rows) {
		return record{}, false
	}
	return record{p.source.Columns, p.rows[p.cursor]}, true
}

// fill takes new rows. The selection stays on its row, at its place on screen.
func (p *rowPicker) fill(t wire.Table) {
	was, had := p.selected()
	p.source, p.widths = t, measureColumns(t, p.widths, shortCell)
	search := strings.ToLower(p.search)
	p.rows = slices.DeleteFunc(slices.Clone(t.Rows), func(row []wire.Cell) bool {
		return !slices.ContainsFunc(row, func(c wire.Cell) bool { return strings.Contains(strings.ToLower(c.Text), search) })
	})
	if by := slices.Index(t.Columns, p.sortBy); by >= 0 { // the largest number first, and words from A
		slices.SortStableFunc(p.rows, func(a, b []wire.Cell) int {
			return cmp.Or(cmp.Compare(b[by].Number, a[by].Number), cmp.Compare(strings.ToLower(a[by].Text), strings.ToLower(b[by].Text)))
		})
	}
	at := slices.IndexFunc(p.rows, func(row []wire.Cell) bool {
		is := record{t.Columns, row}
		return had && !slices.ContainsFunc(p.identity, func(column string) bool { return is.cell(column) != was.cell(column) })
	})
	if at >= 0 {
		if p.top > 0 { // a list that shows its start goes on showing it
			p.top += at - p.cursor
		}
		p.cursor = at
	}
	p.move(0)
}

func (p *rowPicker) find(search string) {
	p.search = search
	p.fill(p.source)
	p.cursor = 0
}

func (p *rowPicker) sort(column string) {
	p.sortBy = column
	p.fill(p.source)
	p.cursor = 0
}

// sortByNext steps through the columns, and then back to the server's order.
func (p *rowPicker) sortByNext() {
	orders := append([]string{""}, p.source.Columns...)
	p.sort(orders[(slices.Index(orders, p.sortBy)+1)%len(orders)])
}

func (p *rowPicker) move(by int) { p.cursor = max(0, min(p.cursor+by, len(p.rows)-1)) }

func (p *rowPicker) handle(msg tea.Msg) {
	p.move(map[string]int{
		"up": -1, "down": 1, "pgup": -p.visible, "pgdown": p.visible, "home": -len(p.rows), "end": len(p.rows),
	}[keyName(msg)])
}

// shortCell is a cell for a crowded row: a moment is in UTC, and has its year only
// in place of its time, if it is far off.
func shortCell(cell wire.Cell) string {
	const near = 180 * 24 * time.Hour
	if cell.Unit != wire.Moment {
		return cell.Text
	}
	moment := time.Unix(int64(cell.Number), 0).UTC()
	if time.Since(moment).Abs() > near {
		return moment.Format(time.DateOnly)
	}
	return moment.Format("Jan 02 15:04")
}

// measureColumns widens each column to its longest cell, and to its heading.
func measureColumns(t wire.Table, widths []int, textOf func(wire.Cell) string) []int {
	if len(widths) != len(t.Columns) {
		widths = make([]int, len(t.Columns))
	}
	for i, name := range t.Columns {
		widths[i] = max(widths[i], len(name))
		for _, row := range t.Rows {
			if text := textOf(row[i]); len(text) > widths[i] {
				widths[i] = max(widths[i], screen.Width(text))
			}
		}
	}
	return widths
}

// fitted makes columns and their gaps fill a row. It narrows the widest, and
// leaves out the last rather than make any too narrow to read.
func fitted(wanted []int, room int) (widths []int) {
	const legible = 12
	spare := room
	for _, width := range wanted {
		spare -= min(width, legible) + columnGap
		if spare < 0 && widths != nil {
			break
		}
		widths = append(widths, min(width, screen.MaxWidth))
		room -= widths[len(widths)-1] + columnGap
	}
	for ; room < 0 && slices.Max(widths) > 1; room++ {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	widths[len(widths)-1] += max(room, 0)
	return widths
}

// draw gives Bubbles only the rows that are on screen. A click selects a row, a
// second one opens it, and one on a heading sorts.
func (p *rowPicker) draw(c *Console, cv *kit.Canvas, open func()) {
	width, height := cv.Size()
	if len(p.widths) <= p.omitted || height < 2 {
		return
	}
	p.visible = height - 1
	p.top = max(0, min(max(p.top, p.cursor-p.visible+1), p.cursor, len(p.rows)-p.visible))
	shown := p.rows[p.top:min(p.top+p.visible, len(p.rows))]

	var columns []table.Column
	x := columnGap
	for i, w := range fitted(p.widths[:len(p.widths)-p.omitted], width) {
		name := p.source.Columns[i]
		columns = append(columns, table.Column{Title: strings.ToUpper(nameInWords(name)), Width: w})
		cv.Button(x, 0, w, c.clicking(func() { p.sort(name) }))
		x += w + columnGap
	}
	rows := make([]table.Row, len(shown))
	for y, row := range shown {
		for i, cell := range row[:len(columns)] {
			text := kit.Sanitize(shortCell(cell))
			if cell.Unit == wire.Count && i < len(columns)-1 {
				text = lipgloss.PlaceHorizontal(columns[i].Width, lipgloss.Right, text)
			}
			rows[y] = append(rows[y], text)
		}
		at := p.top + y
		cv.Button(0, y+1, width, c.clicking(func() {
			if p.cursor == at {
				open()
			} else {
				p.move(at - p.cursor)
			}
		}))
	}
	cell := lipgloss.NewStyle().PaddingLeft(columnGap)
	grid := table.New(
		table.WithStyles(table.Styles{Header: cell.Inherit(kit.InkHeading.Style), Cell: cell, Selected: kit.InkChosen.Style}),
		table.WithColumns(columns), table.WithWidth(width), table.WithHeight(height))
	grid.SetRows(rows)
	grid.SetCursor(p.cursor - p.top)
	cv.Styled(grid.View())
	if len(shown) > 0 {
		cv.Set(0, 1+p.cursor-p.top, '▸', kit.InkChosen.Cell)
	}
}
