//go:build !linux

package bench

import "syscall"

// readUsage knows nothing here, and the report says so.
func readUsage(int) (usage, error) { return usage{}, nil }

func checkDescriptors(int) error { return nil }

func childAttributes() *syscall.SysProcAttr { return nil }
