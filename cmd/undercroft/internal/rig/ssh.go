package rig

import (
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/creack/pty"
	"golang.org/x/crypto/ssh"
)

// Option changes how a client connects. Without any it has no key, and a 120x40
// xterm-256color in UTF-8, which shows a whole floor.
type Option func(*options)

type options struct {
	keys          []ssh.Signer
	term          string
	command       string
	version       string
	env           []string
	width, height int
	lag           time.Duration
}

func gather(opts []Option) options {
	o := options{term: "xterm-256color", env: []string{"LANG=en_US.UTF-8"}, width: 120, height: 40}
	for _, opt := range opts {
		opt(&o)
	}
	return o
}

// Keys offers SSH keys, in order.
func Keys(keys ...ssh.Signer) Option { return func(o *options) { o.keys = keys } }

// Term sets the client's TERM.
func Term(term string) Option { return func(o *options) { o.term = term } }

// Env replaces the environment that the client sends, given as KEY=value.
func Env(env ...string) Option { return func(o *options) { o.env = env } }

// Running gives a terminal a command, as "ssh -t HOST COMMAND" does.
func Running(command string) Option { return func(o *options) { o.command = command } }

// Version sets the line with which the client introduces itself.
func Version(line string) Option { return func(o *options) { o.version = line } }

// Size sets the window's size.
func Size(width, height int) Option { return func(o *options) { o.width, o.height = width, height } }

// Key returns an SSH key, always the same for the same label.
func Key(label string) ssh.Signer {
	seed := sha256.Sum256([]byte(label))
	signer, err := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	if err != nil {
		panic(err)
	}
	return signer
}

// Dial logs in, and checks the host key against the fingerprint announced. It is
// for tests that expect a refusal or speak SSH themselves.
func (s *Server) Dial(user string, opts ...Option) (*ssh.Client, error) {
	socket, err := net.Dial("tcp", s.slowAddr(gather(opts).lag))
	if err != nil {
		return nil, err
	}
	s.t.Cleanup(func() { socket.Close() })
	defer time.AfterFunc(waitLimit, func() { socket.Close() }).Stop()

	conn, channels, requests, err := ssh.NewClientConn(socket, s.Addr(), &ssh.ClientConfig{
		User:          user,
		ClientVersion: gather(opts).version,
		Auth: []ssh.AuthMethod{
			ssh.PublicKeys(gather(opts).keys...),
			ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
				return nil, fmt.Errorf("the server asked %q", questions)
			}),
		},
		HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
			if got := ssh.FingerprintSHA256(key); got != s.Fingerprint {
				return fmt.Errorf("the host key is %s, but %s was announced", got, s.Fingerprint)
			}
			return nil
		},
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(conn, channels, requests), nil
}

func (s *Server) session(user string, opts []Option) (*ssh.Client, *ssh.Session) {
	s.t.Helper()
	conn, err := s.Dial(user, opts...)
	must(s.t, err)
	sess, err := conn.NewSession()
	must(s.t, err)
	for _, variable := range gather(opts).env {
		name, value, _ := strings.Cut(variable, "=")
		must(s.t, sess.Setenv(name, value))
	}
	return conn, sess
}

// Exec runs a command with no terminal, as "ssh USER@HOST COMMAND" does.
func (s *Server) Exec(user, command string, opts ...Option) Result {
	s.t.Helper()
	conn, sess := s.session(user, opts)
	defer conn.Close()
	defer time.AfterFunc(waitLimit, func() { conn.Close() }).Stop()
	var stdout, stderr strings.Builder
	sess.Stdout, sess.Stderr = &stdout, &stderr
	status := statusOf(sess.Run(command))
	return Result{Stdout: stdout.String(), Stderr: stderr.String(), Status: status}
}

// statusOf returns a session's exit status, or -1 if it ended without one.
func statusOf(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	}
	if err != nil {
		return -1
	}
	return 0
}

// Connect opens a terminal on the server. It does not wait for the first screen.
func (s *Server) Connect(user string, opts ...Option) *Client {
	s.t.Helper()
	o := gather(opts)
	conn, sess := s.session(user, opts)
	c := newClient(s.t, user, o)
	keys, err := sess.StdinPipe()
	must(s.t, err)
	sess.Stdout, sess.Stderr = c.terminal, c.terminal
	must(s.t, sess.RequestPty(o.term, o.height, o.width, nil))
	if o.command == "" {
		must(s.t, sess.Shell())
	} else {
		must(s.t, sess.Start(o.command))
	}
	c.attach(transport{
		keys:   keys,
		resize: func(width, height int) error { return sess.WindowChange(height, width) },
		cut:    conn.Close,
		wait: func() int {
			defer conn.Close()
			return statusOf(sess.Wait())
		},
	})
	return c
}

// Join connects, and returns once the player stands in the dungeon.
func (s *Server) Join(user string, opts ...Option) *Client {
	s.t.Helper()
	c := s.Connect(user, opts...)
	c.Enter()
	return c
}

// OpenSSH returns a command that runs the real client with args, such as
// "ada@localhost". It uses none of its user's settings, keys or agent.
func (s *Server) OpenSSH(args ...string) *exec.Cmd {
	s.t.Helper()
	return s.openSSH(s.Port, args)
}

func (s *Server) openSSH(port string, args []string) *exec.Cmd {
	s.t.Helper()
	return exec.Command(Need(s.t, "ssh"), append([]string{
		"-p", port,
		"-F", "none",
		"-o", "IdentityAgent=none",
		"-o", "IdentityFile=none",
		"-o", "StrictHostKeyChecking=accept-new",
		"-o", "UserKnownHostsFile=" + filepath.Join(s.t.TempDir(), "known_hosts"),
		"-o", "GlobalKnownHostsFile=" + os.DevNull,
	}, args...)...)
}

// Spawn runs a real SSH client on a terminal of its own. Of the options, Keys
// does not apply.
func (s *Server) Spawn(cmd *exec.Cmd, opts ...Option) *Client {
	s.t.Helper()
	o := gather(opts)
	window := func(width, height int) *pty.Winsize { return &pty.Winsize{Cols: uint16(width), Rows: uint16(height)} }
	cmd.Env = append([]string{"TERM=" + o.term, "HOME=" + s.t.TempDir()}, o.env...)
	tty, err := pty.StartWithSize(cmd, window(o.width, o.height))
	if errors.Is(err, pty.ErrUnsupported) {
		s.t.Skip("this system has no pseudo-terminals")
	}
	must(s.t, err)
	c := newClient(s.t, filepath.Base(cmd.Path), o)
	c.attach(transport{
		keys:   tty,
		resize: func(width, height int) error { return pty.Setsize(tty, window(width, height)) },
		cut:    cmd.Process.Kill,
		wait: func() int {
			defer tty.Close()
			_, _ = io.Copy(c.terminal, tty) // ends with an error when the program does
			_ = cmd.Wait()
			return cmd.ProcessState.ExitCode()
		},
	})
	return c
}
