package rig

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

// Keys for Press, beyond those that stand for themselves.
const (
	Enter = "\r"
	Esc   = "\x1b"
	Tab   = "\t"
	CtrlC = "\x03"
	Up    = "\x1b[A"
	Down  = "\x1b[B"
	Right = "\x1b[C"
	Left  = "\x1b[D"
)

// Client is one player's terminal.
type Client struct {
	t         testing.TB
	name      string
	terminal  *terminal
	transport transport
	status    int // set once the output has ended
}

// transport is what joins a terminal to the server: a session, or a real client.
type transport struct {
	keys   io.Writer
	resize func(width, height int) error
	cut    func() error
	wait   func() (status int) // returns after the last output
}

func newClient(t testing.TB, name string, o options) *Client {
	return &Client{t: t, name: name, terminal: newTerminal(o.width, o.height)}
}

func (c *Client) attach(l transport) {
	c.transport = l
	go func() {
		c.status = l.wait()
		c.terminal.close()
	}()
	c.t.Cleanup(c.Cut)
}

// Press sends keys, all in one packet.
func (c *Client) Press(keys string) {
	c.t.Helper()
	if _, err := io.WriteString(c.transport.keys, keys); err != nil {
		c.fail(fmt.Sprintf("pressing %q", keys), err)
	}
}

// Click presses and releases the left button on a cell, counted from 0.
func (c *Client) Click(column, row int) {
	c.t.Helper()
	c.Press(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", column+1, row+1))
}

// Resize changes the window's size, and returns once the picture has been drawn
// for it. Until then the terminal shows the old one, cut off, and a key may overtake the change.
func (c *Client) Resize(width, height int) {
	c.t.Helper()
	c.terminal.resize(width, height)
	c.ClaimSize(width, height)
}

// ClaimSize is like Resize, for a size such as 0x0 that no window could have.
func (c *Client) ClaimSize(width, height int) {
	c.t.Helper()
	c.awaitRedraw(func() { must(c.t, c.transport.resize(width, height)) })
}

// AwaitRead returns once the server has read every key so far, so that the next
// are not taken as part of the same packet. It asks for the screen to be redrawn.
func (c *Client) AwaitRead() {
	c.t.Helper()
	const redraw = "\x0c"
	c.awaitRedraw(func() { c.Press(redraw) })
}

// awaitRedraw calls cause, and returns once the screen has been wiped for a new picture.
func (c *Client) awaitRedraw(cause func()) {
	c.t.Helper()
	const wipe = "\x1b[2J"
	before := strings.Count(c.Output(), wipe)
	cause()
	c.Wait("the screen to be redrawn", func(Screen) bool { return strings.Count(c.Output(), wipe) > before })
}

// Cut breaks the connection without a goodbye.
func (c *Client) Cut() {
	_ = c.transport.cut() // it may have ended by itself
	<-c.terminal.output.ended
}

// Screen returns what the terminal shows now.
func (c *Client) Screen() Screen { return c.terminal.screen() }

// Output returns every byte that the terminal has been sent.
func (c *Client) Output() string { return c.terminal.output.String() }

// Wait returns the first screen that meets a condition. What names the condition
// for the failure's message, as in "waiting for WHAT".
func (c *Client) Wait(what string, met func(Screen) bool) Screen {
	c.t.Helper()
	var s Screen
	if err := c.terminal.output.await(nil, func() bool { s = c.Screen(); return met(s) }); err != nil {
		c.fail("waiting for "+what, err)
	}
	return s
}

// WaitFor returns the first screen that shows text.
func (c *Client) WaitFor(text string) Screen {
	c.t.Helper()
	return c.Wait(fmt.Sprintf("%q", text), func(s Screen) bool { return s.Contains(text) })
}

// Exit waits for the session to end, and returns its exit status. It fails the
// test unless the terminal has been left as it was found.
func (c *Client) Exit() int {
	c.t.Helper()
	if err := c.terminal.output.awaitEnd(); err != nil {
		c.fail("waiting for the session to end", err)
	}
	if left := c.terminal.leftovers(); len(left) > 0 {
		c.t.Errorf("%s's terminal was not restored: %s", c.name, strings.Join(left, ", "))
	}
	return c.status
}

func (c *Client) fail(doing string, err error) {
	c.t.Helper()
	c.t.Fatalf("%s, %s: %v. The screen:\n%s", c.name, doing, err, c.Screen())
}
