package meter

import (
	"net"
	"sync/atomic"
)

// Listeners returns listeners whose connections, and every byte on them, are counted.
func (m *Meter) Listeners(plain []net.Listener) []net.Listener {
	counted := make([]net.Listener, len(plain))
	for i, l := range plain {
		counted[i] = listener{l, m}
	}
	return counted
}

type listener struct {
	net.Listener
	meter *Meter
}

func (l listener) Accept() (net.Conn, error) {
	socket, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	l.meter.accepted.Add(1)
	return &conn{Conn: socket, meter: l.meter}, nil
}

type conn struct {
	net.Conn
	meter  *Meter
	closed atomic.Bool
}

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.meter.received.Add(uint64(n))
	return n, err
}

func (c *conn) Write(p []byte) (int, error) {
	n, err := c.Conn.Write(p)
	c.meter.sent.Add(uint64(n))
	return n, err
}

func (c *conn) Close() error {
	if !c.closed.Swap(true) {
		c.meter.closed.Add(1)
	}
	return c.Conn.Close()
}
