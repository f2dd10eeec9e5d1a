package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// nfpm is run by name and version, because its dependencies are not the game's.
const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"

const (
	serviceFiles    = "cmd/release/service"
	debianFiles     = "cmd/release/debian"
	completionFiles = "cmd/undercroft/completion"
)

// target is a system to build for.
type target struct{ os, arch string }

func (t target) String() string { return t.os + "/" + t.arch }

func (t *target) UnmarshalText(text []byte) error {
	t.os, t.arch, _ = strings.Cut(string(text), "/")
	if t.os == "" || t.arch == "" {
		return fmt.Errorf("%q is not a target; give one of 'go tool dist list', as in linux/amd64", text)
	}
	return nil
}

// build writes a target's archive into out and, for Linux, its package.
func build(s stamp, t target, out string) error {
	stage, err := os.MkdirTemp("", "undercroft-release-*")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	if err := compile(s, t, stage); err != nil {
		return err
	}
	if err := stageExtras(t, stage); err != nil {
		return err
	}
	name := filepath.Join(out, strings.Join([]string{"undercroft", s.version, t.os, t.arch}, "_"))
	if t.os == "windows" {
		return writeArchive(name, ".zip", stage, s.date)
	}
	if err := writeArchive(name, ".tar.gz", stage, s.date); err != nil || t.os != "linux" {
		return err
	}
	return packageForDebian(s, t, stage, out)
}

func compile(s stamp, t target, stage string) error {
	linker := "-ldflags=-s -w -X main.releaseVersion=v" + s.version
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", linker, "-o", stage, "./cmd/undercroft")
	return run(cmd, "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch)
}

// stageExtras copies all that goes with the program.
func stageExtras(t target, stage string) error {
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return err
	}
	err = errors.Join(os.WriteFile(filepath.Join(stage, "README.md"), readme, 0o644), stageDir("docs", stage))
	if t.os != "windows" {
		err = errors.Join(err, stageDir(completionFiles, stage))
	}
	if t.os == "linux" {
		err = errors.Join(err, stageDir(serviceFiles, stage))
	}
	return err
}

func stageDir(dir, stage string) error {
	return os.CopyFS(filepath.Join(stage, filepath.Base(dir)), os.DirFS(dir))
}

func packageForDebian(s stamp, t target, stage, out string) error {
	if err := stageDir(debianFiles, stage); err != nil {
		return err
	}
	file := filepath.Join(out, "undercroft_"+s.version+"_"+t.arch+".deb")
	cmd := exec.Command("go", "run", nfpm, "package", "--config", "debian/nfpm.yaml", "--target", file)
	cmd.Dir = stage
	return run(cmd, "VERSION="+s.version, "ARCH="+t.arch, fmt.Sprint("SOURCE_DATE_EPOCH=", s.date.Unix()))
}

func run(cmd *exec.Cmd, variables ...string) error {
	cmd.Env = append(cmd.Environ(), variables...)
	if printed, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, printed)
	}
	return nil
}
