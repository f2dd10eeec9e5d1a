package tui

import (
	"context"
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/screen"
)

// state is all that panels may read.
type state struct {
	view   *wire.View // nil until the player is in the world
	online int
	log    logbook
	clock  clock
	skills skills
	busy   bool // whether a page has the keys that would move the player

	device
	social
	settings preferences

	stairs  stairFinder
	impact  impact // the latest on this floor
	metBoss bool   // whether the layout has a row for this floor's boss
	learned string // an ability that the player has yet to look up

	goalRows   int        // that the layout has for the goal
	gloryUntil wire.Tick  // when the flourish for a new level ends
	wonAt      wire.Tick  // when the ending came; hits until then are no cause for alarm
	weighed    belongings // as the player last saw them in the open bag
	wearing    uint32     // the number of the last intent to wear an upgrade
	nominee    int        // how often a master looter has turned to the next name

	// floorMap outlives pages and layouts, so that it keeps its place.
	floorMap mapPanel
}

// page is what has the keyboard: the title, play itself, or a screen opened
// from play. There is one at a time, so Esc never has far to go.
type page struct {
	// stage is drawn in the map's place.
	stage panel
	// spoken puts the page in words, if its stage cannot.
	spoken spoken
	// footer, if not nil, is drawn in place of the bottom line.
	footer panel
	// wide asks for the sidebars' room too. Health moves to the top line.
	wide bool
	// typing gives chat the log's rows, where the two share them.
	typing bool
	// field, if not nil, returns the line of text that keys go to, or nil.
	field func() *field
	// watching shows the watched player's view, whatever the stage.
	watching bool
	// selectable turns the mouse off, so that the terminal can select text.
	selectable bool
	// update gets the keys, pastes and clicks that nothing else has taken.
	update func(*model, tea.Msg) tea.Cmd
	// scroll, if not nil, takes update's place for the arrows that the wheel stands for.
	scroll func(*model, tea.Msg) tea.Cmd
	// lasts, if not nil, ties the page to a place: it closes on a view that fails.
	lasts func(*wire.View) bool
}

// model is the Bubble Tea model of one connection.
type model struct {
	state
	server server
	end    context.CancelCauseFunc // ends the program, for the given reason

	first  func(*model) tea.Cmd // opens the first page
	page   page
	opener *command // what opened the page, and closes it if given again

	deathCard page // made when the player falls
	// deferred, if not nil, opens a page that came while the player was typing.
	deferred func()

	console *console // nil unless it is open

	grid    *screen.Grid
	painter screen.Painter
	layout  []*canvas // nil when it must be arranged afresh
	live    []*canvas // those of layout that can change
	alarm   alarm

	narrator *narrator   // nil but in the plain mode
	burst    input.Burst // how the present keys came
	pastedAt time.Time   // when a line that is taken for a paste last came
	repeats  repeatGuard
}

func newModel(ctx context.Context, end context.CancelCauseFunc, link Link, painter screen.Painter, size Size) *model {
	return &model{
		state:   state{social: social{party: &wire.Party{}}},
		server:  server{ctx: ctx, link: link},
		end:     end,
		first:   openTitle,
		grid:    screen.NewGrid(screen.ClampSize(size.Width, size.Height)),
		painter: painter,
	}
}

// Init implements tea.Model.
func (m *model) Init() tea.Cmd {
	defer endOnPanic(m.end)
	cmd := m.tendConsole(m.first(m))
	m.frame(time.Now())
	return cmd
}

// Update implements tea.Model. It also paints, since there is no renderer.
func (m *model) Update(msg tea.Msg) (same tea.Model, cmd tea.Cmd) {
	same = m // even after a panic
	defer endOnPanic(m.end)
	now := time.Now()
	m.clock.advance(now)
	switch msg := msg.(type) {
	case wire.Update:
		cmd = m.receive(msg, now)
	case input.Burst:
		m.seeBurst(msg, now)
		return m, nil
	case tea.KeyPressMsg:
		before, knew := m.server.sent, m.skills
		if press, heeded := m.unpasted(msg); heeded {
			cmd = m.pressEach(press, now)
		}
		if m.server.sent != before && m.server.last == wire.Move && !m.busy && m.layout != nil && m.skills == knew {
			return m, cmd // a step changes nothing until its answer comes, so it needs no frame
		}
	case tea.MouseClickMsg:
		cmd = m.clickOnce(msg, now)
	case tea.PasteMsg:
		cmd = m.page.update(m, msg)
	case tea.MouseWheelMsg:
		cmd = m.wheel(msg)
	case Size:
		m.resize(msg)
	case answer:
		cmd = msg()
	case alarmRang:
		m.alarm.rang()
	}
	m.openDeferred()
	cmd = m.tendConsole(m.stopWatching(cmd))
	m.frame(now)
	return m, cmd
}

// View implements tea.Model. The picture is in the grid instead.
func (*model) View() tea.View { return tea.View{} }

