// Package sshd is the SSH door: a Wish server that lets in anybody, with a key
// or without, and gives each session a link to the game. A session with a
// terminal plays; one with a command gets its answer.
//
// The SSH libraries limit almost nothing, so this package puts a guard on each
// layer: the socket (conn.go), the channel (channel.go) and the session
// (session.go). It holds no game rule and draws nothing.
package sshd

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/casts"
	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/tui"
)

// Identity is what the door knows about a client.
type Identity struct {
	User string // the SSH user name: any bytes at all, but not many
	Key  string // the SHA256 fingerprint of the key that was proven, or ""
	Addr netip.Addr

	Label       string // the kind of key and the client's name, safe to show
	UnusableKey bool   // there is no Key because the one offered could not be checked
}

// Hub is the game, as the door sees it.
type Hub interface {
	Open(Identity) Link
	// Staff reports whether a key has a role, and so gets into a full server.
	Staff(key string) bool
	// NeedsTouch reports whether a FIDO key must show that someone touched it.
	NeedsTouch(key string) bool
	// Words is the vocabulary of the pack in use.
	Words() *wire.Vocabulary
}

// Link is one session's line to the game. The door closes it, once.
type Link interface {
	tui.Link
	// Expelled is done once an admin has ended the link.
	Expelled() context.Context
	// Keyboard returns keys, such that reading from it keeps the link from idling.
	Keyboard(keys io.Reader) io.Reader
	// Challenge ends the link within seconds, unless it has an account or reads a key.
	Challenge()
	// MeasureWith takes a ping, which returns once the client has answered it.
	MeasureWith(ping func() error)
	Close()
}

// Config is what a Server is made from. Every field is needed.
type Config struct {
	HostKey gossh.Signer
	Gate    *gate.Gate
	Hub     Hub
	Log     *slog.Logger

	// Play runs the game on a terminal. However it ends, a cancelled context
	// included, it restores the terminal and tells the player why.
	Play func(context.Context, tui.Link, tui.Terminal) error
}

// Server is the SSH door.
type Server struct {
	Config
	log      *boundedLog
	casts    *casts.Exporter
	refusing chan struct{} // a slot for each refusal being delivered

	mu     sync.Mutex
	conns  map[*conn]struct{}
	closed bool           // no more work may begin
	work   sync.WaitGroup // connections and sessions
}

// New returns a door that is not open yet.
func New(cfg Config) *Server {
	return &Server{
		Config:   cfg,
		log:      newBoundedLog(cfg.Log),
		casts:    casts.NewExporter(),
		refusing: make(chan struct{}, maxRefusals),
		conns:    make(map[*conn]struct{}),
	}
}

// Serve takes connections until ctx is cancelled, which also cancels every
// session, with the same cause. Sessions get a moment to restore their
// terminals before they are cut off. When Serve returns, the listeners and all
// links are closed.
func (s *Server) Serve(ctx context.Context, listeners ...net.Listener) error {
	srv, err := s.wishServer(ctx)
	if err != nil {
		return err
	}
	var accepting sync.WaitGroup
	for _, l := range listeners {
		accepting.Go(func() { s.accept(ctx, srv, l) })
	}

	// One watchdog serves every connection, so none needs a timer of its own.
	ticker := time.NewTicker(watchdogEvery)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case <-ticker.C:
			s.each(s.enforceDeadlines)
		case <-ctx.Done():
		}
	}

	for _, l := range listeners {
		l.Close()
	}
	accepting.Wait()
	s.drain()
	return nil
}

// connKey finds a connection's *conn in its ssh.Context.
type connKey struct{}

func (s *Server) wishServer(ctx context.Context) (*ssh.Server, error) {
	return wish.NewServer(
		wish.WithPublicKeyAuth(s.acceptKey),
		wish.WithKeyboardInteractiveAuth(acceptGuest),
		wish.WithVersion("Undercroft"),
		wish.WithMiddleware(s.middleware),
		ssh.EmulatePty(),
		ssh.WrapConn(func(sctx ssh.Context, c net.Conn) net.Conn {
			sctx.SetValue(connKey{}, c)
			return c
		}),
		func(srv *ssh.Server) error {
			srv.AddHostKey(s.HostKey)
			srv.ServerConfigCallback = authConfig
			srv.ChannelHandlers = map[string]ssh.ChannelHandler{"default": s.channelHandler(ctx)}
			return nil
		},
	)
}

// accept hands each connection that the gate admits to srv, until l is closed.
func (s *Server) accept(ctx context.Context, srv *ssh.Server, l net.Listener) {
	for {
		socket, err := l.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil { // such as running out of descriptors, which passes
			s.log.warn("cannot accept a connection", "error", err)
			select {
			case <-time.After(acceptPause):
			case <-ctx.Done():
			}
			continue
		}

		c := newConn(socket)
		c.permit, err = s.Gate.BeginHandshake(c.addr, func() { s.drop(c, "made way for a newer login") })
		if err != nil {
			s.log.info("connection refused", "addr", c.addr, "reason", err)
			s.refuse(socket, err.Error())
			continue
		}
		s.mu.Lock()
		s.conns[c] = struct{}{}
		s.mu.Unlock()
		s.work.Go(func() {
			srv.HandleConn(c)
			c.permit.Release()
			s.mu.Lock()
			delete(s.conns, c)
			s.mu.Unlock()
		})
	}
}

// begin counts a session in s.work, unless it is too late to start one.
func (s *Server) begin() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.work.Add(1)
	}
	return !s.closed
}

// each calls visit, which must not wait for a client, for every connection.
func (s *Server) each(visit func(*conn)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for c := range s.conns {
		visit(c)
	}
}

// drain waits for the connections to end. A client hangs up by itself once it
// has shown its last output, which closing the socket first could lose.
func (s *Server) drain() {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()

	s.each(func(c *conn) {
		if !c.hasChannels() {
			c.Close()
		}
	})
	cutOff := time.AfterFunc(shutdownGrace, func() { s.each(func(c *conn) { c.Close() }) })
	defer cutOff.Stop()
	s.work.Wait()
}
