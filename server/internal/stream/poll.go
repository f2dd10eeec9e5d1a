package stream

import (
	"maps"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/delta"
)

// forgetAfter is how long a Source remembers a poller that has stopped asking.
const forgetAfter = 10 * time.Second

// Cursor says who asks for a view, and how many they have had.
type Cursor struct{ Poller, Received uint64 }

// Change answers a Cursor.
type Change struct {
	Whole bool   `json:",omitzero"`
	Data  []byte `json:",omitzero"` // empty if there is no view
}

// Source answers those who ask for views again and again, each with what has changed
// since their last. Its zero value is ready, and it is safe for concurrent use.
type Source struct {
	mu      sync.Mutex
	pollers map[uint64]*polled
}

// polled is what a Source knows of one Poller.
type polled struct {
	encoder delta.Encoder
	sent    uint64
	at      time.Time
}

// Answer only borrows the view, which may be nil. A poller that is new, or has missed
// an answer, gets it whole.
func (s *Source) Answer(c Cursor, view *wire.View) Change {
	if view == nil {
		return Change{}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pollers == nil {
		s.pollers = map[uint64]*polled{}
	}
	maps.DeleteFunc(s.pollers, func(_ uint64, p *polled) bool { return time.Since(p.at) > forgetAfter })
	p := s.pollers[c.Poller]
	whole := p == nil || p.sent != c.Received
	if whole {
		p = new(polled)
		s.pollers[c.Poller] = p
	}
	p.sent, p.at = c.Received+1, time.Now()
	return Change{Whole: whole, Data: p.encoder.Append(nil, view)}
}

// Poller is the asking end of a Source.
type Poller struct {
	cursor  Cursor
	decoder delta.Decoder
}

// NewPoller returns a poller that has had no view.
func NewPoller() *Poller { return &Poller{cursor: Cursor{Poller: rand.Uint64()}} }

// Cursor is what to ask with.
func (p *Poller) Cursor() Cursor { return p.cursor }

// Apply returns the view in an answer, or nil if it has none. The view is lent until the next call.
func (p *Poller) Apply(c Change) (*wire.View, error) {
	if len(c.Data) == 0 {
		return nil, nil
	}
	if c.Whole {
		p.decoder = delta.Decoder{}
	}
	view, err := p.decoder.Decode(c.Data)
	if err == nil {
		p.cursor.Received++
	}
	return view, err
}
