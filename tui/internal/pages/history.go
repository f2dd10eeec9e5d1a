package pages

import (
	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// history is the page on which chat and the log are read again.
type history struct {
	env *Env

	log   bool // rather than chat
	back  int  // rows scrolled up from the newest
	seen  int  // how many lines had been added when it was last drawn
	rows  int  // on screen
	moved bool
}

func openHistory(env *Env, _ string) tea.Cmd { return showHistory(env, !env.Chat.HasTalk()) }

func openLog(env *Env, _ string) tea.Cmd { return showHistory(env, true) }

func showHistory(env *Env, log bool) tea.Cmd {
	h := &history{env: env, log: log}
	env.Open(hud.Page{Stage: h, Wide: true, Update: h.update, Footer: kit.KeyBar(
		kit.KeyLabel{Key: "Esc", Label: "Back", Click: kit.Back{}}, kit.KeyLabel{Key: "Tab", Label: "Chat or log", Click: nil}, kit.KeyLabel{Key: "↑↓", Label: "Scroll", Click: nil}, kit.KeyLabel{Key: "PgUp PgDn", Label: "Page", Click: nil},
	)})
	return nil
}

func (h *history) update(msg tea.Msg) tea.Cmd {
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
		return h.env.SwitchPage(msg)
	}
	return nil
}

// turn goes so many pages back.
func (h *history) turn(pages int) {
	h.back += pages * (h.rows - 1)
	h.moved = true
}

func (h *history) Refresh(c *kit.Canvas) {
	s := h.env.State
	width, height := c.Size()
	width -= 2
	// Both are counted from the newest line.
	title, added, kept := "CHAT", s.Chat.Added, s.Chat.Added-s.Chat.Oldest()
	if h.log {
		title, added, kept = "LOG", s.Log.Lines, min(s.Log.Lines, len(s.Log.Entries))
	}
	rowsOf := func(age int) int {
		if h.log {
			return hud.LogRows(&s.Log.Entries[age], width)
		}
		return hud.ChatRows(s.Chat.Line(added-1-age), width)
	}
	if !c.Blank && !h.moved && added == h.seen {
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

	c.Reset()
	p := c.Row(0)
	p.Text("─ ", kit.InkQuiet)
	p.Text(title, kit.InkHeading)
	if total-h.back > h.rows {
		kit.DrawMore(c, &p, "  ↑ earlier", func() { h.turn(1) })
	}
	if h.back > 0 {
		kit.DrawMore(c, &p, "  ↓ later", func() { h.turn(-1) })
	}
	p.X++
	p.Repeat('─', p.Room(), kit.InkQuiet)
	c.Within(screen.Rect{X: 1, Y: 1, W: width, H: h.rows}, func(c *kit.Canvas) {
		for age, y := 0, h.rows+h.back; age < kept && y > 0; age++ {
			y -= rowsOf(age)
			switch {
			case y >= h.rows:
			case h.log:
				hud.DrawLogEntry(&s.Log.Entries[age], c, y)
			default:
				hud.DrawChat(s.Chat.Line(added-1-age), c, y)
			}
		}
	})
}
