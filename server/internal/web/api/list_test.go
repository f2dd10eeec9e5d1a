package api

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
	"example.com/undercroft/server/internal/web/socket"
)

// countingLink answers Who, and counts how often it is asked.
type countingLink struct {
	Link
	asked int
	err   error
}

func (l *countingLink) Close() {}

func (l *countingLink) Request(context.Context, wire.Request) (wire.Reply, error) {
	l.asked++
	return wire.Roll{}, l.err
}

func TestAFloodOfListRequestsAsksOnceASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link := &countingLink{}
		handler := publicList(func(socket.Client) Link { return link }, wire.Who{}, public.Who)
		for second, want := range []int{http.StatusOK, http.StatusServiceUnavailable} {
			for range 100 {
				w := httptest.NewRecorder()
				handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/", nil))
				if w.Code != want || link.asked != second+1 {
					t.Fatalf("in second %d: status %d after %d queries", second, w.Code, link.asked)
				}
			}
			link.err = &wire.Refusal{Reason: "The store is down."}
			time.Sleep(listLife)
		}
	})
}
