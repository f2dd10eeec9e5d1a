package bus

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"reflect"
	"testing"
	"time"

	natsd "github.com/nats-io/nats-server/v2/server"

	"example.com/undercroft/game/wire"
)

var errKnown = errors.New("a known error")

// contract is what every bus promises. Near and far are two ends of one bus,
// and settle returns once what either has done so far has taken effect.
var contract = map[string]func(t *testing.T, near, far Bus, settle func()){
	"each subscriber hears in order until it cancels": func(t *testing.T, near, far Bus, settle func()) {
		first, second := make(chan int, 200), make(chan int, 200)
		cancel := NewTopic[int](far, "numbers").Subscribe(func(n int) { first <- n })
		NewTopic[int](near, "numbers").Subscribe(func(n int) { second <- n })
		settle()
		for n := range 100 {
			NewTopic[int](near, "numbers").Publish(n)
		}
		for n := range 100 {
			want(t, next(t, first), n)
			want(t, next(t, second), n)
		}
		cancel()
		NewTopic[int](near, "numbers").Publish(100)
		want(t, next(t, second), 100)
		want(t, len(first), 0)
	},
	"views and events arrive as they were sent": func(t *testing.T, near, far Bus, settle func()) {
		chart := wire.NewChart(40, 3).With([]wire.Point{{X: 35, Y: 1}}, func(wire.Point) wire.Tile { return wire.Door })
		sent := wire.Update{
			View:   &wire.View{Chart: chart, Actors: []wire.Actor{{ID: 1<<63 + 1, Name: "Zoë"}}},
			Events: wire.Events{wire.Line{Text: "<b>"}, wire.Party{ID: 7}},
		}
		got := make(chan wire.Update, 1)
		NewTopic[wire.Update](far, "updates").Subscribe(func(u wire.Update) { got <- u })
		settle()
		NewTopic[wire.Update](near, "updates").Publish(sent)
		want(t, next(t, got), sent)
	},
	"bytes and messages with a binary form arrive as they were sent": func(t *testing.T, near, far Bus, settle func()) {
		raw, address := make(chan Bytes, 1), make(chan netip.Addr, 1)
		NewTopic[Bytes](far, "raw").Subscribe(func(b Bytes) { raw <- b })
		NewTopic[netip.Addr](far, "address").Subscribe(func(a netip.Addr) { address <- a })
		settle()
		NewTopic[Bytes](near, "raw").Publish(Bytes("\x00\r\n\xff"))
		NewTopic[netip.Addr](near, "address").Publish(netip.IPv6Loopback())
		want(t, next(t, raw), Bytes("\x00\r\n\xff"))
		want(t, next(t, address), netip.IPv6Loopback())
	},
	"a tap is wanted only once somebody listens": func(t *testing.T, near, far Bus, _ func()) {
		want(t, NewTap[int](near, "busy").Wanted(), false)
		NewTap[int](far, "busy").Subscribe(func(int) {})
		eventually(t, NewTap[int](near, "busy").Wanted)
	},
	"a call is answered only while served": func(t *testing.T, near, far Bus, settle func()) {
		cancel := NewService[int, int](far, "double").Serve(func(_ context.Context, n int) (int, error) { return 2 * n, nil })
		settle()
		got, err := NewService[int, int](near, "double").Call(t.Context(), 21)
		want(t, got, 42)
		want(t, err, nil)
		cancel()
		settle()
		_, err = NewService[int, int](near, "double").Call(t.Context(), 21)
		want(t, errors.Is(err, ErrNobody), true)
	},
	"known errors and refusals keep their identity": func(t *testing.T, near, far Bus, settle func()) {
		errs := []error{fmt.Errorf("wrapped: %w", errKnown), &wire.Refusal{Reason: "No."}}
		NewService[int, int](far, "fail").Serve(func(_ context.Context, n int) (int, error) { return 0, errs[n] })
		settle()
		_, err := NewService[int, int](near, "fail").Call(t.Context(), 0)
		want(t, errors.Is(err, errKnown), true)
		want(t, err.Error(), errs[0].Error())
		_, err = NewService[int, int](near, "fail").Call(t.Context(), 1)
		want(t, err, errs[1])
	},
	"a slow call holds up no other": func(t *testing.T, near, far Bus, settle func()) {
		meeting, done := make(chan struct{}), make(chan error, 2)
		NewService[bool, bool](far, "meet").Serve(func(_ context.Context, host bool) (bool, error) {
			if host {
				<-meeting
			} else {
				meeting <- struct{}{}
			}
			return true, nil
		})
		settle()
		for _, host := range []bool{true, false} {
			go func() {
				_, err := NewService[bool, bool](near, "meet").Call(t.Context(), host)
				done <- err
			}()
		}
		want(t, errors.Join(next(t, done), next(t, done)), nil)
	},
}

