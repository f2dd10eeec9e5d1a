package tui

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// listTab is a tab that shows the table of one command, kept up to date.
type listTab struct {
	picker
	c     *console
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

func (l *listTab) heading() string { return l.title }

func (l *listTab) poll() {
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

func (l *listTab) keys() (keys []hotkey) {
	if row, ok := l.selected(); ok {
		keys = l.rowKeys(row)
	}
	if l.general != nil {
		keys = append(keys, l.general()...)
	}
	return append(keys, hotkey{"/", "Search", "", l.openSearch}, hotkey{"o", "Order", "", l.sortByNext})
}

func (l *listTab) rowKeys(row record) []hotkey {
	if l.actions == nil {
		return []hotkey{l.details(row)}
	}
	return l.actions(row)
}

// details shows a row whole, since the table may have cut it short.
func (l *listTab) details(row record) hotkey {
	return hotkey{"Enter", "Details", "", func() {
		figures := make([]wire.Figure, len(row.cells))
		for i, cell := range row.cells {
			figures[i] = wire.Figure{Name: row.columns[i], Cell: cell}
		}
		l.c.push(newReader(l.c, "Details", figuresText(figures)))
	}}
}

func (l *listTab) draw(cv *canvas) {
	width, height := cv.Size()
	cv.within(screen.Rect{W: width, H: height - 1}, func(cv *canvas) {
		l.picker.draw(l.c, cv, func() { l.keys()[0].do() })
	})
	switch {
	case l.report == nil:
		cv.centre(height/2, "Asking the server…", inkQuiet)
		return
	case len(l.rows) == 0 && l.search != "":
		cv.centre(height/2, "Nothing matches. / changes the search.", inkQuiet)
	case len(l.rows) == 0:
		cv.centre(height/2, l.empty, inkQuiet)
	}
	p := cv.row(height - 1)
	if l.search != "" {
		p.text("Search: "+l.search+"  ", inkCaution)
	}
	if l.summary != nil {
		p.text(l.summary(*l.report), inkPlain)
	}
	place := fmt.Sprintf(" %d of %d", min(l.cursor+1, len(l.rows)), len(l.rows))
	if l.sortBy != "" {
		place = " by " + spelled(l.sortBy) + "," + place
	}
	p.right(len(place))
	p.text(place, inkQuiet)
}

func (l *listTab) openSearch() {
	l.find("")
	l.poll()
	l.c.push(&searchLine{l, newField(64)})
}

// searchLine narrows a list with each key.
type searchLine struct {
	list *listTab
	line *field
}

func (*searchLine) floats()         {}
func (*searchLine) heading() string { return "Search" }

func (s *searchLine) keys() []hotkey {
	return []hotkey{{"Enter", "Keep", "", func() { s.list.c.dismiss(s) }}, {"↑↓", "Select", "", nil}}
}

func (s *searchLine) cancel() { s.list.find("") }

func (s *searchLine) handle(msg tea.Msg) {
	s.list.handle(msg)
	if s.line.edit(msg); s.line.input.Value() != s.list.search {
		s.list.find(s.line.input.Value())
		s.list.poll()
	}
}

func (s *searchLine) draw(cv *canvas) { drawEntry(cv, "Search: ", s.line) }

// searching adds a search to a command, for a server that has more rows than it sends.
func searching(search string, args ...string) []string {
	if search == "" {
		return args
	}
	return append(args, "--", search)
}

// sanctionsTab lists the bans or the mutes.
func sanctionsTab(c *console, title, verb string) *listTab {
	l := &listTab{
		picker: picker{identity: []string{"id"}},
		c:      c, title: title, table: verb + "s", empty: "There are no " + verb + "s.",
		args: func() []string { return []string{verb + "s"} },
	}
	l.general = func() []hotkey {
		return []hotkey{{"n", "New " + verb, verb, func() {
			whom := blank("Whom", "a name")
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

func zonesTab(c *console) *listTab {
	return &listTab{
		picker: picker{identity: []string{"zone"}},
		c:      c, title: "Zones", table: "zones", empty: "No zone is loaded.",
		args: func() []string { return []string{"zones"} },
		actions: func(row record) []hotkey {
			zone := row.text("zone")
			return append([]hotkey{{"Enter", "Watch", "map", func() { c.watchZone(zone) }}}, c.zoneKeys(zone, "")...)
		},
	}
}

func coverageTab(c *console) *listTab {
	return &listTab{
		picker: picker{identity: []string{"kind"}},
		c:      c, title: "Effects", table: "effects", empty: "There are no effects.",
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

func auditTab(c *console) *listTab {
	l := &listTab{
		picker: picker{identity: []string{"time", "by", "command"}, omitted: 1},
		c:      c, title: "Audit", table: "audit", empty: "Nothing has been done yet.",
	}
	l.args = func() []string { return searching(l.search, "audit", "--limit", "200") }
	return l
}
