package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/runclock"
	"example.com/undercroft/server/internal/web/socket"
)

const (
	// Requests beyond this rate wait. Most of them cost a query, and a program
	// can ask far faster than a person at a terminal.
	requestsPerSecond = 10
	requestBurst      = 30
	requestWithin     = 10 * time.Second

	// How long a connection may go without a first message, and then without a character.
	speakWithin = 12 * time.Second
	enterWithin = 2 * time.Minute
)

// conn is the part of a socket.Conn that the protocol uses.
type conn interface {
	Read(context.Context) ([]byte, error)
	io.Writer
}

// client is one connection. One goroutine obeys its messages, in order, and
// another relays what the session has for it.
type client struct {
	conn     conn
	link     Link // nil until the first message, which may say whose it is
	requests *rate.Limiter
	idle     *runclock.Timer // nil once it has a character
	spoken   bool
	lastID   uint32 // of an intent
	run      runTracker

	mu      sync.Mutex // makes writes take turns
	parted  bool       // the farewell has gone out, and nothing may follow it
	encoder encoder
}

// play speaks the protocol until either side ends it.
func play(ctx context.Context, conn conn, who socket.Client, open func(socket.Client) Link) error {
	ctx, end := context.WithCancelCause(ctx)
	c := &client{conn: conn, requests: rate.NewLimiter(requestsPerSecond, requestBurst)}
	c.idle = runclock.AfterFunc(speakWithin, func() {
		end(&wire.Farewell{Reason: "Nobody entered the game, so the link has been closed.", Passing: true})
	})
	defer c.idle.Stop()

	var relaying sync.WaitGroup
	defer func() {
		end(nil)
		relaying.Wait()
		if c.link != nil {
			c.link.Close()
		}
	}()
	for ctx.Err() == nil {
		command, err := c.read(ctx)
		if err == nil {
			if c.link == nil {
				if command.key != "" {
					who.Key, who.Label = command.key, "A program's token"
				}
				c.link = open(who)
				relaying.Go(func() { end(c.relay(ctx)) })
			}
			err = c.handleCommand(ctx, command)
		}
		if err != nil {
			end(err)
		}
	}
	relaying.Wait()
	return c.writeFarewell(context.Cause(ctx))
}

// read waits for a message that makes sense, and answers those that do not.
func (c *client) read(ctx context.Context) (command, error) {
	for {
		data, err := c.conn.Read(ctx)
		if err != nil {
			return command{}, err
		}
		if !c.spoken {
			c.spoken = true
			c.idle.Reset(enterWithin)
		}
		next, problem := decode(data)
		if next.key != "" && c.link != nil {
			problem = newProblem(next.id, badField, `"token" may come only in a connection's first message.`)
			problem.Field = "token"
		}
		if problem == nil {
			return next, nil
		}
		if err := c.write(problem); err != nil {
			return command{}, err
		}
	}
}

func (c *client) handleCommand(ctx context.Context, command command) error {
	switch {
	case command.request != nil:
		return c.ask(ctx, command.id, command.request)
	case command.differences != nil:
		return c.write(differencesSet{header{"ok", command.id}, *command.differences})
	case c.idle != nil:
		return c.write(newProblem(command.id, notPlaying, `You are not playing yet. Send "create" or "play" first.`))
	case c.run.leftBy(command.intent):
		return c.leaveRun(ctx)
	}
	c.lastID = cmp.Or(command.id, c.lastID)
	command.intent.Seq = c.lastID
	c.link.Send(command.intent)
	return nil
}

// ask makes a request and writes its answer. The error ends the connection.
func (c *client) ask(ctx context.Context, id uint32, request wire.Request) error {
	reply, err := c.request(ctx, request)
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok {
		return c.write(problemOf(id, refusal))
	}
	if err != nil {
		return err
	}
	switch request.(type) {
	case wire.Create, wire.Play, wire.StartRun:
		if c.idle != nil {
			c.idle.Stop()
			c.idle = nil
		}
	case wire.AskRecording, wire.Watch: // an onlooker needs no character, for as long as it goes on asking
		if c.idle != nil {
			c.idle.Reset(enterWithin)
		}
	}
	var ahead []message
	if part, ok := reply.(wire.Recording); ok {
		ahead = framesOf(part)
	}
	if err := c.write(append(ahead, replyOf(id, reply))...); err != nil {
		return err
	}
	if farewell, ok := reply.(*wire.Farewell); ok {
		return farewell
	}
	return nil
}

// leaveRun stands in for an intent, and so is not answered: views follow, or a line of the log.
func (c *client) leaveRun(ctx context.Context) error {
	_, err := c.request(ctx, wire.LeaveRun{})
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok {
		return c.write(logLineOf(refusal.Line()))
	}
	return err
}

// request waits its turn under the rate limit, and asks the session.
func (c *client) request(ctx context.Context, request wire.Request) (wire.Reply, error) {
	cost := 1
	if _, ok := request.(wire.AskRecording); ok {
		cost = recordingCost
	}
	if err := c.requests.WaitN(ctx, cost); err != nil {
		return nil, err
	}
	ctx, cancel := runclock.WithTimeout(ctx, requestWithin)
	defer cancel()
	return c.link.Request(ctx, request)
}

// relay passes on views and events. While a write waits for a slow client, the
// session keeps only the newest view.
func (c *client) relay(ctx context.Context) (err error) {
	defer func() { // the socket's own guard covers only the goroutine that obeys
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	own, watched := feed{}, feed{prefix: "watched_"}
	for {
		update, err := c.link.Next(ctx)
		if err != nil {
			return err
		}
		var messages []message
		if update.View != nil {
			messages = own.messages(update.View)
		}
		if update.Watched != nil {
			messages = append(messages, watched.messages(update.Watched)...)
		}
		for _, event := range update.Events {
			if m := eventOf(event); m != nil {
				messages = append(messages, m)
			}
		}
		c.run.note(update)
		if err := c.write(messages...); err != nil {
			return err
		}
	}
}

// writeFarewell tells the client why the connection ends, and returns what the
// socket should close with.
func (c *client) writeFarewell(cause error) error {
	if farewell, ok := errors.AsType[*wire.Farewell](cause); ok {
		return c.write(replyOf(0, farewell))
	}
	if fault, ok := errors.AsType[*socket.Fault](cause); ok {
		code := malformed
		if fault.Status == websocket.StatusMessageTooBig {
			code = tooLarge
		}
		_ = c.write(newProblem(0, code, "The link is closing: "+fault.Reason+".")) // the close frame says it again
	}
	return cause
}

func (c *client) write(messages ...message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, m := range messages {
		if c.parted {
			break
		}
		c.parted = m.kind() == "farewell"
		if _, err := c.conn.Write(c.encoder.encode(m)); err != nil {
			return err
		}
	}
	return nil
}
