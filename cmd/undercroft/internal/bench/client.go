package bench

import (
	"errors"
	"io"
	"net"

	"golang.org/x/crypto/ssh"

	"example.com/undercroft/cmd/undercroft/internal/bench/openssh"
)

// The players' terminal.
const (
	term, lang    = "xterm-256color", "C.UTF-8"
	columns, rows = 120, 40
)

// Client is the kind of SSH client that the players have.
type Client string

// The clients.
const (
	Go      Client = "go"      // x/crypto's, which sends each key at once and nothing else
	OpenSSH Client = "openssh" // as OpenSSH 9.5 and later, which hides keys among pings
)

// shell is a session with a terminal. Writing to it types keys.
type shell interface {
	io.Writer
	// Run copies output to screen until the session ends.
	Run(screen io.Writer) error
	// Pongs counts the pings that the server has answered.
	Pongs() int64
}

// clients logs in as each kind of client.
var clients = map[Client]func(conn net.Conn, name string, key ssh.Signer) (shell, error){
	Go:      openGoShell,
	OpenSSH: openOpenSSHShell,
}

func openOpenSSHShell(conn net.Conn, name string, key ssh.Signer) (shell, error) {
	return openssh.Open(conn, openssh.Config{User: name, Key: key, Term: term, Lang: lang, Columns: columns, Rows: rows})
}

type goShell struct {
	io.Writer
	output io.Reader
}

func openGoShell(conn net.Conn, name string, key ssh.Signer) (shell, error) {
	session, err := openSession(conn, name, key)
	if err != nil {
		return nil, err
	}
	keys, errIn := session.StdinPipe()
	output, errOut := session.StdoutPipe()
	err = errors.Join(errIn, errOut, session.Setenv("LANG", lang), session.RequestPty(term, rows, columns, nil), session.Shell())
	return goShell{keys, output}, err
}

func (s goShell) Run(screen io.Writer) error {
	_, err := io.Copy(screen, s.output)
	return err
}

func (goShell) Pongs() int64 { return 0 }

func openSession(conn net.Conn, name string, key ssh.Signer) (*ssh.Session, error) {
	client, channels, requests, err := ssh.NewClientConn(conn, conn.RemoteAddr().String(), &ssh.ClientConfig{
		User:            name,
		Auth:            []ssh.AuthMethod{ssh.PublicKeys(key)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // the host is our own child, on loopback
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(client, channels, requests).NewSession()
}
