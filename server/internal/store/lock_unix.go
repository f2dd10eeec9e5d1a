//go:build unix

package store

import (
	"os"

	"golang.org/x/sys/unix"
)

const errLockHeld = unix.EWOULDBLOCK

func tryLock(file *os.File) error {
	return unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
}
