package tui

import (
	"context"
	"io"
	"testing"
	"testing/synctest"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/sample"
)

// strollLink answers each intent with the next of some views.
type strollLink struct {
	views []*wire.View
	due   chan struct{}
	sent  int
}

func (l *strollLink) Send(wire.Intent) { l.due <- struct{}{} }

func (*strollLink) Request(context.Context, wire.Request) (wire.Reply, error) {
	return wire.Greeting{}, nil
}

func (l *strollLink) Next(ctx context.Context) (wire.Update, error) {
	return l.NextInto(ctx, new(wire.View))
}

func (l *strollLink) NextInto(ctx context.Context, spare *wire.View) (wire.Update, error) {
	select {
	case <-ctx.Done():
		return wire.Update{}, ctx.Err()
	case <-l.due:
		spare.CopyFrom(l.views[l.sent%len(l.views)])
		l.sent++
		return wire.Update{View: spare}, nil
	}
}

// frameSignal says, without waiting, that a frame has been written.
type frameSignal chan struct{}

func (s frameSignal) Write(p []byte) (int, error) {
	select {
	case s <- struct{}{}:
	default:
	}
	return len(p), nil
}

func TestFromAKeyToItsFrameOnlyTheKeysMessageIsAllocated(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := &strollLink{views: sample.Stroll(20, sample.InRoom), due: make(chan struct{}, 1)}
		in, keyboard := io.Pipe()
		frames, press := make(frameSignal, 1), []byte("d")
		go func() {
			if err := Run(t.Context(), link, Terminal{In: in, Out: frames, Term: "xterm-256color", Size: Size{120, 40}}); err != nil {
				t.Error(err)
			}
		}()
		defer keyboard.Close()
		synctest.Wait()
		link.due <- struct{}{}
		key := func() {
			synctest.Wait()
			if _, err := keyboard.Write(press); err != nil {
				t.Fatal(err)
			}
			synctest.Wait()
			<-frames
		}
		for range 2 * len(link.views) {
			key()
		}
		const keys = 100
		if allocations := testing.AllocsPerRun(keys, key); allocations > 1 || link.sent < keys {
			t.Errorf("%v allocations for each key, and %d views", allocations, link.sent)
		}
	})
}
