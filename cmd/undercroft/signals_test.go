//go:build unix

package main

import (
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

var pauseFor = flag.Duration("pause", 11*time.Second, "how long to suspend the server; 46s outlasts every keep-alive")

// process is the program, where it may never announce itself.
type process struct {
	t      *testing.T
	cmd    *exec.Cmd
	log    string // the file that has its standard error
	exited chan struct{}
}

func startProcess(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{t: t, cmd: cmd, log: filepath.Join(t.TempDir(), "log"), exited: make(chan struct{})}
	log, err := os.Create(p.log)
	check(t, err)
	defer log.Close()
	cmd.Stderr = log
	check(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // ProcessState says as much
		close(p.exited)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-p.exited
	})
	return p
}

func (p *process) awaitLog(pattern string) (match []string) {
	p.t.Helper()
	rig.Until(p.t, pattern+" in the log", func() bool {
		text, err := os.ReadFile(p.log)
		check(p.t, err)
		match = regexp.MustCompile(pattern).FindStringSubmatch(string(text))
		return match != nil
	})
	return match
}

func (p *process) stop(signal os.Signal) (status int) {
	p.t.Helper()
	check(p.t, p.cmd.Process.Signal(signal))
	select {
	case <-p.exited:
	case <-time.After(30 * time.Second):
		p.t.Fatalf("%v ignored %v", p.cmd.Args, signal)
	}
	return p.cmd.ProcessState.ExitCode()
}

func TestAHangUpStopsTheServerInOrderEvenIfItComesTwice(t *testing.T) {
	t.Parallel()
	if signal.Ignored(syscall.SIGHUP) {
		t.Skip("the tests run under nohup, which the server would inherit")
	}
	server := rig.Start(t)
	ada := server.Join("ada")
	server.Signal(syscall.SIGHUP)
	ada.WaitFor("stopping")
	if status := server.Stop(syscall.SIGHUP); status != 0 {
		t.Errorf("the server exited with %d", status)
	}
	ada.Exit()
	if left := ada.Screen(); left.Code() == "" || !left.Contains("reconnect") {
		t.Errorf("the player was left with:\n%s", left)
	}
}

func TestUnderNohupAHangUpIsIgnored(t *testing.T) {
	t.Parallel()
	server := rig.StartWith(t, func(cmd *exec.Cmd) {
		cmd.Path = rig.Need(t, "nohup")
		cmd.Args = append([]string{"nohup"}, cmd.Args...)
	}, "--seed", "7")
	server.Signal(syscall.SIGHUP)
	server.Join("ada").Step(rig.North)
	if strings.Contains(server.Log(), "shutting down") {
		t.Error("the server is stopping")
	}
}

func TestTheServersOwnPauseIsChargedToNobody(t *testing.T) {
	server := openArena(t, arena, "--max-idle", "10s")
	ada, bob := server.Join("ada"), server.Join("bob")
	robin := dialAPI(t, server, creating("robin"))
	robin.next("view")
	enterLine(bob, "/watch ada")
	bob.WaitFor("WATCHING")
	enterLine(bob, "ready") // requests keep their order, so the one to watch has then been answered
	ada.WaitFor("<bob> ready")
	ada.AwaitRead()

	// These two have yet to say their first words in full.
	greeter, err := net.Dial("tcp", server.Addr())
	check(t, err)
	defer greeter.Close()
	fetcher, err := net.Dial("tcp", strings.TrimPrefix(server.URL(""), "http://"))
	check(t, err)
	defer fetcher.Close()
	fmt.Fprint(fetcher, "GET / HTTP/1.0\r\n")
	_, err = greeter.Read(make([]byte, 1))
	check(t, err)

	server.Signal(syscall.SIGSTOP)
	<-time.After(*pauseFor) // the pause is what is being tested
	server.Signal(syscall.SIGCONT)
	server.WaitLog("the process stood still")

	fmt.Fprint(fetcher, "\r\n")
	if page, _ := io.ReadAll(fetcher); !strings.HasPrefix(string(page), "HTTP/1.0 200") {
		t.Errorf("a request that was under way got %.40q", page)
	}
	enterLine(ada, "still here")
	robin.next("chat", func(m apiMessage) bool { return m.Text == "still here" })
	if !bob.WaitFor("still here").Contains("WATCHING") {
		t.Error("the watching has ended")
	}
	if strings.Contains(server.Log(), "dropped") {
		t.Error("a connection was dropped")
	}
}
