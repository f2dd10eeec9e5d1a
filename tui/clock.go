package tui

import (
	"time"

	"example.com/undercroft/game/wire"
)

// clock carries the zone's time forward between views. Whoever asks it a
// question during a frame gets another frame when the answer changes, so
// nothing else has to know what is counting down.
type clock struct {
	base   wire.Tick // the time of the newest view
	baseAt time.Time // when that view arrived
	now    wire.Tick
	due    wire.Tick // when an answer given in this frame changes; zero if never
}

func (c *clock) set(now wire.Tick, at time.Time) {
	*c = clock{base: now, baseAt: at, now: now}
}

// advance starts a frame.
func (c *clock) advance(to time.Time) {
	c.now, c.due = c.base+wire.Tick(to.Sub(c.baseAt)/wire.TickLength), 0
}

// before reports whether the given moment is still to come.
func (c *clock) before(moment wire.Tick) bool {
	if c.now >= moment {
		return false
	}
	if c.due == 0 || moment < c.due {
		c.due = moment
	}
	return true
}

// secondsUntil rounds up, so it is zero only once the moment has come.
func (c *clock) secondsUntil(moment wire.Tick) int {
	if c.now >= moment {
		return 0
	}
	whole := (moment - c.now - 1) / wire.Second
	c.before(moment - whole*wire.Second)
	return int(whole) + 1
}

// countdown is secondsUntil for what lasts until a view ends it, and so stays
// at one when that view is late.
func (c *clock) countdown(moment wire.Tick) int { return max(c.secondsUntil(moment), 1) }

// progress is how many of so many equal parts of a span have passed.
func (c *clock) progress(start, end wire.Tick, parts int) int {
	if c.now >= end || start >= end {
		return parts
	}
	n := wire.Tick(parts)
	done := max(c.now-start, 0) * n / (end - start)
	c.before(start + ((done+1)*(end-start)+n-1)/n)
	return int(done)
}

// hurtWithin reports whether the actor lost health in the last span of time.
func (c *clock) hurtWithin(a *wire.Actor, span wire.Tick) bool {
	return a.HurtAt != 0 && c.before(a.HurtAt+span)
}

// nextChange is when this frame goes out of date, or the zero time.
func (c *clock) nextChange() time.Time {
	if c.due == 0 {
		return time.Time{}
	}
	return c.baseAt.Add((c.due - c.base).Duration())
}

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
