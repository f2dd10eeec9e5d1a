package main

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"example.com/undercroft/game"
)

// The comments that may stand on the line before a snippet of the reference.
var (
	keysOf   = regexp.MustCompile(`<!-- keys of ([\w.]+) -->$`)
	notAPack = regexp.MustCompile(`<!-- not a pack -->$`)
)

// tomlTable is a decoded table of TOML.
type tomlTable = map[string]any

// innerTable is the table at a path, which it makes if need be.
func innerTable(table tomlTable, path ...string) tomlTable {
	for _, key := range path {
		inner, ok := table[key].(tomlTable)
		if !ok {
			inner = tomlTable{}
			table[key] = inner
		}
		table = inner
	}
	return table
}

// lay puts the definitions of a text in a pack, in place of any of the same ids. With a
// path, the text is some keys of the table there.
func lay(pack tomlTable, text string, path ...string) error {
	var laid tomlTable
	if err := toml.Unmarshal([]byte(text), &laid); err != nil {
		return err
	}
	for key, value := range laid {
		if table, ok := value.(tomlTable); ok && len(path) == 0 {
			maps.Copy(innerTable(pack, key), table)
		} else {
			innerTable(pack, path...)[key] = value
		}
	}
	return nil
}

// loadSnippets loads the built-in campaign's main way with snippets laid over it.
func loadSnippets(snippets []codeBlock) error {
	pack := tomlTable{}
	for name, text := range game.DefaultPack().Files() {
		if strings.HasPrefix(name, "branch_") || strings.HasPrefix(name, "delve") || name == "graves.toml" {
			continue
		}
		if err := lay(pack, text); err != nil {
			return err
		}
	}
	for _, snippet := range snippets {
		var path []string
		if comment := keysOf.FindStringSubmatch(snippet.lead); comment != nil {
			path = strings.Split(comment[1], ".")
		}
		if err := lay(pack, snippet.text, path...); err != nil {
			return err
		}
	}
	text, err := toml.Marshal(pack)
	if err != nil {
		return err
	}
	_, err = game.PackFromFiles(map[string]string{"page.toml": string(text)})
	return err
}

func TestEverySnippetOfTheReferenceLoads(t *testing.T) {
	t.Parallel()
	pages, err := filepath.Glob("../../docs/content/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("the reference is lost: %v", err)
	}
	for _, page := range append(pages, "../../docs/content.md") {
		snippets := slices.DeleteFunc(codeBlocks(t, page), func(b codeBlock) bool { return b.language != "toml" || notAPack.MatchString(b.lead) })
		if len(snippets) == 0 {
			continue
		}
		if err := loadSnippets(snippets); err != nil {
			t.Errorf("the snippets of %s do not load (docs/contributing.md says how they are read):\n%v", page, err)
		}
	}
}

func TestASnippetWithASlipIsCaught(t *testing.T) {
	t.Parallel()
	err := loadSnippets([]codeBlock{
		{text: "[creature.rat]\nlevel = 2\n"},
		{text: "goall = 'Leave'\n", lead: "<!-- keys of floor.cellars -->"},
	})
	for _, want := range []string{"creature.rat: name is missing", "goall"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
