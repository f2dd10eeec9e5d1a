package console

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// tableTab is a tab that shows the table of one command, kept up to date.
type tableTab struct {
	rowPicker
	c     *Console
	title string
	table string          // its name in the report
	args  func() []string // the command
	empty string          // what to say when there are no rows

	// The rest may be nil.
	general func() []hotkey
	actions func(record) []hotkey // on the selected row; the first is for Enter
	summary func(wire.Report) string
	adjust  func(wire.Table) wire.Table

	report *wire.Report // nil until the first answer
}

func (l *tableTab) heading() string { return l.title }

func (l *tableTab) poll() {
	args := l.args()
	fetch(l.c, l, wire.Command{Args: args}, func(r wire.Report) {
		l.report = &r
		t := tableNamed(r, l.table)
		if l.adjust != nil {
			t = l.adjust(t)
		}
		l.fill(t)
		if !slices.Equal(args, l.args()) { // the question has changed meanwhile
			l.poll()
		}
	})
}

func (l *tableTab) keys() (keys []hotkey) {
	if row, ok := l.selected(); ok {
		keys = l.rowKeys(row)
	}
	if l.general != nil {
		keys = append(keys, l.general()...)
	}
	return append(keys, hotkey{"/", "Search", "", l.openSearch}, hotkey{"o", "Order", "", l.sortByNext})
}

func (l *tableTab) rowKeys(row record) []hotkey {
	if l.actions == nil {
		return []hotkey{l.details(row)}
	}
	return l.actions(row)
}

// details shows a row whole, since the table may have cut it short.
func (l *tableTab) details(row record) hotkey {
	return hotkey{"Enter", "Details", "", func() {
		figures := make([]wire.Figure, len(row.cells))
		for i, cell := range row.cells {
			figures[i] = wire.Figure{Name: row.columns[i], Cell: cell}
		}
		l.c.push(newTextPane(l.c, "Details", figuresText(figures)))
	}}
}

func (l *tableTab) draw(cv *kit.Canvas) {
	width, height := cv.Size()
	cv.Within(screen.Rect{W: width, H: height - 1}, func(cv *kit.Canvas) {
		l.rowPicker.draw(l.c, cv, func() { l.keys()[0].do() })
	})
	switch {
	case l.report == nil:
		cv.Centre(height/2, "Asking the server…", kit.InkQuiet)
		return
	case len(l.rows) == 0 && l.search != "":
		cv.Centre(height/2, "Nothing matches. / changes the search.", kit.InkQuiet)
	case len(l.rows) == 0:
		cv.Centre(height/2, l.empty, kit.InkQuiet)
	}
	p := cv.Row(height - 1)
	if l.search != "" {
		p.Text("Search: "+l.search+"  ", kit.InkCaution)
	}
	if l.summary != nil {
		p.Text(l.summary(*l.report), kit.InkPlain)
	}
	place := fmt.Sprintf(" %d of %d", min(l.cursor+1, len(l.rows)), len(l.rows))
	if l.sortBy != "" {
		place = " by " + nameInWords(l.sortBy) + "," + place
	}
	p.Right(len(place))
	p.Text(place, kit.InkQuiet)
}

func (l *tableTab) openSearch() {
	l.find("")
	l.poll()
	l.c.push(&searchLine{l, kit.NewField(64)})
}

// searchLine narrows a list with each key.
type searchLine struct {
	list *tableTab
	line *kit.Field
}

func (*searchLine) floats() {}

func (*searchLine) heading() string { return "Search" }

func (s *searchLine) keys() []hotkey {
	return []hotkey{{"Enter", "Keep", "", func() { s.list.c.dismiss(s) }}, {"↑↓", "Select", "", nil}}
}

func (s *searchLine) cancel() { s.list.find("") }

func (s *searchLine) handle(msg tea.Msg) {
	s.list.handle(msg)
	s.line.Edit(msg)
	if s.line.Text() != s.list.search {
		s.list.find(s.line.Text())
		s.list.poll()
	}
}

func (s *searchLine) draw(cv *kit.Canvas) { drawInputLine(cv, "Search: ", s.line) }

// searching adds a search to a command, for a server that has more rows than it sends.
func searching(search string, args ...string) []string {
	if search == "" {
		return args
	}
	return append(args, "--", search)
}

// sanctionsTab lists the bans or the mutes.
func sanctionsTab(c *Console, title, verb string) *tableTab {
	l := &tableTab{
		rowPicker: rowPicker{identity: []string{"id"}},
		c:         c, title: title, table: verb + "s", empty: "There are no " + verb + "s.",
		args: func() []string { return []string{verb + "s"} },
	}
	l.general = func() []hotkey {
		return []hotkey{{"n", "New " + verb, verb, func() {
			whom := typedLine("Whom", "a name")
			switch {
			case verb == "ban" && c.manual.Role == wire.Admin:
				whom.hint = "a name, SHA256:key or 203.0.113.0/24"
			case verb == "ban":
				whom.hint = "a name or SHA256:key"
			}
			c.openSanction("New "+verb, verb, whom)
		}}}
	}
	l.actions = func(row record) []hotkey {
		id := "#" + strconv.Itoa(int(row.cell("id").Number))
		return []hotkey{l.details(row), {"x", "Lift", "un" + verb, func() {
			c.push(&confirmation{c, fmt.Sprintf("Lift the %s on %s?", verb, row.text("target")), []string{"un" + verb, id}, nil})
		}}}
	}
	return l
}

func zonesTab(c *Console) *tableTab {
	return &tableTab{
		rowPicker: rowPicker{identity: []string{"zone"}},
		c:         c, title: "Zones", table: "zones", empty: "No zone is loaded.",
		args: func() []string { return []string{"zones"} },
		actions: func(row record) []hotkey {
			zone := row.text("zone")
			return append([]hotkey{{"Enter", "Watch", "map", func() { c.watchZone(zone) }}}, c.zoneKeys(zone, "")...)
		},
	}
}

func coverageTab(c *Console) *tableTab {
	return &tableTab{
		rowPicker: rowPicker{identity: []string{"kind"}},
		c:         c, title: "Effects", table: "effects", empty: "There are no effects.",
		args:   func() []string { return []string{"coverage"} },
		adjust: withShares,
		summary: func(r wire.Report) string {
			return figureNamed(r, "ran").Text + " kinds have run; " + figureNamed(r, "never").Text + " never did"
		},
	}
}

// withShares adds a column that draws how often each kind of effect ran.
func withShares(t wire.Table) wire.Table {
	const longest = 24
	most := 0.0
	for _, row := range t.Rows {
		most = max(most, record{t.Columns, row}.cell("runs").Number)
	}
	shares := wire.Table{Columns: append(slices.Clone(t.Columns), "share")}
	for _, row := range t.Rows {
		share := wire.Cell{Text: "never ran", Number: record{t.Columns, row}.cell("runs").Number}
		if share.Number > 0 {
			share.Text = strings.Repeat("▇", int(math.Ceil(longest*share.Number/most)))
		}
		shares.Rows = append(shares.Rows, append(slices.Clone(row), share))
	}
	return shares
}

func auditTab(c *Console) *tableTab {
	l := &tableTab{
		rowPicker: rowPicker{identity: []string{"time", "by", "command"}, omitted: 1},
		c:         c, title: "Audit", table: "audit", empty: "Nothing has been done yet.",
	}
	l.args = func() []string { return searching(l.search, "audit", "--limit", "200") }
	return l
}
