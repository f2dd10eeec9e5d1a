package gate

import (
	"context"
	"net"

	"golang.org/x/time/rate"
)

// How fast a connection is read. A key held at 100 Hz takes a tenth of it.
const (
	bytesPerSecond = 64 << 10
	byteBurst      = 256 << 10
)

// Throttle returns c with a limit on how fast it is read, so that a flood waits in
// its sender's buffers. It goes beneath a protocol's library, which would
// otherwise answer pings and requests as fast as they came.
func Throttle(c net.Conn) net.Conn {
	open, cancel := context.WithCancel(context.Background())
	return &throttledConn{Conn: c, bytes: rate.NewLimiter(bytesPerSecond, byteBurst), open: open, cancel: cancel}
}

type throttledConn struct {
	net.Conn
	bytes  *rate.Limiter
	open   context.Context
	cancel context.CancelFunc
}

func (c *throttledConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), byteBurst)])
	_ = c.bytes.WaitN(c.open, n) // fails once c is closed, and then so does the next Read
	return n, err
}

func (c *throttledConn) Close() error {
	c.cancel()
	return c.Conn.Close()
}
