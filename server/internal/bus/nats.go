package bus

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"example.com/undercroft/server/internal/runclock"
)

const (
	// outbox is how many messages wait for the connection. Past that new ones
	// are dropped, because a write to NATS can block and a zone must not.
	outbox = 16384
	// answerWithin bounds the work of answering a call from another node.
	answerWithin = 30 * time.Second
)

// NATSConfig is what a NATS bus is made of.
type NATSConfig struct {
	URL string
	// World keeps the subjects of different worlds on one NATS server apart.
	World string
	// Errors are those that errors.Is should still find after crossing the bus.
	Errors []error
	Log    *slog.Logger
}

// NATS is the bus of a cluster. It is transport only: a message arrives at most
// once, and none is kept while the connection is down, so stale input is never
// played late. Messages cross it as JSON, unless they have a binary form.
type NATS struct {
	cfg    NATSConfig
	conn   *nats.Conn
	outbox chan func()
	inbox  *inbox
	taps   taps

	stop    chan struct{}
	running sync.WaitGroup
}

// DialNATS connects, and from then on reconnects by itself for ever. The caller
// must Close the bus.
func DialNATS(cfg NATSConfig) (*NATS, error) {
	conn, err := nats.Connect(cfg.URL,
		nats.Name("undercroft"), nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(), nats.ReconnectBufSize(-1),
		nats.ReconnectWait(250*time.Millisecond), nats.PingInterval(2*time.Second), nats.FlusherTimeout(5*time.Second),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			if err != nil {
				cfg.Log.Warn("the link to NATS is down", "error", err)
			}
		}),
		nats.ReconnectHandler(func(*nats.Conn) { cfg.Log.Info("the link to NATS is back") }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			cfg.Log.Warn("NATS has a complaint", "error", err)
		}),
	)
	if err != nil {
		return nil, err
	}
	n := &NATS{cfg: cfg, conn: conn, outbox: make(chan func(), outbox), inbox: newInbox(), stop: make(chan struct{})}
	n.subscribe(n.inbox.prefix+"*", n.inbox.receive)
	n.running.Go(n.send)
	n.watchTaps()
	return n, nil
}

// Connected reports whether the link to NATS is up.
func (n *NATS) Connected() bool { return n.conn.IsConnected() }

// Close sends what is waiting, and disconnects.
func (n *NATS) Close() error {
	close(n.stop)
	n.running.Wait()
	_ = n.conn.FlushTimeout(time.Second) // there is nothing more to do if the link is down
	n.conn.Close()
	return nil
}

func (n *NATS) subject(subject string) string { return "undercroft." + n.cfg.World + "." + subject }

func (n *NATS) send() {
	for {
		select {
		case write := <-n.outbox:
			write()
		case <-n.stop:
			for len(n.outbox) > 0 {
				(<-n.outbox)()
			}
			return
		}
	}
}

// write sends a message now, in as many parts as it takes.
func (n *NATS) write(m *nats.Msg) error {
	parts, err := split(m, int(n.conn.MaxPayload()))
	if err != nil {
		return err
	}
	for _, part := range parts {
		if err := n.conn.PublishMsg(part); err != nil {
			return err
		}
	}
	return nil
}

// Publish implements Bus. The message is encoded later, off the caller's goroutine.
func (n *NATS) Publish(subject string, message any) {
	select {
	case n.outbox <- func() {
		data, err := encode(message)
		if err == nil {
			err = n.write(&nats.Msg{Subject: n.subject(subject), Data: data})
		}
		if err != nil && n.conn.IsConnected() {
			n.cfg.Log.Error("a message could not be sent", "subject", subject, "error", err)
		}
	}:
	default:
	}
}

// Subscribe implements Bus.
func (n *NATS) Subscribe(subject string, handle func(any)) func() {
	cancel := n.subscribe(n.subject(subject), func(m *nats.Msg) { handle(encoded(m.Data)) })
	if !strings.HasPrefix(subject, tapPrefix) {
		return cancel
	}
	untap := n.tap(subject)
	return func() { untap(); cancel() }
}

// subscribe hands over whole messages. The subject is as NATS has it.
func (n *NATS) subscribe(subject string, handle nats.MsgHandler) func() {
	parts := reassembler{}
	sub, err := n.conn.Subscribe(subject, func(m *nats.Msg) {
		defer n.recoverPanic(subject)
		if whole := parts.add(m); whole != nil {
			handle(whole)
		}
	})
	if err != nil { // only once the bus is closed
		return func() {}
	}
	return func() { _ = sub.Unsubscribe() } // likewise
}

// recoverPanic keeps one bad message from ending the process, since NATS does not
// recover from a panic in a callback.
func (n *NATS) recoverPanic(subject string) {
	if cause := recover(); cause != nil {
		n.cfg.Log.Error("a message could not be handled", "subject", subject, "cause", cause, "stack", string(debug.Stack()))
	}
}

// Call implements Bus. A link that is down counts as nobody serving.
func (n *NATS) Call(ctx context.Context, subject string, question any) (any, error) {
	data, err := json.Marshal(question)
	if err != nil {
		return nil, err
	}
	m, err := n.request(ctx, n.subject(subject), data)
	if err != nil {
		return nil, err
	}
	var r reply
	if err := json.Unmarshal(m.Data, &r); err != nil {
		return nil, fmt.Errorf("the answer on %s cannot be read: %w", subject, err)
	}
	if r.Failure != nil {
		return nil, r.Failure.err(n.cfg.Errors)
	}
	return encoded(r.Answer), nil
}

func (n *NATS) request(ctx context.Context, subject string, data []byte) (*nats.Msg, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	ctx, cancel := runclock.WithTimeout(ctx, answerWithin) // the other node may die without a word
	defer cancel()
	replyTo, replied, forget := n.inbox.expect()
	defer forget()
	switch err := n.write(&nats.Msg{Subject: subject, Reply: replyTo, Data: data}); {
	case errors.Is(err, nats.ErrReconnectBufExceeded):
		return nil, ErrNobody
	case err != nil:
		return nil, err
	}
	select {
	case m := <-replied:
		if noResponders(m) {
			return nil, ErrNobody
		}
		return m, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-n.stop:
		return nil, nats.ErrConnectionClosed
	}
}

// Serve implements Bus.
func (n *NATS) Serve(subject string, answer func(context.Context, any) (any, error)) func() {
	return n.subscribe(n.subject(subject), func(m *nats.Msg) {
		go func() {
			defer n.recoverPanic(subject)
			ctx, cancel := runclock.WithTimeout(context.Background(), answerWithin)
			defer cancel()
			var r reply
			value, err := answer(ctx, encoded(m.Data))
			if err == nil {
				r.Answer, err = json.Marshal(value)
			}
			if err == nil {
				err = n.respond(m, r)
			}
			if err != nil {
				_ = n.respond(m, reply{Failure: newFailure(err, n.cfg.Errors)}) // the caller's time-out covers a lost answer
			}
		}()
	})
}

func (n *NATS) respond(to *nats.Msg, r reply) error {
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return n.write(&nats.Msg{Subject: to.Reply, Data: data})
}
