package pages

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/client"
	"example.com/undercroft/tui/internal/hud"
	"example.com/undercroft/tui/internal/input"
	"example.com/undercroft/tui/internal/kit"
)

const (
	// skipLength is how far one key moves through a recording.
	skipLength = 10 * wire.Second
	// floorGrace is how far into a floor "the floor before" still means that, and not this one's start.
	floorGrace = 3 * wire.Second
)

// player is the page that plays a recording.
type player struct {
	*client.Playback
	env  *Env
	page *hud.Page
	back kit.Action

	opening  *wire.AskRecording // where to start afresh, until that has come
	fetching bool               // a request is under way; there is one at a time
	problem  string             // why the last was refused; nothing more is asked until a key
	lastTick time.Time          // zero while no timer runs
	status   string             // what the last key came to, in words
}

// OpenRecording plays a member's recording of a run, or with no name the likeliest.
// It starts at the start, or else so long before the end. Esc does back, if that is not nil.
func OpenRecording(env *Env, run wire.RunID, name string, last wire.Tick, back kit.Action) tea.Cmd {
	return PlayRecording(env, wire.AskRecording{Run: run, Name: name, At: -last}, back)
}

// PlayRecording is OpenRecording from any moment.
func PlayRecording(env *Env, from wire.AskRecording, back kit.Action) tea.Cmd {
	if back == nil {
		back = kit.Back{}
	}
	p := &player{Playback: client.NewPlayback(env.State), env: env, back: back, opening: &from}
	shown := func() *client.State { return p.State }
	env.Open(hud.Page{
		Stage: kit.NewStack(hud.NewInset(shown), p.timeline(), p.keyBar()), Alone: true,
		Onlooker: shown, Describer: p, Back: back, Update: p.update,
	})
	p.page = env.Page()
	return p.proceed()
}

// proceed asks for whatever the playback wants, and keeps its clock going while it plays.
func (p *player) proceed() tea.Cmd {
	if p.env.Page() != p.page {
		return nil
	}
	return tea.Batch(p.fetch(), p.setTimer())
}

func (p *player) fetch() tea.Cmd {
	at, wanted := p.Wanted()
	ask, opening := wire.AskRecording{Run: p.Part.Run, Name: p.Part.Name, At: at}, p.opening
	if opening != nil {
		ask, wanted = *opening, true
	}
	if p.fetching || p.problem != "" || !wanted {
		return nil
	}
	p.fetching = true
	return client.Ask(p.env.server, ask, func(part wire.Recording) tea.Cmd {
		p.fetching = false
		switch {
		case p.opening != opening: // another has been chosen meanwhile
		case opening == nil:
			p.Take(part)
		case ask.At < 0:
			p.opening = nil
			p.Start(part, part.Length+ask.At)
		default:
			p.opening = nil
			p.Start(part, ask.At)
		}
		return p.proceed()
	}, func(refusal *wire.Refusal) {
		p.fetching, p.problem = false, kit.Sanitize(refusal.Reason)
		if p.State != nil {
			p.opening = nil
		}
	})
}

func (p *player) setTimer() tea.Cmd {
	if !p.lastTick.IsZero() || p.State == nil || p.Paused || p.Ended() || p.Waiting() {
		return nil
	}
	p.lastTick = time.Now()
	return p.env.server.Later(wire.TickLength, func() tea.Cmd {
		p.Advance(time.Since(p.lastTick))
		p.lastTick = time.Time{}
		return p.proceed()
	})
}

func (p *player) update(msg tea.Msg) tea.Cmd {
	press, pressed := msg.(tea.KeyPressMsg)
	if !pressed {
		return nil
	}
	switch input.GameKey(press) {
	case "space", "enter":
		return p.do(p.playOrPause)
	case "a", "left", "h":
		return p.do(p.skip(-skipLength))
	case "d", "right", "l":
		return p.do(p.skip(skipLength))
	case ",":
		return p.do(p.step(-1))
	case ".":
		return p.do(p.step(1))
	case "w", "up", "k", "+":
		return p.do(func() { p.ChangeSpeed(1) })
	case "s", "down", "j", "-":
		return p.do(func() { p.ChangeSpeed(-1) })
	case "<", "pgup":
		return p.do(p.floorBefore)
	case ">", "pgdown":
		return p.do(p.floorAfter)
	case "home":
		return p.do(func() { p.Seek(0) })
	case "end":
		return p.do(func() { p.Seek(p.Part.Length - skipLength) })
	case "tab":
		return p.do(p.nextDelver)
	}
	return nil
}

// do carries out one of the viewer's orders, which may be repeated at any pace. After
// a refusal, any order tries again.
func (p *player) do(order func()) tea.Cmd {
	p.env.Repeats().Disarm()
	if p.State != nil {
		order()
		p.status = p.statusInWords()
	}
	p.problem = ""
	return p.proceed()
}

func (p *player) clicking(order func()) kit.Action {
	return kit.ActionFunc(func() tea.Cmd { return p.do(order) })
}

func (p *player) playOrPause() {
	switch {
	case p.problem != "":
	case p.Ended():
		p.Paused = false
		p.Seek(0)
	default:
		p.Paused = !p.Paused
	}
}

func (p *player) skip(by wire.Tick) func() { return func() { p.Seek(p.Position() + by) } }

func (p *player) step(by wire.Tick) func() {
	return func() {
		p.Paused = true
		p.Seek(p.Position() + by)
	}
}

// cycleSpeed is for a single button: ever faster, and then the slowest.
func (p *player) cycleSpeed() {
	if !p.ChangeSpeed(1) {
		for p.ChangeSpeed(-1) {
		}
	}
}

func (p *player) floorBefore() {
	var start wire.Tick
	for _, floor := range p.Part.Floors {
		if floor.At+floorGrace <= p.Position() {
			start = floor.At
		}
	}
	p.Seek(start)
}

func (p *player) floorAfter() {
	if i := slices.IndexFunc(p.Part.Floors, func(f wire.RecordedFloor) bool { return f.At > p.Position() }); i >= 0 {
		p.Seek(p.Part.Floors[i].At)
	}
}

// nextName is whose recording comes after this one's, or "" if there is no other.
func (p *player) nextName() string {
	names := p.Part.Names
	if len(names) < 2 {
		return ""
	}
	return names[(slices.Index(names, p.Part.Name)+1)%len(names)]
}

func (p *player) nextDelver() {
	if name := p.nextName(); name != "" {
		p.opening = &wire.AskRecording{Run: p.Part.Run, Name: name, At: p.Position()}
	}
}
