package bench

import (
	"context"
	"crypto/ed25519"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

const loginTimeout = time.Minute

// driver chooses a player's keys. Its methods are called one at a time, and a
// key of 0 means none.
type driver interface {
	// handleOutput takes the server's output, and resolves the keys that it answers.
	handleOutput(output []byte, now time.Time, l *keyLog)
	// logIn is asked after each output until it reports being in.
	logIn() (key byte, in bool)
	// currentDepth is the depth that the player is at.
	currentDepth() int
	// nextKey chooses the key that is due, and enters it in the key log.
	nextKey(due time.Time, l *keyLog) (key byte)
}

// player is one SSH client.
type player struct {
	conn    *countingConn
	shell   shell
	changed chan struct{} // there is new output
	gone    chan struct{} // closed when the session has ended

	mu     sync.Mutex
	driver driver
	keyLog keyLog
}

// connect returns a player who is logged in, and stays so until ctx ends.
func connect(ctx context.Context, client Client, address, name string, driver driver) (*player, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	hangUp := func() { _ = conn.Close() } // nothing is left to send
	context.AfterFunc(ctx, hangUp)
	timeout := time.AfterFunc(loginTimeout, hangUp)

	p := &player{conn: &countingConn{Conn: conn}, changed: make(chan struct{}, 1), gone: make(chan struct{}), driver: driver}
	err = p.openShell(client, name)
	if err == nil {
		err = p.logIn()
	}
	if !timeout.Stop() {
		err = errors.New("the server took over a minute")
	}
	return p, err
}

func (p *player) openShell(client Client, name string) error {
	signer, err := newSigner()
	if err != nil {
		return err
	}
	p.shell, err = clients[client](p.conn, name, signer)
	if err != nil {
		return err
	}
	go func() {
		_ = p.shell.Run(p) // however it ended, it is over
		close(p.gone)
	}()
	return nil
}

func (p *player) logIn() error {
	for {
		select {
		case <-p.changed:
		case <-p.gone:
			return errors.New("the server ended the session")
		}
		p.mu.Lock()
		key, in := p.driver.logIn()
		p.mu.Unlock()
		if in {
			return nil
		}
		p.send(key)
	}
}

// Write takes the server's output.
func (p *player) Write(output []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.driver.handleOutput(output, time.Now(), &p.keyLog)
	notify(p.changed)
	return len(output), nil
}

// press takes the turn that is due.
func (p *player) press(due time.Time) {
	p.mu.Lock()
	key := p.driver.nextKey(due, &p.keyLog)
	p.mu.Unlock()
	p.send(key)
}

func (p *player) send(key byte) {
	if key != 0 {
		_, _ = p.shell.Write([]byte{key}) // a broken connection closes p.gone
	}
}

func newSigner() (ssh.Signer, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	return ssh.NewSignerFromKey(key)
}

// countingConn counts bytes as the network carries them, SSH's framing included.
type countingConn struct {
	net.Conn
	received atomic.Int64
}

func (c *countingConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.received.Add(int64(n))
	return n, err
}
