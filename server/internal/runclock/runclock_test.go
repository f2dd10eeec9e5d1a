package runclock

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"os"
	"testing"
	"testing/synctest"
	"time"
)

const pauseLength = time.Minute

// withPause runs a test whose process stands still for pauseLength, from maxGap
// after its start. To the clock, that is a gap between pulses.
func withPause(t *testing.T, test func(*testing.T)) {
	synctest.Test(t, func(t *testing.T) {
		takePulse(+1)
		over := make(chan struct{})
		resumed := make(chan func())
		time.AfterFunc(maxGap+pauseLength, func() {
			stop := Start(slog.New(slog.DiscardHandler))
			<-over
			resumed <- stop
		})
		test(t)
		close(over)
		(<-resumed)()
		takePulse(-1)
	})
}

func TestWhatWaitsIsGivenBackThePause(t *testing.T) {
	const limit = 10 * time.Second
	timedOut := func(t *testing.T, use func(net.Conn, []byte) (int, error)) {
		near, far := net.Pipe()
		defer far.Close()
		c, err := Listener(oneConn{conn: near}).Accept()
		if err == nil {
			err = c.SetDeadline(time.Now().Add(limit))
		}
		if err == nil {
			_, err = use(c, []byte{0})
		}
		if !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("it ended with %v", err)
		}
	}
	for name, wait := range map[string]func(*testing.T){
		"a timer": func(*testing.T) {
			rang := make(chan struct{})
			AfterFunc(time.Hour, func() { close(rang) }).Reset(limit)
			<-rang
		},
		"a context": func(t *testing.T) {
			ctx, cancel := WithTimeout(t.Context(), limit)
			defer cancel()
			child, cancelChild := context.WithCancel(ctx)
			defer cancelChild()
			<-child.Done()
			if !errors.Is(ctx.Err(), context.DeadlineExceeded) || !errors.Is(child.Err(), context.DeadlineExceeded) {
				t.Errorf("it ended with %v, and its child with %v", ctx.Err(), child.Err())
			}
		},
		"a read":  func(t *testing.T) { timedOut(t, net.Conn.Read) },
		"a write": func(t *testing.T) { timedOut(t, net.Conn.Write) },
	} {
		t.Run(name, func(t *testing.T) {
			withPause(t, func(t *testing.T) {
				wall, run := time.Now(), Now()
				wait(t)
				if time.Since(wall) != limit+pauseLength || Since(run) != limit {
					t.Errorf("it took %v, of which the process ran for %v", time.Since(wall), Since(run))
				}
			})
		})
	}
}

func TestWhatIsStoppedStaysStopped(t *testing.T) {
	withPause(t, func(t *testing.T) {
		timer := AfterFunc(2*maxGap, func() { t.Error("the timer rang") })
		ctx, cancel := WithTimeout(t.Context(), 2*maxGap)
		time.Sleep(pauseLength)
		timer.Stop()
		cancel()
		time.Sleep(pauseLength)
		if !errors.Is(ctx.Err(), context.Canceled) {
			t.Errorf("the context ended with %v", ctx.Err())
		}
	})
}

type oneConn struct {
	net.Listener
	conn net.Conn
}

func (l oneConn) Accept() (net.Conn, error) { return l.conn, nil }
