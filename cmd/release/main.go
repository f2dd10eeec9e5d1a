// Release builds what is published: an archive for each system, a Debian package
// for each Linux, and their checksums. Run it from the top of the repository:
//
//	go run ./cmd/release 2.0.0
//
// It needs only Go, and git unless it is given a version and SOURCE_DATE_EPOCH.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"
)

type cli struct {
	Version string   `arg:"" optional:"" help:"The release, as in 2.0.0 (default: 0.0.0, with the time and name of the commit)."`
	Targets []target `default:"linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64" placeholder:"OS/ARCH" help:"What to build for (default: ${default})."`
	Out     string   `default:"dist" type:"path" placeholder:"DIR" help:"Where to write it, which must be empty or new (default: ${default})."`
	Epoch   int64    `env:"SOURCE_DATE_EPOCH" placeholder:"SECONDS" help:"The date of every file (default: that of the commit)."`
}

func main() {
	command := kong.Parse(&cli{}, kong.Name("release"), kong.Description("Build the archives, Debian packages and checksums of a release."))
	command.FatalIfErrorf(command.Run())
}

func (c *cli) Run() error {
	if _, err := os.Stat(serviceFiles); err != nil {
		return errors.New("run this from the top of the repository")
	}
	stamp, err := newStamp(c.Version, c.Epoch)
	if err != nil {
		return err
	}
	if err := makeEmpty(c.Out); err != nil {
		return err
	}
	for _, target := range c.Targets {
		fmt.Fprintln(os.Stderr, "Building", stamp.version, "for", target)
		if err := build(stamp, target, c.Out); err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
	}
	sums, err := checksums(c.Out)
	if err != nil {
		return err
	}
	fmt.Print(sums)
	return os.WriteFile(filepath.Join(c.Out, "SHA256SUMS"), []byte(sums), 0o644)
}

// makeEmpty keeps the files of another release out of this one's checksums.
func makeEmpty(dir string) error {
	entries, err := os.ReadDir(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return os.MkdirAll(dir, 0o755)
	case len(entries) > 0:
		return fmt.Errorf("%s is not empty; remove it, or name another with --out", dir)
	}
	return err
}
