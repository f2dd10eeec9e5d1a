// Package socket accepts WebSockets for the web door, with every guard in one
// place: the origin check, the gate's limits, the size and rate of messages,
// pings, time-outs, panics and shutdown. It also says who sent a request. It
// knows nothing of what the messages mean.
//
//	mux.Handle("GET /echo", acceptor.Handler(func(ctx context.Context, c *socket.Conn) error {
//		message, err := c.Read(ctx)
//		if err == nil {
//			_, err = c.Write(message)
//		}
//		return err
//	}))
package socket

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"example.com/undercroft/server/internal/gate"
)

// maxRefusals is how many refusals may be on their way at once as WebSockets.
const maxRefusals = 64

// Config is what an Acceptor is made from.
type Config struct {
	Gate    *gate.Gate
	Proxies gate.Proxies // may be empty
	Log     *slog.Logger
}

// Acceptor turns requests into guarded connections.
type Acceptor struct {
	Config
	refusing chan struct{} // a slot for each refusal being delivered
	// Strangers cannot flood the log, nor crowd a failure out of it.
	infos, failures rate.Sometimes

	mu     sync.Mutex
	closed bool
	work   sync.WaitGroup
}

// New returns an acceptor with no connections.
func New(cfg Config) *Acceptor {
	return &Acceptor{
		Config:   cfg,
		refusing: make(chan struct{}, maxRefusals),
		infos:    rate.Sometimes{First: 30, Interval: 2 * time.Second},
		failures: rate.Sometimes{First: 30, Interval: 2 * time.Second},
	}
}

// Fault is an error that is the client's doing. Returned from a handler, it
// closes the connection with its status and reason.
type Fault struct {
	Status websocket.StatusCode
	Reason string // of at most 123 bytes
}

func (f *Fault) Error() string { return f.Reason }

// Handler returns a handler that runs serve on each connection that it accepts,
// and closes the connection when serve returns. The context ends when the client
// goes or breaks a limit, with the cause that Read gives; and when the request's
// own context does, with its cause, after which writes work a moment longer.
//
// An error other than a *Fault or the context's is logged as the server's own.
func (a *Acceptor) Handler(serve func(context.Context, *Conn) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		client := a.Identify(r)
		if !sameOrigin(r, client) {
			a.note("connection refused", client, "another site's page")
			http.Error(w, "A page of another site may not connect here. A proxy must pass on the Host header.", http.StatusForbidden)
			return
		}
		if !a.begin() {
			http.Error(w, "The server is shutting down.", http.StatusServiceUnavailable)
			return
		}
		defer a.work.Done()
		pass, err := a.Gate.Admit(client.Addr)
		if err != nil {
			a.note("connection refused", client, err.Error())
			a.refuse(w, r, client, err.Error())
			return
		}
		defer pass.Release()
		client.Label = labelOf(r.UserAgent())
		c, err := accept(w, r, client)
		if err != nil {
			return // the client has been told why
		}
		a.run(r.Context(), c, serve)
	})
}

// sameOrigin passes a request without an Origin, which no browser sends: a
// program that has a cookie to send is its owner.
func sameOrigin(r *http.Request, client Client) bool {
	origin := r.Header.Get("Origin")
	if origin == "" {
		return true
	}
	from, err := url.Parse(origin)
	return err == nil && strings.EqualFold(from.Host, client.host) && (from.Scheme == "https" || !client.Secure)
}

// refuse gives the reason in a close frame if it can, because a browser hides
// a failed handshake's answer from the page.
func (a *Acceptor) refuse(w http.ResponseWriter, r *http.Request, client Client, reason string) {
	select {
	case a.refusing <- struct{}{}:
		defer func() { <-a.refusing }()
		if c, err := accept(w, r, client); err == nil {
			c.close(websocket.StatusTryAgainLater, reason)
		}
	default:
		http.Error(w, reason, http.StatusServiceUnavailable)
	}
}

func (a *Acceptor) run(serving context.Context, c *Conn, serve func(context.Context, *Conn) error) {
	ctx, end := context.WithCancelCause(serving)
	defer end(nil)
	c.end = end
	var guards sync.WaitGroup
	guards.Go(c.receive)
	guards.Go(func() { c.watchdog(serving) })

	err := recoverPanic(ctx, c, serve)
	if ctx.Err() != nil && (err == nil || errors.Is(err, ctx.Err())) {
		err = context.Cause(ctx)
	}
	switch fault, faulty := errors.AsType[*Fault](err); {
	case faulty:
		a.note("connection dropped", c.Client, fault.Reason)
		c.close(fault.Status, fault.Reason)
	case serving.Err() != nil:
		c.close(websocket.StatusGoingAway, "the server is shutting down")
	case err == nil || errors.Is(err, ErrGone):
		c.close(websocket.StatusNormalClosure, "")
	default:
		a.failures.Do(func() { a.Log.Error("session failed", "addr", c.Client.Addr, "error", err) })
		c.close(websocket.StatusInternalError, "something went wrong on the server; please connect again")
	}
	guards.Wait()
}

func recoverPanic(ctx context.Context, c *Conn, serve func(context.Context, *Conn) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return serve(ctx, c)
}

func (a *Acceptor) note(msg string, client Client, reason string) {
	a.infos.Do(func() { a.Log.Info(msg, "door", "web", "addr", client.Addr, "reason", reason) })
}

// begin counts a connection in a.work, unless it is too late to start one.
func (a *Acceptor) begin() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.closed {
		a.work.Add(1)
	}
	return !a.closed
}

// Drain accepts no more connections, and waits for the open ones. They end
// soon after their requests' contexts do.
func (a *Acceptor) Drain() {
	a.mu.Lock()
	a.closed = true
	a.mu.Unlock()
	a.work.Wait()
}
