package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// versionCmd prints the version that the Go tool stamped on the binary.
type versionCmd struct{}

func (*versionCmd) Run() error {
	version := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		version = build.Main.Version
	}
	fmt.Printf("undercroft %s %s %s/%s\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return nil
}
