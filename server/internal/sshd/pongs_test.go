package sshd

import (
	"net"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// pingingSocket gives a ping to each read, and records each write.
type pingingSocket struct {
	serverConn
	writes chan string
}

var (
	pong  = strings.Repeat("p", 36)
	frame = strings.Repeat("f", 36) // that it is as short as a pong must not delay it
)

func (s *pingingSocket) Read(p []byte) (int, error) { return copy(p, pong), nil }

func (s *pingingSocket) Write(p []byte) (int, error) {
	s.writes <- string(p)
	return len(p), nil
}

// pinged is a connection, with the test in the library's place.
type pinged struct {
	*conn
	t      *testing.T
	socket *pingingSocket
}

// unencrypted is a channel that writes straight to its connection.
type unencrypted struct {
	gossh.Channel
	conn net.Conn
}

func (u unencrypted) Write(p []byte) (int, error) { return u.conn.Write(p) }

// withSessions runs a test on a connection that has a session for each of fullScreen.
func withSessions(t *testing.T, fullScreen []bool, test func(pinged)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		socket := &pingingSocket{writes: make(chan string, 100)}
		c := newConn(socket)
		for _, full := range fullScreen {
			ch := &channel{Channel: unencrypted{conn: c}, conn: c}
			ch.fullScreen.Store(full)
			c.add(ch)
		}
		test(pinged{c, t, socket})
	})
}

// ping reads a ping, and answers it.
func (p pinged) ping(answer string) {
	_, err := p.Read(make([]byte, 100))
	must(p.t, err)
	_, err = p.Write([]byte(answer))
	must(p.t, err)
}

func (p pinged) expect(want ...string) {
	p.t.Helper()
	synctest.Wait()
	var got []string
	for len(p.socket.writes) > 0 {
		got = append(got, <-p.socket.writes)
	}
	if !slices.Equal(got, want) {
		p.t.Errorf("the writes are %q, want %q", got, want)
	}
}

func TestPongsRideWithTheNextFrameWhichNeverWaits(t *testing.T) {
	withSessions(t, []bool{true}, func(p pinged) {
		for _, next := range []string{frame, strings.Repeat(frame, 100), frame} {
			p.ping(pong)
			p.ping(pong)
			p.expect()
			if n, err := p.channels[0].Write([]byte(next)); n != len(next) || err != nil {
				p.t.Errorf("wrote %d of %d bytes: %v", n, len(next), err)
			}
			p.expect(pong + pong + next)
		}
		p.ping(pong)
		p.ping("some other answer")
		p.expect(pong + "some other answer")
	})
}

func TestPongsAreHeldOnlySoLongAndSoMany(t *testing.T) {
	withSessions(t, []bool{true}, func(p pinged) {
		for range 2 {
			p.ping(pong)
			time.Sleep(holdPongsFor / 2)
			p.ping(pong)
			time.Sleep(holdPongsFor / 2)
			p.expect(pong + pong)
		}
		tooMany := maxHeldBytes/len(pong) + 1
		for range tooMany {
			p.ping(pong)
		}
		p.expect(strings.Repeat(pong, tooMany))
	})
}

func TestNothingStaysHeldOnceItsSessionHasClosed(t *testing.T) {
	withSessions(t, []bool{true}, func(p pinged) {
		p.ping(pong)
		p.remove(p.channels[0])
		p.expect(pong)
	})
}

func TestPongsThatCouldPassForEchoesAreNotHeld(t *testing.T) {
	for _, fullScreen := range [][]bool{nil, {false}, {true, false}} {
		withSessions(t, fullScreen, func(p pinged) {
			p.ping(pong)
			p.expect(pong)
		})
	}
}
