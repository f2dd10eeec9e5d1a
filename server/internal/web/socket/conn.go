package socket

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/server/internal/runclock"
)

// MaxMessage is the most bytes that a client may send in one message.
const MaxMessage = 4096

const (
	// Messages beyond this rate wait. A key held at 100 Hz is within it.
	messagesPerSecond = 200
	messageBurst      = 400

	// A client is pinged every pingEvery, and has gone if it has been quiet for
	// answerWithin.
	pingEvery    = 15 * time.Second
	answerWithin = 45 * time.Second
	// readWithin is how long one write may wait for the client to read.
	readWithin = 30 * time.Second
	// expelledWithin is how long, in all, a client that was sent away is waited for.
	expelledWithin = 600 * time.Millisecond

	closeWithin   = time.Second     // for a client to read why it is closed
	shutdownGrace = 2 * time.Second // for last words
)

// ErrGone is what reads and writes give once the connection is lost.
var ErrGone = errors.New("the client has gone")

var (
	errTooLong = &Fault{websocket.StatusMessageTooBig, fmt.Sprintf("a message may have at most %d bytes", MaxMessage)}
	errNotText = &Fault{websocket.StatusUnsupportedData, "send JSON in text messages, not binary ones"}
	errStalled = &Fault{websocket.StatusPolicyViolation, "messages went unread"}
	errSilent  = &Fault{websocket.StatusPolicyViolation, "pings went unanswered"}
)

// Conn is one guarded WebSocket. It is safe for concurrent use.
type Conn struct {
	Client Client
	Query  url.Values // of the request that opened it

	ws       *websocket.Conn
	wire     net.Conn // closing it frees every read and write
	end      context.CancelCauseFunc
	messages chan []byte // closed after failure is set
	failure  error
	heard    atomic.Bool   // since the watchdog last looked
	waits    atomic.Int32  // calls that the client is holding up
	closing  chan struct{} // closed when no more messages are wanted
}

// hijacker keeps the connection that the WebSocket library takes over.
type hijacker struct {
	http.ResponseWriter
	conn *Conn
}

func (h hijacker) Hijack() (wire net.Conn, buffers *bufio.ReadWriter, err error) {
	wire, buffers, err = http.NewResponseController(h.ResponseWriter).Hijack()
	if err == nil {
		h.conn.wire = gate.Throttle(wire)
	}
	return h.conn.wire, buffers, err
}

func accept(w http.ResponseWriter, r *http.Request, client Client) (c *Conn, err error) {
	c = &Conn{Client: client, Query: r.URL.Query(), messages: make(chan []byte), closing: make(chan struct{})}
	c.ws, err = websocket.Accept(hijacker{w, c}, r, &websocket.AcceptOptions{
		InsecureSkipVerify: true, // sameOrigin has checked, and knows about proxies
		OnPongReceived:     func(context.Context, []byte) { c.heard.Store(true) },
	})
	return c, err
}

// Read waits for the next text message. The error is ErrGone, a *Fault or the
// cause of ctx. A handler must keep reading, or it will miss the answers to pings.
func (c *Conn) Read(ctx context.Context) ([]byte, error) {
	select {
	case message, ok := <-c.messages:
		if !ok {
			return nil, c.failure
		}
		return message, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// Write sends p as one text message. A client that does not take it in time is
// dropped. The only error is ErrGone.
func (c *Conn) Write(p []byte) (int, error) {
	c.waits.Add(1)
	defer c.waits.Add(-1)
	stalled := runclock.AfterFunc(readWithin, func() { c.drop(errStalled) })
	defer stalled.Stop()
	if err := c.ws.Write(context.Background(), websocket.MessageText, p); err != nil {
		c.drop(ErrGone)
		return 0, ErrGone
	}
	return len(p), nil
}

// Sync waits until the client has all that was written. It is for last words:
// messages that arrive meanwhile are dropped.
func (c *Conn) Sync() error {
	c.waits.Add(1)
	defer c.waits.Add(-1)
	ctx, cancel := runclock.WithTimeout(context.Background(), readWithin)
	defer cancel()
	go func() {
		for err := error(nil); err == nil; {
			_, err = c.Read(ctx)
		}
	}()
	return c.ping(ctx)
}

// ShortenTimeout drops the client if it keeps the server waiting once expelled is done, and
// before the handler's ctx is. Only the client's delays count, so a busy server still gets
// its farewell out.
func (c *Conn) ShortenTimeout(ctx, expelled context.Context) {
	context.AfterFunc(expelled, func() { c.dropWhenSlow(ctx) })
}

func (c *Conn) dropWhenSlow(ctx context.Context) {
	const glance = expelledWithin / 12
	for waited := time.Duration(0); waited < expelledWithin; {
		select {
		case <-time.After(glance):
		case <-ctx.Done():
			return
		}
		if c.waits.Load() > 0 {
			waited += glance
		}
	}
	c.drop(errStalled)
}

// Ping waits until the client has answered a ping, but no longer than until the next is due.
func (c *Conn) Ping() error {
	ctx, cancel := runclock.WithTimeout(context.Background(), pingEvery)
	defer cancel()
	return c.ping(ctx)
}

func (c *Conn) ping(ctx context.Context) error {
	if c.ws.Ping(ctx) != nil {
		return ErrGone
	}
	return nil
}

// receive reads on a goroutine of its own, since the library would answer a
// cancelled read by closing the connection, and leave no room for last words.
func (c *Conn) receive() {
	defer close(c.messages)
	limiter := rate.NewLimiter(messagesPerSecond, messageBurst)
	for {
		message, err := c.next()
		if err != nil {
			c.failure = err
			c.end(err)
			return
		}
		c.heard.Store(true)
		select {
		case c.messages <- message:
			time.Sleep(limiter.Reserve().Delay())
		case <-c.closing:
		}
	}
}

func (c *Conn) next() ([]byte, error) {
	kind, r, err := c.ws.Reader(context.Background())
	if err != nil {
		return nil, ErrGone
	}
	message, err := io.ReadAll(io.LimitReader(r, MaxMessage+1))
	switch {
	case err != nil:
		return nil, ErrGone
	case len(message) > MaxMessage:
		return nil, errTooLong
	case kind != websocket.MessageText:
		return nil, errNotText
	}
	return message, nil
}

// watchdog pings the client, and cuts off one that is silent or outstays the server.
func (c *Conn) watchdog(serving context.Context) {
	ticker := time.NewTicker(pingEvery)
	defer ticker.Stop()
	for quiet := time.Duration(0); ; {
		select {
		case <-c.closing:
			return
		case <-serving.Done():
			select {
			case <-c.closing:
			case <-time.After(shutdownGrace):
				c.drop(ErrGone)
			}
			return
		case <-ticker.C:
		}
		quiet += pingEvery
		if c.heard.Swap(false) {
			quiet = pingEvery
		}
		if quiet >= answerWithin {
			c.drop(errSilent)
			return
		}
		go func() { _ = c.Ping() }() // the answer sets heard
	}
}

func (c *Conn) drop(cause error) {
	c.end(cause)
	c.wire.Close()
}

func (c *Conn) close(status websocket.StatusCode, reason string) {
	close(c.closing)
	c.waits.Add(1)
	defer c.waits.Add(-1)
	cutOff := runclock.AfterFunc(closeWithin, func() { c.wire.Close() })
	defer cutOff.Stop()
	_ = c.ws.Close(status, reason) // it closes even if the client never answers
}
