package openssh

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// writerFunc is a function as an io.Writer.
type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestAShellOutlastsItsWindowAndKeepAlivesAndGetsItsPongs(t *testing.T) {
	key, err := gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
	if err != nil {
		t.Fatal(err)
	}
	flood := strings.Repeat("#", 2*window)
	server := &ssh.Server{
		HostSigners:      []ssh.Signer{key},
		PublicKeyHandler: func(ssh.Context, ssh.PublicKey) bool { return true },
		Handler: func(s ssh.Session) {
			pty, _, _ := s.Pty()
			_, _ = fmt.Fprint(s, s.User(), pty, s.Environ(), flood)
			_, _ = s.SendRequest("keepalive@openssh.com", true, nil)
			_, _, _ = s.Context().Value(ssh.ContextKeyConn).(gossh.Conn).SendRequest("keepalive@openssh.com", true, nil)
			for typed := []byte{0}; typed[0] != 'q'; {
				_, _ = s.Write([]byte("?"))
				if _, err := s.Read(typed); err != nil {
					return
				}
			}
		},
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	go func() { _ = server.Serve(listener) }()
	socket, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()

	// Each read from the socket is a chance to quit, once a pong has come.
	var shell *Shell
	quitter := writerFunc(func(p []byte) (int, error) {
		if shell != nil && shell.Pongs() > 0 {
			_, _ = shell.Write([]byte("q"))
		}
		return len(p), nil
	})
	shell, err = Open(struct {
		io.Reader
		io.Writer
	}{io.TeeReader(socket, quitter), socket}, Config{User: "ada", Key: key, Term: "vt100", Lang: "C", Columns: 80, Rows: 24})
	if err != nil {
		t.Fatal(err)
	}
	var screen bytes.Buffer
	if _, err := shell.Write([]byte("w")); err != nil {
		t.Fatal(err)
	}
	err = shell.Run(&screen)
	got := strings.Replace(screen.String(), flood, "FLOOD", 1)
	if want := "ada{vt100 {80 24}} [LANG=C]FLOOD??"; !errors.Is(err, io.EOF) || got != want {
		t.Errorf("got %.80q and %v, want %q", got, err, want)
	}
}
