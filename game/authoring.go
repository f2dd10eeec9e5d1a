package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"example.com/undercroft/game/internal/content"
)

// Problem is one thing that is wrong with a pack: an error, or a warning.
type Problem = content.Problem

// CheckPack is [LoadPack] for a pack's author. If the pack cannot be used, it returns nil
// and the errors. Otherwise it returns the pack and its warnings: those of
// [Pack.Warnings], and those of what it defines and never uses.
func CheckPack(fsys fs.FS) (*Pack, []Problem) { return Extensions(nil).CheckPack(fsys) }

// CheckPack is [CheckPack] for a pack that may name the extensions.
func (xs Extensions) CheckPack(fsys fs.FS) (*Pack, []Problem) {
	if err := xs.check(); err != nil {
		return nil, content.ProblemsIn(err)
	}
	sources, err := content.Read(fsys)
	if err != nil {
		return nil, content.ProblemsIn(err)
	}
	defs, problems := sources.Check(xs.rows()...)
	if defs == nil {
		return nil, problems
	}
	return newPack(sources, defs, slices.Clone(xs)), problems
}

// ReadPack collects the files that [LoadPack] would load, as [Pack.Files] would give them.
func ReadPack(fsys fs.FS) (map[string]string, error) { return content.Read(fsys) }

// DefaultPackFiles holds the files of [DefaultPack].
func DefaultPackFiles() fs.FS { return content.Builtin() }

// PackSchema is a JSON Schema for any one file of a pack, with which editors complete
// and check it.
func PackSchema() []byte {
	text, err := Extensions(nil).PackSchema()
	if err != nil {
		panic("game: the schema of packs is broken: " + err.Error())
	}
	return text
}

// PackSchema is [PackSchema] with the extensions, and their options.
func (xs Extensions) PackSchema() ([]byte, error) {
	if err := xs.check(); err != nil {
		return nil, err
	}
	text, err := json.MarshalIndent(content.JSONSchema(xs.rows()...), "", "  ")
	return append(text, '\n'), err
}

// ExportPack writes the files of the built-in pack, with their comments, into
// dir, which it makes if need be. If any of them is there already it writes none.
func ExportPack(dir string) error {
	if dir == "" {
		return errors.New("name a directory to export the pack to")
	}
	sources, err := content.Read(content.Builtin())
	if err != nil {
		return fmt.Errorf("read the built-in pack: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s is there already, so nothing was written; export to a new directory", path)
		}
	}
	if err := os.CopyFS(dir, content.Builtin()); err != nil { // CopyFS never overwrites either
		return fmt.Errorf("export the pack to %s: %w", dir, err)
	}
	return nil
}
