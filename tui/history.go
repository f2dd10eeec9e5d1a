package tui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/screen"
)

// history is the page on which chat and the log are read again.
type history struct {
	log   bool // rather than chat
	back  int  // rows scrolled up from the newest
	seen  int  // how many lines had been added when it was last drawn
	rows  int  // on screen
	moved bool
}

func openHistory(m *model, _ string) tea.Cmd { return showHistory(m, m.chat.added == 0) }

func openLog(m *model, _ string) tea.Cmd { return showHistory(m, true) }

func showHistory(m *model, log bool) tea.Cmd {
	h := &history{log: log}
	m.open(page{stage: h, wide: true, update: h.update, footer: keyBar(
		keyLabel{"Esc", "Back", backCommand}, keyLabel{"Tab", "Chat or log", ""}, keyLabel{"↑↓", "Scroll", ""}, keyLabel{"PgUp PgDn", "Page", ""},
	)})
	return nil
}

func (h *history) update(m *model, msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	h.moved = true
	switch input.GameKey(press) {
	case "up", "w", "k":
		h.back++
	case "down", "s", "j":
		h.back--
	case "pgup":
		h.turn(1)
	case "pgdown":
		h.turn(-1)
	case "end":
		h.back = 0
	case "tab":
		h.log, h.back = !h.log, 0
	default:
		return switchPage(m, msg)
	}
	return nil
}

// turn goes so many pages back.
func (h *history) turn(pages int) {
	h.back += pages * (h.rows - 1)
	h.moved = true
}

func (h *history) refresh(s *state, c *canvas) {
	width, height := c.Size()
	width -= 2
	// Both are counted from the newest line.
	title, added, kept := "CHAT", s.chat.added, s.chat.added-s.chat.oldest()
	if h.log {
		title, added, kept = "LOG", s.log.lines, min(s.log.lines, len(s.log.entries))
	}
	rowsOf := func(age int) int {
		if h.log {
			return s.log.entries[age].rows(width)
		}
		return s.chat.line(added - 1 - age).rows(width)
	}
	if !c.blank && !h.moved && added == h.seen {
		return
	}
	total := 0
	for age := range kept {
		total += rowsOf(age)
		if h.back > 0 && age < added-h.seen { // what is being read stays put
			h.back += rowsOf(age)
		}
	}
	h.seen, h.moved, h.rows = added, false, height-1
	h.back = max(0, min(h.back, total-h.rows))

	c.wipe()
	p := c.row(0)
	p.text("─ ", inkQuiet)
	p.text(title, inkHeading)
	if total-h.back > h.rows {
		drawMore(c, &p, "  ↑ earlier", func() { h.turn(1) })
	}
	if h.back > 0 {
		drawMore(c, &p, "  ↓ later", func() { h.turn(-1) })
	}
	p.x++
	p.repeat('─', p.room(), inkQuiet)
	c.within(screen.Rect{X: 1, Y: 1, W: width, H: h.rows}, func(c *canvas) {
		for age, y := 0, h.rows+h.back; age < kept && y > 0; age++ {
			switch y -= rowsOf(age); {
			case y >= h.rows:
			case h.log:
				s.log.entries[age].draw(c, y)
			default:
				s.chat.line(added-1-age).draw(c, y)
			}
		}
	})
}
