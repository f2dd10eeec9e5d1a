package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// versionCmd prints the version that the Go tool stamped on the binary.
type versionCmd struct{}

func (*versionCmd) Help() string {
	return `The line has the release, or else the date and commit that were built; then the Go version and the platform. A build that git could not stamp, such as that of 'go run', says (devel).

Example:

    undercroft version`
}

func (*versionCmd) Run() error {
	version := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		version = build.Main.Version
	}
	fmt.Printf("undercroft %s %s %s/%s\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return nil
}
