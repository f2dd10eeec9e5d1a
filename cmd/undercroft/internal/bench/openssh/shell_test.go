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
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"
)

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
	_ = socket.SetDeadline(time.Now().Add(time.Minute))

	shell, err := Open(socket, Config{User: "ada", Key: key, Term: "vt100", Lang: "C", Columns: 80, Rows: 24})
	if err != nil {
		t.Fatal(err)
	}
	var screen bytes.Buffer
	if _, err := shell.Write([]byte("w")); err != nil {
		t.Fatal(err)
	}
	go func() { // pings end soon after the last key, so it types nothing until one is answered
		for shell.Pongs() == 0 && t.Context().Err() == nil {
			time.Sleep(100 * time.Millisecond)
			_, _ = shell.Write(nil)
		}
		_, _ = shell.Write([]byte("q"))
	}()
	err = shell.Run(&screen)
	got := strings.Replace(screen.String(), flood, "FLOOD", 1)
	if want := "ada{vt100 {80 24}} [LANG=C]FLOOD??"; !errors.Is(err, io.EOF) || got != want {
		t.Errorf("got %.80q and %v, want %q", got, err, want)
	}
}
