package runclock

import (
	"errors"
	"net"
	"os"
	"sync"
	"time"
)

// Listener returns l with connections whose deadlines are put off by a pause. That
// reaches the limits which libraries set, such as those of net/http.
func Listener(l net.Listener) net.Listener { return listener{l} }

type listener struct{ net.Listener }

func (l listener) Accept() (net.Conn, error) {
	socket, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &conn{
		Conn:    socket,
		reading: deadline{apply: socket.SetReadDeadline},
		writing: deadline{apply: socket.SetWriteDeadline},
	}, nil
}

type conn struct {
	net.Conn
	reading, writing deadline
}

func (c *conn) Read(p []byte) (int, error) {
	for {
		n, err := c.Conn.Read(p)
		if n > 0 || !c.reading.extend(err) {
			return n, err
		}
	}
}

func (c *conn) Write(p []byte) (written int, err error) {
	for {
		n, err := c.Conn.Write(p[written:])
		written += n
		if !c.writing.extend(err) {
			return written, err
		}
	}
}

func (c *conn) SetReadDeadline(t time.Time) error  { return c.reading.set(t) }
func (c *conn) SetWriteDeadline(t time.Time) error { return c.writing.set(t) }
func (c *conn) SetDeadline(t time.Time) error      { return errors.Join(c.reading.set(t), c.writing.set(t)) }

// deadline is that of one direction of a socket.
type deadline struct {
	apply func(time.Time) error

	mu  sync.Mutex
	due Time
}

func (d *deadline) set(t time.Time) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.due = Now().Add(time.Until(t))
	return d.apply(t)
}

// extend reports whether err is a time-out that only a pause has brought about, and
// if so gives the socket the time that is left.
func (d *deadline) extend(err error) bool {
	if !errors.Is(err, os.ErrDeadlineExceeded) {
		return false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	left := Until(d.due)
	return left > 0 && d.apply(time.Now().Add(left)) == nil
}
