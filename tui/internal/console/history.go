package console

import "example.com/undercroft/game/wire"

// goodsKeys lead from a player to what they have, and to where it came from.
func (s targetPlayer) goodsKeys() []hotkey {
	return []hotkey{
		{"h", "History", "history", func() { s.c.openHistory(s.name) }},
		{"i", "Items", "history", s.openGoods},
	}
}

func (s targetPlayer) openGoods() {
	l := &tableTab{
		rowPicker: rowPicker{identity: []string{"id", "gold"}},
		c:         s.c, title: "Items of " + s.name, table: "goods", empty: s.name + " has nothing.",
		args: func() []string { return []string{"inspect", "--", s.name} },
	}
	l.actions = func(row record) []hotkey { return []hotkey{l.followItem(row)} }
	s.c.openList(l)
}

func (c *Console) openHistory(name string) {
	l := c.historyList("History of "+name, name, "time", "change", "item", "gold", "how", "with", "zone", "id")
	l.actions = func(row record) []hotkey { return []hotkey{l.followItem(row)} }
	c.openList(l)
}

// followItem opens the history of a row's item or, if it has none, shows the row.
func (l *tableTab) followItem(row record) hotkey {
	if row.cell("id").Unit == wire.Blank {
		return l.details(row)
	}
	return hotkey{"Enter", "Its history", "history", func() { l.c.openItemHistory(row.text("item"), row.text("id")) }}
}

func (c *Console) openItemHistory(item, id string) {
	l := c.historyList(item, "#"+id, "time", "name", "change", "gold", "how", "with", "zone", "item")
	l.actions = func(row record) []hotkey {
		return []hotkey{l.details(row), {"h", "Their history", "history", func() { c.openHistory(row.text("name")) }}}
	}
	l.summary = func(r wire.Report) string {
		holder := figureNamed(r, "holder")
		if holder.Unit == wire.Blank {
			return "Nobody has item " + id + " now."
		}
		return holder.Text + " has item " + id + " (" + figureNamed(r, "where").Text + ")."
	}
	c.openList(l)
}

// historyList shows some columns of a history. The last is kept for the row's details.
func (c *Console) historyList(title, subject string, columns ...string) *tableTab {
	return &tableTab{
		rowPicker: rowPicker{identity: columns, omitted: 1},
		c:         c, title: title, table: "history", empty: "No movement is on record.",
		args:   func() []string { return []string{"history", "--limit", "200", "--", subject} },
		adjust: func(t wire.Table) wire.Table { return withColumns(t, columns) },
	}
}

func withColumns(t wire.Table, columns []string) wire.Table {
	narrow := wire.Table{Columns: columns}
	for _, row := range t.Rows {
		cells := make([]wire.Cell, len(columns))
		for i, column := range columns {
			cells[i] = record{t.Columns, row}.cell(column)
		}
		narrow.Rows = append(narrow.Rows, cells)
	}
	return narrow
}

func (c *Console) openList(l *tableTab) {
	c.push(l)
	l.poll()
}
