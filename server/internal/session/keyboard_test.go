package session

import (
	"context"
	"io"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game"
	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui"
)

// tracked is a link that remembers the last view that the client took.
type tracked struct {
	*Session
	view atomic.Pointer[wire.View]
}

func (l *tracked) NextInto(ctx context.Context, spare *wire.View) (wire.Update, error) {
	update, err := l.Session.NextInto(ctx, spare)
	if update.View != nil {
		l.view.Store(update.View.Clone())
	}
	return update, err
}

// holdKey holds a key at a terminal for a second, and returns how many steps east
// were taken by its release and in the end.
func holdKey(t *testing.T, key string, hertz int) (held, final int) {
	pack, err := game.PackFromFiles(map[string]string{"pack.toml": `
game = { title = "Halls" }
player = { attack = "tap", abilities = ["tap"], pace = "150ms" }
vital.health = { name = "HP", max = "10" }
ability.tap = { name = "Tap", cooldown = "500ms", effects = [{ kind = "damage", amount = 1 }] }
floor.hall = { name = "The Hall", depth = 1, width = 80, height = 60, rooms = 3, min_side = 22, max_side = 22 }
`})
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		hubs, _, _, _ := newHubsOf(t, pack)
		link := &tracked{Session: open(t, hubs[0], "")}
		in, keys := io.Pipe()
		ended := make(chan error)
		go func() { ended <- tui.Run(t.Context(), link, tui.Terminal{In: link.Keyboard(in), Out: io.Discard}) }()
		press := func(key string, times int, every time.Duration) (x int) {
			for range times {
				_, _ = io.WriteString(keys, key)
				<-time.After(every)
			}
			synctest.Wait()
			return link.view.Load().Self.At.X
		}
		start := press("\r", 1, time.Second)
		held = press(key, hertz, time.Second/time.Duration(hertz)) - start
		final = press("", 1, 5*time.Second) - start
		keys.Close()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return held, final
}

func TestAKeyHeldAt30Or100HertzWalksAtOneSpeedAndStopsWithinAStep(t *testing.T) {
	const steps = 7 // that begin within a second, at the pack's pace
	for _, key := range []string{"d", "\x1b[C"} {
		for _, hertz := range []int{30, 100} {
			if held, final := holdKey(t, key, hertz); held != steps || final > held+1 {
				t.Errorf("%q at %d Hz took %d steps and then %d more, want %d and at most one", key, hertz, held, final-held, steps)
			}
		}
	}
}
