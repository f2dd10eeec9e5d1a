package bench

import (
	"fmt"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func readUsage(pid int) (usage, error) {
	// This is clock_getcpuclockid(3). The clock counts nanoseconds, where /proc
	// counts hundredths of a second: too coarse for a few players.
	const schedulerClock = 2
	var cpu unix.Timespec
	if err := unix.ClockGettime(^int32(pid)<<3|schedulerClock, &cpu); err != nil {
		return usage{}, fmt.Errorf("cannot read the server's CPU time: %w", err)
	}
	var size, resident int64
	pages, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	if err == nil {
		_, err = fmt.Sscan(string(pages), &size, &resident)
	}
	if err != nil {
		return usage{}, fmt.Errorf("cannot read the server's memory: %w", err)
	}
	return usage{cpu: time.Duration(cpu.Nano()), resident: resident * int64(os.Getpagesize())}, nil
}

// checkDescriptors reports whether a process may hold so many connections. Go has
// raised its limit as far as the system allows, here and in the server.
func checkDescriptors(players int) error {
	const spare = 200
	var limit unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_NOFILE, &limit); err == nil && limit.Cur < uint64(players+spare) {
		return fmt.Errorf("%d players need %d open files, and the limit is %d: raise it with ulimit -n", players, players+spare, limit.Cur)
	}
	return nil
}

// childAttributes ends a server even if the benchmark is killed outright.
func childAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
