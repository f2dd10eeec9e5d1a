//go:build unix

package main

import (
	"errors"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// brokenOutputs are what can befall standard output or standard error.
var brokenOutputs = map[string]func(*testing.T) *os.File{
	"its reader has exited": func(t *testing.T) *os.File {
		r, w, err := os.Pipe()
		check(t, err)
		check(t, r.Close())
		t.Cleanup(func() { w.Close() })
		return w
	},
	"its reader has stalled": fullPipe,
	"its disk is full": func(t *testing.T) *os.File {
		full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
		if err != nil {
			t.Skip("this system has no /dev/full")
		}
		t.Cleanup(func() { full.Close() })
		return full
	},
}

// fullPipe returns a pipe to which any write blocks.
func fullPipe(t *testing.T) *os.File {
	r, w, err := os.Pipe()
	check(t, err)
	t.Cleanup(func() { r.Close(); w.Close() })
	fd := int(w.Fd())
	check(t, syscall.SetNonblock(fd, true))
	for !errors.Is(err, syscall.EAGAIN) {
		_, err = syscall.Write(fd, []byte{'\n'})
	}
	check(t, syscall.SetNonblock(fd, false))
	return w
}

func TestNothingThatBefallsTheLogTouchesPlay(t *testing.T) {
	t.Parallel()
	for name, open := range brokenOutputs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := rig.StartWith(t, func(cmd *exec.Cmd) { cmd.Stderr = open(t) }, "--seed", "7")
			server.Join("ada").Step(rig.North)
			if status := server.Stop(syscall.SIGTERM); status != 0 {
				t.Errorf("the server exited with %d", status)
			}
		})
	}
}

func TestLostLinesOfTheLogAreCounted(t *testing.T) {
	t.Parallel()
	server := rig.StartWith(t, func(cmd *exec.Cmd) { cmd.Stderr = brokenOutputs["its reader has exited"](t) }, "--metrics", "localhost:0")
	rig.Until(t, "the metrics to count a lost line", func() bool {
		_, page := askHTTP(t, metricsURL(t, server)+"/metrics")
		return strings.Contains(page, "\nundercroft_log_lines_lost_total ") && !strings.Contains(page, "log_lines_lost_total 0\n")
	})
	var status struct {
		Lost int `json:"log_lines_lost"`
	}
	addAdmin(t, server).read("status", &status)
	if status.Lost == 0 {
		t.Error("the status counts no lost line")
	}
}

func TestNothingThatBefallsStandardOutputStopsTheServer(t *testing.T) {
	t.Parallel()
	for name, open := range brokenOutputs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cmd := rig.Command(t, "--ssh", "127.0.0.1:0", "--data", t.TempDir())
			cmd.Stdout = open(t)
			p := startProcess(t, cmd)
			port := p.awaitLog(`msg=serving .*ssh=(\d+)`)[1]
			socket, err := net.Dial("tcp", "127.0.0.1:"+port)
			check(t, err)
			_, err = socket.Read(make([]byte, 1))
			check(t, errors.Join(err, socket.Close()))
			if status := p.stop(syscall.SIGTERM); status != 0 {
				t.Errorf("the server exited with %d", status)
			}
		})
	}
}
