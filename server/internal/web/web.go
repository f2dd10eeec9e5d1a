// Package web is the browser's door: an HTTP server with the pages, which are
// embedded, and the WebSockets behind them. The main page runs the same program
// as an SSH terminal does. The package holds no game rule and draws nothing.
package web

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/session"
	"example.com/undercroft/server/internal/web/api"
	"example.com/undercroft/server/internal/web/runpages"
	"example.com/undercroft/server/internal/web/socket"
)

// Limits on plain HTTP. A WebSocket has its own.
const (
	requestWithin  = 10 * time.Second
	responseWithin = 30 * time.Second
	idleFor        = 15 * time.Second
	maxHeaderBytes = 32 << 10
	// fetchesPerPlayer is how many connections a browser may load a page by.
	fetchesPerPlayer = 8
	// maxFetches is how many there may be in all. One more pushes another out.
	maxFetches = 4096
	// How many pages about runs one address may have at once, and from then on.
	pageBurst      = 120
	pagesPerSecond = 10
)

// Config is what a Server is made from.
type Config struct {
	Gate    *gate.Gate   // counts WebSockets, together with the other doors' players
	Proxies gate.Proxies // may be empty
	Hub     *session.Hub
	Title   func() string           // of the pack in use, for the pages
	Words   func() *wire.Vocabulary // likewise
	Log     *slog.Logger
}

// Server is the web door.
type Server struct {
	Config
	sockets *socket.Acceptor
	fetches *gate.Gate // counts connections until they close or become WebSockets
	permits sync.Map   // of fetches: a *gate.Pass for each net.Conn
}

// New returns a door that is not open yet.
func New(cfg Config) *Server {
	limits := cfg.Gate.Limits()
	return &Server{
		Config:  cfg,
		sockets: socket.New(socket.Config{Gate: cfg.Gate, Proxies: cfg.Proxies, Log: cfg.Log}),
		fetches: gate.New(gate.Limits{Handshakes: maxFetches, PerAddress: limits.PerAddress * fetchesPerPlayer}),
	}
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	s.mountFiles(mux)
	mux.Handle("GET /screen", s.sockets.Handler(s.screen))
	mux.Handle("GET /playback", s.sockets.Handler(s.playback))
	api.Mount(mux, s.sockets, func(c socket.Client) api.Link { return s.open(c) })
	runpages.Mount(mux, runpages.Config{
		Identify: s.sockets.Identify, Open: func(c socket.Client) runpages.Link { return s.open(c) },
		Title: s.Title, Words: s.Words, Quota: s.pageQuota(), Log: s.Log,
	})
	return withHeaders(mux, s.sockets)
}

func (s *Server) open(c socket.Client) *session.Session {
	return s.Hub.Open(session.Identity{Key: c.Key, Addr: c.Addr, Label: c.Label})
}

// pageQuota is nil if addresses are not limited at all.
func (s *Server) pageQuota() *gate.Quota {
	if s.Gate.Limits().PerAddress == 0 {
		return nil
	}
	return gate.NewQuota(pageBurst, time.Second/pagesPerSecond)
}

// Serve takes connections until ctx is cancelled, which also cancels every
// session, with the same cause. When it returns, the listeners and all links
// are closed.
func (s *Server) Serve(ctx context.Context, listeners ...net.Listener) error {
	group, ctx := errgroup.WithContext(ctx)
	srv := &http.Server{
		Handler:        s.routes(),
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ConnState:      s.count,
		ReadTimeout:    requestWithin,
		WriteTimeout:   responseWithin,
		IdleTimeout:    idleFor,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	for _, l := range listeners {
		group.Go(func() error {
			if err := srv.Serve(l); ctx.Err() == nil {
				return err
			}
			return nil
		})
	}
	<-ctx.Done()
	srv.Close()
	s.sockets.Drain()
	return group.Wait()
}

// count closes the connections of an address that has too many. A trusted
// proxy speaks for many addresses, and must limit them itself.
func (s *Server) count(c net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		peer, _ := netip.ParseAddrPort(c.RemoteAddr().String()) // if it is no IP address, all such count as one
		if s.Proxies.Trust(peer.Addr()) {
			return
		}
		if permit, err := s.fetches.BeginHandshake(peer.Addr(), func() { c.Close() }); err == nil {
			s.permits.Store(c, permit)
		} else {
			c.Close()
		}
	case http.StateHijacked, http.StateClosed:
		if pass, ok := s.permits.LoadAndDelete(c); ok {
			pass.(*gate.Permit).Release()
		}
	}
}
