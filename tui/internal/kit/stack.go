package kit

import "example.com/undercroft/tui/internal/screen"

// Stack is a panel with some others under it, each of one row.
type Stack struct {
	main  Panel
	rows  []Panel
	parts []Canvas
}

// NewStack makes a stack. Its rows keep a margin of one column.
func NewStack(main Panel, rows ...Panel) *Stack { return &Stack{main: main, rows: rows} }

// Refresh implements [Panel].
func (s *Stack) Refresh(c *Canvas) {
	if c.Blank {
		width, height := c.Size()
		top := height - len(s.rows)
		s.parts = []Canvas{{Region: c.Sub(screen.Rect{W: width, H: top}), Device: c.Device, Panel: s.main, Blank: true}}
		for i, row := range s.rows {
			s.parts = append(s.parts, Canvas{Region: c.Sub(screen.Rect{X: 1, Y: top + i, W: width - 2, H: 1}), Device: c.Device, Panel: row, Blank: true})
		}
	}
	c.Buttons = c.Buttons[:0]
	for i := range s.parts {
		part := &s.parts[i]
		part.Panel.Refresh(part)
		part.Blank, c.Buttons = false, append(c.Buttons, part.Buttons...)
	}
}
