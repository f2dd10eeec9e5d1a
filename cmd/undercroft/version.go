package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

// releaseVersion is set by the linker, in the builds of cmd/release.
var releaseVersion string

// versionCmd prints the release, or else the version that the Go tool stamped on the binary.
type versionCmd struct{}

func (*versionCmd) Help() string {
	return `The line has the release, or else the date and commit that were built; then the Go version and the platform. A build that git could not stamp, such as that of 'go run', says (devel).

Example:

    undercroft version`
}

func (*versionCmd) Run() error {
	fmt.Println(versionLine())
	return nil
}

// versionFlag is --version, which like --help ends any command line.
type versionFlag bool

func (versionFlag) BeforeReset(parser *kong.Kong) error {
	fmt.Fprintln(parser.Stdout, versionLine())
	parser.Exit(0)
	return nil
}

func versionLine() string {
	stamped := ""
	if build, ok := debug.ReadBuildInfo(); ok {
		stamped = build.Main.Version
	}
	version := cmp.Or(releaseVersion, stamped, "(devel)")
	return fmt.Sprintf("undercroft %s %s %s/%s", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
