package console

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/kit"
)

// PollInterval is how often the console asks again for what it shows.
const PollInterval = time.Second

// pane is one screen of the console: a tab, or something opened over one.
type pane interface {
	heading() string
	// keys are what can be done here now, as the bottom lines offer it.
	keys() []hotkey
	// handle gets the input that no hotkey has taken.
	handle(tea.Msg)
	draw(*kit.Canvas)
}

// polled is a pane that asks the server for its content at every poll.
type polled interface{ poll() }

// Console is the admin console. It exists only while it is open, and it knows
// the server's commands by their names and the columns of their tables.
type Console struct {
	server *client.Server
	host   Host
	closed bool
	width  int // of the screen, as last drawn

	manual wire.Manual
	tabs   []pane
	tab    int
	over   []pane // opened over the tab, the topmost last

	status  wire.Report
	outcome wire.Line // the outcome of the last action
	undo    []string  // the command that takes it back
	history []string  // of the command line, oldest first

	feed     feed
	awaiting map[any]bool // the polls that are under way
	queued   []tea.Cmd    // for flush
	stale    bool         // whether the picture is out of date
}

// Host is the program that the console is open in.
type Host interface {
	// InWorld reports whether there is a character to return to.
	InWorld() bool
	// InDanger reports whether the warning on screen promises that Esc returns to play.
	InDanger() bool
	// Resume closes the console's page.
	Resume()
}

// New makes a console, and runs a command in it if one is given. What it
// asks of the server waits for Flush.
func New(to *client.Server, host Host, line string) *Console {
	c := &Console{server: to, host: host, awaiting: make(map[any]bool)}
	c.tabs = []pane{newTextPane(c, "Console", "Asking the server…")}
	c.checkRole(func() { c.runLine(line) })
	c.schedulePoll()
	return c
}

// Close ends the polling, and makes the next Flush end the live feed.
func (c *Console) Close() { c.closed, c.over = true, nil }

// Flush returns the requests that have been made since it was last called.
func (c *Console) Flush() tea.Cmd {
	c.syncFeed()
	cmd := tea.Batch(c.queued...)
	c.queued = nil
	return cmd
}

// requestOnce makes a request on the console's behalf.
func requestOnce[R wire.Reply](c *Console, request wire.Request, replied func(R), refused func(reason string)) {
	c.queued = append(c.queued, client.Ask(c.server, request, func(reply R) tea.Cmd {
		c.stale = true
		replied(reply)
		return c.Flush()
	}, func(refusal *wire.Refusal) {
		c.stale = true
		refused(refusal.Reason)
	}))
}

// fetch is requestOnce for what is asked over and over. Each asker has one request
// under way at most, so a slow server is not asked ever more.
func fetch[R wire.Reply, A any](c *Console, asker *A, request wire.Request, replied func(R)) {
	if c.awaiting[asker] {
		return
	}
	c.awaiting[asker] = true
	requestOnce(c, request, func(reply R) {
		delete(c.awaiting, asker)
		replied(reply)
	}, func(reason string) {
		delete(c.awaiting, asker)
		c.outcome = wire.Line{Tone: wire.Refused, Text: reason}
		c.checkRole(func() {})
	})
}

func (c *Console) schedulePoll() {
	c.queued = append(c.queued, c.server.After(PollInterval, func() {
		if !c.closed {
			c.poll()
			c.schedulePoll()
		}
	}))
}

func (c *Console) poll() {
	if c.manual.Role == wire.NoRole {
		return
	}
	fetch(c, &c.status, wire.Command{Args: []string{"status"}}, func(r wire.Report) {
		c.status = r
		if r.Text != "" { // a warning that the figures are partial
			c.outcome = wire.Line{Tone: wire.Refused, Text: r.Text}
		}
	})
	if p, ok := c.backdrop().(polled); ok {
		p.poll()
	}
}

