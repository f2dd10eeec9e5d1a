// Package rig is the kit for end-to-end tests. It builds the real program, runs
// it on loopback, and plays through SSH into a terminal emulator, so that a test
// sees what a player would:
//
//	server := rig.Start(t, "--seed", "7")
//	ada := server.Join("ada")
//	ada.Press("?")
//	ada.WaitFor("Ctrl-C")
//
// Whatever goes wrong fails the test at once, showing the screen or the log, so
// call the kit from the test's own goroutine. All that it starts ends with the
// test. A package that uses it needs a TestMain that calls Main.
package rig

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// waitLimit is how long any wait may last. Only a failing test uses it up; a whole
// benchmark under the race detector can take a third of it.
const waitLimit = 3 * time.Minute

// scratch holds the program while Main runs.
var scratch string

// Main runs a package's tests, and then removes the program built for them.
func Main(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "undercroft-rig-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	// These tests mostly wait for game time to pass, so more fit than there are
	// cores. A -parallel flag is parsed later, and wins.
	_ = flag.Set("test.parallel", strconv.Itoa(3*runtime.GOMAXPROCS(0)))
	m.Run()
}

// build makes the program.
var build = sync.OnceValues(func() (string, error) {
	if scratch == "" {
		return "", errors.New("call rig.Main from TestMain")
	}
	path := filepath.Join(scratch, "undercroft.exe") // Windows needs the suffix
	if out, err := exec.Command("go", append(buildArgs(path), "example.com/undercroft/cmd/undercroft")...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the program: %w\n%s", err, out)
	}
	return path, nil
})

// buildArgs tells go to build a program at a path, with the race detector if the tests have it.
func buildArgs(path string) []string {
	args := []string{"build", "-buildvcs=false", "-o", path}
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		args = append(args, "-race")
	}
	return args
}

// Command returns a command that runs the program. Its environment is empty but
// for a temporary home, so no test depends on its user's settings or files;
// and the web door is shut, unless a flag opens it.
func Command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	path, err := build()
	must(t, err)
	cmd := exec.Command(path, args...)
	home := t.TempDir()
	cmd.Env = []string{"HOME=" + home, "LocalAppData=" + home, "GORACE=atexit_sleep_ms=0", "UNDERCROFT_HTTP=off"}
	return cmd
}

// Need returns the path of another program. If that is missing the test is
// skipped, or fails when CI is set.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") == "" {
		t.Skipf("install %s to run this test", program)
	}
	must(t, err)
	return path
}

// Result is what a command left behind.
type Result struct {
	Stdout, Stderr string
	Status         int
}

// Run runs any command to its end.
func Run(t testing.TB, cmd *exec.Cmd) Result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	must(t, cmd.Start())
	overdue := time.AfterFunc(waitLimit, func() { _ = cmd.Process.Kill() })
	_ = cmd.Wait() // ProcessState says as much
	if !overdue.Stop() {
		t.Fatalf("%v did not end:\n%s%s", cmd.Args, &stdout, &stderr)
	}
	return Result{Stdout: stdout.String(), Stderr: stderr.String(), Status: cmd.ProcessState.ExitCode()}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// stream collects the output of a process or session, for a test to wait on.
type stream struct {
	grew  chan struct{} // has room for one
	ended chan struct{} // closed after the last write

	mu   sync.Mutex
	text strings.Builder
}

func newStream() *stream {
	return &stream{grew: make(chan struct{}, 1), ended: make(chan struct{})}
}

func (s *stream) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	select {
	case s.grew <- struct{}{}:
	default:
	}
	return s.text.Write(p)
}

func (s *stream) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

// await tests done whenever the stream grows or beat fires, until it holds.
// Beat may be nil.
func (s *stream) await(beat <-chan time.Time, done func() bool) error {
	ctx, cancel := context.WithTimeout(context.Background(), waitLimit)
	defer cancel()
	for !done() {
		select {
		case <-s.grew:
		case <-beat:
		case <-s.ended:
			if done() {
				return nil
			}
			return errors.New("it ended first")
		case <-ctx.Done():
			return fmt.Errorf("gave up after %v", waitLimit)
		}
	}
	return nil
}

// awaitEnd waits for the last write.
func (s *stream) awaitEnd() error {
	select {
	case <-s.ended:
		return nil
	case <-time.After(waitLimit):
		return fmt.Errorf("gave up after %v", waitLimit)
	}
}
