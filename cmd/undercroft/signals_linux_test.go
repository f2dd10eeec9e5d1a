package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"example.com/undercroft/cmd/undercroft/internal/rig"
)

// stallFile makes a file that keeps whoever opens it waiting, by holding a lease
// on it. Opening reports whether somebody waits.
func stallFile(t *testing.T, path string) (opening func() bool) {
	t.Helper()
	file, err := os.Create(path)
	check(t, err)
	t.Cleanup(func() { file.Close() })
	if _, err := unix.FcntlInt(file.Fd(), unix.F_SETLEASE, unix.F_WRLCK); err != nil {
		t.Skipf("this file system gives no leases: %v", err)
	}
	return func() bool {
		lease, err := unix.FcntlInt(file.Fd(), unix.F_GETLEASE, 0)
		check(t, err)
		return lease != unix.F_WRLCK
	}
}

func TestASignalStopsEveryCommandThatIsStillReading(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		command string
		signal  os.Signal
		status  int
	}{
		{"serve --ssh localhost:0 --content DIR", syscall.SIGTERM, 0},
		{"serve --ssh localhost:0 --content DIR", os.Interrupt, 0},
		{"content check DIR", os.Interrupt, exitFailed},
		{"content stats DIR", syscall.SIGTERM, exitFailed},
		{"simulate --content DIR", syscall.SIGTERM, exitFailed},
		{"replay DIR/slow.toml", os.Interrupt, exitFailed},
		{"restore DIR/slow.toml", syscall.SIGTERM, exitFailed},
		{"bench --chart DIR/slow.toml", syscall.SIGTERM, exitFailed},
	} {
		t.Run(c.command, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			opening := stallFile(t, filepath.Join(dir, "slow.toml"))
			args := strings.Fields(c.command)
			last := len(args) - 1
			args[last] = strings.Replace(args[last], "DIR", dir, 1)
			p := startProcess(t, rig.Command(t, args...))
			rig.Until(t, "the program to open the file", opening)
			if status := p.stop(c.signal); status != c.status {
				t.Errorf("it exited with %d, want %d", status, c.status)
			}
		})
	}
}
