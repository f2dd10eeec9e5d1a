package bus

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestEachSubscriberHearsInOrderUntilItCancels(t *testing.T) {
	topic := NewTopic[int](NewLocal(), "numbers")
	var first, second []int
	cancel := topic.Subscribe(func(n int) { first = append(first, n) })
	cancelSecond := topic.Subscribe(func(n int) { second = append(second, n) })
	topic.Publish(1)
	cancel()
	topic.Publish(2)
	if !slices.Equal(first, []int{1}) || !slices.Equal(second, []int{1, 2}) || !topic.Wanted() {
		t.Errorf("heard %v and %v", first, second)
	}
	if cancelSecond(); topic.Wanted() {
		t.Error("a topic with no subscriber is wanted")
	}
}

func TestACallIsAnsweredOnlyWhileServed(t *testing.T) {
	double := NewService[int, int](NewLocal(), "double")
	cancel := double.Serve(func(_ context.Context, n int) (int, error) { return 2 * n, nil })
	if got, err := double.Call(t.Context(), 21); got != 42 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
	cancel()
	if _, err := double.Call(t.Context(), 21); !errors.Is(err, ErrNobody) {
		t.Errorf("got %v", err)
	}
}
