package rig

import (
	"net"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	natsd "github.com/nats-io/nats-server/v2/server"

	"example.com/undercroft/server/testdata/pgtest"
)

var nodeName = regexp.MustCompile(`msg=serving node=(\w+)`)

// Cluster is a real PostgreSQL and a real NATS server on loopback, and the nodes
// that have been started on them.
type Cluster struct {
	Postgres *pgtest.Server
	DB       string // the URL of the world's database

	t        testing.TB
	flags    []string
	nats     *natsd.Server
	natsPort int
	nodes    map[string]*Server
}

// StartCluster returns a cluster with no nodes yet. Each will get the flags.
func StartCluster(t testing.TB, flags ...string) *Cluster {
	t.Helper()
	c := &Cluster{Postgres: pgtest.Start(t), t: t, natsPort: natsd.RANDOM_PORT, nodes: map[string]*Server{}}
	c.DB = c.Postgres.NewDatabase(t)
	c.StartNATS()
	t.Cleanup(c.StopNATS)
	c.flags = append([]string{"--db", c.DB, "--nats", c.nats.ClientURL()}, flags...)
	return c
}

// StartNATS undoes StopNATS. The port stays the same.
func (c *Cluster) StartNATS() {
	c.t.Helper()
	c.nats = startNATS(c.t, c.natsPort)
	c.natsPort = c.nats.Addr().(*net.TCPAddr).Port
}

// StartNATS starts a NATS server that is no cluster's, and returns its URL.
func StartNATS(t testing.TB) string {
	t.Helper()
	server := startNATS(t, natsd.RANDOM_PORT)
	t.Cleanup(server.Shutdown)
	return server.ClientURL()
}

func startNATS(t testing.TB, port int) *natsd.Server {
	t.Helper()
	server, err := natsd.NewServer(&natsd.Options{Host: "127.0.0.1", Port: port, NoSigs: true, NoLog: true})
	must(t, err)
	server.Start()
	if !server.ReadyForConnections(waitLimit) {
		t.Fatal("NATS did not start")
	}
	return server
}

// StopNATS shuts NATS down, and waits for it to go.
func (c *Cluster) StopNATS() {
	c.nats.Shutdown()
	c.nats.WaitForShutdown()
}

// BusBytes counts what the nodes have published on NATS.
func (c *Cluster) BusBytes() int64 {
	c.t.Helper()
	stats, err := c.nats.Varz(nil)
	must(c.t, err)
	return stats.InBytes
}

// Flags returns those that a node is started with, and some more.
func (c *Cluster) Flags(more ...string) []string { return slices.Concat(c.flags, more) }

// Add starts a node with a data directory of its own, and returns once it serves.
func (c *Cluster) Add(role string) *Server {
	c.t.Helper()
	s := Start(c.t, c.Flags("--role", role)...)
	c.nodes[s.Node()] = s
	return s
}

// Node returns the node of a name, or nil.
func (c *Cluster) Node(name string) *Server { return c.nodes[name] }

// Node returns the name that the server had among the nodes in its first run.
func (s *Server) Node() string {
	s.t.Helper()
	s.WaitLog("msg=serving")
	return nodeName.FindStringSubmatch(s.Log())[1]
}

// WaitLog returns once the server has logged some text.
func (s *Server) WaitLog(text string) {
	s.t.Helper()
	if err := s.log.await(nil, func() bool { return strings.Contains(s.Log(), text) }); err != nil {
		s.t.Fatalf("waiting for %q in the log: %v", text, err)
	}
}

// Signal sends the server a signal, and waits for nothing.
func (s *Server) Signal(signal os.Signal) {
	s.t.Helper()
	must(s.t, s.cmd.Process.Signal(signal))
}

// Until asks again and again whether a condition holds, until it does. It is for
// what no screen or log shows.
func Until(t testing.TB, what string, met func() bool) {
	t.Helper()
	beat := time.NewTicker(100 * time.Millisecond)
	defer beat.Stop()
	if err := newStream().await(beat.C, met); err != nil {
		t.Fatalf("waiting for %s: %v", what, err)
	}
}
