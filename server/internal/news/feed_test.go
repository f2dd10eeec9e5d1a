package news

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/undercroft/server/hook"
)

func level(n int) hook.Event { return hook.Levelled{Level: n} }

func TestASlowSubscriberMissesEventsIsToldWhereAndHoldsUpNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var slow, quick []hook.Event
		turns := make(chan struct{})
		feed := NewFeed([]hook.Subscriber{
			func(_ context.Context, e hook.Event) {
				<-turns
				slow = append(slow, e)
			},
			func(_ context.Context, e hook.Event) { quick = append(quick, e) },
		}, slog.New(slog.DiscardHandler))
		var all []hook.Event
		publish := func(count int) {
			for range count {
				all = append(all, level(len(all)))
				feed.Publisher()(all[len(all)-1])
				synctest.Wait()
			}
		}
		const held = 1 + feedQueue // one is in the subscriber's hands
		publish(held + 5)
		turns <- struct{}{}
		synctest.Wait()
		publish(3)
		close(turns)
		feed.Close()

		want := append(slices.Clone(all[:held]), hook.Dropped{Count: 5}, all[held+5], hook.Dropped{Count: 2})
		if !slices.Equal(slow, want) || feed.Dropped() != 7 {
			t.Errorf("the slow one's last are %v, and %d were dropped", slow[len(slow)-5:], feed.Dropped())
		}
		if !slices.Equal(quick, all) {
			t.Errorf("the quick one heard %d of %d", len(quick), len(all))
		}
	})
}

func TestASubscribersPanicCostsOneEvent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		var heard []hook.Event
		feed := NewFeed([]hook.Subscriber{func(_ context.Context, e hook.Event) {
			if e == level(1) {
				panic("a planted bug")
			}
			heard = append(heard, e)
		}}, slog.New(slog.NewTextHandler(&log, nil)))
		for n := range 3 {
			feed.Publisher()(level(n))
		}
		feed.Close()
		feed.Publisher()(level(3))
		if !slices.Equal(heard, []hook.Event{level(0), level(2)}) || !strings.Contains(log.String(), `event=hook.Levelled cause="a planted bug"`) {
			t.Errorf("heard %v, and logged %s", heard, &log)
		}
	})
}

func TestAStuckSubscriberDoesNotKeepTheServerFromStopping(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		calls := 0
		feed := NewFeed([]hook.Subscriber{func(ctx context.Context, _ hook.Event) {
			calls++
			<-ctx.Done()
		}}, slog.New(slog.DiscardHandler))
		feed.Publisher()(level(1))
		feed.Publisher()(level(2))
		feed.Close()
		synctest.Wait()
		if calls != 1 {
			t.Errorf("it was called %d times", calls)
		}
	})
}

func TestWithNoSubscriberNoEventIsWanted(t *testing.T) {
	feed := NewFeed(nil, nil)
	defer feed.Close()
	if feed.Publisher() != nil {
		t.Error("there is a publisher")
	}
}
