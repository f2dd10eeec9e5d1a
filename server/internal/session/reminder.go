package session

import (
	"context"
	"sync"

	"example.com/undercroft/game/wire"
)

// progress is as much of a character as shows that it has something to lose.
type progress struct{ level, deepest, experience, kills, gold, carried int }

func progressOf(self *wire.Self) progress {
	sheet := self.Sheet
	return progress{self.Level, sheet.Deepest, self.Experience, sheet.Kills, sheet.Gold, len(sheet.Bag)}
}

// reminder decides when a guest is shown their code unasked: at their first
// gain, and at each new level or depth, until they have looked it up.
type reminder struct {
	mu       sync.Mutex
	active   bool
	last     *progress // at the last reminder, or else on entering
	reminded bool
}

func (r *reminder) start() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.active, r.last, r.reminded = true, nil, false
}

func (r *reminder) stop() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.active = false
}

// due takes the player's newest view, and reports whether to remind them now.
func (r *reminder) due(view *wire.View) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.active {
		return false
	}
	now := progressOf(&view.Self)
	if r.last == nil {
		r.last = new(now)
	}
	firstGain := !r.reminded && now != *r.last
	if !firstGain && now.level == r.last.level && now.deepest == r.last.deepest {
		return false
	}
	*r.last, r.reminded = now, true
	return true
}

// remindOfCode puts a code in the player's log. A line there may go unread, so
// it does not count as shown, and ends no other code.
func (s *Session) remindOfCode() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.updates.ended() == nil && s.renewCode(context.Background(), "a code for a reminder") {
		s.tell("Only a code brings a guest back. Write yours down: " + string(s.code))
	}
}
