package ecs

// Verdict is an aspect handler's say on whether an event goes further.
type Verdict uint8

// The verdicts.
const (
	Continue Verdict = iota
	Halt
)

// Aspects passes events of type E, at once, through the components of the
// entity that they are sent to: a blow through shield, armour and health.
type Aspects[E any] struct {
	w        *World
	handlers []func(Entity, *E) Verdict
	spare    []*E // so that an event need not escape to the heap
}

// NewAspects makes an empty chain of handlers; [On] adds to it.
func NewAspects[E any](w *World) *Aspects[E] { return &Aspects[E]{w: w} }

// On appends a handler that runs for entities which have a T when the event
// reaches it. The handler has full access to the world, and may change the
// event but not keep the pointer.
func On[E, T any](a *Aspects[E], s *Store[T], handler func(e Entity, component *T, event *E) Verdict) {
	a.w.mustBeSerial()
	a.w.mustOwn(s)
	a.handlers = append(a.handlers, func(e Entity, event *E) Verdict {
		if component := s.find(e); component != nil {
			return handler(e, component, event)
		}
		return Continue
	})
}

// Send passes the event through e's handlers in the order they were added. It
// returns the event as they left it, and Halt if one of them halted it.
func (a *Aspects[E]) Send(e Entity, event E) (E, Verdict) {
	a.w.mustBeSerial()
	var p *E
	if n := len(a.spare); n > 0 {
		p, a.spare = a.spare[n-1], a.spare[:n-1]
	} else {
		p = new(E)
	}
	*p = event
	verdict := Continue
	for _, handler := range a.handlers {
		verdict = handler(e, p)
		if verdict == Halt {
			break
		}
	}
	a.spare = append(a.spare, p)
	return *p, verdict
}