// checkRole fits the console to what the server now allows. With no role,
// nothing is left of it but the refusal.
func (c *Console) checkRole(then func()) {
	requestOnce(c, wire.ListCommands{}, func(manual wire.Manual) {
		changed := manual.Role != c.manual.Role
		c.manual = manual
		if changed {
			c.tabs = c.offeredTabs()
			c.turnTo(0)
		}
		then()
	}, func(reason string) {
		*c = Console{server: c.server, host: c.host, closed: c.closed, feed: c.feed, awaiting: c.awaiting, stale: true}
		c.tabs = []pane{newTextPane(c, "Refused", sanitizeLines(reason))}
	})
}

func (c *Console) offeredTabs() []pane {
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
		{"reports", reportsTab(c)},
	} {
		if c.may(tab.needs) {
			tabs = append(tabs, tab.pane)
		}
	}
	return tabs
}

// may reports whether the role allows a command.
func (c *Console) may(name string) bool {
	return slices.ContainsFunc(c.manual.Commands, func(u wire.Usage) bool { return u.Name == name && u.Role <= c.manual.Role })
}

// top is the pane that has the keys.
func (c *Console) top() pane {
	if len(c.over) > 0 {
		return c.over[len(c.over)-1]
	}
	return c.tabs[c.tab]
}

// backdrop is the topmost pane that fills the console.
func (c *Console) backdrop() pane {
	for _, p := range slices.Backward(c.over) {
		if _, ok := p.(popup); !ok {
			return p
		}
	}
	return c.tabs[c.tab]
}

func (c *Console) typing() bool {
	_, is := c.top().(popup)
	return is
}

// Field returns the line of text that keys go to, or nil.
func (c *Console) Field() *kit.Field {
	switch top := c.top().(type) {
	case *commandForm:
		return top.lines[top.focus].typed
	case *searchLine:
		return top.line
	case *commandLine:
		return top.line
	}
	return nil
}

func (c *Console) push(p pane) { c.over = append(c.over, p) }

// dismiss closes a pane, if it is open, and all that are over it.
func (c *Console) dismiss(p pane) {
	if i := slices.Index(c.over, p); i >= 0 {
		c.over = slices.Delete(c.over, i, len(c.over))
	}
}

func (c *Console) turnTo(tab int) {
	c.tab, c.over = (tab+len(c.tabs))%len(c.tabs), nil
	c.poll()
}

// back closes the topmost pane. It closes the whole console if there is none,
// or if the warning on screen promises that Esc returns to play.
func (c *Console) back() {
	switch {
	case c.host.InWorld() && (len(c.over) == 0 || c.host.InDanger()):
		c.host.Resume()
	case len(c.over) == 0:
		c.server.End(&wire.Farewell{Reason: "The console is closed."})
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
func (c *Console) hotkeys() []hotkey {
	keys := c.top().keys()
	if !c.typing() && c.manual.Role != wire.NoRole {
		if undo := c.undo; undo != nil {
			keys = append(keys, hotkey{"u", "Undo", undo[0], func() { c.run(undo...) }})
		}
		if c.reportsWaiting() > 0 && c.tabs[c.tab].heading() != reportsTitle {
			keys = append(keys, hotkey{"!", reportsTitle, "reports", c.turnToReports})
		}
		keys = append(keys, hotkey{":", "Command", "", c.openLine}, hotkey{"?", "Help", "", c.openManual})
	}
	leave := hotkey{"Esc", "Back", "", c.back}
	switch {
	case c.typing():
		leave.label = "Cancel"
	case len(c.over) > 0:
	case c.host.InWorld():
		leave.label = "Play"
	default:
		leave.label = "Quit"
	}
	return slices.DeleteFunc(append(keys, leave), func(k hotkey) bool { return k.needs != "" && !c.may(k.needs) })
}

// Update takes a key, a paste, a click or the wheel.
func (c *Console) Update(msg tea.Msg) tea.Cmd {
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
	if kit.IsEnter(msg) {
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
func (c *Console) clicking(do func()) kit.Action {
	return kit.ActionFunc(func() tea.Cmd {
		c.stale = true
		do()
		return nil
	})
}
