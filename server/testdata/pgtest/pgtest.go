// Package pgtest runs a real PostgreSQL for a test, on loopback and in a
// temporary directory.
//
// The tests of both server and cmd/undercroft need it, and no internal folder is
// open to both. Under testdata it can be imported, yet is no part of the API.
package pgtest

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// patience is how long a server may take to start.
const patience = time.Minute

// Server is a PostgreSQL server, which lasts as long as the test that started it.
type Server struct {
	t         testing.TB
	programs  string // the directory of initdb and postgres
	dir       string
	port      int
	password  string
	databases atomic.Int64

	process *os.Process   // nil while stopped
	exited  chan struct{} // closed when process has ended
}

// Start makes a server, and returns once it answers. If PostgreSQL is not
// installed the test is skipped, or fails if CI is set.
func Start(t testing.TB) *Server {
	t.Helper()
	s := &Server{t: t, programs: findPrograms(t), password: rand.Text()}
	// Not t.TempDir, which the user that runs the server may be unable to reach.
	dir, err := os.MkdirTemp("", "undercroft-postgres-*")
	s.check(err)
	s.dir = dir
	t.Cleanup(func() {
		s.Stop()
		os.RemoveAll(dir)
	})

	secret := filepath.Join(dir, "password")
	s.check(os.WriteFile(secret, []byte(s.password), 0o600))
	initdb := s.command("initdb", "--pgdata=data", "--username=undercroft", "--auth=scram-sha-256", "--pwfile=password",
		"--encoding=UTF8", "--locale=C", "--no-sync")
	s.check(handOver(initdb, dir, secret))
	if out, err := initdb.CombinedOutput(); err != nil {
		t.Fatalf("initdb: %v\n%s", err, out)
	}

	// Another process may take a free port before the server does.
	for range 3 {
		s.port = s.freePort()
		err = s.launch()
		if err == nil {
			break
		}
	}
	s.check(err)
	return s
}

// NewDatabase makes an empty database, and returns its URL.
func (s *Server) NewDatabase(t testing.TB) string {
	t.Helper()
	name := fmt.Sprint("world", s.databases.Add(1))
	if err := s.run("CREATE DATABASE " + name); err != nil {
		t.Fatalf("making a database: %v", err)
	}
	return s.url(name)
}

// Programs returns the directory of PostgreSQL's programs, such as pg_dump.
func (s *Server) Programs() string { return s.programs }

// Stop shuts the server down, ending every connection, and waits for it to go.
func (s *Server) Stop() {
	if s.process == nil {
		return
	}
	if s.process.Signal(os.Interrupt) != nil {
		_ = s.process.Kill() // fails only if it has ended already
	}
	<-s.exited
	s.process = nil
}

// Restart stops the server if it is running, and starts it again with the same
// data and port.
func (s *Server) Restart() {
	s.t.Helper()
	s.Stop()
	s.check(s.launch())
}

func (s *Server) launch() error {
	log, err := os.Create(filepath.Join(s.dir, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	postgres := s.command("postgres", "-D", "data", "-p", strconv.Itoa(s.port),
		"--listen_addresses=127.0.0.1", "--unix_socket_directories=", "--fsync=off", "--shared_buffers=32MB", "--jit=off")
	postgres.Stdout, postgres.Stderr = log, log
	if err := handOver(postgres); err != nil {
		return err
	}
	if err := postgres.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	s.process, s.exited = postgres.Process, exited
	go func() {
		_ = postgres.Wait() // its log says why
		close(exited)
	}()

	late, poll := time.After(patience), time.Tick(20*time.Millisecond)
	for s.run("SELECT 1") != nil {
		select {
		case <-poll:
			continue
		case <-exited:
		case <-late:
		}
		s.Stop()
		said, _ := os.ReadFile(log.Name())
		return fmt.Errorf("PostgreSQL did not start:\n%s", said)
	}
	return nil
}

func (s *Server) run(statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	conn, err := pgconn.Connect(ctx, s.url("postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return conn.Exec(ctx, statement).Close()
}

func (s *Server) url(database string) string {
	return fmt.Sprintf("postgres://undercroft:%s@127.0.0.1:%d/%s?sslmode=disable", s.password, s.port, database)
}

func (s *Server) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(s.programs, program), args...)
	cmd.Dir = s.dir
	return cmd
}

func (s *Server) freePort() int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.check(err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func (s *Server) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func findPrograms(t testing.TB) string {
	t.Helper()
	if initdb, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(initdb)
	}
	// Debian keeps them off PATH.
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		return filepath.Dir(found[len(found)-1])
	}
	lacking(t, "this test needs PostgreSQL's initdb and postgres; on Debian, install postgresql")
	return ""
}

// lacking ends a test for want of a program.
func lacking(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
}
