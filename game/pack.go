package game

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"example.com/undercroft/game/internal/content"
	"example.com/undercroft/game/internal/perceive"
	"example.com/undercroft/game/internal/quests"
	"example.com/undercroft/game/internal/rules/quest"
	"example.com/undercroft/game/internal/rules/spell"
	"example.com/undercroft/game/wire"
)

// Pack is a checked content pack: all that defines one game. It never changes,
// so any number of zones and goroutines may share it.
type Pack struct {
	defs    *content.Pack
	sources content.Sources
	digest  string
	lore    *perceive.Lore
	scarce  map[quest.Deed]bool

	extensions Extensions
	off        []string // those of them that do nothing
}

var defaultPack = sync.OnceValue(func() *Pack {
	sources, errRead := content.Read(content.Builtin())
	sources = sources.Clean()
	defs, errLoad := sources.LoadProven() // the tests give it the whole check
	if err := cmp.Or(errRead, errLoad); err != nil {
		panic("game: the built-in pack is broken:\n" + err.Error())
	}
	return newPack(sources, defs, nil)
})

// DefaultPack is the pack that comes with the program.
func DefaultPack() *Pack { return defaultPack() }

// LoadPack reads the .toml files in fsys and its subdirectories as one pack. If
// anything is wrong it returns no pack, and an error with a line for each
// problem: "file:line: what is wrong; suggestion".
func LoadPack(fsys fs.FS) (*Pack, error) { return Extensions(nil).LoadPack(fsys) }

// PackFromFiles loads a pack from the text of its files by name, such as
// [Pack.Files] gives. Its errors are those of [LoadPack].
func PackFromFiles(files map[string]string) (*Pack, error) {
	return Extensions(nil).PackFromFiles(files)
}

func newPack(sources content.Sources, defs *content.Pack, extensions Extensions) *Pack {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		fmt.Fprintf(hash, "%q %d\n%s", name, len(sources[name]), sources[name])
	}
	return &Pack{
		defs: defs, lore: perceive.NewLore(defs), scarce: quests.ScarceDeeds(defs), extensions: extensions,
		sources: sources, digest: hex.EncodeToString(hash.Sum(nil)),
	}
}

// ID names the game for good, whatever becomes of its title. It may be empty.
func (p *Pack) ID() string { return p.defs.Game.ID }

// Title is the name of the game.
func (p *Pack) Title() string { return p.defs.Game.Title }

// Tagline is the line that goes under the title. It may be empty.
func (p *Pack) Tagline() string { return p.defs.Game.Tagline }

// Picture is the rows of text that go under the tagline. It may be empty.
func (p *Pack) Picture() string { return strings.Join(p.defs.Game.Picture, "\n") }

// Words is what the game calls the engine's things, such as gold.
func (p *Pack) Words() *wire.Vocabulary { return p.defs.Words }

// Warnings lists what loads but cannot work as written, such as a quest that
// nobody can finish. Each is a line like those in the error of [LoadPack].
func (p *Pack) Warnings() []string { return slices.Clone(p.defs.Warnings) }

// Capacity is how many players a copy of a floor holds before another opens.
func (p *Pack) Capacity() int { return p.defs.Game.Capacity }

// HasAbility reports whether the pack defines an ability.
func (p *Pack) HasAbility(id string) bool { return p.defs.Abilities.Get(id) != nil }

// ItemName is what to call a kind of item, even one that the pack has lost.
func (p *Pack) ItemName(kind string) string { return p.defs.ItemName(kind) }

// EffectKinds lists every kind of effect that is built in.
func EffectKinds() []string { return spell.Kind("").Words() }

// Files returns a copy of the pack's sources by slash-separated path, as UTF-8
// with plain line ends.
func (p *Pack) Files() map[string]string { return maps.Clone(p.sources) }

// Digest is a SHA-256 of [Pack.Files], in hexadecimal. It does not depend on the
// encoding or the line ends with which they were saved.
func (p *Pack) Digest() string { return p.digest }

// Callings lists the ids of the pack's callings.
func (p *Pack) Callings() (ids []string) {
	for _, calling := range p.defs.Callings.List {
		ids = append(ids, calling.ID)
	}
	return ids
}

// CompanionCallings lists the ids of the callings that a companion can be of.
func (p *Pack) CompanionCallings() (ids []string) {
	for _, calling := range p.defs.CompanionCallings() {
		if calling.ID != "" {
			ids = append(ids, calling.ID)
		}
	}
	return ids
}
