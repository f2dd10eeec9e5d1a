package faults

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"example.com/undercroft/server/internal/bus"
)

const (
	// answerWithin is how long NATS's callers wait at most.
	answerWithin  = 30 * time.Second
	injectedPanic = "an injected panic"
)

// network stands in for NATS: a message takes time, keeps its order on its way, and may be lost.
type network struct {
	subscribers map[string][]*listener[func(any)]
	servers     map[string][]*listener[answerer]
	lastArrival map[route]time.Time
	traps       []*trap
}

type answerer = func(context.Context, any) (any, error)

type listener[H any] struct {
	node   *node
	handle H
}

// route is the way that some messages take.
type route struct {
	from, to *node
	subject  string
}

// trap loses or holds up the next message whose subject has some text in it.
type trap struct {
	name    fault
	subject string
	from    *node         // nil for any
	delay   time.Duration // zero to lose it
	amid    []activity
}

func newNetwork() network {
	return network{subscribers: map[string][]*listener[func(any)]{}, servers: map[string][]*listener[answerer]{}, lastArrival: map[route]time.Time{}}
}

// fate says whether a message that is arriving is lost, or else how much later it comes. The caller has the lock.
func (s *simulation) fate(r route) (delay time.Duration, lost bool) {
	if !r.from.onBus() || !r.to.onBus() {
		return 0, true
	}
	i := slices.IndexFunc(s.network.traps, func(t *trap) bool {
		return strings.Contains(r.subject, t.subject) && (t.from == nil || t.from == r.from)
	})
	if i < 0 || s.budget == 0 {
		return 0, false
	}
	sprung := s.network.traps[i]
	s.network.traps = slices.Delete(s.network.traps, i, i+1)
	s.strike(sprung.name, r.subject+" to "+r.to.id, sprung.amid)
	return sprung.delay, sprung.delay == 0
}

// nodeBus is one node's end of the network. It implements bus.Bus.
type nodeBus struct{ *node }

// listen adds a listener to a table, until cancel is called.
func listen[H any](n *node, table map[string][]*listener[H], subject string, handle H) (cancel func()) {
	l := &listener[H]{n, handle}
	n.sim.locked(func() { table[subject] = append(table[subject], l) })
	return func() {
		n.sim.locked(func() {
			table[subject] = slices.DeleteFunc(table[subject], func(other *listener[H]) bool { return other == l })
		})
	}
}

func (b nodeBus) Subscribe(subject string, handle func(any)) func() {
	return listen(b.node, b.sim.network.subscribers, subject, handle)
}

func (b nodeBus) Serve(subject string, answer answerer) func() {
	return listen(b.node, b.sim.network.servers, subject, answer)
}

// Wanted is asked by a zone in the middle of handling what happened in it, and so is where it can be made to panic.
func (b nodeBus) Wanted(subject string) bool {
	s := b.sim
	s.mu.Lock()
	defer s.mu.Unlock()
	if doom := b.doom; doom != nil && strings.Contains(subject, doom.subject) && s.budget > 0 {
		b.doom = nil
		s.strike(doom.name, doom.subject+" on "+b.id, doom.amid)
		panic(injectedPanic)
	}
	return false
}

func (b nodeBus) Publish(subject string, message any) {
	s := b.sim
	s.mu.Lock()
	defer s.mu.Unlock()
	if !b.onBus() {
		return
	}
	for _, l := range s.network.subscribers[subject] {
		r := route{b.node, l.node, subject}
		if strings.HasPrefix(subject, "streams.") { // the rest of it is chance, and stands for the node
			r.subject = "streams"
		}
		arrival := time.Now().Add(s.latency(r.String()))
		if last := s.network.lastArrival[r]; !arrival.After(last) {
			arrival = last.Add(time.Microsecond)
		}
		s.network.lastArrival[r] = arrival
		time.AfterFunc(time.Until(arrival), func() {
			if s.cross(r) && s.holds(func() bool { return slices.Contains(s.network.subscribers[subject], l) }) {
				l.handle(message)
			}
		})
	}
}

func (r route) String() string { return r.from.id + ">" + r.to.id + " " + r.subject }

// cross reports whether a message that is due arrives, once it has.
func (s *simulation) cross(r route) bool {
	var delay time.Duration
	var lost bool
	s.locked(func() { delay, lost = s.fate(r) })
	time.Sleep(delay)
	return !lost
}

// inspecting marks the context of an audit's call, which takes no time, and is answered by the caller's own node.
type inspecting struct{}

type answer struct {
	value any
	err   error
}

func (b nodeBus) Call(ctx context.Context, subject string, question any) (any, error) {
	s := b.sim
	if ctx.Value(inspecting{}) != nil {
		own := s.serversOf(subject, func(n *node) bool { return n == b.node })
		if len(own) == 0 {
			return nil, bus.ErrNobody
		}
		return own[0].handle(ctx, question)
	}
	s.pause(b.id + " calls " + subject + about(question))
	servers := s.serversOf(subject, func(n *node) bool { return b.onBus() && n.onBus() })
	if len(servers) == 0 {
		return nil, bus.ErrNobody
	}
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	answers := make(chan answer, len(servers))
	for _, l := range servers { // NATS asks them all, and the first to answer is heard
		go s.exchange(route{b.node, l.node, subject}, l.handle, question, answers)
	}
	select {
	case a := <-answers:
		return a.value, a.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// about tells apart those who ask to enter a zone at one instant, having all waited for it to load.
func about(question any) string {
	if q := reflect.ValueOf(question); q.Kind() == reflect.Struct {
		return fmt.Sprint(q.FieldByName("Character"))
	}
	return ""
}

func (s *simulation) serversOf(subject string, on func(*node) bool) []*listener[answerer] {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.network.servers[subject]), func(l *listener[answerer]) bool { return !on(l.node) })
}

// exchange takes a question to its server, and the answer back.
func (s *simulation) exchange(there route, serve answerer, question any, answers chan<- answer) {
	s.pause(there.String())
	if !s.cross(there) {
		return
	}
	back, asked := route{there.to, there.from, "answer " + there.subject}, time.Now()
	ctx, cancel := context.WithTimeout(context.Background(), answerWithin)
	defer cancel()
	value, err := serve(ctx, question)
	s.pause(back.String() + asked.Format(time.RFC3339Nano))
	if s.cross(back) {
		answers <- answer{value, err}
	}
}
