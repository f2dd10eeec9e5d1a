package bus

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	natsd "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

func TestMessagesOfAnyLengthCrossNATS(t *testing.T) {
	const payload = 1024
	server := startNATSWith(t, &natsd.Options{Port: natsd.RANDOM_PORT, MaxPayload: payload})
	near, far := dial(t, server, "one"), dial(t, server, "one")
	heard := make(chan string, 1)
	NewTopic[string](far, "words").Subscribe(func(text string) { heard <- text })
	NewService[string, string](far, "echo").Serve(func(_ context.Context, text string) (string, error) { return text, nil })
	want(t, far.conn.Flush(), nil)

	const quotes = 2 // that JSON adds
	for _, size := range []int{payload - 1, payload, payload + 1, 2 * (payload - headerRoom), 300 * payload} {
		text := strings.Repeat("0123456789", size)[:size-quotes]
		NewTopic[string](near, "words").Publish(text)
		want(t, next(t, heard), text)
		got, err := NewService[string, string](near, "echo").Call(t.Context(), text)
		want(t, err, nil)
		want(t, got, text)
		_, err = NewService[string, string](near, "nobody").Call(t.Context(), text)
		want(t, errors.Is(err, ErrNobody), true)
	}
}

func TestACallPastTheLimitFailsWithTheCause(t *testing.T) {
	b := dial(t, startNATS(t, natsd.RANDOM_PORT), "one")
	huge, service := strings.Repeat("x", maxMessage), NewService[string, string](b, "huge")
	service.Serve(func(context.Context, string) (string, error) { return huge, nil })
	for _, question := range []string{"", huge} {
		if _, err := service.Call(t.Context(), question); err == nil || !strings.Contains(err.Error(), errTooLarge.Error()) {
			t.Errorf("a question of %d bytes got %v", len(question), err)
		}
	}
}

func TestPartsAreJoinedByMessageAndOnlyIfNoneIsMissing(t *testing.T) {
	cut := func(text string) []*nats.Msg {
		parts, err := split(&nats.Msg{Data: []byte(strings.Repeat(text, 300))}, headerRoom+100)
		want(t, err, nil)
		return parts
	}
	a, b, gap, headless := cut("a"), cut("b"), cut("c"), cut("d")
	j := reassembler{}
	var got []string
	for _, part := range slices.Concat(a[:1], b[:2], gap[:1], headless[1:], a[1:], gap[2:], b[2:]) {
		if whole := j.add(part); whole != nil {
			got = append(got, string(whole.Data))
		}
	}
	want(t, got, []string{strings.Repeat("a", 300), strings.Repeat("b", 300)})
	want(t, len(j), 0)
}
