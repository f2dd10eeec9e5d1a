package tui

import (
	"strconv"
	"strings"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// console gives the console the screen, but for a player's health and warning.
func (a *arrangement) console(c *console) {
	const health = 24
	top := 0
	switch {
	case c.m.view == nil:
	case a.width >= health+2+minWidth:
		a.place(screen.Rect{X: 1, W: health, H: 1}, healthPanel())
		a.place(screen.Rect{X: health + 2, W: a.width - health - 2, H: 1}, noticePanel())
		top = 1
	default:
		a.head()
		a.place(screen.Rect{Y: 1, W: a.width, H: 1}, noticePanel())
		top = 2
	}
	a.place(screen.Rect{Y: top, W: a.width, H: a.height - top}, c)
}

// refresh draws, from the top: the tabs, a rule that says where one is, the
// pane, a rule with the last outcome, and the keys.
func (c *console) refresh(_ *state, cv *canvas) {
	if !c.stale && !cv.blank {
		return
	}
	c.stale = false
	cv.wipe()
	width, height := cv.Size()
	keys := keyRows(c.hotkeys(), width-2)
	// Two rows are kept for keys, so that the pane does not jump as they change.
	foot := height - 1 - max(len(keys), 2)
	body := screen.Rect{X: 1, Y: 2, W: width - 2, H: foot - 2}

	c.drawTabs(cv)
	c.drawTrail(cv)
	cv.within(body, c.backdrop().draw)
	c.drawOutcome(cv, foot)
	if c.typing() {
		cv.buttons = cv.buttons[:0]
		cv.within(screen.Rect{Y: 1, W: width, H: foot}, c.top().draw)
	}
	for i, row := range keys {
		p := cv.row(foot + 1 + i)
		p.x = 1
		for _, k := range row {
			c.drawHotkey(cv, &p, k)
			p.x += 2
		}
	}
}

func (k hotkey) width() int { return screen.Width(k.key) + 1 + screen.Width(k.label) }

func (c *console) drawHotkey(cv *canvas, p *pen, k hotkey) {
	if k.do != nil {
		cv.button(p.x, p.y, k.width(), c.clicking(k.do))
	}
	p.text(k.key, inkKey)
	p.text(" "+k.label, inkPlain)
}

func keyRows(keys []hotkey, width int) (rows [][]hotkey) {
	room := 0
	for _, k := range keys {
		if k.label == "" {
			continue
		}
		if k.width() > room {
			rows, room = append(rows, nil), width
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], k)
		room -= k.width() + 2
	}
	return rows
}

// drawTabs names only the open tab if there is no room to name all.
func (c *console) drawTabs(cv *canvas) {
	if c.manual.Role == wire.NoRole {
		return
	}
	p, need := cv.row(0), 0
	for _, tab := range c.tabs {
		need += len(" 1  ") + len(tab.heading())
	}
	roomy := need <= p.room()
	for i, tab := range c.tabs {
		number, name, start := inkKey, inkPlain, p.x
		if i == c.tab {
			number, name = inkChosen, inkChosen
		}
		p.text(" "+strconv.Itoa(i+1)+" ", number)
		if roomy || i == c.tab {
			p.text(tab.heading()+" ", name)
		}
		cv.button(start, 0, p.x-start, c.clicking(func() { c.turnTo(i) }))
	}
}

// drawTrail says which pane is open, and what no operator should overlook.
func (c *console) drawTrail(cv *canvas) {
	p := cv.row(1)
	p.repeat('─', p.room(), inkQuiet)
	p.x = 1
	p.text(" "+c.tabs[c.tab].heading()+" ", inkHeading)
	if over := c.backdrop(); over != c.tabs[c.tab] {
		p.text("› ", inkQuiet)
		p.text(over.heading()+" ", inkStrong)
	}
	if c.manual.Role == wire.NoRole {
		return
	}
	tail, in := figureNamed(c.status, "players").Text+" online · "+c.manual.Role.String(), inkPlain
	switch {
	case c.status.Figures == nil:
		tail = c.manual.Role.String()
	case c.shuttingDown():
		tail, in = "SHUTDOWN in "+figureNamed(c.status, "shutdown_in").Text, inkAlarm
	case c.inMaintenance():
		tail, in = "MAINTENANCE", inkGlory
	}
	if need := screen.Width(tail) + 3; need <= p.room() || in != inkPlain {
		p.right(need)
		p.text(" "+tail+" ", in)
	}
}

func (c *console) shuttingDown() bool {
	return figureNamed(c.status, "shutdown_in").Unit == wire.Seconds
}

func (c *console) inMaintenance() bool { return figureNamed(c.status, "maintenance").Number != 0 }

func (c *console) drawOutcome(cv *canvas, y int) {
	p := cv.row(y)
	p.repeat('─', p.room(), inkQuiet)
	if c.said.Text == "" {
		return
	}
	mark, in := " ✓ ", inkGood
	if c.said.Tone == wire.Refused {
		mark, in = " ✗ ", inkCaution
	}
	p.x = 1
	p.text(mark, in)
	p.clipped(strings.ReplaceAll(c.said.Text, "\n", " "), p.room()-1, in)
	p.text(" ", in)
}
