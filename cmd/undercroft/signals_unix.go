//go:build unix

package main

import (
	"os/signal"
	"syscall"
)

// ignoreOutputSignals keeps a write from ending the process, as one to a closed pipe
// would, or from suspending it, as one from the background does under "stty tostop".
func ignoreOutputSignals() { signal.Ignore(syscall.SIGPIPE, syscall.SIGTTOU) }
