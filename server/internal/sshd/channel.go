package sshd

import (
	"context"
	"io"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"example.com/undercroft/tui"
)

// channel is one session channel, with a watch kept on its writes.
type channel struct {
	gossh.Channel
	conn *conn

	// ctx ends with the channel or the server. The library's context belongs to
	// the connection, which can outlive many channels.
	ctx     context.Context
	cancel  context.CancelFunc
	resized chan tui.Size // holds the newest size only

	// deadline is the connection's age by which the write in progress must end,
	// or zero if there is none.
	deadline   atomic.Int64
	typed      atomic.Bool // a byte of input has come
	fullScreen atomic.Bool // the game is running on it, and not in the plain mode
}

// channelHandler returns the guard on the library's handler of sessions. Every
// channel that a client asks for comes here, each on a goroutine of its own.
func (s *Server) channelHandler(serving context.Context) ssh.ChannelHandler {
	return func(srv *ssh.Server, peer *gossh.ServerConn, offer gossh.NewChannel, sctx ssh.Context) {
		c := sctx.Value(connKey{}).(*conn)
		c.loggedIn(peer)
		if offer.ChannelType() != "session" {
			s.reject(c, offer, gossh.Prohibited, "this is a game server, and forwards nothing")
			return
		}

		ctx, cancel := context.WithCancel(serving)
		defer cancel()
		ch := &channel{conn: c, ctx: ctx, cancel: cancel, resized: make(chan tui.Size, 1)}
		if !c.add(ch) {
			s.reject(c, offer, gossh.ResourceShortage, "too many sessions on one connection")
			return
		}
		defer c.remove(ch)
		if c.starts.Wait(sctx) != nil {
			return // the connection has closed
		}

		var requests <-chan *gossh.Request
		var err error
		ch.Channel, requests, err = offer.Accept()
		if err != nil {
			return
		}
		allowed := make(chan *gossh.Request)
		go ch.filterRequests(requests, allowed, sctx.Done())
		ssh.DefaultSessionHandler(srv, peer, accepted{offer, ch, allowed}, channelContext{sctx, ch})
	}
}

// reject turns a channel down. That is a write, so a client that kept asking and
// never read would pile up goroutines here.
func (s *Server) reject(c *conn, offer gossh.NewChannel, code gossh.RejectionReason, why string) {
	if c.reject() > maxRejected {
		s.drop(c, "asked for too many channels")
		return
	}
	_ = offer.Reject(code, why)
}

// accepted presents a guarded channel to the library as a new one.
type accepted struct {
	gossh.NewChannel
	channel  *channel
	requests <-chan *gossh.Request
}

func (a accepted) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	return a.channel, a.requests, nil
}

// channelContext carries a channel through the library to its session.
type channelContext struct {
	ssh.Context
	channel *channel
}

// filterRequests passes on the requests that a session needs, in bounded size and number,
// and refuses the rest: sftp, X11 and agent forwarding among them.
func (ch *channel) filterRequests(requests <-chan *gossh.Request, allowed chan<- *gossh.Request, closed <-chan struct{}) {
	defer close(allowed)
	env := 0
	for req := range requests {
		var pass bool
		switch req.Type {
		case "pty-req", "shell", "exec":
			pass = len(req.Payload) <= maxRequest
		case "env":
			env++
			pass = env <= maxEnv && len(req.Payload) <= maxEnvBytes
		case "window-change":
			// The library would stop the whole connection until this size was
			// read, and would store it without a lock.
			_ = req.Reply(ch.resize(req.Payload), nil)
			continue
		}
		if !pass {
			_ = req.Reply(false, nil)
			continue
		}
		select {
		case allowed <- req:
		case <-closed:
		}
	}
}

// resize replaces any size that the session has not read yet.
func (ch *channel) resize(payload []byte) bool {
	var window struct {
		Columns, Rows uint32
		Pixels        []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &window) != nil {
		return false
	}
	select {
	case <-ch.resized:
	default:
	}
	ch.resized <- tui.Size{Width: int(window.Columns), Height: int(window.Rows)}
	return true
}

func (ch *channel) Read(p []byte) (int, error) {
	n, err := ch.Channel.Read(p)
	if n > 0 {
		ch.typed.Store(true)
	}
	return n, err
}

func (ch *channel) Write(p []byte) (int, error) { return ch.watch(ch.Channel, p) }

// sync waits until the client has read all that was written. Any answer to a
// request proves that, a refusal too. The watchdog ends a wait that gets none.
func (ch *channel) sync() error {
	ch.deadline.Store(int64(ch.conn.age() + readWithin))
	defer ch.deadline.Store(0)
	_, err := ch.SendRequest("keepalive@openssh.com", true, nil)
	return err
}

func (ch *channel) Stderr() io.ReadWriter { return stderr{ch.Channel.Stderr(), ch} }

type stderr struct {
	io.ReadWriter
	channel *channel
}

func (e stderr) Write(p []byte) (int, error) { return e.channel.watch(e.ReadWriter, p) }

// watch writes with a deadline that the watchdog can see. One on the socket
// would not do: a client can read its socket and yet grant the channel no room.
func (ch *channel) watch(w io.Writer, p []byte) (int, error) {
	ch.deadline.Store(int64(ch.conn.age() + readWithin))
	defer ch.deadline.Store(0)
	n, err := w.Write(p)
	if err != nil {
		ch.cancel() // the client has gone, which is no failure of the session
	}
	return n, err
}

func (ch *channel) writing() bool { return ch.deadline.Load() != 0 }

func (ch *channel) stalled() bool { return ch.waited(readWithin) }

// waited reports whether the write in progress, if any, has taken so long.
func (ch *channel) waited(long time.Duration) bool {
	deadline := time.Duration(ch.deadline.Load())
	return deadline != 0 && ch.conn.age() >= deadline-readWithin+long
}

// dropWhenSlow cuts off an expelled client as soon as it is slow to read, which the
// watchdog would be long in noticing.
func (s *Server) dropWhenSlow(ch *channel) {
	for !ch.waited(expelledReadWithin) {
		select {
		case <-time.After(expelledReadWithin / 10):
		case <-ch.ctx.Done():
			return
		}
	}
	s.drop(ch.conn, "sent away, and not reading")
}
