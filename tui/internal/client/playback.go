package client

import (
	"time"

	"example.com/undercroft/game/wire"
)

// fetchAhead is how long before the end of a part, in real time, the next is wanted.
const fetchAhead = 5 * time.Second

// speeds are those of a playback, in hundredths.
var speeds = [...]int{25, 50, 100, 200, 400, 800, 1600}

const usualSpeed = 2 // in speeds

// Playback plays a recording into a state of its own. It neither asks for parts nor
// reads a clock: its owner says how much time has passed, and gives it what it wants.
type Playback struct {
	// State is what the recorded player knew at the position. It is nil until a part
	// has come, and is replaced at each jump.
	State  *State
	Part   wire.Recording // that State was filled from
	Paused bool

	viewer   *State
	position time.Duration
	speed    int
	played   int             // of the part's frames
	next     *wire.Recording // the part after it, once that has come
}

// NewPlayback makes a playback that shows things as a viewer likes them.
func NewPlayback(viewer *State) *Playback { return &Playback{viewer: viewer, speed: usualSpeed} }

// Position is how far it has got.
func (p *Playback) Position() wire.Tick { return wire.Tick(p.position / wire.TickLength) }

// Ended reports whether it has got to the end.
func (p *Playback) Ended() bool { return p.State != nil && p.Position() >= p.Part.Length }

// Speed is in hundredths of the real one.
func (p *Playback) Speed() int { return speeds[p.speed] }

// ChangeSpeed goes up or down by some steps, and reports whether there was room to.
func (p *Playback) ChangeSpeed(steps int) bool {
	was := p.speed
	p.speed = min(max(p.speed+steps, 0), len(speeds)-1)
	return p.speed != was
}

// Start takes a part of any recording, and shows the moment in it that is nearest to one.
func (p *Playback) Start(part wire.Recording, at wire.Tick) {
	p.Part, p.next = part, nil
	p.position = min(max(at, part.Start), part.End).Duration()
	p.State, p.played = p.viewer.onlooker(), 0
	p.playFrames()
}

// Seek moves to a moment. If that is in another part, the picture waits for it.
func (p *Playback) Seek(to wire.Tick) {
	to = min(max(to, 0), p.Part.Length)
	switch {
	case has(&p.Part, to):
		next := p.next
		p.Start(p.Part, to)
		p.next = next
	case p.next != nil && has(p.next, to):
		p.Start(*p.next, to)
	default:
		p.position = to.Duration()
	}
}

// has reports whether a moment is in a part. The very end is in the last.
func has(part *wire.Recording, at wire.Tick) bool {
	return part.Start <= at && (at < part.End || part.End == part.Length)
}

// Waiting reports whether the position is in a part that has not come.
func (p *Playback) Waiting() bool { return !has(&p.Part, p.Position()) }

// Wanted returns a moment whose part it needs now or soon, if there is one.
func (p *Playback) Wanted() (wire.Tick, bool) {
	if p.Waiting() {
		return p.Position(), true
	}
	soon := p.Part.End.Duration()-p.position < p.scaled(fetchAhead)
	return p.Part.End, soon && p.next == nil && p.Part.End < p.Part.Length
}

// Take gives it a part that it has wanted. One that it no longer needs is dropped.
func (p *Playback) Take(part wire.Recording) {
	switch {
	case part.Start == p.Part.End && (!p.Waiting() || p.Position() == p.Part.End):
		p.next = &part
		p.Advance(0)
	case p.Waiting() && has(&part, p.Position()):
		p.Start(part, p.Position())
	}
}

func (p *Playback) scaled(d time.Duration) time.Duration { return d * time.Duration(p.Speed()) / 100 }

// Advance plays on for some real time, or as far as the parts that have come allow.
func (p *Playback) Advance(by time.Duration) {
	if p.Waiting() && p.Position() != p.Part.End {
		return
	}
	if !p.Paused {
		p.position += p.scaled(by)
	}
	if p.next != nil && p.Position() >= p.Part.End {
		p.playFrames()
		p.Part, p.next, p.played = *p.next, nil, 0
	}
	p.position = min(p.position, p.Part.End.Duration())
	p.playFrames()
}

// playFrames brings the state up to the position. Its clock is the recording's own.
func (p *Playback) playFrames() {
	var origin time.Time
	for frames := p.Part.Frames; p.played < len(frames) && frames[p.played].At <= p.Position(); p.played++ {
		frame := &frames[p.played]
		if frame.View != nil {
			p.State.lookOn(frame.View, origin.Add(frame.At.Duration()))
		}
		for _, event := range frame.Events {
			p.State.Record(event)
		}
	}
	p.State.Advance(origin.Add(p.position))
}
