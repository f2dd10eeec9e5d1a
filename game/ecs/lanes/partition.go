package lanes

import "sync"

// partition holds the queues of the objects that hash to it.
type partition[K comparable, E any] struct {
	lanes *Lanes[K, E]

	mu sync.Mutex
	// waiting has an entry, perhaps empty, for exactly the objects that are in
	// ready or with a worker. That is what keeps an object to one worker.
	waiting map[K][]E
	ready   []K
	workers int
	room    chan struct{} // closed when a full queue may have room; nil if nobody asked
	closed  bool
}

// offer queues an event. With ErrFull it returns a channel that is closed when
// another try is worth making.
func (p *partition[K, E]) offer(id K, event E) (room <-chan struct{}, err error) {
	limits := &p.lanes.config
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return nil, ErrClosed
	}
	queue, active := p.waiting[id]
	if len(queue) >= limits.Queue || !active && len(p.waiting) >= limits.Objects {
		if p.room == nil {
			p.room = make(chan struct{})
		}
		return p.room, ErrFull
	}
	p.waiting[id] = append(queue, event)
	if !active {
		p.ready = append(p.ready, id)
		if p.workers < limits.Workers {
			p.workers++
			p.lanes.workers.Go(p.work)
		}
	}
	return nil, nil
}

// work handles ready objects until there are none. An object that gained events
// meanwhile goes to the back, so that a busy one cannot starve the rest.
func (p *partition[K, E]) work() {
	p.mu.Lock()
	for len(p.ready) > 0 {
		id := p.ready[0]
		p.ready = p.ready[1:]
		batch := p.waiting[id]
		p.waiting[id] = nil
		p.wakeSenders()

		p.mu.Unlock()
		p.lanes.deliver(id, batch)
		p.mu.Lock()

		if len(p.waiting[id]) > 0 {
			p.ready = append(p.ready, id)
		} else {
			delete(p.waiting, id)
			p.wakeSenders()
		}
	}
	p.workers--
	p.mu.Unlock()
}

func (p *partition[K, E]) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
	p.wakeSenders()
}

func (p *partition[K, E]) wakeSenders() {
	if p.room != nil {
		close(p.room)
		p.room = nil
	}
}
