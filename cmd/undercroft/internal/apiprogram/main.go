// Apiprogram writes a package that uses all that the module exports. It is run
// once for each release, at the module's root, and its output is committed:
//
//	go run ./cmd/undercroft/internal/apiprogram release2
//
// From then on the module builds only while a program written against that
// release would. Unlike a comparison of declarations, this lets a type move
// behind an alias.
package main

import (
	"errors"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const home = "cmd/undercroft/internal/apiprogram"

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "apiprogram:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("give the name of the package to write, as in release2")
	}
	packages, err := publicPackages()
	if err != nil {
		return err
	}
	source, err := write(args[0], packages)
	if err != nil {
		return err
	}
	dir := filepath.Join(home, args[0])
	if err := os.Mkdir(dir, 0o755); err != nil {
		return fmt.Errorf("a release is written once, from the module's root: %w", err)
	}
	return os.WriteFile(filepath.Join(dir, "api.go"), source, 0o644)
}

// publicPackages loads the packages that another module can import.
func publicPackages() ([]*types.Package, error) {
	list := exec.Command("go", "list", "-export", "-f", `{{if ne .Name "main"}}{{.ImportPath}} {{.Export}}{{end}}`, "./...")
	list.Stderr = os.Stderr
	listed, err := list.Output()
	if err != nil {
		return nil, err
	}
	compiled := map[string]string{}
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	var packages []*types.Package
	for line := range strings.Lines(string(listed)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		if isInternal(path) {
			continue
		}
		compiled[path] = file
		pkg, err := loader.Import(path)
		if err != nil {
			return nil, err
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}

func isInternal(path string) bool { return strings.Contains(path+"/", "/internal/") }
