package social

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/bus"
	"example.com/undercroft/server/internal/store"
)

// during calls do at a steady pace for a minute of a bubble's time.
func during(every time.Duration, do func()) {
	clock := time.NewTicker(every)
	defer clock.Stop()
	for range time.Minute / every {
		<-clock.C
		do()
	}
}

func TestACrowdOnTwoServersSharesOneTotalAndFewWakeUps(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		topic := everyone(bus.NewLocal())
		criers := [2]*broadcaster{newBroadcaster(topic), newBroadcaster(topic)}
		batches := make(chan []wire.Event, 10_000)
		criers[0].listen(func(batch []wire.Event) { batches <- batch })
		said := 0
		during(10*time.Millisecond, func() {
			if !criers[said%2].busy() {
				topic.Publish(wire.Chat{Channel: wire.Everyone, Text: fmt.Sprint(said)})
				said++
			}
		})
		if said < 60*linesPerSecond || said > 60*linesPerSecond+linesBurst {
			t.Errorf("%d lines were let through in a minute", said)
		}
		wakeUps := 0
		for heard := 0; heard < said; wakeUps++ {
			for _, event := range <-batches {
				if text := event.(wire.Chat).Text; text != fmt.Sprint(heard) {
					t.Fatalf("line %d was %q", heard, text)
				}
				heard++
			}
		}
		if wakeUps > int(time.Minute/broadcastEvery)+1 {
			t.Errorf("%d wake-ups in a minute", wakeUps)
		}
	})
}

func TestALineToEveryoneWakesAFewAtATimeAndNobodyTwice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const players = 10 * shards
		topic := everyone(bus.NewLocal())
		b, said := newBroadcaster(topic), time.Now()
		waits := make(chan time.Duration, 2*players)
		var walker *listener
		for range players {
			walker = b.listen(func([]wire.Event) { waits <- time.Since(said) })
		}
		topic.Publish(wire.Chat{Channel: wire.Everyone, Text: "hello"})
		walker.catchUp() // as it would with a view
		<-time.After(2 * broadcastEvery)
		synctest.Wait()
		close(waits)

		heard, woken := 0, map[time.Duration]int{}
		for wait := range waits {
			heard++
			woken[wait]++
			if wait > broadcastEvery || woken[wait] > players/shards {
				t.Fatalf("%d were woken after %v", woken[wait], wait)
			}
		}
		if heard != players || woken[0] != 1 {
			t.Errorf("%d of %d heard it, %d of them at once", heard, players, woken[0])
		}
	})
}

func TestTalkIsNeverLimitedAndAFloodIs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var a rateLimits
		allowed := func(account store.AccountID, every time.Duration) (n int) {
			during(every, func() {
				if a.spend(account, talking) == nil && a.spend(account, shouting) == nil {
					n++
				}
			})
			return n
		}
		if flood, talk := allowed(1, 50*time.Millisecond), allowed(2, 2*time.Second); flood > 40 || talk != 30 {
			t.Errorf("in a minute, %d lines of a flood and %d of 30 spoken were let through", flood, talk)
		}
		passing := store.AccountID(2)
		during(10*time.Millisecond, func() {
			passing++
			if err := a.spend(passing, talking); err != nil {
				t.Fatal(err)
			}
		})
		if len(a.left) > 500 {
			t.Errorf("%d of %d accounts are remembered", len(a.left), passing)
		}
	})
}
