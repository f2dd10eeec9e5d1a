package console

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

// refresh draws, from the top: the tabs, a rule that says where one is, the
// pane, a rule with the last outcome, and the keys.
func (c *Console) Refresh(cv *kit.Canvas) {
	if !c.stale && !cv.Blank {
		return
	}
	c.stale = false
	cv.Reset()
	width, height := cv.Size()
	c.width = width
	keys := keyRows(c.hotkeys(), width-2)
	// Two rows are kept for keys, so that the pane does not jump as they change.
	foot := height - 1 - max(len(keys), 2)
	body := screen.Rect{X: 1, Y: 2, W: width - 2, H: foot - 2}

	c.drawTabs(cv)
	c.drawTrail(cv)
	cv.Within(body, c.backdrop().draw)
	c.drawOutcome(cv, foot)
	if c.typing() {
		cv.Buttons = cv.Buttons[:0]
		cv.Within(screen.Rect{Y: 1, W: width, H: foot}, c.top().draw)
	}
	for i, row := range keys {
		p := cv.Row(foot + 1 + i)
		p.X = 1
		for _, k := range row {
			c.drawHotkey(cv, &p, k)
			p.X += 2
		}
	}
}

func (k hotkey) width() int { return screen.Width(k.key) + 1 + screen.Width(k.label) }

// hotkeyClick is a click that counts as a choice, so that the second half of a
// double click cannot answer the question that the first one brought.
type hotkeyClick struct{ kit.Action }

func (click hotkeyClick) Perform(h kit.Host) tea.Cmd {
	h.Repeats().Arm()
	return click.Action.Perform(h)
}

func (c *Console) drawHotkey(cv *kit.Canvas, p *kit.Pen, k hotkey) {
	if k.do != nil {
		cv.Button(p.X, p.Y, k.width(), hotkeyClick{c.clicking(k.do)})
	}
	p.Text(k.key, kit.InkKey)
	p.Text(" "+k.label, kit.InkPlain)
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

// drawTabs draws each number against its name if it must, and names only the open tab if
// there is still no room to name all.
func (c *Console) drawTabs(cv *kit.Canvas) {
	if c.manual.Role == wire.NoRole {
		return
	}
	p, need := cv.Row(0), 0
	for _, tab := range c.tabs {
		need += len(" 1  ") + len(tab.heading())
	}
	roomy, snug := need <= p.Room(), need-2*len(c.tabs) <= p.Room()
	for i, tab := range c.tabs {
		number, name, start := kit.InkKey, kit.InkPlain, p.X
		if i == c.tab {
			number, name = kit.InkChosen, kit.InkChosen
		}
		pad := " "
		if snug && !roomy {
			pad = ""
		}
		p.Text(pad+strconv.Itoa(i+1)+pad, number)
		if snug || i == c.tab {
			p.Text(tab.heading()+" ", name)
		}
		cv.Button(start, 0, p.X-start, c.clicking(func() { c.turnTo(i) }))
	}
}

// drawTrail says which pane is open, and what no operator should overlook.
func (c *Console) drawTrail(cv *kit.Canvas) {
	p := cv.Row(1)
	p.Repeat('─', p.Room(), kit.InkQuiet)
	p.X = 1
	p.Text(" "+c.tabs[c.tab].heading()+" ", kit.InkHeading)
	if over := c.backdrop(); over != c.tabs[c.tab] {
		p.Text("› ", kit.InkQuiet)
		p.Text(over.heading()+" ", kit.InkStrong)
	}
	if c.manual.Role == wire.NoRole {
		return
	}
	tail, in := figureNamed(c.status, "players").Text+" online · "+c.manual.Role.String(), kit.InkPlain
	switch {
	case c.status.Figures == nil:
		tail = c.manual.Role.String()
	case c.shuttingDown():
		tail, in = "SHUTDOWN in "+figureNamed(c.status, "shutdown_in").Text, kit.InkAlarm
	case c.inMaintenance():
		tail, in = "MAINTENANCE", kit.InkHighlight
	case c.reportsWaiting() > 0:
		tail, in = english.Plural(c.reportsWaiting(), "report", "")+" · "+tail, kit.InkCaution
	}
	if need := screen.Width(tail) + 3; need <= p.Room() || in != kit.InkPlain {
		p.Right(need)
		p.Text(" "+tail+" ", in)
	}
}

func (c *Console) shuttingDown() bool {
	return figureNamed(c.status, "shutdown_in").Unit == wire.Seconds
}

func (c *Console) inMaintenance() bool { return figureNamed(c.status, "maintenance").Number != 0 }

func (c *Console) drawOutcome(cv *kit.Canvas, y int) {
	p := cv.Row(y)
	p.Repeat('─', p.Room(), kit.InkQuiet)
	if c.outcome.Text == "" {
		return
	}
	mark, in := " ✓ ", kit.InkGood
	if c.outcome.Tone == wire.Refused {
		mark, in = " ✗ ", kit.InkCaution
	}
	p.X = 1
	p.Text(mark, in)
	p.Clipped(strings.ReplaceAll(c.outcome.Text, "\n", " "), p.Room()-1, in)
	p.Text(" ", in)
}