func (m *model) receive(update wire.Update, now time.Time) (cmd tea.Cmd) {
	if update.View != nil {
		m.see(update.View, now)
	}
	m.seeWatched(update.Watched, now)
	m.console.receive(update)
	for _, event := range update.Events {
		m.receiveSocial(event)
		switch event := event.(type) {
		case wire.Line:
			m.log.add(event)
		case wire.Census:
			m.online = event.Online
		case wire.Visit:
			if m.view != nil {
				cmd = openVisit(m, event)
			}
		case wire.Ending:
			if m.view != nil {
				m.interrupt(func() { openEnding(m, event) })
			}
		}
	}
	if m.view == nil {
		return cmd
	}
	cmd = tea.Batch(cmd, m.resumeWatching())
	m.teachDodging()
	if m.page.lasts != nil && !m.page.lasts(m.view) {
		m.resume()
	}
	return cmd
}

// see takes the newest view.
func (m *model) see(view *wire.View, now time.Time) {
	old := m.view
	m.view = view
	m.clock.set(view.Now, now)
	m.skills.observe(view)
	if !view.Continues(old) {
		// Nothing is kept that counts in the last floor's ticks, ids or tiles.
		m.impact, m.metBoss, m.layout = impact{}, false, nil
		m.gloryUntil, m.wonAt = 0, 0
		m.floorMap.recentre()
	} else {
		m.impact.observe(old, view)
	}
	if old != nil {
		m.noteLearned(old)
		m.noteLevel(old)
		m.noteVitals(old)
	}
	if old == nil || old.Self.Goal != view.Self.Goal {
		if rows := goalRows(view.Self.Goal); rows != m.goalRows {
			m.goalRows, m.layout = rows, nil
		}
	}
	// The row stays once it is made, or the map would jump whenever the boss
	// passed behind a pillar.
	if !m.metBoss && bossIn(view) != nil {
		m.metBoss, m.layout = true, nil
	}
	if old == nil || (old.Self.Death == nil) != (view.Self.Death == nil) {
		m.seeLifeChange(old == nil)
	}
}

// seeLifeChange turns to play or to the death card. A line that is being typed stays open.
func (m *model) seeLifeChange(first bool) {
	if m.dead() {
		m.deathCard = deathPage()
	}
	switch {
	case first || !m.takesText():
		m.resume()
	case m.page.typing:
		m.page.stage, m.page.watching, m.layout = m.home().stage, false, nil
	}
}

func (s *state) dead() bool { return s.view != nil && s.view.Self.Death != nil }

func (m *model) press(press tea.KeyPressMsg) (cmd tea.Cmd) {
	sent := m.server.sent
	switch key := input.GameKey(press); {
	case key == "ctrl+c":
		cmd = leave(m)
	case key == "ctrl+l":
		m.painter.Repaint()
	case key == "esc" && m.busy && m.console == nil:
		m.resume()
	case m.narrator != nil:
		cmd = m.narrator.press(m, press)
	default:
		cmd = m.page.update(m, press)
	}
	if m.server.sent == sent && m.view != nil && m.server.walking(m.view) {
		m.send(wire.Intent{Kind: wire.Halt})
	}
	return cmd
}

func (m *model) click(click tea.MouseClickMsg) tea.Cmd {
	for _, c := range m.layout {
		for _, b := range c.buttons {
			if b.area.Contains(click.X, click.Y) {
				return b.action.perform(m)
			}
		}
	}
	return m.page.update(m, click)
}

func (m *model) resize(size Size) {
	m.grid.Resize(screen.ClampSize(size.Width, size.Height))
	m.layout = nil
	// Even at the same clamped size, the terminal may have moved its text.
	m.painter.Repaint()
}

// open gives the keys to a page, until Esc or resume.
func (m *model) open(p page) {
	m.page, m.opener, m.layout = p, nil, nil
	m.busy = m.view != nil
	m.painter.SetMouse(!p.selectable)
}

// home is the page of play, or the death card if there is no playing.
func (m *model) home() page {
	if m.dead() {
		return m.deathCard
	}
	return page{stage: &m.floorMap, update: updatePlay}
}

// resume closes whatever is open.
func (m *model) resume() {
	m.open(m.home())
	m.busy = false
}

func (m *model) refresh(canvases []*canvas) {
	for _, c := range canvases {
		c.panel.refresh(&m.state, c)
		c.blank = false
	}
}

// frame draws what has changed and sends it.
func (m *model) frame(now time.Time) {
	if m.watch != nil {
		m.watch.clock.advance(now)
	}
	if m.narrator != nil {
		m.narrator.frame(m)
	} else if m.layout == nil {
		m.grid.All().Clear()
		m.layout = arrange(m)
		m.refresh(m.layout)
		m.live = slices.DeleteFunc(slices.Clone(m.layout), func(c *canvas) bool { _, once := c.panel.(fixed); return once })
	} else {
		m.refresh(m.live)
	}
	m.describeControls()
	if err := m.painter.Paint(m.grid); err != nil {
		m.end(fmt.Errorf("write to the terminal: %w", err))
	}
	m.alarm.set(m.nextChange(), now)
}
