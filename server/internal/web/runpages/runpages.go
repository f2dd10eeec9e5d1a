// Package runpages serves the pages about runs that can be linked to: the boards,
// each run's account, and each character's runs. They need no script and no login,
// and looking makes no account and sets no cookie. The package asks a session for
// all that it shows, and takes its sentences from package public.
package runpages

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"time"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/casts"
	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/public"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/server/internal/web/socket"
	"example.com/undercroft/tui"
)

const answerWithin = 10 * time.Second

// Link is a session.
type Link interface {
	tui.Link
	Close()
}

// Config is what the pages are served from.
type Config struct {
	Identify func(*http.Request) socket.Client
	Open     func(socket.Client) Link // starts a session as that client
	Title    func() string            // of the pack in use
	Words    func() *wire.Vocabulary  // likewise
	Quota    *gate.Quota              // of pages for each address, since each costs queries
	Log      *slog.Logger
}

type site struct {
	Config
	casts *casts.Exporter
}

// Mount serves /daily, /runs and /delvers.
func Mount(mux *http.ServeMux, cfg Config) {
	s := &site{Config: cfg, casts: casts.NewExporter()}
	for pattern, serve := range map[string]handler{
		"/daily":              s.serveBoard,
		"/daily/{board...}":   s.serveBoard,
		"/runs/{id}":          s.serveRun,
		"/runs/{id}/{$}":      s.serveRun,
		"/delvers/{name}":     s.serveRuns,
		"/delvers/{name}/{$}": s.serveRuns,
	} {
		mux.Handle("GET "+pattern, s.guard(serve))
	}
}

// visit is one request, with the session that answers it.
type visit struct {
	w      http.ResponseWriter
	r      *http.Request
	client socket.Client
	link   Link
}

// handler serves a visit, or returns why not before it has written anything.
type handler func(visit) error

// guard applies the quota, opens a session as the visitor, and turns an error into a page.
func (s *site) guard(serve handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// What a page shows depends on who asks, so no cache may keep it.
		w.Header().Set("Cache-Control", "private, no-store")
		w.Header().Set("Vary", "Cookie")
		client, now := s.Identify(r), time.Now()
		if wait := s.Quota.Wait(client.Addr, now); wait > 0 {
			w.Header().Set("Retry-After", fmt.Sprint(math.Ceil(wait.Seconds())))
			s.explain(w, http.StatusTooManyRequests, "You are asking too fast. Wait a moment.")
			return
		}
		s.Quota.Spend(client.Addr, now)
		link := s.Open(client)
		defer link.Close()
		if err := serve(visit{w, r, client, link}); err != nil {
			s.fail(w, err)
		}
	})
}

// fail tells the visitor why there is no page, in detail only if the error was meant for players.
func (s *site) fail(w http.ResponseWriter, err error) {
	_, refused := errors.AsType[*wire.Refusal](err)
	_, dismissed := errors.AsType[*wire.Farewell](err)
	switch {
	case errors.Is(err, casts.ErrTooOften):
		s.explain(w, http.StatusTooManyRequests, err.Error())
	case refused || dismissed:
		s.explain(w, public.HTTPStatus(err), err.Error())
	default:
		s.Log.Error("a page failed", "error", err)
		s.explain(w, http.StatusInternalServerError, "Something went wrong on the server.")
	}
}

// ask makes a request whose reply has the type R.
func ask[R wire.Reply](v visit, request wire.Request) (R, error) {
	ctx, cancel := runclock.WithTimeout(v.r.Context(), answerWithin)
	defer cancel()
	return public.Ask[R](ctx, v.link, request)
}
