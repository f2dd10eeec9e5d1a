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

	// With every requirement listed, Go reads no go.mod that this module's own build has not fetched.
	for _, name := range []string{"go.mod", "go.sum"} {
		text, err := os.ReadFile(filepath.Join(root, name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, name), text, 0o600))
	}
	program := filepath.Join(dir, "outside.exe")
	for _, args := range [][]string{
		{"mod", "edit", "-module", "example.org/outside", "-require", module + "@v0.0.0", "-replace", module + "=" + root},
		append(buildArgs(program), "."),
	} {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v, for %s in another module: %v\n%s", cmd.Args, source, err, out)
		}
	}
	return program
}
