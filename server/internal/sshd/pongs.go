package sshd

import (
	"io"
	"sync"
	"time"
)

// While its user types, OpenSSH sends 50 pings a second to hide the keys among.
// The library invites them and answers each with a write of its own, and neither
// can be turned off. The client never waits for a pong, so the connection keeps
// pongs back and sends them in the same write as the next frame.
//
// The pongs are there to pass for echoes. On the full screen they cannot, since
// a frame is always longer. In the plain mode they can, and so go out at once.

const (
	holdPongsFor = 500 * time.Millisecond // if no frame comes first
	maxHeldBytes = 1024                   // with a frame, about one TCP segment
	maxPongBytes = 128                    // under any cipher
)

// mayHold reports whether a packet of this size can only be a pong or the like,
// and one that hides nothing. Packets are encrypted by now. But a pong is as long
// as its ping, of which the last read held one or more, and no channel writes it.
// A keep-alive of our own is being timed, so nothing is held while one is under way.
func (c *conn) mayHold(size int) bool {
	if size == 0 || size > maxPongBytes || c.lastRead.Load()%int64(size) != 0 || c.pings.Load() > 0 {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, ch := range c.channels {
		if !ch.fullScreen.Load() || ch.writing() {
			return false
		}
	}
	return len(c.channels) > 0
}

// Write takes packets from the library.
func (c *conn) Write(p []byte) (int, error) {
	if c.mayHold(len(p)) {
		return c.out.hold(p)
	}
	return c.out.Write(p)
}

// batchWriter lets small writes wait for the next that cannot. Bytes keep their order.
type batchWriter struct {
	socket io.Writer

	mu    sync.Mutex
	held  []byte
	timer *time.Timer // runs while anything is held
}

// Write sends what is held, and p, at once.
func (w *batchWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.send(p)
}

// hold keeps p for a later write, unless too much is waiting.
func (w *batchWriter) hold(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case len(w.held)+len(p) > maxHeldBytes:
		return w.send(p)
	case w.timer == nil:
		w.timer = time.AfterFunc(holdPongsFor, w.flush)
	case len(w.held) == 0:
		w.timer.Reset(holdPongsFor)
	}
	w.held = append(w.held, p...)
	return len(p), nil
}

func (w *batchWriter) flush() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.held) > 0 {
		_, _ = w.send(nil) // a broken socket fails its reader too
	}
}

func (w *batchWriter) send(p []byte) (int, error) {
	if len(w.held) == 0 {
		return w.socket.Write(p)
	}
	w.timer.Stop()
	held := len(w.held)
	batch := append(w.held, p...)
	w.held = w.held[:0]
	if cap(batch) <= 2*maxHeldBytes { // room that a large frame needed is not kept
		w.held = batch[:0]
	}
	n, err := w.socket.Write(batch)
	return max(0, n-held), err
}
