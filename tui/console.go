package tui

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
)

// consoleBeat is how often the console asks again for what it shows.
const consoleBeat = time.Second

// pane is one screen of the console: a tab, or something opened over one.
type pane interface {
	heading() string
	// keys are what can be done here now, as the bottom lines offer it.
	keys() []hotkey
	// handle gets the input that no hotkey has taken.
	handle(tea.Msg)
	draw(*canvas)
}

// polled is a pane that asks the server for its content on every beat.
type polled interface{ poll() }

// console is the admin console. It exists only while it is open, and it knows
// the server's commands by their names and the columns of their tables.
type console struct {
	m      *model
	manual wire.Manual
	tabs   []pane
	tab    int
	over   []pane // opened over the tab, the topmost last

	status  wire.Report
	said    wire.Line // the outcome of the last action
	undo    []string  // the command that takes it back
	history []string  // of the command line, oldest first

	feed     feed
	awaiting map[any]bool // the polls that are under way
	queued   []tea.Cmd    // for flush
	stale    bool         // whether the picture is out of date
}

// openConsole opens the console, and runs a command in it if one is given.
func openConsole(m *model, line string) tea.Cmd {
	if m.narrator != nil {
		const advice = "The console is drawn, not read out. ssh HOST admin help lists the same commands in plain lines."
		if m.refuse(advice); m.view == nil {
			m.end(&wire.Farewell{Reason: advice})
		}
		return nil
	}
	c := &console{m: m, awaiting: make(map[any]bool)}
	c.tabs = []pane{newReader(c, "Console", "Asking the server…")}
	m.console = c
	m.open(page{stage: c, update: c.update, field: c.field})
	c.checkRole(func() { c.runLine(line) })
	c.beat()
	return nil
}

// tendConsole sends off what the console has asked for, and lets it go once its
// page has closed, whatever closed it.
func (m *model) tendConsole(then tea.Cmd) tea.Cmd {
	c := m.console
	if c == nil {
		return then
	}
	if m.page.stage != panel(c) {
		m.console, c.over = nil, nil
	}
	return tea.Batch(then, c.flush())
}

func (c *console) flush() tea.Cmd {
	c.tune()
	cmd := tea.Batch(c.queued...)
	c.queued = nil
	return cmd
}

// consult makes a request on the console's behalf.
func consult[R wire.Reply](c *console, request wire.Request, replied func(R), refused func(reason string)) {
	c.queued = append(c.queued, ask(c.m, request, func(reply R) tea.Cmd {
		c.stale = true
		replied(reply)
		return c.flush()
	}, func(refusal *wire.Refusal) {
		c.stale = true
		refused(refusal.Reason)
	}))
}

// fetch is consult for what is asked over and over. Each asker has one request
// under way at most, so a slow server is not asked ever more.
func fetch[R wire.Reply, A any](c *console, asker *A, request wire.Request, replied func(R)) {
	if c.awaiting[asker] {
		return
	}
	c.awaiting[asker] = true
	consult(c, request, func(reply R) {
		delete(c.awaiting, asker)
		replied(reply)
	}, func(reason string) {
		delete(c.awaiting, asker)
		c.said = wire.Line{Tone: wire.Refused, Text: reason}
		c.checkRole(func() {})
	})
}

func (c *console) beat() {
	ended := c.m.server.ctx.Done()
	c.queued = append(c.queued, func() tea.Msg {
		select {
		case <-ended:
			return nil
		case <-time.After(consoleBeat):
		}
		return answer(func() tea.Cmd {
			if c.m.console == c {
				c.poll()
				c.beat()
			}
			return nil
		})
	})
}

func (c *console) poll() {
	if c.manual.Role == wire.NoRole {
		return
	}
	fetch(c, &c.status, wire.Command{Args: []string{"status"}}, func(r wire.Report) {
		if c.status = r; r.Text != "" { // a warning that the figures are partial
			c.said = wire.Line{Tone: wire.Refused, Text: r.Text}
		}
	})
	if p, ok := c.backdrop().(polled); ok {
		p.poll()
	}
}

// checkRole fits the console to what the server now allows. With no role,
// nothing is left of it but the refusal.
func (c *console) checkRole(then func()) {
	consult(c, wire.ListCommands{}, func(manual wire.Manual) {
		changed := manual.Role != c.manual.Role
		if c.manual = manual; changed {
			c.tabs = c.offeredTabs()
			c.turnTo(0)
		}
		then()
	}, func(reason string) {
		*c = console{m: c.m, feed: c.feed, awaiting: c.awaiting, stale: true}
		c.tabs = []pane{newReader(c, "Refused", inertLines(reason))}
	})
}

func (c *console) offeredTabs() []pane {
	var tabs []pane
	for _, tab := range []struct {
		needs string
		pane  pane
	}{
		{"status", &dashboard{c: c}},
		{"players", playersTab(c)},
		{"bans", sanctionsTab(c, "Bans", "ban")},
		{"mutes", sanctionsTab(c, "Mutes", "mute")},
		{"zones", zonesTab(c)},
		{"coverage", coverageTab(c)},
		{"announce", &serverTab{c}},
		{"audit", auditTab(c)},
	} {
		if c.may(tab.needs) {
			tabs = append(tabs, tab.pane)
		}
	}
	return tabs
}

