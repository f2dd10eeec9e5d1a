package tui

import (
	"context"
	"sync"

	tea "charm.land/bubbletea/v2"
)

// driver lets whichever goroutine has a message update the model, one at a time.
// Handing each key and each view to Bubble Tea's goroutine would wake it, and two
// more behind it that have nothing to do. The program still starts the model, and
// runs its commands.
type driver struct {
	ctx         context.Context
	program     *tea.Program
	started     sync.WaitGroup // done once the model has drawn its first frame, or never will
	markStarted func()

	mu    sync.Mutex
	model *model
}

func newDriver(ctx context.Context, m *model) *driver {
	d := &driver{ctx: ctx, model: m}
	d.started.Add(1)
	d.markStarted = sync.OnceFunc(d.started.Done)
	m.alarm.ring = func() { d.program.Send(alarmRang{}) } // a timer's new goroutine would have to grow its stack to draw
	return d
}

// Init implements tea.Model.
func (d *driver) Init() tea.Cmd {
	d.mu.Lock()
	defer d.mu.Unlock()
	defer d.markStarted()
	return d.model.Init()
}

// Update implements tea.Model. Once the context has ended, it leaves the model alone.
func (d *driver) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.ctx.Err() != nil {
		return d, nil
	}
	_, cmd := d.model.Update(msg)
	return d, cmd
}

// View implements tea.Model. The picture is in the grid instead.
func (*driver) View() tea.View { return tea.View{} }

// send updates the model on the caller's goroutine, and returns when that is done.
func (d *driver) send(msg tea.Msg) {
	d.started.Wait()
	if _, cmd := d.Update(msg); cmd != nil {
		d.program.Send(tea.BatchMsg{cmd})
	}
}

// stop waits for an update that is under way. The context must have ended.
func (d *driver) stop() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.markStarted()
	d.model.alarm.stop()
}
