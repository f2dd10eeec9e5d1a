package rig

import (
	"net"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// announcement is what the server prints once players can connect or, if it
// has no doors, once it runs zones.
var announcement = regexp.MustCompile(`(?s)ssh -p (\d+) .*(SHA256:\S+) |is running zones`)

// Server is the real program, serving on a free loopback port.
type Server struct {
	Data        string // its data directory, which a restart keeps
	Port        string // changes with each restart; empty on a node that only runs zones
	Fingerprint string // of the host key, as announced

	t       testing.TB
	flags   []string
	prepare func(*exec.Cmd) // may be nil
	cmd     *exec.Cmd
	stdout  *stream
	log     *stream // of every run so far
}

// Start runs a server with a new data directory, and returns once it is open.
// The test fails if the server ever reports a data race.
func Start(t testing.TB, flags ...string) *Server {
	t.Helper()
	return StartIn(t, t.TempDir(), flags...)
}

// StartIn is like Start, with a data directory that may hold a world already.
func StartIn(t testing.TB, data string, flags ...string) *Server {
	t.Helper()
	return launch(&Server{Data: data, t: t, flags: flags})
}

// StartWith is like Start, but first lets a test change the command: its
// environment, its standard error, or the program that it runs under.
func StartWith(t testing.TB, prepare func(*exec.Cmd), flags ...string) *Server {
	t.Helper()
	return launch(&Server{Data: t.TempDir(), t: t, flags: flags, prepare: prepare})
}

func launch(s *Server) *Server {
	t := s.t
	t.Helper()
	s.log = newStream()
	t.Cleanup(func() {
		if strings.Contains(s.Log(), "DATA RACE") {
			t.Error("the server has a data race")
		}
		if t.Failed() {
			t.Logf("the server's log:\n%s", s.Log())
		}
	})
	s.start()
	return s
}

func (s *Server) start() {
	s.t.Helper()
	cmd, stdout := Command(s.t, s.flags...), newStream()
	// As variables, so that a test's own flags win.
	cmd.Env = append(cmd.Env, "UNDERCROFT_SSH=localhost:0", "UNDERCROFT_DATA="+s.Data)
	cmd.Stdout, cmd.Stderr = stdout, s.log
	if s.prepare != nil {
		s.prepare(cmd)
	}
	must(s.t, cmd.Start())
	go func() {
		_ = cmd.Wait() // ProcessState says as much
		close(stdout.ended)
	}()
	s.t.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-stdout.ended
	})
	s.cmd, s.stdout = cmd, stdout

	if err := stdout.await(nil, func() bool { return announcement.MatchString(stdout.String()) }); err != nil {
		s.t.Fatalf("waiting for the server to open: %v\n%s", err, stdout)
	}
	match := announcement.FindStringSubmatch(stdout.String())
	s.Port, s.Fingerprint = match[1], match[2]
}

// Addr returns the address of the SSH door.
func (s *Server) Addr() string { return net.JoinHostPort("127.0.0.1", s.Port) }

// Stdout returns what the present run has printed.
func (s *Server) Stdout() string { return s.stdout.String() }

// Log returns what the server has logged, over all its runs. Lines are written in
// the background, so a test that needs one calls WaitLog, or first stops the server cleanly.
func (s *Server) Log() string { return s.log.String() }

// Stop sends a signal, waits for the server to exit, and returns its status.
// With os.Kill it is a crash.
func (s *Server) Stop(signal os.Signal) int {
	s.t.Helper()
	if runtime.GOOS == "windows" && signal != os.Kill {
		s.t.Skipf("Windows cannot send %v to a process", signal)
	}
	must(s.t, s.cmd.Process.Signal(signal))
	if err := s.stdout.awaitEnd(); err != nil {
		s.t.Fatalf("waiting for the server to exit on %v: %v", signal, err)
	}
	return s.cmd.ProcessState.ExitCode()
}

// Restart stops the server with a signal, and starts it again with the same
// flags and data.
func (s *Server) Restart(signal os.Signal) {
	s.t.Helper()
	s.Stop(signal)
	s.start()
}
