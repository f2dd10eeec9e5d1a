package runs

import (
	"example.com/undercroft/game/ecs"
	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/outbox"
	"example.com/undercroft/game/internal/state"
	"example.com/undercroft/game/wire"
)

// Pauses stops the floor while nobody who is on their feet has a link.
type Pauses struct {
	Rules      *content.Delve
	Delve      *state.Delve
	Clock      state.Clock
	Out        *outbox.Outbox
	Players    state.Players
	Healths    state.Healths
	Hires      state.Hires
	Departures Departures
}

// Stall hears that a player's link has gone silent, or answers again.
func (s *Pauses) Stall(e ecs.Entity, silent bool) {
	s.Players.Get(e).Stalled = silent
	s.Out.ViewChanged(e)
}

// Review stops the floor, or starts the countdown to its going on.
func (s *Pauses) Review() {
	d := s.Delve
	waiting := d.Stopped && d.Countdown == 0
	switch playing := anyPlaying(s.Players, s.Healths, s.Hires, 0); {
	case d.Finished() || playing != waiting:
		return
	case !playing:
		d.Stopped, d.Countdown, d.Urgent = true, 0, true
	case s.Clock.Now() == 0 || s.Rules.Countdown == 0: // nothing has begun that one must be ready for
		d.Stopped = false
	default:
		d.Countdown = s.Rules.Countdown
	}
	d.StoppedFor = 0
	s.tellAll()
}

func (s *Pauses) tellAll() {
	for e := range s.Players.All() {
		s.Out.Involve(e)
	}
}

// Step takes the place of the zone's own while the floor is frozen.
func (s *Pauses) Step() {
	switch d := s.Delve; {
	case d.Finished():
	case d.Countdown > 0:
		d.Countdown--
		d.Stopped = d.Countdown > 0
		if d.Countdown%wire.Second == 0 {
			s.tellAll()
		}
	case d.StoppedFor < s.Rules.Absence:
		d.StoppedFor++
	default:
		for e, p := range s.Players.All() {
			if p.Away {
				s.Departures.Leave(e)
			}
		}
	}
}

// Lapsed reports whether the floor has been left for so long that it must begin again.
func (s *Pauses) Lapsed() bool {
	return !s.Delve.Finished() && s.Delve.StoppedFor >= s.Rules.Absence && s.Players.Len() == 0
}
