//go:build !unix

package main

// ignoreOutputSignals has nothing to do where a write raises no signal.
func ignoreOutputSignals() {}
