package bench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	startTimeout = time.Minute
	stopTimeout  = 10 * time.Second // then the server is killed
)

// The lines in which a server says where it listens.
var (
	sshLine     = regexp.MustCompile(`ssh -p (\d+) `)
	metricsLine = regexp.MustCompile(`(http://\S+)/metrics\n`)
)

// node describes a server to start.
type node struct {
	name      string
	args, env []string
	metered   bool // it serves metrics
	zonesOnly bool // it takes no players
}

// child is a server in a process of its own.
type child struct {
	node
	address   string // for SSH
	metrics   string // a URL with no path
	cmd       *exec.Cmd
	interrupt context.CancelFunc
	exited    chan struct{}
	stderr    *tail
}

// startChild returns once the server listens. It calls fail when the server exits.
func startChild(ctx context.Context, fail func(error), program string, n node) (*child, error) {
	running, interrupt := context.WithCancel(context.WithoutCancel(ctx))
	c := &child{node: n, cmd: exec.CommandContext(running, program, n.args...), interrupt: interrupt, exited: make(chan struct{}), stderr: newTail()}
	stdout := newTail()
	c.cmd.Env, c.cmd.SysProcAttr = append(childEnvironment(os.Environ()), n.env...), childAttributes()
	c.cmd.Stdout, c.cmd.Stderr = stdout, c.stderr
	c.cmd.WaitDelay = stopTimeout
	c.cmd.Cancel = func() error {
		if c.cmd.Process.Signal(os.Interrupt) != nil { // Windows has no such signal
			return c.cmd.Process.Kill()
		}
		return nil
	}
	if err := c.cmd.Start(); err != nil {
		interrupt()
		return nil, fmt.Errorf("cannot start the server: %w", err)
	}
	go func() {
		_ = c.cmd.Wait() // ProcessState says as much
		fail(fmt.Errorf("the %s server stopped (%v)", n.name, c.cmd.ProcessState))
		close(c.exited)
	}()

	starting, cancel := context.WithTimeoutCause(ctx, startTimeout, errors.New("the server did not say where it listens"))
	defer cancel()
	for {
		select {
		case <-stdout.grew:
			said := stdout.String()
			if match := sshLine.FindStringSubmatch(said); match != nil {
				c.address = "127.0.0.1:" + match[1]
			}
			if match := metricsLine.FindStringSubmatch(said); match != nil {
				c.metrics = match[1]
			}
			if (n.zonesOnly || c.address != "") && (!n.metered || c.metrics != "") {
				return c, nil
			}
		case <-starting.Done():
			c.stop()
			return nil, c.explain(context.Cause(starting))
		}
	}
}

// childEnvironment keeps the operator's settings, such as a real database, away
// from the server under test.
func childEnvironment(environ []string) []string {
	ours := func(setting string) bool { return strings.HasPrefix(strings.ToUpper(setting), "UNDERCROFT_") }
	return append(slices.DeleteFunc(environ, ours), "UNDERCROFT_HTTP=off")
}

func (c *child) pid() int { return c.cmd.Process.Pid }

// stop returns when the process is gone.
func (c *child) stop() {
	c.interrupt()
	<-c.exited
}

// explain adds the server's last words to an error.
func (c *child) explain(err error) error {
	said := strings.TrimSpace(c.stderr.String())
	if said == "" {
		return err
	}
	return fmt.Errorf("%w; the %s server last said: %s", err, c.name, said[strings.LastIndexByte(said, '\n')+1:])
}

// tail keeps the end of what is written to it.
type tail struct {
	grew chan struct{}
	mu   sync.Mutex
	text bytes.Buffer
}

func newTail() *tail { return &tail{grew: make(chan struct{}, 1)} }

func (t *tail) Write(p []byte) (int, error) {
	const keep = 4096
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text.Write(p)
	t.text.Next(max(0, t.text.Len()-keep))
	notify(t.grew)
	return len(p), nil
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// notify wakes whoever waits on a channel with room for one.
func notify(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
