package kit

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/screen"
)

func (l *DetailList[T]) draw(c *Canvas) {
	width, height := c.Size()
	used := min(width-2, widestList)
	left := (width - used) / 2
	list := screen.Rect{X: left, W: used, H: min(height-leastDetailHeight, len(l.contents.Entries)+2)}
	leaf := screen.Rect{X: left, Y: list.H, W: used, H: height - list.H}
	if width >= sideBySideWidth {
		list = screen.Rect{X: left, Y: 1, W: listWidth, H: height - 1}
		leaf = screen.Rect{X: left + listWidth + 3, Y: 1, W: used - listWidth - 3, H: height - 1}
	}
	c.Within(list, l.drawList)
	c.Within(leaf, l.drawDetail)
}

func (l *DetailList[T]) drawList(c *Canvas) {
	width, height := c.Size()
	p := c.Row(0)
	for _, t := range l.contents.Tabs {
		in := InkChosen
		if t.Open != nil {
			in = InkKey
			c.Button(p.X, 0, len(t.Name)+2, t.Open)
		}
		p.Text(" "+t.Name+" ", in)
	}
	entries, rows := l.contents.Entries, height-1
	top := max(0, min(l.chosen+l.ahead-rows/2, len(entries)-rows))
	if top+rows < len(entries) {
		p.X++
		DrawMore(c, &p, MoreBelow, func() { l.scrollTo(min(top+rows+rows/2, len(entries)-1)) })
	} else if top > 0 {
		p.X++
		DrawMore(c, &p, MoreAbove, func() { l.scrollTo(0) })
	}
	p.Right(len(l.contents.Corner))
	p.Text(l.contents.Corner, InkCaution)

	for i := top; i < min(top+rows, len(entries)); i++ {
		e, p := entries[i], c.Row(1+i-top)
		if e.Describe != nil {
			c.Button(0, p.Y, width, ActionFunc(func() tea.Cmd { l.choose(i); return nil }))
			if i == l.chosen {
				e.Ink, e.NoteInk, e.Mark.Style = InkChosen, InkChosen, InkChosen.Cell
				p.Text(">", InkChosen)
				p.Repeat(' ', width-1, InkChosen)
			}
			p.X = 2
			p.Figure(e.Mark)
		}
		p.Clipped(e.Text, p.Room()-screen.Width(e.Note)-1, e.Ink)
		p.Right(screen.Width(e.Note))
		p.Text(e.Note, e.NoteInk)
	}
}

// drawDetail pages the description before it would lose a question or a button.
func (l *DetailList[T]) drawDetail(c *Canvas) {
	width, height := c.Size()
	var (
		title           string
		about, question Card
	)
	if e := l.entry(); e != nil {
		title = e.Text
		e.Describe(&about, width)
	} else {
		about.Paragraph(l.contents.Empty, width, InkQuiet)
	}
	if l.asking != nil {
		question.Paragraph(l.asking.Question, width, InkCaution)
	}
	room := height - 2 - len(question.Rows)
	if len(about.Rows) < room {
		about.Add("")
	}
	y := DrawPaged(c, title, about.Rows, room, l.turns, l.nextPage)
	for _, row := range question.Rows {
		c.Sub(screen.Rect{Y: y, W: width, H: 1}).Styled(row.text)
		y++
	}
	p := c.Row(y)
	for _, o := range l.options() {
		drawButton(c, &p, KeyLabel{Key: o.Key, Label: o.Label}, ActionFunc(func() tea.Cmd { return l.act(o) }))
		p.X += 3
	}
}
