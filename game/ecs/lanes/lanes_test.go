package lanes_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/ecs/lanes"
)

func wantErr(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("error %v, want %v", got, want)
	}
}

func wantText(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestEachObjectKeepsItsOrderWhileOneIsBlocked(t *testing.T) {
	const objects, events = 20, 200
	for _, partitions := range []int{1, 4} {
		synctest.Test(t, func(t *testing.T) {
			gate := make(chan bool)
			var seen [objects][]int // no lock: two workers on one object would be a race
			l := lanes.NewBatched(lanes.Config{Partitions: partitions, Workers: 3, Queue: 8}, func(id int, batch []int) {
				if id == 0 {
					<-gate
				}
				seen[id] = append(seen[id], batch...)
			})
			var want []int
			for n := range events {
				want = append(want, n)
			}
			var senders sync.WaitGroup
			for id := range objects {
				senders.Go(func() {
					for _, n := range want {
						wantErr(t, l.Send(t.Context(), id, n), nil)
					}
				})
			}
			synctest.Wait()
			for id := 1; id < objects; id++ {
				if !slices.Equal(seen[id], want) {
					t.Errorf("beside the blocked object, object %d got %v", id, seen[id])
				}
			}
			close(gate)
			senders.Wait()
			wantErr(t, l.Close(t.Context()), nil)
			if !slices.Equal(seen[0], want) {
				t.Errorf("the blocked object got %v", seen[0])
			}
		})
	}
}

func TestAPanicCostsThatEventOnly(t *testing.T) {
	for _, batched := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			gate := make(chan bool)
			var done, lost []any
			config := lanes.Config{OnPanic: func(p lanes.Panic) { lost = append(lost, p.Object, p.Event, p.Value) }}
			handle := func(_ string, batch []int) {
				<-gate
				if slices.Contains(batch, 2) {
					clear(batch) // the second try must not see this
					panic("bad")
				}
				for _, n := range batch {
					done = append(done, n)
				}
			}
			l := lanes.New(config, func(id string, n int) { handle(id, []int{n}) })
			if batched {
				l = lanes.NewBatched(config, handle)
			}
			for n := range 5 {
				wantErr(t, l.TrySend("a", n), nil)
				synctest.Wait()
			}
			close(gate)
			wantErr(t, l.Close(t.Context()), nil)
			wantText(t, done, "[0 1 3 4]")
			wantText(t, lost, "[a 2 bad]")
		})
	}
}

func TestQueuesAreBoundedAndClosingDrainsThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := make(chan bool)
		var batches [][]int
		l := lanes.NewBatched(lanes.Config{Partitions: 1, Queue: 2, Objects: 1}, func(_ string, batch []int) {
			<-gate
			batches = append(batches, batch)
		})
		for n := range 3 {
			wantErr(t, l.TrySend("a", n), nil)
			synctest.Wait()
		}
		wantErr(t, l.TrySend("a", 9), lanes.ErrFull)
		wantErr(t, l.TrySend("b", 9), lanes.ErrFull)
		brief, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		wantErr(t, l.Send(brief, "a", 9), context.DeadlineExceeded)

		waiter := make(chan error)
		go func() { waiter <- l.Send(t.Context(), "a", 9) }()
		synctest.Wait()
		wantErr(t, l.Close(brief), context.DeadlineExceeded)
		wantErr(t, <-waiter, lanes.ErrClosed)
		wantErr(t, l.TrySend("a", 9), lanes.ErrClosed)

		close(gate)
		wantErr(t, l.Close(t.Context()), nil)
		wantText(t, batches, "[[0] [1 2]]")
	})
}

func TestNoMoreHandlersRunThanThereAreWorkers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := make(chan bool)
		var entered atomic.Int32
		l := lanes.New(lanes.Config{Partitions: 1, Workers: 3}, func(int, int) { entered.Add(1); <-gate })
		for id := range 10 {
			wantErr(t, l.TrySend(id, 0), nil)
		}
		synctest.Wait()
		wantText(t, entered.Load(), "3")
		close(gate)
		wantErr(t, l.Close(t.Context()), nil)
		wantText(t, entered.Load(), "10")
	})
}

func TestABusyObjectTakesTurnsWithTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := make(chan bool)
		var order []string
		l := lanes.New(lanes.Config{Partitions: 1, Workers: 1}, func(id string, _ int) { <-gate; order = append(order, id) })
		for _, id := range []string{"busy", "busy", "quiet"} {
			wantErr(t, l.TrySend(id, 0), nil)
			synctest.Wait()
		}
		close(gate)
		wantErr(t, l.Close(t.Context()), nil)
		wantText(t, order, "[busy quiet busy]")
	})
}
