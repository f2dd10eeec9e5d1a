//go:build !linux

package pgtest

import "os/exec"

// handOver leaves a command as it is: only on Linux may the tests run as root.
func handOver(*exec.Cmd, ...string) error { return nil }
