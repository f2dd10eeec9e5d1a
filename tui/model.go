package tui

import (
	"context"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/console"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
	"example.com/undercroft/tui/internal/narrate"
	"example.com/undercroft/tui/internal/pages"
	"example.com/undercroft/tui/internal/screen"
)

// model is the Bubble Tea model of one connection. It routes keys to the open
// page and views to the state, and ends each message in a frame.
type model struct {
	state    *client.State
	server   *client.Server
	env      *pages.Env
	floor    *hud.Map
	hud      *hud.Screen
	narrator *narrate.Narrator // nil but in the plain mode
	console  *console.Console  // nil unless it is open

	startInConsole bool
	spectated      *wire.AskRecording // nil unless the player has come only to look, at this or at toWatch
	rangAt         time.Time          // when the bell last rang
	toWatch        string             // whom to watch on entering the world, if anyone

	page      *hud.Page // has the keys
	outOfPlay hud.Page  // made when the player falls, or their run ends
	deferred  func()    // opens a page that came while the player was typing; may be nil

	grid    *screen.Grid
	painter screen.Painter
	alarm   alarm

	burst    input.Burst // how the present keys came
	pastedAt time.Time   // when a line that is taken for a paste last came
	repeats  kit.RepeatGuard
}

func newModel(ctx context.Context, end context.CancelCauseFunc, link Link, painter screen.Painter, term Terminal) *model {
	lines, plain := painter.(*screen.Lines)
	m := &model{
		state:          client.NewState(kit.Device{Touch: term.Touch, Browser: term.Browser, Plain: plain}),
		startInConsole: term.Console,
		toWatch:        term.Watch,
		page:           new(hud.Page),
		grid:           screen.NewGrid(screen.ClampSize(term.Size.Width, term.Size.Height)),
		painter:        painter,
	}
	if term.Spectate {
		m.spectated = new(term.Recording)
	}
	m.server = client.NewServer(ctx, end, link, &m.state.Skills)
	m.floor = hud.NewMap(m.state)
	m.env = pages.NewEnv(m.state, m.server, m.floor, m)
	m.hud = hud.NewScreen(m.state, m.floor, m.env)
	if plain {
		m.narrator = narrate.New(lines, m.state, m.server, m.env)
		m.env.Overrides = m.narrator.Commands()
		m.state.Skills = ^client.Skills(0) // the hints speak of the picture
	}
	return m
}

// Init implements tea.Model.
func (m *model) Init() tea.Cmd {
	defer client.EndOnPanic(m.server.End)
	var cmd tea.Cmd
	switch {
	case m.startInConsole:
		cmd = tea.Batch(m.OpenConsole(""), m.flushConsole())
	case m.spectated != nil:
		cmd = pages.Spectate(m.env, m.toWatch, *m.spectated)
	default:
		cmd = pages.OpenTitle(m.env)
	}
	m.frame(time.Now())
	return cmd
}

// Update implements tea.Model. It also paints, since there is no renderer.
func (m *model) Update(msg tea.Msg) (same tea.Model, cmd tea.Cmd) {
	same = m // even after a panic
	defer client.EndOnPanic(m.server.End)
	now := time.Now()
	m.state.Advance(now)
	switch msg := msg.(type) {
	case *wire.Update:
		cmd = m.receive(*msg, now)
	case input.Burst:
		m.seeBurst(msg, now)
		return m, nil
	case tea.KeyPressMsg:
		sent, _ := m.server.LastSent()
		opened, knew := m.page, m.state.Skills
		press, heeded := m.filterPaste(msg)
		if heeded {
			cmd = m.pressEach(press, now)
		}
		if m.steppedSince(sent) && m.narrator == nil && !m.state.Busy && m.page == opened && m.state.Skills == knew {
			return m, cmd // a step changes nothing until its answer comes, so it needs no frame
		}
	case tea.MouseClickMsg:
		cmd = m.clickOnce(msg, now)
	case tea.PasteMsg:
		cmd = m.page.Update(msg)
	case tea.MouseWheelMsg:
		cmd = m.wheel(msg)
	case Size:
		m.resize(msg)
	case client.Answer:
		cmd = msg()
	case alarmRang:
		m.alarm.rang()
	}
	m.openDeferred()
	m.env.ShowTrade()
	cmd = tea.Batch(cmd, m.env.StopWatching(), m.flushConsole())
	m.frame(now)
	return m, cmd
}

// View implements tea.Model. The picture is in the grid instead.
func (*model) View() tea.View { return tea.View{} }

func (m *model) receive(update wire.Update, now time.Time) (cmd tea.Cmd) {
	if update.View != nil {
		was := m.life()
		m.state.See(update.View, now)
		if was != m.life() {
			m.seeLifeChange(!was.inWorld)
		}
	}
	m.state.SeeWatched(update.Watched, now)
	m.console.Receive(update)
	for _, event := range update.Events {
		m.state.Record(event)
		switch event := event.(type) {
		case wire.Chat:
			m.ringFor(event, now)
		case wire.WatchEnded:
			m.env.WatchEnded(event.Reason)
		case wire.RunEnded:
			cmd = tea.Batch(cmd, m.env.RunEnded(event.ID))
		case wire.Visit:
			if m.state.View != nil {
				cmd = tea.Batch(cmd, pages.OpenVisit(m.env, event))
			}
		case wire.Grave:
			if event.Read && m.state.View != nil {
				pages.OpenGrave(m.env, event)
			}
		case wire.Ending:
			if m.state.View != nil {
				m.interrupt(func() { pages.OpenEnding(m.env, event) })
			}
		}
	}
	if m.state.View == nil {
		return cmd
	}
	if m.toWatch != "" {
		cmd = tea.Batch(cmd, pages.StartWatching(m.env, m.toWatch))
		m.toWatch = ""
	}
	m.state.TeachDodging()
	if m.page.Lasts != nil && !m.page.Lasts(m.state.View) {
		m.Resume()
	}
	return cmd
}

// frame draws what has changed and sends it.
func (m *model) frame(now time.Time) {
	if m.narrator != nil {
		m.narrator.Frame()
	} else {
		m.hud.Draw(m.grid, m.page)
	}
	m.describeControls()
	err := m.painter.Paint(m.grid)
	if err != nil {
		m.server.End(fmt.Errorf("write to the terminal: %w", err))
	}
	m.alarm.set(m.state.NextChange(), now)
}
