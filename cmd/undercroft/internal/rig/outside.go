package rig

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// BuildOutside copies a program into a module of its own, which requires this one, builds
// it there and returns its path. It needs no network, and finds this module's packages in
// the build cache.
func BuildOutside(t testing.TB, source string) string {
	t.Helper()
	const module = "example.com/undercroft"
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	must(t, err)
	root, dir := filepath.Dir(strings.TrimSpace(string(goMod))), t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(source)))

	// The workspace saves listing every requirement, and keeps the cache's keys the same under -trimpath.
	program := filepath.Join(dir, "outside.exe")
	for _, args := range [][]string{
		{"mod", "init", "example.org/outside"},
		{"mod", "edit", "-require", module + "@v0.0.0", "-replace", module + "=" + root},
		{"work", "init", ".", root},
		append(buildArgs(program), "."),
	} {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v, for %s in another module: %v\n%s", cmd.Args, source, err, out)
		}
	}
	return program
}
