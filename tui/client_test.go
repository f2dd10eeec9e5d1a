package tui

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/tui/internal/screen"
)

// fakeLink is a server that a test speaks for.
type fakeLink struct {
	updates chan wire.Update
	ended   chan error

	mu       sync.Mutex
	intents  []wire.Intent
	requests []wire.Request
	answer   func(context.Context, wire.Request) (wire.Reply, error)
	onSend   func()
	change   func(wire.Update) wire.Update // if not nil, each update passes through it
}

func (l *fakeLink) Send(intent wire.Intent) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.intents = append(l.intents, intent)
	if l.onSend != nil {
		l.onSend()
	}
}

func (l *fakeLink) Next(ctx context.Context) (wire.Update, error) {
	select {
	case update := <-l.updates:
		return update, nil
	case err := <-l.ended:
		return wire.Update{}, err
	case <-ctx.Done():
		return wire.Update{}, ctx.Err()
	}
}

// NextInto reuses views as the server does, so that every test would notice one that was kept.
func (l *fakeLink) NextInto(ctx context.Context, spare *wire.View) (wire.Update, error) {
	clear(spare.Actors)
	spare.CopyFrom(&wire.View{})
	update, err := l.Next(ctx)
	if update.View != nil {
		spare.CopyFrom(update.View)
		update.View = spare
	}
	return update, err
}

func (l *fakeLink) Request(ctx context.Context, request wire.Request) (wire.Reply, error) {
	l.mu.Lock()
	l.requests = append(l.requests, request)
	answer := l.answer
	l.mu.Unlock()
	return answer(ctx, request)
}

func usualAnswer(_ context.Context, request wire.Request) (wire.Reply, error) {
	switch request := request.(type) {
	case wire.Hello:
		return wire.Greeting{Title: "Undercroft", Tagline: "Nobody goes down alone.", Online: 14, Suggested: "Ada"}, nil
	case wire.Create:
		if request.Name == "admin" {
			return nil, &wire.Refusal{Reason: "That name is reserved.", Suggestion: "Mira"}
		}
		return wire.Done{}, nil
	case wire.Who:
		return wire.Roll{Players: []wire.Listing{{Name: "Ada", Depth: 1, Level: 1}, {Name: "Bob", Depth: 3, Level: 4}}}, nil
	}
	return &wire.Farewell{Reason: "Farewell, Ada."}, nil
}

// testClient runs the program against a fake link and a terminal emulator. It
// lives in a synctest bubble, which fails the test if a goroutine is left, and
// each of its methods returns once the program has settled.
type testClient struct {
	*testing.T
	link    *fakeLink
	keys    *io.PipeWriter
	sizes   chan Size
	cancel  context.CancelCauseFunc
	result  chan error
	reading chan struct{} // holds a token while the client reads its output

	term   *vt.Emulator
	output bytes.Buffer
	writes int
}

// connect runs a test on a client that is at the title screen. Options may
// change the link and the terminal before the program starts.
func connect(t *testing.T, size Size, test func(*testClient), options ...func(*fakeLink, *Terminal)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		in, keys := io.Pipe()
		ctx, cancel := context.WithCancelCause(t.Context())
		c := &testClient{
			T: t, keys: keys, cancel: cancel,
			link:    &fakeLink{updates: make(chan wire.Update), ended: make(chan error), answer: usualAnswer},
			sizes:   make(chan Size),
			result:  make(chan error, 1),
			reading: make(chan struct{}, 1),
			term:    vt.NewEmulator(screen.ClampSize(size.Width, size.Height)),
		}
		c.reading <- struct{}{}
		term := Terminal{In: in, Out: c, Term: "xterm-256color", Size: size, Resized: c.sizes}
		for _, option := range options {
			option(c.link, &term)
		}
		defer keys.Close()
		go func() { c.result <- Run(ctx, c.link, term) }()
		synctest.Wait()
		test(c)
	})
}

// inWorld runs a test on a client that has been sent a view.
func inWorld(t *testing.T, size Size, view *wire.View, test func(*testClient), options ...func(*fakeLink, *Terminal)) {
	t.Helper()
	connect(t, size, func(c *testClient) {
		c.receive(view, wire.Census{Online: 14})
		test(c)
	}, options...)
}

func (c *testClient) Write(p []byte) (int, error) {
	<-c.reading
	defer func() { c.reading <- struct{}{} }()
	c.writes++
	c.output.Write(p)
	return c.term.Write(p)
}

func (c *testClient) receive(view *wire.View, events ...wire.Event) {
	update := wire.Update{View: view, Events: events}
	if c.link.change != nil {
		update = c.link.change(update)
	}
	c.link.updates <- update
	synctest.Wait()
}

func (c *testClient) press(keys string) {
	c.Helper()
	if _, err := io.WriteString(c.keys, keys); err != nil {
		c.Fatal(err)
	}
	if keys == esc {
		c.pass(150 * time.Millisecond)
	}
	synctest.Wait()
}

const (
	esc   = "\x1b"
	ctrlC = "\x03"
)

// pass moves the bubble's clock on.
func (c *testClient) pass(d time.Duration) {
	// Passing the token on orders what the test has read before the writes
	// that timers will cause.
	c.reading <- <-c.reading
	<-time.After(d)
	synctest.Wait()
}

func (c *testClient) resize(size Size) {
	c.term.Resize(screen.ClampSize(size.Width, size.Height))
	c.sizes <- size
	synctest.Wait()
}

func (c *testClient) screen() string {
	var b strings.Builder
	for line := range strings.SplitSeq(c.term.String(), "\n") {
		b.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return b.String()
}

// find returns the cell at which text first shows.
func (c *testClient) find(text string) (x, y int) {
	c.Helper()
	for y, line := range strings.Split(c.screen(), "\n") {
		if before, _, ok := strings.Cut(line, text); ok {
			return screen.Width(before), y
		}
	}
	c.Fatalf("%q is not on the screen:\n%s", text, c.screen())
	return 0, 0
}

func (c *testClient) sees(texts ...string) {
	c.Helper()
	for _, text := range texts {
		c.find(text)
	}
}

func (c *testClient) lacks(text string) {
	c.Helper()
	if strings.Contains(c.screen(), text) {
		c.Fatalf("%q is on the screen:\n%s", text, c.screen())
	}
}

func (c *testClient) click(text string) {
	c.Helper()
	x, y := c.find(text)
	c.press(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// sent checks the intents since it was last called, but for their numbers.
func (c *testClient) sent(want ...wire.Intent) {
	c.Helper()
	got := c.link.intents
	c.link.intents = nil
	for i := range got {
		got[i].Seq = 0
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		c.Fatalf("sent %+v, want %+v", got, want)
	}
}
