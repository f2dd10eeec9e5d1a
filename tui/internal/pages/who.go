package pages

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/screen"
)

const whoWidth = 38

// whoList is the page of who is online. It draws only the rows on screen, so a
// thousand players cost no more than ten.
type whoList struct {
	env *Env

	all, found []wire.Listing
	waiting    string // shown until the server has answered
	search     *kit.Field

	chosen, top, visible int
	stale                bool
}

// openWho opens at once, and fills in when the server has answered.
func openWho(env *Env, _ string) tea.Cmd {
	list := &whoList{env: env, waiting: askingServer, search: kit.NewField(20)}
	env.Open(hud.Page{Stage: list, Update: list.update, Field: func() *kit.Field { return list.search }, Footer: kit.KeyBar(
		kit.KeyLabel{Key: "Esc", Label: "Back to the game", Click: kit.Back{}}, kit.KeyLabel{Key: "Enter", Label: "Choose", Click: nil}, kit.KeyLabel{Key: "↑↓", Label: "Move", Click: nil},
	)})
	return client.Ask(env.server, wire.Who{}, func(roll wire.Roll) tea.Cmd {
		list.all, list.waiting = roll.Players, ""
		list.find()
		return nil
	}, func(refusal *wire.Refusal) { list.waiting, list.stale = refusal.Reason, true })
}

func (l *whoList) find() {
	l.found, l.chosen, l.stale = l.all, 0, true
	if part := strings.ToLower(strings.TrimSpace(l.search.Text())); part != "" {
		l.found = nil
		for _, player := range l.all {
			if strings.Contains(strings.ToLower(player.Name), part) {
				l.found = append(l.found, player)
			}
		}
	}
}

func (l *whoList) update(msg tea.Msg) tea.Cmd {
	if _, click := msg.(tea.MouseClickMsg); click {
		return nil
	}
	l.stale = true
	switch press, _ := msg.(tea.KeyPressMsg); {
	case kit.IsEnter(msg):
		if len(l.found) > 0 {
			return openPlayer(l.env, l.found[l.chosen].Name)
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
		l.search.Edit(msg)
		l.find()
	}
	l.chosen = max(0, min(l.chosen, len(l.found)-1))
	return nil
}

func (l *whoList) Refresh(c *kit.Canvas) {
	if !c.Blank && !l.stale {
		return
	}
	l.stale = false
	c.Reset()
	width, height := c.Size()
	c.Within(screen.Rect{X: (width - whoWidth) / 2, W: whoWidth, H: height}, func(c *kit.Canvas) { l.draw(c, l.env.View.Self.Name) })
}

func (l *whoList) draw(c *kit.Canvas, self string) {
	const firstRow = 3
	_, height := c.Size()
	for y, text := 1, l.waiting; text != ""; y++ {
		var line string
		line, text = kit.Wrap(text, whoWidth)
		c.Text(0, y, line, kit.InkQuiet.Cell)
	}
	if l.waiting != "" {
		return
	}
	p := c.Row(0)
	p.Text("─ ", kit.InkQuiet)
	p.Number(len(l.all), kit.InkStrong)
	p.Text(" online ", kit.InkStrong)
	p.Repeat('─', p.Room(), kit.InkQuiet)
	p = c.Row(1)
	p.Text("Type to find: ", kit.InkQuiet)
	l.search.Draft().Draw(c.Sub(screen.Rect{X: p.X, Y: 1, W: p.Room(), H: 1}), kit.InkPlain)
	c.Text(0, 2, "  Name                    Level  "+depthHeading(l.env.Words), kit.InkHeading.Cell)
	if len(l.found) == 0 {
		c.Text(2, firstRow, "nobody of that name", kit.InkQuiet.Cell)
	}

	l.visible = height - firstRow - 1
	l.top = min(max(l.top, l.chosen-l.visible+1), l.chosen)
	for i, player := range l.found[l.top:min(l.top+l.visible, len(l.found))] {
		p, in := c.Row(firstRow+i), kit.InkPlain
		if player.Name == self {
			in = kit.InkSelf
		}
		if l.top+i == l.chosen {
			in = kit.InkChosen
			p.Text(">", in)
			p.Repeat(' ', p.Room(), in)
		}
		p.X = 2
		p.Clipped(player.Name, 22, in)
		if room := p.Room() - len(" Level  Depth"); realmOf(l.env.Words, player) != "" && room > len(" ()") {
			p.Clipped(" ("+realmOf(l.env.Words, player)+")", room, in)
		}
		p.Right(len("  Depth") + kit.Digits(player.Level))
		p.Number(player.Level, in)
		p.Right(kit.Digits(player.Depth))
		p.Number(player.Depth, in)
		c.Button(0, p.Y, whoWidth, kit.ActionFunc(func() tea.Cmd { return openPlayer(l.env, player.Name) }))
	}
	if left := len(l.found) - l.top - l.visible; left > 0 {
		p = c.Row(height - 1)
		p.X = 2
		p.Number(left, kit.InkKey)
		kit.DrawMore(c, &p, kit.MoreBelow, func() { l.chosen, l.stale = min(l.top+2*l.visible, len(l.found))-1, true })
	}
}

// realmOf names where a player is, unless that is the campaign's main way.
func realmOf(words *wire.Vocabulary, player wire.Listing) string {
	if player.Delving {
		return words.Text("{delving|{delve}}")
	}
	return player.Branch
}

// openPlayer offers what can be done about one player.
func openPlayer(env *Env, name string) tea.Cmd {
	if name == env.View.Self.Name {
		return allowWatchers(env, "")
	}
	env.Open(dialog(env, func(s *client.State) *wire.Party { return s.Party }, func(*wire.Party, int) kit.Card {
		page := kit.Card{Title: kit.Sanitize(name)}
		offer := func(label, command string) {
			page.AddEntry(kit.Padded(kit.InkPlain, " "+label, 24), closeAndRun(env, command+" "+name))
		}
		if !env.InParty(name) {
			offer("Invite to a party", "invite")
		} else if inCampaign(env) {
			offer(env.Words.Text("Join their {floor}"), "join")
		}
		if hasTrade(env) && slices.Contains(playersInSight(env.View), name) {
			offer("Trade", "trade")
		}
		offer("Whisper", "w")
		offer("Watch", "watch")
		if env.InParty(name) && env.LeadsParty() {
			offer("Make leader", "leader")
			offer("Kick from the party", "kick")
		}
		offer("Ask to be friends", "friend")
		offer("Ignore", "ignore")
		offer("Report", "report")
		return page
	}))
	return nil
}

// OpenPlayer offers what can be done about one player.
func (env *Env) OpenPlayer(name string) tea.Cmd { return openPlayer(env, name) }

// depthHeading heads a column of depths, which is five wide.
func depthHeading(words *wire.Vocabulary) string {
	heading := words.Text("{Depth}")
	if screen.Width(heading) > 5 {
		heading = words.Text("{D}")
	}
	return strings.Repeat(" ", 5-screen.Width(heading)) + heading
}
