package main

import (
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/undercroft/game"
)

// games holds a directory for each game that `content new` can start from.
//
//go:embed games
var games embed.FS

// schemaFile is where an editor finds the schema of a new game.
const schemaFile = "pack.schema.json"

// idLine is where a game in games has its id.
var idLine = regexp.MustCompile(`(?m)^id = "\w+"`)

type contentNewCmd struct {
	Dir  string `arg:"" help:"Where to write it. Nothing there is overwritten."`
	From string `enum:"starter,derelict" default:"starter" placeholder:"GAME" help:"What to start from: starter, which is small, or derelict, which is a game of a quarter of an hour (default: ${default})."`
}

func (*contentNewCmd) Help() string {
	return `The game gets an id of its own, so that a world which was played with another refuses it.

Examples:

    undercroft content new mygame
    undercroft content new ship --from derelict`
}

func (c *contentNewCmd) Run(cli *kong.Context) error {
	if err := checkHasNoPack(c.Dir); err != nil {
		return err
	}
	source, err := fs.Sub(games, path.Join("games", c.From))
	if err != nil {
		return err
	}
	pack, err := game.LoadPack(source)
	if err != nil {
		return err
	}
	files := pack.Files()
	files["game.toml"] = idLine.ReplaceAllLiteralString(files["game.toml"], fmt.Sprintf("id = %q", newGameID()))
	for name, text := range files {
		files[name] = "#:schema ./" + schemaFile + "\n\n" + text
	}
	files[schemaFile] = string(game.PackSchema())
	if err := writeNewFiles(c.Dir, files); err != nil {
		return fmt.Errorf("write the game: %w", err)
	}
	dir := filepath.Clean(c.Dir)
	_, err = fmt.Fprintf(cli.Stdout, `Wrote %[1]s to %[2]s. Next:

    undercroft serve --content %[3]s --data %[4]s --watch   # play it, and see each change as you save
    undercroft content check %[3]s   # list every problem
    undercroft simulate --content %[3]s   # have a bot play it

Start reading at game.toml. The manual's tutorial.md goes on from here.
`, pack.Title(), dir, shellWord(dir), shellWord(dir+"-world"))
	return err
}

// newGameID is an id that no other game has.
func newGameID() string { return "game-" + strings.ToLower(rand.Text()[:10]) }

// checkHasNoPack refuses a directory with TOML files, which would be read as part of a new pack.
func checkHasNoPack(dir string) error {
	if dir == "" {
		return errors.New("name a directory to write the game to")
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s cannot hold a game: %w", dir, err)
	}
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."): // such as .git, which a pack passes over
		case entry.IsDir(), name == schemaFile, strings.EqualFold(filepath.Ext(name), ".toml"):
			return fmt.Errorf("%s is there already, so nothing was written; give the game a directory of its own", filepath.Join(dir, name))
		}
	}
	return nil
}

// writeNewFiles writes texts by name into a directory, and replaces no file.
func writeNewFiles(dir string, files map[string]string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for name, text := range files {
		file, err := os.OpenFile(filepath.Join(dir, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return err
		}
		_, err = file.WriteString(text)
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
	}
	return nil
}
