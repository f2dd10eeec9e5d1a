package ecs

import "fmt"

// maxCascade bounds the events that handlers may raise in one dispatch, so
// that two which answer each other for ever panic instead of hanging.
const maxCascade = 1 << 20

// eventOrder remembers the order of events across types. The events themselves
// wait, unboxed, in their own [Events].
type eventOrder struct {
	order       []eventQueue
	head        int
	dispatching bool
}

type eventQueue interface {
	part
	// deliver handles the mailbox's next event, and perhaps some that follow.
	deliver()
}

// Events is a world's queue of events of type E, and their subscribers.
type Events[E any] struct {
	w           *World
	among       *eventOrder // the world's events, or its notices
	name        string
	waiting     []E
	head        int
	subscribers []func([]E)
	keyed       bool
}

// NewEvents adds an event type to w, under the name that snapshots use.
func NewEvents[E any](w *World, name string) *Events[E] {
	ev := &Events[E]{w: w, among: &w.events, name: name}
	w.register(ev)
	return ev
}

// Send queues an event for the next [World.Dispatch].
func (ev *Events[E]) Send(event E) {
	ev.w.mustBeSerial()
	ev.waiting = append(ev.waiting, event)
	ev.among.order = append(ev.among.order, ev)
}

// Post is Send for a task: the event is queued when the batch ends.
func (ev *Events[E]) Post(t *Task, event E) { t.Defer(func() { ev.Send(event) }) }

// Handle subscribes a serial handler, which runs once for each event, alone,
// with full access to the world. Handlers run in the order they subscribed.
func (ev *Events[E]) Handle(handler func(E)) {
	ev.w.mustBeSerial()
	ev.subscribers = append(ev.subscribers, func(events []E) {
		for _, event := range events {
			handler(event)
		}
	})
}

// Keyed is a handler that may run for several events at once.
type Keyed[E any] struct {
	Name string
	// Key is the entity that an event is about. An event whose key is zero
	// runs alone, and may touch any entity in the declared stores.
	Key   func(E) Entity
	Reads []Access
	// Writes are the stores in which Run may touch the key's entity, and no
	// other. All other changes go through [Task.Defer] and [Events.Post].
	Writes []Component
	Run    func(t *Task, event E)
}

// HandleKeyed subscribes a keyed handler. Events of this type that were sent
// one after another are cut into batches wherever a key repeats: keys a, b, a
// give [a b] [a]. What a batch deferred is applied in event order before the
// next begins. The whole run of events goes to one subscriber before the next.
func (ev *Events[E]) HandleKeyed(k Keyed[E]) {
	ev.w.mustBeSerial()
	writes := make([]Access, len(k.Writes))
	for i, c := range k.Writes {
		writes[i] = c
	}
	h := &keyedHandler[E]{w: ev.w, key: k.Key, claim: ev.w.newClaim(k.Name, k.Reads, writes), seen: map[Entity]bool{}}
	h.batch.work = func(i int, t *Task) { k.Run(t, h.events[i]) }
	ev.subscribers = append(ev.subscribers, h.handle)
	ev.keyed = true
}

type keyedHandler[E any] struct {
	w      *World
	key    func(E) Entity
	claim  *claim
	events []E // those not yet handled, the running batch first
	seen   map[Entity]bool
	batch  batch
}

func (h *keyedHandler[E]) handle(events []E) {
	h.events = events
	for len(h.events) > 0 {
		h.cut()
		h.batch.run(h.w, len(h.batch.tasks))
		h.events = h.events[len(h.batch.tasks):]
	}
}

// cut fills the batch from the front of the events.
func (h *keyedHandler[E]) cut() {
	h.batch.tasks = h.batch.tasks[:0]
	clear(h.seen)
	for i, event := range h.events {
		key := h.key(event)
		if i > 0 && (key == 0 || h.seen[0] || h.seen[key]) {
			return
		}
		h.seen[key] = true
		h.batch.add(h.claim, key)
	}
}

func (ev *Events[E]) deliver() {
	m := ev.among
	n := 1
	for ev.keyed && m.head+n < len(m.order) && m.order[m.head+n] == eventQueue(ev) {
		n++
	}
	events := ev.waiting[ev.head : ev.head+n]
	m.head += n
	ev.head += n
	for _, subscriber := range ev.subscribers {
		subscriber(events)
	}
	if ev.head == len(ev.waiting) {
		clear(ev.waiting)
		ev.waiting, ev.head = ev.waiting[:0], 0
	}
}

// Dispatch handles the waiting events, of all types, in the order they were
// sent, and then those that their handlers sent, until none is left. [World.Step]
// calls it, and so may the game between frames. Within a handler it does
// nothing, since a dispatch is under way.
//
// It panics if handlers raise more than a million events in one dispatch.
func (w *World) Dispatch() {
	w.mustBeSerial()
	if len(w.events.order) > 0 {
		w.events.drain()
	}
}

func (m *eventOrder) drain() {
	if m.dispatching {
		return
	}
	m.dispatching = true
	defer func() { m.dispatching = false }()
	limit := len(m.order) + maxCascade
	for m.head < len(m.order) {
		if len(m.order) > limit {
			panic(fmt.Sprintf("ecs: handlers raise events without end, lately %s", m.order[m.head].key()))
		}
		m.order[m.head].deliver()
	}
	m.order, m.head = m.order[:0], 0
}
