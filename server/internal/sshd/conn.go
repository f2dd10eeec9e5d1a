package sshd

import (
	"bytes"
	"encoding/binary"
	"io"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/runclock"
)

// conn is a client's socket, with what the watchdog needs to judge it. Its
// moments are kept as the connection's age at the time, which fits an atomic.
type conn struct {
	net.Conn
	addr   netip.Addr
	permit *gate.Permit
	opened runclock.Time
	starts *rate.Limiter // of channels
	out    batchWriter

	greeted  atomic.Bool  // the version line has come
	heard    atomic.Int64 // when the last bytes came
	lastRead atomic.Int64 // how many they were
	pings    atomic.Int32 // that await their answers
	dropped  atomic.Bool

	keyFailed atomic.Bool // a key was offered, and could not be checked

	mu       sync.Mutex
	peer     gossh.Conn // nil until the client has logged in and asked for a channel
	channels []*channel
	rejected int           // channels, ever
	sessions int           // running now
	startBy  time.Duration // when it is closed, if it has no session then
}

func newConn(socket net.Conn) *conn {
	return &conn{
		Conn: gate.Throttle(socket), addr: gate.PeerOf(socket), opened: runclock.Now(),
		starts: rate.NewLimiter(channelsPerSecond, channelBurst), startBy: startWithin,
		out: batchWriter{socket: socket},
	}
}

func (c *conn) age() time.Duration { return runclock.Since(c.opened) }

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.heard.Store(int64(c.age()))
		c.lastRead.Store(int64(n))
		if !c.greeted.Load() && bytes.IndexByte(p[:n], '\n') >= 0 {
			c.greeted.Store(true)
		}
	}
	return n, err
}

// loggedIn records that the client can be sent keep-alives.
func (c *conn) loggedIn(peer gossh.Conn) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.peer = peer
}

// add gives ch one of the connection's places for a channel, if one is free.
func (c *conn) add(ch *channel) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.channels) == maxChannels {
		return false
	}
	c.channels = append(c.channels, ch)
	return true
}

func (c *conn) remove(ch *channel) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.channels = slices.DeleteFunc(c.channels, func(other *channel) bool { return other == ch })
	go c.out.flush() // the answer to a client's closing of ch can pass for a pong
}

func (c *conn) hasChannels() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.channels) > 0
}

// reject counts a channel that was turned down, and returns the total.
func (c *conn) reject() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.rejected++
	return c.rejected
}

// allow sets how long from now the connection may be without a session.
func (c *conn) allow(wait time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.startBy = c.age() + wait
}

// occupy marks the connection as in use by a session, until done is called with
// how long it may wait for the next.
func (c *conn) occupy() (done func(wait time.Duration)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions++
	return func(wait time.Duration) {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.sessions--
		c.startBy = c.age() + wait
	}
}

// enforceDeadlines drops a connection that has overrun a time limit, and sends a
// keep-alive to one that is quiet.
func (s *Server) enforceDeadlines(c *conn) {
	c.mu.Lock()
	defer c.mu.Unlock()
	age := c.age()
	quiet := age - time.Duration(c.heard.Load())
	switch {
	case !c.greeted.Load() && age >= greetWithin:
		s.drop(c, "said nothing")
	case c.sessions == 0 && age >= c.startBy:
		s.drop(c, "started no session")
	case slices.ContainsFunc(c.channels, (*channel).stalled):
		s.drop(c, "stopped reading")
	case c.peer == nil:
		// A person may be thinking, and cannot be sent a keep-alive yet.
	case quiet >= answerWithin:
		s.drop(c, "went silent")
	case quiet >= pingAfter && c.pings.Load() == 0:
		go func() { _ = c.ping() }() // Read sees the answer
	}
}

// ping sends a keep-alive to a client that has logged in, and waits for its answer.
// Any will do, a refusal too.
func (c *conn) ping() error {
	c.pings.Add(1)
	defer c.pings.Add(-1)
	c.mu.Lock()
	peer := c.peer
	c.mu.Unlock()
	_, _, err := peer.SendRequest("keepalive@openssh.com", true, nil)
	return err
}

// drop closes the socket, the one thing that frees every read and write on it.
func (s *Server) drop(c *conn, reason string) {
	if !c.dropped.Swap(true) {
		c.Close()
		s.log.info("connection dropped", "addr", c.addr, "reason", reason)
	}
}

// refuse tells a client why it may not come in, and closes its socket.
func (s *Server) refuse(socket net.Conn, reason string) {
	select {
	case s.refusing <- struct{}{}:
	default:
		socket.Close()
		return
	}
	s.work.Go(func() {
		defer func() { <-s.refusing }()
		defer socket.Close()
		_ = socket.SetDeadline(time.Now().Add(refuseWithin))
		_, _ = socket.Write(refusal(reason))
		// Closing with the client's greeting unread would reset the connection,
		// and the reason could be lost with it.
		_, _ = io.CopyN(io.Discard, socket, 1<<16)
	})
}

// refusal returns a version line and a disconnect message (RFC 4253, sections 6
// and 11.1). Clients show its text, and sending it costs no key exchange.
func refusal(reason string) []byte {
	const tooManyConnections = 12
	payload := gossh.Marshal(struct {
		Code           uint32 `sshtype:"1"`
		Text, Language string
	}{Code: tooManyConnections, Text: reason})

	// At least 4 bytes of padding bring the packet to a multiple of 8.
	padding := 4 + (8-(4+1+len(payload)+4)%8)%8
	out := []byte("SSH-2.0-Undercroft\r\n")
	out = binary.BigEndian.AppendUint32(out, uint32(1+len(payload)+padding))
	out = append(out, byte(padding))
	out = append(out, payload...)
	return append(out, make([]byte, padding)...)
}
