package game

import (
	"encoding/json"
	"io/fs"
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
