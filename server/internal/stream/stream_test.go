package stream

import (
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
)

// countingBus counts what is published, and can lose it.
type countingBus struct {
	bus.Bus
	published int
	losing    bool
}

func (b *countingBus) Publish(subject string, message any) {
	b.published++
	if !b.losing {
		b.Bus.Publish(subject, message)
	}
}

// inbox is a receiver that keeps what it gets.
type inbox struct {
	*Receiver[string]
	got []Message[string]
}

func listen(h *Hub) *inbox {
	in := new(inbox)
	in.Receiver = Listen(h, func(m Message[string]) {
		m.View = m.View.Clone()
		in.got = append(in.got, m)
	})
	return in
}

func twoNodes() (b *countingBus, near, far *Hub) {
	b = &countingBus{Bus: bus.NewLocal()}
	return b, NewHub(b), NewHub(b)
}

func viewAt(now wire.Tick) *wire.View { return &wire.View{Floor: "The Crypt", Now: now} }

func want[T any](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Fatalf("%s: got %+v, want %+v", what, got, wanted)
	}
}

func TestMessagesArriveAsSentOnTheSameNodeAndOnAnother(t *testing.T) {
	_, near, far := twoNodes()
	sent := []Message[string]{
		{Events: wire.Events{wire.Line{Text: "first"}}},
		{View: viewAt(1)},
		{View: viewAt(2), Events: wire.Events{wire.Census{Online: 2}}, Note: "all three"},
		{},
	}
	for _, hub := range []*Hub{near, far} {
		in, batch := listen(hub), near.NewBatch()
		sender := NewSender[string](batch, in.Address())
		for _, m := range sent {
			sender.Send(m)
		}
		batch.Flush()
		want(t, "the count", in.Received(), sender.Sent())
		in.Close()
		sender.Send(Message[string]{Note: "too late"})
		batch.Flush()
		want(t, "the messages", in.got, sent)
	}
	want(t, "the views that left the node", near.Traffic().Views, 2)
}

func TestABatchIsOneMessageToEachOtherNode(t *testing.T) {
	b, near, far := twoNodes()
	batch := near.NewBatch()
	var inboxes []*inbox
	for _, hub := range []*Hub{near, far, NewHub(b)} {
		for range 8 {
			in := listen(hub)
			NewSender[string](batch, in.Address()).Send(Message[string]{View: viewAt(wire.Tick(len(inboxes)))})
			inboxes = append(inboxes, in)
		}
	}
	batch.Flush()
	batch.Flush()
	want(t, "messages on the bus", b.published, 2)
	for i, in := range inboxes {
		want(t, "the messages", in.got, []Message[string]{{View: viewAt(wire.Tick(i))}})
	}
}

func TestAfterALossNotesStillComeButViewsWaitForAWholeOne(t *testing.T) {
	b, near, far := twoNodes()
	in, batch := listen(far), near.NewBatch()
	sender := NewSender[string](batch, in.Address())
	send := func(now wire.Tick, note string) {
		b.losing = note == "lost"
		sender.Send(Message[string]{View: viewAt(now), Note: note})
		batch.Flush()
	}
	send(1, "")
	send(2, "lost")
	send(3, "goodbye")
	send(4, "")
	want(t, "whether it is broken", in.Broken(), true)
	sender.Restart()
	send(5, "")
	send(6, "")
	want(t, "whether it is still broken", in.Broken(), false)
	want(t, "the messages", in.got, []Message[string]{{View: viewAt(1)}, {Note: "goodbye", Lost: true}, {}, {View: viewAt(5)}, {View: viewAt(6)}})
}

func TestViewsAllocateOnlyForTheBatchThatCarriesThem(t *testing.T) {
	_, near, far := twoNodes()
	batch, view := near.NewBatch(), viewAt(0)
	var senders []*Sender[string]
	for _, hub := range []*Hub{near, far} {
		for range 16 {
			senders = append(senders, NewSender[string](batch, Listen(hub, func(Message[string]) {}).Address()))
		}
	}
	allocations := testing.AllocsPerRun(100, func() {
		view.Now++
		for _, s := range senders {
			s.Send(Message[string]{View: view})
		}
		batch.Flush()
	})
	if allocations > 2 {
		t.Errorf("%v allocations for %d views", allocations, len(senders))
	}
}

func TestAPollerGetsAWholeViewOnlyAtFirstOrAfterALapse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var source Source
		var now wire.Tick
		poll := func(p *Poller, whole bool) {
			t.Helper()
			now++
			change := source.Answer(p.Cursor(), viewAt(now))
			view, err := p.Apply(change)
			want(t, "the error", err, nil)
			want(t, "the view", view, viewAt(now))
			want(t, "whether it came whole", change.Whole, whole)
		}
		ada, bob := NewPoller(), NewPoller()
		poll(ada, true)
		poll(bob, true)
		poll(ada, false)

		source.Answer(ada.Cursor(), viewAt(99)) // which she never gets
		poll(ada, true)
		poll(ada, false)
		poll(bob, false)

		time.Sleep(2 * forgetAfter)
		poll(bob, true)
		want(t, "pollers remembered", len(source.pollers), 1)
	})
}
