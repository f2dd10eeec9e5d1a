package game

import (
	"encoding/json"
	"io/fs"

	"example.com/undercroft/game/internal/content"
)

// Problem is one thing that is wrong with a pack: an error, or a warning.
type Problem = content.Problem

// CheckPack is [LoadPack] for a pack's author. If the pack cannot be used, it returns nil
// and the errors. Otherwise it returns the pack and its warnings: those of
// [Pack.Warnings], and those of what it defines and never uses.
func CheckPack(fsys fs.FS) (*Pack, []Problem) {
	sources, err := content.Read(fsys)
	if err != nil {
		return nil, content.ProblemsIn(err)
	}
	defs, problems := sources.Check()
	if defs == nil {
		return nil, problems
	}
	return newPack(sources, defs), problems
}

// ReadPack collects the files that [LoadPack] would load, as [Pack.Files] would give them.
func ReadPack(fsys fs.FS) (map[string]string, error) { return content.Read(fsys) }

// DefaultPackFiles holds the files of [DefaultPack].
func DefaultPackFiles() fs.FS { return content.Builtin() }

// PackSchema is a JSON Schema for any one file of a pack, with which editors complete
// and check it.
func PackSchema() []byte {
	text, err := json.MarshalIndent(content.JSONSchema(), "", "  ")
	if err != nil {
		panic("game: the schema of packs is broken: " + err.Error())
	}
	return append(text, '\n')
}
