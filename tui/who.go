package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

const whoWidth = 38

// whoList is the page of who is online. It draws only the rows on screen, so a
// thousand players cost no more than ten.
type whoList struct {
	all, found []wire.Listing
	waiting    string // shown until the server has answered
	search     *field

	chosen, top, visible int
	stale                bool
}

// openWho opens at once, and fills in when the server has answered.
func openWho(m *model, _ string) tea.Cmd {
	list := &whoList{waiting: asking, search: newField(20)}
	m.open(page{stage: list, update: list.update, field: func() *field { return list.search }, footer: keyBar(
		keyLabel{"Esc", "Back to the game", backCommand}, keyLabel{"Enter", "Choose", ""}, keyLabel{"↑↓", "Move", ""},
	)})
	return ask(m, wire.Who{}, func(roll wire.Roll) tea.Cmd {
		list.all, list.waiting = roll.Players, ""
		list.find()
		return nil
	}, func(refusal *wire.Refusal) { list.waiting, list.stale = refusal.Reason, true })
}

func (l *whoList) find() {
	l.found, l.chosen, l.stale = l.all, 0, true
	if part := strings.ToLower(strings.TrimSpace(l.search.input.Value())); part != "" {
		l.found = nil
		for _, player := range l.all {
			if strings.Contains(strings.ToLower(player.Name), part) {
				l.found = append(l.found, player)
			}
		}
	}
}

func (l *whoList) update(m *model, msg tea.Msg) tea.Cmd {
	if _, click := msg.(tea.MouseClickMsg); click {
		return nil
	}
	l.stale = true
	switch press, _ := msg.(tea.KeyPressMsg); {
	case isEnter(msg):
		if len(l.found) > 0 {
			return openPlayer(m, l.found[l.chosen].Name)
		}
	case press.Code == tea.KeyUp:
		l.chosen--
	case press.Code == tea.KeyDown:
		l.chosen++
	case press.Code == tea.KeyPgUp:
		l.chosen -= l.visible
	case press.Code == tea.KeyPgDown:
		l.chosen += l.visible
	default:
		l.search.edit(msg)
		l.find()
	}
	l.chosen = max(0, min(l.chosen, len(l.found)-1))
	return nil
}

func (l *whoList) refresh(s *state, c *canvas) {
	if !c.blank && !l.stale {
		return
	}
	l.stale = false
	c.wipe()
	width, height := c.Size()
	c.within(screen.Rect{X: (width - whoWidth) / 2, W: whoWidth, H: height}, func(c *canvas) { l.draw(c, s.view.Self.Name) })
}

func (l *whoList) draw(c *canvas, self string) {
	const firstRow = 3
	_, height := c.Size()
	for y, text := 1, l.waiting; text != ""; y++ {
		var line string
		line, text = wrap(text, whoWidth)
		c.Text(0, y, line, inkQuiet.cell)
	}
	if l.waiting != "" {
		return
	}
	p := c.row(0)
	p.text("─ ", inkQuiet)
	p.number(len(l.all), inkStrong)
	p.text(" online ", inkStrong)
	p.repeat('─', p.room(), inkQuiet)
	p = c.row(1)
	p.text("Type to find: ", inkQuiet)
	l.search.draft().draw(c.Sub(screen.Rect{X: p.x, Y: 1, W: p.room(), H: 1}), inkPlain)
	c.Text(0, 2, "  Name                    Level  Depth", inkHeading.cell)
	if len(l.found) == 0 {
		c.Text(2, firstRow, "nobody of that name", inkQuiet.cell)
	}

	l.visible = height - firstRow - 1
	l.top = min(max(l.top, l.chosen-l.visible+1), l.chosen)
	for i, player := range l.found[l.top:min(l.top+l.visible, len(l.found))] {
		p, in := c.row(firstRow+i), inkPlain
		if player.Name == self {
			in = inkSelf
		}
		if l.top+i == l.chosen {
			in = inkChosen
			p.text(">", in)
			p.repeat(' ', p.room(), in)
		}
		p.x = 2
		p.clipped(player.Name, 22, in)
		p.right(len("  Depth") + digits(player.Level))
		p.number(player.Level, in)
		p.right(digits(player.Depth))
		p.number(player.Depth, in)
		c.button(0, p.y, whoWidth, deed(func(m *model) tea.Cmd { return openPlayer(m, player.Name) }))
	}
	if left := len(l.found) - l.top - l.visible; left > 0 {
		p = c.row(height - 1)
		p.x = 2
		p.number(left, inkKey)
		drawMore(c, &p, moreBelow, func() { l.chosen, l.stale = min(l.top+2*l.visible, len(l.found))-1, true })
	}
}

// openPlayer offers what can be done about one player.
func openPlayer(m *model, name string) tea.Cmd {
	if name == m.view.Self.Name {
		return allowWatchers(m, "")
	}
	m.open(dialog(func(s *state) *wire.Party { return s.party }, func(*wire.Party, int) card {
		page := card{title: inert(name)}
		offer := func(label, command string) { page.entry(padded(inkPlain, " "+label, 24), obeying(command+" "+name)) }
		if m.inParty(name) {
			offer("Join their floor", "join")
		} else {
			offer("Invite to a party", "invite")
		}
		offer("Whisper", "w")
		offer("Watch", "watch")
		if m.inParty(name) && m.leadsParty() {
			offer("Make leader", "leader")
			offer("Kick from the party", "kick")
		}
		offer("Ignore", "ignore")
		return page
	}))
	return nil
}
