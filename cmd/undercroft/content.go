package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/undercroft/game"
)

// contentCmd holds the tools of a pack's author.
type contentCmd struct {
	New    contentNewCmd    `cmd:"" help:"Write a small game into a directory, as a starting point."`
	Export contentExportCmd `cmd:"" help:"Write the built-in pack into a directory."`
	Check  contentCheckCmd  `cmd:"" help:"Report every problem in a pack."`
	Schema contentSchemaCmd `cmd:"" help:"Print a JSON Schema of a pack's files, for editors."`
	Stats  contentStatsCmd  `cmd:"" help:"Count what a pack holds."`
	Map    contentMapCmd    `cmd:"" help:"Draw a floor for one seed or many, or a drawn room."`
}

func (*contentCmd) Help() string {
	return `A pack is a directory of TOML files that defines a whole game.

Example:

    undercroft content new mypack   # then edit it
    undercroft content check mypack
    undercroft --content mypack`
}

type contentExportCmd struct {
	Dir string `arg:"" help:"Where to write it. Nothing there is overwritten."`
}

func (*contentExportCmd) Help() string {
	return `Example:

    undercroft content export mypack`
}

func (c *contentExportCmd) Run(cli *kong.Context) error {
	if err := game.ExportPack(c.Dir); err != nil {
		return err
	}
	_, err := fmt.Fprintf(cli.Stdout, `Wrote the built-in pack to %[1]s. Edit it, then:

    undercroft content check %[1]s
    undercroft --content %[1]s
`, c.Dir)
	return err
}

type contentStatsCmd struct {
	Dir  string `arg:"" optional:"" help:"The pack's directory. Without it, the built-in pack is counted."`
	JSON bool   `help:"Print the counts as JSON."`
}

func (*contentStatsCmd) Help() string {
	return `It also names the shapes and kinds of effect that the pack leaves unused.

Examples:

    undercroft content stats
    undercroft content stats mypack --json`
}

func (c *contentStatsCmd) Run(cli *kong.Context) error {
	pack, err := loadPack(c.Dir)
	if err != nil {
		return err
	}
	census := pack.Census()
	if c.JSON {
		encoder := json.NewEncoder(cli.Stdout)
		encoder.SetIndent("", "  ")
		return encoder.Encode(census)
	}
	var table strings.Builder
	row := func(name string, count int, note string) { fmt.Fprintf(&table, "%-13s%4d%s\n", name, count, note) }
	unused := func(words []string) string { return "  unused: " + cmp.Or(strings.Join(words, ", "), "none") }
	row("floors", census.Floors, "")
	row("branches", census.Branches, "")
	row("generators", census.Generators, "")
	row("terrains", census.Terrains, "")
	row("drawn rooms", census.DrawnRooms, "")
	row("creatures", census.Creatures, "")
	row("bosses", census.Bosses, "")
	row("abilities", census.Abilities, fmt.Sprintf("  for players: %d", census.PlayerAbilities))
	row("callings", census.Callings, "")
	row("boons", census.Boons, "")
	row("items", census.Items, "")
	row("affixes", census.Affixes, "")
	row("quests", census.Quests, "")
	row("shapes", census.Shapes, unused(census.UnusedShapes))
	row("effect kinds", census.EffectKinds, unused(census.UnusedEffectKinds))
	_, err = fmt.Fprintf(cli.Stdout, "%s\n%s", pack.Title(), &table)
	return err
}

// loadPack loads the pack in dir, or the built-in one if dir is empty.
func loadPack(dir string) (*game.Pack, error) {
	if dir == "" {
		return game.DefaultPack(), nil
	}
	if err := checkPackDir(dir); err != nil {
		return nil, err
	}
	pack, err := game.LoadPack(os.DirFS(dir))
	if err != nil {
		return nil, fmt.Errorf("the pack in %s cannot be used:\n%w", dir, err)
	}
	return pack, nil
}

// checkPackDir says why a path cannot be a pack's directory, if it cannot.
func checkPackDir(dir string) error {
	switch info, err := os.Stat(dir); {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no directory %[1]s; to start a pack there, run: undercroft content new %[1]s", dir)
	case err != nil:
		return fmt.Errorf("open the pack: %w", err)
	case !info.IsDir():
		return fmt.Errorf("%s is a file; name the directory that holds the pack's .toml files", dir)
	}
	return nil
}