// may reports whether the role allows a command.
func (c *console) may(name string) bool {
	return slices.ContainsFunc(c.manual.Commands, func(u wire.Usage) bool { return u.Name == name && u.Role <= c.manual.Role })
}

// top is the pane that has the keys.
func (c *console) top() pane {
	if len(c.over) > 0 {
		return c.over[len(c.over)-1]
	}
	return c.tabs[c.tab]
}

// backdrop is the topmost pane that fills the console.
func (c *console) backdrop() pane {
	for _, p := range slices.Backward(c.over) {
		if _, ok := p.(popup); !ok {
			return p
		}
	}
	return c.tabs[c.tab]
}

func (c *console) typing() bool {
	_, is := c.top().(popup)
	return is
}

// field returns the line of text that keys go to, or nil.
func (c *console) field() *field {
	switch top := c.top().(type) {
	case *orderForm:
		return top.lines[top.focus].typed
	case *searchLine:
		return top.line
	case *commandLine:
		return top.line
	}
	return nil
}

func (c *console) push(p pane) { c.over = append(c.over, p) }

// dismiss closes a pane, if it is open, and all that are over it.
func (c *console) dismiss(p pane) {
	if i := slices.Index(c.over, p); i >= 0 {
		c.over = slices.Delete(c.over, i, len(c.over))
	}
}

func (c *console) turnTo(tab int) {
	c.tab, c.over = (tab+len(c.tabs))%len(c.tabs), nil
	c.poll()
}

// back closes the topmost pane. It closes the whole console if there is none,
// or if the warning on screen promises that Esc returns to play.
func (c *console) back() {
	switch m := c.m; {
	case m.view != nil && (len(c.over) == 0 || strings.Contains(readWarning(&m.state).text, "Esc")):
		m.resume()
	case len(c.over) == 0:
		m.end(&wire.Farewell{Reason: "The console is closed."})
	default:
		if search, ok := c.top().(*searchLine); ok {
			search.cancel()
		}
		c.dismiss(c.top())
	}
}

// hotkey is a key that does something, and can be clicked.
type hotkey struct {
	key, label string
	needs      string // the command that the role must allow, if any
	do         func() // nil if it is only a reminder
}

// hotkeys are the top pane's and then the console's own, as far as the role goes.
func (c *console) hotkeys() []hotkey {
	keys := c.top().keys()
	if !c.typing() && c.manual.Role != wire.NoRole {
		if undo := c.undo; undo != nil {
			keys = append(keys, hotkey{"u", "Undo", undo[0], func() { c.run(undo...) }})
		}
		keys = append(keys, hotkey{":", "Command", "", c.openLine}, hotkey{"?", "Help", "", c.openManual})
	}
	leave := hotkey{"Esc", "Back", "", c.back}
	switch {
	case c.typing():
		leave.label = "Cancel"
	case len(c.over) > 0:
	case c.m.view != nil:
		leave.label = "Play"
	default:
		leave.label = "Quit"
	}
	return slices.DeleteFunc(append(keys, leave), func(k hotkey) bool { return k.needs != "" && !c.may(k.needs) })
}

func (c *console) update(_ *model, msg tea.Msg) tea.Cmd {
	c.stale = true
	key := keyName(msg)
	for _, k := range c.hotkeys() {
		if k.do != nil && strings.EqualFold(k.key, key) {
			k.do()
			return nil
		}
	}
	switch {
	case c.typing():
		c.top().handle(msg)
	case key == "tab":
		c.turnTo(c.tab + 1)
	case key == "shift+tab":
		c.turnTo(c.tab - 1)
	case len(key) == 1 && key[0] >= '1' && int(key[0]-'1') < len(c.tabs):
		c.turnTo(int(key[0] - '1'))
	default:
		c.top().handle(msg)
	}
	return nil
}

// keyName is Bubble Tea's name for a key, with the wheel as the arrows.
func keyName(msg tea.Msg) string {
	if isEnter(msg) {
		return "enter"
	}
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return msg.String()
	case tea.MouseWheelMsg:
		return strings.TrimPrefix(msg.Button.String(), "wheel")
	}
	return ""
}

// clicking makes something that the console does into a button's action.
func (c *console) clicking(do func()) action {
	return deed(func(*model) tea.Cmd {
		c.stale = true
		do()
		return nil
	})
}

// openWhoAmI shows anyone how the server sees them.
func openWhoAmI(m *model, _ string) tea.Cmd {
	return openFetched(m, "Who you are", wire.WhoAmI{}, func(page *card, who wire.Credentials, width int) {
		key := inert(who.Key)
		if key == "" {
			key = "none: you came without an SSH key"
		}
		page.paragraph("Name  "+inert(who.Name), width, inkPlain)
		page.paragraph("Key   "+key, width, inkPlain)
		page.paragraph("Role  "+who.Role.String(), width, inkPlain)
		if who.Role != wire.NoRole {
			page.paragraph("/admin opens the console.", width, inkQuiet)
		}
	})
}
