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

// Pace returns c with a limit on how fast it is read, so that a flood waits in
// its sender's buffers. It goes beneath a protocol's library, which would
// otherwise answer pings and requests as fast as they came.
func Pace(c net.Conn) net.Conn {
	open, cancel := context.WithCancel(context.Background())
	return &paced{Conn: c, bytes: rate.NewLimiter(bytesPerSecond, byteBurst), open: open, cancel: cancel}
}

type paced struct {
	net.Conn
	bytes  *rate.Limiter
	open   context.Context
	cancel context.CancelFunc
}

func (c *paced) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), byteBurst)])
	_ = c.bytes.WaitN(c.open, n) // fails once c is closed, and then so does the next Read
	return n, err
}

func (c *paced) Close() error {
	c.cancel()
	return c.Conn.Close()
}
