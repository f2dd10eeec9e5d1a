package api

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/public"
	"example.com/undercroft/server/internal/web/socket"
)

// listLife is how long an answer is kept, a failure included, so that a flood
// of requests costs the store no more than a trickle.
const listLife = time.Second

// publicList serves the reply to a request that anyone may make.
func publicList[R wire.Reply, Shape any](open func(socket.Client) Link, request wire.Request, shape func(R) Shape) http.Handler {
	var (
		mu      sync.Mutex
		expires time.Time
		status  int
		body    []byte
	)
	current := func(ctx context.Context) (int, []byte) {
		mu.Lock()
		defer mu.Unlock()
		if time.Now().Before(expires) {
			return status, body
		}
		link := open(socket.Client{})
		defer link.Close()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestWithin) // others wait for it too
		defer cancel()
		if reply, err := link.Request(ctx, request); err == nil {
			status, body = http.StatusOK, marshal(shape(reply.(R)))
		} else {
			status, body = public.HTTPStatus(err), marshal(problemOf(0, refusalOf(err)))
		}
		body, expires = append(body, '\n'), time.Now().Add(listLife)
		return status, body
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		status, body := current(r.Context())
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Access-Control-Allow-Origin", "*") // any site may show what anyone may see
		w.WriteHeader(status)
		_, _ = w.Write(body) // a client that has gone needs no answer
	})
}

// refusalOf takes a link that has ended, as when the server stops, for a refusal too.
func refusalOf(err error) *wire.Refusal {
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok {
		return refusal
	}
	return &wire.Refusal{Code: wire.RefusedUnavailable, Reason: err.Error()}
}

func marshal[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // the protocol's types are plain data
	}
	return data
}
