package client

import (
	"time"

	"example.com/undercroft/game/wire"
)

// Clock carries the zone's time forward between views. Whoever asks it a
// question during a frame gets another frame when the answer changes, so
// nothing else has to know what is counting down.
type Clock struct {
	base   wire.Tick // the time of the newest view
	baseAt time.Time // when that view arrived
	now    wire.Tick
	due    wire.Tick // when an answer given in this frame changes; zero if never
	held   bool      // the zone's own clock stands still
}

func (c *Clock) set(now wire.Tick, at time.Time) {
	*c = Clock{base: now, baseAt: at, now: now}
}

// hold keeps the time as it is, until it is next set.
func (c *Clock) hold() { c.held = true }

// advance starts a frame.
func (c *Clock) advance(to time.Time) {
	c.due = 0
	if !c.held {
		c.now = c.base + wire.Tick(to.Sub(c.baseAt)/wire.TickLength)
	}
}

// Before reports whether the given moment is still to come.
func (c *Clock) Before(moment wire.Tick) bool {
	if c.now >= moment {
		return false
	}
	if c.due == 0 || moment < c.due {
		c.due = moment
	}
	return true
}

// ValidUntil runs ask, and returns when an answer that it was given changes, or
// zero if none does.
func (c *Clock) ValidUntil(ask func()) wire.Tick {
	others := c.due
	c.due = 0
	ask()
	own := c.due
	if own == 0 || others != 0 && others < own {
		c.due = others
	}
	return own
}

// SecondsUntil rounds up, so it is zero only once the moment has come.
func (c *Clock) SecondsUntil(moment wire.Tick) int { return c.SpansUntil(moment, wire.Second) }

// SpansUntil is SecondsUntil in any unit.
func (c *Clock) SpansUntil(moment, span wire.Tick) int {
	if c.now >= moment {
		return 0
	}
	whole := (moment - c.now - 1) / span
	c.Before(moment - whole*span)
	return int(whole) + 1
}

// SpansSince is how many whole spans have passed since a moment.
func (c *Clock) SpansSince(moment, span wire.Tick) int {
	whole := max(c.now-moment, 0) / span
	c.Before(moment + (whole+1)*span)
	return int(whole)
}

// Countdown is SecondsUntil for what lasts until a view ends it, and so stays
// at one when that view is late.
func (c *Clock) Countdown(moment wire.Tick) int { return max(c.SecondsUntil(moment), 1) }

// Progress is how many of so many equal parts of a span have passed.
func (c *Clock) Progress(start, end wire.Tick, parts int) int {
	if c.now >= end || start >= end {
		return parts
	}
	n := wire.Tick(parts)
	done := max(c.now-start, 0) * n / (end - start)
	c.Before(start + ((done+1)*(end-start)+n-1)/n)
	return int(done)
}

// HurtWithin reports whether the actor lost health in the last span of time.
func (c *Clock) HurtWithin(a *wire.Actor, span wire.Tick) bool {
	return a.HurtAt != 0 && c.Before(a.HurtAt+span)
}

// NextChange is when this frame goes out of date, or the zero time.
func (c *Clock) nextChange() time.Time {
	if c.due == 0 || c.held {
		return time.Time{}
	}
	return c.baseAt.Add((c.due - c.base).Duration())
}
