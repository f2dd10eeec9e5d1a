package sshd

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"fmt"
	"io"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	gossh "golang.org/x/crypto/ssh"

	"example.com/undercroft/game/wire"
	"example.com/undercroft/server/internal/gate"
	"example.com/undercroft/tui"
)

// door is a Server on a network in memory, with a stand-in for the game. Tests
// run it on a virtual clock, so they use the real time limits and take no time,
// and fail if a goroutine outlives them.
type door struct {
	t       *testing.T
	server  *Server
	stop    context.CancelCauseFunc
	stopped chan struct{}
	log     text

	incoming chan net.Conn
	closed   chan struct{}
	expelled context.Context // of every link
	expel    context.CancelFunc

	mu     sync.Mutex
	online []wire.Listing
	answer func(wire.Request) (wire.Reply, error) // nil to answer all with who is online
	seen   []Identity
	links  int // open now
	games  []tui.Terminal

	challenged []string // user names
}

func testDoor(t *testing.T, limits gate.Limits, test func(*testing.T, *door)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancelCause(t.Context())
		d := &door{t: t, stop: stop, stopped: make(chan struct{}), incoming: make(chan net.Conn), closed: make(chan struct{})}
		d.expelled, d.expel = context.WithCancel(context.Background())
		d.server = New(Config{
			HostKey: key(0), Gate: gate.New(limits), Hub: d, Play: d.play,
			Log: slog.New(slog.NewJSONHandler(&d.log, nil)),
		})
		go func() {
			defer close(d.stopped)
			if err := d.server.Serve(ctx, d); err != nil {
				t.Error(err)
			}
		}()
		defer func() {
			stop(nil)
			<-d.stopped
			if d.openLinks() != 0 {
				t.Errorf("%d links were left open", d.openLinks())
			}
		}()
		test(t, d)
	})
}

func key(seed byte) gossh.Signer {
	signer, _ := gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(bytes.Repeat([]byte{seed}, ed25519.SeedSize)))
	return signer
}

// play is a game whose user name says how it behaves.
func (d *door) play(ctx context.Context, l tui.Link, term tui.Terminal) error {
	d.mu.Lock()
	d.games = append(d.games, term)
	d.mu.Unlock()
	switch l.(link).user {
	case "panics":
		panic("a bug")
	case "fails":
		return io.ErrShortWrite
	case "quits", "nobody":
		return nil
	case "draws": // more than a channel's window
		if _, err := term.Out.Write(make([]byte, 3<<20)); err != nil {
			return err
		}
	}
	<-ctx.Done()
	_, err := fmt.Fprint(term.Out, "restored: ", context.Cause(ctx))
	return err
}

// Open makes the door its own Hub.
func (*door) Words() *wire.Vocabulary { return nil }

func (d *door) Open(who Identity) Link {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.seen = append(d.seen, who)
	d.links++
	return link{door: d, user: who.User}
}

func (*door) Staff(string) bool { return false }

func (*door) NeedsTouch(string) bool { return false }

// settled waits until the server has nothing more to do, and then locks d.
func (d *door) settled() (unlock func()) {
	synctest.Wait()
	d.mu.Lock()
	return d.mu.Unlock
}

func (d *door) openLinks() int {
	defer d.settled()()
	return d.links
}

func (d *door) lastSeen() Identity {
	defer d.settled()()
	return d.seen[len(d.seen)-1]
}

func (d *door) lastGame() tui.Terminal {
	defer d.settled()()
	return d.games[len(d.games)-1]
}

func (d *door) connections() (n int) {
	synctest.Wait()
	d.server.each(func(*conn) { n++ })
	return n
}

type link struct {
	tui.Link
	door *door
	user string
}

func (l link) Request(_ context.Context, request wire.Request) (wire.Reply, error) {
	l.door.mu.Lock()
	defer l.door.mu.Unlock()
	if l.door.answer != nil {
		return l.door.answer(request)
	}
	return wire.Roll{Players: l.door.online}, nil
}

func (link) Keyboard(keys io.Reader) io.Reader { return keys }

func (l link) MeasureWith(func() error) {}

func (l link) Challenge() {
	l.door.mu.Lock()
	defer l.door.mu.Unlock()
	l.door.challenged = append(l.door.challenged, l.user)
}

func (l link) Expelled() context.Context { return l.door.expelled }

func (l link) Close() {
	l.door.mu.Lock()
	defer l.door.mu.Unlock()
	l.door.links--
}

// Accept, Close and Addr make the door its own net.Listener.
func (d *door) Accept() (net.Conn, error) {
	select {
	case c := <-d.incoming:
		return c, nil
	case <-d.closed:
		return nil, net.ErrClosed
	}
}

func (d *door) Close() error   { close(d.closed); return nil }
func (d *door) Addr() net.Addr { return nil }

// clientConn is a client's end of a connection.
type clientConn struct {
	net.Conn
	cut atomic.Bool // bytes vanish in both directions
}

type serverConn struct{ net.Conn }

func (serverConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)} }

// dial joins two pipes, as one alone would not let both ends write at once.
func (d *door) dial() *clientConn {
	client, near := net.Pipe()
	far, server := net.Pipe()
	c := &clientConn{Conn: client}
	carry := func(to, from net.Conn) {
		defer to.Close()
		buf := make([]byte, 1<<16)
		for {
			n, err := from.Read(buf)
			if err != nil {
				return
			}
			if !c.cut.Load() {
				_, _ = to.Write(buf[:n])
			}
		}
	}
	go carry(far, near)
	go carry(near, far)
	d.t.Cleanup(func() { c.Close() })
	d.incoming <- serverConn{server}
	return c
}

// config logs in with the first of keys that works, or else without one.
func config(user string, keys ...gossh.Signer) *gossh.ClientConfig {
	return &gossh.ClientConfig{
		User:            user,
		HostKeyCallback: gossh.FixedHostKey(key(0).PublicKey()),
		Auth: []gossh.AuthMethod{
			gossh.PublicKeys(keys...),
			gossh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, io.EOF }),
		},
	}
}

func (d *door) handshake(c net.Conn, cfg *gossh.ClientConfig) *gossh.Client {
	d.t.Helper()
	conn, channels, requests, err := gossh.NewClientConn(c, "door", cfg)
	must(d.t, err)
	return gossh.NewClient(conn, channels, requests)
}

func (d *door) login(user string, keys ...gossh.Signer) *gossh.Client {
	d.t.Helper()
	return d.handshake(d.dial(), config(user, keys...))
}

func (d *door) session(client *gossh.Client) *gossh.Session {
	d.t.Helper()
	sess, err := client.NewSession()
	must(d.t, err)
	return sess
}

// start begins a game on sess.
func (d *door) start(sess *gossh.Session) *gossh.Session {
	d.t.Helper()
	must(d.t, sess.RequestPty("xterm", 24, 80, nil))
	must(d.t, sess.Shell())
	return sess
}

// join begins a game on a new session.
func (d *door) join(client *gossh.Client) *gossh.Session {
	d.t.Helper()
	return d.start(d.session(client))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// text is a buffer that goroutines can share.
type text struct {
	mu  sync.Mutex
	buf bytes.Buffer
}

func (b *text) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.Write(p)
}

func (b *text) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.String()
}
