package bench

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"sync"
	"time"

	"github.com/gliderlabs/ssh"
)

// The floor is the least that any real-time game over SSH must do: answer each
// key with a frame, and send ten more frames a second for the world going by.
const (
	floorFrameSize     = 128
	floorFrameInterval = time.Second / 10
	answerMark         = '!' // starts a frame that answers a key
)

// ServeFloor runs the floor on a free loopback port, which it announces on out,
// until ctx ends.
func ServeFloor(ctx context.Context, out io.Writer) error {
	hostKey, err := newSigner()
	if err != nil {
		return err
	}
	server := &ssh.Server{
		Handler:          floorSession,
		HostSigners:      []ssh.Signer{hostKey},
		PublicKeyHandler: func(ssh.Context, ssh.PublicKey) bool { return true },
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	stop := func() { _, _ = listener.Close(), server.Close() } // either may be closed already
	defer stop()
	defer context.AfterFunc(ctx, stop)()

	if _, err := fmt.Fprintf(out, "ssh -p %d NAME@127.0.0.1\n", listener.Addr().(*net.TCPAddr).Port); err != nil {
		return err
	}
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}

func floorSession(s ssh.Session) {
	frame := bytes.Repeat([]byte{'.'}, floorFrameSize)
	answer := append([]byte{answerMark}, frame[1:]...)
	var writing sync.Mutex // an SSH channel takes one writer at a time
	write := func(p []byte) bool {
		writing.Lock()
		defer writing.Unlock()
		_, err := s.Write(p)
		return err == nil
	}
	go func() {
		ticker := time.NewTicker(floorFrameInterval)
		defer ticker.Stop()
		for write(frame) {
			<-ticker.C
		}
	}()
	for key := make([]byte, 1); ; {
		if _, err := io.ReadFull(s, key); err != nil || !write(answer) {
			return
		}
	}
}

// floorDriver is the floor's driver. The floor answers every key, in order.
type floorDriver struct {
	pending int // keys with no answer yet, those given up on included
}

func newFloorDriver(string) driver { return new(floorDriver) }

func (*floorDriver) logIn() (key byte, in bool) { return 0, true }

func (*floorDriver) currentDepth() int { return 0 }

func (d *floorDriver) handleOutput(output []byte, now time.Time, l *keyLog) {
	d.pending -= bytes.Count(output, []byte{answerMark})
	l.resolve(max(0, len(l.waiting)-d.pending), answered, now)
}

func (d *floorDriver) nextKey(due time.Time, l *keyLog) byte {
	l.expire(due)
	l.waiting = append(l.waiting, press{due: due, key: 'd'})
	d.pending++
	return 'd'
}
