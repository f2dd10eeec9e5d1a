package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/coder/websocket"
	"golang.org/x/crypto/ssh"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// rawClient is a bare client of either door's screen. It keeps no picture, so that
// hundreds cost little.
type rawClient struct {
	keys   io.Writer
	screen io.Reader
	socket *failing
}

// failing is a socket whose network can fail without a word to either end.
type failing struct {
	net.Conn
	down     atomic.Bool
	received atomic.Int64 // bytes
}

func (f *failing) Read(p []byte) (int, error) {
	n, err := f.Conn.Read(p)
	f.received.Add(int64(n))
	return n, err
}

func (f *failing) Write(p []byte) (int, error) {
	if f.down.Load() {
		return len(p), nil
	}
	return f.Conn.Write(p)
}

// doors dials a server. Each connection is closed when its context ends.
type doors struct{ ssh, web string }

func doorsOf(server *rig.Server) doors {
	return doors{server.Addr(), strings.TrimPrefix(server.URL(""), "http://")}
}

// opening is where a door is, and the first words of a login at it.
func (d doors) opening(web bool) (addr, words string) {
	if web {
		return d.web, "GET /screen HTTP/1.1\r\nHost: x\r\n"
	}
	return d.ssh, "SSH-2.0-half\r\n\x00\x00"
}

func dialUntil(ctx context.Context, addr string) (*failing, error) {
	socket, err := new(net.Dialer).DialContext(ctx, "tcp", addr)
	if err == nil {
		context.AfterFunc(ctx, func() { socket.Close() })
	}
	return &failing{Conn: socket}, err
}

// open reaches a first screen as name, who has a key of their own.
func (d doors) open(ctx context.Context, name string, web bool) (rawClient, error) {
	if web {
		return d.openWeb(ctx, name)
	}
	socket, err := dialUntil(ctx, d.ssh)
	if err != nil {
		return rawClient{}, err
	}
	conn, channels, requests, err := ssh.NewClientConn(socket, d.ssh, &ssh.ClientConfig{
		User: name, Auth: []ssh.AuthMethod{ssh.PublicKeys(rig.Key(name))}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return rawClient{}, err
	}
	sess, err := ssh.NewClient(conn, channels, requests).NewSession()
	if err != nil {
		return rawClient{}, err
	}
	keys, keysErr := sess.StdinPipe()
	screen, screenErr := sess.StdoutPipe()
	return rawClient{keys, screen, socket}, errors.Join(keysErr, screenErr, sess.RequestPty("xterm-256color", 24, 80, nil), sess.Shell())
}

func (d doors) openWeb(ctx context.Context, name string) (rawClient, error) {
	socket, err := dialUntil(ctx, d.web)
	if err != nil {
		return rawClient{}, err
	}
	ws, _, err := websocket.Dial(ctx, "ws://"+d.web+"/screen?columns=80&rows=24&name="+name, &websocket.DialOptions{
		HTTPHeader: http.Header{"Cookie": {"undercroft=" + name + strings.Repeat("-", 26)}},
		HTTPClient: &http.Client{Transport: &http.Transport{
			DialContext: func(context.Context, string, string) (net.Conn, error) { return socket, nil },
		}},
	})
	if err != nil {
		return rawClient{}, err
	}
	stream := websocket.NetConn(ctx, ws, websocket.MessageText)
	return rawClient{stream, stream, socket}, nil
}

// await reads until one of some texts has come, and returns which.
func (l rawClient) await(texts ...string) (string, error) {
	var seen []byte
	for buf := make([]byte, 4096); ; {
		n, err := l.screen.Read(buf)
		seen = append(seen[max(0, len(seen)-2000):], buf[:n]...)
		if i := slices.IndexFunc(texts, func(text string) bool { return bytes.Contains(seen, []byte(text)) }); i >= 0 {
			return texts[i], nil
		}
		if err != nil {
			return "", fmt.Errorf("waiting for %q after %q: %w", texts, seen, err)
		}
	}
}

// join is like open, but returns once the player is in the world.
func (d doors) join(ctx context.Context, name string, web bool) (rawClient, error) {
	l, err := d.open(ctx, name, web)
	if err != nil {
		return l, err
	}
	const playing, asked, refused = "HP", "already", "try again"
	saw, err := l.await(playing, refused, asked)
	if saw == asked {
		l.press(rig.Enter)
		saw, err = l.await(playing, refused)
	}
	if saw == refused {
		err = errors.New("the server said to try again")
	}
	return l, err
}

// press reports whether the keys could be sent.
func (l rawClient) press(keys string) bool {
	_, err := io.WriteString(l.keys, keys)
	return err == nil
}

func (l rawClient) drain() { _, _ = io.Copy(io.Discard, l.screen) }

// flood sends a megabyte of keys, none of which quits, and of broken sequences.
func (l rawClient) flood(dice *rand.Rand) {
	const signs = "wasd123eo\x1b[;<"
	chunk := make([]byte, 4096)
	for range 256 {
		for i := range chunk {
			chunk[i] = signs[dice.IntN(len(signs))]
		}
		if !l.press(string(chunk)) {
			return
		}
	}
}