func TestTheLocalBusKeepsTheContract(t *testing.T) {
	for promise, test := range contract {
		t.Run(promise, func(t *testing.T) {
			local := NewLocal()
			test(t, local, local, func() {})
		})
	}
}

func TestTheNATSBusKeepsTheContract(t *testing.T) {
	server := startNATS(t, natsd.RANDOM_PORT)
	for promise, test := range contract {
		t.Run(promise, func(t *testing.T) {
			near, far := dial(t, server, "one"), dial(t, server, "one")
			test(t, near, far, func() { want(t, errors.Join(near.conn.Flush(), far.conn.Flush()), nil) })
		})
	}
}

func TestWorldsOnOneNATSServerDoNotMeet(t *testing.T) {
	server := startNATS(t, natsd.RANDOM_PORT)
	one, other := dial(t, server, "one"), dial(t, server, "other")
	NewService[int, int](one, "echo").Serve(func(_ context.Context, n int) (int, error) { return n, nil })
	want(t, one.conn.Flush(), nil)
	_, err := NewService[int, int](other, "echo").Call(t.Context(), 1)
	want(t, errors.Is(err, ErrNobody), true)
}

func TestNATSComesBackByItselfAndPlaysNothingLate(t *testing.T) {
	server := startNATS(t, natsd.RANDOM_PORT)
	b, heard, port := dial(t, server, "one"), make(chan string, 10), server.Addr().(*net.TCPAddr).Port
	topic := NewTopic[string](b, "words")
	topic.Subscribe(func(word string) {
		if word == "panic" {
			panic("a bug in a handler")
		}
		heard <- word
	})
	server.Shutdown()
	eventually(t, func() bool { return !b.Connected() })
	topic.Publish("stale")
	sent := make(chan bool, 1)
	b.outbox <- func() { sent <- true }
	next(t, sent)

	startNATS(t, port)
	eventually(t, b.Connected)
	topic.Publish("panic")
	topic.Publish("fresh")
	want(t, next(t, heard), "fresh")
}

func TestNATSComesBackAfterASpellOfRefusingThePassword(t *testing.T) {
	server := startNATS(t, natsd.RANDOM_PORT)
	b, port := dial(t, server, "one"), server.Addr().(*net.TCPAddr).Port
	server.Shutdown()
	strict := startNATSWith(t, &natsd.Options{Port: port, Authorization: "a token that no node has"})
	eventually(t, func() bool {
		stats, err := strict.Varz(nil)
		return b.conn.IsClosed() || err == nil && stats.TotalConnections > 2
	})
	strict.Shutdown()
	want(t, b.conn.IsClosed(), false)
	startNATS(t, port)
	eventually(t, b.Connected)
}

func startNATS(t *testing.T, port int) *natsd.Server {
	t.Helper()
	return startNATSWith(t, &natsd.Options{Port: port})
}

func startNATSWith(t *testing.T, options *natsd.Options) *natsd.Server {
	t.Helper()
	options.Host, options.NoSigs, options.NoLog = "127.0.0.1", true, true
	server, err := natsd.NewServer(options)
	if err != nil {
		t.Fatal(err)
	}
	server.Start()
	t.Cleanup(server.Shutdown)
	want(t, server.ReadyForConnections(patience), true)
	return server
}

func dial(t *testing.T, server *natsd.Server, world string) *NATS {
	t.Helper()
	n, err := DialNATS(NATSConfig{URL: server.ClientURL(), World: world, Errors: []error{errKnown}, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { want(t, n.Close(), nil) })
	return n
}

const patience = time.Minute

func want[T any](t *testing.T, got, wanted T) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Fatalf("got %+v, want %+v", got, wanted)
	}
}

func next[T any](t *testing.T, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(patience):
		t.Fatal("nothing came")
	}
	return value
}

func eventually(t *testing.T, condition func() bool) {
	t.Helper()
	for tick, deadline := time.Tick(5*time.Millisecond), time.Now().Add(patience); !condition(); <-tick {
		if time.Now().After(deadline) {
			t.Fatal("the condition never held")
		}
	}
}
