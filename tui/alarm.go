package tui

import (
	"time"

	"example.com/undercroft/game/wire"
)

// alarmRang is the message that asks for a frame because time has passed.
type alarmRang struct{}

// alarm is a connection's one timer.
type alarm struct {
	ring  func() // called on another goroutine
	timer *time.Timer
	at    time.Time // zero while it is not running
}

// set makes the alarm ring by the given time, or stops it if that is zero.
// Every view shifts the time a little, and the timer is not moved for that: an
// early frame only sets it again.
func (a *alarm) set(at, now time.Time) {
	switch {
	case at.IsZero():
		a.stop()
	case a.timer == nil:
		a.timer, a.at = time.AfterFunc(at.Sub(now), a.ring), at
	case a.at.IsZero() || a.at.Sub(at) > wire.TickLength:
		a.timer.Reset(at.Sub(now))
		a.at = at
	}
}

func (a *alarm) rang() { a.at = time.Time{} }

func (a *alarm) stop() {
	if !a.at.IsZero() {
		a.timer.Stop()
		a.at = time.Time{}
	}
}
